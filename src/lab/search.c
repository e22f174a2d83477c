/*
 * 1. Sample the whole cube (a Halton sequence), since there may be several local minima.
 * 2. Run Levenberg-Marquardt from the start and from the best samples.
 * 3. Where that stalls, try steps along single axes. Rounding to whole frames makes flat terraces,
 *    so also step one axis to the next terrace, and solve again for the others.
 * 4. Round each axis as far as the result allows.
 *
 * A point replaces the best only by winning a race: both are measured at rising effort, and the
 * challenger is dropped as soon as it is clearly behind.
 */
#include "lab/search.h"

#include <cminpack.h>
#include <string.h>

#include "base/maths.h"

enum { MOST_ROWS = SEARCH_MOST_RESIDUALS + SEARCH_MOST_AXES, NO_AXIS = -1 };
enum { LOW_EFFORT = 1, MIDDLE_EFFORT = 3, HIGH_EFFORT = 5, SAMPLES_KEPT = 3 };
enum { TERRACE_ROUNDS = 3, MOST_TERRACE_STEPS = 12 };

/* Distances from the goals. Fresh seeds move every result a little, so 1 would not do. */
static const double exact = 0.12;
static const double safe = 0.45;
static const double likely_met = 0.8;
static const double within_reach = 8;
static const double ruled_out = 1e4;

static const double race_margin = 1.25; /* in standard errors */
static const double slope_step = 0.04;  /* long enough to rise above the noise */
static const double terrace_step = 0.03;
static const double pull_to_origin = 0.05; /* of two answers, the nearer is better */

typedef struct {
    const Search *search;
    bool stopped;
    SearchPoint best;
    double slopes[SEARCH_MOST_AXES][SEARCH_MOST_RESIDUALS];
} Searcher;

typedef struct {
    SearchPoint point;
    double distance;
} Ranked;

static Measurement measure(Searcher *searcher, SearchPoint point, int effort)
{
    const Search *search = searcher->search;
    Measurement result = {0};
    searcher->stopped =
        searcher->stopped || !search->measure(search->context, &point, effort, &result);
    result.ruled_out |= searcher->stopped;
    for (int i = 0; result.ruled_out && i < search->residual_count; i++)
        result.residuals[i] = ruled_out;
    return result;
}

/* The 4-norm, since it is the worst residual that decides whether goals are met. */
static double length_of(const Measurement *measurement)
{
    double sum = 0;
    for (int i = 0; i < SEARCH_MOST_RESIDUALS; i++)
        sum += pow(measurement->residuals[i], 4);
    return sqrt(sqrt(sum));
}

static double distance_at(Searcher *searcher, SearchPoint point, int effort)
{
    Measurement measurement = measure(searcher, point, effort);
    return length_of(&measurement);
}

/* Whether the best point is that near, or as near as this effort can tell. */
static bool best_is_within(Searcher *searcher, double distance, int effort)
{
    Measurement best = measure(searcher, searcher->best, effort);
    return searcher->stopped || length_of(&best) <= fmax(distance, best.noise);
}

static SearchPoint moved(const Search *search, SearchPoint point, int axis, double step)
{
    double length = fmax(fabs(step), search->least_steps[axis]);
    point.at[axis] = clamp(point.at[axis] + copysign(length, step), 0, 1);
    return point;
}

/* Whether the point is never clearly farther than both the best and `bar`, below this effort. */
static bool stays_in_race(Searcher *searcher, SearchPoint point, int effort, double bar)
{
    for (int lower = 0; lower < effort; lower++) {
        Measurement best = measure(searcher, searcher->best, lower);
        if (distance_at(searcher, point, lower) >
            fmax(length_of(&best), bar) + race_margin * best.noise)
            return false;
    }
    return true;
}

static bool challenge(Searcher *searcher, SearchPoint point, int effort)
{
    if (!stays_in_race(searcher, point, effort, 0))
        return false;
    double best = distance_at(searcher, searcher->best, effort);
    bool wins = distance_at(searcher, point, effort) < best && !searcher->stopped;
    if (wins)
        searcher->best = point;
    return wins;
}

static void measure_slopes(Searcher *searcher, SearchPoint point, int effort)
{
    const Search *search = searcher->search;
    for (int axis = 0; axis < search->axes; axis++) {
        SearchPoint ends[2];
        Measurement at[2];
        for (int end = 0; end < 2; end++) {
            ends[end] = moved(search, point, axis, end ? slope_step : -slope_step);
            if (measure(searcher, ends[end], effort).ruled_out)
                ends[end] = point;
            at[end] = measure(searcher, ends[end], effort);
        }
        double run = ends[1].at[axis] - ends[0].at[axis];
        for (int i = 0; i < search->residual_count; i++)
            searcher->slopes[axis][i] =
                run > 0 ? (at[1].residuals[i] - at[0].residuals[i]) / run : 0;
    }
}

typedef struct {
    SearchPoint origin;
    int effort;
    int steps;
    int held_axis;
    bool keeps_slopes; /* those last measured are near enough */
    Searcher *searcher;
    Ranked best;
} Descent;

/* With known slopes, a step that would gain too little to win a race need not be measured. */
static bool is_promising(const Descent *descent, SearchPoint point)
{
    Searcher *searcher = descent->searcher;
    if (!descent->keeps_slopes || isinf(descent->best.distance))
        return true;
    Measurement expected = measure(searcher, descent->best.point, descent->effort);
    for (int axis = 0; axis < searcher->search->axes; axis++)
        for (int i = 0; i < searcher->search->residual_count; i++)
            expected.residuals[i] +=
                searcher->slopes[axis][i] * (point.at[axis] - descent->best.point.at[axis]);
    double to_beat = distance_at(searcher, searcher->best, descent->effort) + expected.noise;
    return length_of(&expected) < fmin(to_beat, descent->best.distance - expected.noise / 3);
}

static void write_slopes(Descent *descent, SearchPoint point, double *slopes, int stride)
{
    const Search *search = descent->searcher->search;
    if (!descent->keeps_slopes)
        measure_slopes(descent->searcher, point, descent->effort);
    for (int axis = 0; axis < search->axes; axis++) {
        double *column = slopes + (long)axis * stride;
        memset(column, 0, (size_t)stride * sizeof(double));
        if (axis != descent->held_axis)
            memcpy(column, descent->searcher->slopes[axis],
                   (size_t)search->residual_count * sizeof(double));
        column[search->residual_count + axis] = pull_to_origin;
    }
}

/* cminpack's callback: it wants the slopes if `wanted` is 2, and stops at a result below 0. */
static int evaluate(void *context, int rows, int axes, const double *at, double *residuals,
                    double *slopes, int stride, int wanted)
{
    Descent *descent = context;
    SearchPoint point = descent->origin;
    for (int axis = 0; axis < axes; axis++)
        if (axis != descent->held_axis)
            point.at[axis] = clamp(at[axis], 0, 1);
    if (wanted == 2) {
        write_slopes(descent, point, slopes, stride);
        return 0;
    }
    if (!is_promising(descent, point))
        return -1;
    Measurement here = measure(descent->searcher, point, descent->effort);
    memcpy(residuals, here.residuals, (size_t)(rows - axes) * sizeof(double));
    for (int axis = 0; axis < axes; axis++)
        residuals[rows - axes + axis] = pull_to_origin * (at[axis] - descent->origin.at[axis]);
    if (length_of(&here) < descent->best.distance)
        descent->best = (Ranked){point, length_of(&here)};
    bool done = descent->best.distance <= fmax(exact, here.noise / 2) || descent->steps-- == 0;
    return done || descent->searcher->stopped ? -1 : 0;
}

static SearchPoint descend(Searcher *searcher, Descent descent)
{
    int axes = searcher->search->axes;
    int rows = searcher->search->residual_count + axes;
    double residuals[MOST_ROWS] = {0};
    double slopes[MOST_ROWS * SEARCH_MOST_AXES];
    double work[5 * SEARCH_MOST_AXES + MOST_ROWS];
    int pivots[SEARCH_MOST_AXES];
    SearchPoint point = descent.origin;
    descent.searcher = searcher;
    descent.best = (Ranked){point, INFINITY};
    lmder1(evaluate, &descent, rows, axes, point.at, residuals, slopes, rows, 1e-3, pivots, work,
           5 * axes + rows);
    return descent.best.point;
}

static double halton(int index, int base)
{
    double value = 0;
    double unit = 1;
    for (; index > 0; index /= base) {
        unit /= base;
        value += unit * (index % base);
    }
    return value;
}

static void descend_from_samples(Searcher *searcher)
{
    static const int primes[SEARCH_MOST_AXES] = {2, 3, 5, 7, 11, 13, 17, 19};
    const Search *search = searcher->search;
    Ranked kept[SAMPLES_KEPT + 1];
    for (int index = 0; index < 8 + 8 * search->axes; index++) {
        SearchPoint point = {{0}};
        for (int axis = 0; axis < search->axes; axis++)
            point.at[axis] = halton(index + 1, primes[axis]);
        Ranked sample = {point, distance_at(searcher, point, 0)};
        int place = min_int(index, SAMPLES_KEPT);
        for (; place > 0 && sample.distance < kept[place - 1].distance; place--)
            kept[place] = kept[place - 1];
        kept[place] = sample;
    }
    for (int i = 0; i < SAMPLES_KEPT && !best_is_within(searcher, safe, MIDDLE_EFFORT); i++)
        challenge(searcher,
                  descend(searcher, (Descent){kept[i].point, LOW_EFFORT, 6, .held_axis = NO_AXIS}),
                  MIDDLE_EFFORT);
}

static void step_along_axes(Searcher *searcher, double step, int rounds, int effort)
{
    const Search *search = searcher->search;
    for (int round = 0; round < rounds; round++) {
        bool improved = false;
        for (int move = 0; move < 2 * search->axes; move++) {
            if (best_is_within(searcher, safe, effort))
                return;
            improved |= challenge(
                searcher, moved(search, searcher->best, move / 2, move % 2 ? -step : step), effort);
        }
        if (!improved)
            step /= 2;
    }
}

/* At least `step` along the axis, and on until the results change. */
static SearchPoint next_terrace(Searcher *searcher, SearchPoint centre, int axis, double step)
{
    double here = distance_at(searcher, centre, 0);
    SearchPoint point = moved(searcher->search, centre, axis, step);
    for (int i = 0; i < MOST_TERRACE_STEPS && distance_at(searcher, point, 0) == here; i++)
        point = moved(searcher->search, point, axis, copysign(terrace_step / 2, step));
    return point;
}

/* Solves for the other axes at rising effort, for as long as the point could still win. */
static void try_holding(Searcher *searcher, SearchPoint point, int axis, int effort)
{
    int axes = searcher->search->axes;
    for (; effort <= FULL_EFFORT; effort += effort < HIGH_EFFORT ? 2 : 1) {
        point = descend(searcher, (Descent){point, effort, 2, axis, .keeps_slopes = true});
        /* The others may have come to a terrace, and then only this axis can do better. */
        for (int held = 0; axis != NO_AXIS && effort >= HIGH_EFFORT && held < axes; held++)
            if (held != axis && distance_at(searcher, point, effort) > safe)
                point = descend(searcher, (Descent){point, effort, 1, held, .keeps_slopes = true});
        Measurement here = measure(searcher, point, effort);
        if (length_of(&here) >
            distance_at(searcher, searcher->best, HIGH_EFFORT) + race_margin * here.noise)
            return;
    }
    if (distance_at(searcher, point, FULL_EFFORT) <
            distance_at(searcher, searcher->best, FULL_EFFORT) &&
        !searcher->stopped)
        searcher->best = point;
}

static bool best_is_safe(Searcher *searcher, double distance)
{
    return best_is_within(searcher, 2 * distance, HIGH_EFFORT) &&
           best_is_within(searcher, distance, FULL_EFFORT);
}

static void refine(Searcher *searcher)
{
    int axes = searcher->search->axes;
    bool is_quick = searcher->search->is_quick;
    measure_slopes(searcher, searcher->best, MIDDLE_EFFORT - 1);
    try_holding(searcher, searcher->best, NO_AXIS, MIDDLE_EFFORT);
    for (int axis = 0; axes > 1 && axis < axes && !best_is_safe(searcher, safe); axis++)
        try_holding(searcher, searcher->best, axis, HIGH_EFFORT);

    for (int round = 1; round <= (is_quick ? 1 : TERRACE_ROUNDS); round++) {
        SearchPoint centre = searcher->best;
        for (int move = 0; move < 2 * axes; move++) {
            if (best_is_safe(searcher, round == 1 && !is_quick ? safe : likely_met))
                return;
            double step = (move % 2 ? -round : round) * terrace_step;
            try_holding(searcher, next_terrace(searcher, centre, move / 2, step), move / 2,
                        LOW_EFFORT);
        }
    }
    if (!is_quick && best_is_within(searcher, 2, HIGH_EFFORT))
        step_along_axes(searcher, 0.008, 2, FULL_EFFORT);
}

static void round_axes(Searcher *searcher)
{
    const Search *search = searcher->search;
    /* A rounder value may be worse by as much as the games cannot tell. */
    Measurement best = measure(searcher, searcher->best, FULL_EFFORT);
    double bar = fmax(safe, length_of(&best) + clamp(best.noise / 3, exact / 2, 2 * exact));
    for (int axis = 0; axis < search->axes; axis++) {
        double places[SEARCH_MOST_ROUNDINGS];
        int count = search->roundings(search->context, axis, searcher->best.at[axis], places);
        for (int i = 0; i < count; i++) {
            SearchPoint point = searcher->best;
            point.at[axis] = places[i];
            if (stays_in_race(searcher, point, FULL_EFFORT, bar) &&
                distance_at(searcher, point, FULL_EFFORT) <= bar && !searcher->stopped) {
                searcher->best = point;
                break;
            }
        }
    }
}

SearchPoint search_run(const Search *search)
{
    Searcher searcher = {search, .best = search->start};
    if (best_is_within(&searcher, safe, MIDDLE_EFFORT) &&
        distance_at(&searcher, search->start, FULL_EFFORT) <= safe)
        return search->start;

    challenge(&searcher,
              descend(&searcher, (Descent){search->start, LOW_EFFORT, 6, .held_axis = NO_AXIS}),
              MIDDLE_EFFORT);
    if (!best_is_within(&searcher, safe, MIDDLE_EFFORT))
        descend_from_samples(&searcher);
    if (!best_is_within(&searcher, 2, MIDDLE_EFFORT))
        step_along_axes(&searcher, 0.125, 8, MIDDLE_EFFORT - 1);

    if (best_is_within(&searcher, within_reach, MIDDLE_EFFORT))
        refine(&searcher);
    if (search->roundings)
        round_axes(&searcher);
    return searcher.best;
}
