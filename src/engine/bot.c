#include "engine/bot.h"

#include <limits.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "engine/mode.h"

static const BotLimits masher_limits = {.presses_per_second = 8};

Bot *bot_new(BotKind kind, const Game *game, const Design *design)
{
    Bot *bot = memory_new(1, sizeof(Bot) + design->mode->bot->memory_size);
    bot_start(bot, kind, game, design);
    return bot;
}

void bot_start(Bot *bot, BotKind kind, const Game *game, const Design *design)
{
    memset(bot, 0, sizeof(Bot) + design->mode->bot->memory_size);
    bot->kind = kind;
    bot->random = random_stream(game->seed + (uint32_t)game->current, STREAM_BOT);
    bot->player = game->current;
    bot->last.meant = bot->last.actual = -INFINITY;
}

/* Read at every look, so that a bot on screen follows a change to its limits. */
static void read_limits(Bot *bot, const Design *design)
{
    int person = bot->kind == BOT_CROWD ? BOT_AVERAGE : bot->kind;
    const BotLimits *limits = person < BOT_IDLE ? &design->bots[person] : &masher_limits;
    double frames_per_ms = design->game.fps * 0.001;
    bot->reaction = limits->reaction_ms * frames_per_ms;
    bot->timing = limits->timing_ms * frames_per_ms;
    bot->spacing = design->game.fps / limits->presses_per_second;
    bot->misjudgement = limits->misjudgement;
}

static double later(double a, double b)
{
    return a > b ? a : b;
}

double bot_earliest(const Bot *bot, const Game *game)
{
    return later(game->frame + bot->reaction, bot->last.meant + bot->spacing);
}

double bot_press(Bot *bot, const Game *game, ActionKind kind, double frame)
{
    double meant = later(frame, bot_earliest(bot, game));
    if (bot->press_count == BOT_MOST_PRESSES)
        return meant;
    double soonest = later(game->frame + bot->reaction, bot->last.actual + bot->spacing);
    double actual = later(soonest, meant + bot->timing * random_normal(&bot->random));
    bot->last = bot->presses[bot->press_count++] = (Press){kind, meant, actual};
    return meant;
}

void bot_press_too(Bot *bot, ActionKind kind)
{
    if (bot->press_count < BOT_MOST_PRESSES)
        bot->presses[bot->press_count++] = (Press){kind, bot->last.meant, bot->last.actual};
}

static void mash(Bot *bot, const Game *game)
{
    ActionKind kind = (ActionKind)(ACT_LEFT + random_below(&bot->random, ACT_FIRE - ACT_LEFT + 1));
    double wait = random_unit(&bot->random) * bot->spacing;
    bot->next_look = (int)bot_press(bot, game, kind, bot_earliest(bot, game) + wait);
}

static void look(Bot *bot, const Game *game, const Design *design)
{
    read_limits(bot, design);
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
    for (; count < bot->press_count && bot->presses[count].actual < game->frame + 1; count++)
        actions[count] = (Action){.kind = bot->presses[count].kind,
                                  .subframe = subframe_of(bot->presses[count].actual)};
    bot->press_count -= count;
    if (count > 0)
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
