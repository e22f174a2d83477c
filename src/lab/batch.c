#include "lab/batch.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/task.h"
#include "lab/simulator.h"

struct Batch {
    Trial *trials;
    int trial_count;
    BatchPlan plan;
    atomic_llong claimed; /* counts through the trials, then on to the next game */
    atomic_llong finished;
    atomic_bool cancelled;
    atomic_int working;
    pthread_mutex_t lock; /* over the trials */
    pthread_cond_t all_stopped;
    pthread_t threads[MOST_JOBS];
    int thread_count;
};

static long long total_games(const Batch *batch)
{
    return (long long)batch->plan.games * batch->trial_count;
}

static void play_held_games(Batch *batch, Simulator *simulator, Trial *trial, GameOrder order)
{
    order.seconds = fmin(order.seconds, HELD_SECONDS);
    for (int i = 0; i < trial->held_games; i++) {
        long long turn = (long long)order.number * trial->held_games + i;
        Design held = design_held_at(trial->design, (int)(turn % trial->design->level_count) + 1);
        if (!simulator_play(simulator, &(Trial){&held, .bot = trial->bot}, order,
                            &batch->cancelled))
            return;
        pthread_mutex_lock(&batch->lock);
        trial_add_held_game(trial, &simulator->outcome);
        pthread_mutex_unlock(&batch->lock);
    }
}

static void play_games(Batch *batch)
{
    Simulator *simulator = memory_new(1, sizeof *simulator);
    for (long long task; (task = atomic_fetch_add(&batch->claimed, 1)) < total_games(batch);) {
        Trial *trial = &batch->trials[task % batch->trial_count];
        GameOrder order = {batch->plan.seed,
                           batch->plan.first_game + (int)(task / batch->trial_count),
                           batch->plan.seconds};
        if (!simulator_play(simulator, trial, order, &batch->cancelled))
            break;
        pthread_mutex_lock(&batch->lock);
        trial_add_game(trial, &simulator->outcome, simulator->levels);
        pthread_mutex_unlock(&batch->lock);
        play_held_games(batch, simulator, trial, order);
        atomic_fetch_add(&batch->finished, 1);
    }
    simulator_free(simulator);
}

static void *work(void *argument)
{
    Batch *batch = argument;
    if (batch->plan.in_background)
        thread_lower_priority();
    play_games(batch);
    pthread_mutex_lock(&batch->lock);
    if (atomic_fetch_sub(&batch->working, 1) == 1)
        pthread_cond_signal(&batch->all_stopped);
    pthread_mutex_unlock(&batch->lock);
    return NULL;
}

Batch *batch_start(Trial *trials, int trial_count, BatchPlan plan)
{
    Batch *batch = memory_new(1, sizeof *batch);
    batch->trials = trials;
    batch->trial_count = trial_count;
    batch->plan = plan;
    pthread_mutex_init(&batch->lock, NULL);
    pthread_cond_init(&batch->all_stopped, NULL);

    int wanted = clamp_int(plan.jobs, 1, MOST_JOBS);
    atomic_store(&batch->working, wanted);
    while (batch->thread_count < wanted &&
           thread_start(&batch->threads[batch->thread_count], work, batch))
        batch->thread_count++;
    atomic_fetch_sub(&batch->working, wanted - batch->thread_count);

    /* A crowded host may allow no more threads. */
    if (batch->thread_count == 0 && !plan.in_background)
        play_games(batch);
    return batch;
}

bool batch_wait(Batch *batch, double seconds)
{
    if (seconds > 0) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        long long nanoseconds = until.tv_nsec + (long long)(seconds * 1e9);
        until.tv_sec += (time_t)(nanoseconds / 1000000000);
        until.tv_nsec = (long)(nanoseconds % 1000000000);
        pthread_mutex_lock(&batch->lock);
        while (atomic_load(&batch->working) > 0 &&
               pthread_cond_timedwait(&batch->all_stopped, &batch->lock, &until) == 0)
            continue;
        pthread_mutex_unlock(&batch->lock);
    }
    return atomic_load(&batch->working) == 0;
}

void batch_cancel(Batch *batch)
{
    atomic_store(&batch->cancelled, true);
}

static double share_finished(const Batch *batch)
{
    return (double)atomic_load(&batch->finished) / (double)total_games(batch);
}

bool batch_snapshot(Batch *batch, Trial *copies)
{
    if (pthread_mutex_trylock(&batch->lock) != 0)
        return false;
    for (int i = 0; i < batch->trial_count; i++)
        trial_copy_games(&copies[i], &batch->trials[i]);
    pthread_mutex_unlock(&batch->lock);
    for (int i = 0; i < batch->trial_count; i++)
        trial_sort(&copies[i]);
    return true;
}

void batch_finish(Batch *batch)
{
    for (int i = 0; i < batch->thread_count; i++)
        pthread_join(batch->threads[i], NULL);
    for (int i = 0; i < batch->trial_count; i++)
        trial_sort(&batch->trials[i]);
    pthread_cond_destroy(&batch->all_stopped);
    pthread_mutex_destroy(&batch->lock);
    free(batch);
}

bool batch_run(Trial *trials, int trial_count, BatchPlan plan, Progress progress)
{
    Batch *batch = batch_start(trials, trial_count, plan);
    bool wanted = true;
    for (bool done = false; wanted && !done;) {
        done = batch_wait(batch, 0.1);
        wanted = !progress.report || progress.report(progress.context, share_finished(batch));
    }
    batch_cancel(batch);
    batch_finish(batch);
    return wanted;
}

int processor_count(void)
{
    return clamp_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MOST_JOBS);
}
