/* What a step's `show` asks for, beside the game. Where the step changes the design, it has both.
 */
#include "base/maths.h"
#include "base/task.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "lab/summary.h"
#include "ui/game/view.h"
#include "ui/tabs/app.h"
#include "ui/tour/tour.h"

enum { BEFORE, NOW, SIDES };
enum { LEAST_WIDTH = 38, MOST_WIDTH = 70, LEAST_FIELD_COLUMNS = 32, LEAST_PANEL_ROWS = 6 };

static const double look_seconds = 0.1;
static const char *const side_names[] = {"before", "now"};
static const Ink side_inks[] = {INK_YELLOW, INK_SKY};

typedef struct {
    int revision; /* of the tab that the figures are of */
    Show show;
    BotKind bot;
    Design *designs[SIDES]; /* the first is NULL if nothing has changed */
    Task task;
    double population[SIDES][POPULATION_SECONDS + 1];
    double by_level[SIDES][MOST_LEVELS_MEASURED];
    double flow[RULE_COUNT][HUMAN_BOTS];
} Evidence;

static void measure(void *context, const atomic_bool *cancelled)
{
    Evidence *evidence = context;
    for (int side = evidence->designs[BEFORE] ? BEFORE : NOW; side < SIDES; side++) {
        const Design *design = evidence->designs[side];
        if (evidence->show == SHOW_POPULATION)
            measure_population(design, evidence->population[side], cancelled);
        if (evidence->show == SHOW_LOSSES)
            measure_losses(design, evidence->bot, evidence->by_level[side], cancelled);
        for (int i = 0; evidence->show == SHOW_POINTS && i < MOST_LEVELS_MEASURED; i++)
            evidence->by_level[side][i] =
                i < design->level_count ? measure_points(design, evidence->bot, i, cancelled) : NAN;
    }
    for (int rule = 0; evidence->show == SHOW_RULES && rule < RULE_COUNT; rule++)
        for (int bot = 0; bot < HUMAN_BOTS; bot++)
            evidence->flow[rule][bot] = measure_flow(evidence->designs[NOW], bot, rule, cancelled);
}

static void forget(Pane *pane)
{
    Evidence *evidence = pane->state;
    task_cancel(&evidence->task);
    for (int side = 0; side < SIDES; side++) {
        design_free(evidence->designs[side]);
        evidence->designs[side] = NULL;
    }
}

static bool applies(const Pane *pane)
{
    const Tour *tour = pane_tab(pane)->tour;
    return tour && tour_step(tour)->show != SHOW_PANELS && pane_on_game(pane) &&
           !pane_tab(pane)->view;
}

static double update(Pane *pane)
{
    Evidence *evidence = pane->state;
    const Tab *tab = pane_tab(pane);
    if (applies(pane) && evidence->revision != tab->revision) {
        const ChapterStep *step = tour_step(pane_tab(pane)->tour);
        const Design *design = tab_design(tab);
        forget(pane);
        evidence->revision = tab->revision;
        evidence->show = (Show)step->show;
        evidence->bot = step->bot;
        evidence->designs[NOW] = design_copy(design);
        if (tab->baseline && modes_same(tab->baseline->mode, design->mode) &&
            design_fingerprint(tab->baseline) != design_fingerprint(design))
            evidence->designs[BEFORE] = design_copy(tab->baseline);
        if (evidence->show >= SHOW_POPULATION)
            task_start(&evidence->task, measure, evidence);
    }
    pane->ui->needs_drawing |= task_collect(&evidence->task);
    return evidence->task.running ? pane->ui->now + look_seconds : INFINITY;
}

static void draw_chart(Area box, const char *title, Chart *chart)
{
    draw_labelled_plot(area_inset(draw_box(box, INK_DIM, title), 1, 0), chart);
    chart_free(chart);
}

static Series *add_side(Chart *chart, const Evidence *evidence, int side)
{
    return chart_add(chart, evidence->designs[BEFORE] ? side_names[side] : "", SERIES_LINE,
                     side_inks[side], evidence->designs[BEFORE] ? (uint32_t)*side_names[side] : 0);
}

static void draw_ladder(Pane *pane, Area area)
{
    const Play *play = &pane_tab(pane)->play;
    Scene scene = pane_scene(pane, play);
    Area box = area_take_top(&area, min_int(scene.design->level_count + 3, area.height));
    draw_ladder_table(area_inset(draw_box(box, INK_DIM, "The table"), 1, 0), &scene);
    if (area.height >= LEAST_PANEL_ROWS)
        draw_panels(area, play, &scene, true);
}

static void draw_speed(Pane *pane, Area area)
{
    const Evidence *evidence = pane->state;
    const Design *now = evidence->designs[NOW];
    Chart chart = {0};
    chart_name(&chart, "", "level", "speed");
    for (int i = 0; i < now->level_count; i++)
        tick_names_add(&chart.x_names, now->levels[i].name);
    for (int side = evidence->designs[BEFORE] ? BEFORE : NOW; side < SIDES; side++) {
        Series *series = add_side(&chart, evidence, side);
        for (int i = 0; i < min_int(evidence->designs[side]->level_count, now->level_count); i++)
            series_add(series, i + 1, levers_of_level(evidence->designs[side], i).speed);
    }
    const Game *game = pane_tab(pane)->play.shown;
    series_add(chart_add(&chart, "player", SERIES_POINTS, INK_GREEN, U'●'),
               clamp(game_player(game)->position, 1, now->level_count), game->levers.speed);
    draw_chart(area, "Speed at each level", &chart);
}

static void draw_level(Pane *pane, Area box)
{
    const Play *play = &pane_tab(pane)->play;
    Scene scene = pane_scene(pane, play);
    Sentence title = sentence("Level over time (s): %s", rule_names[scene.design->difficulty.rule]);
    history_draw_position(&play->histories[play->shown->current],
                          area_inset(draw_box(box, INK_DIM, title.text), 1, 0), &scene);
}

static void draw_population(Pane *pane, Area area)
{
    const Evidence *evidence = pane->state;
    Chart chart = {0};
    chart_name(&chart, "", "time (seconds)", "mean");
    for (int side = evidence->designs[BEFORE] ? BEFORE : NOW; side < SIDES; side++) {
        Series *series = add_side(&chart, evidence, side);
        TEXT_SET(series->label, "%s %.0f", side_names[side],
                 evidence->population[side][POPULATION_SECONDS]);
        for (int second = 0; second <= POPULATION_SECONDS; second++)
            series_add(series, second, evidence->population[side][second]);
    }
    draw_chart(area, "Population, with an idle player", &chart);
}

/* A figure, and a bar for `share`. */
static void draw_figure(Area cell, Style style, const char *figure, double share)
{
    draw_right(area_take_left(&cell, 5), 0, style, figure);
    draw_bar(cell, 1, 0, cell.width - 2, style & STYLE_INK, share);
}

static void draw_by_level(Pane *pane, Area box)
{
    const Evidence *evidence = pane->state;
    const Design *now = evidence->designs[NOW];
    int first = evidence->designs[BEFORE] ? BEFORE : NOW;
    int levels = min_int(now->level_count, MOST_LEVELS_MEASURED);
    bool losses = evidence->show == SHOW_LOSSES;
    Area area = area_inset(
        draw_box(box, INK_DIM, losses ? "Where games are lost" : "Points an attempt, by level"), 1,
        0);
    double most = losses ? 100 : 0;
    for (int side = first; side < SIDES; side++)
        for (int i = 0; i < levels; i++)
            most = fmax(most, evidence->by_level[side][i]);
    draw_format(area_take_bottom(&area, 1), 0, 0, INK_DIM, "The %s bot's %s",
                bot_names[evidence->bot], losses ? "games" : "median game");
    int rows_each = area.height > (SIDES - first) * (2 * levels + 1) ? 2 : 1;
    for (int side = first; side < SIDES; side++) {
        draw_text(area_take_top(&area, first == BEFORE), 0, 0, side_inks[side] | BOLD,
                  side_names[side]);
        for (int i = 0; i < levels && !isnan(evidence->by_level[side][i]); i++) {
            Area row = area_take_top(&area, rows_each);
            double value = evidence->by_level[side][i];
            Sentence figure = sentence("%s%s", number_short(value, !losses && value < 10).text,
                                       losses ? "%" : "");
            draw_text(area_take_left(&row, 10), 0, 0, INK_PLAIN,
                      evidence->designs[side]->levels[i].name);
            draw_figure(row, side_inks[side] | BOLD, figure.text, most > 0 ? value / most : 0);
        }
    }
}

static void draw_rules(Pane *pane, Area box)
{
    enum { NAME_COLUMNS = 11 };
    const Evidence *evidence = pane->state;
    Area area = area_inset(draw_box(box, INK_DIM, "Play that is just right, or in flow"), 1, 0);
    draw_text(area_take_bottom(&area, 1), 0, 0, INK_DIM,
              "The share of play in which the bot hits 70% to 95%, under each rule");
    int rows_each = area.height > 2 * RULE_COUNT ? 2 : 1;
    for (int rule = -1; rule < RULE_COUNT; rule++) {
        Area row = area_take_top(&area, rule < 0 ? 1 : rows_each);
        draw_text(area_take_left(&row, NAME_COLUMNS), 0, 0, BOLD, rule < 0 ? "" : rule_names[rule]);
        for (int bot = 0; bot < HUMAN_BOTS; bot++) {
            Area cell = area_take_left(&row, row.width / (HUMAN_BOTS - bot));
            if (rule < 0)
                draw_text(cell, 1, 0, bot_ink(bot) | BOLD, bot_names[bot]);
            else if (!isnan(evidence->flow[rule][bot]))
                draw_figure(cell, bot_ink(bot) | BOLD,
                            sentence("%.0f%%", 100 * evidence->flow[rule][bot]).text,
                            evidence->flow[rule][bot]);
        }
    }
}

static void draw(Pane *pane)
{
    static void (*const drawers[])(Pane *, Area) = {
        [SHOW_LADDER] = draw_ladder,   [SHOW_SPEED] = draw_speed,
        [SHOW_LEVEL] = draw_level,     [SHOW_POPULATION] = draw_population,
        [SHOW_POINTS] = draw_by_level, [SHOW_LOSSES] = draw_by_level,
        [SHOW_RULES] = draw_rules};
    const Evidence *evidence = pane->state;
    if (evidence->task.running || evidence->revision != pane_tab(pane)->revision)
        draw_centred(draw_box(pane->area, INK_DIM, ""), pane->area.height / 2 - 1, INK_DIM,
                     "The bots are playing it…");
    else
        drawers[evidence->show](pane, pane->area);
}

/* The rules need the whole width, until someone wants to play. Other panes come first. */
static Area layout(Pane *pane, Area *room)
{
    int width = clamp_int(room->width * 9 / 20, LEAST_WIDTH, MOST_WIDTH);
    if (tour_step(pane_tab(pane)->tour)->show == SHOW_RULES)
        width = pane_tab(pane)->play.bot ? room->width : 0;
    else if (room->width - width < LEAST_FIELD_COLUMNS ||
             (!pane_tab(pane)->play.bot && pane_tab(pane)->play.state == PLAY_OVER))
        width = 0;
    return area_take_right(room, width);
}

const PaneKind evidence_pane = {
    .screens = SCREEN_PLAY,
    .state_size = sizeof(Evidence),
    .applies = applies,
    .layout = layout,
    .draw = draw,
    .update = update,
    .destroy = forget,
};
