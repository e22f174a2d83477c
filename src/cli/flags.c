#include "cli/arguments.h"

#include "lab/batch.h"
#include "report/svg.h"

const Flag set_flag = {"set", "SECTION.KEY=VALUE", .help = "change a value of the design (repeats)",
                       .sets_value = true};
const Flag seed_flag = {"seed", "N", .help = "the seed for random numbers", .max = UINT32_MAX,
                        .whole = true};
const Flag format_flag = {"format", "FORMAT", .help = "for people, or for other programs",
                          .choices = format_names};
const Flag svg_flag = {"svg", "FILE.svg", .help = "also draw a chart in this file",
                       .writes = &(const OutputKind){"a chart", .marks = {SVG_OPENING}}};
const Flag output_flag = {"output", "FILE.ini", .help = "write the design to this file, safely",
                          .writes = &(const OutputKind){.name = "a design"}};
const Flag bot_flag = {"bot", "novice|average|expert|crowd|me|perfect|idle|masher|NAME",
                       .help = "who plays; also a [bot.NAME] of the design, or a FILE.ini",
                       .repeats = true};
const Flag games_flag = {"games",  "N",        .help = "games for each bot and design",
                         .min = 1, .max = 1e7, .whole = true};
const Flag first_game_flag = {"first-game", "N", .help = "the number of the first game (1)",
                              .max = 1e9, .whole = true};
const Flag seconds_flag = {"seconds", "S", .help = "stop each run at S seconds of play",
                           .min = 0.25, .max = 86400};
const Flag sweep_flag = {"sweep", "KEY=FROM:TO:STEP",
                         .help = "try each value of a key; or KEY=a,b,c (repeats)",
                         .repeats = true};
const Flag vary_flag = {"vary", "KEY=LO:HI",
                        .help = "a key to move; its range may be left out (repeats)",
                        .repeats = true};
const Flag metric_flag = {"metric", "seconds|score|hit_rate|NAME", .help = "the figure to judge by",
                          .repeats = true};
const Flag jobs_flag = {"jobs",           "N",          .help = "threads for the bots", .min = 1,
                        .max = MOST_JOBS, .whole = true};
const Flag name_flag = {"name", "PLAYER", .help = "use this player's own scores and designs"};
const Flag ask_name_flag = {"ask-name", .help = "ask for the player's name first"};
const Flag board_flag = {"board", "DIR", .help = "the class board's folder (or RAMPLAB_BOARD)"};
const Flag hide_names_flag = {"hide-names", .help = "show no student's name"};
const Flag save_in_flag = {"save-in", "DIR",
                           .help = "the folder for the lesson's slides and marks"};
const Flag offset_flag = {"offset", "MS",
                          .help = "the lag to allow for, in place of the measured one",
                          .min = -1000, .max = 5000};
const Flag budget_flag = {"budget", "BYTES", .help = "send at most this many bytes a second",
                          .min = 200, .max = 1e9};
const Flag ascii_flag = {"ascii", .help = "draw with ASCII only"};
const Flag help_flag = {"help", .help = "show this help"};
const Flag version_flag = {"version", .help = "show the version"};
