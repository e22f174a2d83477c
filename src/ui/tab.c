#include "ui/tab.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/maths.h"
#include "base/text.h"
#include "scores/board.h"
#include "scores/recording_folder.h"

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

static uint32_t pick_seed(const Tab *tab)
{
    const User *user = tab->user;
    uint32_t seed;
    if (user->student &&
        student_next_seed(user->student, design_fingerprint(tab_design(tab)), &seed))
        return seed;
    Random random = {(uint64_t)(clock_seconds() * 1e9) ^ (uint64_t)time(NULL) ^
                     (uint64_t)getpid() << 32};
    return user->seed_given ? user->seed : (uint32_t)random_below(&random, SEED_LIMIT);
}

static void find_best(Tab *tab)
{
    tab->fingerprint = design_fingerprint(tab_design(tab));
    tab->play.best = bests_find(&tab->user->bests, tab->fingerprint);
}

static void save_scores(Tab *tab)
{
    const Design *design = play_design(&tab->play);
    const Game *game = tab->play.timeline.game;
    User *user = tab->user;
    for (int seat = 0; seat < design->game.players; seat++) {
        if (game->players[seat].frames == 0)
            continue;
        Score score = score_of_game(game, design, seat, user->player, tab->draft.source.name);
        own_scores_append(&score, &user->failures);
        if (user->board)
            board_append(user->board, &score, user->player, &user->failures);
        if (user->student)
            student_add_game(user->student, &score, &tab->play.timeline);
        bests_add(&user->bests, score.fingerprint, score.score);
        score_free(&score);
    }
}

/* The score goes first, so that a full disk costs the recording and not the score. */
void tab_save_game(Tab *tab)
{
    Play *play = &tab->play;
    User *user = tab->user;
    if (!play->person_played || play->saved)
        return;
    play->saved = true;
    play_finish(play);
    user->games_saved++;
    int failures = user->failures.count;
    if (!play->practice)
        save_scores(tab);
    bool scored = !play->practice && user->failures.count == failures;
    RecordingHeader header =
        recording_header(&play->timeline, user->player, tab->draft.source.name, play->practice);
    free(recordings_add(user->name, &header, &play->timeline, &user->failures));
    if (user->failures.count > failures)
        tab_say(tab, INK_RED, "%s%s", scored ? "The score is saved, but not the recording. " : "", user->failures.items[failures].text);
}

static void start_game(Tab *tab, uint32_t seed)
{
    char *text = resolved_text(&tab->draft.now);
    play_new_game(&tab->play, tab_design(tab), text, seed, clock_seconds());
    free(text);
    find_best(tab);
}

const char *tab_player(const Tab *tab)
{
    const Play *play = &tab->play;
    return play->bot && !play->person_played ? design_bot_name(play_design(play), play_who(play)) : tab->user->player;
}

void tab_keep_as_earlier(Tab *tab, const Timeline *timeline, const char *player)
{
    timeline_free(&tab->earlier);
    tab->earlier = timeline_copy(timeline);
    TEXT_SET(tab->earlier_player, "%s", player);
}

void tab_new_game(Tab *tab)
{
    tab_save_game(tab);
    if (tab->play.frame > 0)
        tab_keep_as_earlier(tab, &tab->play.timeline, tab_player(tab));
    start_game(tab, pick_seed(tab));
}

void tab_close_review(Tab *tab)
{
    review_free(tab->review);
    tab->review = NULL;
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
        tab->view = tab->view_kind->open(design, game_player(tab->play.shown)->position,
                                         tab->play.shown->seed);
    tab->view_moving = true;
}

void tab_toggle_view(Tab *tab)
{
    if (tab->view)
        close_view(tab);
    else
        open_view(tab);
}

static void follow_baseline(Tab *tab)
{
    if (tab->starts_afresh) {
        design_free(tab->baseline);
        tab->baseline = tab->latest;
    } else {
        design_free(tab->latest);
    }
    tab->latest = tab_design(tab) ? design_copy(tab_design(tab)) : NULL;
    tab->starts_afresh = false;
}

void tab_open(Tab *tab, Draft draft, User *user)
{
    *tab = (Tab){.draft = draft,
                 .user = user,
                 .number = ++user->tabs_opened,
                 .has_new_file = true,
                 .revision = tab->revision + 1};
    follow_baseline(tab);
    tab->starts_afresh = true;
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
    tab_save_game(tab);
    tab_close_review(tab);
    close_view(tab);
    play_free(&tab->play);
    problems_free(&tab->file_errors);
    timeline_free(&tab->earlier);
    design_free(tab->baseline);
    design_free(tab->latest);
    draft_free(&tab->draft);
}

static void change_design_in_play(Tab *tab)
{
    char *text = resolved_text(&tab->draft.now);
    if (strcmp(text, tab->play.timeline.designs[tab->play.timeline.version].text) != 0)
        play_change_design(&tab->play, tab_design(tab), text);
    free(text);
}

/* A game that is over stays as it ended, and the next one gets the change. */
static void carry_into_game(Tab *tab)
{
    Play *play = &tab->play;
    if (tab->draft.change.restarts || !play->shown) {
        play_make_practice(play, "a value changed");
        tab_close_review(tab);
        tab_new_game(tab);
    } else if (play->frame == 0 && !play->practice) {
        start_game(tab, play->shown->seed);
    } else if (play->state != PLAY_OVER) {
        if (design_fingerprint(tab_design(tab)) != tab->fingerprint) {
            find_best(tab);
            play_make_practice(play, "a value changed");
        }
        change_design_in_play(tab);
    }
    tab->fingerprint = design_fingerprint(tab_design(tab));
}

static void take_change(Tab *tab, const char *lead)
{
    const Draft *draft = &tab->draft;
    if (draft->change.count == 0)
        return;
    bool had_view = tab->view != NULL;
    close_view(tab);
    follow_baseline(tab);
    tab->revision++;
    tab_say(tab, INK_GREEN, "%s%s%s", lead, draft->change.text,
            draft->change.restarts && tab_design(tab) ? " (new game)" : "");
    if (tab_design(tab)) {
        carry_into_game(tab);
    } else {
        play_make_practice(&tab->play, "a value changed");
        tab_save_game(tab);
        tab_close_review(tab);
        play_free(&tab->play);
        tab->cursor = clamp_int(tab->cursor, 1, draft->now.progression->settings.levels);
    }
    if (had_view)
        open_view(tab);
}

/* A save that seems to do nothing leaves its author guessing, so every save gets an answer. */
static void explain_reload(Tab *tab, bool was_broken, const char *tuning_key)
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
        tab_say(tab, INK_YELLOW, "%s; %d warning%s in the tuning pane (%s)", text, warnings,
                plural(warnings), tuning_key);
    else
        tab_say(tab, INK_GREEN, "%s", text);
}

void tab_reload(Tab *tab, const char *tuning_key)
{
    bool was_broken = tab->file_errors.count > 0;
    problems_free(&tab->file_errors);
    if (!draft_reload(&tab->draft, &tab->file_errors)) {
        *tab->notice.text = '\0';
        return;
    }
    bool changed = tab->draft.change.count > 0;
    tab->starts_afresh |= changed;
    take_change(tab, "Reloaded: ");
    tab->starts_afresh |= changed;
    if (was_broken || tab->draft.file_changed)
        explain_reload(tab, was_broken, tuning_key);
}

bool tab_take_edit(Tab *tab, bool succeeded, Problems *problems)
{
    tab->tuned |= succeeded && tab->draft.change.count > 0;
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

bool tab_try_out(Tab *tab, Edits *edits)
{
    bool tuned = tab->tuned;
    bool succeeded = tab_edit(tab, edits);
    tab->tuned = tuned;
    return succeeded;
}

static Difference difference_from(const Timeline *timeline, const Tab *tab)
{
    Resolved then = {.design = timeline->designs[timeline->version].design};
    return resolved_difference(&then, &tab->draft.now);
}

/* Whether the design has been changed since the last frame was played. */
static bool tuned_since(const Tab *tab, Review *review)
{
    int frame = review->play.frame;
    review_seek(review, review->last_frame - 1, 0);
    bool tuned = difference_from(&review->play.timeline, tab).count > 0;
    review_seek(review, frame, 0);
    return tuned;
}

/* The design goes back to what it was at that frame, unless the player has just tuned it. */
void tab_take_over(Tab *tab, double now)
{
    Review *review = tab->review;
    if (game_over(review->play.shown))
        review_seek(review, review_run_up(review), now);
    const Timeline *timeline = &review->play.timeline;
    Problems problems = {0};
    Difference since = difference_from(timeline, tab);
    bool goes_back = since.count > 0 && (since.restarts || !tuned_since(tab, review));
    if (goes_back && !draft_take_values(&tab->draft, timeline->designs[timeline->version].text, &problems)) {
        tab_take_edit(tab, false, &problems);
        return;
    }
    tab_save_game(tab);
    play_free(&tab->play);
    tab->play = review->play;
    review->play = (Play){0};
    tab_close_review(tab);

    Play *play = &tab->play;
    timeline_cut(&play->timeline);
    play->practice = "you took over";
    play_hand_to(play, PERSON, now);
    if (goes_back) {
        tab_say(tab, INK_YELLOW, "Back to the design of that moment: %s. Undo in the tuning pane restores yours.", tab->draft.change.text);
    } else if (since.count > 0) {
        change_design_in_play(tab);
        tab_say(tab, INK_GREEN, "Playing on with your change: %s", since.text);
    }
    follow_baseline(tab);
    tab->revision++;
    find_best(tab);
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
        tab->has_new_file = true;
        tab->tuned = false;
        tab->starts_afresh = true;
        tab_say(tab, INK_GREEN, "Saved to %s", tab->draft.source.label);
    } else {
        tab_say(tab, INK_RED, "Not saved: %s", problems.count ? problems.items[0].text : "");
    }
    problems_free(&problems);
}
