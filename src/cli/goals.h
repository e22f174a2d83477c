/* `tune`'s goals as they are typed, and what it says of them. */
#ifndef RAMPLAB_CLI_GOALS_H
#define RAMPLAB_CLI_GOALS_H

#include "cli/flags.h"
#include "design/draft.h"
#include "lab/solver.h"

/*
 * Reads BOT.METRIC=V, <V, >V or =LO:HI, and returns an exit status. It may add a bot to the design,
 * and so replace `draft->now`.
 */
int read_goal(Goal *goal, const char *argument, Draft *draft, const Arguments *arguments);

/* The values that were found, each goal's result, and advice if one is not met. */
void describe_solution(const Brief *brief, const Solution *solution, Buffer *text);

#endif
