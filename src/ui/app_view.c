/* The whole screen: where each part goes, and the top and bottom lines. */
#include <string.h>

#include "base/maths.h"
#include "base/path.h"
#include "base/text.h"
#include "canvas/label.h"
#include "canvas/widgets.h"
#include "ui/app.h"
#include "ui/curve/curve.h"
#include "ui/forecast/view.h"
#include "ui/game/field.h"
#include "ui/game/panels.h"
#include "ui/help.h"

enum {
    PANEL_COLUMNS = 32,
    PANE_COLUMNS = 40,
    LEAST_MAIN_COLUMNS = 32,
    ROOMY_MAIN_COLUMNS = 48,
    MOST_NOTICE_ROWS = 3,
    LEAST_CAPTION_ROWS = 3,
    LONGEST_FULL_PATH = 24
};

Layout app_layout(const App *app, Area screen)
{
    const Tab *tab = &app->tabs[app->current];
    Layout layout = {0};
    layout.top = area_take_top(&screen, 1);
    layout.bottom = area_take_bottom(&screen, 1);
    layout.caption = area_take_bottom(&screen, app->caption_rows);
    layout.body = screen;

    int pane = clamp_int(screen.width / 3, PANE_COLUMNS, 56);
    if (app->tuning_open)
        layout.tuning = area_take_right(&screen, min_int(pane, PANE_COLUMNS + 4));
    if (app->forecast_open && tab_design(tab))
        layout.forecast = area_take_right(
            &screen, screen.width - pane < LEAST_MAIN_COLUMNS ? screen.width : pane);
    int panels = clamp_int(screen.width * 3 / 10, PANEL_COLUMNS, 44);
    bool room = screen.width == layout.body.width || screen.width - panels >= ROOMY_MAIN_COLUMNS;
    if (tab_design(tab) && !tab->view && room)
        layout.panels = area_take_right(&screen, panels);
    layout.main = screen;
    return layout;
}

typedef struct {
    char text[48];
} TabLabel;

static TabLabel tab_label(const App *app, int index)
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
    TabLabel label;
    TEXT_SET(label.text, " %d %s%s", index + 1, word,
             app->tabs[index].file_errors.count ? "!" : " ");
    return label;
}

int app_tab_at(const App *app, int x)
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
    TEXT_SET(label, "%s%s", tab->draft.source.label, tab->draft.edits.count ? "*" : "");
    /* "(built in)" is the first thing to go. */
    if (text_width(label) > row.width && !tab->draft.source.path)
        TEXT_SET(label, "%s%s", tab->draft.source.name, tab->draft.edits.count ? "*" : "");
    const char *tail = label;
    while (*tail && text_width(tail) + (tail != label) > row.width)
        text_next(&tail);
    draw_right(row, 0, INK_DIM, tail);
    if (tail != label && *tail)
        draw_glyph(row, row.width - text_width(tail) - 1, 0, INK_DIM, U'…');
}

static void draw_top_line(App *app, Area row)
{
    TerminalState state = terminal_state(app->terminal);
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
    if (app->tour) {
        area_take_left(&row, tour_draw_heading(app->tour, row) + 1);
        draw_file_name(row, app_tab(app));
        return;
    }
    int x = 0;
    for (int i = 0; i < app->tab_count; i++)
        x = draw_text(row, x, 0, i == app->current ? INK_SKY | BOLD | REVERSE : INK_PLAIN,
                      tab_label(app, i).text);
    area_take_left(&row, x + 1);
    draw_file_name(row, app_tab(app));
}

static void draw_hint_line(App *app, Area row)
{
    const Tab *tab = app_tab(app);
    char hints[256];
    if (app->tuning_open && app->tuning.prompt.open)
        TEXT_SET(hints, "[Enter] accept  [Esc] cancel");
    else if (app->tuning_open)
        TEXT_SET(hints, "[←→] nudge  [Enter] type  %s[u] undo  [f] file's  [z] shipped  [s] save",
                 tab_design(tab) ? "[a]/[d] add/del level  " : "");
    else if (app->tour)
        TEXT_SET(hints,
                 "[Enter] next  [Backspace] back  [b] %s  [p] pause  [t] tune  [?] help  [q] quit",
                 tab->play.bot ? "take over" : "bot");
    else if (tab->view)
        TEXT_SET(hints, "%s", tab->view_kind->title);
    else if (!tab_design(tab))
        TEXT_SET(hints, "[←→] level  [a] [↑↓] anchor  [+ -] spike  [u] undo  [s] save  [t] tune  "
                        "[?] help  [q] quit");
    else
        TEXT_SET(hints,
                 "%s  [p] pause  [r] rule  [t] tune  [b] bot  [g] forecast  [?] help  [q] quit",
                 tab_design(tab)->mode->hints);
    /* Wide gaps are the first thing to go on a narrow screen. */
    for (char *gap = strstr(hints, "  "); gap && hints_width(hints) >= row.width;
         gap = strstr(hints, "  "))
        memmove(gap, gap + 1, strlen(gap));
    draw_hints(row, hints_width(hints) < row.width, 0, hints);
}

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

static void draw_bottom_line(App *app, Area screen)
{
    const Tab *tab = app_tab(app);
    /* While tuning, nearly every key brings a message, which must not hide the pane's keys. */
    bool keeps_hints = app->tuning_open || !tab_design(tab);
    if (keeps_hints)
        draw_hint_line(app, area_take_bottom(&screen, 1));
    if (*tab->notice.text && (tab->file_errors.count == 0 || tab->notice.ink != INK_GREEN))
        draw_message(screen, tab->notice.ink, tab->notice.text);
    else if (tab->file_errors.count > 0)
        draw_file_errors(screen, tab);
    else if (!keeps_hints)
        draw_hint_line(app, app->layout.bottom);
}

bool draw_if_too_small(Canvas *canvas)
{
    if (!window_is_too_small(canvas->width, canvas->height))
        return false;
    char text[128];
    TEXT_SET(text, "Window too small: %dx%d. Paused until it is at least %dx%d.", canvas->width,
             canvas->height, LEAST_COLUMNS, LEAST_ROWS);
    draw_wrapped(canvas_area(canvas), 0, BOLD, text);
    return true;
}

static void draw_main(App *app, double now)
{
    const Layout *layout = &app->layout;
    const Tab *tab = app_tab(app);
    Scene scene = tab_design(tab) ? scene_of(tab->play.game, tab_design(tab)) : (Scene){0};
    scene.lean = terminal_state(app->terminal).lean;
    if (layout->main.width == 0)
        return;
    if (!scene.design)
        curve_draw(layout->main, tab);
    else if (tab->view)
        tab->view_kind->draw(
            tab->view, scene.design,
            area_inset(draw_box(layout->main, INK_DIM, tab->view_kind->title), 1, 0));
    else
        draw_field(layout->main, &tab->play, &scene, app->user.name, now);
    if (layout->panels.width > 0)
        draw_panels(layout->panels, &tab->play, &scene, app->tour != NULL);
}

void app_draw(App *app, Canvas *canvas, double now)
{
    app->layout = (Layout){0};
    if (draw_if_too_small(canvas))
        return;
    if (app->tour)
        app->caption_rows =
            clamp_int(tour_caption_rows(app->tour, app_tab(app), canvas->width),
                      max_int(LEAST_CAPTION_ROWS, app->caption_rows), canvas->height / 3);
    app->layout = app_layout(app, canvas_area(canvas));
    const Layout *layout = &app->layout;
    draw_top_line(app, layout->top);
    draw_main(app, now);
    if (layout->forecast.width > 0)
        forecast_draw(layout->forecast, &app->forecast);
    if (layout->tuning.width > 0)
        tuning_draw(&app->tuning, app_tab(app), layout->tuning);
    if (app->tour)
        tour_draw_caption(app->tour, app_tab(app), layout->caption);
    if (app->overlay == OVERLAY_HELP)
        help_draw(layout->body, app_tab(app), app->tour != NULL);
    else if (app->overlay == OVERLAY_CALIBRATION)
        calibration_draw(&app->calibration, layout->body, now);
    draw_bottom_line(app, canvas_area(canvas));
}
