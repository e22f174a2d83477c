/* Has a rough idea of where a city is, and a better one after seeing a miss on the map. */
#include <stdlib.h>

#include "modes/targeting/targeting.h"

typedef struct {
    int turn_seen;
    int try_seen;
    double bearing_error; /* degrees */
    double range_error;   /* as a share of the gauge */
} Memory;

/* What a misjudgement of 1 means for a bearing. For a range it is a share of the distance. */
static const double degrees_misjudged = 70;
static const double error_left_after_miss = 0.45;
static const double thinking_seconds = 0.8;
static const double reading_seconds = 2;

static void guess(Bot *bot, const TargetingState *state)
{
    Memory *memory = (Memory *)bot->memory;
    if (memory->turn_seen == state->turns_begun && memory->try_seen == state->try_number)
        return;
    double scale = memory->turn_seen == state->turns_begun ? error_left_after_miss : 1;
    memory->bearing_error = scale * bot_error(bot) * degrees_misjudged;
    memory->range_error =
        scale * bot_error(bot) * (gauge_share_of(state, state->gauge_low * exp(1)));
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
        bot_press(bot, game, kind, from);
    return count > 0;
}

static void aim(Bot *bot, const Game *game, const Design *design)
{
    const Memory *memory = (const Memory *)bot->memory;
    const TargetingState *state = targeting_state(game);
    double wanted = state->target.course.bearing + memory->bearing_error;
    double ready = state->try_frame + thinking_seconds * design->game.fps;
    if (!tap(bot, game, round_int(bearing_turn(state->bearing, round_int(wanted))), COARSE_DEGREES,
             ready))
        bot_press(bot, game, ACT_FIRE, ready);
}

static void set_range(Bot *bot, const Game *game, const Design *design)
{
    const Memory *memory = (const Memory *)bot->memory;
    const TargetingState *state = targeting_state(game);
    double wanted =
        clamp(gauge_share_of(state, state->target.course.km) + memory->range_error, 0, 1);
    double sweep = targeting_sweep(design, &game->levers);
    if (sweep == 0) {
        int notches = round_int((wanted - gauge_share(state->gauge)) * GAUGE_NOTCHES);
        if (!tap(bot, game, notches, COARSE_NOTCHES, 0))
            bot_press(bot, game, ACT_FIRE, 0);
        return;
    }
    /* The needle passes the mark once on the way up and once on the way down. */
    double soonest =
        state->gauge + (bot_earliest(bot, game) + 2 * bot->timing - game->frame) * sweep;
    double cycle = 2 * floor(soonest / 2);
    double swept = cycle + wanted >= soonest       ? cycle + wanted
                   : cycle + 2 - wanted >= soonest ? cycle + 2 - wanted
                                                   : cycle + 2 + wanted;
    bot_press(bot, game, ACT_FIRE,
              game->frame + fmin((swept - state->gauge) / sweep, game->levers.gap));
}

static void think(Bot *bot, const Game *game, const Design *design)
{
    const TargetingState *state = targeting_state(game);
    bot->next_look = game->frame + max_int(1, design->game.fps / 10);
    if (bot->press_count > 0)
        return;
    guess(bot, state);
    if (state->stage == STAGE_BEARING)
        aim(bot, game, design);
    else if (state->stage == STAGE_RANGE)
        set_range(bot, game, design);
    else if (state->stage == STAGE_RESULT)
        bot_press(bot, game, ACT_FIRE,
                  state->stage_frame +
                      fmin(reading_seconds,
                           ((const TargetingSettings *)design->settings)->result_seconds / 2) *
                          design->game.fps);
}

const ModeBot targeting_bot = {sizeof(Memory), think};
