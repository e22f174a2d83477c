#include "lab/forecast.h"

#include "base/maths.h"
#include "engine/mode.h"

static void free_result(ForecastResult *result)
{
    for (int i = 0; i < result->bot_count; i++) {
        trial_free(&result->trials[i]);
        survival_free(&result->survivals[i]);
    }
    design_free(result->design);
}

/* A design's own bots have no fixed places, so they are given the ones that they have now. */
static Design *copy_with_bots_of(const Design *design, const Design *now)
{
    Design *copy = design_copy(design);
    copy->bot_count = now->bot_count;
    for (int bot = BOT_COUNT; bot < now->bot_count; bot++) {
        int earlier = design_find_bot(design, design_bot_name(now, bot));
        copy->bots[bot] = earlier < 0 ? now->bots[bot] : design->bots[earlier];
    }
    return copy;
}

void forecast_request(Forecast *forecast, ForecastRequest request)
{
    /* The request may point at the forecast's own designs, so they are copied first. */
    ForecastResult now = {design_copy(request.design), .trials = forecast->trials};
    Design *before = request.before ? copy_with_bots_of(request.before, now.design) : NULL;
    forecast_clear(forecast);
    for (int i = 0; request.bots ? request.bots[i] != NULL : i < HUMAN_BOTS; i++) {
        int bot = request.bots ? design_find_bot(now.design, request.bots[i]) : i;
        if (bot >= 0 && now.bot_count < FORECAST_MOST_BOTS)
            now.trials[now.bot_count++] =
                (Trial){now.design, bot, .held_games = request.holds_levels};
    }
    forecast->now = now;
    forecast->before = (ForecastResult){before, .bot_count = before ? now.bot_count : 0,
                                        .trials = now.trials + now.bot_count};
    for (int i = 0; i < forecast->before.bot_count; i++)
        forecast->before.trials[i] = (Trial){before, .bot = now.trials[i].bot};
    bool plays_few = request.is_rough && now.design->mode->script_hash;
    background_start(&forecast->background, forecast->trials,
                     now.bot_count + forecast->before.bot_count,
                     plays_few ? ROUGH_SCRIPT_GAMES : FORECAST_GAMES, request.jobs);
    forecast->jobs = request.jobs;
    forecast->run = true;
}

static void sum_up(ForecastResult *result)
{
    for (int i = 0; i < result->bot_count; i++) {
        const Trial *trial = &result->trials[i];
        result->summaries[i] = trial_summary(trial);
        survival_free(&result->survivals[i]);
        result->survivals[i] = trial_survival(trial);
        result->games = i == 0 ? trial->count : min_int(result->games, trial->count);
    }
}

bool forecast_update(Forecast *forecast, double now)
{
    if (!background_update(&forecast->background, now, forecast->trials))
        return false;
    /* The games that did not fail are no fair sample, so none is shown. */
    const Trial *failed = first_failed_trial(forecast->trials, forecast->now.bot_count);
    if (failed)
        forecast->error = failed->failed->error;
    for (int i = 0; failed && i < forecast->now.bot_count + forecast->before.bot_count; i++)
        trial_free(&forecast->trials[i]);
    /* An earlier design whose script fails must not stop the games of this one. */
    if (!failed && first_failed_trial(forecast->before.trials, forecast->before.bot_count)) {
        free_result(&forecast->before);
        forecast->before = (ForecastResult){0};
        background_start(&forecast->background, forecast->trials, forecast->now.bot_count,
                         FORECAST_GAMES, forecast->jobs);
    }
    sum_up(&forecast->now);
    sum_up(&forecast->before);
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

void forecast_clear(Forecast *forecast)
{
    background_stop(&forecast->background);
    free_result(&forecast->now);
    free_result(&forecast->before);
    *forecast = (Forecast){.background = forecast->background};
}

void forecast_free(Forecast *forecast)
{
    forecast_clear(forecast);
    background_free(&forecast->background);
}
