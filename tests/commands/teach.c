/* Rounds from a script, with bots for students. */
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "class/board_recordings.h"
#include "class/round_report.h"
#include "class/teacher.h"
#include "support/command.h"
#include "support/pupils.h"

/* Its games last some ten seconds. */
#define SHORT "my.ini --set game.lives=2 --set game.gap=25 --set stars.basket_width=90"

enum { STRANGER = 54321 };

static Board read_board(void)
{
    Board board = {"board", .parts = BOARD_EVERYTHING};
    assert_true(board_load(&board, &(Problems){0}));
    return board;
}

static const char *round_path(void)
{
    Board board = read_board();
    const char *path = TEXT("board/%s", board_current_round(&board)->id);
    board_free(&board);
    return path;
}

/* Adds a game to the current round, as a line in the student's file. */
static void post(const char *player, double points, double seconds, Ending ending)
{
    Board board = read_board();
    const Round *round = board_current_round(&board);
    Score score = {.design = "my",
                   points,
                   seconds,
                   "A",
                   round->seeds[0],
                   "2030-01-01T00:00:00Z",
                   ending,
                   .design_line = "",
                   .fingerprint = round->fingerprint};
    TEXT_SET(score.player, "%s", player);
    assert_true(board_append("board", &score, player, &(Problems){0}));
    board_free(&board);
}

static void guess(const char *player, double value)
{
    Student student;
    pupil_join(&student, "board", player);
    student_guess(&student, board_current_round(&student.board), value);
    student_leave(&student, &(Problems){0});
}

static void each_round_says_what_changed_and_keeps_its_own_games(void **state)
{
    (void)state;
    assert_string_equal(output_of("teach board --start " SHORT " --seed 7"), "Round 1: my\n");
    struct stat status;
    assert_true(stat("board", &status) == 0 && (status.st_mode & 07777) == 01777);
    pupil_attend("board", "Ada", BOT_NOVICE, 2);
    assert_string_equal(output_of("teach board --start " SHORT " --seed 7"), "Round 2: my\n");
    pupil_attend("board", "Ada", BOT_NOVICE, 1);
    assert_string_equal(output_of("teach board --start " SHORT " --set difficulty.rule=fixed"),
                        "Round 3: rule table → fixed\n");

    const char *csv = output_of("teach board --format csv");
    assert_columns(csv, "round,design,players,games,people_seconds,forecast_seconds");
    assert_int_equal(count_rows(csv), 3);
    assert_starts_with(rows_of(csv), "1,my,1,2,");
    assert_string_equal(cell(csv, 1, "games"), "1");
    assert_string_equal(cell(csv, 2, "people_seconds"), "");
    const char *games = output_of("scores --board board --round 2 --format csv");
    assert_int_equal(count_rows(games), 1);
    assert_string_equal(cell(games, 0, "round"), "2");
    assert_string_equal(cell(games, 0, "seed"), "10");
    assert_near(number(games, 0, "seconds"), number(csv, 1, "people_seconds"), 1e-6);
}

static void the_median_is_of_each_students_first_three_games(void **state)
{
    (void)state;
    output_of("teach board --start " SHORT);
    for (int i = 0; i < 20; i++)
        post("Quick", 1, 5, ENDING_LIVES);
    for (int i = 0; i < 3; i++) {
        post("Ada", 2, 40 + i, ENDING_LIVES);
        post("Bo", 3, 60, ENDING_TIME);
        post("Cy", 9, 1, ENDING_NONE);
    }
    post("cy", 1, 2, ENDING_LIVES);
    const char *csv = output_of("teach board --format csv");
    assert_starts_with(rows_of(csv), "1,my,4,27,41,");
    assert_string_equal(cell(csv, 0, "abandoned"), "3");
    assert_string_equal(cell(csv, 0, "people_score"), "2");
}

static void guesses_are_fixed_when_the_round_opens(void **state)
{
    (void)state;
    assert_contains(failure_of("teach board --open", 1), "no round is taking guesses");
    assert_contains(output_of("teach board --predict --start " SHORT), "takes guesses");
    assert_lacks(read_text(round_path()), "\nseeds ");
    guess("Ada", 10);
    guess("Ada", 28);
    guess("<Bo>", 32);
    guess("Cy", 90);
    Board second_screen = read_board();
    output_of("teach board --open");
    const char *opened = read_text(round_path());
    assert_true(teacher_open_round(&second_screen, board_current_round(&second_screen),
                                   round_no_forecast(), 1, &(Problems){0}));
    assert_string_equal(read_text(round_path()), opened);
    board_free(&second_screen);
    guess("Cy", 30);
    guess("Di", 30);
    const char *forecast = cell(output_of("teach board --format csv"), 0, "forecast_seconds");
    post("Ada", 1, 30, ENDING_LIVES);

    const char *csv = output_of("teach board --format csv --svg class.svg");
    assert_string_equal(cell(csv, 0, "guesses"), "3");
    assert_string_equal(cell(csv, 0, "guessed_seconds"), "32");
    assert_string_equal(cell(csv, 0, "nearest"), "Ada, <Bo>");
    assert_string_equal(cell(csv, 0, "forecast_seconds"), forecast);
    assert_contains(read_text("class.svg"), "the class guessed");
    assert_lacks(output_of("teach board --format csv --hide-names"), "Ada");
}

static void a_game_with_a_time_limit_is_judged_by_its_score(void **state)
{
    (void)state;
    output_of("teach board --predict --start " SHORT " --set game.seconds=5");
    guess("Ada", 12);
    const char *csv = output_of("teach board --open --format csv");
    assert_string_equal(cell(csv, 0, "guessed_score"), "12");
    assert_string_equal(cell(csv, 0, "guessed_seconds"), "");
}

static void a_change_of_game_keeps_its_tuning_and_every_prediction(void **state)
{
    (void)state;
    output_of("teach board --predict --start " SHORT);
    guess("Ada", 12);
    output_of("teach board --open");
    assert_string_equal(output_of("teach board --start targeting --set game.turns=2"),
                        "Round 2: my → targeting, with turns 10 → 2\n");
    Board board = read_board();
    Rows rows = {0};
    Chart chart = {0};
    round_report(&board, 0, false, &rows, &chart);
    assert_int_equal(chart.series[0].count, 1);
    assert_near(chart.series[0].points[0].y, 12, 0);
    assert_near(chart.series[1].points[1].y, board.rounds[1]->forecast.students[MEASURE_SCORE], 0);
    assert_string_equal(chart.x_label, "round (by score: 2)");
    assert_false(rounds_compare(board.rounds[0], board.rounds[1]));
    assert_string_equal(round_title(board.rounds[1]).text, board.rounds[1]->changed);
    chart_free(&chart);
    rows_free(&rows);
    board_free(&board);
}

/* The crowd's forecast is the same for both classes, so only their profiles can part them. */
static void the_forecast_follows_the_students_own_games(void **state)
{
    (void)state;
    const BotKind classes[] = {BOT_NOVICE, BOT_EXPERT};
    for (int i = 0; i < COUNT_OF(classes); i++) {
        output_of("teach board --new-class --start my.ini --seed 1 --set game.gap=25 --set "
                  "game.seconds=60");
        pupil_attend("board", "Ada", classes[i], 4);
        pupil_attend("board", "Late", classes[i], 1);
        output_of("teach board --start " SHORT " --set game.seconds=60");
    }
    const char *csv = output_of("teach board --format csv");
    assert_int_equal(count_rows(csv), 4);
    assert_string_equal(cell(csv, 2, "class"), "2");
    assert_string_equal(cell(csv, 2, "round"), "1");
    assert_string_equal(cell(csv, 2, "measured"), "0");
    assert_string_equal(cell(csv, 3, "measured"), "1");
    assert_true(number(csv, 1, "forecast_seconds") < number(csv, 1, "crowd_seconds"));
    assert_true(number(csv, 3, "forecast_seconds") > number(csv, 3, "crowd_seconds"));
    assert_int_equal(count_rows(output_of("teach board --format csv --class 1")), 2);
    assert_int_equal(count_rows(output_of("scores --board board --round 1 --format csv")), 5);
}

static void a_round_counts_only_from_the_folders_owner(void **state)
{
    (void)state;
    if (geteuid() != 0)
        skip();
    output_of("teach board --start " SHORT);
    write_text("board/mine.round", replaced(read_text(round_path()), "number 1", "number 2"));
    assert_int_equal(count_rows(output_of("teach board --format csv")), 2);
    assert_int_equal(chown("board/mine.round", STRANGER, STRANGER), 0);
    Result result = ramplab("teach board --format csv");
    assert_int_equal(count_rows(result.out), 1);
    assert_contains(result.err, "mine.round: warning: skipped: a round counts only if");

    assert_int_equal(chown("board", STRANGER + 1, STRANGER), 0);
    assert_contains(failure_of("teach board --start my.ini", 1), "belongs to another account");
}

static void damaged_files_are_skipped_with_their_cause(void **state)
{
    (void)state;
    output_of("teach board --start " SHORT);
    const char *text = read_text(round_path());
    write_text("board/cut.round", replaced(text, "\nend\n", "\n"));
    write_text("board/new.round", replaced(text, "ramplab round 1", "ramplab round 2"));
    write_text("board/x.guess", "ramplab student 1\nplayer X\nround a\nguess nan\n");
    assert_int_equal(mkfifo("board/pipe.here", 0600), 0);
    Result result = ramplab("teach board --format csv");
    assert_int_equal(count_rows(result.out), 1);
    assert_contains(result.err, "cut.round: warning: skipped: this round is not whole");
    assert_contains(result.err, "new.round: warning: skipped: it is a round from a newer ramplab");
    assert_contains(result.err, "x.guess: warning: skipped");
    assert_contains(result.err, "pipe.here: warning: skipped: it is not a regular file");
    assert_contains(failure_of("teach board --start my.ini --set game.players=2", 1),
                    "plays alone");
    assert_contains(failure_of("teach board --start progression", 1), "not a game");
    assert_contains(failure_of("teach board --start my.ini --set game.lives=0", 1),
                    "set game.seconds");
    assert_contains(failure_of("teach board --start my.ini --predict --seed 5", 2),
                    "--seed with --open");
}

static void assert_games_on_board(int count)
{
    Board board = read_board();
    char **names = board_recordings_list("board");
    assert_int_equal(board.scores.count, count);
    for (int i = 0; i < count; i++) {
        Recording recording;
        assert_true(board_recording_read("board", names, &board.scores.items[i], &recording));
        recording_free(&recording);
    }
    file_list_free(names);
    board_free(&board);
}

static void a_full_disk_only_delays_a_game(void **state)
{
    (void)state;
    output_of("teach board --start " SHORT);
    Student student;
    pupil_join(&student, "board", "Ada");
    Score score = pupil_play(&student, BOT_NOVICE);
    score_free(&score);
    limit_file_size(120);
    student_update(&student, DOING_NOTHING, 1);
    lift_file_size_limit();
    assert_contains(student.trouble, "cannot record the score");
    assert_games_on_board(0);
    student_update(&student, DOING_NOTHING, 3);
    assert_string_equal(student.trouble, "");
    student_leave(&student, &(Problems){0});
    assert_games_on_board(1);
}

static void a_game_that_never_reached_the_board_is_sent_on_joining_again(void **state)
{
    (void)state;
    output_of("teach board --start " SHORT);
    Student student;
    Problems problems = {0};
    pupil_join(&student, "board", "Ada");
    Score score = pupil_play(&student, BOT_NOVICE);
    assert_true(own_scores_append(&score, &problems));
    score_free(&score);
    write_bytes("state/ramplab/replays/Ada/20300101-000000.000-my.replay",
                &student.unsent->recording);
    assert_int_equal(rename("board", "away"), 0);
    student_leave(&student, &problems);
    assert_contains(take_messages(&problems), "are sent when you next join");
    assert_int_equal(rename("away", "board"), 0);
    for (int visit = 0; visit < 2; visit++) {
        pupil_attend("board", "Ada", BOT_NOVICE, 0);
        assert_games_on_board(1);
    }
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        COMMAND_TEST(each_round_says_what_changed_and_keeps_its_own_games),
        COMMAND_TEST(the_median_is_of_each_students_first_three_games),
        COMMAND_TEST(guesses_are_fixed_when_the_round_opens),
        COMMAND_TEST(a_game_with_a_time_limit_is_judged_by_its_score),
        COMMAND_TEST(a_change_of_game_keeps_its_tuning_and_every_prediction),
        COMMAND_TEST(the_forecast_follows_the_students_own_games),
        COMMAND_TEST(a_round_counts_only_from_the_folders_owner),
        COMMAND_TEST(damaged_files_are_skipped_with_their_cause),
        COMMAND_TEST(a_full_disk_only_delays_a_game),
        COMMAND_TEST(a_game_that_never_reached_the_board_is_sent_on_joining_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
