/* The teacher's pane, in the place of the game. The tab that is open is the next round's design. */
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "class/teacher.h"
#include "ui/class/cards.h"
#include "ui/class/lesson.h"
#include "ui/keys/hints.h"
#include "ui/tabs/app.h"

static const KeyGroup teach_keys = {"teach", "On the teacher's screen", .parent = &game_keys,
                                    .comes_first = true};

typedef struct {
    /* What the next round would change, and the tab and round that this was worked out for. */
    char change[sizeof((Round *)0)->changed];
    int revision;
    char after[ROUND_ID_SIZE];
} TeachPane;

static Lesson *pane_lesson(const Pane *pane)
{
    return pane_app(pane)->lesson;
}

static bool applies(const Pane *pane)
{
    return pane_lesson(pane) && pane_tab(pane)->plans_round && tab_design(pane_tab(pane));
}

static void plan_next_round(Pane *pane)
{
    TeachPane *state = pane->state;
    const Tab *tab = pane_tab(pane);
    const Lesson *lesson = pane_lesson(pane);
    if (tab->revision == state->revision && strcmp(state->after, lesson->current) == 0)
        return;
    Round next = teacher_plan_round(&lesson->board, &tab->draft, false);
    TEXT_SET(state->change, "%s", next.changed);
    TEXT_SET(state->after, "%s", lesson->current);
    state->revision = tab->revision;
    round_free(&next);
}

static double update(Pane *pane)
{
    Lesson *lesson = pane_lesson(pane);
    if (!lesson)
        return INFINITY;
    close_finished_review(pane);
    pane->ui->needs_drawing |= lesson_update(lesson, pane->ui->now);
    return lesson_deadline(lesson);
}

static void draw(Pane *pane)
{
    Area area = pane->area;
    plan_next_round(pane);
    lesson_draw_next_step(pane, area_take_bottom(&area, NEXT_STEP_ROWS),
                          ((TeachPane *)pane->state)->change);
    lesson_draw(pane_lesson(pane), area);
}

static void finish_step(Pane *pane, bool succeeded, Problems *problems)
{
    if (!succeeded)
        tab_say(pane_tab(pane), INK_RED, "Not done: %s", problems->items[0].message);
    problems_free(problems);
    lesson_follow_board(pane_lesson(pane), BOARD_EVERYTHING);
}

static bool take_step(Pane *pane, LessonStep step)
{
    Problems problems = {0};
    bool ok = teacher_take_step(&pane_lesson(pane)->board, step, &problems);
    finish_step(pane, ok, &problems);
    return ok;
}

/* A key that is pressed twice must not cost the class a round. */
static bool would_repeat(const Lesson *lesson, const Round *next)
{
    const Round *last = board_current_round(&lesson->board);
    return last && last->fingerprint == next->fingerprint && (last->asks || !next->asks) &&
           lesson->results[lesson->result_count - 1].games == 0;
}

static void start_round(Pane *pane, int asks)
{
    Lesson *lesson = pane_lesson(pane);
    Tab *tab = pane_tab(pane);
    const Round *current = board_current_round(&lesson->board);
    if (current && !current->open && !asks) {
        lesson->opening = true;
        lesson->next_look = 0;
        return;
    }
    Problems problems = {0};
    Round next = teacher_plan_round(&lesson->board, &tab->draft, asks);
    if (teacher_design_fault(tab_design(tab))) {
        tab_say(tab, INK_RED, "Not started: %s", teacher_design_fault(tab_design(tab)));
    } else if (would_repeat(lesson, &next)) {
        tab_say(tab, INK_YELLOW, "Round %d has this design, and no games yet", next.number - 1);
    } else {
        ui_close_all_panes(pane->ui);
        tab->tuned = false; /* the round's file keeps it */
        finish_step(pane, teacher_start_round(&lesson->board, &tab->draft, asks, NULL, &problems),
                    &problems);
    }
    round_free(&next);
}

static void skip_forecast(Pane *pane)
{
    Lesson *lesson = pane_lesson(pane);
    round_forecaster_cancel(lesson->forecaster);
    lesson->forecaster = NULL;
    lesson->next_look = 0;
}

static bool is_opening(const Pane *pane)
{
    return applies(pane) && pane_lesson(pane)->opening;
}

static bool awaits_reveal(const Lesson *lesson)
{
    const Round *round = lesson_shown_round(lesson);
    return round && round == board_current_round(&lesson->board) &&
           lesson->state.revealed < round->number;
}

static void toggle_view(Pane *pane, int view)
{
    Lesson *lesson = pane_lesson(pane);
    const Round *round = lesson_shown_round(lesson);
    if (!round || (view == VIEW_REVEAL && !round->open)) {
        tab_say(pane_tab(pane), INK_YELLOW, "There is nothing to show until the class has played");
        return;
    }
    if (view == VIEW_REVEAL && awaits_reveal(lesson))
        take_step(pane, STEP_REVEAL);
    else
        lesson->view = (int)lesson->view == view ? VIEW_ROUND : (LessonView)view;
}

/* Once it has ended, the key writes the files again, with any games that came late. */
static void end_lesson(Pane *pane)
{
    Lesson *lesson = pane_lesson(pane);
    Tab *tab = pane_tab(pane);
    if (board_current_round(&lesson->board) && !lesson->state.ended && !pane_was_confirmed(pane)) {
        tab_say(tab, INK_YELLOW, "%s",
                UI_TEXT(pane->ui,
                        "{end_lesson} again ends the lesson, and shows everyone its summary"));
        return;
    }
    if (!take_step(pane, STEP_END))
        return;
    Problems problems = {0};
    ui_close_all_panes(pane->ui);
    lesson->view = VIEW_SUMMARY;
    free(lesson->saved_in);
    lesson->saved_in = teacher_save_lesson(&lesson->board, lesson->save_in, &problems);
    if (!lesson->saved_in)
        tab_say(tab, INK_RED, "%s", problems.items[problems.count - 1].text);
    else if (problems.count > 0)
        tab_say(tab, INK_YELLOW, "The files that they replace are kept in your state folder");
    problems_free(&problems);
}

static void step_round(Pane *pane, int direction)
{
    Lesson *lesson = pane_lesson(pane);
    int count = lesson->board.round_count;
    int last = board_current_round(&lesson->board) ? count - 1 : count;
    int wanted = clamp_int((lesson->shown < 0 ? count : lesson->shown) + direction, 0, last);
    lesson_show_round(lesson, wanted == count ? -1 : wanted);
    if (lesson->view == VIEW_SUMMARY || (lesson->view == VIEW_REVEAL && awaits_reveal(lesson)))
        lesson->view = VIEW_ROUND;
}

/* Going up from the first row puts the cursor away, and the pages turn by themselves again. */
static void step_student(Pane *pane, int direction)
{
    Lesson *lesson = pane_lesson(pane);
    int row = clamp_int(lesson_chosen_row(lesson) + direction, -1, lesson->roster.count - 1);
    TEXT_SET(lesson->chosen, "%s", row < 0 ? "" : lesson->roster.rows[row].player);
    lesson->view = VIEW_ROUND;
}

static void toggle_names(Pane *pane)
{
    Lesson *lesson = pane_lesson(pane);
    lesson->hides_names = !lesson->hides_names;
    take_step(pane, lesson->hides_names ? STEP_HIDE_NAMES : STEP_SHOW_NAMES);
}

static void start_class(Pane *pane)
{
    Board *board = &pane_lesson(pane)->board;
    Problems problems = {0};
    if (!board_current_round(board)) {
        tab_say(pane_tab(pane), INK_YELLOW, "This class is fresh already");
    } else if (!pane_was_confirmed(pane)) {
        tab_say(pane_tab(pane), INK_YELLOW, "%s",
                UI_TEXT(pane->ui, "{new_class} again starts a fresh class; this one is kept, under "
                                  "{earlier_round}"));
    } else {
        finish_step(pane, teacher_start_class(board, &problems), &problems);
    }
}

static const Binding keys[] = {
    {&teach_keys, "start_round", "Space", start_round, false, .help = "start the round"},
    {&teach_keys, "predict", "p", start_round, true, .help = "start one with a prediction"},
    {&teach_keys, "skip_forecast", "o", .run = skip_forecast, .help = "start without a forecast",
     .when = is_opening},
    {&teach_keys, "reveal", "r", toggle_view, VIEW_REVEAL, .help = "reveal the round's result",
     .hint = "reveal"},
    {&teach_keys, "overlay", "c", toggle_view, VIEW_OVERLAY, .help = "compare the rounds",
     .hint = "compare"},
    {&teach_keys, "end_lesson", "x End", .run = end_lesson, .help = "end the lesson", .hint = "end",
     .gives_way = true},
    {&teach_keys, "previous_student", "↑", step_student, -1, .help = "choose a student",
     .hint = "pick"},
    {&teach_keys, "next_student", "↓", step_student, .argument = 1},
    {&teach_keys, "watch_student", "e Enter", .run = review_student,
     .help = "watch their best game", .hint = "watch"},
    {&teach_keys, "hide_names", "h", .run = toggle_names, .help = "hide or show names",
     .hint = "names"},
    {&teach_keys, "earlier_round", "←", step_round, -1, .help = "earlier, later round"},
    {&teach_keys, "later_round", "→", step_round, .argument = 1},
    {&teach_keys, "new_class", "n", .run = start_class, .help = "start a fresh class",
     .hint = "new class"},
    {0},
};

static const char *const glossary[] = {
    "The open tab, with your tuning, is the design of the [next] round.",
    "A student is [done] after three games. Later ones count only for a place.",
    MEDIAN_HELP,
    CHART_HELP,
    BOTS_HELP,
    UNCHECKED_HELP,
    NULL,
};

const PaneKind teach_pane = {
    .screens = SCREEN_PLAY,
    .state_size = sizeof(TeachPane),
    .applies = applies,
    .keys = keys,
    .group = &teach_keys,
    .glossary = glossary,
    .layout = layout_all_room,
    .draw = draw,
    .update = update,
};
