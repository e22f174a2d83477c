#include "profile/fitting.h"

#include <stdlib.h>

#include "base/memory.h"
#include "engine/mode.h"

/* Keys nearer together than this are one movement: a chord, or a roll from one to the other. */
static const double chord_seconds = 0.06;

/* Misses this near together are one slip: a wrong key, and the note that it was meant for. */
static const double slip_seconds = 0.3;

typedef struct {
    const Design *design;
    Game *game;
    const ModeMeasures *mode;
    void *notes;
    Measures measures;
    Action last_action;
    double last_press; /* a frame */
    double quickest;   /* seconds */
    int misses;
    double last_slip; /* a frame */
} Watcher;

static Watcher watcher_of(const Design *design, uint32_t seed)
{
    const ModeMeasures *mode = design->mode->bot->measures;
    return (Watcher){.design = design,
                     .game = game_new(design, seed),
                     .mode = mode,
                     .notes = memory_new(1, mode->notes_size + 1),
                     .last_press = -INFINITY,
                     .quickest = INFINITY,
                     .last_slip = -INFINITY};
}

/* Letting go counts where it stops the player. A key that repeats by itself does not count. */
static void watch_action(Watcher *watcher, Action action)
{
    int frame = watcher->game->frame;
    game_act(watcher->game, watcher->design, action);
    bool steers = watcher->design->mode->steers;
    bool repeats = steers && action.kind == watcher->last_action.kind &&
                   action.stroke == watcher->last_action.stroke;
    if (action.kind == ACT_POINT || action.kind == ACT_STOP || repeats ||
        (action.stroke == STROKE_RELEASE && !steers))
        return;
    double seconds = (frame + action.subframe - watcher->last_press) / watcher->design->game.fps;
    if (seconds > chord_seconds)
        watcher->quickest = fmin(watcher->quickest, seconds);
    watcher->last_press = frame + action.subframe;
    watcher->last_action = action;
}

/* The warm-up is there for fumbling, so a miss in it says nothing of how long a game will last. */
static void watch_misses(Watcher *watcher, const Game *game)
{
    const Design *design = watcher->design;
    bool missed = game_player(game)->misses > watcher->misses;
    watcher->misses = game_player(game)->misses;
    if (missed && game_warm_up_left(game, design) == 0 &&
        game->frame - watcher->last_slip > slip_seconds * design->game.fps) {
        watcher->last_slip = game->frame;
        watcher->measures.sum[MEASURE_MISSES]++;
    }
}

static void watch_step(Watcher *watcher)
{
    game_step(watcher->game, watcher->design);
    watch_misses(watcher, watcher->game);
    watcher->mode->watch(watcher->notes, watcher->game, watcher->design, &watcher->measures);
}

static Measures finish(Watcher *watcher, GameError *error)
{
    if (game_error(watcher->game))
        *error = *game_error(watcher->game);
    const Player *player = game_player(watcher->game);
    Measures *measures = &watcher->measures;
    measures->seconds = player_seconds(player, watcher->design);
    measures->score = player->score;
    double seconds_at_risk = fmax(0, measures->seconds - watcher->design->game.warm_up_seconds);
    measures->count[MEASURE_MISSES] =
        mode_has_turns(watcher->design->mode) ? player->hits + player->misses : seconds_at_risk;
    if (isfinite(watcher->quickest))
        measure_add(measures, MEASURE_QUICKEST, fmin(watcher->quickest, 1));
    free(watcher->notes);
    game_free(watcher->game);
    return *measures;
}

Measures watch_timeline(const Timeline *timeline, int most_frames, GameError *error)
{
    Watcher watcher = watcher_of(timeline->designs[0].design, timeline->seed);
    const Game *game = watcher.game;
    int next = 0;
    while (game->frame < min_int(most_frames, timeline->game->frame) && !game_over(game) &&
           !game_error(game)) {
        while (next < timeline->input_count && timeline->inputs[next].frame <= game->frame)
            watch_action(&watcher, timeline->inputs[next++].action);
        watch_step(&watcher);
    }
    return finish(&watcher, error);
}

Measures watch_bot(const Design *design, const BotLimits *limits, uint32_t seed, int most_frames,
                   GameError *error)
{
    Design with_bot = *design;
    with_bot.bots[BOT_AVERAGE] = *limits;
    Watcher watcher = watcher_of(&with_bot, seed);
    const Game *game = watcher.game;
    Bot *bot = bot_new(BOT_AVERAGE, game, &with_bot);
    while (game->frame < most_frames && !game_over(game) && !game_error(game)) {
        Action actions[BOT_MOST_PRESSES];
        int count = game->frame < bot->wakes ? 0 : bot_actions(bot, game, &with_bot, actions);
        for (int i = 0; i < count; i++)
            watch_action(&watcher, actions[i]);
        watch_step(&watcher);
    }
    free(bot);
    return finish(&watcher, error);
}
