/* Levers are what a level means for play. Games read them, and never the rule. */
#ifndef RAMPLAB_RAMP_LEVERS_H
#define RAMPLAB_RAMP_LEVERS_H

#include "base/option_row.h"

/* Of one design. */
enum { MOST_OWN_LEVERS = 36 };

/* Level and Levers both start with these, so that a lever's row finds its value in either. */
#define LEVER_VALUES                                                                               \
    double speed;                                                                                  \
    double spawn;                                                                                  \
    double window;                                                                                 \
    double multiplier;                                                                             \
    double noise;                                                                                  \
    double own[MOST_OWN_LEVERS] /* in the order of the design's list */

/* The levers at one position on the ladder. */
typedef struct {
    LEVER_VALUES;
    int level; /* the index of the nearest one */
    int gap;   /* frames between spawns */
} Levers;

/* A table of levers ends in a row with no name. */
typedef struct {
    Option option;  /* with no default, an unset value stands for "no limit" */
    int harder;     /* 1 if more is harder, -1 if more is easier, 0 if it is neither */
    bool stepped;   /* it keeps the nearest level's value, and is not interpolated */
    bool is_reward; /* it changes the points and not the play */
    bool is_extra;  /* a share that comes on top of the rest, so from 0 to 1 doubles the load */
    bool leads;     /* tables and charts start with it, and show it even where it stands still */
    const char *words[2]; /* optional: for less and for more, such as "slower" and "faster" */
    const char *words_in_turns[2]; /* optional: the same in a game with turns */
    const char *panel_label;       /* optional: the panel shows it once it is off its default */
    char marker;                   /* optional: its letter in a plot, if not its first */
} Lever;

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
