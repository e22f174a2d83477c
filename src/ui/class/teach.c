/* The teacher's pane, in the place of the game. The tab that is open is the next round's design. */
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "class/teacher.h"
#include "ui/class/lesson.h"
#include "ui/keys/hints.h"
#include "ui/tabs/app.h"

enum { PROMPT_ROWS = 2, NARROW_COLUMNS = 60 };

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

/* What to press next, in two lines of hints. */
static void word_next_step(Pane *pane, Hints lines[PROMPT_ROWS])
{
    const Lesson *lesson = pane_lesson(pane);
    const Round *round = board_current_round(&lesson->board);
    const char *change = ((TeachPane *)pane->state)->change;
    if (round && lesson->opening) {
        TEXT_SET(lines[0].text, "Play starts when the forecast is done: %.0f%%",
                 lesson->forecaster ? 100 * round_forecaster_progress(lesson->forecaster) : 100);
        TEXT_SET(lines[1].text, "[{skip_forecast}] starts it now, without one");
    } else if (round && !round->open) {
        TEXT_SET(lines[0].text, "[{start_round}] ends the guessing and starts play");
    } else if (round && !*change && lesson->results[lesson->result_count - 1].games == 0) {
        TEXT_SET(lines[0].text, "Students play %d games each.", ROUND_SEEDS);
    } else if (round && round->asks && !lesson->revealed && !*change) {
        TEXT_SET(lines[0].text, "[{reveal}] reveals the prediction, once the class has played");
    } else {
        TEXT_SET(lines[0].text, "[{start_round}] starts round %d  [{predict}] %s",
                 round ? round->number + 1 : 1,
                 pane->area.width < NARROW_COLUMNS
                     ? "predict first"
                     : "with a prediction  [{tune}] tune it  [{forecast}] forecast it");
    }
}

static void draw_next_step(Pane *pane, Area area)
{
    const Lesson *lesson = pane_lesson(pane);
    const Round *round = board_current_round(&lesson->board);
    const char *change = ((TeachPane *)pane->state)->change;
    Hints lines[PROMPT_ROWS] = {{""}, {""}};
    plan_next_round(pane);
    word_next_step(pane, lines);
    for (int i = 0; i < PROMPT_ROWS; i++)
        draw_hints(area, area.width >= NARROW_COLUMNS, i, UI_TEXT(pane->ui, lines[i].text));
    Area second = area_part(area, area.width >= NARROW_COLUMNS, 1, area.width, 1);
    if (*lesson->trouble) {
        draw_clear(second);
        draw_text(second, 0, 0, INK_RED | BOLD, lesson->trouble);
    } else if (!round || (round->open && *change)) {
        draw_format(second, 0, 0, INK_YELLOW, "Next: %s",
                    round ? change : pane_tab(pane)->draft.source.name);
    } else if (round->open && (!round->asks || lesson->revealed) &&
               lesson->results[lesson->result_count - 1].games > 0) {
        draw_text(second, 0, 0, INK_DIM, "Next: the same design again");
    }
}

static void draw(Pane *pane)
{
    Area area = pane->area;
    draw_next_step(pane, area_take_bottom(&area, PROMPT_ROWS));
    lesson_draw(pane_lesson(pane), area);
}

static void finish_step(Pane *pane, bool succeeded, Problems *problems)
{
    if (!succeeded)
        tab_say(pane_tab(pane), INK_RED, "Not started: %s", problems->items[0].message);
    problems_free(problems);
    lesson_follow_board(pane_lesson(pane), BOARD_EVERYTHING);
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

static void toggle_view(Pane *pane, int view)
{
    Lesson *lesson = pane_lesson(pane);
    const Round *round = lesson_shown_round(lesson);
    if (!round || (view == VIEW_REVEAL && !round->open)) {
        tab_say(pane_tab(pane), INK_YELLOW, "There is nothing to show until the class has played");
        return;
    }
    lesson->view = (int)lesson->view == view ? VIEW_ROUND : (LessonView)view;
    lesson->revealed |= view == VIEW_REVEAL && round == board_current_round(&lesson->board);
}

static void step_round(Pane *pane, int direction)
{
    Lesson *lesson = pane_lesson(pane);
    int count = lesson->board.round_count;
    int last = board_current_round(&lesson->board) ? count - 1 : count;
    int wanted = clamp_int((lesson->shown < 0 ? count : lesson->shown) + direction, 0, last);
    lesson_show_round(lesson, wanted == count ? -1 : wanted);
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
    pane_lesson(pane)->hides_names = !pane_lesson(pane)->hides_names;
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
    {&teach_keys, "reveal", "r", toggle_view, VIEW_REVEAL, .help = "the reveal", .hint = "reveal"},
    {&teach_keys, "overlay", "c", toggle_view, VIEW_OVERLAY, .help = "compare the rounds",
     .hint = "compare"},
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
    "The [median] is of each student's first three games; all games rank.",
    "It is Kaplan-Meier's: an unfinished game lasted at least that long.",
    "An [unchecked] score, marked ?, has no recording that plays to it.",
    "The [forecast] is by bots fitted to each student's earlier rounds.",
    "The [crowd] bot stands in for anyone with under three such games.",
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
