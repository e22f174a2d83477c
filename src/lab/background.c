#include "lab/batch.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/maths.h"
#include "base/memory.h"
#include "lab/simulator.h"

static const double first_look_seconds = 0.015;
static const double longest_between_looks = 0.4;

struct BackgroundRun {
    Batch batch; /* each trial owns its design */
    Task task;
    BackgroundRun *next;
};

/* The threads that this one starts inherit its low priority. */
static void play(void *batch, const atomic_bool *cancelled)
{
    ((Batch *)batch)->progress.cancelled = cancelled;
    batch_play(batch);
}

static bool has_stopped(BackgroundRun *run)
{
    return !run->task.running || task_collect(&run->task);
}

static void free_run(BackgroundRun *run)
{
    task_wait(&run->task);
    for (int i = 0; i < run->batch.trial_count; i++) {
        trial_free(&run->batch.trials[i]);
        design_free((Design *)run->batch.trials[i].design);
    }
    free(run->batch.trials);
    free(run);
}

static void free_cancelled(Background *background, bool wait)
{
    for (BackgroundRun **link = &background->cancelled; *link;) {
        BackgroundRun *run = *link;
        if (wait || has_stopped(run)) {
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
        atomic_store(&background->run->task.cancelled, true);
        background->run->next = background->cancelled;
        background->cancelled = background->run;
        background->run = NULL;
    }
    free_cancelled(background, false);
}

void background_start(Background *background, const Trial *trials, int count, int games, int jobs)
{
    background_stop(background);
    Trial *copies = memory_new((size_t)count, sizeof(Trial));
    for (int i = 0; i < count; i++)
        copies[i] = (Trial){design_copy(trials[i].design), trials[i].bot,
                            .held_games = trials[i].held_games};
    BatchPlan plan = {games, .first_game = 1, .seed = 1, FORECAST_SECONDS, jobs};
    BackgroundRun *run = memory_new(1, sizeof *run);
    run->batch = (Batch){copies, count, plan, .lock = PTHREAD_MUTEX_INITIALIZER};
    task_start(&run->task, play, &run->batch);
    background->run = run;
    background->started = clock_seconds();
    background->next_look = background->started + first_look_seconds;
}

bool background_update(Background *background, double now, Trial *trials)
{
    BackgroundRun *run = background->run;
    if (!run || now < background->next_look)
        return false;
    bool finished = has_stopped(run);
    bool seen = batch_snapshot(&run->batch, trials);
    bool all_have_games = seen;
    for (int i = 0; i < run->batch.trial_count; i++)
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
