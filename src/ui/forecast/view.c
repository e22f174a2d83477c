#include "ui/forecast/view.h"

#include "base/maths.h"
#include "base/text.h"
#include "canvas/label.h"
#include "canvas/plot.h"
#include "canvas/widgets.h"
#include "ui/game/field.h"

enum { LABEL_COLUMNS = 9, LEAST_PLOT_ROWS = 7 };

Digits median_length(const ForecastResult *result, int bot)
{
    double seconds = result->summaries[bot].seconds.median.value;
    Digits length;
    TEXT_SET(length.text, "%s%.0f s", isnan(seconds) ? ">" : "",
             isnan(seconds) ? FORECAST_SECONDS : seconds);
    return length;
}

static Area bot_cell(Area row, int bot)
{
    int width = (row.width - LABEL_COLUMNS) / HUMAN_BOTS;
    return area_part(row, LABEL_COLUMNS + bot * width, 0, width, 1);
}

static void draw_medians(Area *area, const Forecast *forecast)
{
    Area names = area_take_top(area, 1);
    Area lengths = area_take_top(area, 1);
    Area earlier = area_take_top(area, forecast->before.games > 0);
    Area scores = area_take_top(area, 1);
    draw_text(names, 0, 0, INK_DIM, "Median");
    draw_text(lengths, 0, 0, INK_PLAIN, "lasts");
    draw_text(earlier, 0, 0, INK_DIM, "before");
    draw_text(scores, 0, 0, INK_PLAIN, "score");
    for (int bot = 0; bot < HUMAN_BOTS; bot++) {
        draw_right(bot_cell(names, bot), 0, bot_ink((BotKind)bot) | BOLD, bot_names[bot]);
        draw_right(bot_cell(earlier, bot), 0, INK_DIM, median_length(&forecast->before, bot).text);
        if (forecast->now.games == 0)
            continue;
        draw_right(bot_cell(lengths, bot), 0, BOLD, median_length(&forecast->now, bot).text);
        draw_right(bot_cell(scores, bot), 0, INK_PLAIN,
                   score_text(forecast->now.summaries[bot].score.median.value).text);
    }
}

static bool deaths_are_common(const ForecastResult *result)
{
    int deaths = 0;
    for (const Trial *trial = result->trials; trial < result->trials + HUMAN_BOTS; trial++)
        for (int i = 0; i < trial->count; i++)
            deaths += trial->outcomes[i].ending == ENDING_LIVES;
    return deaths > result->games / 10;
}

/* Where hardly anyone dies, the danger of a level is in its misses. */
static void draw_danger(Area area, const ForecastResult *result)
{
    const Design *design = result->design;
    bool mortal = deaths_are_common(result);
    draw_text(area_take_top(&area, 1), 0, 0, INK_DIM,
              mortal ? "Danger: reach a level and die there"
                     : "Danger: attempts missed at a level");
    int first = clamp_int(result->summaries[BOT_AVERAGE].end_level - area.height / 2, 0,
                          design->level_count - area.height);
    for (int level = first; level < design->level_count && area.height > 0; level++) {
        Area row = area_take_top(&area, 1);
        draw_text(area_part(row, 0, 0, LABEL_COLUMNS, 1), 0, 0, INK_PLAIN,
                  design->levels[level].name);
        for (int bot = 0; bot < HUMAN_BOTS; bot++) {
            LevelSummary summary = trial_level_summary(&result->trials[bot], level);
            double danger = mortal ? summary.died.value : 1 - summary.hit_rate;
            Area cell = bot_cell(row, bot);
            char text[16] = "-";
            if (!isnan(danger)) {
                TEXT_SET(text, "%.0f%%", 100 * danger);
                draw_bar(cell, 1, 0, cell.width - 5, bot_ink((BotKind)bot), danger);
            }
            draw_right(cell, 0, INK_PLAIN, text);
        }
    }
}

void forecast_draw(Area box, const Forecast *forecast)
{
    const ForecastResult *result = &forecast->now;
    char title[64];
    TEXT_SET(title, "Forecast: %d game%s a bot%s", result->games, plural(result->games),
             forecast->run ? "…" : "");
    Area area = area_inset(draw_box(box, INK_SKY, title), 1, 0);
    if (!result->design)
        return;
    draw_medians(&area, forecast);
    int danger_rows = clamp_int(area.height - LEAST_PLOT_ROWS, 0, 1 + result->design->level_count);
    draw_danger(area_take_bottom(&area, min_int(danger_rows, area.height / 2)), result);

    Chart chart = {0};
    survival_chart_start(&chart, "");
    forecast_result_add_curves(&forecast->before, &chart, true);
    forecast_result_add_curves(result, &chart, false);
    draw_text(area_take_top(&area, 1), 0, 0, INK_DIM, "Survival: % still playing, by second");
    draw_plot(area, &chart);
    chart_free(&chart);
}
