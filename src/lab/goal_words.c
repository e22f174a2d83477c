/* A goal and its result in words that need no manual. */
#include "lab/brief.h"

#include "base/number.h"
#include "base/text.h"

static const struct {
    const char *verb;
    const char *rest;
} phrases[] = {
    [METRIC_SECONDS] = {"last", ""},
    [METRIC_SECONDS_Q1] = {"last", " in a short game"},
    [METRIC_SECONDS_Q3] = {"last", " in a long game"},
    [METRIC_SCORE] = {"score", ""},
    [METRIC_SCORE_Q1] = {"score", " in a poor game"},
    [METRIC_SCORE_Q3] = {"score", " in a good game"},
    [METRIC_HIT_RATE] = {"succeed", " of the time"},
    [METRIC_SURVIVED] = {"outlast the cap in", " of games"},
    [METRIC_FINISHED] = {"finish", " of games"},
    [METRIC_TOO_EASY] = {"find", " of play too easy"},
    [METRIC_IN_FLOW] = {"find", " of play just right"},
    [METRIC_TOO_HARD] = {"find", " of play too hard"},
    [METRIC_WORST_LEVEL] = {"lose", " at the worst level"},
    [METRIC_POPULATION] = {"end with", " things on the field"},
};

static const char *unit_of(const Metric *metric)
{
    return metric_is_share(metric) ? "%" : metric->hidden_by_cap ? " s" : "";
}

static double scale_of(const Metric *metric)
{
    return metric_is_share(metric) ? 100 : 1;
}

Sentence goal_words(const Goal *goal, const Design *design)
{
    const char *bot = design_bot_name(design, goal->bot);
    const char *verb = phrases[goal->metric - metrics].verb;
    Sentence wanted =
        sentence("%s%s%s", goal->low == goal->high ? "about " : "",
                 goal_range_words(goal, scale_of(goal->metric)).text, unit_of(goal->metric));
    return verb ? sentence("%s should %s %s%s", bot, verb, wanted.text,
                           phrases[goal->metric - metrics].rest)
                : sentence("%s should have %s of %s", bot, goal->metric->name, wanted.text);
}

Digits goal_figure(const Goal *goal, const GoalResult *result, double cap)
{
    double scale = scale_of(goal->metric);
    double value = scale * result->reached.value;
    Digits figure = {"no play"};
    if (isnan(value) || result->no_play)
        return figure;
    /* Rounded, a figure near an end of the range could seem to lie on the wrong side of it. */
    bool near_end = fabs(value - scale * goal->low) < 1 || fabs(value - scale * goal->high) < 1;
    figure = number_or_more(finite_or_nan(value), near_end || value < 10, cap);
    TEXT_ADD(figure.text, "%s", unit_of(goal->metric));
    return figure;
}

const char *const goal_verdict_names[] = {
    [GOAL_UNSURE] = "too close to tell", [GOAL_MET] = "met", [GOAL_NOT_MET] = "unmet"};

const char *goal_verdict_words(const GoalResult *result)
{
    return result->stopped > 0 ? "cannot tell" : goal_verdict_names[result->verdict];
}

Sentence failure_words(const GameError *error)
{
    GameError of_any_game = *error;
    of_any_game.frame = ANY_FRAME;
    return sentence("%s", game_error_text(&of_any_game).text);
}
