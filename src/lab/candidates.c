#include "lab/candidates.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "lab/walls.h"

enum { FEWEST_GAMES = 16, FEWEST_GAMES_TO_REST = 30 };

/* Short games cost little, so a quick pass plays this much before it trusts so few of them. */
static const double fewest_frames = 40000;

static void free_trials(const Solver *solver, Trial *trials)
{
    for (int i = 0; i < solver->bot_count; i++)
        trial_free(&trials[i]);
}

/* The trial's first `games`, once they have been played. It borrows them. */
static Trial first_games(Solver *solver, Trial *trial, int games)
{
    BatchPlan plan = solver->brief->plan;
    plan.seconds = brief_seconds(solver->brief);
    plan.first_game += trial->count;
    plan.games = games - trial->count;
    if (plan.games > 0 && !batch_run(trial, 1, plan, solver->brief->progress))
        solver->solution->cancelled = true;
    Trial first = *trial;
    first.count = min_int(games, trial->count);
    return first;
}

/* Adds one goal to the candidate's next measurement. Returns how large its residual could be. */
static double measure_goal(const Solver *solver, Candidate *candidate, int index,
                           const Trial *trial)
{
    const Brief *brief = solver->brief;
    Measurement *measurement = &candidate->measurements[candidate->efforts];
    Goal aim = brief->goals[index];
    GoalResult result = goal_result(brief, &aim, trial);
    aim.tolerance *= aim.low == aim.high ? 1 : solver->pass.depth;

    double smooth = goal_scale(brief, &aim, trial) * metric_smooth_value(aim.metric, trial);
    double residual = goal_residual(&aim, smooth);
    if (aim.metric->could_yet_count) {
        double at_most = goal_residual(&aim, metric_at_most(aim.metric, trial).value);
        residual = at_most > fabs(residual) ? at_most : residual;
    }
    if (result.no_play)
        residual = fabs(goal_residual(&aim, 0)) + fabs(goal_residual(&aim, 1));
    double low = goal_residual(&aim, result.reached.low);
    double high = goal_residual(&aim, result.reached.high);
    double width = high - low;
    measurement->residuals[index] = residual;
    measurement->noise = hypot(measurement->noise, isfinite(width) ? width / 4 : 0);
    candidate->verdicts[index] = result.verdict;
    return isfinite(width) && result.verdict == GOAL_MET ? fmax(fabs(residual), fmax(-low, high))
                                                         : INFINITY;
}

static Trial games_for_effort(Solver *solver, Candidate *candidate, int bot)
{
    Trial *trial = &candidate->trials[bot];
    if (candidate->resting[bot])
        return first_games(solver, trial, candidate->resting[bot]);
    int most = solver->brief->plan.games / solver->pass.divisor;
    int games = max_int(most >> (FULL_EFFORT - candidate->efforts), min_int(most, FEWEST_GAMES));
    Trial first = first_games(solver, trial, games);
    while (solver_is_quick(solver) && 2 * games <= most && !solver->solution->cancelled &&
           metric_estimate(&metrics[METRIC_FRAMES], &first).value < fewest_frames)
        first = first_games(solver, trial, games *= 2);
    return first;
}

/* A bot rests once it is so far inside its goals that more of its games could decide nothing. */
static void measure_next_effort(Solver *solver, Candidate *candidate)
{
    const Brief *brief = solver->brief;
    Measurement *measurement = &candidate->measurements[candidate->efforts];
    *measurement = (Measurement){0};
    double farthest[MOST_GOALS] = {0};
    int games[MOST_GOALS] = {0};
    for (int bot = 0; bot < solver->bot_count; bot++) {
        Trial trial = games_for_effort(solver, candidate, bot);
        if (solver->solution->cancelled)
            return;
        games[bot] = trial.count;
        for (int i = 0; i < brief->goal_count; i++)
            if (brief->goals[i].bot == trial.bot)
                farthest[bot] = fmax(farthest[bot], measure_goal(solver, candidate, i, &trial));
    }
    double harmless = 0;
    for (int i = 0; solver_is_quick(solver) && i < brief->goal_count; i++)
        harmless = fmax(harmless, fmax(0.5, fabs(measurement->residuals[i]) / 2));
    for (int bot = 0; bot < solver->bot_count; bot++)
        if (games[bot] >= FEWEST_GAMES_TO_REST && farthest[bot] <= harmless)
            candidate->resting[bot] = games[bot];
    if (++candidate->efforts > FULL_EFFORT && !solver_is_quick(solver))
        free_trials(solver, candidate->trials);
}

/* Walls take longer to find than the other warnings, so they come last. */
static bool is_worse(const Solver *solver, const Resolved *resolved)
{
    if (problems_have_new(&solver->brief->base->warnings, &resolved->warnings))
        return true;
    Problems walls = {0};
    warn_of_walls(resolved, &walls);
    bool is_new = problems_have_new(&solver->old_walls, &walls);
    problems_free(&walls);
    return is_new;
}

static Design *allowed_design(Solver *solver, const double *values)
{
    const Brief *brief = solver->brief;
    Resolved resolved;
    bool sound = resolve_varied(&resolved, brief->base, brief->keys, values, brief->key_count,
                                IGNORE_PROBLEMS);
    if (!sound)
        return NULL;
    bool refused = brief->strict && is_worse(solver, &resolved);
    solver->solution->designs_with_new_warnings += refused;
    Design *design = refused ? NULL : design_copy(resolved.design);
    resolved_free(&resolved);
    return design;
}

Candidate *candidate_at(Solver *solver, const SearchPoint *point)
{
    const Brief *brief = solver->brief;
    int *count = &solver->solution->designs_tried;
    Candidate fresh = {.efforts = 0};
    for (int i = 0; i < brief->key_count; i++)
        fresh.values[i] = key_value_at(&brief->keys[i], point->at[i]);
    for (Candidate *known = solver->candidates; known && known < solver->candidates + *count;
         known++) {
        int same = 0;
        while (same < brief->key_count && known->values[same] == fresh.values[same])
            same++;
        if (same == brief->key_count)
            return known;
    }
    fresh.design = allowed_design(solver, fresh.values);
    for (int i = 0; i < solver->bot_count; i++)
        fresh.trials[i] = (Trial){fresh.design, .bot = solver->bots[i]};
    APPEND(solver->candidates, *count, solver->capacity, fresh);
    return &solver->candidates[*count - 1];
}

void candidate_measure(Solver *solver, Candidate *candidate, int effort)
{
    while (candidate->design && candidate->efforts <= effort && !solver->solution->cancelled)
        measure_next_effort(solver, candidate);
}

void candidates_free(Solver *solver)
{
    for (int i = 0; i < solver->solution->designs_tried; i++) {
        free_trials(solver, solver->candidates[i].trials);
        design_free(solver->candidates[i].design);
    }
    free(solver->candidates);
}
