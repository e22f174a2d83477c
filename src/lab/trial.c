#include "lab/trial.h"

#include <stdlib.h>

#include "base/memory.h"

void trial_add_game(Trial *trial, const Outcome *outcome, const LevelTally *levels)
{
    APPEND(trial->outcomes, trial->count, trial->capacity, *outcome);
    if (!trial->levels)
        trial->levels = memory_new((size_t)trial->design->level_count, sizeof(LevelTally));
    for (int i = 0; i <= outcome->top_level; i++) {
        LevelTally *sum = &trial->levels[i];
        sum->frames += levels[i].frames;
        sum->hits += levels[i].hits;
        sum->misses += levels[i].misses;
        sum->arrival_hits += levels[i].arrival_hits;
        sum->arrival_misses += levels[i].arrival_misses;
        sum->reached += levels[i].reached;
        sum->ended += levels[i].ended;
        sum->died += levels[i].died;
    }
    int lead = trial->levels[outcome->level].died - trial->levels[trial->worst_level].died;
    if (lead > 0 || (lead == 0 && outcome->level < trial->worst_level))
        trial->worst_level = outcome->level;
}

void trial_add_held_game(Trial *trial, const Outcome *outcome)
{
    if (!trial->held)
        trial->held = memory_new((size_t)trial->design->level_count, sizeof(HeldTally));
    HeldTally *tally = &trial->held[outcome->level];
    tally->frames += outcome->frames;
    tally->misses += outcome->misses;
    ratio_add(&tally->hits, outcome->successes, outcome->attempts);
    tally->died += outcome_is_lost(outcome);
}

void trial_add_failed_game(Trial *trial, FailedGame failed)
{
    if (trial->failed && trial->failed->number <= failed.number)
        return;
    free(trial->failed);
    trial->failed = memory_copy(&failed, sizeof failed);
}

const Trial *first_failed_trial(const Trial *trials, int count)
{
    const Trial *first = NULL;
    for (const Trial *trial = trials; trial < trials + count; trial++)
        if (trial->failed && (!first || trial->failed->number < first->failed->number))
            first = trial;
    return first;
}

static int compare_numbers(const void *a, const void *b)
{
    return ((const Outcome *)a)->number - ((const Outcome *)b)->number;
}

void trial_sort(Trial *trial)
{
    if (trial->count > 1)
        qsort(trial->outcomes, (size_t)trial->count, sizeof(Outcome), compare_numbers);
}

void trial_copy_games(Trial *copy, const Trial *trial)
{
    size_t levels = (size_t)trial->design->level_count;
    trial_free(copy);
    copy->count = copy->capacity = trial->count;
    copy->failed = trial->failed ? memory_copy(trial->failed, sizeof(FailedGame)) : NULL;
    copy->worst_level = trial->worst_level;
    copy->outcomes = memory_copy(trial->outcomes, (size_t)trial->count * sizeof(Outcome));
    copy->levels = trial->levels ? memory_copy(trial->levels, levels * sizeof(LevelTally)) : NULL;
    copy->held = trial->held ? memory_copy(trial->held, levels * sizeof(HeldTally)) : NULL;
}

void trial_free(Trial *trial)
{
    free(trial->outcomes);
    free(trial->levels);
    free(trial->held);
    free(trial->failed);
    *trial = (Trial){.design = trial->design, .bot = trial->bot, .held_games = trial->held_games};
}
