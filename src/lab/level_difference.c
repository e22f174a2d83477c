#include "lab/compare.h"

#include <string.h>

/* Levels are matched by name, since one design may have more of them. */
static LevelTally twin_of(const Trial *trial, const Level *level)
{
    for (int i = 0; i < trial->design->level_count; i++)
        if (strcmp(trial->design->levels[i].name, level->name) == 0)
            return trial->levels[i];
    return (LevelTally){0};
}

/* What a level's misses are counted against. */
static double exposure(const Trial *trial, LevelTally tally, const Comparison *answer)
{
    return answer->metric == &metrics[METRIC_SECONDS]
               ? (double)tally.frames / trial->design->game.fps
               : (double)(tally.hits + tally.misses);
}

/*
 * A level is to blame for the misses that the harder design makes there beyond the other's rate,
 * if they pass three standard errors. Where none is, the levels play alike and differ in length.
 */
Sentence where_trials_differ(const Trial *a, const Trial *b, const Comparison *answer)
{
    const Trial *hard = answer->verdict == VERDICT_HARDER ? b : a;
    const Trial *easy = hard == b ? a : b;
    const Level *levels = hard->design->levels;
    const Level *worst = NULL;
    const Level *most_changed = levels;
    double most_misses = 0;
    double all_misses = 0;
    double most_change = 0;
    for (int i = 0; i < hard->design->level_count; i++) {
        LevelTally twin = twin_of(easy, &levels[i]);
        double here = exposure(hard, hard->levels[i], answer);
        double there = exposure(easy, twin, answer);
        double misses = (double)hard->levels[i].misses;
        /* A level that only the harder design has answers for all of its misses. */
        double scale = there > 0 ? here / there : 0;
        double extra = misses - scale * (double)twin.misses;
        if (extra > 3 * sqrt(misses + scale * scale * (double)twin.misses)) {
            all_misses += extra;
            worst = extra > most_misses ? &levels[i] : worst;
            most_misses = fmax(most_misses, extra);
        }
        most_changed = fabs(here - there) > most_change ? &levels[i] : most_changed;
        most_change = fmax(most_change, fabs(here - there));
    }
    if (!worst)
        return sentence("mostly in the time spent at %s", level_title(most_changed).text);
    return sentence("%s at %s",
                    most_misses > 0.75 * all_misses ? "mostly" : "at several levels, most",
                    level_title(worst).text);
}
