#include "engine/bot.h"

#include <limits.h>
#include <string.h>

#include "base/memory.h"
#include "engine/mode.h"

static const BotLimits masher_limits = {.presses_per_second = 8, .attention = 1};
static const BotLimits perfect_limits = {.presses_per_second = 1000, .attention = 32};

Bot *bot_new(BotKind kind, const Game *game, const Design *design)
{
    Bot *bot = memory_new(1, sizeof(Bot) + design->mode->bot->memory_size);
    bot_start(bot, kind, game, design);
    return bot;
}

static double later(double a, double b)
{
    return a > b ? a : b;
}

static void apply_limits(Bot *bot, const Game *game, const Design *design)
{
    const BotLimits *limits = &bot->limits;
    double strain = 1 + limits->distraction * game->levers.noise;
    double frames_per_ms = design->game.fps * 0.001;
    bot->noise = game->levers.noise;
    bot->fps = design->game.fps;
    bot->reactions = reaction_of(limits->reaction_ms * frames_per_ms * strain,
                                 limits->reaction_spread, design->mode->steers);
    bot->reaction = bot->reactions.mu + bot->reactions.tau;
    bot->timing = limits->timing_ms * frames_per_ms * strain;
    bot->timing_model = timing_of(limits->timing_ms * 0.001 * strain);
    bot->spacing = design->game.fps / limits->presses_per_second;
    bot->misjudgement = limits->misjudgement * strain;
    bot->lapses = limits->lapses * strain;
    bot->attention = later(1, limits->attention / strain);
}

void bot_adapt(Bot *bot, const Game *game, const Design *design)
{
    /* An edit can remove the design's own bot in mid-game, and then it plays on as it was. */
    bool in_design =
        bot->kind < HUMAN_BOTS || (bot->kind >= BOT_COUNT && bot->kind < design->bot_count);
    if (in_design)
        bot->limits = design->bots[bot->kind];
    apply_limits(bot, game, design);
}

void bot_start(Bot *bot, BotKind kind, const Game *game, const Design *design)
{
    memset(bot, 0, sizeof(Bot) + design->mode->bot->memory_size);
    bot->kind = kind;
    bot->random = random_stream(game->seed + (uint32_t)game->current, STREAM_BOT);
    bot->player = game->current;
    bot->last.meant = bot->last.actual = -INFINITY;
    bot->last_made = bot->last;
    bot->last_error = random_normal(&bot->random);
    bot->limits = kind == BOT_MASHER    ? masher_limits
                  : kind == BOT_PERFECT ? perfect_limits
                                        : design->bots[BOT_CROWD];
    if (kind == BOT_CROWD)
        crowd_draw(&bot->limits, game->seed + (uint32_t)game->current);
    bot_adapt(bot, game, design);
}

double bot_noticing(Bot *bot)
{
    return reaction_draw(bot->reactions, &bot->random) - reaction_quickest(bot->reactions);
}

static double quickest_frame(const Bot *bot, const Game *game)
{
    return game->frame + reaction_quickest(bot->reactions);
}

/* The least time since a key last went down. */
static double gap_before(const Bot *bot, Stroke stroke)
{
    return stroke == STROKE_RELEASE ? bot->spacing / 2 : bot->spacing;
}

static double earliest(const Bot *bot, const Game *game, Stroke stroke)
{
    return later(quickest_frame(bot, game), bot->last.meant + gap_before(bot, stroke));
}

double bot_earliest(const Bot *bot, const Game *game)
{
    return earliest(bot, game, STROKE_TAP);
}

double bot_earliest_release(const Bot *bot, const Game *game)
{
    return earliest(bot, game, STROKE_RELEASE);
}

double bot_next_error(Bot *bot)
{
    if (!bot->error_is_drawn)
        bot->last_error = error_after(bot->last_error, bot->limits.timing_runs, &bot->random);
    bot->error_is_drawn = true;
    return bot->last_error;
}

static double timing_error(Bot *bot, Cue cue)
{
    double seconds = 1.0 / bot->fps;
    double deviation = timing_deviation(bot->timing_model, cue.seen * seconds, cue.beat * seconds);
    return (deviation * bot_next_error(bot) - bot->limits.early_ms * 0.001) * bot->fps;
}

static inline double add_press(Bot *bot, const Game *game, ActionKind kind, Stroke stroke,
                               double frame, Cue cue)
{
    double meant = later(frame, earliest(bot, game, stroke));
    if (bot->press_count == BOT_MOST_PRESSES)
        return meant;
    double soonest = later(quickest_frame(bot, game), bot->last.actual + gap_before(bot, stroke));
    if (bot->press_count > 0)
        soonest = later(soonest, bot->presses[bot->press_count - 1].actual);
    double actual = later(soonest, meant + (cue.seen > 0 ? timing_error(bot, cue) : 0));
    Press press = {kind, stroke, meant, actual, bot->last_error, meant - bot->last.meant};
    bot->error_is_drawn = false;
    bot->presses[bot->press_count++] = press;
    if (stroke != STROKE_RELEASE)
        bot->last = press;
    return meant;
}

double bot_press(Bot *bot, const Game *game, ActionKind kind, double frame, Cue cue)
{
    return add_press(bot, game, kind, STROKE_TAP, frame, cue);
}

double bot_hold(Bot *bot, const Game *game, ActionKind kind, double frame, Cue cue)
{
    return add_press(bot, game, kind, STROKE_HOLD, frame, cue);
}

double bot_release(Bot *bot, const Game *game, ActionKind kind, double frame, Cue cue)
{
    return add_press(bot, game, kind, STROKE_RELEASE, frame, cue);
}

void bot_withdraw(Bot *bot, const Game *game)
{
    double too_late = quickest_frame(bot, game);
    int kept = 0;
    bot->last = bot->last_made;
    for (; kept < bot->press_count &&
           fmin(bot->presses[kept].meant, bot->presses[kept].actual) < too_late;
         kept++)
        if (bot->presses[kept].stroke != STROKE_RELEASE)
            bot->last = bot->presses[kept];
    /* Only late presses can be withdrawn, so drawing their errors again would favour early ones. */
    if (kept < bot->press_count) {
        bot->last_error = bot->presses[kept].error;
        bot->error_is_drawn = true;
    }
    bot->press_count = kept;
}

void bot_press_too(Bot *bot, ActionKind kind)
{
    if (bot->press_count == BOT_MOST_PRESSES)
        return;
    bot->presses[bot->press_count] = bot->last;
    bot->presses[bot->press_count++].kind = kind;
}

static void mash(Bot *bot, const Game *game)
{
    ActionKind kind = (ActionKind)(ACT_LEFT + random_below(&bot->random, ACT_FIRE - ACT_LEFT + 1));
    double wait = random_unit(&bot->random) * bot->spacing;
    bot->next_look = (int)bot_press(bot, game, kind, bot_earliest(bot, game) + wait, UNTIMED);
}

static void look(Bot *bot, const Game *game, const Design *design)
{
    if (bot->noise != game->levers.noise)
        apply_limits(bot, game, design);
    if (bot->kind == BOT_IDLE)
        bot->next_look = INT_MAX;
    else if (bot->kind == BOT_MASHER)
        mash(bot, game);
    else
        design->mode->bot->think(bot, game, design);
}

static int take_due_presses(Bot *bot, const Game *game, Action *actions)
{
    int count = 0;
    for (; count < bot->press_count && bot->presses[count].actual < game->frame + 1; count++) {
        const Press *press = &bot->presses[count];
        actions[count] =
            (Action){press->kind, press->stroke, .subframe = subframe_of(press->actual)};
        if (press->stroke != STROKE_RELEASE)
            bot->last_made = *press;
    }
    bot->press_count -= count;
    if (count > 0 && bot->press_count > 0)
        memmove(bot->presses, bot->presses + count, (size_t)bot->press_count * sizeof(Press));
    return count;
}

int bot_actions(Bot *bot, const Game *game, const Design *design, Action actions[BOT_MOST_PRESSES])
{
    if (game->frame < bot->wakes)
        return 0;
    if (bot->player != game->current && !mode_has_turns(design->mode))
        bot_start(bot, bot->kind, game, design);
    if (game->frame >= bot->next_look)
        look(bot, game, design);
    int count = take_due_presses(bot, game, actions);
    bot->wakes = bot->next_look;
    if (bot->press_count > 0 && bot->presses[0].actual < bot->wakes)
        bot->wakes = (int)bot->presses[0].actual;
    return count;
}
