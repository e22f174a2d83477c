#include "cli/sim/sim.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "cli/command.h"
#include "lab/compare.h"
#include "lab/summary.h"
#include "report/charts.h"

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

/*
 * Where hardly any game is lost, its length says nothing, and the charts show hits. NaN for a time
 * that the cap hides.
 */
static double swept_figure(const Experiment *experiment, int trial, bool lost)
{
    const Metric *metric = &metrics[lost ? METRIC_SECONDS : METRIC_HIT_RATE];
    double value = metric_estimate(metric, &experiment->trials[trial]).value;
    return lost ? finite_or_nan(value) : isnan(value) ? 0 : 100 * value;
}

static Series *add_series(Chart *chart, const Experiment *experiment, int index, SeriesKind kind)
{
    const Trial *trial = &experiment->trials[index];
    bool one_design = line_count(experiment) == experiment->bot_count;
    int place = chart->series_count;
    Series *series = chart_add(chart, trial_label(experiment, index, false).text, kind,
                               one_design ? bot_ink(trial->bot) : chart_ink(place),
                               one_design ? trial_marker(trial) : (uint32_t)('A' + place));
    series->dashed = place / experiment->bot_count % 2;
    return series;
}

static void add_survival(Chart *chart, const Experiment *experiment, int line, bool lost)
{
    const Trial *trial = &experiment->trials[line];
    Survival survival = lost ? trial_survival(trial) : trial_unfinished(trial);
    Series *series = add_series(chart, experiment, line, SERIES_STEPS);
    survival_chart_add(series, &survival);
    for (int i = 0; !lost && i < series->count; i++)
        series->points[i].y = 100 - series->points[i].y;
    survival_free(&survival);
}

static void add_levels(Chart *chart, const Experiment *experiment, int line, bool lost)
{
    const Trial *trial = &experiment->trials[line];
    int reached = 0;
    for (int level = 0; level < trial->design->level_count; level++)
        reached += trial_level_summary(trial, level).reached.value > 0;
    Series *series =
        add_series(chart, experiment, line, lost && reached == 1 ? SERIES_POINTS : SERIES_LINE);
    for (int level = 0; level < trial->design->level_count; level++) {
        LevelSummary here = trial_level_summary(trial, level);
        /* No game is lost at a level that none reached, which must not read as safety. */
        if (!lost)
            series_add(series, level + 1, 100 * (1 - here.held_hit_rate.value));
        else if (here.reached.value > 0)
            series_add(series, level + 1, 100 * here.lost);
    }
}

static void add_sweep(Chart *chart, const Experiment *experiment, int line, bool lost)
{
    const Sweep *sweep = &experiment->sweeps[0];
    Series *series = add_series(chart, experiment, trial_on_line(experiment, line, 0),
                                sweep->is_list ? SERIES_POINTS : SERIES_LINE);
    for (int point = 0; point < sweep->count; point++) {
        double figure = swept_figure(experiment, trial_on_line(experiment, line, point), lost);
        series_add(series, sweep->is_numeric ? sweep->numbers[point] : point + 1,
                   isnan(figure) ? experiment->plan.seconds : figure);
    }
}

/* If every game finishes, each in its own time, that time is all there is to draw. */
static bool only_finishing_times_differ(const Experiment *experiment)
{
    bool differ = false;
    for (int i = 0; i < experiment->trial_count; i++) {
        Summary summary = trial_summary(&experiment->trials[i]);
        if (summary.lost > 0)
            return false;
        differ |= summary.seconds.lower_quartile < summary.seconds.upper_quartile;
    }
    return differ;
}

static void name_chart(Chart *chart, const Experiment *experiment, const char *subject,
                       const char *x_label, const char *y_label)
{
    bool one_design = line_count(experiment) == experiment->bot_count;
    Sentence title = sentence(
        "%s: %s", one_design ? experiment->variants[0].design->game.title : "Designs compared",
        subject);
    chart_name(chart, title.text, x_label, y_label);
}

void experiment_chart(const Experiment *experiment, Chart *chart)
{
    bool lost = some_are_often_lost(experiment->trials, experiment->trial_count);
    void (*add_line)(Chart *, const Experiment *, int, bool) = add_survival;
    if (experiment->sweep_count > 0) {
        const Sweep *sweep = &experiment->sweeps[0];
        name_chart(chart, experiment, lost ? "how long the bots last" : "how often the bots hit",
                   sweep->key, lost ? "median game, up to the cap (seconds)" : "hit rate (%)");
        for (int i = 0; !sweep->is_numeric && i < sweep->count; i++)
            tick_names_add(&chart->x_names, sweep->texts[i]);
        add_line = add_sweep;
    } else if (experiment->grouping == BY_LEVEL) {
        name_chart(chart, experiment, lost ? "where games are lost" : "how hard each level is",
                   "level (position on the ladder)",
                   lost ? "games that are lost there (%)" : "misses if the game stays there (%)");
        chart->whole_x = true;
        add_line = add_levels;
    } else {
        lost = !only_finishing_times_differ(experiment);
        survival_chart_start(chart, "");
        name_chart(chart, experiment,
                   lost ? "how long the bots last" : "when the bots reach the end",
                   "time (seconds)", lost ? "still alive (%)" : "reached the end (%)");
    }
    for (int line = 0; line < min_int(line_count(experiment), CHART_MOST_SERIES); line++)
        add_line(chart, experiment, line, lost);
}

static void write_heat_map(const Experiment *experiment, Buffer *svg)
{
    bool lost = some_are_often_lost(experiment->trials, experiment->trial_count);
    int panels = line_count(experiment);
    double *cells = memory_new((size_t)experiment->trial_count, sizeof(double));
    Sentence *names = memory_new((size_t)panels, sizeof *names);
    for (int panel = 0; panel < panels; panel++) {
        names[panel] = trial_label(experiment, trial_on_line(experiment, panel, 0), false);
        for (int point = 0; point < experiment->point_count; point++)
            cells[panel * experiment->point_count + point] =
                swept_figure(experiment, trial_on_line(experiment, panel, point), lost);
    }
    const Sweep *sweeps = experiment->sweeps;
    Sentence title = sentence("%s: %s", experiment->variants[0].design->game.title,
                              lost ? "median length of a game" : "hit rate");
    HeatMap map = {title.text,
                   lost ? "seconds" : "% hit",
                   {sweeps[0].key, sweeps[0].texts, sweeps[0].count},
                   {sweeps[1].key, sweeps[1].texts, sweeps[1].count},
                   names,
                   panels,
                   cells,
                   experiment->plan.seconds};
    heat_map_write_svg(&map, svg);
    free(names);
    free(cells);
}

int write_experiment_svg(const Arguments *arguments, const Experiment *experiment)
{
    Buffer svg = {0};
    if (experiment->sweep_count > 1) {
        write_heat_map(experiment, &svg);
    } else {
        Chart chart = {0};
        experiment_chart(experiment, &chart);
        chart_write_svg(&chart, &svg);
        chart_free(&chart);
    }
    return write_file(flag_text(arguments, &svg_flag), &svg);
}
