#include "modes/dodger/census.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "modes/dodger/dodger.h"

Census census_new(Levers levers, double seconds)
{
    Census census = {.levers = levers,
                     .sample_count = (int)(seconds * SAMPLES_A_SECOND + 1e-9) + 1};
    census.sums = memory_new((size_t)census.sample_count, sizeof *census.sums);
    census.swarm = memory_new(1, sizeof(Swarm));
    return census;
}

void census_free(Census *census)
{
    free(census->sums);
    free(census->swarm);
}

int census_frame(const Design *design, int sample)
{
    return sample * design->game.fps / SAMPLES_A_SECOND;
}

uint32_t census_seed(uint32_t seed, int run)
{
    return run == 0 ? seed : random_game_seed(seed, run);
}

void census_run(Census *census, const Design *design, uint32_t seed)
{
    Random spawns = random_stream(seed, STREAM_SPAWNS);
    swarm_clear(census->swarm);
    int frame = 0;
    for (int sample = 0; sample < census->sample_count; sample++) {
        while (frame < census_frame(design, sample)) {
            swarm_move(census->swarm);
            if (++frame % census->levers.gap == 0)
                swarm_spawn(census->swarm, design->settings, census->levers.speed, &spawns);
        }
        for (DotClass class = 0; class < CLASS_COUNT; class ++)
            census->sums[sample][class] += census->swarm->in_class[class];
    }
    census->runs++;
}

double census_mean(const Census *census, int sample, DotClass class)
{
    return census->sums[sample][class] / census->runs;
}

/* The mean of the classes from `first` on: the top of that class in the stack. */
static double stack_height(const Census *census, int sample, DotClass first)
{
    double sum = 0;
    for (DotClass class = first; class < CLASS_COUNT; class ++)
        sum += census->sums[sample][class];
    return sum / census->runs;
}

double census_total(const Census *census, int sample)
{
    return stack_height(census, sample, SLOW_HORIZONTAL);
}

static double expected_at(const Census *census, const Design *design, int sample)
{
    return swarm_expected_total(design->settings, &census->levers, census_frame(design, sample));
}

void census_chart(const Census *census, const Design *design, int last_sample, Chart *chart)
{
    static const uint32_t fills[CLASS_COUNT] = {U'░', U'▒', U'▓', U'█'};
    chart_name(chart, "", "time (seconds)", "dots on the field");
    TEXT_SET(chart->title, "%s: dots by class, %s%d run%s", design->game.title,
             census->runs > 1 ? "mean of " : "", census->runs, plural(census->runs));
    for (DotClass class = 0; class < CLASS_COUNT; class ++) {
        const ClassLook *look = &class_looks[class];
        Series *series = chart_add(chart, look->label, SERIES_AREA, look->ink, fills[class]);
        for (int sample = 0; sample <= last_sample; sample++)
            series_add(series, (double)sample / SAMPLES_A_SECOND,
                       stack_height(census, sample, class));
    }
    Series *expected = chart_add(chart, "expected total", SERIES_LINE, INK_PLAIN, 0);
    for (int sample = 0; sample < census->sample_count; sample++)
        series_add(expected, (double)sample / SAMPLES_A_SECOND,
                   expected_at(census, design, sample));
}

static void fill_population(const Design *design, TableRequest request, Rows *rows, Chart *chart)
{
    Player player;
    Ladder ladder = design_ladder(design);
    player_start(&player, &ladder);
    Census census = census_new(levers_at(design, player.position), request.seconds);
    for (int run = 0; run < request.runs; run++)
        census_run(&census, design, census_seed(request.seed, run));

    rows_column(rows, "seconds", 2);
    for (DotClass class = 0; class < CLASS_COUNT; class ++)
        rows_column(rows, class_looks[class].column, request.runs > 1 ? 2 : 0);
    rows_column(rows, "total", request.runs > 1 ? 2 : 0);
    rows_column(rows, "expected", 2);
    for (int sample = 0; sample < census.sample_count; sample++) {
        rows_number(rows, (double)sample / SAMPLES_A_SECOND);
        for (DotClass class = 0; class < CLASS_COUNT; class ++)
            rows_number(rows, census_mean(&census, sample, class));
        rows_number(rows, census_total(&census, sample));
        rows_number(rows, expected_at(&census, design, sample));
    }
    census_chart(&census, design, census.sample_count - 1, chart);
    census_free(&census);
}

const ModeTable dodger_population = {"population", fill_population};
