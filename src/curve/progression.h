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
    double round_to; /* 0 for no rounding */
    int family;      /* a FamilyChoice */
    int relative;
    double limit; /* these three are NaN unless they are given by hand */
    double steepness;
    double midpoint;
} ProgressionSettings;

typedef enum { PHASE_LEARNER, PHASE_GRINDER, PHASE_MASTER, PHASE_COUNT } Phase;

typedef struct {
    ProgressionSettings settings;
    /* By level; NaN where there is none. */
    double anchors[PROGRESSION_MOST_LEVELS + 1];
    double spikes[PROGRESSION_MOST_LEVELS + 1];
    Point points[PROGRESSION_MOST_LEVELS]; /* the anchors again, which the fits point into */
    int point_count;
    Fit fit;
    bool by_hand;
    bool is_doubtful; /* a curve that is set by hand is meant, however far it is from the anchors */
    Fit alternative;  /* what `auto` makes of the anchors, if `fit` is doubtful */
    Band phases[PHASE_COUNT];
    double minutes[PROGRESSION_MOST_LEVELS + 1]; /* with any spike and rounding; never below 0 */
    double total_minutes[PROGRESSION_MOST_LEVELS + 1];
    double xp[PROGRESSION_MOST_LEVELS + 1];
    double total_xp[PROGRESSION_MOST_LEVELS + 1];
} Progression;

extern const Option progression_options[];

/* These describe one bare double, whose key is a level. */
extern const Option anchor_option;
extern const Option spike_option;

/* With default settings, and no anchors or spikes. The caller frees it. */
Progression *progression_new(void);

/* Works out the rest from the values given by hand or, without them, from the anchors. */
void progression_solve(Progression *progression);

Phase progression_phase(const Progression *progression, int level);

void progression_rows(const Progression *progression, Rows *rows);
void progression_chart(const Progression *progression, Chart *chart);

#endif
