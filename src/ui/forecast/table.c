/* The forecast's two tables, with a column for each bot. */
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "ui/forecast/view.h"
#include "ui/game/view.h"

enum { LABEL_COLUMNS = 8, PERCENT_COLUMNS = 5 };

Digits median_length(const ForecastResult *result, int place)
{
    double seconds = result->summaries[place].seconds.median.value;
    Digits length = number_or_more(seconds, 0, FORECAST_SECONDS);
    TEXT_ADD(length.text, " s");
    return length;
}

/* A share that is not quite all or none must not read as if it were. */
static Digits percent(double share)
{
    Digits text = {"-"};
    bool near_end = (share > 0 && share < 0.01) || (share > 0.99 && share < 1);
    if (!isnan(share))
        TEXT_SET(text.text, "%.*f%%", near_end,
                 near_end ? clamp(100 * share, 0.1, 99.9) : 100 * share);
    return text;
}

static Digits figure(const ForecastResult *result, int place, int metric)
{
    if (metric == METRIC_SECONDS)
        return median_length(result, place);
    if (metric == METRIC_SCORE)
        return score_text(result->summaries[place].score.median.value);
    return percent(metric_estimate(&metrics[metric], &result->trials[place]).value);
}

static Area cell_of(Area row, const ForecastResult *result, int place)
{
    int width = (row.width - LABEL_COLUMNS) / max_int(HUMAN_BOTS, result->bot_count);
    return area_part(row, LABEL_COLUMNS + place * width + 1, 0, width - 1, 1);
}

static void draw_row(Area *area, const char *label, const ForecastResult *result, int metric,
                     Style style)
{
    Area row = area_take_top(area, 1);
    draw_text(row, 0, 0, style & STYLE_INK, label);
    if (text_width(label) > LABEL_COLUMNS)
        row = area_take_top(area, 1);
    for (int i = 0; result->games > 0 && i < result->bot_count; i++)
        draw_right(cell_of(row, result, i), 0, style, figure(result, i, metric).text);
}

/* An early verdict can be chance, so it is a question until every game has been played. */
static void draw_verdicts(Area row, const Forecast *forecast)
{
    static const Ink inks[] = {
        [VERDICT_EASIER] = INK_GREEN, [VERDICT_UNCLEAR] = INK_PLAIN, [VERDICT_HARDER] = INK_RED};
    draw_text(row, 0, 0, INK_PLAIN, "so it is");
    for (int i = 0; i < forecast->now.bot_count; i++) {
        const Comparison *change = &forecast->changes[i];
        bool is_slight = change->verdict != VERDICT_UNCLEAR && fabs(change->size) < LEAST_FELT_SIZE;
        const char *word = is_slight ? "similar" : verdict_names[change->verdict];
        if (change->pairs > 0)
            draw_right(
                cell_of(row, &forecast->now, i), 0,
                forecast->run ? INK_DIM
                              : inks[is_slight ? VERDICT_UNCLEAR : change->verdict] | BOLD,
                sentence("%s%s", change->differing == 0 ? "alike" : word, forecast->run ? "?" : "")
                    .text);
    }
}

void draw_forecast_figures(Area *area, const Forecast *forecast)
{
    const ForecastResult *now = &forecast->now;
    const ForecastResult *before = &forecast->before;
    bool compared = before->bot_count > 0;
    bool some_finish = false;
    bool often_lost = now->games > 0 && some_are_often_lost(now->trials, now->bot_count);
    bool lengths_differ = false;
    Area names = area_take_top(area, 1);
    draw_text(names, 0, 0, INK_DIM, "Typical");
    for (int i = 0; i < now->bot_count; i++) {
        draw_right(cell_of(names, now, i), 0, bot_ink(now->trials[i].bot) | BOLD,
                   trial_bot_name(&now->trials[i]));
        some_finish |= now->games > 0 && now->summaries[i].finished.value > 0;
        lengths_differ |= compared && before->games > 0 &&
                          strcmp(median_length(now, i).text, median_length(before, i).text) != 0;
    }

    /* A better player takes less time to reach the end, and must not seem to last less. */
    bool all_finish = some_finish && !often_lost;
    bool is_race = all_finish && (now->design->game.seconds == 0 || now->design->game.turns > 0);
    draw_row(area, is_race ? "takes" : "lasts", now, METRIC_SECONDS, is_race ? INK_PLAIN : BOLD);
    if (compared && (often_lost || lengths_differ))
        draw_row(area, "before", before, METRIC_SECONDS, INK_DIM);
    if (some_finish) {
        draw_row(area, metrics[METRIC_FINISHED].words, now, METRIC_FINISHED, INK_PLAIN);
        draw_row(area, "hits", now, METRIC_HIT_RATE, often_lost ? INK_PLAIN : BOLD);
    }
    if (compared && all_finish)
        draw_row(area, "before", before, METRIC_HIT_RATE, INK_DIM);
    if (compared)
        draw_verdicts(area_take_top(area, 1), forecast);
    draw_row(area, "score", now, METRIC_SCORE, INK_PLAIN);
    draw_row(area, "just right (not too easy or hard)", now, METRIC_IN_FLOW, INK_PLAIN);
}

static Digits rate(double misses)
{
    Digits text = {"-"};
    if (!isnan(misses))
        TEXT_SET(text.text, "%.*f", misses < 10, misses);
    return text;
}

void draw_forecast_levels(Area area, const ForecastResult *result, int focus)
{
    const Design *design = result->design;
    bool by_time = design->mode->hits_by_lasting;
    draw_text(area_take_top(&area, 1), 0, 0, INK_DIM,
              by_time ? "Times hit a minute at each level" : "How often they miss at each level");
    int first = clamp_int(result->summaries[focus].end_level - area.height / 2, 0,
                          design->level_count - area.height);
    int end = min_int(design->level_count, first + area.height);
    double most = 0.1;
    for (int level = first; level < end; level++)
        for (int i = 0; i < result->bot_count; i++)
            most = fmax(most, trial_level_danger(&result->trials[i], level));

    for (int level = first; level < end; level++) {
        Area row = area_take_top(&area, 1);
        draw_text(area_part(row, 0, 0, LABEL_COLUMNS, 1), 0, 0, INK_PLAIN,
                  design->levels[level].name);
        for (int i = 0; i < result->bot_count; i++) {
            double misses = trial_level_danger(&result->trials[i], level);
            Area cell = cell_of(row, result, i);
            if (!isnan(misses))
                draw_bar(cell, 0, 0, cell.width - PERCENT_COLUMNS, bot_ink(result->trials[i].bot),
                         misses / most);
            draw_right(cell, 0, INK_PLAIN, (by_time ? rate : percent)(misses).text);
        }
    }
}
