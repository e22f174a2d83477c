#include "ui/forecast/view.h"

#include "base/maths.h"
#include "base/text.h"
#include "canvas/draw.h"

enum { LEAST_PLOT_ROWS = 6, LEAST_LEVEL_ROWS = 3 };

static int find_place(const ForecastResult *result, const char *name)
{
    for (int i = 0; i < result->bot_count; i++)
        if (text_same(trial_bot_name(&result->trials[i]), name))
            return i;
    return -1;
}

/* The bot that the sentences are about. */
static int find_focus(const ForecastResult *result)
{
    int own = find_place(result, OWN_BOT_NAME);
    return own >= 0 ? own : max_int(0, find_place(result, bot_names[BOT_AVERAGE]));
}

static Sentence describe_own(const PlayerForecast *own)
{
    if (!own)
        return sentence("Reading your games…");
    int needed = own->profile.games_needed;
    const ForecastRecord *record = &own->record;
    if (needed > 0)
        return sentence("Play %d more game%s for your own curve", needed, plural(needed));
    if (own->profile.unlike)
        return sentence("No bot plays quite like you, so your curve is doubtful");
    if (record->games == 0)
        return sentence("\"You\" is a bot fitted to your %d games; your next ones will test it",
                        own->profile.games);
    return sentence("In %d game%s it had not seen, you %s %.0f%% %s than forecast", record->games,
                    plural(record->games), record->by_score ? "scored" : "lasted",
                    100 * fabs(record->off), record->off < 0 ? "less" : "more");
}

static Sentence describe_losses(const ForecastResult *result, int place)
{
    const Trial *trial = &result->trials[place];
    int level = result->summaries[place].worst_level;
    double share;
    const char *cause = trial_main_cause(trial, &share);
    if (level < 0 || !cause || !trial_is_often_lost(trial))
        return (Sentence){""};
    return sentence("%s: most lost at %s; cause: %s", trial_bot_name(trial),
                    level_title(&result->design->levels[level]).text, cause);
}

/* The misses that a sudden change of level adds are no part of that level's own difficulty. */
static Sentence describe_arrival(const ForecastResult *result, int place)
{
    const Trial *trial = &result->trials[place];
    int level = trial_dearest_arrival(trial);
    if (level < 0)
        return (Sentence){""};
    return sentence("%s: %.0f%% missed just after a change to %s", trial_bot_name(trial),
                    100 * (1 - trial_level_summary(trial, level).arrival_hit_rate.value),
                    level_title(&result->design->levels[level]).text);
}

static void draw_sentence(Area *area, Style style, Sentence words, int rows_to_leave)
{
    int rows = wrapped_height(words.text, area->width);
    if (area->height - rows >= rows_to_leave)
        draw_wrapped(area_take_bottom(area, rows), 0, style, words.text);
}

static void mark_own_games(Series *series, const PlayerForecast *own, const Survival *curve,
                           bool by_score)
{
    for (const PlayedGame *game = own->games; game < own->games + own->game_count; game++) {
        double reached = by_score ? game->score : game->seconds;
        if (game->ending != ENDING_NONE)
            series_add(series, reached, 100 * survival_at(curve, reached).value);
    }
}

static void add_curves(Chart *chart, const ForecastResult *result, bool by_score, bool is_before,
                       const PlayerForecast *own)
{
    for (int i = 0; result->games > 0 && i < result->bot_count; i++) {
        const Trial *trial = &result->trials[i];
        Survival scores = by_score ? trial_scores(trial, true) : (Survival){0};
        const Survival *curve = by_score ? &scores : &result->survivals[i];
        Series *series = chart_add(chart, is_before ? (i ? "" : "before") : trial_bot_name(trial),
                                   SERIES_STEPS, is_before ? INK_DIM : bot_ink(trial->bot),
                                   is_before ? 'b' : trial_marker(trial));
        series->dashed = is_before;
        survival_chart_add(series, curve);
        if (own && text_same(trial_bot_name(trial), OWN_BOT_NAME))
            mark_own_games(chart_add(chart, "your games", SERIES_POINTS, bot_ink(trial->bot), U'●'),
                           own, curve, by_score);
        survival_free(&scores);
    }
}

/* Where games are seldom lost, every bot's survival is a flat line, and only scores differ. */
static void draw_curves(Area area, const ForecastView *view)
{
    const ForecastResult *now = &view->forecast->now;
    bool by_score = now->games > 0 && !some_are_often_lost(now->trials, now->bot_count);
    bool marked = view->own && view->own_games_match && view->own->game_count > 0 &&
                  view->own->profile.games_needed == 0;
    Chart chart = {.y_reach = 100};
    add_curves(&chart, &view->forecast->before, by_score, true, NULL);
    add_curves(&chart, now, by_score, false, marked ? view->own : NULL);
    draw_text(area_take_top(&area, 1), 0, 0, INK_DIM,
              by_score ? (marked ? "% that reach a score; ● your games"
                                 : "% of games that reach each score")
              : marked ? "Survival: % alive; ● your games"
                       : "Survival: % still alive, by second");
    draw_plot(area, &chart);
    chart_free(&chart);
}

static void draw_brief(Area *area, const ForecastView *view)
{
    const Design *design = view->forecast->now.design;
    int rows = *view->brief_fault
                   ? wrapped_height(view->brief_fault, area->width)
                   : draw_goals(area_take_top(area, 0), view->brief, design, view->judgement);
    if (rows == 0)
        return;
    Area part = area_take_top(area, min_int(rows, area->height / 2));
    if (*view->brief_fault)
        draw_wrapped(part, 0, INK_RED, view->brief_fault);
    else
        draw_goals(part, view->brief, design, view->judgement);
    draw_fill(area_take_top(area, 1), INK_DIM, U'─');
}

void forecast_draw(Area box, const ForecastView *view)
{
    const ForecastResult *result = &view->forecast->now;
    Sentence title = sentence("Forecast: %d game%s a bot%s", result->games, plural(result->games),
                              view->forecast->run ? "…" : "");
    Area area = area_inset(draw_box(box, INK_SKY, title.text), 1, 0);
    if (!result->design)
        return;
    if (*view->forecast->error.cause) {
        draw_wrapped(area, 0, INK_RED, failure_words(&view->forecast->error).text);
        return;
    }
    if (*view->change)
        draw_text(area_take_top(&area, 1), 0, 0, INK_YELLOW, view->change);
    draw_brief(&area, view);
    draw_forecast_figures(&area, view->forecast);
    draw_sentence(&area, INK_SKY, describe_own(view->own), LEAST_PLOT_ROWS);
    if (result->games > 0) {
        int focus = find_focus(result);
        int level_rows = clamp_int(area.height - LEAST_PLOT_ROWS, 0,
                                   min_int(1 + result->design->level_count, area.height / 2));
        draw_sentence(&area, INK_PLAIN, describe_arrival(result, focus),
                      LEAST_PLOT_ROWS + level_rows);
        draw_sentence(&area, INK_PLAIN, describe_losses(result, focus),
                      LEAST_PLOT_ROWS + level_rows);
        if (level_rows >= min_int(LEAST_LEVEL_ROWS, 1 + result->design->level_count))
            draw_forecast_levels(area_take_bottom(&area, level_rows), result, focus);
    }
    if (area.height >= LEAST_PLOT_ROWS - 1)
        draw_curves(area, view);
}
