#include "cli/sim/sim.h"

#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"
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
        buffer_printf(line, ", most often at %s (%s%% of all)",
                      trial->design->levels[all.worst_level].name,
                      percent_of_lost(there, all.lost, shares[LOST], parts).text);
        if (cause)
            buffer_printf(line, ", and by \"%s\" (%s%%)", cause,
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
                  here.held_hit_rate.value, trial->design->levels[dearest].name,
                  here.arrival_hit_rate.value);
}

static void add_key(const Experiment *experiment, Buffer *text)
{
    if (experiment->grouping == BY_SUMMARY)
        buffer_printf(text,
                      "Medians come with (95%% intervals); a spread is the middle half.\n"
                      "The cap is %s s. in_flow: attempts made at a recent hit rate of 0.70 to "
                      "0.95.\n",
                      number_exact(experiment->plan.seconds).text);
    else if (experiment->grouping == BY_LEVEL)
        buffer_printf(text,
                      "died is a share of the games that reach a level; ended, of all games.\n"
                      "held: in extra games of up to %d s at that level alone. arrival: within %d "
                      "s of a change to it.\n",
                      HELD_SECONDS, ARRIVAL_SECONDS);
    else
        buffer_add(text, "alive is the share not yet lost, with its 95% interval.\n");
}

void describe_experiment(const Experiment *experiment, Buffer *text)
{
    int games = experiment->trials[experiment->trial_count - 1].count;
    buffer_printf(text, "\n%d game%s each. ", games, plural(games));
    add_key(experiment, text);
    for (int i = 0; i < experiment->trial_count; i++) {
        const Trial *trial = &experiment->trials[i];
        if (experiment->trial_count > MOST_TRIALS_DESCRIBED || trial->count == 0)
            continue;
        Buffer line = {0};
        buffer_printf(&line, "%s: ", trial_label(experiment, i, true).text);
        describe_endings(trial, &line);
        describe_cost_of_change(trial, &line);
        buffer_add_printable(text, line.bytes);
        buffer_add(text, "\n");
        buffer_free(&line);
    }
}
