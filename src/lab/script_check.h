/* Plays a scripted game, to find what its text alone does not show. */
#ifndef RAMPLAB_LAB_SCRIPT_CHECK_H
#define RAMPLAB_LAB_SCRIPT_CHECK_H

#include "lab/trial.h"

/*
 * Lists an error if the script fails, or changes what it must not, and then returns false. Warns if
 * `wants` misses even with no limits, and notes what the script prints. Any other game passes.
 */
bool check_script(const Design *design, Problems *problems);

/* Lists the trial's failed game as an error, with the command that shows it. */
void report_failed_game(const Trial *trial, Problems *problems);

#endif
