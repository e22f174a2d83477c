/* A tab's design, from opening to closing: edits, reloads and saves, and what is said of them. */
#include <stdlib.h>

#include "base/clock.h"
#include "base/maths.h"
#include "base/text.h"
#include "design/source.h"
#include "recording/header.h"
#include "ui/challenge/challenge.h"
#include "ui/tabs/app.h"
#include "ui/tour/tour.h"

static void start(Tab *tab)
{
    const Source *source = &tab->draft.source;
    const User *user = tab->user;
    tab->has_new_file = true;
    tab_note_revision(tab);
    tab->number = tab->revision;
    tab->starts_afresh = true;
    if (tab_design(tab))
        tab_new_game(tab);
    else
        tab->cursor = (tab->draft.now.progression->settings.levels + 1) / 2;
    if (source->passed_over)
        tab_say(tab, INK_YELLOW, "./%s.ini was passed over for %s; to play it, run: ramplab %s.ini",
                source->name, source->label, source->name);
    char *copy = user->name ? saved_copy_name(source, user->name) : NULL;
    if (copy)
        tab_say(
            tab, INK_YELLOW,
            "This is the original. For the copy that you saved, run: ramplab play %s --name '%s'",
            copy, user->name);
    free(copy);
}

void tab_open(Tab *tab, Draft draft, User *user)
{
    *tab = (Tab){.draft = draft, .user = user};
    start(tab);
}

void tab_open_with_seed(Tab *tab, Draft draft, User *user, uint32_t seed)
{
    *tab = (Tab){.draft = draft, .user = user, .keeps_seed = true, .seed = seed};
    start(tab);
}

bool tab_open_recording(Tab *tab, const Recording *recording, const char *label, User *user,
                        Problems *problems)
{
    const RecordingHeader *header = &recording->header;
    const Timeline *timeline = &recording->timeline;
    Draft draft;
    if (!draft_open_text(&draft, header->design, label, timeline->designs[timeline->version].text,
                         header->edition, problems)) {
        draft_free(&draft);
        return false;
    }
    tab_open_with_seed(tab, draft, user, timeline->seed);
    tab_keep_as_earlier(tab, timeline, header->player);
    tab->review = review_new(timeline, header->player);
    review_play(tab->review, clock_seconds());
    return true;
}

void tab_close(Tab *tab)
{
    tab_save_game(tab);
    tab_close_review(tab);
    tab_close_view(tab);
    play_free(&tab->play);
    problems_free(&tab->file_errors);
    timeline_free(&tab->earlier);
    design_free(tab->baseline);
    design_free(tab->latest);
    free(tab->curve_before);
    if (tab->tour)
        chapters_free(&tab->tour->chapters);
    free(tab->tour);
    challenge_free(tab->challenge);
    draft_free(&tab->draft);
}

static void take_change(Tab *tab, const char *lead)
{
    const Draft *draft = &tab->draft;
    if (draft->change.count == 0)
        return;
    bool had_view = tab->view != NULL;
    tab_close_view(tab);
    tab_note_revision(tab);
    tab_say(tab, INK_GREEN, "%s%s%s", lead, draft->change.text,
            draft->change.restarts && tab_design(tab) ? " (new game)" : "");
    if (tab_design(tab)) {
        tab_carry_into_game(tab);
    } else {
        play_make_practice(&tab->play, VALUE_CHANGED);
        tab_save_game(tab);
        tab_close_review(tab);
        play_free(&tab->play);
        tab->cursor = clamp_int(tab->cursor, 1, draft->now.progression->settings.levels);
    }
    if (had_view)
        tab_toggle_view(tab);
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
    uint64_t brief_before = brief_hash(&tab->draft.file);
    problems_free(&tab->file_errors);
    if (!draft_reload(&tab->draft, &tab->file_errors)) {
        *tab->notice.text = '\0';
        return;
    }
    bool changed = tab->draft.change.count > 0;
    /* A new brief changes no value, but its goals have to be judged. */
    if (!changed && brief_hash(&tab->draft.file) != brief_before)
        tab->revision = ++tab->user->revisions;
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

void run_undo(Pane *pane)
{
    Tab *tab = pane_tab(pane);
    Problems problems = {0};
    if (tab->draft.undo_count == 0)
        tab_say(tab, INK_YELLOW, "Nothing to undo");
    tab_take_edit(tab, draft_undo(&tab->draft, &problems), &problems);
}

void run_save(Pane *pane)
{
    Tab *tab = pane_tab(pane);
    Problems problems = {0};
    if (tab->tour && tab->draft.source.by_name) {
        tab_say(
            tab, INK_YELLOW,
            "Not saved, so that the tour stays the same. To keep changes, tune in: ramplab play %s",
            tab->draft.source.name);
        return;
    }
    bool saved = tab->challenge ? challenge_save_answer(tab, &problems)
                                : draft_save(&tab->draft, tab->user->name, &problems);
    take_change(tab, "Reloaded: ");
    if (saved) {
        problems_free(&tab->file_errors);
        tab->has_new_file = true;
        tab->tuned = false;
        tab->starts_afresh = true;
        tab_say(tab, INK_GREEN, "Saved to %s. %s", tab->draft.source.label,
                tab->challenge ? "That is the file to hand in."
                               : "For your engine: ramplab export");
    } else {
        tab_say(tab, INK_RED, "Not saved: %s", problems.count ? problems.items[0].text : "");
    }
    problems_free(&problems);
}
