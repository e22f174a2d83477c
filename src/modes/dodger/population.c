#include "modes/dodger/population.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "modes/dodger/dodger.h"

Population population_new(Levers levers, double seconds)
{
    Population population = {.levers = levers,
                             .sample_count = (int)(seconds * SAMPLES_A_SECOND + 1e-9) + 1};
    population.sums = memory_new((size_t)population.sample_count, sizeof *population.sums);
    population.dots = memory_new(1, sizeof(Dots));
    return population;
}

void population_free(Population *population)
{
    free(population->sums);
    free(population->dots);
}

int population_frame(const Design *design, int sample)
{
    return sample * design->game.fps / SAMPLES_A_SECOND;
}

uint32_t population_seed(uint32_t seed, int run)
{
    return run == 0 ? seed : random_game_seed(seed, run);
}

void population_run(Population *population, const Design *design, uint32_t seed)
{
    Random spawns = random_stream(seed, STREAM_SPAWNS);
    dots_clear(population->dots);
    int frame = 0;
    for (int sample = 0; sample < population->sample_count; sample++) {
        while (frame < population_frame(design, sample)) {
            dots_move(population->dots);
            if (++frame % population->levers.gap == 0)
                dots_spawn(population->dots, design->settings, population->levers.speed, &spawns);
        }
        for (DotClass class = 0; class < CLASS_COUNT; class ++)
            population->sums[sample][class] += population->dots->in_class[class];
    }
    population->runs++;
}

double population_mean(const Population *population, int sample, DotClass class)
{
    return population->sums[sample][class] / population->runs;
}

/* The mean of the classes from `first` on: the top of that class in the stack. */
static double stack_height(const Population *population, int sample, DotClass first)
{
    double sum = 0;
    for (DotClass class = first; class < CLASS_COUNT; class ++)
        sum += population->sums[sample][class];
    return sum / population->runs;
}

double population_total(const Population *population, int sample)
{
    return stack_height(population, sample, SLOW_HORIZONTAL);
}

static double expected_at(const Population *population, const Design *design, int sample)
{
    return dots_expected_total(design->settings, &population->levers,
                               population_frame(design, sample));
}

void population_chart(const Population *population, const Design *design, int last_sample,
                      Chart *chart)
{
    static const uint32_t fills[CLASS_COUNT] = {U'░', U'▒', U'▓', U'█'};
    chart_name(chart, "", "time (seconds)", "dots on the field");
    TEXT_SET(chart->title, "%s: dots by class, %s%d run%s", design->game.title,
             population->runs > 1 ? "mean of " : "", population->runs, plural(population->runs));
    for (DotClass class = 0; class < CLASS_COUNT; class ++) {
        const ClassLook *look = &class_looks[class];
        Series *series = chart_add(chart, look->label, SERIES_AREA, look->ink, fills[class]);
        for (int sample = 0; sample <= last_sample; sample++)
            series_add(series, (double)sample / SAMPLES_A_SECOND,
                       stack_height(population, sample, class));
    }
    Series *expected = chart_add(chart, "expected total", SERIES_LINE, INK_PLAIN, 0);
    for (int sample = 0; sample < population->sample_count; sample++)
        series_add(expected, (double)sample / SAMPLES_A_SECOND,
                   expected_at(population, design, sample));
}

static void fill_population(const Design *design, TableRequest request, Rows *rows, Chart *chart)
{
    Player player;
    Ladder ladder = design_ladder(design);
    player_start(&player, &ladder);
    Population population = population_new(levers_at(design, player.position), request.seconds);
    for (int run = 0; run < request.runs; run++)
        population_run(&population, design, population_seed(request.seed, run));

    rows_column(rows, "seconds", 2);
    for (DotClass class = 0; class < CLASS_COUNT; class ++)
        rows_column(rows, class_looks[class].column, request.runs > 1 ? 2 : 0);
    rows_column(rows, "total", request.runs > 1 ? 2 : 0);
    rows_column(rows, "expected", 2);
    for (int sample = 0; sample < population.sample_count; sample++) {
        rows_number(rows, (double)sample / SAMPLES_A_SECOND);
        for (DotClass class = 0; class < CLASS_COUNT; class ++)
            rows_number(rows, population_mean(&population, sample, class));
        rows_number(rows, population_total(&population, sample));
        rows_number(rows, expected_at(&population, design, sample));
    }
    population_chart(&population, design, population.sample_count - 1, chart);
    population_free(&population);
}

const ModeTable dodger_population = {"population", fill_population};
