/* Which numbers of a design matter: each is moved down and up, and the same games are played. */
#ifndef RAMPLAB_LAB_SENSITIVITY_H
#define RAMPLAB_LAB_SENSITIVITY_H

#include "lab/batch.h"
#include "lab/compare.h"
#include "lab/varied_key.h"

enum { SENSITIVITY_GAMES = 400, SENSITIVITY_MOST_KEYS = 200, GAMES_TO_SHOW_NO_EFFECT = 50 };

typedef struct {
    const VariedKey *key; /* its `low` and `high` are the two values that were played */
    int bot;              /* its place in the request */
    double at_value;      /* the metric in the design as it was given */
    Comparison change;    /* from `low` to `high` */
    bool does_nothing;    /* the rule does not read it, or it changed the metric in no game */
    bool is_clear;        /* the change is more than chance, or both ends lie to one side */
    double weight;        /* from 0 to 1: its effect beside the largest; 0 unless it is clear */
} KeyEffect;

typedef struct {
    const Resolved *base;
    const VariedKey *keys; /* optional: otherwise every number. With no range, 20% each way */
    int key_count;
    const BotKind *bots;
    int bot_count;
    const Metric
        *metric; /* optional: otherwise `seconds` if any design is often lost, or `hit_rate` */
} SensitivityRequest;

/* A zeroed Sensitivity is an empty one. */
typedef struct {
    VariedKey *keys;
    int key_count;
    VariedKey *left_out; /* those that 20% does not move, such as a 0 or a count of 1 */
    int left_out_count;
    int *low_trials; /* by key: an index into `trials`; 0 if there is nothing to play */
    int bot_count;
    Trial *trials; /* by design (as given, then a low and a high for each key read), then bot */
    int trial_count;
    const Metric *metric_asked;
    Background background;

    /* The results. */
    const Metric *metric;
    int games;          /* of the trial that has played fewest */
    KeyEffect *effects; /* the largest first */
    int effect_count;
} Sensitivity;

/* Makes the trials, for the caller to play. It needs sensitivity_free even after a failure. */
bool sensitivity_plan(Sensitivity *sensitivity, SensitivityRequest request, Problems *problems);

/* Fills in the results from the games that the trials have. */
void sensitivity_rank(Sensitivity *sensitivity);

/*
 * For a screen: weighs every number for one bot in the background, in place of any earlier work.
 * Returns false for a design with too many numbers.
 */
bool sensitivity_start(Sensitivity *sensitivity, const Resolved *base, BotKind bot, int jobs);

/* Takes in the games that have finished. Returns whether there is anything new to show. */
bool sensitivity_update(Sensitivity *sensitivity, double now);

/* NULL for a key that was not moved, or has no games yet. */
const KeyEffect *sensitivity_of_key(const Sensitivity *sensitivity, const char *section,
                                    const char *key);

/* Stops any work, without waiting, and forgets the results. */
void sensitivity_clear(Sensitivity *sensitivity);
void sensitivity_free(Sensitivity *sensitivity);

#endif
