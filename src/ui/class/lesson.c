#include "ui/class/lesson.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

const Round *lesson_shown_round(const Lesson *lesson)
{
    return lesson->shown >= 0 ? lesson->board.rounds[lesson->shown] : NULL;
}

int lesson_chosen_row(const Lesson *lesson)
{
    for (int i = 0; *lesson->chosen && i < lesson->roster.count; i++)
        if (names_same(lesson->roster.rows[i].player, lesson->chosen))
            return i;
    return -1;
}

static void free_results(Lesson *lesson)
{
    for (int i = 0; i < lesson->result_count; i++)
        results_free(&lesson->results[i]);
    free(lesson->results);
}

static void list_students(Lesson *lesson)
{
    const Round *round = lesson_shown_round(lesson);
    bool is_current = round == board_current_round(&lesson->board);
    roster_free(&lesson->roster);
    lesson->roster =
        roster_of(round ? &lesson->results[lesson->shown] : NULL,
                  is_current ? &lesson->board : &(Board){0}, round && !round->open ? round : NULL);
    lesson->roster.in_round = true;
}

void lesson_show_round(Lesson *lesson, int index)
{
    lesson->shown = index;
    const Round *round = lesson_shown_round(lesson);
    if (round && round->open && round->fingerprint != lesson->bots_fingerprint) {
        lesson->bots_fingerprint = round->fingerprint;
        results_start_bots(&lesson->bots, round_design(round), 1);
    }
    list_students(lesson);
}

/* This also takes up a round that was left waiting by a script, or by a screen that was closed. */
static void start_forecast(Lesson *lesson, const Round *round)
{
    Design *design = round_design(round);
    if (design)
        lesson->forecaster = round_forecaster_start(&lesson->board, design, lesson->jobs);
    design_free(design);
}

static int follow_current_round(Lesson *lesson)
{
    const Round *round = board_current_round(&lesson->board);
    bool is_new = strcmp(round ? round->id : "", lesson->current) != 0;
    if (is_new || !round || round->open) {
        round_forecaster_cancel(lesson->forecaster);
        lesson->forecaster = NULL;
        lesson->opening = false;
    }
    if (is_new) {
        TEXT_SET(lesson->current, "%s", round ? round->id : "");
        lesson->view = VIEW_ROUND;
        lesson->pager = (Pager){0};
        *lesson->chosen = '\0';
        lesson->forecast = round_no_forecast();
    }
    if (is_new && round && !round->open) {
        lesson->opening = !round->asks;
        lesson->change = round_change(&lesson->board, lesson->board.round_count - 1);
        start_forecast(lesson, round);
    }
    return round ? lesson->board.round_count - 1 : -1;
}

/* Names that are hidden here are hidden for the students too. Returns whether it read the board. */
static bool follow_hidden_names(Lesson *lesson)
{
    LessonState state = board_lesson_state(&lesson->board);
    bool is_posted = lesson->board.bulletin.state.class_number > 0;
    if (is_posted && state.hides_names != lesson->state.hides_names)
        lesson->hides_names = state.hides_names;
    if (!lesson->hides_names || state.hides_names)
        return false;
    teacher_take_step(&lesson->board, STEP_HIDE_NAMES, IGNORE_PROBLEMS);
    return true;
}

/* A script may have revealed or ended it, or this screen before it was started again. */
static void follow_state(Lesson *lesson)
{
    const Round *round = board_current_round(&lesson->board);
    LessonState state = board_lesson_state(&lesson->board);
    bool ends = state.ended && state.ended != lesson->state.ended;
    if (ends ||
        (round && state.revealed == round->number && state.revealed != lesson->state.revealed)) {
        lesson->view = ends ? VIEW_SUMMARY : VIEW_REVEAL;
        lesson->shown = lesson->board.round_count - 1;
    }
    if (!state.ended) {
        lesson->view = lesson->view == VIEW_SUMMARY ? VIEW_ROUND : lesson->view;
        free(lesson->saved_in);
        lesson->saved_in = NULL;
    }
    lesson->state = state;
}

void lesson_follow_board(Lesson *lesson, unsigned parts)
{
    const Board *board = &lesson->board;
    if (follow_hidden_names(lesson))
        parts = BOARD_EVERYTHING;
    if (parts & (BOARD_ROUNDS | BOARD_SCORES)) {
        free_results(lesson);
        lesson->result_count = board->round_count;
        lesson->results = memory_new((size_t)board->round_count, sizeof(Results));
        for (int i = 0; i < board->round_count; i++)
            lesson->results[i] = results_of(board_games_of(board, i));
    }
    if (lesson->unposted || parts & (BOARD_ROUNDS | BOARD_SCORES | BOARD_BULLETIN))
        lesson->unposted = !teacher_post_bulletin(board, IGNORE_PROBLEMS);
    if (lesson->unposted && !*lesson->trouble)
        TEXT_SET(lesson->trouble, "Cannot write to the board, so students see no new results");
    if (parts & BOARD_ROUNDS)
        lesson->shown = follow_current_round(lesson);
    follow_state(lesson);
    lesson_show_round(lesson, lesson->shown);
}

static void look_at_board(Lesson *lesson)
{
    int parts = board_refresh(&lesson->board);
    *lesson->trouble = '\0';
    if (parts < 0)
        TEXT_SET(lesson->trouble, "Cannot read the board: %s", strerror(errno));
    else if (lesson->board.overfull)
        TEXT_SET(lesson->trouble, "No figures: " BOARD_OVERFULL);
    lesson_follow_board(lesson, parts < 0 ? 0 : (unsigned)parts);
}

static void open_round(Lesson *lesson)
{
    Problems problems = {0};
    if (!teacher_open_round(&lesson->board, lesson->current,
                            &(Opening){lesson->forecast, lesson->seed}, &problems))
        TEXT_SET(lesson->trouble, "Trying again: %s", problems.items[0].message);
    problems_free(&problems);
    lesson_follow_board(lesson, BOARD_EVERYTHING);
}

bool lesson_update(Lesson *lesson, double now)
{
    bool changed = forecast_update(&lesson->bots, now);
    if (now < lesson->next_look)
        return changed;
    lesson->next_look =
        now + (lesson->opening && lesson->forecaster ? 0.2 : 1) * BOARD_POLL_SECONDS;
    look_at_board(lesson);
    pager_update(&lesson->pager, now);
    if (lesson->forecaster && round_forecaster_progress(lesson->forecaster) >= 1) {
        lesson->forecast = round_forecaster_finish(lesson->forecaster);
        lesson->forecaster = NULL;
    }
    if (lesson->opening && !lesson->forecaster)
        open_round(lesson);
    return true;
}

double lesson_deadline(const Lesson *lesson)
{
    return fmin(lesson->next_look, forecast_deadline(&lesson->bots));
}

void lesson_free(Lesson *lesson)
{
    round_forecaster_cancel(lesson->forecaster);
    forecast_free(&lesson->bots);
    roster_free(&lesson->roster);
    free(lesson->saved_in);
    free_results(lesson);
    board_free(&lesson->board);
}
