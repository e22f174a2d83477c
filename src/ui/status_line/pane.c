/* The bottom line: the keys' hints, or a message. It also has the keys that leave things. */
#include <string.h>

#include "base/file.h"
#include "base/maths.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "ui/keys/hints.h"
#include "ui/tabs/app.h"

enum { MOST_NOTICE_ROWS = 3, NOTICE_SECONDS = 4, LONGEST_FULL_PATH = 24 };

typedef struct {
    const char *terminal_advice; /* the last that was shown */
} StatusLine;

/* A long message grows upwards over the panels' feet, since its end says what to do. */
static void draw_message(Area screen, Ink ink, const char *text)
{
    Area rows = area_take_bottom(&screen,
                                 min_int(MOST_NOTICE_ROWS, wrapped_height(text, screen.width - 2)));
    draw_clear(rows);
    draw_wrapped(area_inset(rows, 1, 0), 0, ink | BOLD, text);
}

static void draw_file_errors(Area screen, const Tab *tab)
{
    const Problems *errors = &tab->file_errors;
    char more[48] = "";
    char text[1024];
    if (errors->count > 1)
        TEXT_SET(more, "%d more; ", errors->count - 1);
    /* The file's name is enough here: a long folder would crowd out the cause. */
    const char *label = tab->draft.source.label;
    const char *first = errors->items[0].text;
    if (strlen(label) > LONGEST_FULL_PATH && text_after(first, label))
        first += path_name(label) - label;
    TEXT_SET(text, "%s (%sthe last good design plays on)", first, more);
    draw_message(screen, INK_RED, text);
}

static void draw(Pane *pane)
{
    const Tab *tab = pane_tab(pane);
    const Pane *leader = ui_leading_pane(pane->ui);
    Area screen = pane->ui->screen;

    /* While tuning, nearly every key brings a message, which must not hide the pane's keys. */
    bool keeps_hints = !tab->review && ((leader && pane_has_focus(leader)) || !tab_design(tab));
    if (keeps_hints)
        draw_hint_line(pane->ui, area_take_bottom(&screen, 1));
    if (*tab->notice.text && (tab->file_errors.count == 0 || tab->notice.ink != INK_GREEN))
        draw_message(screen, tab->notice.ink, tab->notice.text);
    else if (tab->file_errors.count > 0)
        draw_file_errors(screen, tab);
    else if (!keeps_hints)
        draw_hint_line(pane->ui, pane->area);
}

static Area layout(Pane *pane, Area *room)
{
    (void)pane;
    return area_take_bottom(room, 1);
}

static bool is_moving(const Tab *tab)
{
    return tab_design(tab) && play_is_live(&tab->play);
}

/* A moving screen clears a message after a while, and a still one at the next key. */
static double update(Pane *pane)
{
    StatusLine *line = pane->state;
    Ui *ui = pane->ui;
    Tab *tab = pane_tab(pane);
    tab->notice.since = fmin(tab->notice.since, ui->now);
    if (is_moving(tab) && ui->now > tab->notice.since + NOTICE_SECONDS)
        *tab->notice.text = '\0';
    if (!ui->advice && ui->terminal.advice != line->terminal_advice)
        ui->advice = line->terminal_advice = ui->terminal.advice;
    if (ui->advice) {
        tab_say(tab, INK_YELLOW, "%s", ui->advice);
        ui->needs_drawing = true;
    }
    ui->advice = NULL;
    return INFINITY;
}

static void observe(Pane *pane, const Event *event)
{
    if (event->kind == EVENT_KEY && !event->pasted && !is_moving(pane_tab(pane)))
        *pane_tab(pane)->notice.text = '\0';
}

static void quit(Pane *pane)
{
    App *app = pane_app(pane);
    Tab *tab = pane_tab(pane);
    if (tab_design(tab) && !play_confirms(&tab->play, "[{quit}] again to quit", pane->ui->now))
        return;
    for (int i = 0; i < app->tab_count; i++) {
        if (tab_has_unsaved_work(&app->tabs[i]) && !pane_was_confirmed(pane)) {
            tab_say(
                tab, INK_YELLOW, "%s %s", app->tabs[i].draft.source.name,
                UI_TEXT(pane->ui,
                        "has unsaved tuning: {tune} then {save} saves it, and {quit} again quits"));
            return;
        }
    }
    pane->ui->done = true;
}

static void close_pane(Pane *pane)
{
    if (!ui_close_pane(pane->ui) && pane_shows_game(pane))
        play_close_card(&pane_tab(pane)->play, pane->ui->now);
}

static const Binding keys[] = {
    {&app_keys, "close", "Esc", .run = close_pane, .help = "close a pane or a card"},
    {&app_keys, "quit", "q", .run = quit, .help = "quit", .hint = "quit", .works_unseen = true},
    {0},
};

const PaneKind status_line_pane = {
    .screens = SCREEN_PLAY,
    .state_size = sizeof(StatusLine),
    .is_edge = true,
    .keys = keys,
    .layout = layout,
    .draw = draw,
    .update = update,
    .observe = observe,
};
