#include "ui/game/play.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/maths.h"
#include "design/read.h"
#include "recording/header.h"

enum { MOST_DRAWS_A_SECOND = 60 };

static const double count_in_beat_seconds = 0.4;
static const double bot_restart_seconds = 3;

/* Steps that are overdue by more than this are dropped: the game never races to catch up. */
static const double longest_catch_up = 0.15;
static const double frozen_seconds = 0.6;

/* A local terminal's round trip is under this many frames, and must not delay a miss. */
static const double negligible_lag = 0.25;

static void enter(Play *play, PlayState state, double now)
{
    play->state = state;
    play->since = play->stepped = now;
    play->pause_note = NULL;
    play->card_closed = play->interrupted = play->stepping = play->took_held_keys = false;
}

int play_who(const Play *play)
{
    return play->bot ? (int)play->bot->kind : PERSON;
}

static void record_history(Play *play)
{
    const Game *game = play->timeline.game;
    history_record(&play->histories[game->current], game, play_design(play));
}

static void predict(Play *play)
{
    play->shown = timeline_predict(&play->timeline, play->frame);
}

void play_seek(Play *play, int frame)
{
    const Game *game = play->timeline.game;
    if (frame < game->frame || play->histories[0].count == 0) {
        timeline_seek(&play->timeline, 0);
        memset(play->histories, 0, sizeof play->histories);
        record_history(play);
    }
    while (game->frame < frame && !game_over(game)) {
        timeline_step(&play->timeline);
        record_history(play);
    }
    play->last_action = play->frame = game->frame;
    predict(play);
}

void play_new_game(Play *play, const Design *design, const char *text, uint32_t seed, double now)
{
    int who = play_who(play);
    double time_scale = play->time_scale > 0 ? play->time_scale : 1;
    bool follows_mouse = play->follows_mouse;
    play_free(play);
    play->follows_mouse = follows_mouse;
    timeline_start(&play->timeline, design, text, seed);
    play_seek(play, 0);
    enter(play, PLAY_CARD, now);
    play_set_time_scale(play, time_scale);
    if (who != PERSON)
        play_hand_to(play, who, now);
}

void play_free(Play *play)
{
    timeline_free(&play->timeline);
    free(play->bot);
    memset(play, 0, sizeof *play);
}

static double frame_seconds(const Play *play)
{
    return 1 / (play_design(play)->game.fps * play->time_scale);
}

/* Someone who goes a frame at a time sees each before they act, however slow the link. */
static double lag_frames(const Play *play)
{
    return play->bot || play->stepping ? 0
                                       : fmin(play->lag, MOST_LAG_SECONDS) / frame_seconds(play);
}

/* Without turns, the next player gets a fresh field, and needs a moment to sit down. */
static void note_outcome(Play *play, int player_before, double now)
{
    const Game *game = play->timeline.game;
    bool next_player =
        game->current != player_before && !mode_has_turns(play_design(play)->mode) && !play->bot;
    if (play->state == PLAY_OVER || game_error(game) || !(game_over(game) || next_player))
        return;
    enter(play, game_over(game) ? PLAY_OVER : PLAY_CARD, now);
    timeline_cut(&play->timeline);
    memset(play->held, 0, sizeof play->held);
    play->last_action = play->frame = game->frame;
}

/* The game goes back to the last frame that worked, so that a mended script can take it on. */
static void wait_at_error(Play *play, double now)
{
    const Game *game = play->timeline.game;
    const GameError *error = game_error(game) ? game_error(game) : game_error(play->shown);
    if (!error)
        return;
    play->error = *error;
    play_seek(play, max_int(0, game->frame - (game->ending == ENDING_ERROR)));
    timeline_cut(&play->timeline);
    enter(play, PLAY_PAUSED, now);
}

static void forget_error(Play *play)
{
    play->error = (GameError){0};
    game_forget_error(play->timeline.game);
    game_forget_error(play->shown);
}

/* Brings the true game up to the oldest frame that a key may still arrive for. */
static void settle(Play *play, double now)
{
    const Game *game = play->timeline.game;
    int unsettled = max_int(0, (int)ceil(lag_frames(play) - negligible_lag));
    while (game->frame < play->frame - unsettled && !game_over(game) && !game_error(game)) {
        int player = game->current;
        if (play->bot)
            timeline_let_bot_act(&play->timeline, play->bot);
        timeline_step(&play->timeline);
        play->person_played |= !play->bot;
        record_history(play);
        note_outcome(play, player, now);
    }
    wait_at_error(play, now);
}

static void act_at(Play *play, double frame, Action action, double now)
{
    int player = play->timeline.game->current;
    frame = fmax(frame, fmax(play->last_action, play->timeline.game->frame));
    play->last_action = frame;
    action.subframe = subframe_of(frame);
    timeline_act(&play->timeline, (int)frame, action);
    note_outcome(play, player, now);
    predict(play);
}

void play_act(Play *play, Action action, double now)
{
    double seen = play->frame;
    if (play->state == PLAY_RUNNING)
        seen += (now - play->stepped) / frame_seconds(play) - lag_frames(play);
    act_at(play, seen, action, now);
}

static void let_go(Play *play, double now)
{
    memset(play->held, 0, sizeof play->held);
    if ((play->frame > 0 || play->timeline.input_count > 0) && play->state != PLAY_OVER)
        act_at(play, 0, (Action){.kind = ACT_STOP}, now);
}

void play_hand_to(Play *play, int who, double now)
{
    free(play->bot);
    play->bot = NULL;
    forget_error(play);
    if (who == PERSON) {
        play_pause(play, "It is your turn.", now);
        return;
    }
    timeline_cut(&play->timeline);
    play->last_action = play->frame = play->timeline.game->frame;
    let_go(play, now);
    play->bot = bot_new((BotKind)who, play->timeline.game, play_design(play));
    play_make_practice(play, PLAYED_BY_BOT);
    if (play->state != PLAY_OVER)
        enter(play, PLAY_RUNNING, now);
    predict(play);
}

bool play_is_live(const Play *play)
{
    return play->state == PLAY_RUNNING || play->state == PLAY_COUNTING_IN;
}

void play_resume(Play *play, double now)
{
    forget_error(play);
    if (play->state == PLAY_CARD || (play->state == PLAY_PAUSED && play->bot))
        enter(play, PLAY_RUNNING, now);
    else if (play->state == PLAY_PAUSED)
        enter(play, PLAY_COUNTING_IN, now);
    play->claims_keys = !play->bot;
}

void play_close_card(Play *play, double now)
{
    if (play->state == PLAY_PAUSED)
        play_resume(play, now);
    else
        play->card_closed = true;
}

void play_pause(Play *play, const char *reason, double now)
{
    /* After an interruption the last direction is stale, and a release may never be seen. */
    if (!play->bot && (reason || memchr(play->held, true, sizeof play->held)))
        let_go(play, now);
    if (!play_is_live(play))
        return;
    /* The player never saw the frames that were still on their way, so those are taken back. */
    if (play->state == PLAY_RUNNING)
        play->frame = play->timeline.game->frame;
    predict(play);
    enter(play, PLAY_PAUSED, now);
    play->pause_note = reason;
    play->interrupted = reason != NULL;
}

bool play_confirms(Play *play, const char *note, double now)
{
    if (play->bot || !play_is_live(play))
        return true;
    play_pause(play, NULL, now);
    play->pause_note = note;
    return false;
}

void play_step_once(Play *play, double now)
{
    play->frame++;
    settle(play, now);
    predict(play);
}

void play_finish(Play *play)
{
    Timeline *timeline = &play->timeline;
    const Player *player = game_player(timeline->game);
    int misses = player->misses;
    while (timeline->game->frame < play->frame && !game_over(timeline->game) &&
           player->misses == misses)
        timeline_step(timeline);
    play_seek(play, timeline->game->frame -
                        (player->misses > misses || timeline->game->ending == ENDING_ERROR));
}

int play_take_due_frames(Play *play, double now)
{
    double step = frame_seconds(play);
    play->stepped = fmax(play->stepped, now - step - longest_catch_up);
    int frames = max_int(0, (int)((now - play->stepped) / step + 1e-9));
    play->stepped += frames * step;
    return frames;
}

bool play_advance(Play *play, double now)
{
    if (play->state == PLAY_COUNTING_IN) {
        if (play_count_in(play, now) <= 0)
            enter(play, PLAY_RUNNING, now);
        return true;
    }
    double overdue = now - play->stepped - frame_seconds(play);
    if (play->state != PLAY_RUNNING || overdue < 0)
        return false;
    if (overdue > frozen_seconds && !play->bot) {
        play_pause(play, "The program was held up.", now);
        return true;
    }
    play->frame += play_take_due_frames(play, now);
    settle(play, now);
    predict(play);
    return true;
}

double play_deadline(const Play *play, double now)
{
    double step = frame_seconds(play);
    if (play->state == PLAY_RUNNING)
        return play->stepped + step * ceil(1 / (step * MOST_DRAWS_A_SECOND) - 1e-6);
    if (play->state == PLAY_COUNTING_IN)
        return play->since +
               (COUNT_IN_BEATS + 1 - play_count_in(play, now)) * count_in_beat_seconds;
    return play->state == PLAY_OVER && play->bot ? play->since + bot_restart_seconds : INFINITY;
}

void play_jump(Play *play, int level)
{
    if (play->state == PLAY_OVER)
        return;
    play_make_practice(play, LEVEL_JUMPED);
    timeline_jump(&play->timeline, play->timeline.game->frame, level);
    predict(play);
}

void play_change_design(Play *play, const Design *design, const char *text)
{
    int player = play->timeline.game->current;
    bool was_waiting = play_error(play);
    timeline_change_design(&play->timeline, play->timeline.game->frame, design, text,
                           design_from_text);
    note_outcome(play, player, play->stepped);
    predict(play);
    if (was_waiting)
        play_resume(play, clock_seconds());
    wait_at_error(play, play->stepped);
}

void play_make_practice(Play *play, const char *why)
{
    if (!play->practice && play->state != PLAY_OVER)
        play->practice = why;
}

void play_set_time_scale(Play *play, double scale)
{
    static const char why[] = "time was scaled";
    play->time_scale = scale;
    if (scale != 1)
        play_make_practice(play, why);
    else if (play->practice == why && play->frame == 0)
        play->practice = NULL;
}

int play_count_in(const Play *play, double now)
{
    return COUNT_IN_BEATS - (int)((now - play->since) / count_in_beat_seconds);
}
