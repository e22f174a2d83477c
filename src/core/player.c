#include "core/player.h"

#include "base/maths.h"
#include "core/levers.h"
#include "curve/sigmoid.h"

double player_seconds(const Player *player, const Design *design)
{
    return (double)player->frames / design->game.fps;
}

double player_hit_rate(const Player *player)
{
    int attempts = player->hits + player->misses;
    return attempts ? (double)player->hits / attempts : NAN;
}

double player_signal(const Player *player, const Design *design)
{
    switch (design->difficulty.by) {
    case SIGNAL_HITS:
        return player->hits;
    case SIGNAL_STREAK:
        return player->streak;
    case SIGNAL_SECONDS:
        return player_seconds(player, design);
    default:
        return player->score;
    }
}

void player_move(Player *player, const Design *design, double position, Cause cause)
{
    int before = round_int(player->position) - 1;
    player->position = snap(clamp(position, 1, design->level_count));
    int after = nearest_level(design, player->position);
    if (after != before)
        player->change = (LevelChange){.cause = cause,
                                       .from_level = before,
                                       .to_level = after,
                                       .frame = player->frames,
                                       .rule = (Rule)design->difficulty.rule,
                                       .by = (Signal)design->difficulty.by,
                                       .signal = player_signal(player, design),
                                       .position = player->position};
}

static int last_level_reached(const Design *design, double signal)
{
    int low = 0;
    int high = design->level_count - 1;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (design->levels[middle].from <= signal + 1e-9)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

/* Where the rule puts a player whose last attempt asks for no step. */
static double resting_position(const Player *player, const Design *design)
{
    const Difficulty *difficulty = &design->difficulty;
    switch (difficulty->rule) {
    case RULE_FIXED:
        return difficulty->start;
    case RULE_TABLE:
        return 1 + last_level_reached(design, player_signal(player, design));
    case RULE_SIGMOID: {
        Sigmoid curve = {(design->level_count - 1) * difficulty->share, difficulty->steepness,
                         difficulty->midpoint};
        return 1 + sigmoid_at(curve, player_signal(player, design));
    }
    default:
        return player->position;
    }
}

/* How far an attempt moves the player. `tries_used` includes the attempt. */
static double step_after(const Player *player, const Difficulty *difficulty, bool hit)
{
    if (difficulty->rule == RULE_FLOW)
        return difficulty->step * (hit ? 1 - difficulty->target : -difficulty->target);
    if (difficulty->rule != RULE_TIERS)
        return 0;
    if (hit)
        return player->tries_used == 1 ? 1 : 0;
    return player->tries_used >= difficulty->tries ? -1 : 0;
}

void player_follow_rule(Player *player, const Design *design, Cause cause)
{
    double position = resting_position(player, design);
    if (position != player->position || position > design->level_count)
        player_move(player, design, position, cause);
}

void player_start(Player *player, const Design *design)
{
    *player = (Player){.position = design->difficulty.start, .lives = design->game.lives};
    player_follow_rule(player, design, CAUSE_NONE);
}

static void count_attempt(Player *player, const Design *design, bool hit, double points)
{
    player->score = snap(player->score + points);
    player->tries_used++;
    double position =
        resting_position(player, design) + step_after(player, &design->difficulty, hit);
    if (position != player->position)
        player_move(player, design, position, hit ? CAUSE_HIT : CAUSE_MISS);
    if (hit || player->tries_used >= design->difficulty.tries) {
        player->tries_used = 0;
        player->turns++;
    }
}

void player_hit(Player *player, const Design *design, double points)
{
    player->hits++;
    player->streak++;
    player->best_streak = max_int(player->best_streak, player->streak);
    if (player->lives > 0)
        player->lives = min_int(player->lives + design->game.hit_heals, design_most_lives(design));
    count_attempt(player, design, true, points);
}

void player_miss(Player *player, const Design *design, double points)
{
    player->misses++;
    player->streak = 0;
    player->lives = max_int(0, player->lives - design->game.miss_costs);
    count_attempt(player, design, false, points);
}
