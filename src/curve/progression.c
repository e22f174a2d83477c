#include "curve/progression.h"

#include <stdlib.h>

#include "base/memory.h"

const Option progression_options[] = {
    {OPTION(ProgressionSettings, title), .fallback = "Progression",
     .help = "The name shown above the curve."},
    {OPTION(ProgressionSettings, levels), .fallback = "100", .min = 1,
     .max = PROGRESSION_MOST_LEVELS, .help = "How many levels the game has."},
    {OPTION(ProgressionSettings, first_minutes), .fallback = "1", .max = 1e6, .step = 0.5,
     .unit = "minutes", .help = "Time spent before level 1, where the running total starts."},
    {OPTION(ProgressionSettings, xp_per_minute), .fallback = "10", .max = 1e9, .step = 1,
     .unit = "XP", .help = "What a minute of play earns."},
    {OPTION(ProgressionSettings, limit), .min = 1e-6, .max = 1e12, .unit = "minutes",
     .help = "The curve's ceiling. Give it with steepness and midpoint to override the fit."},
    {OPTION(ProgressionSettings, steepness), .min = -1000, .max = 1000, .unit = "per level",
     .help = "How sharply the curve rises."},
    {OPTION(ProgressionSettings, midpoint), .min = -1e6, .max = 1e6, .step = 1, .unit = "level",
     .help = "Where the curve is at half its limit."},
    {0},
};

const Option anchor_option = {
    .name = "minutes",
    .type = OPTION_NUMBER,
    .min = 0,
    .max = 1e9,
    .unit = "minutes",
    .help = "How long this level should take. The curve is fitted to the anchors."};

const Option spike_option = {.name = "factor",
                             .type = OPTION_NUMBER,
                             .min = 0.01,
                             .max = 1000,
                             .step = 0.5,
                             .help = "Multiplies this level's minutes, after the fit."};

Progression *progression_new(void)
{
    Progression *progression = memory_new(1, sizeof *progression);
    option_set_defaults(progression_options, &progression->settings);
    for (int level = 0; level <= PROGRESSION_MOST_LEVELS; level++)
        progression->anchors[level] = progression->spikes[level] = NAN;
    return progression;
}

void progression_solve(Progression *progression)
{
    const ProgressionSettings *settings = &progression->settings;
    Point *anchors = memory_new(PROGRESSION_MOST_LEVELS, sizeof(Point));
    int count = 0;
    for (int level = 1; level <= PROGRESSION_MOST_LEVELS; level++)
        if (!isnan(progression->anchors[level]))
            anchors[count++] = (Point){level, progression->anchors[level]};

    progression->by_hand = !isnan(settings->limit + settings->steepness + settings->midpoint);
    if (progression->by_hand) {
        Sigmoid curve = {settings->limit, settings->steepness, settings->midpoint};
        progression->fit = (Fit){FIT_OK, curve, fit_squared_error(anchors, count, curve)};
    } else {
        progression->fit = fit_sigmoid(anchors, count);
    }
    free(anchors);
}

double progression_minutes(const Progression *progression, int level)
{
    double spike = progression->spikes[level];
    return sigmoid_at(progression->fit.curve, level) * (isnan(spike) ? 1 : spike);
}

double progression_total_minutes(const Progression *progression, int level)
{
    double total = progression->settings.first_minutes;
    for (int each = 1; each <= level; each++)
        total += progression_minutes(progression, each);
    return total;
}

Band progression_band(const Progression *progression, Phase phase)
{
    Sigmoid curve = progression->fit.curve;
    double first_bend = curve.midpoint - sigmoid_bend_distance(curve);
    double second_bend = curve.midpoint + sigmoid_bend_distance(curve);
    const Band bands[PHASE_COUNT] = {
        [PHASE_LEARNER] = {"Learner", INK_GREEN, -INFINITY, first_bend},
        [PHASE_GRINDER] = {"Grinder", INK_YELLOW, first_bend, second_bend},
        [PHASE_MASTER] = {"Master", INK_RED, second_bend, INFINITY},
    };
    return bands[phase];
}

Phase progression_phase(const Progression *progression, int level)
{
    Band middle = progression_band(progression, PHASE_GRINDER);
    return level < middle.from ? PHASE_LEARNER : level < middle.to ? PHASE_GRINDER : PHASE_MASTER;
}

void progression_rows(const Progression *progression, Rows *rows)
{
    rows_columns(rows, "level phase minutes:2 total_minutes:2 xp:1");
    double total = progression->settings.first_minutes;
    for (int level = 1; level <= progression->settings.levels; level++) {
        double minutes = progression_minutes(progression, level);
        total += minutes;
        rows_number(rows, level);
        rows_text(rows, progression_band(progression, progression_phase(progression, level)).label);
        rows_number(rows, minutes);
        rows_number(rows, total);
        rows_number(rows, minutes * progression->settings.xp_per_minute);
    }
}

void progression_chart(const Progression *progression, Chart *chart)
{
    chart_name(chart, progression->settings.title, "level", "time for the level (minutes)");
    chart->whole_x = true;
    for (Phase phase = 0; phase < PHASE_COUNT; phase++)
        chart->bands[chart->band_count++] = progression_band(progression, phase);

    Series *curve = chart_add(chart, "curve", SERIES_LINE, INK_PLAIN, 0);
    Series *anchors = chart_add(chart, "anchors", SERIES_POINTS, INK_BLUE, U'●');
    for (int level = 1; level <= PROGRESSION_MOST_LEVELS; level++) {
        if (level <= progression->settings.levels)
            series_add(curve, level, progression_minutes(progression, level));
        series_add(anchors, level, progression->anchors[level]);
    }
}
