#include "design/read_parts.h"

#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"

/* Of one lever, or of all together. The largest step of the stars' ladder comes to 1.75. */
static const double cliff_ratio = 2.5;

/* How many times harder one lever makes the game. Each of the two is a Level or a Levers. */
static double lever_rise(const Lever *lever, const void *before, const void *after)
{
    double from = lever_value(lever, before) + lever->is_extra;
    double to = lever_value(lever, after) + lever->is_extra;
    if (lever->harder == 0 || isnan(from + to))
        return 1;
    /* At zero and below a ratio means nothing, so the step counts as a share of the whole range. */
    double share = (to - from) / (lever->option.max - lever->option.min);
    double ratio = from > 0 && to > 0 ? to / from : share >= 0 ? 1 + share : 1 / (1 - share);
    return lever->harder > 0 ? ratio : 1 / ratio;
}

static double total_rise(const Design *design, const void *before, const void *after)
{
    double rise = 1;
    for (const Lever *lever = design->levers; lever->option.name; lever++)
        rise *= lever_rise(lever, before, after);
    return snap(rise);
}

/* Levers do not make up for one another: a slow star is no help with a tiny basket. */
static double worst_rise(const Design *design, const void *before, const void *after)
{
    double rise = total_rise(design, before, after);
    for (const Lever *lever = design->levers; lever->option.name; lever++)
        rise = fmax(rise, snap(lever_rise(lever, before, after)));
    return rise;
}

/* The lever that rises most into this level or, with a `direction` of -1, that falls most. */
static const char *chief_lever(const Design *design, const Level *level, double direction)
{
    const Lever *chief = design->levers;
    for (const Lever *lever = design->levers; lever->option.name; lever++)
        if (direction * lever_rise(lever, level - 1, level) >
            direction * lever_rise(chief, level - 1, level))
            chief = lever;
    return chief->option.name;
}

/* Levers change in straight lines, so their ratio is steepest at one end of the step. */
static bool is_cliff(const Design *design, int index)
{
    if (worst_rise(design, &design->levels[index - 1], &design->levels[index]) < cliff_ratio)
        return false;
    Ladder ladder = design_ladder(design);
    const Rule *rule = design_rule(design);
    double climb = rule->sudden_climb ? fmin(1, rule->sudden_climb(&ladder, index)) : 1;
    Levers past_foot = levers_at(design, index + climb);
    Levers below_top = levers_at(design, index + 1 - climb);
    return worst_rise(design, &design->levels[index - 1], &past_foot) >= cliff_ratio ||
           worst_rise(design, &below_top, &design->levels[index]) >= cliff_ratio;
}

static bool is_dip(const Design *design, int index)
{
    return !design->difficulty.allow_dips &&
           total_rise(design, &design->levels[index - 1], &design->levels[index]) < 1;
}

static Sentence describe_cliff(const Design *design, const Level *level)
{
    Sentence causes = {""};
    for (const Lever *lever = design->levers; lever->option.name; lever++)
        if (lever_rise(lever, level - 1, level) > 1)
            TEXT_ADD(causes.text, "%s%s %s → %s", *causes.text ? ", " : "", lever->option.name,
                     number_short(lever_value(lever, level - 1), 3).text,
                     number_short(lever_value(lever, level), 3).text);
    double rise = worst_rise(design, level - 1, level);
    Sentence measure = rise > total_rise(design, level - 1, level)
                           ? sentence("by its %s alone, ", chief_lever(design, level, 1))
                           : (Sentence){""};
    return sentence("a cliff from %s to %s: %s%s times as hard in one step (%s)",
                    level_title(level - 1).text, level_title(level).text, measure.text,
                    number_short(rise, 2).text, causes.text);
}

static Sentence describe_dip(const Design *design, const Level *level)
{
    return sentence("%s is easier than %s, the level before it, because of its %s",
                    level_title(level).text, level_title(level - 1).text,
                    chief_lever(design, level, -1));
}

typedef struct {
    bool (*is_at)(const Design *design, int index);
    double direction;
    Sentence (*describe)(const Design *design, const Level *level);
    const char *advice;
} StepFault;

static Place place_of(const Design *design, const Checker *checker, const StepFault *fault,
                      int index)
{
    return checker->at_level(checker, index,
                             chief_lever(design, &design->levels[index], fault->direction));
}

/* One formula can make the same fault at every level, and gets one warning for all of them. */
static void warn_of(const Design *design, const Checker *checker, const StepFault *fault)
{
    bool told[MOST_LEVELS] = {0};
    for (int i = 1; i < design->level_count && !problems_full(checker->problems); i++) {
        if (told[i] || !fault->is_at(design, i))
            continue;
        Place place = place_of(design, checker, fault, i);
        int more = 0;
        for (int later = i + 1; later < design->level_count; later++) {
            if (fault->is_at(design, later) &&
                same_place(place, place_of(design, checker, fault, later))) {
                told[later] = true;
                more++;
            }
        }
        /* A cliff and a dip at one level are different warnings. */
        problems_warn_of(checker->problems, (int)fault->direction * i, place, "%s%s; %s",
                         fault->describe(design, &design->levels[i]).text,
                         more ? sentence(", and so at %d more of the levels", more).text : "",
                         fault->advice);
    }
}

void advise_on_steps(const Design *design, const Checker *checker)
{
    static const StepFault cliff = {is_cliff, 1, describe_cliff,
                                    "add a level between them, or make the step smaller"};
    static const StepFault dip = {is_dip, -1, describe_dip,
                                  "make it at least as hard (a lever that is left out has its "
                                  "default), or set difficulty.allow_dips = on if this is meant"};
    warn_of(design, checker, &cliff);
    warn_of(design, checker, &dip);
}
