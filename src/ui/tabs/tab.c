#include "ui/tabs/tab.h"

#include <stdarg.h>
#include <stdio.h>

void tab_say(Tab *tab, Ink ink, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(tab->notice.text, sizeof tab->notice.text, format, arguments);
    va_end(arguments);
    tab->notice.ink = ink;
    tab->notice.since = NAN;
}

void tab_close_review(Tab *tab)
{
    review_free(tab->review);
    tab->review = NULL;
}

void tab_close_view(Tab *tab)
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
        tab_close_view(tab);
    else
        open_view(tab);
}

void tab_note_revision(Tab *tab)
{
    if (tab->starts_afresh) {
        design_free(tab->baseline);
        tab->baseline = tab->latest;
    } else {
        design_free(tab->latest);
    }
    tab->latest = tab_design(tab) ? design_copy(tab_design(tab)) : NULL;
    tab->starts_afresh = false;
    tab->revision = ++tab->user->revisions;
}
