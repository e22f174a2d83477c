/* The top line: the tabs, the design's file and the state of the link. */
#include <string.h>

#include "base/file.h"
#include "base/maths.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "ui/class/join.h"
#include "ui/keys/hints.h"
#include "ui/tabs/app.h"
#include "ui/tour/tour.h"

enum { MOST_LETTERS = 12, MOST_LETTERS_OF_FEW = 19, FEW_TABS = 3 };

static Sentence tab_label(const App *app, int index, int letters)
{
    const Tab *tab = &app->tabs[index];
    const char *name = tab->tour                ? "tour"
                       : tab_has_recording(tab) ? "replay"
                                                : tab->draft.source.name;
    name = strcmp(name, "progression") == 0 ? "curve" : name;
    char word[MOST_LETTERS_OF_FEW + 1];
    text_copy(word, (size_t)(index == app->current ? max_int(letters, MOST_LETTERS) : letters) + 1,
              name);
    if (*word >= 'a' && *word <= 'z')
        *word = (char)(*word - 'a' + 'A');
    return sentence(" %d %s%s", index + 1, word, tab->file_errors.count ? "!" : " ");
}

/* The other tabs' names are cut until all of them fit. */
static int letters_that_fit(const App *app, int width)
{
    for (int letters = app->tab_count > FEW_TABS ? MOST_LETTERS : MOST_LETTERS_OF_FEW;; letters--) {
        int needed = 0;
        for (int i = 0; i < app->tab_count; i++)
            needed += text_width(tab_label(app, i, letters).text);
        if (needed <= width || letters == 0)
            return letters;
    }
}

/* Where each tab's label was last drawn. */
typedef Area TabLabels[MOST_TABS];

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
    /* A few letters of a name say nothing. */
    if (tail != label && tail > path_name(label))
        return;
    draw_right(row, 0, INK_DIM, tail);
    if (tail != label && *tail)
        draw_glyph(row, row.width - text_width(tail) - 1, 0, INK_DIM, U'…');
}

static void draw(Pane *pane)
{
    const App *app = pane_app(pane);
    Area *labels = memset(pane->state, 0, sizeof(TabLabels));
    Area row = pane->area;
    TerminalState state = pane->ui->terminal;
    char link[48] = "";
    /* A long round trip is shown coarsely, so that its jitter costs the link nothing. */
    if (state.stalled)
        TEXT_SET(link, " stalled");
    else if (!isnan(state.round_trip))
        TEXT_SET(link, " %slag %d ms", state.lean ? "slow link, " : "",
                 state.round_trip < 0.01 ? round_int(state.round_trip * 1000)
                                         : 5 * round_int(state.round_trip * 200));
    draw_right(area_take_right(&row, text_width(link)), 0,
               state.stalled || state.lean ? INK_YELLOW | BOLD : INK_PLAIN, link);
    if (app->join) {
        join_draw_heading(pane, row);
        return;
    }
    if (pane_tab(pane)->tour && !(ui_is_modal(pane->ui) && app->tab_count > 1)) {
        Hints way_out = ui_hints(pane->ui, "[{next_tab}] other tabs");
        area_take_left(&row, tour_draw_heading(pane_tab(pane)->tour, row) + 1);
        if (app->tab_count > 1)
            draw_hints(area_take_right(&row, hints_width(way_out.text) + 1), 0, 0, way_out.text);
        else
            draw_file_name(row, pane_tab(pane));
        return;
    }
    int letters = letters_that_fit(app, row.width);
    for (int i = 0; i < app->tab_count; i++) {
        Sentence label = tab_label(app, i, letters);
        labels[i] = area_take_left(&row, text_width(label.text));
        draw_text(labels[i], 0, 0, i == app->current ? INK_SKY | BOLD | REVERSE : INK_PLAIN,
                  label.text);
    }
    area_take_left(&row, 1);
    draw_file_name(row, pane_tab(pane));
}

static Area layout(Pane *pane, Area *room)
{
    (void)pane;
    return area_take_top(room, 1);
}

static void go_to_tab(Pane *pane, int index)
{
    app_go_to_tab(pane_app(pane), index, pane->ui->now);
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
    const Area *labels = pane->state;
    for (int i = 0; i < MOST_TABS; i++)
        if (area_covers(labels[i], event->x, event->y))
            go_to_tab(pane, i);
    return true;
}

static bool has_tabs(const Pane *pane)
{
    return pane_app(pane)->tab_count > 1;
}

/* In the tour, the numbers are its chapters'. */
static bool numbers_tabs(const Pane *pane)
{
    return has_tabs(pane) && !pane_tab(pane)->tour;
}

/* A student has one tab, and these keys put another game in it. */
static bool has_choice(const Pane *pane)
{
    return pane_app(pane)->join ? is_free_to_practise(pane) : numbers_tabs(pane);
}

static void choose(Pane *pane, int index)
{
    if (pane_app(pane)->join)
        join_switch_game(pane, index);
    else
        go_to_tab(pane, index);
}

static const Binding keys[] = {
    {&app_keys, "tab", "1 2 3 4 5 6 7 8 9", choose, .help = "switch tab", .when = has_choice,
     .numbered = true},
    {&app_keys, "next_tab", "Tab", step_tab, 1, .help = "next, previous tab", .when = has_tabs},
    {&app_keys, "previous_tab", "Shift-Tab", step_tab, -1, .when = has_tabs},
    {0},
};

const PaneKind tab_bar_pane = {
    .screens = SCREEN_PLAY,
    .state_size = sizeof(TabLabels),
    .is_edge = true,
    .keys = keys,
    .layout = layout,
    .draw = draw,
    .event = take_click,
};
