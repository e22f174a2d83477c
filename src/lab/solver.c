#include "lab/solver.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "lab/search.h"
#include "lab/walls.h"

_Static_assert((int)MOST_GOALS <= SEARCH_MOST_RESIDUALS &&
                   (int)MOST_VARIED_KEYS <= SEARCH_MOST_AXES,
               "a search must hold a whole brief");

enum { FEWEST_GAMES = 16, FEWEST_GAMES_TO_REST = 30, FEWEST_GAMES_IN_A_PASS = 100 };

/* Short games cost little, so a quick pass plays this much before it trusts so few of them. */
static const double fewest_frames = 40000;

/*
 * Most briefs leave room, and a design deep inside it can be found, and shown to be there, with few
 * games. So quick passes come first, and only a brief that they fail gets the full one.
 */
typedef struct {
    int divisor;  /* of the plan's games */
    double depth; /* how many tolerances inside a range it aims */
} Pass;

static const Pass quick_passes[] = {{16, 4}, {4, 3}};
static const Pass full_pass = {1, 1};

static const double avoided_distance = 0.05; /* as a share of each range */

/* A design that has been tried. More effort adds games to those that it has. */
typedef struct {
    double values[MOST_VARIED_KEYS];
    Design *design;           /* NULL if it is ruled out */
    Trial trials[MOST_GOALS]; /* in the order of the solver's `bots` */
    int resting[MOST_GOALS];  /* the games at which that bot was well inside its goals, or 0 */
    int efforts;              /* measured so far, in this pass */
    Measurement measurements[FULL_EFFORT + 1];
    GoalVerdict verdicts[MOST_GOALS]; /* at the last of them */
    bool failed;                      /* the judge has found a goal unmet */
} Candidate;

typedef struct {
    const Brief *brief;
    Solution *solution;
    BotKind bots[MOST_GOALS];
    int bot_count;
    Pass pass;
    Candidate *candidates;
    int capacity;
    const SearchPoint *avoided; /* optional: designs near this are ruled out */
    Problems old_walls;         /* of the design as it was given, under `strict` */
} Solver;

static bool is_quick(const Solver *solver)
{
    return solver->pass.divisor > 1;
}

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
    while (is_quick(solver) && 2 * games <= most && !solver->solution->cancelled &&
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
    for (int i = 0; is_quick(solver) && i < brief->goal_count; i++)
        harmless = fmax(harmless, fmax(0.5, fabs(measurement->residuals[i]) / 2));
    for (int bot = 0; bot < solver->bot_count; bot++)
        if (games[bot] >= FEWEST_GAMES_TO_REST && farthest[bot] <= harmless)
            candidate->resting[bot] = games[bot];
    if (++candidate->efforts > FULL_EFFORT && !is_quick(solver))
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

/* It lasts until the next call. */
static Candidate *candidate_at(Solver *solver, const SearchPoint *point)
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
    while (candidate->design && candidate->efforts <= effort && !solver->solution->cancelled)
        measure_next_effort(solver, candidate);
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
                     .is_quick = is_quick(solver),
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

    for (int i = 0; i < solution->designs_tried; i++) {
        free_trials(&solver, solver.candidates[i].trials);
        design_free(solver.candidates[i].design);
    }
    free(solver.candidates);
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
