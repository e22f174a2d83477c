/* The flags that several commands share. A flag of one command is declared in its file. */
#ifndef RAMPLAB_CLI_FLAGS_H
#define RAMPLAB_CLI_FLAGS_H

#include "cli/arguments.h"

extern const Flag set_flag;
extern const Flag seed_flag;
extern const Flag format_flag;
extern const Flag svg_flag;
extern const Flag output_flag;
extern const Flag bot_flag;
extern const Flag games_flag;
extern const Flag first_game_flag;
extern const Flag seconds_flag;
extern const Flag sweep_flag;
extern const Flag vary_flag;
extern const Flag metric_flag;
extern const Flag jobs_flag;
extern const Flag name_flag;
extern const Flag board_flag;
extern const Flag offset_flag;
extern const Flag budget_flag;
extern const Flag ascii_flag;
extern const Flag help_flag;
extern const Flag version_flag;

#define DESIGN_FLAGS &set_flag, &seed_flag, &name_flag
#define CHART_FLAGS &format_flag, &svg_flag
#define BATCH_FLAGS &games_flag, &seconds_flag, &jobs_flag
#define SCREEN_FLAGS &name_flag, &seed_flag, &jobs_flag, &offset_flag, &budget_flag

#endif
