#include "lab/forecast.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/maths.h"
#include "base/memory.h"

/* A result of fewer games is too rough to take the place of a better one, for comparison. */
enum { FEWEST_GAMES_KEPT = 200 };

static const double first_look_seconds = 0.015;
static const double longest_between_looks = 0.4;

struct ForecastRun {
    Design *design;
    Trial trials[HUMAN_BOTS];
    Batch *batch;
    ForecastRun *next;
};

static void clear_results(ForecastResult *result)
{
    for (int bot = 0; bot < HUMAN_BOTS; bot++) {
        trial_free(&result->trials[bot]);
        survival_free(&result->survivals[bot]);
    }
}

static void forecast_result_free(ForecastResult *result)
{
    clear_results(result);
    design_free(result->design);
    *result = (ForecastResult){0};
}

static void reap_cancelled(Forecast *forecast, bool wait)
{
    for (ForecastRun **link = &forecast->cancelled; *link;) {
        ForecastRun *run = *link;
        if (!wait && !batch_wait(run->batch, 0)) {
            link = &run->next;
            continue;
        }
        *link = run->next;
        batch_finish(run->batch);
        for (int bot = 0; bot < HUMAN_BOTS; bot++)
            trial_free(&run->trials[bot]);
        design_free(run->design);
        free(run);
    }
}

void forecast_stop(Forecast *forecast)
{
    if (forecast->run) {
        batch_cancel(forecast->run->batch);
        forecast->run->next = forecast->cancelled;
        forecast->cancelled = forecast->run;
        forecast->run = NULL;
    }
    reap_cancelled(forecast, false);
}

void forecast_start(Forecast *forecast, const Design *design, int jobs)
{
    forecast_stop(forecast);
    if (forecast->now.games >= clamp_int(forecast->before.games, 1, FEWEST_GAMES_KEPT)) {
        forecast_result_free(&forecast->before);
        forecast->before = forecast->now;
    } else {
        forecast_result_free(&forecast->now);
    }
    forecast->now = (ForecastResult){.design = design_copy(design)};

    ForecastRun *run = memory_new(1, sizeof *run);
    run->design = design_copy(design);
    for (int bot = 0; bot < HUMAN_BOTS; bot++) {
        run->trials[bot] = (Trial){.design = run->design, .bot = (BotKind)bot};
        forecast->now.trials[bot] = (Trial){.design = forecast->now.design, .bot = (BotKind)bot};
    }
    BatchPlan plan = {.games = FORECAST_GAMES,
                      .first_game = 1,
                      .seed = 1,
                      .seconds = FORECAST_SECONDS,
                      .jobs = jobs,
                      .in_background = true};
    run->batch = batch_start(run->trials, HUMAN_BOTS, plan);
    forecast->run = run;
    forecast->started = clock_seconds();
    forecast->next_look = forecast->started + first_look_seconds;
}

static void take_results(ForecastResult *result, const Trial *trials)
{
    clear_results(result);
    result->games = FORECAST_GAMES;
    for (int bot = 0; bot < HUMAN_BOTS; bot++) {
        Trial *trial = &result->trials[bot];
        *trial = trials[bot];
        trial->design = result->design;
        result->summaries[bot] = trial_summary(trial);
        result->survivals[bot] = trial_survival(trial);
        result->games = min_int(result->games, trial->count);
    }
}

bool forecast_update(Forecast *forecast, double now)
{
    if (!forecast->run || now < forecast->next_look)
        return false;
    bool finished = batch_wait(forecast->run->batch, 0);
    Trial trials[HUMAN_BOTS];
    bool seen = batch_snapshot(forecast->run->batch, trials);
    if (seen)
        take_results(&forecast->now, trials);
    /* Each look comes after twice the games of the last, since only then does much change. */
    double wait = seen && forecast->now.games > 0 ? now - forecast->started : 0;
    forecast->next_look = now + clamp(wait, first_look_seconds, longest_between_looks);
    if (seen && finished)
        forecast_stop(forecast);
    return seen;
}

double forecast_deadline(const Forecast *forecast)
{
    return forecast->run ? forecast->next_look : INFINITY;
}

void forecast_clear(Forecast *forecast)
{
    forecast_stop(forecast);
    forecast_result_free(&forecast->now);
    forecast_result_free(&forecast->before);
}

void forecast_free(Forecast *forecast)
{
    forecast_clear(forecast);
    reap_cancelled(forecast, true);
}

void forecast_result_add_curves(const ForecastResult *result, Chart *chart, bool dim)
{
    for (BotKind bot = 0; result->games > 0 && bot < BOT_IDLE; bot++) {
        Series *series =
            dim ? chart_add(chart, bot == 0 ? "before" : "", SERIES_STEPS, INK_DIM, 0)
                : chart_add(chart, bot_names[bot], SERIES_STEPS, bot_ink(bot), bot_marker(bot));
        survival_chart_add(series, &result->survivals[bot]);
    }
}
