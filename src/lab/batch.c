#include "lab/batch.h"

#include <unistd.h>

#include "base/maths.h"
#include "base/memory.h"
#include "lab/simulator.h"

static long long total_games(const Batch *batch)
{
    return (long long)batch->plan.games * batch->trial_count;
}

/* The games that were begun before this one go on, so the first to fail is always found. */
static void note_any_failure(Batch *batch, const Simulator *simulator, Trial *trial, int held_at)
{
    pthread_mutex_lock(&batch->lock);
    if (simulator_note_failure(simulator, trial, held_at))
        atomic_store(&batch->claimed, total_games(batch));
    pthread_mutex_unlock(&batch->lock);
}

static bool play_held_games(Batch *batch, Simulator *simulator, Trial *trial, GameOrder order)
{
    order.seconds = fmin(order.seconds, HELD_SECONDS);
    for (int i = 0; i < trial->held_games; i++) {
        long long turn = (long long)order.number * trial->held_games + i;
        Design held = design_held_at(trial->design, (int)(turn % trial->design->level_count) + 1);
        if (!simulator_play(simulator, &(Trial){&held, .bot = trial->bot}, order,
                            batch->progress.cancelled)) {
            note_any_failure(batch, simulator, trial, (int)held.difficulty.start);
            return false;
        }
        pthread_mutex_lock(&batch->lock);
        trial_add_held_game(trial, &simulator->outcome);
        pthread_mutex_unlock(&batch->lock);
    }
    return true;
}

static void report_progress(Batch *batch)
{
    Progress progress = batch->progress;
    double share = (double)atomic_load(&batch->finished) / (double)total_games(batch);
    if (progress.report && !progress.report(progress.context, share))
        atomic_store(&batch->claimed, total_games(batch));
}

static void play_games(Batch *batch, bool reports)
{
    Simulator *simulator = memory_new(1, sizeof *simulator);
    for (long long task; (task = atomic_fetch_add(&batch->claimed, 1)) < total_games(batch);) {
        Trial *trial = &batch->trials[task % batch->trial_count];
        GameOrder order = {batch->plan.seed,
                           batch->plan.first_game + (int)(task / batch->trial_count),
                           batch->plan.seconds};
        if (!simulator_play(simulator, trial, order, batch->progress.cancelled)) {
            note_any_failure(batch, simulator, trial, 0);
            break;
        }
        pthread_mutex_lock(&batch->lock);
        trial_add_game(trial, &simulator->outcome, simulator->levels);
        pthread_mutex_unlock(&batch->lock);
        if (!play_held_games(batch, simulator, trial, order))
            break;
        atomic_fetch_add(&batch->finished, 1);
        if (reports)
            report_progress(batch);
    }
    simulator_free(simulator);
}

static void *help(void *batch)
{
    play_games(batch, false);
    return NULL;
}

/* A crowded host may allow fewer threads than the plan's, or none. */
void batch_play(Batch *batch)
{
    pthread_t helpers[MOST_JOBS];
    int count = 0;
    while (count + 1 < min_int(batch->plan.jobs, MOST_JOBS) &&
           thread_start(&helpers[count], help, batch))
        count++;
    play_games(batch, true);
    for (int i = 0; i < count; i++)
        pthread_join(helpers[i], NULL);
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

bool batch_run(Trial *trials, int trial_count, BatchPlan plan, Progress progress)
{
    Batch batch = {trials, trial_count, plan, progress, .lock = PTHREAD_MUTEX_INITIALIZER};
    batch_play(&batch);
    for (int i = 0; i < trial_count; i++)
        trial_sort(&trials[i]);
    const Trial *failed = first_failed_trial(trials, trial_count);
    if (failed && progress.fail)
        progress.fail(failed);
    return batch.finished == total_games(&batch) && !is_cancelled(progress.cancelled);
}

int processor_count(void)
{
    return clamp_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MOST_JOBS);
}
