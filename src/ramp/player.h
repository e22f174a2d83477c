/* One player's record, and the position on the ladder that the rule makes of it. */
#ifndef RAMPLAB_RAMP_PLAYER_H
#define RAMPLAB_RAMP_PLAYER_H

#include "ramp/ladder.h"

typedef enum { CAUSE_NONE, CAUSE_HIT, CAUSE_MISS, CAUSE_TIME, CAUSE_HAND, CAUSE_DESIGN } Cause;

/* The last time that the nearest level changed, kept so that the screen can say why. */
typedef struct {
    Cause cause;
    int from_level;
    int to_level;
    int frame; /* of the player's own */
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
    LevelChange change;
    int rule;       /* whose `state` it is */
    RuleData state; /* zeroed at the start, and when another rule takes over */
} Player;

void player_start(Player *player, const Ladder *ladder);

/* `points` are paid as they stand: the caller has applied the multiplier. */
void player_hit(Player *player, const Ladder *ladder, double points);
void player_miss(Player *player, const Ladder *ladder, double points);

/* Call after adding a frame to `frames`. It does nothing unless rule_follows_clock. */
void player_follow_clock(Player *player, const Ladder *ladder);

/* Lets time pass, and follows the clock through every frame of it. */
void player_wait(Player *player, const Ladder *ladder, int frames);

/* Call after the ladder or the rule has changed. */
void player_follow_design(Player *player, const Ladder *ladder);

void player_move(Player *player, const Ladder *ladder, double position, Cause cause);

double player_signal(const Player *player, const Ladder *ladder);

/* Hits over attempts; NaN before the first. */
double player_hit_rate(const Player *player);

#endif
