/* Watching a game again. */
#ifndef RAMPLAB_UI_REPLAY_REVIEW_H
#define RAMPLAB_UI_REPLAY_REVIEW_H

#include "scores/score.h"
#include "ui/game/play.h"

typedef enum { MARK_LEVEL_UP, MARK_LEVEL_DOWN, MARK_MISS } MarkKind;

typedef struct {
    int frame;
    MarkKind kind;
} Mark;

typedef struct {
    Play play; /* a copy of the game, which only ever seeks; its clock is the review's */
    int last_frame;
    Mark *marks; /* in order of their frames */
    int mark_count;
    int mark_capacity;
    char player[PLAYER_NAME_SIZE];
    bool playing;
} Review;

/* Of the game up to the timeline's frame. It opens at the start, and is not playing. */
Review *review_new(const Timeline *timeline, const char *player);
void review_free(Review *review);

void review_seek(Review *review, int frame, double now);

/* From the end, it starts again. */
void review_play(Review *review, double now);

/* Returns whether the frame has changed. */
bool review_advance(Review *review, double now);

/* The frame of the next miss in this direction, or -1. */
int review_next_miss(const Review *review, int direction);

/* How many misses there are up to a frame. */
int review_misses_by(const Review *review, int frame);

/* A few seconds before the end: long enough to see what led up to it, or to do better. */
int review_run_up(const Review *review);

#endif
