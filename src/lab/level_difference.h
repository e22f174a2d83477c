/* Where on the ladder two trials come apart. */
#ifndef RAMPLAB_LAB_LEVEL_DIFFERENCE_H
#define RAMPLAB_LAB_LEVEL_DIFFERENCE_H

#include "lab/compare.h"

/* Such as "mostly at Storm". `answer` is from compare_trials, and has a verdict. */
Sentence where_trials_differ(const Trial *a, const Trial *b, const Comparison *answer);

#endif
