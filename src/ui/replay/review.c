#include "ui/replay/review.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"

enum { RUN_UP_SECONDS = 3 };

static void add_mark(Review *review, int frame, MarkKind kind)
{
    APPEND(review->marks, review->mark_count, review->mark_capacity, (Mark){frame, kind});
}

static void find_marks(Review *review)
{
    Timeline *timeline = &review->play.timeline;
    const Game *game = timeline->game;
    for (timeline_seek(timeline, 0); game->frame < review->last_frame && !game_over(game);) {
        const Player *player = game_player(game);
        int misses = player->misses;
        int level = round_int(player->position);
        timeline_step(timeline);
        if (round_int(player->position) != level)
            add_mark(review, game->frame,
                     round_int(player->position) > level ? MARK_LEVEL_UP : MARK_LEVEL_DOWN);
        for (; misses < player->misses; misses++)
            add_mark(review, game->frame, MARK_MISS);
    }
}

Review *review_new(const Timeline *timeline, const char *player)
{
    Review *review = memory_new(1, sizeof *review);
    review->play.timeline = timeline_copy(timeline);
    review->play.time_scale = 1;
    review->play.best = NAN;
    review->last_frame = timeline->game->frame;
    TEXT_SET(review->player, "%s", player);
    timeline_cut(&review->play.timeline);
    find_marks(review);
    review_seek(review, 0, 0);
    return review;
}

void review_free(Review *review)
{
    if (!review)
        return;
    play_free(&review->play);
    free(review->marks);
    free(review);
}

void review_seek(Review *review, int frame, double now)
{
    play_seek(&review->play, clamp_int(frame, 0, review->last_frame));
    review->play.state = game_over(review->play.shown) ? PLAY_OVER : PLAY_RUNNING;
    review->playing &= frame < review->last_frame;
    review->play.stepped = now;
}

void review_play(Review *review, double now)
{
    review->playing = true;
    review_seek(review, review->play.frame < review->last_frame ? review->play.frame : 0, now);
}

bool review_advance(Review *review, double now)
{
    int frames = review->playing ? play_take_due_frames(&review->play, now) : 0;
    if (frames > 0)
        review_seek(review, review->play.frame + frames, review->play.stepped);
    return frames > 0;
}

int review_next_miss(const Review *review, int direction)
{
    for (int i = direction > 0 ? 0 : review->mark_count - 1; i >= 0 && i < review->mark_count;
         i += direction) {
        const Mark *mark = &review->marks[i];
        if (mark->kind == MARK_MISS && (mark->frame - review->play.frame) * direction > 0)
            return mark->frame;
    }
    return -1;
}

int review_misses_by(const Review *review, int frame)
{
    int count = 0;
    for (int i = 0; i < review->mark_count && review->marks[i].frame <= frame; i++)
        count += review->marks[i].kind == MARK_MISS;
    return count;
}

int review_run_up(const Review *review)
{
    const GameSettings *settings = &play_design(&review->play)->game;
    int run_up = max_int(0, review->last_frame - RUN_UP_SECONDS * settings->fps);
    /* A harmless miss in the warm-up must not pass for the one that ended the game. */
    for (int i = 0; i < review->mark_count; i++) {
        Mark mark = review->marks[i];
        if (mark.kind == MARK_MISS && mark.frame < settings->warm_up_seconds * settings->fps)
            run_up = max_int(
                run_up, min_int(mark.frame + settings->fps, review->last_frame - settings->fps));
    }
    return run_up;
}
