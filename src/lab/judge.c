/*
 * The games are doubled from look to look, and a bot stops playing once its goals are settled. Each
 * look is one more chance of a wrong verdict. So only two looks, at the plan's games and at the
 * last, rest on one interval. At the others, each half of the games must give the verdict alone.
 */
#include "lab/brief.h"

#include "base/text.h"

enum { JUDGES_SEED = 1, JUDGES_FIRST_GAME = 1000000001, FEWEST_GAMES = 48 };

double goal_scale(const Brief *brief, const Goal *goal, const Trial *trial)
{
    bool is_total = goal->metric->statistic == STATISTIC_TOTAL;
    return is_total ? (double)brief->plan.games / trial->count : 1;
}

static bool varies_the_end(const Brief *brief)
{
    for (const VariedKey *key = brief->keys; key < brief->keys + brief->key_count; key++)
        if (text_same(key->section, "game") &&
            (text_same(key->name, "seconds") || text_same(key->name, "turns")))
            return true;
    return false;
}

/*
 * Ending the game must not be a way to meet a goal on how it plays. `too_hard` and the shares of
 * games count one that is lost at once, and a design may have been short from the first.
 */
static bool has_no_play(const Brief *brief, const Goal *goal, const Trial *trial)
{
    bool end_can_move = varies_the_end(brief);
    bool hides_losses =
        goal->metric->statistic == STATISTIC_SHARE_OF_ATTEMPTS && goal->metric->harder <= 0;
    int empty = 0;
    for (const Outcome *game = trial->outcomes; game < trial->outcomes + trial->count; game++)
        empty += game->attempts == 0 ||
                 (game->ended_at_once && (outcome_is_lost(game) ? hides_losses : end_can_move));
    return metric_is_share(goal->metric) && 2 * empty > trial->count;
}

GoalResult goal_result(const Brief *brief, const Goal *goal, const Trial *trial)
{
    Estimate estimate = metric_estimate(goal->metric, trial);
    double scale = goal_scale(brief, goal, trial);
    Estimate reached = {scale * estimate.value, scale * estimate.low, scale * estimate.high};
    GoalResult result = {goal_verdict(goal, reached), reached, trial->count,
                         .no_play = has_no_play(brief, goal, trial)};
    if (result.no_play) {
        result.verdict = GOAL_NOT_MET;
    } else if (goal->metric->could_yet_count) {
        /* The cap must not pass for an answer, so what stopped games could add is taken in. */
        Estimate at_most = metric_at_most(goal->metric, trial);
        GoalVerdict ends[] = {result.verdict, goal_verdict(goal, at_most)};
        result.verdict = goal_verdict(goal, (Estimate){reached.value, reached.low, at_most.high});
        if (result.verdict == GOAL_UNSURE && ends[0] != ends[1] &&
            (ends[0] != GOAL_UNSURE || ends[1] == GOAL_NOT_MET))
            result.stopped = at_most.value - reached.value;
    }
    return result;
}

static bool halves_agree(const Brief *brief, const Goal *goal, const Trial *trial, GoalResult whole)
{
    for (int i = 0; i < 2; i++) {
        Trial half = *trial;
        half.count /= 2;
        half.outcomes += i ? half.count : 0;
        GoalResult part = goal_result(brief, goal, &half);
        if (part.verdict != whole.verdict || (part.stopped > 0) != (whole.stopped > 0))
            return false;
    }
    return true;
}

static GoalResult look_at(const Brief *brief, const Goal *goal, const Trial *trial)
{
    GoalResult result = goal_result(brief, goal, trial);
    bool has_answer = result.verdict != GOAL_UNSURE || result.stopped > 0;
    result.settled = trial->count == MORE_GAMES_FACTOR * brief->plan.games ||
                     (has_answer && (trial->count == brief->plan.games ||
                                     halves_agree(brief, goal, trial, result)));
    return result.settled ? result
                          : (GoalResult){GOAL_UNSURE, result.reached, .games = result.games};
}

static bool play_up_to(const Brief *brief, Trial *trial, int games)
{
    BatchPlan plan = {games - trial->count, JUDGES_FIRST_GAME + trial->count, JUDGES_SEED,
                      brief_seconds(brief), brief->plan.jobs};
    return plan.games == 0 || batch_run(trial, 1, plan, brief->progress);
}

bool brief_judge(const Brief *brief, const Design *design, Judgement *judgement, Onlooker onlooker)
{
    Trial trials[MOST_BOTS];
    for (int bot = 0; bot < MOST_BOTS; bot++)
        trials[bot] = (Trial){design, .bot = bot};
    *judgement = (Judgement){.met = 0};
    bool whole = true;
    bool wanted = true;
    for (int look = 1; look <= MOST_LOOKS && whole && wanted; look++) {
        int games = (MORE_GAMES_FACTOR * brief->plan.games) >> (MOST_LOOKS - look);
        if (games < FEWEST_GAMES && games < brief->plan.games)
            continue;
        wanted = false;
        for (int i = 0; i < brief->goal_count && whole; i++) {
            const Goal *goal = &brief->goals[i];
            GoalResult *result = &judgement->goals[i];
            if (result->settled)
                continue;
            whole = play_up_to(brief, &trials[goal->bot], games);
            if (trials[goal->bot].failed)
                *judgement = (Judgement){.error = trials[goal->bot].failed->error};
            if (whole)
                *result = look_at(brief, goal, &trials[goal->bot]);
            judgement->met += result->verdict == GOAL_MET;
            judgement->unmet += result->verdict == GOAL_NOT_MET;
            wanted |= !result->settled;
        }
        if ((whole || *judgement->error.cause) && onlooker.told)
            wanted &= onlooker.told(onlooker.context, judgement);
    }
    for (int bot = 0; bot < MOST_BOTS; bot++)
        trial_free(&trials[bot]);
    return whole;
}
