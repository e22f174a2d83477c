#include "design/read_parts.h"

#include "base/maths.h"
#include "base/number.h"
#include "engine/mode.h"

enum { MOST_PERFECT_HITS = 200000, MOST_FRAMES_TICKED = 1 << 20 };

/* A rule that cycles can pass its peak between two spawns. */
static int highest_while_waiting(Player *player, const Ladder *ladder, int frames)
{
    int highest = 0;
    int at_once = rule_of(ladder->difficulty)->after_frame ? 1 : frames;
    for (; frames > 0; frames -= at_once) {
        player_wait(player, ladder, at_once);
        highest = max_int(highest, ladder_nearest_level(ladder, player->position));
    }
    return highest;
}

/* The highest level that is played by someone who never misses and is never kept waiting. */
static int highest_level_played(const Design *design)
{
    const GameSettings *game = &design->game;
    const Rule *rule = design_rule(design);
    Player player;
    Ladder ladder = design_ladder(design);
    player_start(&player, &ladder);
    int highest = nearest_level(design, player.position);
    int top = design->level_count - 1;
    double points = design->mode->best_points ? design->mode->best_points(design) : 1;
    int turns = rule_follows_clock(&design->difficulty) ? 0 : game->turns;
    double last_frame = game->seconds > 0 ? ceil(game->seconds * game->fps) - 1 : INFINITY;
    int most_frames = rule->after_frame ? MOST_FRAMES_TICKED : 1 << 30;
    while ((game->seconds > 0 || turns > 0) && highest < top && player.hits < MOST_PERFECT_HITS) {
        Levers levers = levers_at(design, player.position);
        highest = max_int(highest, levers.level);
        int wait = mode_has_turns(design->mode) ? game->fps : levers.gap;
        bool out_of_time = player.frames + wait > last_frame;
        if (out_of_time)
            wait = (int)last_frame - player.frames;
        if (wait > most_frames - player.frames)
            break;
        highest = max_int(highest, highest_while_waiting(&player, &ladder, wait));
        if (out_of_time)
            return highest;
        int hits = design->mode->hits_per_spawn ? design->mode->hits_per_spawn(&levers) : 1;
        for (; hits > 0; hits--)
            player_hit(&player, &ladder, points * levers.multiplier);
        if (turns > 0 && player.turns >= turns)
            return highest;
    }
    /* With no end in sight, only the rule itself can hold a player back. */
    return rule->highest ? max_int(highest, nearest_level(design, rule->highest(&ladder))) : top;
}

static void check_reachable(const Design *design, const Checker *checker)
{
    int first_unreached = highest_level_played(design) + 1;
    if (first_unreached < design->level_count)
        problems_warn_of(checker->problems, first_unreached,
                         checker->at_level(checker, first_unreached, "from"),
                         "%s cannot be reached, even by perfect play; %s",
                         level_title(&design->levels[first_unreached]).text,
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
    Place told = {0}; /* one formula gets one warning */
    double step = signal_step(design, &design->levels[0]);
    for (int i = 1; i < design->level_count && !isnan(step); i++) {
        const Level *level = &design->levels[i];
        if (step == 0) {
            problems_warn_of(
                checker->problems, i, checker->at_level(checker, i, "from"),
                "%s cannot be reached, as the level before it pays nothing; raise that "
                "level's multiplier",
                level_title(level).text);
            return;
        }
        signal += step * fmax(0, ceil((level->from - signal) / step - 1e-9));
        if (i + 1 == design->level_count || signal + 1e-9 < level[1].from) {
            step = signal_step(design, level);
            continue;
        }
        Place place = checker->at_level(checker, i, "from");
        if (!same_place(place, told))
            problems_warn_of(
                checker->problems, i, place,
                "%s cannot be reached: one hit goes from %s to %s, past all of it; move "
                "its from and the next level's apart",
                level_title(level).text, number_exact(signal - step).text,
                number_exact(signal).text);
        told = place;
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
    advise_on_steps(design, checker);
    if (design_rule(design)->unreachable_advice)
        check_reachable(design, checker);
    if (design_rule(design)->reads_from && !design_is_smooth(design))
        check_skipped(design, checker);
    check_lives(design, checker);
    if (design->mode->advise)
        design->mode->advise(design, checker);
}
