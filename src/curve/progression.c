#include "curve/progression.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/number.h"

const Option progression_options[] = {
    {OPTION(ProgressionSettings, title), .fallback = "Progression",
     .help = "The name shown above the curve."},
    {OPTION(ProgressionSettings, levels), .fallback = "100", .min = 1,
     .max = PROGRESSION_MOST_LEVELS, .help = "How many levels the game has."},
    {OPTION(ProgressionSettings, first_minutes), .fallback = "1", .max = 1e6, .step = 0.5,
     .unit = "minutes", .help = "Time spent before level 1, where the running total starts."},
    {OPTION(ProgressionSettings, xp_per_minute), .fallback = "10", .max = 1e9, .step = 1,
     .unit = "XP", .help = "What a minute of play earns."},
    {OPTION(ProgressionSettings, round_to), .fallback = "0", .max = 1e9, .step = 10, .unit = "XP",
     .help = "Rounds each level's cost to a multiple of this, such as 50; 0 for no rounding."},
    {OPTION(ProgressionSettings, family), .fallback = "sigmoid", .choices = family_names,
     .help = "The kind of curve. Through meets every anchor; auto takes the simplest that fits."},
    {OPTION(ProgressionSettings, relative), .fallback = "off", .choices = off_or_on,
     .help = "Fit in proportion, so that short levels count as much as long ones."},
    {OPTION(ProgressionSettings, limit), .min = 1e-6, .max = 1e12, .unit = "minutes",
     .help = "The sigmoid's ceiling. Give it with steepness and midpoint to override the fit."},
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

static double curve_minutes(const Progression *progression, int level)
{
    return fmax(0, curve_at(&progression->fit.curve, level));
}

/* Where the curve first has gone this share of the way from its first level to its last. */
static double level_at_share(const Progression *progression, double share)
{
    int levels = progression->settings.levels;
    double first = curve_minutes(progression, 1);
    double rise = curve_minutes(progression, levels) - first;
    for (int level = 2; level <= levels; level++)
        if (rise != 0 && (curve_minutes(progression, level) - first) / rise >= share)
            return level - 0.5;
    return INFINITY;
}

/* A sigmoid bends most at 21% and 79% of its height. Other curves borrow those shares. */
static void find_phases(Progression *progression)
{
    const double share = 1 / (3 + sqrt(3));
    const Curve *curve = &progression->fit.curve;
    double to_bend = log(2 + sqrt(3)) / fabs(curve->sigmoid.steepness);
    bool bends = curve->family == &sigmoid_family;
    double from = bends ? curve->sigmoid.midpoint - to_bend : level_at_share(progression, share);
    double to = bends ? curve->sigmoid.midpoint + to_bend : level_at_share(progression, 1 - share);
    progression->phases[PHASE_LEARNER] = (Band){"Learner", INK_GREEN, -INFINITY, from};
    progression->phases[PHASE_GRINDER] = (Band){"Grinder", INK_YELLOW, from, to};
    progression->phases[PHASE_MASTER] = (Band){"Master", INK_RED, to, INFINITY};
}

/* Rounding makes no level free, and a level takes as long as its rounded cost needs. */
static void price_level(Progression *progression, int level)
{
    const ProgressionSettings *settings = &progression->settings;
    double spike = progression->spikes[level];
    double minutes = curve_minutes(progression, level) * (isnan(spike) ? 1 : spike);
    double xp = minutes * settings->xp_per_minute;
    double steps = snap(xp / settings->round_to);
    if (isfinite(steps) && xp > 0) {
        xp = number_rounded(fmax(steps > 0, round(steps)) * settings->round_to, 15);
        minutes = xp / settings->xp_per_minute;
    }
    progression->minutes[level] = minutes;
    progression->xp[level] = xp;
    progression->total_minutes[level] = progression->total_minutes[level - 1] + minutes;
    progression->total_xp[level] = progression->total_xp[level - 1] + xp;
}

void progression_solve(Progression *progression)
{
    const ProgressionSettings *settings = &progression->settings;
    Point *points = progression->points;
    int count = 0;
    for (int level = 1; level <= PROGRESSION_MOST_LEVELS; level++)
        if (!isnan(progression->anchors[level]))
            points[count++] = (Point){level, progression->anchors[level]};
    progression->point_count = count;

    progression->by_hand = !isnan(settings->limit + settings->steepness + settings->midpoint);
    if (progression->by_hand) {
        Curve curve = {&sigmoid_family, .value_count = sigmoid_family.most_values,
                       .sigmoid = {settings->limit, settings->steepness, settings->midpoint}};
        progression->fit = fit_measure(curve, points, count);
    } else {
        progression->fit =
            fit_points(points, count, (FamilyChoice)settings->family, settings->relative);
    }
    if (!fit_has_curve(progression->fit.status))
        return;
    progression->is_doubtful = !progression->by_hand && fit_is_doubtful(&progression->fit);
    if (progression->is_doubtful)
        progression->alternative = fit_points(points, count, FAMILY_auto, true);
    find_phases(progression);
    progression->total_minutes[0] = settings->first_minutes;
    for (int level = 1; level <= settings->levels; level++)
        price_level(progression, level);
}

Phase progression_phase(const Progression *progression, int level)
{
    Band middle = progression->phases[PHASE_GRINDER];
    return level < middle.from ? PHASE_LEARNER : level < middle.to ? PHASE_GRINDER : PHASE_MASTER;
}

void progression_rows(const Progression *progression, Rows *rows)
{
    rows_columns(rows, "level phase minutes:2 total_minutes:2 xp:1 total_xp:1");
    for (int level = 1; level <= progression->settings.levels; level++) {
        rows_number(rows, level);
        rows_text(rows, progression->phases[progression_phase(progression, level)].label);
        const double figures[] = {progression->minutes[level], progression->total_minutes[level],
                                  progression->xp[level], progression->total_xp[level]};
        ROWS_NUMBERS(rows, figures);
    }
}

void progression_chart(const Progression *progression, Chart *chart)
{
    chart_name(chart, progression->settings.title, "level", "time for the level (minutes)");
    chart->whole_x = true;
    for (Phase phase = 0; phase < PHASE_COUNT; phase++)
        chart->bands[chart->band_count++] = progression->phases[phase];

    Series *curve = chart_add(chart, "curve", SERIES_LINE, INK_PLAIN, 0);
    Series *anchors = chart_add(chart, "anchors", SERIES_POINTS, INK_BLUE, U'●');
    for (int level = 1; level <= PROGRESSION_MOST_LEVELS; level++) {
        if (level <= progression->settings.levels)
            series_add(curve, level, progression->minutes[level]);
        series_add(anchors, level, progression->anchors[level]);
    }
}
