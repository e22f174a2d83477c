/*
 * A round of a lesson, and its file on the board, which only the teacher writes. A game belongs to
 * the round that has its fingerprint and its seed, so the score's own line is all that it takes.
 */
#ifndef RAMPLAB_CLASS_ROUND_H
#define RAMPLAB_CLASS_ROUND_H

#include "design/draft.h"
#include "scores/score.h"

#define ROUND_SUFFIX ".round"

enum { ROUND_SEEDS = 3, ROUND_ID_SIZE = 64 };

/* What a class is judged by, and asked to predict: the median of this. */
typedef enum { MEASURE_SECONDS, MEASURE_SCORE, ROUND_MEASURES } RoundMeasure;
extern const char *const measure_names[];

/* Medians by measure. One that is not known is NaN. */
typedef struct {
    int measured;  /* students who had a profile */
    int stand_ins; /* those for whom the crowd played */
    double students[ROUND_MEASURES];
    double crowd[ROUND_MEASURES];
} RoundForecast;

typedef struct {
    char player[PLAYER_NAME_SIZE];
    uint64_t player_key;
    double value;
    double off; /* from the result; only round_guesses_by_nearness sets these two */
    int place;  /* from 1; equally near ones share one */
} Guess;

typedef struct {
    char id[ROUND_ID_SIZE]; /* its file's name */
    int class_number;
    int number;    /* 0 marks the start of a class, and has nothing more */
    char date[24]; /* ISO 8601, in UTC */
    char design[64];
    char mode[32];
    char *text; /* of the design */
    uint64_t fingerprint;
    char changed[320]; /* since the round before, in words */
    RoundMeasure measure;
    bool asks;    /* for a prediction */
    bool checked; /* its scores need recordings, as they did not in version 1 of the file */

    /* The rest is fixed as it opens to games. */
    bool open;
    uint32_t seeds[ROUND_SEEDS];
    RoundForecast forecast;
    Guess *guesses;
    int guess_count;
    int guess_capacity;
} Round;

/* Unless only losing ends a game, its length says little of how well it went. */
RoundMeasure measure_for(const Design *design);

/* Whether the figures of two rounds of a class mean the same. */
bool rounds_compare(const Round *a, const Round *b);

typedef struct {
    char text[400];
} RoundTitle;

/* Its design, and what changed. */
RoundTitle round_title(const Round *round);

RoundForecast round_no_forecast(void);

/* A student who has one already keeps it. */
void round_add_guess(Round *round, const char *player, double value);

/* NaN if they made none. */
double round_guess_of(const Round *round, const char *player);
double round_median_guess(const Round *round);

/* A new array of them with their places, the nearest to `result` first. */
Guess *round_guesses_by_nearness(const Round *round, double result);

/* Which of its seeds the game has, or -1 for a game that is not of this round. */
int round_seed_index(const Round *round, uint64_t fingerprint, uint32_t seed);

/* The draft needs draft_free even after a failure. */
bool round_open_design(const Round *round, Draft *draft, Problems *problems);

/* A copy of the design alone, or NULL if it does not open. */
Design *round_design(const Round *round);

void round_write(const Round *round, Buffer *text);

/* Returns why it is no round, with nothing to free, or else NULL. */
const char *round_parse(Round *round, const char *id, const char *text);
void round_free(Round *round);

#endif
