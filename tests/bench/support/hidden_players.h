/* Fits a bot to a few games of a hidden player, and forecasts them under a changed design. */
#ifndef RAMPLAB_TESTS_BENCH_HIDDEN_PLAYERS_H
#define RAMPLAB_TESTS_BENCH_HIDDEN_PLAYERS_H

#include <stdbool.h>

/* Prints a table of the errors. The players are scripts, or else members of the crowd. */
void bench_hidden_players(bool scripted);

#endif
