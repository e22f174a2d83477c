/* A lesson's cost: thirty students and the teacher's screen, and that screen with 300. */
#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "bench/support/bench.h"
#include "bench/support/players.h"
#include "class/teacher.h"
#include "support/pupils.h"
#include "support/scratch.h"
#include "ui/class/lesson.h"

enum { STUDENTS = 30, LECTURE_HALL = 300, ROUNDS = 5, REFRESHES = 21, WATCHED_SECONDS = 20 };

typedef struct {
    char text[32];
} Name;

static Name name_of(int index)
{
    Name name;
    TEXT_SET(name.text, "Student %d", index);
    return name;
}

static Board new_board(const char *name)
{
    Board board = {format_new("%s/%s", bench_folder(), name), .parts = BOARD_EVERYTHING};
    if (!teacher_take_board(&board, &(Problems){0}))
        give_up("the board could not be made");
    return board;
}

static void open_round(Board *board, const Draft *draft)
{
    Round round = teacher_plan_round(board, draft, false);
    if (!teacher_open_round(board, &round, round_no_forecast(), 1, &(Problems){0}))
        give_up("a round could not be opened");
    round_free(&round);
}

static void run_class_for(Session *const *sessions, double seconds)
{
    for (double end = session_clock() + seconds; session_clock() < end;) {
        run_all_for(sessions, STUDENTS, 0.02);
        session_pump(sessions[STUDENTS], 0);
    }
}

/* The cost of starting, and of the bots' curves on the projector, is counted against the play. */
static double play_and_quit(Session *const *sessions)
{
    run_class_for(sessions, 1);
    for (int i = 0; i < STUDENTS; i++)
        session_send(sessions[i], " ");
    run_class_for(sessions, WATCHED_SECONDS);
    if (!session_shows(sessions[STUDENTS], "30 playing"))
        give_up("not everyone was playing");
    for (int i = 0; i <= STUDENTS; i++) {
        if (session_shows(sessions[i], "Paused"))
            give_up("a game paused itself; the machine is too busy");
        session_send(sessions[i], "\003");
    }
    double seconds = 0;
    for (int i = 0; i <= STUDENTS; i++) {
        session_wait_exit(sessions[i]);
        struct rusage usage = session_usage(sessions[i]);
        seconds += (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                   (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    }
    return seconds / WATCHED_SECONDS;
}

/* The students press nothing, so the design has no lives. All of them play all the time. */
static void measure_lesson(void)
{
    Draft draft;
    Board board = new_board("live");
    Edits edits = {0};
    edits_set(&edits, "game", "lives", "0");
    edits_set(&edits, "game", "seconds", "60");
    edits_set(&edits, "difficulty", "by", "seconds");
    if (!draft_open(&draft, main_design_names[0], NULL, &edits, &(Problems){0}))
        give_up("the design did not open");
    open_round(&board, &draft);

    Session *sessions[STUDENTS + 1];
    for (int i = 0; i <= STUDENTS; i++) {
        Name name = name_of(i);
        sessions[i] = session_start(
            (SessionOptions){.argv = WORDS(program_path(), i < STUDENTS ? "join" : "teach",
                                           board.folder, "--name", name.text),
                             .home = bench_folder()});
        if (!session_wait_text(sessions[i], "Round 1"))
            give_up("a screen did not start");
    }
    double cores = play_and_quit(sessions);
    print_figure((Figure){100 * cores, 1, "% of a core", {AT_MOST, 100}, "CPU"},
                 "30 students playing a round, and the teacher's screen");
    free_all(sessions, STUDENTS + 1);
    edits_free(&edits);
    draft_free(&draft);
    free((char *)board.folder);
    board_free(&board);
}

static void measure_forecast(const Draft *draft)
{
    Board board = new_board(draft->source.name);
    open_round(&board, draft);
    for (int i = 0; i < STUDENTS; i++)
        pupil_attend(board.folder, name_of(i).text, i % 2 ? BOT_NOVICE : BOT_AVERAGE, ROUND_SEEDS);
    board_refresh(&board);
    Round next = teacher_plan_round(&board, draft, true);
    double started = cpu_seconds();
    RoundForecast forecast =
        round_forecaster_finish(round_forecaster_start(&board, &next, draft->now.design, 1));
    print_figure((Figure){cpu_seconds() - started, 1, " s", {NO_GOAL, 0}, "CPU"},
                 "the forecast of a round of %s, from %d profiles", draft->source.name,
                 forecast.measured);
    round_free(&next);
    free((char *)board.folder);
    board_free(&board);
}

static void post_game(const Board *board, Score score, int student, int game)
{
    StudentNote note = {.doing = DOING_ROUND};
    TEXT_SET(note.player, "%s", name_of(student).text);
    TEXT_SET(score.player, "%s", note.player);
    score.seed = board_current_round(board)->seeds[game % ROUND_SEEDS];
    score.seconds = 10 + (student * 37 + game * 101) % 900 / 10.0;
    score.score = floor(score.seconds);
    score.ending = ENDING_LIVES;
    if (!board_append(board->folder, &score, score.player, &(Problems){0}) ||
        !student_note_post(board->folder, &note))
        give_up("a game could not be posted");
}

static double refresh_milliseconds(Lesson *lesson, Canvas *canvas)
{
    double started = cpu_seconds();
    lesson->next_look = 0;
    lesson_update(lesson, 0);
    canvas_resize(canvas, 80, 24);
    lesson_draw(lesson, canvas_area(canvas));
    return 1000 * (cpu_seconds() - started);
}

static void measure_refresh(const Draft *draft)
{
    Board board = new_board("hall");
    Game *game = game_new(draft->now.design, 1);
    Score score = score_of_game(game, draft->now.design, 0, "", draft->source.name);
    for (int round = 0; round < ROUNDS; round++) {
        open_round(&board, draft);
        for (int i = 0; i < LECTURE_HALL * ROUND_SEEDS; i++)
            post_game(&board, score, i % LECTURE_HALL, i / LECTURE_HALL);
    }
    /* The bots play on a thread of their own, which is no part of a refresh. */
    Lesson lesson = {.board = {board.folder, .parts = BOARD_EVERYTHING},
                     .bots_fingerprint = score.fingerprint};
    Canvas canvas = {0};
    double first = refresh_milliseconds(&lesson, &canvas);
    double times[REFRESHES];
    for (int i = 0; i < REFRESHES; i++) {
        for (int k = 0; k < STUDENTS; k++)
            post_game(&board, score, (i * STUDENTS + k) % LECTURE_HALL, i);
        times[i] = refresh_milliseconds(&lesson, &canvas);
    }
    if (lesson.roster.count != LECTURE_HALL)
        give_up("some students were missing");
    print_figure((Figure){median(times, REFRESHES), 1, " ms", {AT_MOST, 50}, "CPU"},
                 "a refresh of the teacher's screen: 300 students, 5 rounds, 30 new games");
    print_figure((Figure){first, 1, " ms", {NO_GOAL, 0}, "CPU"}, "its first reading of that board");
    canvas_free(&canvas);
    lesson_free(&lesson);
    score_free(&score);
    free(game);
    free((char *)board.folder);
    board_free(&board);
}

int main(void)
{
    bench_start();
    print_figure_heading();
    Draft draft;
    bench_open_design(&draft, main_design_names[0]);
    measure_refresh(&draft);
    measure_forecast(&draft);
    draft_free(&draft);
    measure_lesson();
    return 0;
}
