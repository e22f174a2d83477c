#include "modes/dodger/dots.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "modes/dodger/dodger.h"

/* What one request may spawn over all its runs: some tens of seconds of work. */
static const double most_spawns = 1e9;
static const double spawns_between_reports = 5e6;

Population population_new(Levers levers, double seconds, uint32_t seed)
{
    int samples = (int)(seconds * SAMPLES_A_SECOND + 1e-9) + 1;
    Population population = {levers, seed, .sample_count = samples};
    population.changes = memory_new((size_t)samples, sizeof *population.changes);
    population.sums = memory_new((size_t)samples, sizeof *population.sums);
    return population;
}

void population_free(Population *population)
{
    free(population->changes);
    free(population->sums);
}

int population_frame(const Design *design, int sample)
{
    return sample * design->game.fps / SAMPLES_A_SECOND;
}

double population_spawns(const Population *population, const Design *design)
{
    return floor((double)population_frame(design, population->sample_count - 1) /
                 population->levers.gap);
}

static void note_change(Population *population, int fps, int64_t frame, DotClass class, int change)
{
    int64_t next_sample = (frame * SAMPLES_A_SECOND + fps - 1) / fps;
    if (next_sample < population->sample_count)
        population->changes[next_sample][class] += change;
}

/* A dot's stay is known when it spawns, so nothing has to be moved frame by frame. */
static void add_run(Population *population, const Design *design)
{
    int run = population->runs++;
    uint32_t seed = run == 0 ? population->seed : random_game_seed(population->seed, run);
    Random spawns = random_stream(seed, STREAM_SPAWNS);
    int last_frame = population_frame(design, population->sample_count - 1);
    int gap = population->levers.gap;
    for (int64_t frame = gap; frame <= last_frame; frame += gap) {
        Dot dot = dot_new(design->settings, population->levers.speed, &spawns);
        note_change(population, design->game.fps, frame, dot.class, 1);
        note_change(population, design->game.fps, frame + dot.frames_left, dot.class, -1);
    }
}

void population_add_runs(Population *population, const Design *design, int runs)
{
    for (int run = 0; run < runs; run++)
        add_run(population, design);
    for (DotClass class = 0; class < CLASS_COUNT; class ++) {
        double sum = 0;
        for (int sample = 0; sample < population->sample_count; sample++)
            population->sums[sample][class] = sum += population->changes[sample][class];
    }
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

double population_expected(const Population *population, const Design *design, int sample)
{
    return dots_expected_total(design->settings, &population->levers,
                               population_frame(design, sample));
}

void population_chart(const Population *population, const Design *design, int last_sample,
                      Chart *chart)
{
    chart_name(chart, "", "time (seconds)", "dots on the field");
    TEXT_SET(chart->title, "%s: dots by class, %s%d run%s", design->game.title,
             population->runs > 1 ? "mean of " : "", population->runs, plural(population->runs));
    for (DotClass class = 0; class < CLASS_COUNT; class ++) {
        const ClassLook *look = &class_looks[class];
        Series *series = chart_add(chart, look->label, SERIES_AREA, look->ink, look->fill);
        for (int sample = 0; sample <= last_sample; sample++)
            series_add(series, (double)sample / SAMPLES_A_SECOND,
                       stack_height(population, sample, class));
    }
    Series *expected = chart_add(chart, "expected total", SERIES_LINE, INK_PLAIN, 0);
    for (int sample = 0; sample < population->sample_count; sample++)
        series_add(expected, (double)sample / SAMPLES_A_SECOND,
                   population_expected(population, design, sample));
}

/* Returns false if the request is refused, or stopped. */
static bool count_runs(Population *population, const Design *design, ModeTableRequest request)
{
    double spawns = fmax(1, population_spawns(population, design));
    if (spawns * request.runs > most_spawns) {
        problems_error(
            request.problems, (Place){"--runs", 0},
            "%d runs of %s s would spawn %.0f dots, and the limit is %.0f; use --runs %.0f "
            "or fewer, or lower --seconds",
            request.runs, number_exact(request.seconds).text, spawns * request.runs, most_spawns,
            floor(most_spawns / spawns));
        return false;
    }
    int slice = max_int(1, (int)(spawns_between_reports / spawns));
    while (population->runs < request.runs) {
        population_add_runs(population, design, min_int(slice, request.runs - population->runs));
        if (request.report &&
            !request.report(request.listener, (double)population->runs / request.runs))
            return false;
    }
    return true;
}

static bool fill_population(const Design *design, ModeTableRequest request, Rows *rows,
                            Chart *chart)
{
    Player player;
    Ladder ladder = design_ladder(design);
    player_start(&player, &ladder);
    Population population =
        population_new(levers_at(design, player.position), request.seconds, request.seed);
    if (!count_runs(&population, design, request)) {
        population_free(&population);
        return false;
    }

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
        rows_number(rows, population_expected(&population, design, sample));
    }
    population_chart(&population, design, population.sample_count - 1, chart);
    population_free(&population);
    return true;
}

const ModeTable dodger_population = {"population", fill_population};
