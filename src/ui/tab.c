#include "ui/tab.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/clock.h"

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

void tab_follow_baseline(Tab *tab)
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
    tab_follow_baseline(tab);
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
