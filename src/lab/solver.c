#include "lab/solver.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "lab/walls.h"

enum { FEWEST_GAMES = 16 };

static const double avoided_distance = 0.05; /* as a share of each range */

/* A design that has been tried. More effort adds games to those that it has. */
typedef struct {
    double values[SEARCH_MOST_AXES];
    Design *design; /* NULL if it is ruled out */
    Trial trials[SEARCH_MOST_RESIDUALS];
    int efforts; /* measured so far */
    Measurement measurements[FULL_EFFORT + 1];
    GoalVerdict verdicts[SEARCH_MOST_RESIDUALS]; /* at the last of them */
} Candidate;

typedef struct {
    const Brief *brief;
    Solution *solution;
    BotKind bots[SEARCH_MOST_RESIDUALS];
    int bot_count;
    Candidate *candidates;
    int capacity;
    const SearchPoint *avoided; /* optional: designs near this are ruled out */
    int games_used;             /* for each bot; fresh seeds come after these */
    Problems old_walls;         /* of the design as it was given, under `strict` */
} Solver;

static void start_trials(const Solver *solver, const Design *design, Trial *trials)
{
    for (int i = 0; i < solver->bot_count; i++)
        trials[i] = (Trial){design, .bot = solver->bots[i]};
}

static void free_trials(const Solver *solver, Trial *trials)
{
    for (int i = 0; i < solver->bot_count; i++)
        trial_free(&trials[i]);
}

static const Trial *trial_for(const Goal *goal, const Trial *trials)
{
    while (trials->bot != goal->bot)
        trials++;
    return trials;
}

/* Plays on until the trials have this many games. */
static void play(Solver *solver, Trial *trials, int first_game, int games)
{
    BatchPlan plan = solver->brief->plan;
    plan.seconds = solver->solution->seconds;
    plan.first_game = first_game + trials->count;
    plan.games = games - trials->count;
    if (plan.games > 0 && !batch_run(trials, solver->bot_count, plan, solver->brief->progress))
        solver->solution->cancelled = true;
}

/* A total stands for the games of the plan, however many have been played. */
static double scale_of(const Solver *solver, const Goal *goal, const Trial *trial)
{
    bool is_total = goal->metric->statistic == STATISTIC_TOTAL;
    return is_total ? (double)solver->brief->plan.games / trial->count : 1;
}

static Estimate reached_by(const Solver *solver, const Goal *goal, const Trial *trial)
{
    Estimate estimate = metric_estimate(goal->metric, trial);
    double scale = scale_of(solver, goal, trial);
    return (Estimate){scale * estimate.value, scale * estimate.low, scale * estimate.high};
}

/*
 * Ending the game must not be a way to meet a goal on how it plays. `too_hard` and the shares of
 * games count one that is lost at once, and a design may have been short from the first.
 */
static bool has_no_play(const Solver *solver, const Goal *goal, const Trial *trial)
{
    const GameSettings *given = &solver->brief->base->design->game;
    const GameSettings *tried = &trial->design->game;
    bool end_has_moved = tried->seconds != given->seconds || tried->turns != given->turns;
    bool hides_losses =
        goal->metric->statistic == STATISTIC_SHARE_OF_ATTEMPTS && goal->metric->harder <= 0;
    int empty = 0;
    for (const Outcome *game = trial->outcomes; game < trial->outcomes + trial->count; game++)
        empty += game->attempts == 0 ||
                 (game->ended_at_once && (outcome_is_lost(game) ? hides_losses : end_has_moved));
    return metric_is_share(goal->metric) && 2 * empty > trial->count;
}

static GoalVerdict verdict_on(const Solver *solver, const Goal *goal, const Trial *trial)
{
    Estimate estimate = reached_by(solver, goal, trial);
    /* The cap must not pass for an answer, so the interval takes in what stopped games could add.
     */
    if (goal->metric->could_yet_count)
        estimate.high = metric_at_most(goal->metric, trial).high;
    return has_no_play(solver, goal, trial) ? GOAL_NOT_MET : goal_verdict(goal, estimate);
}

static void measure_next_effort(Solver *solver, Candidate *candidate)
{
    const Brief *brief = solver->brief;
    int games = max_int(brief->plan.games >> (FULL_EFFORT - candidate->efforts),
                        min_int(brief->plan.games, FEWEST_GAMES));
    play(solver, candidate->trials, brief->plan.first_game, games);
    if (solver->solution->cancelled)
        return;
    Measurement *result = &candidate->measurements[candidate->efforts++];
    for (int i = 0; i < brief->goal_count; i++) {
        const Goal *goal = &brief->goals[i];
        const Trial *trial = trial_for(goal, candidate->trials);
        Estimate reached = reached_by(solver, goal, trial);
        double smooth = scale_of(solver, goal, trial) * metric_smooth_value(goal->metric, trial);
        double width = goal_residual(goal, reached.high) - goal_residual(goal, reached.low);
        result->residuals[i] = goal_residual(goal, smooth);
        if (goal->metric->could_yet_count) {
            double at_most = goal_residual(goal, metric_at_most(goal->metric, trial).value);
            if (at_most > fabs(result->residuals[i]))
                result->residuals[i] = at_most;
        }
        if (has_no_play(solver, goal, trial))
            result->residuals[i] = fabs(goal_residual(goal, 0)) + fabs(goal_residual(goal, 1));
        result->noise = hypot(result->noise, isfinite(width) ? width / 4 : 0);
        candidate->verdicts[i] = verdict_on(solver, goal, trial);
    }
    if (candidate->efforts > FULL_EFFORT)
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
    start_trials(solver, fresh.design, fresh.trials);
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

static GoalResult judge(const Solver *solver, int index, const Trial *trials, const Candidate *best)
{
    const Goal *goal = &solver->brief->goals[index];
    const Trial *trial = trial_for(goal, trials);
    GoalResult result = {reached_by(solver, goal, trial), verdict_on(solver, goal, trial),
                         .no_play = has_no_play(solver, goal, trial)};
    result.out_of_reach = result.verdict == GOAL_NOT_MET && best->verdicts[index] == GOAL_NOT_MET;
    if (result.verdict == GOAL_UNSURE && goal->metric->could_yet_count) {
        Estimate at_most = metric_at_most(goal->metric, trial);
        GoalVerdict ends[] = {goal_verdict(goal, result.reached), goal_verdict(goal, at_most)};
        if (ends[0] != ends[1] && (ends[0] != GOAL_UNSURE || ends[1] == GOAL_NOT_MET))
            result.stopped = at_most.value - result.reached.value;
    }
    return result;
}

static void confirm(Solver *solver, const Candidate *best)
{
    const Brief *brief = solver->brief;
    Solution *solution = solver->solution;
    Trial trials[SEARCH_MOST_RESIDUALS] = {0};
    start_trials(solver, best->design, trials);
    bool unsure = true;
    for (int look = 0; look < 2 && unsure; look++) {
        solution->fresh_games = brief->plan.games * (look ? MORE_GAMES_FACTOR : 1);
        play(solver, trials, brief->plan.first_game + solver->games_used, solution->fresh_games);
        unsure = false;
        for (int i = 0; i < brief->goal_count && !solution->cancelled; i++) {
            solution->goals[i] = judge(solver, i, trials, best);
            unsure |= solution->goals[i].verdict == GOAL_UNSURE && solution->goals[i].stopped == 0;
        }
    }
    solver->games_used += solution->fresh_games;
    free_trials(solver, trials);
}

int brief_bots(const Brief *brief, BotKind *bots)
{
    bool listed[MOST_BOTS] = {0};
    int count = 0;
    for (const Goal *goal = brief->goals; goal < brief->goals + brief->goal_count; goal++) {
        if (!listed[goal->bot])
            bots[count++] = goal->bot;
        listed[goal->bot] = true;
    }
    return count;
}

static SearchPoint search_keys(Solver *solver)
{
    const Brief *brief = solver->brief;
    Search search = {brief->key_count, brief->goal_count, .measure = measure,
                     .roundings = list_roundings, .context = solver};
    for (int i = 0; i < brief->key_count; i++) {
        const VariedKey *key = &brief->keys[i];
        search.start.at[i] = key_place_of(key, key->value);
        search.least_steps[i] = key->whole ? key_place_of(key, key->low + 1) : 0;
    }
    return search_run(&search);
}

double brief_seconds(const Brief *brief)
{
    double seconds = brief->plan.seconds;
    for (const Goal *goal = brief->goals; goal < brief->goals + brief->goal_count; goal++)
        if (goal->metric->hidden_by_cap)
            seconds = fmax(seconds, 1.5 * (isfinite(goal->high) ? goal->high : goal->low));
    return seconds;
}

bool all_goals_are_met(const Brief *brief, const Solution *solution)
{
    bool all_met = !solution->cancelled;
    for (int i = 0; i < brief->goal_count; i++)
        all_met &= solution->goals[i].verdict == GOAL_MET;
    return all_met;
}

/* Whether it may be only by chance that a goal is not met. */
static bool is_in_doubt(const Brief *brief, const Solution *solution)
{
    for (int i = 0; i < brief->goal_count; i++)
        if (solution->goals[i].out_of_reach || solution->goals[i].stopped > 0)
            return false;
    return !solution->cancelled && !all_goals_are_met(brief, solution);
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
    SearchPoint second = search_keys(solver);
    solver->avoided = NULL;
    const Candidate *other = candidate_at(solver, &second);
    if (other->design && !solution->cancelled)
        confirm(solver, other);
    if (all_goals_are_met(solver->brief, solution))
        return second;
    memcpy(solution->goals, before.goals, sizeof before.goals);
    solution->fresh_games = before.fresh_games;
    return first;
}

static bool search_and_confirm(const Brief *brief, Solution *solution, Problems *problems)
{
    *solution = (Solution){.seconds = brief_seconds(brief)};
    Solver solver = {brief, .solution = solution, .games_used = brief->plan.games};
    solver.bot_count = brief_bots(brief, solver.bots);
    if (brief->strict)
        warn_of_walls(brief->base, &solver.old_walls);
    SearchPoint point = search_keys(&solver);
    const Candidate *best = candidate_at(&solver, &point);
    if (best->design && !solution->cancelled)
        confirm(&solver, best);
    if (best->design && brief->key_count > 1 && is_in_doubt(brief, solution)) {
        point = try_elsewhere(&solver, point);
        best = candidate_at(&solver, &point);
    }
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
    if (!search_and_confirm(brief, solution, problems))
        return false;
    if (MORE_GAMES_FACTOR * brief->plan.games > TUNE_GAMES || !is_in_doubt(brief, solution))
        return true;
    /* A quick search was left in doubt, and a longer one costs no more than the usual. */
    Brief longer = *brief;
    longer.plan.games *= MORE_GAMES_FACTOR;
    longer.plan.first_game += (1 + 2 * MORE_GAMES_FACTOR) * brief->plan.games;
    resolved_free(&solution->resolved);
    return search_and_confirm(&longer, solution, problems);
}
