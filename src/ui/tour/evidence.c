#include "ui/tour/evidence.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "lab/forecast.h"
#include "ui/game/history.h"

enum { POPULATION_RUNS = 40, POINTS_GAMES = 101, LOSS_GAMES = 400, FLOW_GAMES = 24 };

void measure_population(const Design *design, double means[POPULATION_SECONDS + 1],
                        const atomic_bool *cancelled)
{
    Design endless = *design;
    endless.game.lives = endless.game.turns = 0;
    endless.game.seconds = 0;
    endless.game.players = 1;
    for (int second = 0; second <= POPULATION_SECONDS; second++)
        means[second] = 0;
    for (int run = 1; run <= POPULATION_RUNS; run++) {
        Game *game = game_new(&endless, random_game_seed(1, run));
        for (int second = 1; second <= POPULATION_SECONDS && !*cancelled; second++) {
            for (int frame = 0; frame < endless.game.fps; frame++)
                game_step(game, &endless);
            means[second] += (double)game_population(game, &endless) / POPULATION_RUNS;
        }
        free(game);
    }
}

/* The median, since one lucky shot under an inverse score outweighs all the others. */
double measure_points(const Design *design, BotKind bot, int level, const atomic_bool *cancelled)
{
    Simulator *simulator = memory_new(1, sizeof *simulator);
    const Outcome *outcome = &simulator->outcome;
    double points[POINTS_GAMES] = {0};
    for (int i = 0; i < POINTS_GAMES &&
                    simulator_play_held(simulator, &(Trial){design, .bot = bot},
                                        (GameOrder){1, i + 1, HELD_SECONDS}, level, cancelled);
         i++)
        points[i] = outcome->score / max_int(1, outcome->hits + outcome->misses);
    simulator_free(simulator);
    free(simulator);
    qsort(points, POINTS_GAMES, sizeof *points, compare_doubles);
    return points[POINTS_GAMES / 2];
}

static Trial played(const Design *design, BotKind bot, int games, const atomic_bool *cancelled)
{
    Trial trial = {design, .bot = bot};
    Simulator *simulator = memory_new(1, sizeof *simulator);
    for (int i = 1; i <= games && simulator_play(simulator, &trial,
                                                 (GameOrder){1, i, FORECAST_SECONDS}, cancelled);
         i++)
        trial_add(&trial, simulator);
    simulator_free(simulator);
    free(simulator);
    return trial;
}

void measure_losses(const Design *design, BotKind bot, double percents[MOST_LEVELS_MEASURED],
                    const atomic_bool *cancelled)
{
    Trial trial = played(design, bot, LOSS_GAMES, cancelled);
    for (int i = 0; i < MOST_LEVELS_MEASURED; i++)
        percents[i] = trial.count > 0 && i < design->level_count
                          ? 100.0 * trial.levels[i].died / trial.count
                          : NAN;
    trial_free(&trial);
}

double measure_flow(const Design *design, BotKind bot, int rule, const atomic_bool *cancelled)
{
    if (!design_allows_rule(design, rule))
        return NAN;
    Design ruled = *design;
    ruled.difficulty.rule = rule;
    Trial trial = played(&ruled, bot, FLOW_GAMES, cancelled);
    double share = trial.count > 0 ? metric_estimate(&metrics[METRIC_IN_FLOW], &trial).value : NAN;
    trial_free(&trial);
    return share;
}
