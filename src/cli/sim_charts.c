#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/experiment.h"
#include "lab/summary.h"
#include "report/heat_map.h"

/* A line, or a panel, is one design and one bot across all points of the sweeps. */
static int line_count(const Experiment *experiment)
{
    return experiment->trial_count / experiment->point_count;
}

static int trial_on_line(const Experiment *experiment, int line, int point)
{
    int design = line / experiment->bot_count;
    return (design * experiment->point_count + point) * experiment->bot_count +
           line % experiment->bot_count;
}

static double median_seconds(const Experiment *experiment, int trial)
{
    return trial_summary(&experiment->trials[trial]).seconds.median.value;
}

static Series *add_series(Chart *chart, const Experiment *experiment, int trial, SeriesKind kind)
{
    BotKind bot = experiment->trials[trial].bot;
    bool one_design = line_count(experiment) == experiment->bot_count;
    int index = chart->series_count;
    char label[96];
    trial_label(experiment, trial, false, label, sizeof label);
    Series *series = chart_add(chart, label, kind, one_design ? bot_ink(bot) : chart_ink(index),
                               one_design ? bot_marker(bot) : (uint32_t)('A' + index));
    series->dashed = index / experiment->bot_count % 2;
    return series;
}

static void add_survival(Chart *chart, const Experiment *experiment, int line)
{
    Survival survival = trial_survival(&experiment->trials[line]);
    survival_chart_add(add_series(chart, experiment, line, SERIES_STEPS), &survival);
    survival_free(&survival);
}

static void add_endings(Chart *chart, const Experiment *experiment, int line)
{
    const Trial *trial = &experiment->trials[line];
    Series *series = add_series(chart, experiment, line, SERIES_LINE);
    for (int level = 0; level < trial->design->level_count; level++)
        series_add(series, level + 1, 100 * trial_level_summary(trial, level).ended);
}

static void add_sweep(Chart *chart, const Experiment *experiment, int line)
{
    const Sweep *sweep = &experiment->sweeps[0];
    Series *series = add_series(chart, experiment, trial_on_line(experiment, line, 0), SERIES_LINE);
    for (int point = 0; point < sweep->count; point++)
        series_add(series, sweep->values[point],
                   fmin(experiment->seconds,
                        median_seconds(experiment, trial_on_line(experiment, line, point))));
}

void experiment_chart(const Experiment *experiment, Grouping grouping, Chart *chart)
{
    const char *name = line_count(experiment) == experiment->bot_count
                           ? experiment->variants[0].design->game.title
                           : "Designs compared";
    char title[320];
    TEXT_SET(title, "%s: how long the bots last", name);
    void (*add_line)(Chart *, const Experiment *, int) = add_survival;
    if (experiment->sweep_count > 0) {
        chart_name(chart, title, experiment->sweeps[0].key, "median game, up to the cap (seconds)");
        add_line = add_sweep;
    } else if (grouping == BY_LEVEL) {
        TEXT_SET(title, "%s: where games end", name);
        chart_name(chart, title, "level (position on the ladder)", "games that end there (%)");
        chart->whole_x = true;
        add_line = add_endings;
    } else {
        survival_chart_start(chart, title);
    }
    for (int line = 0; line < min_int(line_count(experiment), CHART_MOST_SERIES); line++)
        add_line(chart, experiment, line);
}

void experiment_heat_map(const Experiment *experiment, Buffer *svg)
{
    int panels = line_count(experiment);
    double *cells = memory_new((size_t)experiment->trial_count, sizeof(double));
    char **names = memory_new((size_t)panels, sizeof *names);
    for (int panel = 0; panel < panels; panel++) {
        char label[96];
        trial_label(experiment, trial_on_line(experiment, panel, 0), false, label, sizeof label);
        names[panel] = memory_string(label);
        for (int point = 0; point < experiment->point_count; point++)
            cells[panel * experiment->point_count + point] =
                median_seconds(experiment, trial_on_line(experiment, panel, point));
    }
    const Sweep *sweeps = experiment->sweeps;
    char title[320];
    TEXT_SET(title, "%s: median length of a game", experiment->variants[0].design->game.title);
    HeatMap map = {title,
                   "seconds",
                   {sweeps[0].key, sweeps[0].values, sweeps[0].count},
                   {sweeps[1].key, sweeps[1].values, sweeps[1].count},
                   names,
                   panels,
                   cells,
                   experiment->seconds};
    heat_map_write_svg(&map, svg);
    for (int panel = 0; panel < panels; panel++)
        free(names[panel]);
    free(names);
    free(cells);
}
