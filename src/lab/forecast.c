#include "lab/forecast.h"

#include "base/maths.h"

static void free_result(ForecastResult *result)
{
    for (int i = 0; i < result->bot_count; i++) {
        trial_free(&result->trials[i]);
        survival_free(&result->survivals[i]);
    }
    design_free(result->design);
    *result = (ForecastResult){0};
}

static ForecastResult plan_now(ForecastRequest request)
{
    ForecastResult now = {.design = design_copy(request.design)};
    for (int i = 0; request.bots ? request.bots[i] != NULL : i < HUMAN_BOTS; i++) {
        int bot = request.bots ? design_find_bot(now.design, request.bots[i]) : i;
        if (bot >= 0 && now.bot_count < FORECAST_MOST_BOTS)
            now.trials[now.bot_count++] =
                (Trial){now.design, bot, .held_games = request.holds_levels};
    }
    return now;
}

static ForecastResult plan_before(const Design *design, const ForecastResult *now)
{
    ForecastResult before = {.design = design_copy(design), .bot_count = now->bot_count};
    /* A design's own bots have no fixed places, so they are given the ones that they have now. */
    before.design->bot_count = now->design->bot_count;
    for (int bot = BOT_COUNT; bot < now->design->bot_count; bot++) {
        int earlier = design_find_bot(design, design_bot_name(now->design, bot));
        before.design->bots[bot] = earlier < 0 ? now->design->bots[bot] : design->bots[earlier];
    }
    for (int i = 0; i < now->bot_count; i++)
        before.trials[i] = (Trial){before.design, .bot = now->trials[i].bot};
    return before;
}

/* Those of `now`, then those of `before`. Returns how many there are. */
static int list_trials(const Forecast *forecast, Trial trials[2 * FORECAST_MOST_BOTS])
{
    int count = 0;
    for (int i = 0; i < forecast->now.bot_count; i++)
        trials[count++] = forecast->now.trials[i];
    for (int i = 0; i < forecast->before.bot_count; i++)
        trials[count++] = forecast->before.trials[i];
    return count;
}

void forecast_request(Forecast *forecast, ForecastRequest request)
{
    /* The request may point at the forecast's own designs, so they are copied first. */
    ForecastResult now = plan_now(request);
    ForecastResult before =
        request.before ? plan_before(request.before, &now) : (ForecastResult){0};
    forecast_clear(forecast);
    forecast->now = now;
    forecast->before = before;

    Trial trials[2 * FORECAST_MOST_BOTS];
    int count = list_trials(forecast, trials);
    BatchPlan plan = {FORECAST_GAMES, .first_game = 1, .seed = 1, .seconds = FORECAST_SECONDS,
                      .jobs = request.jobs};
    background_start(&forecast->background, trials, count, plan);
    forecast->run = true;
}

static void take_results(ForecastResult *result, const Trial *trials)
{
    for (int i = 0; i < result->bot_count; i++) {
        result->trials[i] = trials[i];
        result->summaries[i] = trial_summary(&trials[i]);
        survival_free(&result->survivals[i]);
        result->survivals[i] = trial_survival(&trials[i]);
        result->games = i == 0 ? trials[i].count : min_int(result->games, trials[i].count);
    }
}

bool forecast_update(Forecast *forecast, double now)
{
    Trial trials[2 * FORECAST_MOST_BOTS];
    list_trials(forecast, trials);
    if (!background_update(&forecast->background, now, trials))
        return false;
    take_results(&forecast->now, trials);
    take_results(&forecast->before, trials + forecast->now.bot_count);
    for (int i = 0; i < forecast->before.bot_count; i++)
        forecast->changes[i] =
            compare_trials(&forecast->before.trials[i], &forecast->now.trials[i]);
    forecast->run = forecast->background.run != NULL;
    return true;
}

double forecast_deadline(const Forecast *forecast)
{
    return background_deadline(&forecast->background);
}

void forecast_stop(Forecast *forecast)
{
    background_stop(&forecast->background);
    forecast->run = false;
}

void forecast_clear(Forecast *forecast)
{
    forecast_stop(forecast);
    free_result(&forecast->now);
    free_result(&forecast->before);
    for (int i = 0; i < FORECAST_MOST_BOTS; i++)
        forecast->changes[i] = (Comparison){.verdict = VERDICT_UNCLEAR};
}

void forecast_free(Forecast *forecast)
{
    forecast_clear(forecast);
    background_free(&forecast->background);
}

void forecast_result_add_curves(const ForecastResult *result, Chart *chart, bool dim)
{
    for (int i = 0; result->games > 0 && i < result->bot_count; i++) {
        const Trial *trial = &result->trials[i];
        Series *series = dim ? chart_add(chart, i == 0 ? "before" : "", SERIES_STEPS, INK_DIM, 0)
                             : chart_add(chart, trial_bot_name(trial), SERIES_STEPS,
                                         bot_ink(trial->bot), trial_marker(trial));
        survival_chart_add(series, &result->survivals[i]);
    }
}
