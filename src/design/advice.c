#include "design/advice.h"

#include "base/maths.h"
#include "base/number.h"
#include "core/mode.h"

/* The largest step of the shipped ladders multiplies speed × spawn by 1.75. */
static const double cliff_ratio = 2.5;
static const double least_rise = 1.1;

enum { MOST_PERFECT_HITS = 200000 };

static void check_cliff(const Review *review, int index, const Level *level)
{
    double speed = level->speed / level[-1].speed;
    double spawn = level->spawn / level[-1].spawn;
    if (speed >= least_rise && spawn >= least_rise && speed * spawn >= cliff_ratio)
        problems_warn(review->problems, review->at_level(review, index, "speed"),
                      "a cliff from %s to %s: speed rises %s times and spawn %s times at once; add "
                      "a level between them, or raise one lever at a time",
                      level[-1].name, level->name, number_short(speed, 2).text,
                      number_short(spawn, 2).text);
}

static double pressure(const Level *level)
{
    return level->speed * level->spawn * (1 + level->chords) / level->window;
}

static void check_easier(const Review *review, int index, const Level *level)
{
    const Level *before = level - 1;
    if (pressure(level) >= pressure(before) * (1 - 1e-9))
        return;
    const char *lever = level->speed < before->speed     ? "speed"
                        : level->spawn < before->spawn   ? "spawn"
                        : level->window > before->window ? "window"
                                                         : "chords";
    problems_warn(review->problems, review->at_level(review, index, lever),
                  "%s is easier than %s, the level before it, because of its %s (a lever that is "
                  "left out has its default); make it at least as hard, or reorder the levels",
                  level->name, before->name, lever);
}

/* The highest level that is played by someone who never misses and is never kept waiting. */
static int highest_level_played(const Design *design)
{
    const GameSettings *game = &design->game;
    Player player;
    player_start(&player, design);
    int highest = nearest_level(design, player.position);
    double points = design->mode->best_points ? design->mode->best_points(design) : 1;
    bool by_time =
        rule_reads_signal(&design->difficulty) && design->difficulty.by == SIGNAL_SECONDS;
    bool limited = game->seconds > 0 || (game->turns > 0 && !by_time);
    while (limited && player.hits < MOST_PERFECT_HITS && player.frames < 1 << 30) {
        Levers levers = levers_at(design, player.position);
        highest = max_int(highest, levers.level);
        player.frames += mode_has_turns(design->mode) ? game->fps : levers.gap;
        bool out_of_time = game->seconds > 0 && player.frames >= game->seconds * game->fps;
        for (int note = 0; note <= (levers.chords > 0) && !out_of_time; note++)
            player_hit(&player, design, points * levers.multiplier);
        if (out_of_time) {
            player.frames = (int)ceil(game->seconds * game->fps) - 1;
            player_follow_rule(&player, design, CAUSE_TIME);
            return max_int(highest, nearest_level(design, player.position));
        }
        if (game->turns > 0 && player.turns >= game->turns && !by_time)
            return highest;
    }
    /* With no end in sight, only the rule itself can hold a player back. */
    const Difficulty *difficulty = &design->difficulty;
    if (difficulty->rule == RULE_SIGMOID && difficulty->steepness > 0)
        return nearest_level(design, 1 + (design->level_count - 1) * difficulty->share);
    bool stuck =
        difficulty->rule == RULE_SIGMOID ||
        (difficulty->rule == RULE_FLOW && difficulty->step * (1 - difficulty->target) == 0);
    return stuck ? highest : design->level_count - 1;
}

static void check_reachable(const Design *design, const Review *review)
{
    static const char *const ways_out[RULE_COUNT] = {
        [RULE_TABLE] = "lower its from, or allow more seconds or turns",
        [RULE_TIERS] = "raise difficulty.start, or allow more seconds or turns",
        [RULE_SIGMOID] = "raise difficulty.share or steepness, or lower the midpoint",
        [RULE_FLOW] = "raise difficulty.step, lower its target, or allow more seconds or turns"};
    int first_unreached = highest_level_played(design) + 1;
    if (first_unreached < design->level_count)
        problems_warn(review->problems, review->at_level(review, first_unreached, "from"),
                      "%s cannot be reached, even by perfect play; %s",
                      design->levels[first_unreached].name, ways_out[design->difficulty.rule]);
}

/* What one hit adds to the signal at this level; NaN where that varies. */
static double signal_step(const Design *design, const Level *level)
{
    if (design->difficulty.by == SIGNAL_SCORE)
        return design->mode->best_points ? NAN : level->multiplier;
    return design->difficulty.by == SIGNAL_SECONDS ? NAN : 1;
}

/* A signal that climbs in fixed steps never plays a level that lies between two of them. */
static void check_skipped(const Design *design, const Review *review)
{
    double signal = 0;
    double step = signal_step(design, &design->levels[0]);
    for (int i = 1; i < design->level_count && !isnan(step); i++) {
        const Level *level = &design->levels[i];
        if (step == 0) {
            problems_warn(review->problems, review->at_level(review, i, "from"),
                          "%s cannot be reached, as the level before it pays nothing; raise that "
                          "level's multiplier",
                          level->name);
            return;
        }
        signal += step * fmax(0, ceil((level->from - signal) / step - 1e-9));
        if (i + 1 < design->level_count && signal + 1e-9 >= level[1].from)
            problems_warn(review->problems, review->at_level(review, i, "from"),
                          "%s cannot be reached: one hit goes from %s to %s, past all of it; move "
                          "its from and the next level's apart",
                          level->name, number_exact(signal - step).text, number_exact(signal).text);
        else
            step = signal_step(design, level);
    }
}

static void check_lives(const Design *design, const Review *review)
{
    const GameSettings *game = &design->game;
    bool first_miss_ends = game->lives > 0 && (game->hit_heals ? design_most_lives(design)
                                                               : game->lives) <= game->miss_costs;
    int rule = design->difficulty.rule;
    if (first_miss_ends && (rule == RULE_FLOW || rule == RULE_TIERS))
        problems_warn(review->problems, review->at_key(review, "difficulty", "rule"),
                      "%s comes down only after a miss, and with one life the first miss ends the "
                      "game; raise game.lives, or set it to 0",
                      rule_names[rule]);
}

void advise_on_design(const Design *design, const Review *review)
{
    for (int i = 1; i < design->level_count; i++) {
        check_cliff(review, i, &design->levels[i]);
        check_easier(review, i, &design->levels[i]);
    }
    if (design->difficulty.rule != RULE_FIXED)
        check_reachable(design, review);
    if (design->difficulty.rule == RULE_TABLE)
        check_skipped(design, review);
    check_lives(design, review);
    if (design->mode->advise)
        design->mode->advise(design, review);
}
