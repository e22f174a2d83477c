/* What a brief asks of one bot: that a metric lies in a range. */
#ifndef RAMPLAB_LAB_GOAL_H
#define RAMPLAB_LAB_GOAL_H

#include "lab/metric.h"

typedef enum { GOAL_MET, GOAL_NOT_MET, GOAL_UNSURE } GoalVerdict;

typedef struct {
    BotKind bot;
    const Metric *metric;
    double low; /* either may be infinite. If they are equal, the tolerance makes it a range */
    double high;
    double tolerance; /* a share of the value; for a metric that is a share, a flat amount */
} Goal;

/* 0 where the value is well inside the range, and 1 or -1 at its ends. */
double goal_residual(const Goal *goal, double value);

/* Met only if the whole interval is inside the range, and not met only if it is all outside. */
GoalVerdict goal_verdict(const Goal *goal, Estimate reached);

#endif
