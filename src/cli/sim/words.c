#include "cli/sim/words.h"

#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"
#include "lab/summary.h"

enum { MOST_TRIALS_DESCRIBED = 12 };

/* A smaller drop in the hit rate is not worth a sentence. */
static const double least_cost_of_change = 0.01;

/* Never rounds a few to none, or nearly all to all. */
static Digits percent(double share)
{
    Digits digits;
    int whole = round_int(100 * share);
    if (share > 0 && share < 1 && whole % 100 == 0)
        TEXT_SET(digits.text, "%s", whole ? "over 99%" : "under 1%");
    else
        TEXT_SET(digits.text, "%d%%", whole);
    return digits;
}

static void describe_endings(const Trial *trial, Buffer *line)
{
    Summary all = trial_summary(trial);
    const char *joint = "";
    if (all.finished.value > 0) {
        buffer_printf(line, "%s finish", percent(all.finished.value).text);
        joint = "; ";
    }
    if (all.survived.value > 0) {
        buffer_printf(line, "%s%s outlast the cap", joint, percent(all.survived.value).text);
        joint = "; ";
    }
    if (all.worst_level >= 0) {
        double share;
        const char *cause = trial_main_cause(trial, &share);
        buffer_printf(line, "%s%s are lost, most often at %s (%s of all)", joint,
                      percent(all.lost).text, trial->design->levels[all.worst_level].name,
                      percent(trial_level_summary(trial, all.worst_level).lost).text);
        if (cause)
            buffer_printf(line, ", and by \"%s\" (%s)", cause, percent(share * all.lost).text);
    }
    buffer_add(line, ".");
}

/* Names the level, if any, that is clearly harder to arrive at than to stay at. */
static void describe_cost_of_change(const Trial *trial, Buffer *line)
{
    int dearest = -1;
    double most = least_cost_of_change;
    for (int level = 0; level < trial->design->level_count; level++) {
        LevelSummary here = trial_level_summary(trial, level);
        double cost = here.held_hit_rate.low - here.arrival_hit_rate.high;
        if (cost > most) {
            most = cost;
            dearest = level;
        }
    }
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
                      "survived: stopped at the cap of %s s. finished: reached the design's own "
                      "end.\nin_flow: attempts made at a recent hit rate of 0.70 to 0.95.\n",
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
