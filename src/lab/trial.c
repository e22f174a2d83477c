#include "lab/trial.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"

enum { FRAMES_BETWEEN_CHECKS = 2048 };

/* Books everything since the last call to the level that was in force then. */
static void settle(Simulator *simulator)
{
    const Game *game = simulator->game;
    const Player *player = game_player(game);
    Outcome *outcome = &simulator->outcome;
    LevelTally *tally = &simulator->levels[outcome->level];
    tally->reached = 1;
    tally->frames += game->frame - outcome->frames;
    tally->hits += player->hits - outcome->hits;
    tally->misses += player->misses - outcome->misses;
    outcome->top_level = max_int(outcome->top_level, outcome->level);
    outcome->frames = game->frame;
    outcome->hits = player->hits;
    outcome->misses = player->misses;
    if (!game_over(game))
        outcome->level = game->levers.level;
}

static void play_until(Simulator *simulator, const Design *design, int frame)
{
    Game *game = simulator->game;
    while (game->frame < frame && !game_over(game)) {
        bot_play(simulator->bot, game, design);
        game_step(game, design);
        if (game->levers.level != simulator->outcome.level)
            settle(simulator);
    }
}

bool simulator_play(Simulator *simulator, const Trial *trial, GameOrder order,
                    const atomic_bool *cancelled)
{
    Design solo = *trial->design;
    solo.game.players = 1;
    uint32_t seed = random_game_seed(order.seed, order.number);
    if (simulator->mode != solo.mode) {
        simulator_free(simulator);
        simulator->mode = solo.mode;
        simulator->game = game_new(&solo, seed);
        simulator->bot = bot_new(trial->bot, simulator->game, &solo);
    }
    Game *game = simulator->game;
    game_start(game, &solo, seed);
    bot_start(simulator->bot, trial->bot, game, &solo);
    memset(simulator->levels, 0, (size_t)solo.level_count * sizeof(LevelTally));
    simulator->outcome =
        (Outcome){.number = order.number, .seed = seed, .level = game->levers.level};

    int cap = max_int(1, round_int(order.seconds * solo.game.fps));
    while (game->frame < cap && !game_over(game)) {
        if (atomic_load_explicit(cancelled, memory_order_relaxed))
            return false;
        play_until(simulator, &solo, min_int(cap, game->frame + FRAMES_BETWEEN_CHECKS));
    }
    settle(simulator);
    simulator->outcome.ending = game->ending;
    simulator->outcome.score = game_player(game)->score;
    simulator->levels[simulator->outcome.level].ended = game_over(game);
    simulator->levels[simulator->outcome.level].died = game->ending == ENDING_LIVES;
    return true;
}

void simulator_free(Simulator *simulator)
{
    free(simulator->game);
    free(simulator->bot);
    simulator->mode = NULL;
    simulator->game = NULL;
    simulator->bot = NULL;
}

void trial_add(Trial *trial, const Simulator *simulator)
{
    trial->outcomes =
        memory_reserve(trial->outcomes, &trial->capacity, trial->count + 1, sizeof(Outcome));
    trial->outcomes[trial->count++] = simulator->outcome;
    if (!trial->levels)
        trial->levels = memory_new((size_t)trial->design->level_count, sizeof(LevelTally));
    for (int i = 0; i <= simulator->outcome.top_level; i++) {
        LevelTally *sum = &trial->levels[i];
        const LevelTally *game = &simulator->levels[i];
        sum->frames += game->frames;
        sum->hits += game->hits;
        sum->misses += game->misses;
        sum->reached += game->reached;
        sum->ended += game->ended;
        sum->died += game->died;
    }
}

static int compare_numbers(const void *a, const void *b)
{
    return ((const Outcome *)a)->number - ((const Outcome *)b)->number;
}

void trial_sort(Trial *trial)
{
    if (trial->count > 1)
        qsort(trial->outcomes, (size_t)trial->count, sizeof(Outcome), compare_numbers);
}

Trial trial_copy(const Trial *trial)
{
    Trial copy = *trial;
    copy.capacity = trial->count;
    copy.outcomes = memory_copy(trial->outcomes, (size_t)trial->count * sizeof(Outcome));
    if (trial->levels)
        copy.levels =
            memory_copy(trial->levels, (size_t)trial->design->level_count * sizeof(LevelTally));
    return copy;
}

void trial_free(Trial *trial)
{
    free(trial->outcomes);
    free(trial->levels);
    *trial = (Trial){.design = trial->design, .bot = trial->bot};
}
