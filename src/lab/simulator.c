#include "lab/simulator.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "engine/mode.h"

enum { TOO_EASY_ABOVE_PERCENT = 95, TOO_HARD_BELOW_PERCENT = 70 };

/* A script may take a thousand times as long over a frame. */
enum { FRAMES_BETWEEN_CHECKS = 2048, SCRIPT_FRAMES_BETWEEN_CHECKS = 16 };

/* Books `attempts` as too easy, too hard or in flow, by the hit rate of the last `window`. */
static void judge_attempts(Simulator *simulator, int attempts, int window)
{
    int hits = window - __builtin_popcount(simulator->recent_misses & ((1U << window) - 1));
    if (100 * hits > TOO_EASY_ABOVE_PERCENT * window)
        simulator->outcome.too_easy += attempts;
    else if (100 * hits < TOO_HARD_BELOW_PERCENT * window)
        simulator->outcome.too_hard += attempts;
    else
        simulator->outcome.in_flow += attempts;
}

static void count_attempt(Simulator *simulator, const Design *design, bool hit)
{
    Outcome *outcome = &simulator->outcome;
    LevelTally *tally = &simulator->levels[outcome->level];
    ++*(hit ? &outcome->hits : &outcome->misses);
    if (game_warm_up_left(simulator->game, design) > 0 ||
        (design->mode->is_safe && design->mode->is_safe(simulator->game)))
        return;
    int attempts = ++outcome->attempts;
    outcome->successes += hit;
    ++*(hit ? &tally->hits : &tally->misses);
    if (simulator->game->frame <= simulator->arrival_ends)
        ++*(hit ? &tally->arrival_hits : &tally->arrival_misses);

    /* One or two attempts make no rate, so the first of a game wait and are judged together. */
    simulator->recent_misses = simulator->recent_misses << 1 | !hit;
    if (attempts >= RECENT_ATTEMPTS)
        judge_attempts(simulator, attempts == RECENT_ATTEMPTS ? attempts : 1, RECENT_ATTEMPTS);
}

/* Books everything since the last call to the level that was in force then. */
static void count_events(Simulator *simulator, const Design *design)
{
    const Game *game = simulator->game;
    const Player *player = game_player(game);
    Outcome *outcome = &simulator->outcome;
    /* Of several attempts in one frame, the streak tells which hits came last. */
    while (outcome->hits < player->hits - player->streak)
        count_attempt(simulator, design, true);
    while (outcome->misses < player->misses)
        count_attempt(simulator, design, false);
    while (outcome->hits < player->hits)
        count_attempt(simulator, design, true);

    simulator->levels[outcome->level].reached = 1;
    simulator->levels[outcome->level].frames += game->frame - outcome->frames;
    outcome->frames = game->frame;
    outcome->top_level = (short)max_int(outcome->top_level, outcome->level);
    if (!game_over(game) && game->levers.level != outcome->level) {
        outcome->level = (short)game->levers.level;
        simulator->arrival_ends = game->frame + ARRIVAL_SECONDS * design->game.fps;
    }
}

/* Nearly all of a forecast's time is spent in this loop. */
static void play_until(Simulator *simulator, const Design *design, int frame)
{
    Game *game = simulator->game;
    Bot *bot = simulator->bot;
    const Player *player = game_player(game);
    while (game->frame < frame && !game_over(game)) {
        int attempts = player->hits + player->misses;
        int level = game->levers.level;
        do {
            bot_play(bot, game, design);
            game_step_until(game, design, min_int(frame, bot->wakes));
        } while (player->hits + player->misses == attempts && game->levers.level == level &&
                 game->frame < frame && !game_over(game));
        count_events(simulator, design);
    }
}

static void start_game(Simulator *simulator, const Design *design, BotKind bot, GameOrder order)
{
    uint32_t seed = random_game_seed(order.seed, order.number);
    const size_t sizes[] = {game_size(design), design->mode->bot->memory_size};
    if (memcmp(simulator->sizes, sizes, sizeof sizes) != 0) {
        game_free(simulator->game);
        free(simulator->bot);
        memcpy(simulator->sizes, sizes, sizeof sizes);
        simulator->game = game_new(design, seed);
        simulator->bot = bot_new(bot, simulator->game, design);
    }
    game_start(simulator->game, design, seed);
    bot_start(simulator->bot, bot, simulator->game, design);
    memset(simulator->levels, 0, (size_t)design->level_count * sizeof(LevelTally));
    simulator->outcome = (Outcome){
        .number = order.number, .seed = seed, .level = (short)simulator->game->levers.level};
    simulator->arrival_ends = -1;
    simulator->recent_misses = 0;
}

static void judge_short_game(Simulator *simulator, const Design *design)
{
    Outcome *outcome = &simulator->outcome;
    double at_risk =
        player_seconds(game_player(simulator->game), design) - design->game.warm_up_seconds;
    bool has_no_rate = outcome->attempts < RECENT_ATTEMPTS;
    outcome->ended_at_once = game_over(simulator->game) && at_risk < AT_ONCE_SECONDS;
    if (outcome_is_lost(outcome) && (outcome->ended_at_once || has_no_rate)) {
        /* It weighs as a whole rate's worth, or the sooner it was lost the less it would show. */
        outcome->too_hard = max_int(outcome->attempts, RECENT_ATTEMPTS);
        outcome->too_easy = outcome->in_flow = 0;
    } else if (has_no_rate) {
        judge_attempts(simulator, outcome->attempts, outcome->attempts);
    }
}

static void count_ending(Simulator *simulator, const Design *design)
{
    const Game *game = simulator->game;
    Outcome *outcome = &simulator->outcome;
    count_events(simulator, design);
    outcome->ending = game->ending;
    judge_short_game(simulator, design);
    outcome->population = design->mode->population(game, design);
    outcome->score = game_player(game)->score;
    outcome->effort = game->attachment ? (float)game->attachment->effort : 0;
    if (outcome_is_lost(outcome))
        TEXT_SET(outcome->cause, "%s", design->mode->last_miss(game).word);
    simulator->levels[outcome->level].ended = game_over(game);
    simulator->levels[outcome->level].died = outcome_is_lost(outcome);
}

bool simulator_play(Simulator *simulator, const Trial *trial, GameOrder order,
                    const atomic_bool *cancelled)
{
    Design design = *trial->design;
    design.game.players = 1;
    start_game(simulator, &design, trial->bot, order);
    const Game *game = simulator->game;
    int cap = max_int(1, round_int(order.seconds * design.game.fps));
    int stride = game->attachment ? SCRIPT_FRAMES_BETWEEN_CHECKS : FRAMES_BETWEEN_CHECKS;
    while (game->frame < cap && !game_over(game) && !game_error(game)) {
        if (cancelled && atomic_load_explicit(cancelled, memory_order_relaxed))
            return false;
        play_until(simulator, &design, min_int(cap, game->frame + stride));
    }
    count_ending(simulator, &design);
    return !game_error(game);
}

bool simulator_note_failure(const Simulator *simulator, Trial *trial, int held_at)
{
    const GameError *error = simulator->game ? game_error(simulator->game) : NULL;
    const Outcome *outcome = &simulator->outcome;
    if (error)
        trial_add_failed_game(trial, (FailedGame){*error, outcome->number, outcome->seed, held_at});
    return error;
}

Design design_held_at(const Design *design, double position)
{
    Design held = *design;
    held.difficulty.rule = fixed_rule_index;
    held.difficulty.start = position;
    return held;
}

void trial_play(Trial *trial, int games, double seconds, const atomic_bool *cancelled)
{
    Simulator *simulator = memory_new(1, sizeof *simulator);
    while (trial->count < games &&
           simulator_play(simulator, trial, (GameOrder){1, trial->count + 1, seconds}, cancelled))
        trial_add_game(trial, &simulator->outcome, simulator->levels);
    simulator_note_failure(simulator, trial, 0);
    simulator_free(simulator);
}

void simulator_free(Simulator *simulator)
{
    game_free(simulator->game);
    free(simulator->bot);
    free(simulator);
}
