/*
 * A glance all over the cube finds the right valley. Levenberg-Marquardt, with slopes taken
 * over steps long enough to rise above the noise, runs down it. Where it stalls, as on a flat
 * or a whole-number axis, steps along single axes take over.
 */
#include "lab/search.h"

#include <cminpack.h>
#include <string.h>

#include "base/maths.h"

enum { MOST_RESIDUALS = SEARCH_MOST_MISSES + SEARCH_MOST_AXES, MOST_ROUNDS = 5 };

/* Fresh seeds will move every result a little, so the search aims well inside the tolerance. */
static const double good_enough = 0.12;
static const double slope_step = 0.04;
static const double kick_size = 0.07;

/* Of two answers the one nearer to the start is better, though never at the cost of a goal. */
static const double pull_to_start = 0.05;

typedef struct {
    const Search *search;
    Effort effort;
    int budget; /* measurements left in this stage */
    bool stopped;
    SearchPoint best;
    double best_cost;
} Descent;

static bool stage_is_over(const Descent *descent)
{
    return descent->stopped || descent->budget <= 0 ||
           descent->best_cost <= good_enough * good_enough;
}

static void begin_stage(Descent *descent, Effort effort, int budget)
{
    if (effort != descent->effort)
        descent->best_cost = INFINITY;
    descent->effort = effort;
    descent->budget = budget;
}

/* Returns whether this is the best point yet. */
static bool measure(Descent *descent, const double *at, double *misses)
{
    const Search *search = descent->search;
    SearchPoint point = {{0}};
    for (int axis = 0; axis < search->axes; axis++)
        point.at[axis] = clamp(at[axis], 0, 1);
    descent->budget--;
    descent->stopped =
        descent->stopped || !search->measure(search->context, &point, descent->effort, misses);
    if (descent->stopped)
        return false;
    double cost = 0;
    for (int i = 0; i < search->miss_count; i++)
        cost += misses[i] * misses[i];
    if (!(cost < descent->best_cost))
        return false;
    descent->best = point;
    descent->best_cost = cost;
    return true;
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

static void glance_around(Descent *descent)
{
    static const int primes[SEARCH_MOST_AXES] = {2, 3, 5, 7, 11, 13, 17, 19};
    double misses[SEARCH_MOST_MISSES];
    measure(descent, descent->search->start.at, misses);
    for (int index = 1; !stage_is_over(descent); index++) {
        SearchPoint point;
        for (int axis = 0; axis < SEARCH_MOST_AXES; axis++)
            point.at[axis] = halton(index, primes[axis]);
        measure(descent, point.at, misses);
    }
}

static void fill_slopes(Descent *descent, const double *at, const double *residuals, double *slopes,
                        int stride)
{
    const Search *search = descent->search;
    for (int axis = 0; axis < search->axes; axis++) {
        double *column = slopes + (long)axis * stride;
        double misses[SEARCH_MOST_MISSES] = {0};
        SearchPoint moved;
        memcpy(moved.at, at, (size_t)search->axes * sizeof(double));
        double here = clamp(at[axis], 0, 1);
        double step = fmax(slope_step, search->least_steps[axis]);
        step = here + step > 1 ? -step : step;
        moved.at[axis] = here + step;
        measure(descent, moved.at, misses);
        for (int i = 0; i < search->miss_count + search->axes; i++)
            column[i] = i < search->miss_count ? (misses[i] - residuals[i]) / step : 0;
        column[search->miss_count + axis] = pull_to_start;
    }
}

static int evaluate(void *context, int count, int axes, const double *at, double *residuals,
                    double *slopes, int stride, int wanted)
{
    Descent *descent = context;
    if (stage_is_over(descent))
        return -1;
    if (wanted == 2) {
        fill_slopes(descent, at, residuals, slopes, stride);
        return 0;
    }
    measure(descent, at, residuals);
    for (int axis = 0; axis < axes; axis++)
        residuals[count - axes + axis] =
            pull_to_start * (at[axis] - descent->search->start.at[axis]);
    return 0;
}

static void descend(Descent *descent, SearchPoint point)
{
    int axes = descent->search->axes;
    int count = descent->search->miss_count + axes;
    double residuals[MOST_RESIDUALS] = {0};
    double slopes[MOST_RESIDUALS * SEARCH_MOST_AXES];
    double work[5 * SEARCH_MOST_AXES + MOST_RESIDUALS];
    int pivots[SEARCH_MOST_AXES];
    lmder1(evaluate, descent, count, axes, point.at, residuals, slopes, count, 1e-3, pivots, work,
           5 * axes + count);
}

static void step_along_axes(Descent *descent, double step)
{
    const Search *search = descent->search;
    double misses[SEARCH_MOST_MISSES];
    while (step > 1e-3 && !stage_is_over(descent)) {
        bool improved = false;
        for (int move = 0; move < 2 * search->axes && !stage_is_over(descent); move++) {
            int axis = move / 2;
            SearchPoint point = descent->best;
            double length = fmax(step, search->least_steps[axis]);
            point.at[axis] = clamp(point.at[axis] + (move % 2 ? -length : length), 0, 1);
            if (point.at[axis] != descent->best.at[axis])
                improved |= measure(descent, point.at, misses);
        }
        if (!improved)
            step /= 2;
    }
}

/* Rounding to whole frames makes terraces, and a descent stays on the one where it starts. */
static SearchPoint kicked(const Search *search, SearchPoint point, int kick)
{
    for (int axis = 0; axis < search->axes; axis++)
        point.at[axis] =
            clamp(point.at[axis] + ((kick >> axis % 2) & 1 ? -kick_size : kick_size), 0, 1);
    return point;
}

SearchPoint search_run(const Search *search)
{
    Descent descent = {.search = search, .best = search->start, .best_cost = INFINITY};
    begin_stage(&descent, EFFORT_GLANCE, 8 + 8 * search->axes);
    glance_around(&descent);

    begin_stage(&descent, EFFORT_ROUGH, 8 * (search->axes + 1));
    descend(&descent, descent.best);
    begin_stage(&descent, EFFORT_ROUGH, 16 * search->axes);
    step_along_axes(&descent, 0.125);

    begin_stage(&descent, EFFORT_FULL, 3 * (search->axes + 1) + 1);
    descend(&descent, descent.best);
    /* More rounds are worth their cost only while the tolerance is near, and not yet safe. */
    for (int round = 0; round < MOST_ROUNDS && descent.best_cost > 0.3 && descent.best_cost < 25;
         round++) {
        if (round > 0) {
            begin_stage(&descent, EFFORT_FULL, 3 * (search->axes + 1) + 1);
            descend(&descent, kicked(search, descent.best, round - 1));
        }
        begin_stage(&descent, EFFORT_FULL, 6 * search->axes);
        step_along_axes(&descent, 0.02);
    }
    return descent.best;
}
