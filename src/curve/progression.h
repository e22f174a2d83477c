/* How long each level of a long game takes: a curve fitted to a few anchors, with spikes. */
#ifndef RAMPLAB_CURVE_PROGRESSION_H
#define RAMPLAB_CURVE_PROGRESSION_H

#include "base/option.h"
#include "base/rows.h"
#include "curve/fit.h"

enum { PROGRESSION_MOST_LEVELS = 1000 };

typedef struct {
    char title[OPTION_TEXT_SIZE];
    int levels;
    double first_minutes;
    double xp_per_minute;
    int family; /* a FamilyChoice */
    int relative;
    double limit; /* these three are NaN unless they are given by hand */
    double steepness;
    double midpoint;
} ProgressionSettings;

typedef struct {
    ProgressionSettings settings;
    /* By level; NaN where there is none. */
    double anchors[PROGRESSION_MOST_LEVELS + 1];
    double spikes[PROGRESSION_MOST_LEVELS + 1];
    Point points[PROGRESSION_MOST_LEVELS]; /* the anchors again, which the fits point into */
    int point_count;
    Fit fit;
    Fit alternative; /* what `auto` makes of the anchors, if `fit` is doubtful */
    double phase_ends[2];
    bool by_hand;
} Progression;

typedef enum { PHASE_LEARNER, PHASE_GRINDER, PHASE_MASTER, PHASE_COUNT } Phase;

extern const Option progression_options[];

/* These describe one bare double, whose key is a level. */
extern const Option anchor_option;
extern const Option spike_option;

/* With default settings, and no anchors or spikes. The caller frees it. */
Progression *progression_new(void);

/* Sets `fit` from the values given by hand or, without them, from the anchors. */
void progression_solve(Progression *progression);

/* A curve that is set by hand is meant, however far it is from the anchors. */
bool progression_is_doubtful(const Progression *progression);

/* With any spike, and never below 0. */
double progression_minutes(const Progression *progression, int level);
double progression_total_minutes(const Progression *progression, int level);

Band progression_band(const Progression *progression, Phase phase);
Phase progression_phase(const Progression *progression, int level);

void progression_rows(const Progression *progression, Rows *rows);
void progression_chart(const Progression *progression, Chart *chart);

#endif
