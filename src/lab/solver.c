#include "lab/solver.h"

#include <string.h>

#include "base/memory.h"
#include "lab/candidates.h"
#include "lab/walls.h"

_Static_assert((int)MOST_GOALS <= SEARCH_MOST_RESIDUALS &&
                   (int)MOST_VARIED_KEYS <= SEARCH_MOST_AXES,
               "a search must hold a whole brief");

enum { FEWEST_GAMES_IN_A_PASS = 100 };

/*
 * Most briefs leave room, and a design deep inside it can be found, and shown to be there, with few
 * games. So quick passes come first, and only a brief that they fail gets the full one.
 */
static const Pass quick_passes[] = {{16, 4}, {4, 3}};
static const Pass full_pass = {1, 1};

static const double avoided_distance = 0.05; /* as a share of each range */

static bool is_avoided(const Solver *solver, const SearchPoint *point)
{
    bool near = solver->avoided != NULL;
    for (int i = 0; near && i < solver->brief->key_count; i++)
        near = fabs(point->at[i] - solver->avoided->at[i]) < avoided_distance;
    return near;
}

static bool measure(void *context, const SearchPoint *point, int effort, Measurement *result)
{
    Solver *solver = context;
    result->ruled_out = is_avoided(solver, point);
    if (result->ruled_out)
        return !solver->solution->cancelled;
    Candidate *candidate = candidate_at(solver, point);
    candidate_measure(solver, candidate, effort);
    *result = candidate->measurements[effort];
    result->ruled_out = !candidate->design;
    return !solver->solution->cancelled;
}

static int list_roundings(void *context, int axis, double at, double places[SEARCH_MOST_ROUNDINGS])
{
    const VariedKey *key = &((const Solver *)context)->brief->keys[axis];
    int count = key_rounder_values(key, key_value_at(key, at), places, SEARCH_MOST_ROUNDINGS);
    for (int i = 0; i < count; i++)
        places[i] = key_place_of(key, places[i]);
    return count;
}

static SearchPoint start_of(const Brief *brief)
{
    SearchPoint start = {{0}};
    for (int i = 0; i < brief->key_count; i++)
        start.at[i] = key_place_of(&brief->keys[i], brief->keys[i].value);
    return start;
}

static SearchPoint search_keys(Solver *solver, SearchPoint start)
{
    const Brief *brief = solver->brief;
    Search search = {brief->key_count,
                     brief->goal_count,
                     start,
                     .is_quick = solver_is_quick(solver),
                     .measure = measure,
                     .roundings = list_roundings,
                     .context = solver};
    for (int i = 0; i < brief->key_count; i++) {
        const VariedKey *key = &brief->keys[i];
        search.least_steps[i] = key->whole ? key_place_of(key, key->low + 1) : 0;
    }
    return search_run(&search);
}

static SearchPoint search_in_pass(Solver *solver, Pass pass, SearchPoint start)
{
    solver->pass = pass;
    for (int i = 0; i < solver->solution->designs_tried; i++) {
        solver->candidates[i].efforts = 0;
        memset(solver->candidates[i].resting, 0, sizeof solver->candidates[i].resting);
    }
    return search_keys(solver, start);
}

bool all_goals_are_met(const Brief *brief, const Solution *solution)
{
    return !solution->cancelled && solution->judgement.met == brief->goal_count;
}

/* A design that is near the edge of a goal is not worth the judge's longest looks. */
static bool is_promising(void *context, const Judgement *so_far)
{
    const Brief *brief = ((const Solver *)context)->brief;
    for (int i = 0; i < brief->goal_count; i++)
        if (so_far->goals[i].games >= brief->plan.games)
            return false;
    return so_far->unmet == 0;
}

/* Returns whether every goal is met. With `briefly`, it stops once that is unlikely. */
static bool judge(Solver *solver, SearchPoint point, bool briefly)
{
    Solution *solution = solver->solution;
    Candidate *candidate = candidate_at(solver, &point);
    if (!candidate->design || solution->cancelled || (briefly && candidate->failed))
        return false;
    solution->cancelled = !brief_judge(solver->brief, candidate->design, &solution->judgement,
                                       (Onlooker){briefly ? is_promising : NULL, solver});
    solution->out_of_reach = false;
    for (int i = 0; i < solver->brief->goal_count; i++)
        solution->out_of_reach |= solution->judgement.goals[i].verdict == GOAL_NOT_MET &&
                                  candidate->verdicts[i] == GOAL_NOT_MET;
    candidate->failed = !all_goals_are_met(solver->brief, solution);
    return !candidate->failed;
}

/* Whether it may be only by chance that a goal is not met. */
static bool is_in_doubt(const Brief *brief, const Solution *solution)
{
    for (int i = 0; i < brief->goal_count; i++)
        if (solution->judgement.goals[i].stopped > 0)
            return false;
    return !solution->out_of_reach && !solution->cancelled && !all_goals_are_met(brief, solution);
}

/*
 * Chance can favour a design on the very edge of a goal over a safer one elsewhere. Most of the
 * games for a second search have been played already.
 */
static SearchPoint try_elsewhere(Solver *solver, SearchPoint first)
{
    Solution *solution = solver->solution;
    Solution before = *solution;
    solver->avoided = &first;
    SearchPoint second = search_keys(solver, start_of(solver->brief));
    solver->avoided = NULL;
    if (judge(solver, second, false))
        return second;
    solution->judgement = before.judgement;
    solution->out_of_reach = before.out_of_reach;
    return first;
}

static SearchPoint find_best(Solver *solver)
{
    const Brief *brief = solver->brief;
    SearchPoint point = start_of(brief);
    if (judge(solver, point, true))
        return point;
    for (const Pass *pass = quick_passes; pass < quick_passes + COUNT_OF(quick_passes); pass++) {
        if (brief->plan.games / pass->divisor < FEWEST_GAMES_IN_A_PASS)
            continue;
        point = search_in_pass(solver, *pass, point);
        if (judge(solver, point, true) || solver->solution->cancelled)
            return point;
    }
    /* It starts afresh, since the quick passes may have been led astray. */
    point = search_in_pass(solver, full_pass, start_of(brief));
    judge(solver, point, false);
    bool is_allowed = candidate_at(solver, &point)->design != NULL;
    if (is_allowed && brief->key_count > 1 && is_in_doubt(brief, solver->solution))
        point = try_elsewhere(solver, point);
    return point;
}

static bool search_and_judge(const Brief *brief, Solution *solution, Problems *problems)
{
    *solution = (Solution){.designs_tried = 0};
    Solver solver = {brief, .solution = solution};
    solver.bot_count = brief_bots(brief, solver.bots);
    if (brief->strict)
        warn_of_walls(brief->base, &solver.old_walls);
    SearchPoint point = find_best(&solver);
    const Candidate *best = candidate_at(&solver, &point);
    memcpy(solution->values, best->values, sizeof best->values);

    bool found = resolve_varied(&solution->resolved, brief->base, brief->keys, best->values,
                                brief->key_count, problems);
    if (found && !best->design && !solution->cancelled) {
        problems_error(problems, (Place){"--strict", 0},
                       "every design that was tried has a new warning; widen a range so that it "
                       "takes in the design's own value, or leave out --strict");
        resolved_free(&solution->resolved);
        found = false;
    }

    candidates_free(&solver);
    problems_free(&solver.old_walls);
    return found;
}

bool solve(const Brief *brief, Solution *solution, Problems *problems)
{
    if (!search_and_judge(brief, solution, problems))
        return false;
    if (MORE_GAMES_FACTOR * brief->plan.games > BRIEF_GAMES || !is_in_doubt(brief, solution))
        return true;
    /* A quick search was left in doubt, and a longer one costs no more than the usual. */
    Brief longer = *brief;
    longer.plan.games *= MORE_GAMES_FACTOR;
    longer.plan.first_game += brief->plan.games;
    resolved_free(&solution->resolved);
    return search_and_judge(&longer, solution, problems);
}
