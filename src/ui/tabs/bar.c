/* The top line: the tabs, the design's file and the state of the link. */
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "ui/class/join.h"
#include "ui/tabs/app.h"
#include "ui/tour/tour.h"

static Sentence tab_label(const App *app, int index)
{
    const char *name = app->tabs[index].draft.source.name;
    char word[32];
    text_copy(word,
              app->tab_count > 5   ? 6
              : app->tab_count > 3 ? 13
                                   : 20,
              strcmp(name, "progression") == 0 ? "curve" : name);
    if (*word >= 'a' && *word <= 'z')
        *word = (char)(*word - 'a' + 'A');
    return sentence(" %d %s%s", index + 1, word, app->tabs[index].file_errors.count ? "!" : " ");
}

static int tab_at(const App *app, int x)
{
    for (int i = 0; i < app->tab_count; i++) {
        x -= text_width(tab_label(app, i).text);
        if (x < 0)
            return i;
    }
    return -1;
}

/* The end of a path says most, so a long one loses its start. */
static void draw_file_name(Area row, const Tab *tab)
{
    char label[512];
    TEXT_SET(label, "%s%s", tab->draft.source.label, tab_has_edits(tab) ? "*" : "");
    /* "(built in)" is the first thing to go. */
    if (text_width(label) > row.width && !tab->draft.source.path)
        TEXT_SET(label, "%s%s", tab->draft.source.name, tab_has_edits(tab) ? "*" : "");
    const char *tail = label;
    while (*tail && text_width(tail) + (tail != label) > row.width)
        text_next(&tail);
    draw_right(row, 0, INK_DIM, tail);
    if (tail != label && *tail)
        draw_glyph(row, row.width - text_width(tail) - 1, 0, INK_DIM, U'…');
}

static void draw(Pane *pane)
{
    const App *app = pane_app(pane);
    Area row = pane->area;
    TerminalState state = pane->ui->terminal;
    char link[48] = "";
    /* A long round trip is shown coarsely, so that its jitter costs the link nothing. */
    if (state.stalled)
        TEXT_SET(link, " stalled");
    else if (!isnan(state.round_trip))
        TEXT_SET(link, " rtt %d ms",
                 state.round_trip < 0.01 ? round_int(state.round_trip * 1000)
                                         : 5 * round_int(state.round_trip * 200));
    draw_right(area_take_right(&row, text_width(link)), 0,
               state.stalled || state.lean ? INK_YELLOW | BOLD : INK_PLAIN, link);
    if (app->join) {
        join_draw_heading(pane, row);
        return;
    }
    if (pane_tab(pane)->tour) {
        area_take_left(&row, tour_draw_heading(pane_tab(pane)->tour, row) + 1);
        draw_file_name(row, pane_tab(pane));
        return;
    }
    int x = 0;
    for (int i = 0; i < app->tab_count; i++)
        x = draw_text(row, x, 0, i == app->current ? INK_SKY | BOLD | REVERSE : INK_PLAIN,
                      tab_label(app, i).text);
    area_take_left(&row, x + 1);
    draw_file_name(row, pane_tab(pane));
}

static Area layout(Pane *pane, Area *room)
{
    (void)pane;
    return area_take_top(room, 1);
}

static void go_to_tab(Pane *pane, int index)
{
    App *app = pane_app(pane);
    if (index == app->current || index < 0 || index >= app->tab_count)
        return;
    if (tab_design(pane_tab(pane)))
        play_pause(&pane_tab(pane)->play, "You left this tab.", pane->ui->now);
    app->current = index;
}

static void step_tab(Pane *pane, int steps)
{
    const App *app = pane_app(pane);
    go_to_tab(pane, (app->current + app->tab_count + steps) % app->tab_count);
}

static bool take_click(Pane *pane, const Event *event)
{
    if (event->kind != EVENT_CLICK || !area_covers(pane->area, event->x, event->y))
        return false;
    go_to_tab(pane, tab_at(pane_app(pane), event->x));
    return true;
}

static bool has_tabs(const Pane *pane)
{
    return pane_app(pane)->tab_count > 1;
}

static const Binding keys[] = {
    {&app_keys, "tab", "1 2 3 4 5 6 7 8 9", go_to_tab, .help = "switch tab", .when = has_tabs,
     .numbered = true},
    {&app_keys, "next_tab", "Tab", step_tab, 1, .help = "next, previous tab", .when = has_tabs},
    {&app_keys, "previous_tab", "Shift-Tab", step_tab, -1, .when = has_tabs},
    {0},
};

const PaneKind tab_bar_pane = {
    .screens = SCREEN_PLAY,
    .keys = keys,
    .layout = layout,
    .draw = draw,
    .event = take_click,
};
