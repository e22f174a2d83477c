#include "cli/sim/sim.h"

#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"
#include "cli/command.h"
#include "lab/summary.h"

enum { MOST_TRIALS_DESCRIBED = 12 };

static Digits percent(double share)
{
    return number_short(100 * share, 5);
}

/* A part of the lost games, rounded so that it is never more than them, nor less if it is all. */
static Digits percent_of_lost(double part, double lost, double shown, double parts)
{
    return percent(part > lost - 1e-9 ? shown : fmin(shown, round(part * parts) / parts));
}

static void describe_endings(const Trial *trial, Buffer *line)
{
    enum { FINISHED, SURVIVED, LOST, ENDINGS };
    static const char *const words[] = {"reached the end", "are still playing at the cap",
                                        "are lost"};
    Summary all = trial_summary(trial);
    double shares[] = {all.finished.value, all.survived.value, all.lost};
    /* A few games must not be rounded to none. */
    double parts = 100;
    for (int i = 0; i < ENDINGS; i++)
        while (shares[i] > 0 && snap(shares[i] * parts) < 1)
            parts *= 10;
    round_shares(shares, ENDINGS, parts);
    for (int i = 0, said = 0; i < ENDINGS; i++)
        if (shares[i] > 0)
            buffer_printf(line, "%s%s%% %s", said++ ? "; " : "", percent(shares[i]).text, words[i]);
    if (all.worst_level >= 0) {
        double share;
        const char *cause = trial_main_cause(trial, &share);
        double there = trial_level_summary(trial, all.worst_level).lost;
        if (trial->design->level_count > 1 && trial->design->difficulty.rule != fixed_rule_index)
            buffer_printf(line, ", most often at %s (%s%% of all)",
                          level_title(&trial->design->levels[all.worst_level]).text,
                          percent_of_lost(there, all.lost, shares[LOST], parts).text);
        if (cause)
            buffer_printf(line, ". The commonest cause is \"%s\" (%s%%)", cause,
                          percent_of_lost(share * all.lost, all.lost, shares[LOST], parts).text);
    }
    buffer_add(line, ".");
}

static void describe_cost_of_change(const Trial *trial, Buffer *line)
{
    int dearest = trial_dearest_arrival(trial);
    if (dearest < 0)
        return;
    LevelSummary here = trial_level_summary(trial, dearest);
    buffer_printf(line, " It hits %.3f when held at %s, but %.3f just after a change to it.",
                  here.held_hit_rate.value, level_title(&trial->design->levels[dearest]).text,
                  here.arrival_hit_rate.value);
}

static void describe_lengths(const Experiment *experiment, Buffer *line)
{
    int count = 0;
    while (count < experiment->trial_count && experiment->trials[count].count > 0)
        count++;
    for (int i = 0; i < count; i++) {
        const Trial *trial = &experiment->trials[i];
        double seconds = trial_summary(trial).seconds.median.value;
        if (i == 0)
            buffer_printf(line, "In %s, the median game lasts ", trial->design->game.title);
        buffer_printf(line, "%s%s s for %s%s", isnan(seconds) ? "over " : "",
                      number_short(isnan(seconds) ? experiment->plan.seconds : seconds, 1).text,
                      trial_bot_name(trial),
                      i == count - 1   ? "."
                      : i == count - 2 ? " and "
                                       : ", ");
    }
}

/* Frees the line. */
static void add_paragraph(Buffer *text, Buffer *line)
{
    if (line->length > 0)
        add_wrapped(text, 0, 2, line->bytes);
    buffer_free(line);
}

void describe_experiment(const Experiment *experiment, Buffer *text)
{
    if (experiment->trial_count > MOST_TRIALS_DESCRIBED)
        return;
    Buffer line = {0};
    if (experiment->variant_count == 1)
        describe_lengths(experiment, &line);
    add_paragraph(text, &line);
    for (int i = 0; i < experiment->trial_count; i++) {
        const Trial *trial = &experiment->trials[i];
        if (trial->count == 0)
            continue;
        buffer_printf(&line, "%s: ", trial_label(experiment, i, true).text);
        describe_endings(trial, &line);
        describe_cost_of_change(trial, &line);
        add_paragraph(text, &line);
    }
    buffer_add(text, "\n");
}

void explain_columns(const Experiment *experiment, Buffer *text)
{
    int games = experiment->trials[experiment->trial_count - 1].count;
    bool detailed = experiment->detailed;
    Buffer key = {0};
    buffer_printf(&key, "%d game%s each, stopped at a cap of %s s. ", games, plural(games),
                  number_exact(experiment->plan.seconds).text);
    if (experiment->grouping == BY_SUMMARY) {
        buffer_add(&key, "seconds and score are medians, with (95% intervals). ");
        buffer_add(&key, detailed ? "A spread is the middle half of the games. in_flow is the "
                                    "share of attempts made at a recent hit rate of 0.70 to 0.95."
                                  : "For more, add --detail or --by level.");
    } else if (experiment->grouping == BY_LEVEL) {
        buffer_add(
            &key,
            "died is a share of the games that reach a level, and ended is a share of all games. ");
        if (detailed)
            buffer_printf(&key,
                          "held figures come from extra games of up to %d s at that level alone, "
                          "and arrival from within %d s of a change to it.",
                          HELD_SECONDS, ARRIVAL_SECONDS);
        else
            buffer_add(&key, "For more, add --detail.");
    } else {
        buffer_add(&key, "alive is the share not yet lost, with its 95% interval.");
    }
    buffer_add(text, "\n");
    add_wrapped(text, 0, 0, key.bytes);
    buffer_free(&key);
}
