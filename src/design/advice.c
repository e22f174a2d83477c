#include "design/advice.h"

#include "base/maths.h"
#include "base/number.h"
#include "engine/mode.h"

/* The largest step of the shipped ladders multiplies speed × spawn by 1.75. */
static const double cliff_ratio = 2.5;
static const double least_rise = 1.1;

enum { MOST_PERFECT_HITS = 200000 };

static void check_cliff(const Checker *checker, int index, const Level *level)
{
    double speed = level->speed / level[-1].speed;
    double spawn = level->spawn / level[-1].spawn;
    if (speed >= least_rise && spawn >= least_rise && speed * spawn >= cliff_ratio)
        problems_warn(checker->problems, checker->at_level(checker, index, "speed"),
                      "a cliff from %s to %s: speed rises %s times and spawn %s times at once; add "
                      "a level between them, or raise one lever at a time",
                      level[-1].name, level->name, number_short(speed, 2).text,
                      number_short(spawn, 2).text);
}

/* How many times harder this lever makes a level than the one before it. */
static double lever_rise(const Lever *lever, const Level *level)
{
    /* A lever that can be 0 is an extra share, such as of beats with a second note. */
    double base = lever->option.min > 0 ? 0 : 1;
    double ratio = (base + lever_value(lever, level)) / (base + lever_value(lever, level - 1));
    return lever->ignored || lever->harder == 0 ? 1 : lever->harder > 0 ? ratio : 1 / ratio;
}

static void check_easier(const Design *design, const Checker *checker, int index)
{
    const Level *level = &design->levels[index];
    const Level *before = level - 1;
    const char *lever = NULL;
    double rise = 1;
    for (const Lever *each = design->levers; each->option.name; each++) {
        rise *= lever_rise(each, level);
        if (!lever && lever_rise(each, level) < 1)
            lever = each->option.name;
    }
    if (rise >= 1 - 1e-9)
        return;
    problems_warn(checker->problems, checker->at_level(checker, index, lever),
                  "%s is easier than %s, the level before it, because of its %s (a lever that is "
                  "left out has its default); make it at least as hard, or reorder the levels",
                  level->name, before->name, lever);
}

/* The highest level that is played by someone who never misses and is never kept waiting. */
static int highest_level_played(const Design *design)
{
    const GameSettings *game = &design->game;
    Player player;
    Ladder ladder = design_ladder(design);
    player_start(&player, &ladder);
    int highest = nearest_level(design, player.position);
    double points = design->mode->best_points ? design->mode->best_points(design) : 1;
    bool by_time = rule_follows_clock(&design->difficulty);
    bool limited = game->seconds > 0 || (game->turns > 0 && !by_time);
    while (limited && player.hits < MOST_PERFECT_HITS && player.frames < 1 << 30) {
        Levers levers = levers_at(design, player.position);
        highest = max_int(highest, levers.level);
        player.frames += mode_has_turns(design->mode) ? game->fps : levers.gap;
        bool out_of_time = game->seconds > 0 && player.frames >= game->seconds * game->fps;
        int hits = design->mode->hits_per_spawn ? design->mode->hits_per_spawn(&levers) : 1;
        for (; hits > 0 && !out_of_time; hits--)
            player_hit(&player, &ladder, points * levers.multiplier);
        if (out_of_time) {
            player.frames = (int)ceil(game->seconds * game->fps) - 1;
            player_follow_clock(&player, &ladder);
            return max_int(highest, nearest_level(design, player.position));
        }
        if (game->turns > 0 && player.turns >= game->turns && !by_time)
            return highest;
    }
    /* With no end in sight, only the rule itself can hold a player back. */
    const Rule *rule = design_rule(design);
    return rule->highest ? max_int(highest, nearest_level(design, rule->highest(&ladder)))
                         : design->level_count - 1;
}

static void check_reachable(const Design *design, const Checker *checker)
{
    int first_unreached = highest_level_played(design) + 1;
    if (first_unreached < design->level_count)
        problems_warn(checker->problems, checker->at_level(checker, first_unreached, "from"),
                      "%s cannot be reached, even by perfect play; %s",
                      design->levels[first_unreached].name,
                      design_rule(design)->unreachable_advice);
}

/* What one hit adds to the signal at this level; NaN where that varies. */
static double signal_step(const Design *design, const Level *level)
{
    if (design->difficulty.by == SIGNAL_SCORE)
        return design->mode->best_points ? NAN : level->multiplier;
    return design->difficulty.by == SIGNAL_SECONDS ? NAN : 1;
}

/* A signal that climbs in fixed steps never plays a level that lies between two of them. */
static void check_skipped(const Design *design, const Checker *checker)
{
    double signal = 0;
    double step = signal_step(design, &design->levels[0]);
    for (int i = 1; i < design->level_count && !isnan(step); i++) {
        const Level *level = &design->levels[i];
        if (step == 0) {
            problems_warn(checker->problems, checker->at_level(checker, i, "from"),
                          "%s cannot be reached, as the level before it pays nothing; raise that "
                          "level's multiplier",
                          level->name);
            return;
        }
        signal += step * fmax(0, ceil((level->from - signal) / step - 1e-9));
        if (i + 1 < design->level_count && signal + 1e-9 >= level[1].from)
            problems_warn(checker->problems, checker->at_level(checker, i, "from"),
                          "%s cannot be reached: one hit goes from %s to %s, past all of it; move "
                          "its from and the next level's apart",
                          level->name, number_exact(signal - step).text, number_exact(signal).text);
        else
            step = signal_step(design, level);
    }
}

static void check_lives(const Design *design, const Checker *checker)
{
    const GameSettings *game = &design->game;
    bool first_miss_ends = game->lives > 0 && (game->hit_heals ? design_most_lives(design)
                                                               : game->lives) <= game->miss_costs;
    if (first_miss_ends && design_rule(design)->falls_only_on_miss)
        problems_warn(checker->problems, checker->at_key(checker, "difficulty", "rule"),
                      "%s comes down only after a miss, and with one life the first miss ends the "
                      "game; raise game.lives, or set it to 0",
                      rule_names[design->difficulty.rule]);
}

void advise_on_design(const Design *design, const Checker *checker)
{
    for (int i = 1; i < design->level_count; i++) {
        check_cliff(checker, i, &design->levels[i]);
        check_easier(design, checker, i);
    }
    if (design_rule(design)->unreachable_advice)
        check_reachable(design, checker);
    if (design_rule(design)->reads_from)
        check_skipped(design, checker);
    check_lives(design, checker);
    if (design->mode->advise)
        design->mode->advise(design, checker);
}
