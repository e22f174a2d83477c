#include "ui/tour/tour.h"

#include "base/maths.h"
#include "lab/summary.h"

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
            means[second] += (double)endless.mode->population(game, &endless) / POPULATION_RUNS;
        }
        game_free(game);
    }
}

/* The median, since one lucky shot under an inverse score outweighs all the others. */
double measure_points(const Design *design, BotKind bot, int level, const atomic_bool *cancelled)
{
    Design held = design_held_at(design, level + 1);
    Trial trial = {&held, .bot = bot};
    trial_play(&trial, POINTS_GAMES, HELD_SECONDS, cancelled);
    double points[POINTS_GAMES] = {0};
    for (int i = 0; i < trial.count; i++)
        points[i] =
            trial.outcomes[i].score / max_int(1, trial.outcomes[i].hits + trial.outcomes[i].misses);
    trial_free(&trial);
    return median_of(points, POINTS_GAMES);
}

void measure_losses(const Design *design, BotKind bot, double percents[MOST_LEVELS_MEASURED],
                    const atomic_bool *cancelled)
{
    Trial trial = {design, .bot = bot};
    trial_play(&trial, LOSS_GAMES, FORECAST_SECONDS, cancelled);
    for (int i = 0; i < MOST_LEVELS_MEASURED; i++)
        percents[i] = i < design->level_count ? 100 * trial_level_summary(&trial, i).lost : NAN;
    round_shares(percents, MOST_LEVELS_MEASURED, 1);
    trial_free(&trial);
}

double measure_flow(const Design *design, BotKind bot, int rule, const atomic_bool *cancelled)
{
    if (!design_allows_rule(design, rule))
        return NAN;
    Design ruled = *design;
    ruled.difficulty.rule = rule;
    Trial trial = {&ruled, .bot = bot};
    trial_play(&trial, FLOW_GAMES, FORECAST_SECONDS, cancelled);
    double share = metric_estimate(&metrics[METRIC_IN_FLOW], &trial).value;
    trial_free(&trial);
    return share;
}
