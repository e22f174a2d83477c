#include "class/results.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"

/* How far the axis runs past the people's longest game. */
static const double axis_margin = 1.1;

/* A player's games stay in the order that they came in. */
static int by_player(const void *a, const void *b)
{
    const Score *left = *(const Score *const *)a;
    const Score *right = *(const Score *const *)b;
    int order = compare_keys(left->player_key, right->player_key);
    return order ? order : (left > right) - (left < right);
}

static int best_first(const void *a, const void *b)
{
    const Score *left = &((const Entrant *)a)->best;
    const Score *right = &((const Entrant *)b)->best;
    int order = score_order(left, right);
    return order ? order : text_compare(left->player, right->player);
}

static void give_places(Results *results)
{
    Entrant *entrants = results->entrants;
    qsort(entrants, (size_t)results->entrant_count, sizeof(Entrant), best_first);
    for (int i = 0; i < results->entrant_count; i++) {
        bool tied = i > 0 && entrants[i].best.score == entrants[i - 1].best.score;
        if (score_ranks(&entrants[i].best))
            entrants[i].place = tied ? entrants[i - 1].place : i + 1;
        entrants[i].best.design_line = NULL;
        results->players += entrants[i].games > 0;
    }
}

static void sum_up(Results *results, const Score *const *games, int count)
{
    Lifetime *scores = memory_new(3 * (size_t)count, sizeof *scores);
    Lifetime *lengths = scores + count;
    Lifetime *lives = lengths + count;
    for (int i = 0; i < count; i++) {
        bool ended = games[i]->ending != ENDING_NONE;
        bool lost = games[i]->ending == ENDING_LIVES;
        if (ended)
            scores[results->counted++] = (Lifetime){games[i]->score, .ended = true};
        /* A game that reached the design's own end has a length, but its player did not lose. */
        lengths[i] = (Lifetime){games[i]->seconds, .ended = ended};
        lives[i] = (Lifetime){games[i]->seconds, .ended = lost, .finished = ended && !lost};
    }
    Survival lasting = survival_of(lengths, count);
    results->censored = count - results->counted;
    results->curves[MEASURE_SECONDS] = survival_of(lives, count);
    results->curves[MEASURE_SCORE] = survival_of(scores, results->counted);
    results->medians[MEASURE_SECONDS] = survival_median(&lasting);
    results->medians[MEASURE_SCORE] = survival_median(&results->curves[MEASURE_SCORE]);
    survival_free(&lasting);
    free(scores);
}

/* The games come by player. */
static void add_to_entrant(Results *results, const Score *game)
{
    Entrant *entrant = &results->entrants[max_int(0, results->entrant_count - 1)];
    if (results->entrant_count == 0 || entrant->best.player_key != game->player_key) {
        entrant = &results->entrants[results->entrant_count++];
        entrant->best = *game;
    } else if (score_order(game, &entrant->best) < 0) {
        entrant->best = *game;
    }
    entrant->games += score_ranks(game) && game->ending != ENDING_NONE;
    entrant->unchecked += score_is_unchecked(game);
}

Results results_of(Scores scores)
{
    int count = scores.count;
    const Score **games = (const Score **)memory_new((size_t)count, sizeof(Score *));
    for (int i = 0; i < count; i++)
        games[i] = &scores.items[i];
    qsort((void *)games, (size_t)count, sizeof(Score *), by_player);

    Results results = {.entrants = memory_new((size_t)count, sizeof(Entrant))};
    int judged = 0;
    for (int i = 0; i < count; i++) {
        const Score *game = games[i];
        if (score_ranks(game) || score_is_unchecked(game))
            add_to_entrant(&results, game);
        results.unchecked += score_is_unchecked(game);
        if (!score_is_believed(game))
            continue;
        ++*(game->ending == ENDING_NONE ? &results.abandoned : &results.games);
        if (!game->extra)
            games[judged++] = game;
    }
    sum_up(&results, games, judged);
    give_places(&results);
    free((void *)games);
    return results;
}

void results_free(Results *results)
{
    free(results->entrants);
    for (int i = 0; i < ROUND_MEASURES; i++)
        survival_free(&results->curves[i]);
    *results = (Results){0};
}

void measure_chart_start(Chart *chart, const char *title, RoundMeasure measure)
{
    survival_chart_start(chart, title);
    if (measure == MEASURE_SCORE)
        chart_name(chart, title, "score", "scored more (%)");
}

void results_add_curve(const Results *results, RoundMeasure measure, Chart *chart,
                       const char *label, Ink ink, uint32_t marker)
{
    if (results->counted > 0)
        survival_chart_add(chart_add(chart, label, SERIES_STEPS, ink, marker),
                           &results->curves[measure]);
}

static void cut_steps_at(Series *series, double x)
{
    int kept = 0;
    while (kept < series->count && series->points[kept].x <= x)
        kept++;
    if (kept == 0 || kept == series->count)
        return;
    series->points[kept] = (Point){x, series->points[kept - 1].y};
    series->count = kept + 1;
}

static void add_bots_curves(const ForecastResult *bots, RoundMeasure measure, Chart *chart)
{
    for (int i = 0; bots->games > 0 && i < bots->bot_count; i++) {
        const Trial *trial = &bots->trials[i];
        Survival scores = measure == MEASURE_SCORE ? trial_scores(trial, false) : (Survival){0};
        survival_chart_add(chart_add(chart, trial_bot_name(trial), SERIES_STEPS,
                                     bot_ink(trial->bot), trial_marker(trial)),
                           measure == MEASURE_SCORE ? &scores : &bots->survivals[i]);
        survival_free(&scores);
    }
}

void results_start_bots(Forecast *bots, Design *design, int jobs)
{
    forecast_clear(bots);
    if (design)
        forecast_request(bots, (ForecastRequest){design, .jobs = jobs, .is_rough = true});
    design_free(design);
}

void results_chart(const Results *results, RoundMeasure measure, const char *title,
                   const ForecastResult *bots, Chart *chart)
{
    measure_chart_start(chart, sentence("%s: people against the bots' forecast", title).text,
                        measure);
    add_bots_curves(bots, measure, chart);
    for (int i = 0; i < chart->series_count; i++) {
        chart->series[i].dashed = true;
        if (results->counted > 0 && results->curves[measure].last_seen > 0)
            cut_steps_at(&chart->series[i], axis_margin * results->curves[measure].last_seen);
    }
    Sentence label = sentence("people (%d game%s)", results->counted, plural(results->counted));
    results_add_curve(results, measure, chart, label.text, INK_BLUE, U'●');
}
