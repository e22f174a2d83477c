/* A lesson's cost: thirty students and the teacher's screen, and that screen with 300. */
#include <stdlib.h>
#include <time.h>

#include "base/text.h"
#include "bench/support/bench.h"
#include "bench/support/players.h"
#include "class/board.h"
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
    if (!teacher_start_round(board, draft, false, &(Opening){round_no_forecast(), 1},
                             &(Problems){0}))
        give_up("a round could not be opened");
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
    board_load_checked(&board, &(Problems){0});
    double started = cpu_seconds();
    RoundForecast forecast =
        round_forecaster_finish(round_forecaster_start(&board, draft->now.design, 1));
    print_figure((Figure){cpu_seconds() - started, 1, " s", {NO_GOAL, 0}, "CPU"},
                 "the forecast of a round of %s, from %d profiles", draft->source.name,
                 forecast.measured);
    free((char *)board.folder);
    board_free(&board);
}

/* The games of a round, one for each seed, which every student posts as their own. */
typedef struct {
    Timeline timelines[ROUND_SEEDS];
} RoundGames;

static RoundGames play_round(const Round *round, const Design *design)
{
    RoundGames games;
    for (int i = 0; i < ROUND_SEEDS; i++) {
        Timeline *timeline = &games.timelines[i];
        timeline_start(timeline, design, round->text, round->seeds[i]);
        Bot *bot = bot_new(BOT_AVERAGE, timeline->game, design);
        while (!game_over(timeline->game)) {
            timeline_let_bot_act(timeline, bot);
            timeline_step(timeline);
        }
        free(bot);
    }
    return games;
}

static void free_games(RoundGames *games)
{
    for (int i = 0; i < ROUND_SEEDS; i++)
        timeline_free(&games->timelines[i]);
}

static void post_game(const Board *board, const RoundGames *games, int student, int game)
{
    const Timeline *timeline = &games->timelines[game % ROUND_SEEDS];
    StudentNote note = {.doing = DOING_ROUND};
    TEXT_SET(note.player, "%s", name_of(student).text);
    Score score = score_of_game(timeline->game, timeline_design(timeline), 0, note.player, "hall");
    TEXT_SET(score.date, "2030-01-01T00:00:%02dZ", game);
    RecordingHeader header = recording_header(timeline, note.player, "hall", NULL);
    Buffer bytes = {0};
    if (!recording_write(&header, timeline, "hall", &bytes, &(Problems){0}) ||
        !board_recording_post(board->folder, &score, &bytes) ||
        !board_append(board->folder, &score, score.player, &(Problems){0}) ||
        !student_note_post(board->folder, &note))
        give_up("a game could not be posted");
    buffer_free(&bytes);
    score_free(&score);
}

static double thread_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* Scores are checked, and the bots play, on threads that the screen does not wait for. */
static double refresh_milliseconds(Lesson *lesson, Canvas *canvas)
{
    double started = thread_seconds();
    lesson->next_look = 0;
    lesson_update(lesson, 0);
    canvas_resize(canvas, 80, 24);
    lesson_draw(lesson, canvas_area(canvas));
    double taken = thread_seconds() - started;
    task_wait(&lesson->board.checker);
    return 1000 * taken;
}

static void measure_refresh(const Draft *draft)
{
    Board board = new_board("hall");
    RoundGames games = {0};
    for (int round = 0; round < ROUNDS; round++) {
        open_round(&board, draft);
        free_games(&games);
        games = play_round(board_current_round(&board), draft->now.design);
        for (int i = 0; i < LECTURE_HALL * ROUND_SEEDS; i++)
            post_game(&board, &games, i % LECTURE_HALL, i / LECTURE_HALL);
    }
    Lesson lesson = {.board = {board.folder, .parts = BOARD_EVERYTHING},
                     .bots_fingerprint = design_fingerprint(draft->now.design)};
    Canvas canvas = {0};
    double started = cpu_seconds();
    double first = refresh_milliseconds(&lesson, &canvas);
    double checking = 1000 * (cpu_seconds() - started) - first;
    double times[REFRESHES];
    for (int i = 0; i < REFRESHES; i++) {
        for (int k = 0; k < STUDENTS; k++)
            post_game(&board, &games, (i * STUDENTS + k) % LECTURE_HALL, ROUND_SEEDS + i);
        times[i] = refresh_milliseconds(&lesson, &canvas);
    }
    if (lesson.results[ROUNDS - 1].players != LECTURE_HALL)
        give_up("some students were missing");
    print_figure((Figure){median(times, REFRESHES), 1, " ms", {AT_MOST, 50}, "CPU"},
                 "a refresh of the teacher's screen: 300 students, 5 rounds, 30 new games");
    print_figure((Figure){first, 1, " ms", {NO_GOAL, 0}, "CPU"}, "its first reading of that board");
    print_figure(
        (Figure){checking / (LECTURE_HALL * ROUNDS * ROUND_SEEDS), 2, " ms", {NO_GOAL, 0}, "CPU"},
        "checking a score against its recording, on another thread");
    canvas_free(&canvas);
    lesson_free(&lesson);
    free_games(&games);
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
