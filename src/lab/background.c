#include "lab/batch.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/maths.h"
#include "base/memory.h"
#include "lab/simulator.h"

static const double first_look_seconds = 0.015;
static const double longest_between_looks = 0.4;

struct BackgroundRun {
    Trial *trials; /* each owns its design */
    int count;
    Batch *batch;
    BackgroundRun *next;
};

static void free_run(BackgroundRun *run)
{
    batch_finish(run->batch);
    for (int i = 0; i < run->count; i++) {
        trial_free(&run->trials[i]);
        design_free((Design *)run->trials[i].design);
    }
    free(run->trials);
    free(run);
}

static void free_cancelled(Background *background, bool wait)
{
    for (BackgroundRun **link = &background->cancelled; *link;) {
        BackgroundRun *run = *link;
        if (wait || batch_wait(run->batch, 0)) {
            *link = run->next;
            free_run(run);
        } else {
            link = &run->next;
        }
    }
}

void background_stop(Background *background)
{
    if (background->run) {
        batch_cancel(background->run->batch);
        background->run->next = background->cancelled;
        background->cancelled = background->run;
        background->run = NULL;
    }
    free_cancelled(background, false);
}

void background_start(Background *background, const Trial *trials, int count, int games, int jobs)
{
    background_stop(background);
    BackgroundRun *run = memory_new(1, sizeof *run);
    run->trials = memory_new((size_t)count, sizeof(Trial));
    run->count = count;
    for (int i = 0; i < count; i++)
        run->trials[i] = (Trial){design_copy(trials[i].design), trials[i].bot,
                                 .held_games = trials[i].held_games};
    BatchPlan plan = {games, .first_game = 1,      .seed = 1, FORECAST_SECONDS,
                      jobs,  .in_background = true};
    run->batch = batch_start(run->trials, count, plan);
    background->run = run;
    background->started = clock_seconds();
    background->next_look = background->started + first_look_seconds;
}

bool background_update(Background *background, double now, Trial *trials)
{
    BackgroundRun *run = background->run;
    if (!run || now < background->next_look)
        return false;
    bool finished = batch_wait(run->batch, 0);
    bool seen = batch_snapshot(run->batch, trials);
    bool all_have_games = seen;
    for (int i = 0; i < run->count; i++)
        all_have_games &= trials[i].count > 0;
    /* Each look comes after twice the games of the last, since only then does much change. */
    double wait = all_have_games ? now - background->started : 0;
    background->next_look = now + clamp(wait, first_look_seconds, longest_between_looks);
    if (seen && finished)
        background_stop(background);
    return seen;
}

double background_deadline(const Background *background)
{
    return background->run ? background->next_look : INFINITY;
}

void background_free(Background *background)
{
    background_stop(background);
    free_cancelled(background, true);
}
