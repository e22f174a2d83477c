#include "ui/game/play.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"

enum { COUNT_IN_BEATS = 3, MOST_DRAWS_A_SECOND = 60 };

static const double count_in_beat_seconds = 0.4;
static const double bot_restart_seconds = 3;

/* Steps that are overdue by more than this are dropped: the game never races to catch up. */
static const double longest_catch_up = 0.15;
static const double frozen_seconds = 0.6;

static void enter(Play *play, PlayState state, double now)
{
    play->state = state;
    play->since = play->stepped = now;
    play->pause_reason = NULL;
    play->pending_key = 0;
    play->stepping = false;
}

int play_who(const Play *play)
{
    return play->bot ? (int)play->bot->kind : PERSON;
}

void play_new_game(Play *play, const Design *design, uint32_t seed, double now)
{
    int who = play_who(play);
    play_free(play);
    play->game = game_new(design, seed);
    memset(play->histories, 0, sizeof play->histories);
    history_record(&play->histories[0], play->game, design);
    play->unrecorded = NULL;
    play->recorded = false;
    enter(play, PLAY_CARD, now);
    play_set_time_scale(play, play->time_scale > 0 ? play->time_scale : 1);
    if (who != PERSON)
        play_hand_to(play, design, who, now);
}

void play_free(Play *play)
{
    free(play->game);
    free(play->bot);
    play->game = NULL;
    play->bot = NULL;
}

void play_hand_to(Play *play, const Design *design, int who, double now)
{
    free(play->bot);
    play->bot = who == PERSON ? NULL : bot_new((BotKind)who, play->game, design);
    game_act(play->game, design, (Action){.kind = ACT_STOP});
    if (who == PERSON) {
        play_pause(play, design, "It is your turn.", now);
        return;
    }
    play->unrecorded = "a bot played";
    if (play->state != PLAY_OVER)
        enter(play, PLAY_RUNNING, now);
}

bool play_is_live(const Play *play)
{
    return play->state == PLAY_RUNNING || play->state == PLAY_COUNTING_IN;
}

void play_resume(Play *play, double now)
{
    if (play->state == PLAY_CARD || (play->state == PLAY_PAUSED && play->bot))
        enter(play, PLAY_RUNNING, now);
    else if (play->state == PLAY_PAUSED)
        enter(play, PLAY_COUNTING_IN, now);
}

void play_pause(Play *play, const Design *design, const char *reason, double now)
{
    /* After an interruption, the last direction key is stale. */
    if (reason && !play->bot)
        game_act(play->game, design, (Action){.kind = ACT_STOP});
    if (!play_is_live(play))
        return;
    enter(play, PLAY_PAUSED, now);
    play->pause_reason = reason;
}

/* Without turns, the next player gets a fresh field, and needs a moment to sit down. */
static void note_outcome(Play *play, const Design *design, int player_before, double now)
{
    if (game_over(play->game))
        enter(play, PLAY_OVER, now);
    else if (play->game->current != player_before && !mode_has_turns(design->mode) && !play->bot)
        enter(play, PLAY_CARD, now);
}

void play_step_once(Play *play, const Design *design, double now)
{
    int player = play->game->current;
    if (play->bot)
        bot_play(play->bot, play->game, design);
    game_step(play->game, design);
    history_record(&play->histories[play->game->current], play->game, design);
    note_outcome(play, design, player, now);
}

static double frame_seconds(const Play *play, const Design *design)
{
    return 1 / (design->game.fps * play->time_scale);
}

bool play_advance(Play *play, const Design *design, double now)
{
    if (play->state == PLAY_COUNTING_IN) {
        if (play_count_in(play, now) <= 0)
            enter(play, PLAY_RUNNING, now);
        return true;
    }
    double step = frame_seconds(play, design);
    double overdue = now - play->stepped - step;
    if (play->state != PLAY_RUNNING || overdue < 0)
        return false;
    if (overdue > frozen_seconds && !play->bot) {
        play_pause(play, design, "The program was held up.", now);
        return true;
    }
    play->stepped += fmax(0, overdue - longest_catch_up);
    while (play->state == PLAY_RUNNING && now - play->stepped >= step) {
        play->stepped += step;
        play_step_once(play, design, now);
    }
    return true;
}

double play_deadline(const Play *play, const Design *design, double now)
{
    double step = frame_seconds(play, design);
    if (play->state == PLAY_RUNNING)
        return play->stepped + step * ceil(1 / (step * MOST_DRAWS_A_SECOND) - 1e-6);
    if (play->state == PLAY_COUNTING_IN)
        return play->since +
               (COUNT_IN_BEATS + 1 - play_count_in(play, now)) * count_in_beat_seconds;
    return play->state == PLAY_OVER && play->bot ? play->since + bot_restart_seconds : INFINITY;
}

void play_act(Play *play, const Design *design, Action action, double lag, double now)
{
    int player = play->game->current;
    if (play->state == PLAY_RUNNING)
        action.subframe = (now - play->stepped - lag) / frame_seconds(play, design);
    game_act(play->game, design, action);
    note_outcome(play, design, player, now);
}

void play_disqualify(Play *play, const char *why)
{
    if (!play->unrecorded && play->state != PLAY_OVER)
        play->unrecorded = why;
}

void play_set_time_scale(Play *play, double scale)
{
    static const char why[] = "time was scaled";
    play->time_scale = scale;
    if (scale != 1)
        play_disqualify(play, why);
    else if (play->unrecorded == why && play->game->frame == 0)
        play->unrecorded = NULL;
}

int play_count_in(const Play *play, double now)
{
    return COUNT_IN_BEATS - (int)((now - play->since) / count_in_beat_seconds);
}

bool play_wants_restart(const Play *play, double now)
{
    return play->state == PLAY_OVER && play->bot && now >= play->since + bot_restart_seconds;
}
