/* One player's record, and the five rules that turn it into a position on the ladder. */
#ifndef RAMPLAB_CORE_PLAYER_H
#define RAMPLAB_CORE_PLAYER_H

#include "core/design.h"

typedef enum { CAUSE_NONE, CAUSE_HIT, CAUSE_MISS, CAUSE_TIME, CAUSE_HAND, CAUSE_DESIGN } Cause;

/* The last time that the nearest level changed, kept so that the screen can say why. */
typedef struct {
    Cause cause;
    int from_level;
    int to_level;
    int frame; /* of the player's own */
    Rule rule;
    Signal by;
    double signal;
    double position;
} LevelChange;

typedef struct {
    double position;
    double score;
    int frames;
    int hits;
    int misses;
    int streak;
    int best_streak;
    int tries_used; /* in the turn under way */
    int turns;      /* finished */
    int lives;
    LevelChange change;
} Player;

void player_start(Player *player, const Design *design);

/* `points` are paid as they stand: the caller has applied the multiplier. */
void player_hit(Player *player, const Design *design, double points);
void player_miss(Player *player, const Design *design, double points);

/* Brings the position up to date after time has passed or the design has changed. */
void player_follow_rule(Player *player, const Design *design, Cause cause);

void player_move(Player *player, const Design *design, double position, Cause cause);

double player_signal(const Player *player, const Design *design);
double player_seconds(const Player *player, const Design *design);

/* Hits over attempts; NaN before the first. */
double player_hit_rate(const Player *player);

static inline bool rule_reads_signal(const Difficulty *difficulty)
{
    return difficulty->rule == RULE_TABLE || difficulty->rule == RULE_SIGMOID;
}

#endif
