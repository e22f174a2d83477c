#include "engine/bot_limits.h"

const char *const bot_names[] = {"novice", "average", "expert", "idle", "masher", "crowd", NULL};

const Option bot_options[] = {
    {OPTION(BotLimits, reaction_ms), .fallback = "290", .max = 5000, .step = 10, .unit = "ms",
     .help = "The least time from seeing something to acting on it."},
    {OPTION(BotLimits, timing_ms), .fallback = "50", .max = 2000, .step = 5, .unit = "ms",
     .help = "How far presses miss their moment, as a standard deviation."},
    {OPTION(BotLimits, presses_per_second), .fallback = "6", .min = 0.1, .max = 1000, .step = 0.5,
     .help = "The fastest that it can press keys."},
    {OPTION(BotLimits, misjudgement), .fallback = "0.18", .max = 2, .step = 0.02,
     .help = "How far it misjudges distances, speeds and bearings, as a share."},
    {0},
};

static const KeyDefault other_defaults[HUMAN_BOTS][5] = {
    [BOT_NOVICE] = {{"reaction_ms", "380"},
                    {"timing_ms", "75"},
                    {"presses_per_second", "4"},
                    {"misjudgement", "0.3"}},
    [BOT_EXPERT] = {{"reaction_ms", "210"},
                    {"timing_ms", "25"},
                    {"presses_per_second", "8"},
                    {"misjudgement", "0.08"}},
};

const KeyDefault *bot_defaults(int bot)
{
    return bot < HUMAN_BOTS ? other_defaults[bot] : NULL;
}
