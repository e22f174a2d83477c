#include "ui/class/join.h"

#include <string.h>

#include "base/text.h"
#include "ui/game/view.h"

/* Presses that were meant for the game that has just ended must not start the next round's. */
static const double deaf_seconds = 1;

/* How a game ended stays in sight for this long before a card covers it. */
static const double last_frame_seconds = 1.5;

static const char not_in_round[] = "it is not the round's";

bool join_is_behind(const Join *join)
{
    const Round *round = board_current_round(&join->student.board);
    return round ? strcmp(round->id, join->round) != 0 || round->open != join->was_open
                 : *join->round != '\0';
}

const Round *join_round(const Join *join)
{
    return join_is_behind(join) || join->unplayable ? NULL
                                                    : board_current_round(&join->student.board);
}

bool join_is_mid_game(const Play *play)
{
    return play->state != PLAY_OVER && !play->bot && (play->frame > 0 || play_is_live(play));
}

bool join_hides_field(const Tab *tab)
{
    return tab->play.state == PLAY_PAUSED && tab_plays_round(tab);
}

bool join_in_counted_game(const Tab *tab)
{
    const Play *play = &tab->play;
    return tab->user->student && join_is_mid_game(play) && !play->practice &&
           student_owes_game(tab->user->student, tab->fingerprint, play->timeline.seed);
}

bool is_free_to_practise(const Pane *pane)
{
    return pane_is_shown(pane) && !join_in_counted_game(pane_tab(pane));
}

/* Once the class has moved on, so may they. */
bool is_free_to_leave(const Pane *pane)
{
    const Join *join = pane_app(pane)->join;
    return is_free_to_practise(pane) || (pane_is_shown(pane) && join && join_is_behind(join));
}

static void open_in_tab(Pane *pane, const Round *round)
{
    App *app = pane_app(pane);
    Tab *tab = pane_tab(pane);
    Problems problems = {0};
    Draft draft;
    app->join->unplayable = !round_open_design(round, &draft, &problems);
    if (app->join->unplayable) {
        tab_say(tab, INK_RED, "%s", problems.items[0].text);
        draft_free(&draft);
    } else {
        ui_close_all_panes(pane->ui);
        tab_close(tab);
        tab_open(tab, draft, &app->user);
        app->join->card = CARD_NONE;
    }
    problems_free(&problems);
}

static void catch_up(Pane *pane)
{
    Join *join = pane_app(pane)->join;
    Tab *tab = pane_tab(pane);
    const Round *round = board_current_round(&join->student.board);
    char last_game[96] = "";
    if (tab->play.state == PLAY_OVER && tab->play.person_played) {
        const Player *player = game_player(tab->play.shown);
        TEXT_SET(last_game, " Your last game scored %s in %.0f s.", score_text(player->score).text,
                 player_seconds(player, play_design(&tab->play)));
        join->deaf_until = tab->play.since + deaf_seconds;
    }
    TEXT_SET(join->round, "%s", round ? round->id : "");
    join->was_open = round && round->open;
    pane->ui->needs_drawing = true;
    if (round)
        open_in_tab(pane, round);
    if (!round || !round->open || join->unplayable)
        return;
    const StudentNote *sent = &join->student.guess;
    double counted = student_guess_for(&join->student, round);
    char guess[96] = "";
    if (!isnan(counted))
        TEXT_SET(guess, " Your guess is %s.", number_exact(counted).text);
    else if (strcmp(sent->round, round->id) == 0 && !isnan(sent->guess))
        TEXT_SET(guess, " Your guess came too late.");
    if (*round->changed || *last_game || *guess)
        tab_say(tab, INK_GREEN, "Round %d: %s.%s%s", round->number,
                *round->changed ? round->changed : round->design, last_game, guess);
}

/*
 * A game counts if it has the round's design and seed, so tuning that is undone makes it count
 * again. With the seed alone it is practice, and with neither it is a game of their own.
 */
static void mark_practice(Tab *tab, const Round *round)
{
    Play *play = &tab->play;
    if (!round || !round->open)
        return;
    bool same_design = tab->fingerprint == round->fingerprint;
    bool same_seed = round_seed_index(round, round->fingerprint, play->shown->seed) >= 0;
    if (same_design && play->state == PLAY_CARD &&
        (play->practice ? play->practice == not_in_round : !same_seed))
        tab_new_game(tab);
    else if (same_seed && !same_design)
        play_make_practice(play, not_in_round);
}

/* Practice gets a seed of its own, so that no counted game can be rehearsed or used up. */
static void spare_seed(Tab *tab, Student *student, const Round *round)
{
    if (!round || !tab->play.practice ||
        !student_owes_game(student, round->fingerprint, tab->play.timeline.seed))
        return;
    student->withholds_seeds = true;
    tab_new_game(tab);
    student->withholds_seeds = false;
    mark_practice(tab, round);
}

static void keep_field_hidden(Tab *tab)
{
    if (!join_hides_field(tab) || !(tab->review || tab->view))
        return;
    tab_close_review(tab);
    if (tab->view)
        tab_toggle_view(tab);
    tab_say(tab, INK_YELLOW, "In a round, that opens once the game is over");
}

StudentCard join_card_due(const Join *join)
{
    const Round *round = join_round(join);
    LessonState state = board_lesson_state(&join->student.board);
    if (state.ended)
        return CARD_SUMMARY;
    if (!round || !round->open)
        return round ? CARD_GUESS : CARD_NONE;
    if (state.revealed >= round->number)
        return CARD_REVEAL;
    return student_games_in(&join->student, round) >= ROUND_SEEDS ? CARD_DONE : CARD_NONE;
}

/* A card never comes in the middle of a game. Returns when to look again. */
static double bring_card(Pane *pane, Join *join, const Play *play)
{
    StudentCard card = join_card_due(join);
    if (card == join->card)
        return INFINITY;
    join->card_closed = true;
    if (join_is_mid_game(play))
        return INFINITY;
    if (play->state == PLAY_OVER && pane->ui->now < play->since + last_frame_seconds)
        return play->since + last_frame_seconds;
    join->card = card;
    join->card_closed = false;
    join->card_since = pane->ui->now;
    pane->ui->needs_drawing = true;
    if (card > CARD_GUESS)
        *pane_tab(pane)->notice.text = '\0';
    return INFINITY;
}

static Doing doing_of(const Tab *tab)
{
    if (!join_is_mid_game(&tab->play) && !tab->play.bot)
        return DOING_NOTHING;
    return tab_plays_round(tab) ? DOING_ROUND : DOING_PRACTICE;
}

static double update(Pane *pane)
{
    Join *join = pane_app(pane)->join;
    Tab *tab = pane_tab(pane);
    if (!join)
        return INFINITY;
    Student *student = &join->student;
    if (student_update(student, doing_of(tab), pane->ui->now)) {
        pane->ui->needs_drawing = true;
        if (*student->trouble)
            tab_say(tab, INK_RED, "%s. Your games are kept, and it will be tried again.",
                    student->trouble);
    }
    if (join_in_counted_game(tab))
        student_keep_game(student, &tab->play.timeline, !play_is_live(&tab->play));
    /* The tab that they start on may have the round's design, and then takes up their game. */
    bool has_just_returned = !*join->round && join_in_counted_game(tab);
    /* A game of an earlier round is played out, and still counts for that round. */
    if (join_is_behind(join) && (has_just_returned || !join_is_mid_game(&tab->play)))
        catch_up(pane);
    mark_practice(tab, join_round(join));
    spare_seed(tab, student, join_round(join));
    keep_field_hidden(tab);
    return fmin(student_deadline(student), bring_card(pane, join, &tab->play));
}

static bool applies(const Pane *pane)
{
    return pane_app(pane)->join != NULL;
}

static bool ignore_stray_keys(Pane *pane, const Event *event)
{
    return event->kind == EVENT_KEY && pane->ui->now < pane_app(pane)->join->deaf_until;
}

/* After a game, the tab may have been tuned for the next. */
static void back_to_round(Pane *pane)
{
    Tab *tab = pane_tab(pane);
    Join *join = pane_app(pane)->join;
    const Round *round = board_current_round(&join->student.board);
    if (round && (!tab_plays_round(tab) || (tab->play.state == PLAY_OVER && tab_has_edits(tab))))
        open_in_tab(pane, round);
    else if (join->card != CARD_NONE && !join_is_mid_game(&tab->play))
        join->card = CARD_NONE; /* so that it comes afresh */
    else {
        tab_say(tab, INK_YELLOW, "%s",
                round ? "You are in the round already" : "No round has started");
        return;
    }
    if (join_is_behind(join))
        catch_up(pane);
}

static const Binding keys[] = {
    {&game_keys, "back_to_round", "Backspace", .run = back_to_round,
     .help = "back to the class's round"},
    {0},
};

const PaneKind join_pane = {
    .screens = SCREEN_PLAY,
    .applies = applies,
    .keys = keys,
    .update = update,
    .event = ignore_stray_keys,
};
