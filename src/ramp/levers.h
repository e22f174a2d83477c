/* Levers are what a level means for play. Games read them, and never the rule. */
#ifndef RAMPLAB_RAMP_LEVERS_H
#define RAMPLAB_RAMP_LEVERS_H

#include "base/option_row.h"

enum { MOST_OWN_LEVERS = 6 };

/* Level and Levers both start with these, so that a lever's row finds its value in either. */
#define LEVER_VALUES                                                                               \
    double speed;                                                                                  \
    double spawn;                                                                                  \
    double window;                                                                                 \
    double multiplier;                                                                             \
    double noise;                                                                                  \
    double own[MOST_OWN_LEVERS] /* the game's own, in the order of its table */

/* The levers at one position on the ladder. */
typedef struct {
    LEVER_VALUES;
    int level; /* the index of the nearest one */
    int gap;   /* frames between spawns */
} Levers;

/* A table of levers ends in a row with no name. */
typedef struct {
    Option option;        /* with no default, an unset value stands for "no limit" */
    int harder;           /* 1 if more is harder, -1 if more is easier, 0 if it is neither */
    bool stepped;         /* it keeps the nearest level's value, and is not interpolated */
    bool is_reward;       /* it changes the points and not the play */
    const char *words[2]; /* for less and for more, such as "slower" and "faster" */
    const char *words_in_turns[2]; /* optional: the same in a game with turns */
    const char *panel_label;       /* optional: the panel shows it once it is off its default */
    bool ignored;                  /* it is another game's; set by the design, not in a table */
} Lever;

/* Starts the option of a game's own lever, which the game reads as `own[index]`. */
#define OWN_LEVER(index, key)                                                                      \
    .name = (key), .type = OPTION_NUMBER, .offset = offsetof(Levers, own) + (index) * sizeof(double)

/* The levers that every game reads. */
extern const Lever shared_levers[];

/* `values` is a Level or a Levers. */
static inline double lever_value(const Lever *lever, const void *values)
{
    return ((const double *)values)[lever->option.offset / sizeof(double)];
}

/* Whether its value is other than the default. */
bool lever_is_moved(const Lever *lever, const void *values);

#endif
