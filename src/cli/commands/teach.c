#include <stdlib.h>

#include "base/text.h"
#include "class/results.h"
#include "class/teacher.h"
#include "cli/command.h"
#include "cli/screen.h"
#include "ui/class/lesson.h"

/* One tab is kept for a student's game. */
enum { MOST_DESIGNS = MOST_TABS - 1 };

static const Flag start_flag = {"start", "DESIGN", .help = "start the next round, and exit"};
static const Flag predict_flag = {"predict", .help = "with --start, ask for a prediction first"};
static const Flag open_flag = {"open", .help = "end the guessing and start play, and exit"};
static const Flag reveal_flag = {"reveal", .help = "show everyone the round's result, and exit"};
static const Flag end_flag = {"end",
                              .help = "end the lesson, write its slides and marks, and exit"};
static const Flag new_class_flag = {"new-class", .help = "start a fresh class, and exit"};
static const Flag class_flag = {"class",  "N",        .help = "list only this class",
                                .min = 1, .max = 1e6, .whole = true};

static int jobs_of(const Arguments *arguments)
{
    return (int)flag_number(arguments, &jobs_flag, processor_count());
}

static Opening opening_for(const Board *board, const Design *design, const Arguments *arguments)
{
    return (Opening){
        round_forecaster_finish(round_forecaster_start(board, design, jobs_of(arguments))),
        flag_number(arguments, &seed_flag, NAN)};
}

static bool start_round(Board *board, const Draft *draft, const Arguments *arguments,
                        Problems *problems)
{
    if (flag_given(arguments, &predict_flag))
        return teacher_start_round(board, draft, true, NULL, problems);
    Opening opening = opening_for(board, draft->now.design, arguments);
    return teacher_start_round(board, draft, false, &opening, problems);
}

static bool open_waiting_round(Board *board, const Arguments *arguments, Problems *problems)
{
    const Round *round = board_current_round(board);
    if (!round || round->open) {
        problems_error(problems, (Place){board->folder, 0},
                       "no round is taking guesses; start one with --start DESIGN --predict");
        return false;
    }
    Sentence id = sentence("%s", round->id);
    Draft draft;
    bool ok = round_open_design(round, &draft, problems);
    if (ok) {
        Opening opening = opening_for(board, draft.now.design, arguments);
        ok = teacher_open_round(board, id.text, &opening, problems);
    }
    draft_free(&draft);
    return ok;
}

static void say_what_is_on(const Board *board, const Arguments *arguments)
{
    const Round *round = board_current_round(board);
    Buffer text = {0};
    if (!round) {
        buffer_printf(&text, "Class %d is ready for its first round", board->class_number);
    } else {
        buffer_printf(&text, "Round %d: ", round->number);
        buffer_add_printable(&text, *round->changed ? round->changed : round->design);
        buffer_add(&text, !round->open ? "; it takes guesses until --open"
                          : board_lesson_state(board).revealed == round->number
                              ? "; its result is revealed"
                              : "");
    }
    buffer_add(&text, "\n");
    print_text(arguments, &text);
}

static bool end_lesson(Board *board, const Arguments *arguments, Problems *problems)
{
    char *folder = teacher_take_step(board, STEP_END, problems)
                       ? teacher_save_lesson(board, flag_text(arguments, &save_in_flag), problems)
                       : NULL;
    bool saved = folder != NULL;
    if (saved && !flag_given(arguments, &format_flag)) {
        Buffer text = {0};
        buffer_add(&text, "The lesson is over. Slides and marks are in ");
        buffer_add_printable(&text, folder);
        buffer_add(&text, "\n");
        print_text(arguments, &text);
    }
    free(folder);
    return saved;
}

/* A lesson is finished before the next is begun. */
static bool take_each_step(Board *board, const Draft *draft, const Arguments *arguments,
                           Problems *problems)
{
    return teacher_take_board(board, problems) && board_load_checked(board, problems) &&
           (!flag_given(arguments, &hide_names_flag) ||
            teacher_take_step(board, STEP_HIDE_NAMES, problems)) &&
           (!flag_given(arguments, &reveal_flag) ||
            teacher_take_step(board, STEP_REVEAL, problems)) &&
           (!flag_given(arguments, &end_flag) || end_lesson(board, arguments, problems)) &&
           (!flag_given(arguments, &new_class_flag) || teacher_start_class(board, problems)) &&
           (!draft || start_round(board, draft, arguments, problems)) &&
           (!flag_given(arguments, &open_flag) || open_waiting_round(board, arguments, problems));
}

/* `draft` is NULL without --start. */
static int take_steps(Board *board, const Draft *draft, const Arguments *arguments)
{
    Problems problems = {0};
    const char *fault = draft ? teacher_design_fault(draft->now.design) : NULL;
    if (fault)
        problems_error(&problems, (Place){draft->source.label, 0}, "%s", fault);
    bool taken = !fault && take_each_step(board, draft, arguments, &problems);
    /* Before the board is read again, since another script may have started a round by then. */
    if (taken && !flag_given(arguments, &format_flag) && !board_lesson_state(board).ended)
        say_what_is_on(board, arguments);
    /* A script may be the only one to tell students of the step. */
    if (taken && board_load_checked(board, &problems))
        teacher_post_bulletin(board, &problems);
    return problems_report(&problems) ? 0 : EXIT_BAD_INPUT;
}

static int run_script(Board *board, const Arguments *arguments)
{
    Draft draft;
    if (!flag_given(arguments, &start_flag))
        return take_steps(board, NULL, arguments);
    if (!open_design(&draft, flag_text(arguments, &start_flag), WANT_GAME, arguments))
        return EXIT_BAD_INPUT;
    int status = take_steps(board, &draft, arguments);
    draft_free(&draft);
    return status;
}

static int export_rounds(Board *board, const Arguments *arguments)
{
    Problems problems = {0};
    board_load_checked(board, &problems);
    board_list_faults(board, &problems);
    if (!problems_report(&problems))
        return EXIT_BAD_INPUT;
    Rows rows = {0};
    Chart chart = {0};
    round_report(board, (int)flag_number(arguments, &class_flag, 0),
                 flag_given(arguments, &hide_names_flag), &rows, &chart);
    if (rows_count(&rows) == 0)
        fputs("ramplab: there are no rounds to list\n", stderr);
    return deliver(arguments, &rows, &chart, false);
}

static void add_tab(App *app, Draft *draft, bool opened)
{
    if (!opened) {
        draft_free(draft);
        return;
    }
    Tab *tab = &app->tabs[app->tab_count++];
    tab_open(tab, *draft, &app->user);
    tab->plans_round = true;
}

/* --set goes to the first. Without any named, the designs are the games that `play` opens. */
static void open_designs(App *app, const Arguments *arguments, Problems *problems)
{
    bool named = arguments->operand_count > 1;
    for (int i = 0; named ? i + 1 < arguments->operand_count : main_design_names[i] != NULL; i++) {
        Draft draft;
        bool opened = draft_open(&draft, named ? arguments->operands[i + 1] : main_design_names[i],
                                 app->user.name, i == 0 ? &arguments->sets : &(Edits){0}, problems);
        if (opened && named && !draft.now.design)
            problems_error(problems, (Place){draft.source.label, 0}, "%s",
                           teacher_design_fault(NULL));
        add_tab(app, &draft, opened && draft.now.design);
    }
}

/* A screen that is started again goes on from the design that the class is playing. */
static void resume(App *app, const Round *round)
{
    Problems ignored = {0};
    int index = 0;
    while (index < app->tab_count && !text_same(app->tabs[index].draft.source.name, round->design))
        index++;
    Tab *tab = &app->tabs[index];
    Draft draft;
    if (index == app->tab_count && index < MOST_DESIGNS) {
        add_tab(app, &draft, round_open_design(round, &draft, &ignored));
    } else if (index < app->tab_count && tab->fingerprint != round->fingerprint) {
        tab_take_edit(tab, draft_take_values(&tab->draft, round->text, &ignored), &ignored);
        tab->tuned = false;
        *tab->notice.text = '\0';
    }
    app->current = index < app->tab_count ? index : 0;
    problems_free(&ignored);
}

static int run_screen(const char *folder, const Arguments *arguments)
{
    Display display = {0};
    Lesson lesson = {.board = {folder, .parts = BOARD_EVERYTHING},
                     .seed = flag_number(arguments, &seed_flag, NAN),
                     .jobs = jobs_of(arguments),
                     .hides_names = flag_given(arguments, &hide_names_flag),
                     .save_in = flag_text(arguments, &save_in_flag)};
    App *app = app_new(&display, arguments, NULL);
    app->lesson = &lesson;
    open_designs(app, arguments, &display.problems);
    if (display.problems.errors == 0 && teacher_take_board(&lesson.board, &display.problems)) {
        if (board_current_round(&lesson.board) && arguments->operand_count <= 1 &&
            arguments->sets.count == 0)
            resume(app, board_current_round(&lesson.board));
        lesson_follow_board(&lesson, BOARD_EVERYTHING);
    }
    int status = app_run(app, &display, arguments);

    Problems skipped = {0};
    board_list_faults(&lesson.board, &skipped);
    problems_report(&skipped);
    lesson_free(&lesson);
    return status;
}

static int run_teach(const Arguments *arguments)
{
    const char *folder =
        arguments->operand_count ? arguments->operands[0] : board_folder(arguments);
    bool starts = flag_given(arguments, &start_flag);
    bool scripted = starts || flag_given(arguments, &reveal_flag) ||
                    flag_given(arguments, &end_flag) || flag_given(arguments, &open_flag) ||
                    flag_given(arguments, &new_class_flag);
    bool exports = flag_given(arguments, &format_flag) || flag_given(arguments, &svg_flag);
    if (!folder)
        return usage_error("teach needs a folder for the board, such as /srv/ramplab");
    if (flag_given(arguments, &predict_flag) && !starts)
        return usage_error("--predict goes with --start DESIGN");
    if (flag_given(arguments, &predict_flag) && flag_given(arguments, &seed_flag) &&
        !flag_given(arguments, &open_flag))
        return usage_error("a round gets its seeds as it opens, so give --seed with --open");
    if (flag_given(arguments, &class_flag) && !exports)
        return usage_error("--class goes with --format or --svg");
    if (flag_given(arguments, &save_in_flag) && (scripted || exports) &&
        !flag_given(arguments, &end_flag))
        return usage_error("without the screen, --save-in goes with --end");
    if (!scripted && !exports)
        return run_screen(folder, arguments);
    if (arguments->operand_count > 1 || (arguments->sets.count > 0 && !starts))
        return usage_error("without the screen, a design and its --set go with --start DESIGN");

    Board board = {folder, .parts = BOARD_EVERYTHING};
    int status = scripted ? run_script(&board, arguments) : 0;
    if (status == 0 && exports)
        status = export_rounds(&board, arguments);
    board_free(&board);
    return status;
}

const Command teach_command = {
    .name = "teach",
    .operands = "BOARD [DESIGN...]",
    .summary = "the teacher's screen: run a class in rounds",
    .page = "classroom.md#the-teachers-screen",
    .group = GROUP_TEACH,
    .most_operands = 1 + MOST_DESIGNS,
    .finds_operand = true,
    .flags = FLAGS(&start_flag, &predict_flag, &open_flag, &reveal_flag, &end_flag, &save_in_flag,
                   &new_class_flag, &hide_names_flag, &class_flag, &set_flag, &board_flag,
                   CHART_FLAGS, SCREEN_FLAGS),
    .run = run_teach,
};
