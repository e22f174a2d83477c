/* What a game of rhythm shows of its player. */
#include "modes/rhythm/rhythm.h"

enum { MEASURE_LATENESS = MEASURE_OWN, MEASURE_SCATTER };

/* Lateness is counted from this far before the note, which keeps it above 0. */
static const double earliest_ms = 500;

typedef struct {
    Verdict seen[LANES];
    int presses;
    double lateness; /* the sum over those presses */
} Notes;

static void note_press(Notes *notes, double late_ms, Measures *measures)
{
    measure_add(measures, MEASURE_ERROR, fabs(late_ms) + 1);
    measure_add(measures, MEASURE_LATENESS, earliest_ms + fmax(late_ms, 1 - earliest_ms));
    if (notes->presses > 0)
        measure_add(measures, MEASURE_SCATTER,
                    fabs(late_ms - notes->lateness / notes->presses) + 1);
    notes->presses++;
    notes->lateness += late_ms;
}

static void watch(void *memory, const Game *game, const Design *design, Measures *measures)
{
    (void)design;
    Notes *notes = memory;
    for (int lane = 0; lane < LANES; lane++) {
        const Verdict *verdict = &track_of(game)->verdicts[lane];
        if (verdict->frame == notes->seen[lane].frame && verdict->grade == notes->seen[lane].grade)
            continue;
        notes->seen[lane] = *verdict;
        if (verdict->grade != GRADE_PASSED && verdict->grade != GRADE_STRAY)
            note_press(notes, verdict->late_ms, measures);
    }
}

const ModeMeasures rhythm_measures = {
    .traits = {TRAIT_TIMING, TRAIT_EARLY, TRAIT_LAPSES, TRAIT_PRESSES},
    .trait_count = 4,
    .style = {[MEASURE_ERROR] = 0.03, [MEASURE_LATENESS] = 0.002, [MEASURE_SCATTER] = 0.03},
    .sample_frames = 50000,
    .notes_size = sizeof(Notes),
    .watch = watch,
};
