/* For calls without which a test cannot even be set up. It needs no test framework. */
#ifndef RAMPLAB_TESTS_MUST_H
#define RAMPLAB_TESTS_MUST_H

#include <stdio.h>
#include <stdlib.h>

#define MUST(condition) ((condition) ? (void)0 : (perror(__FILE__ ": " #condition), abort()))

#endif
