#include "ramp/player.h"

#include "base/maths.h"
#include "ramp/rule.h"

double player_hit_rate(const Player *player)
{
    int attempts = player->hits + player->misses;
    return attempts ? (double)player->hits / attempts : NAN;
}

double player_signal(const Player *player, const Ladder *ladder)
{
    switch (ladder->difficulty->by) {
    case SIGNAL_HITS:
        return player->hits;
    case SIGNAL_STREAK:
        return player->streak;
    case SIGNAL_SECONDS:
        return (double)player->frames / ladder->fps;
    default:
        return player->score;
    }
}

void player_move(Player *player, const Ladder *ladder, double position, Cause cause)
{
    /* A design that has lost levels can leave a player above the top. */
    if (position == player->position && position <= ladder->level_count)
        return;
    int before = round_int(player->position) - 1;
    player->position = snap(clamp(position, 1, ladder->level_count));
    int after = ladder_nearest_level(ladder, player->position);
    if (after != before)
        player->change = (LevelChange){.cause = cause,
                                       .from_level = before,
                                       .to_level = after,
                                       .frame = player->frames,
                                       .by = (Signal)ladder->difficulty->by,
                                       .signal = player_signal(player, ladder),
                                       .position = player->position};
}

static double resting_position(const Player *player, const Ladder *ladder)
{
    const Rule *rule = rule_of(ladder->difficulty);
    return rule->position ? rule->position(player, ladder) : player->position;
}

void player_start(Player *player, const Ladder *ladder)
{
    *player = (Player){.position = ladder->difficulty->start, .rule = ladder->difficulty->rule};
    player_move(player, ladder, resting_position(player, ladder), CAUSE_NONE);
}

void player_follow_clock(Player *player, const Ladder *ladder)
{
    const Rule *rule = rule_of(ladder->difficulty);
    player_move(player, ladder,
                rule->after_frame ? rule->after_frame(player, ladder)
                                  : resting_position(player, ladder),
                CAUSE_TIME);
}

void player_wait(Player *player, const Ladder *ladder, int frames)
{
    /* A rule with no step of its own for each frame gives the same for all of them at once. */
    int at_once = rule_of(ladder->difficulty)->after_frame ? 1 : frames;
    for (; frames > 0; frames -= at_once) {
        player->frames += at_once;
        if (rule_follows_clock(ladder->difficulty))
            player_follow_clock(player, ladder);
    }
}

void player_follow_design(Player *player, const Ladder *ladder)
{
    /* The last change cannot be put in words without the settings of the rule that made it. */
    if (player->rule != ladder->difficulty->rule) {
        player->state = (RuleData){{0}};
        player->change = (LevelChange){.cause = CAUSE_NONE};
    }
    player->rule = ladder->difficulty->rule;
    player_move(player, ladder, resting_position(player, ladder), CAUSE_DESIGN);
}

static void count_attempt(Player *player, const Ladder *ladder, bool hit, double points)
{
    const Rule *rule = rule_of(ladder->difficulty);
    player->score = snap(player->score + points);
    player->tries_used++;
    player_move(player, ladder,
                rule->after_attempt ? rule->after_attempt(player, ladder, hit)
                                    : resting_position(player, ladder),
                hit ? CAUSE_HIT : CAUSE_MISS);
    if (hit || player->tries_used >= ladder->difficulty->tries) {
        player->tries_used = 0;
        player->turns++;
    }
}

void player_hit(Player *player, const Ladder *ladder, double points)
{
    player->hits++;
    player->streak++;
    player->best_streak = max_int(player->best_streak, player->streak);
    count_attempt(player, ladder, true, points);
}

void player_miss(Player *player, const Ladder *ladder, double points)
{
    player->misses++;
    player->streak = 0;
    count_attempt(player, ladder, false, points);
}
