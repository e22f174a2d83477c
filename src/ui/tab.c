#include "ui/tab.h"

#include <stdarg.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/maths.h"
#include "base/text.h"
#include "scores/board.h"

/* Short enough to read out to a class. */
enum { SEED_LIMIT = 100000 };

static const double notice_seconds = 4;

void tab_say(Tab *tab, Ink ink, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(tab->notice.text, sizeof tab->notice.text, format, arguments);
    va_end(arguments);
    tab->notice.ink = ink;
    tab->notice.until = clock_seconds() + notice_seconds;
}

static uint32_t pick_seed(const User *user)
{
    Random random = {(uint64_t)(clock_seconds() * 1e9) ^ (uint64_t)time(NULL) ^
                     (uint64_t)getpid() << 32};
    return user->seed_given ? user->seed : (uint32_t)random_below(&random, SEED_LIMIT);
}

static void find_best(Tab *tab)
{
    tab->fingerprint = design_fingerprint(tab_design(tab));
    tab->play.best = scores_best(&tab->user->scores, tab->user->player, tab->fingerprint);
}

void tab_record(Tab *tab)
{
    const Design *design = tab_design(tab);
    Play *play = &tab->play;
    User *user = tab->user;
    if (!play->game || play->recorded || play->unrecorded)
        return;
    play->recorded = true;
    int failures = user->failures.count;
    for (int seat = 0; seat < design->game.players; seat++) {
        if (play->game->players[seat].frames == 0)
            continue;
        Score score = score_of_game(play->game, design, seat, user->player, tab->draft.source.name);
        own_scores_append(&score, &user->failures);
        if (user->board)
            board_append(user->board, &score, user->player, &user->failures);
        scores_add(&user->scores, score);
    }
    if (user->failures.count > failures)
        tab_say(tab, INK_RED, "%s", user->failures.items[failures].text);
}

void tab_new_game(Tab *tab)
{
    tab_record(tab);
    play_new_game(&tab->play, tab_design(tab), pick_seed(tab->user), clock_seconds());
    find_best(tab);
}

static void close_view(Tab *tab)
{
    if (tab->view)
        tab->view_kind->close(tab->view);
    tab->view = NULL;
}

static void open_view(Tab *tab)
{
    const Design *design = tab_design(tab);
    tab->view_kind = design ? design->mode->view : NULL;
    if (tab->view_kind)
        tab->view = tab->view_kind->open(design, game_player(tab->play.game)->position,
                                         tab->play.game->seed);
    tab->view_moving = true;
}

void tab_toggle_view(Tab *tab)
{
    if (tab->view)
        close_view(tab);
    else
        open_view(tab);
}

void tab_open(Tab *tab, Draft draft, User *user)
{
    *tab = (Tab){.draft = draft, .user = user, .moved = true, .revision = tab->revision + 1};
    if (tab_design(tab))
        tab_new_game(tab);
    else
        tab->cursor = (draft.now.progression->settings.levels + 1) / 2;
    if (draft.source.passed_over)
        tab_say(tab, INK_YELLOW, "./%s.ini was passed over for %s; to play it, run: ramplab %s.ini",
                draft.source.name, draft.source.label, draft.source.name);
}

void tab_close(Tab *tab)
{
    tab_record(tab);
    close_view(tab);
    play_free(&tab->play);
    problems_free(&tab->file_errors);
    draft_free(&tab->draft);
}

static void carry_into_game(Tab *tab)
{
    const Design *design = tab_design(tab);
    Play *play = &tab->play;
    if (tab->draft.change.restarts || !play->game) {
        play->recorded = true; /* it was played under a design that is gone */
        tab_new_game(tab);
    } else if (play->game->frame == 0 && !play->unrecorded) {
        play_new_game(play, design, play->game->seed, clock_seconds());
        find_best(tab);
    } else {
        game_adapt(play->game, design);
        if (design_fingerprint(design) != tab->fingerprint && play->state != PLAY_OVER) {
            find_best(tab);
            play_disqualify(play, "a value changed");
        }
    }
}

static void take_change(Tab *tab, const char *lead)
{
    const Draft *draft = &tab->draft;
    if (draft->change.count == 0)
        return;
    bool had_view = tab->view != NULL;
    close_view(tab);
    tab->revision++;
    tab_say(tab, INK_GREEN, "%s%s%s", lead, draft->change.text,
            draft->change.restarts && tab_design(tab) ? " (new game)" : "");
    if (tab_design(tab)) {
        carry_into_game(tab);
    } else {
        play_free(&tab->play);
        tab->cursor = clamp_int(tab->cursor, 1, draft->now.progression->settings.levels);
    }
    if (had_view)
        open_view(tab);
}

/* A save that seems to do nothing leaves its author guessing, so every save gets an answer. */
static void explain_reload(Tab *tab, bool was_broken)
{
    const Draft *draft = &tab->draft;
    const Edit *flag = draft->overruling;
    int warnings = draft->now.warnings.count;
    char text[sizeof tab->notice.text];
    TEXT_SET(text, "%s",
             draft->change.count > 0 ? tab->notice.text
             : was_broken            ? "Reloaded: the file is sound again"
                                     : "Reloaded: no value changed");
    if (flag)
        tab_say(tab, INK_YELLOW, "%s; --set keeps %s.%s at %s", text, flag->section, flag->key,
                flag->value);
    else if (warnings > 0)
        tab_say(tab, INK_YELLOW, "%s; %d warning%s in the tuning pane (t)", text, warnings,
                plural(warnings));
    else
        tab_say(tab, INK_GREEN, "%s", text);
}

void tab_reload(Tab *tab)
{
    bool was_broken = tab->file_errors.count > 0;
    problems_free(&tab->file_errors);
    if (!draft_reload(&tab->draft, &tab->file_errors)) {
        *tab->notice.text = '\0';
        return;
    }
    take_change(tab, "Reloaded: ");
    if (was_broken || tab->draft.file_changed)
        explain_reload(tab, was_broken);
}

bool tab_take_edit(Tab *tab, bool succeeded, Problems *problems)
{
    if (succeeded)
        take_change(tab, "");
    else if (problems->count > 0)
        tab_say(tab, INK_RED, "Not changed: %s", problems->items[0].message);
    problems_free(problems);
    return succeeded;
}

bool tab_edit(Tab *tab, Edits *edits)
{
    Problems problems = {0};
    bool succeeded = draft_edit(&tab->draft, edits, &problems);
    edits_free(edits);
    return tab_take_edit(tab, succeeded, &problems);
}

void tab_undo(Tab *tab)
{
    Problems problems = {0};
    if (tab->draft.undo_count == 0)
        tab_say(tab, INK_YELLOW, "Nothing to undo");
    tab_take_edit(tab, draft_undo(&tab->draft, &problems), &problems);
}

void tab_save(Tab *tab)
{
    Problems problems = {0};
    if (tab->user->touring && tab->draft.source.by_name) {
        tab_say(
            tab, INK_YELLOW,
            "Not saved, so that the tour stays the same. To keep changes, tune in: ramplab play %s",
            tab->draft.source.name);
        return;
    }
    bool saved = draft_save(&tab->draft, tab->user->name, &problems);
    take_change(tab, "Reloaded: ");
    if (saved) {
        problems_free(&tab->file_errors);
        tab->moved = true;
        tab->tuned = false;
        tab_say(tab, INK_GREEN, "Saved to %s", tab->draft.source.label);
    } else {
        tab_say(tab, INK_RED, "Not saved: %s", problems.count ? problems.items[0].text : "");
    }
    problems_free(&problems);
}
