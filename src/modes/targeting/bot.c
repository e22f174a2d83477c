/*
 * Has a rough idea of where a city is, as on a flat map and best for near and famous ones, and a
 * better one after seeing a miss.
 */
#include <stdlib.h>

#include "modes/targeting/targeting.h"

typedef struct {
    int turn_seen;
    int try_seen;
    double bearing_error; /* degrees */
    double range_error;   /* as a share of the gauge */
    double ready;         /* the frame when it has thought enough */
} Memory;

/* What a misjudgement of 1 means for a bearing. For a range it is a share of the distance. */
static const double degrees_misjudged = 70;
static const double error_left_after_miss = 0.45;
static const double reading_seconds = 2;

/* Scales its errors: 1 for a city of middling fame at 1000 km. */
static double strangeness(const Target *target)
{
    double by_distance = 0.7 + 0.3 * sqrt(target->course.km / 1000);
    return by_distance * (1.2 - 0.4 * target->fame / (target->fame + 3));
}

static void guess(Bot *bot, const Game *game, const Design *design)
{
    const TargetingSettings *settings = design->settings;
    const TargetingState *state = targeting_state(game);
    Memory *memory = (Memory *)bot->memory;
    if (memory->turn_seen == state->turns_begun && memory->try_seen == state->try_number)
        return;
    bool first_try = memory->turn_seen != state->turns_begun;
    double scale = strangeness(&state->target) * (first_try ? 1 : error_left_after_miss);
    /* The game's own map keeps bearings and distances true, and a miss is shown on it. */
    double flatness = first_try && !settings->aiming_map ? bot->limits.flat_map : 0;
    Course truth = state->target.course;
    Course flat = flat_map_course(state->home, world_cities[state->target.city].location);
    memory->bearing_error = flatness * bearing_turn(truth.bearing, flat.bearing) +
                            scale * bot_error(bot) * degrees_misjudged;
    memory->range_error =
        flatness * (gauge_share_of(state, flat.km) - gauge_share_of(state, truth.km)) +
        scale * bot_error(bot) * gauge_share_of(state, state->gauge_low * exp(1));
    memory->ready =
        state->try_frame + bot_noticing(bot) + bot->limits.thinking_ms * 0.001 * design->game.fps;
    memory->turn_seen = state->turns_begun;
    memory->try_seen = state->try_number;
}

/* Taps the coarse and fine keys to move by `notches`. Returns false if there is nothing to do. */
static bool tap(Bot *bot, const Game *game, int notches, int coarse_size, double from)
{
    int coarse = round_int((double)notches / coarse_size);
    int fine = notches - coarse * coarse_size;
    int count = coarse ? abs(coarse) : abs(fine);
    ActionKind kind = coarse ? (coarse < 0 ? ACT_LEFT : ACT_RIGHT) : (fine < 0 ? ACT_DOWN : ACT_UP);
    if (abs(notches) == coarse_size / 2) {
        count = abs(notches);
        kind = notches < 0 ? ACT_DOWN : ACT_UP;
    }
    for (int i = 0; i < min_int(count, BOT_MOST_PRESSES); i++)
        bot_press(bot, game, kind, from, UNTIMED);
    return count > 0;
}

static void aim(Bot *bot, const Game *game)
{
    const Memory *memory = (const Memory *)bot->memory;
    const TargetingState *state = targeting_state(game);
    double wanted = state->target.course.bearing + memory->bearing_error;
    /* Once it has set the dial, it takes a moment to see that it is right. */
    double ready = fmax(memory->ready, bot_earliest(bot, game) + bot_noticing(bot));
    if (!tap(bot, game, round_int(bearing_turn(state->bearing, round_int(wanted))), COARSE_DEGREES,
             ready))
        bot_press(bot, game, ACT_FIRE, ready, UNTIMED);
}

static void set_range(Bot *bot, const Game *game, const Design *design)
{
    const Memory *memory = (const Memory *)bot->memory;
    const TargetingState *state = targeting_state(game);
    double believed = gauge_share_of(state, state->target.course.km) + memory->range_error;
    double wanted = clamp(bot_sees(believed, 1.0 / BOT_SCREEN_COLUMNS), 0, 1);
    double sweep = targeting_sweep(design, &game->levers);
    if (sweep == 0) {
        int notches = round_int((wanted - gauge_share(state->gauge)) * GAUGE_NOTCHES);
        if (!tap(bot, game, notches, COARSE_NOTCHES, 0))
            bot_press(bot, game, ACT_FIRE, 0, UNTIMED);
        return;
    }
    /* The needle passes the mark once on the way up and once on the way down. */
    double lead = bot_earliest(bot, game) + bot_noticing(bot) + 2 * bot->timing - game->frame;
    double soonest = state->gauge + lead * sweep;
    double cycle = 2 * floor(soonest / 2);
    double swept = cycle + wanted >= soonest       ? cycle + wanted
                   : cycle + 2 - wanted >= soonest ? cycle + 2 - wanted
                                                   : cycle + 2 + wanted;
    double frame = game->frame + fmin((swept - state->gauge) / sweep, game->levers.gap);
    bot_press(bot, game, ACT_FIRE, frame, (Cue){.seen = frame - state->stage_frame});
}

static void think(Bot *bot, const Game *game, const Design *design)
{
    const TargetingState *state = targeting_state(game);
    guess(bot, game, design);
    if (state->stage == STAGE_BEARING)
        aim(bot, game);
    else if (state->stage == STAGE_RANGE)
        set_range(bot, game, design);
    else if (state->stage == STAGE_RESULT)
        bot_press(bot, game, ACT_FIRE,
                  state->stage_frame +
                      fmin(reading_seconds,
                           ((const TargetingSettings *)design->settings)->result_seconds / 2) *
                          design->game.fps,
                  UNTIMED);

    /* It glances ten times a second, but has nothing to decide until its presses are made. */
    int glance = max_int(1, design->game.fps / 10);
    int busy = bot->press_count > 0 ? (int)bot->last.actual - game->frame : 0;
    bot->next_look = game->frame + (busy / glance + 1) * glance;
}

const ModeBot targeting_bot = {sizeof(Memory), think, .measures = &targeting_measures};
