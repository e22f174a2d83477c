#include "engine/bot_limits.h"

const char *const bot_names[] = {"novice", "average", "expert",  "idle",
                                 "masher", "crowd",   "perfect", NULL};

const Option bot_options[] = {
    {OPTION(BotLimits, reaction_ms), .fallback = "290", .max = 5000, .step = 10, .unit = "ms",
     .help = "The time from seeing something to being able to act on it, on average."},
    {OPTION(BotLimits, timing_ms), .fallback = "50", .max = 2000, .step = 5, .unit = "ms",
     .help = "How far presses miss their moment with no beat to help, as a standard deviation."},
    {OPTION(BotLimits, presses_per_second), .fallback = "6", .min = 0.1, .max = 1000, .step = 0.5,
     .help = "The fastest that it can press keys."},
    {OPTION(BotLimits, misjudgement), .fallback = "0.18", .max = 2, .step = 0.02,
     .help = "How far it misjudges distances, speeds and bearings, as a share."},
    {OPTION(BotLimits, reaction_spread), .fallback = "1", .max = 1.5, .step = 0.1,
     .help = "How much one reaction differs from the next: 1 as in people, 0 for not at all."},
    {OPTION(BotLimits, timing_runs), .fallback = "0.49", .max = 0.95, .step = 0.05,
     .help = "The correlation of one timing error with the next, which makes misses come in runs."},
    {OPTION(BotLimits, early_ms), .fallback = "0", .min = -1000, .max = 1000, .step = 5,
     .unit = "ms", .help = "How early its timed presses are on average; below 0 for late."},
    {OPTION(BotLimits, lapses), .fallback = "0.008", .max = 0.9, .step = 0.002,
     .help = "The share of stars, notes and dots that it overlooks."},
    {OPTION(BotLimits, attention), .fallback = "4", .min = 1, .max = 32, .step = 1,
     .help = "How many stars, notes or dots it can follow at once."},
    {OPTION(BotLimits, distraction), .fallback = "0.17", .max = 5, .step = 0.05,
     .help = "How much worse it gets at everything when the noise lever is 1, as a share."},
    {OPTION(BotLimits, thinking_ms), .fallback = "1500", .max = 60000, .step = 100, .unit = "ms",
     .help = "In a game with turns, how long it thinks before each try."},
    {OPTION(BotLimits, flat_map), .fallback = "0.7", .max = 1, .step = 0.1,
     .help = "How far it aims as on a flat map: 1 wholly, 0 for a true great circle."},
    {0},
};

static const KeyDefault other_defaults[HUMAN_BOTS][9] = {
    [BOT_NOVICE] = {{"reaction_ms", "380"},
                    {"timing_ms", "75"},
                    {"presses_per_second", "4"},
                    {"misjudgement", "0.3"},
                    {"lapses", "0.02"},
                    {"attention", "3"},
                    {"thinking_ms", "2500"},
                    {"flat_map", "1"}},
    [BOT_EXPERT] = {{"reaction_ms", "210"},
                    {"timing_ms", "25"},
                    {"presses_per_second", "8"},
                    {"misjudgement", "0.08"},
                    {"lapses", "0.002"},
                    {"attention", "5"},
                    {"thinking_ms", "800"},
                    {"flat_map", "0.4"}},
};

const KeyDefault *bot_defaults(int bot)
{
    return bot < HUMAN_BOTS ? other_defaults[bot] : NULL;
}
