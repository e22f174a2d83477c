/* Rounds from a script, with bots for students. */
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "class/results.h"
#include "class/teacher.h"
#include "lab/statistics.h"
#include "support/command.h"
#include "support/pupils.h"

/* Its games last some ten seconds. */
#define SHORT "my.ini --set game.lives=2 --set game.gap=25 --set stars.basket_width=90"

enum { STRANGER = 54321 };

static Board read_board(void)
{
    Board board = {"board", .parts = BOARD_EVERYTHING};
    assert_true(board_load_checked(&board, &(Problems){0}));
    return board;
}

static const char *round_path(void)
{
    Board board = read_board();
    const char *path = TEXT("board/%s", board_current_round(&board)->id);
    board_free(&board);
    return path;
}

/* Makes the current round one of release 1.1.0, whose scores need no recordings. */
static void put_round_on_trust(void)
{
    write_text(round_path(), replaced(read_text(round_path()), "round 2\n", "round 1\n"));
}

/* Adds a game to the current round, as a line in the student's file, with no recording. */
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
    static int posted;
    score.hits = posted++;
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
    put_round_on_trust();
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
    assert_true(teacher_open_round(&second_screen, path_name(round_path()),
                                   &(Opening){round_no_forecast(), 1}, &(Problems){0}));
    assert_string_equal(read_text(round_path()), opened);
    board_free(&second_screen);
    guess("Cy", 30);
    guess("Di", 30);
    const char *forecast = cell(output_of("teach board --format csv"), 0, "forecast_seconds");
    put_round_on_trust();
    post("Ada", 1, 30, ENDING_LIVES);

    const char *csv = output_of("teach board --format csv --svg class.svg");
    assert_string_equal(cell(csv, 0, "guesses"), "3");
    assert_string_equal(cell(csv, 0, "guessed_seconds"), "32");
    assert_string_equal(cell(csv, 0, "nearest"), "<Bo>, Ada");
    assert_string_equal(cell(csv, 0, "forecast_seconds"), forecast);
    assert_contains(read_text("class.svg"), "the class guessed");
    assert_lacks(output_of("teach board --format csv --hide-names"), "Ada");
}

/* The two Chinese names have one board_player_prefix. */
static void each_student_has_one_guess_whatever_their_name(void **state)
{
    (void)state;
    output_of("teach board --predict --start " SHORT);
    guess("刘华", 10);
    guess("周洋", 90);
    guess("Ada", 20);
    guess("ada", 40);
    const char *csv = output_of("teach board --open --format csv");
    assert_string_equal(cell(csv, 0, "guesses"), "3");
    assert_string_equal(cell(csv, 0, "guessed_seconds"), "40");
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
        pupil_attend("board", "Ada", classes[i], 3);
        pupil_attend("board", "Ada", BOT_AVERAGE, 1);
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
    write_text("board/new.round", replaced(text, "ramplab round 2", "ramplab round 3"));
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
    assert_int_equal(board.scores.count, count);
    for (int i = 0; i < count; i++)
        assert_int_equal(board.scores.items[i].check, CHECK_PASSED);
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

static const char *shell(const char *line)
{
    Result result = finish_shell(start_shell(line));
    assert_int_equal(result.status, 0);
    return result.out;
}

static const char *only_path(const char *pattern)
{
    const char *path = shell(TEXT("printf %%s %s", pattern));
    assert_true(file_exists(path));
    return path;
}

static const char *class_figure(const char *column)
{
    return cell(output_of("teach board --format csv"), 0, column);
}

static void four_scripts_at_once_make_four_rounds(void **state)
{
    (void)state;
    static const char four[] = "for i in 1 2 3 4; do \"$RAMPLAB\" teach board %s & done; wait";
    const char *said = shell(TEXT(four, "--seed 7 --start " SHORT));
    Board board = read_board();
    assert_int_equal(board.round_count, 4);
    for (int i = 0; i < board.round_count; i++) {
        assert_int_equal(board.rounds[i]->number, i + 1);
        assert_int_equal(board.rounds[i]->seeds[0], 7 + ROUND_SEEDS * i);
        assert_contains(said, TEXT("Round %d: my\n", i + 1));
    }
    board_free(&board);
    struct stat status;
    assert_true(stat("board/recordings", &status) == 0 && (status.st_mode & 07777) == 01777);

    shell(TEXT(four, "--new-class"));
    shell(TEXT(four, "--predict --start " SHORT));
    shell(TEXT(four, "--open --seed 100"));
    board = read_board();
    assert_int_equal(board.class_number, 2);
    assert_int_equal(board.file_count, 10); /* with the bulletin */
    assert_int_equal(board_current_round(&board)->number, 4);
    assert_int_equal(board_current_round(&board)->seeds[0], 100);
    board_free(&board);
}

/* With its last line made again, as anyone could. */
static void rewrite_recording(const char *path, const char *old, const char *with)
{
    char *text = TEXT("%s", replaced(read_text(path), old, with));
    strstr(text, "\nend ")[1] = '\0';
    write_text(
        path, TEXT("%send %s\n", text, fingerprint_text(text_hash(text), FINGERPRINT_DIGITS).text));
}

static void assert_unchecked(const char *player)
{
    const char *games = output_of("scores --board board --round 1 --format csv");
    assert_int_equal(count_rows(games), 2);
    assert_starts_with(rows_of(games), "Ada,");
    assert_string_equal(cell(games, 0, "status"), "checked");
    assert_string_equal(cell(games, 1, "player"), player);
    assert_string_equal(cell(games, 1, "status"), "unchecked");
    assert_string_equal(class_figure("people_seconds"), cell(games, 0, "seconds"));
    assert_string_equal(class_figure("players"), "1");
    assert_string_equal(class_figure("unchecked"), "1");
}

static void a_score_ranks_only_if_its_recording_plays_to_it(void **state)
{
    (void)state;
    output_of("teach board --seed 1 --start " SHORT);
    pupil_idle("board", "Ada", INT_MAX);
    pupil_attend("board", "Eve", BOT_EXPERT, 1);
    assert_starts_with(rows_of(output_of("scores --board board --format csv")), "Eve,");
    const char *scores = only_path("board/Eve-*.csv");
    const char *recording = only_path("board/recordings/Eve-*");
    const char *const originals[] = {read_text(scores), read_text(recording)};
    Scores read = {0};
    score_file_parse(read_bytes(scores), scores, &read, &(Problems){0});
    Score lies[] = {*read.items, *read.items, *read.items, *read.items, *read.items, *read.items};
    lies[0].score++;
    lies[1].seconds += 0.001; /* too little to change the name of its recording */
    lies[2].hits++;
    lies[3].misses--;
    lies[4].ending = ENDING_TIME;
    lies[5].seed++;
    for (int i = 0; i < COUNT_OF(lies); i++) {
        Buffer line = {0};
        score_write(&lies[i], &line);
        write_text(scores, keep_text(&line));
        assert_unchecked("Eve");
    }
    scores_free(&read);
    write_text(scores, originals[0]);

    const char *const edits[][2] = {{"player Eve", "player Ada"},
                                    {"\nfingerprint ", "\npractice time was scaled\nfingerprint "},
                                    {"\nend ", "\n0 jump 1\nend "}};
    for (int i = 0; i < COUNT_OF(edits); i++) {
        rewrite_recording(recording, edits[i][0], edits[i][1]);
        assert_unchecked("Eve");
        write_text(recording, originals[1]);
    }
    assert_int_equal(unlink(recording), 0);
    assert_unchecked("Eve");
    put_round_on_trust();
    assert_string_equal(class_figure("players"), "2");
}

static void a_false_line_takes_none_of_a_students_games(void **state)
{
    (void)state;
    output_of("teach board --seed 1 --start " SHORT);
    post("Ada", 99, 1, ENDING_LIVES);
    shell("sed -i.old s/2030/2001/ board/Ada-*.csv");
    pupil_attend("board", "Ada", BOT_NOVICE, ROUND_SEEDS);
    const char *games = output_of("scores --board board --format csv");
    double seconds[ROUND_SEEDS];
    double seeds = 0;
    for (int i = 0; i < ROUND_SEEDS; i++) {
        seconds[i] = number(games, i, "seconds");
        seeds += number(games, i, "seed");
    }
    assert_near(seeds, 1 + 2 + 3, 0);
    const char *median = class_figure("people_seconds");
    assert_near(strtod(median, NULL), median_of(seconds, ROUND_SEEDS), 1e-6);

    /* Nor do extra games move the median, or push a counted game's recording off the board. */
    pupil_attend("board", "Ada", BOT_IDLE, 40);
    assert_string_equal(class_figure("people_seconds"), median);
    assert_string_equal(class_figure("unchecked"), "1");
}

static void a_game_that_was_left_is_no_short_game(void **state)
{
    (void)state;
    output_of("teach board --seed 1 --start " SHORT);
    pupil_idle("board", "Ada", 24);
    assert_starts_with(rows_of(output_of("teach board --format csv")), "1,my,0,0,,");
    assert_string_equal(class_figure("abandoned"), "1");

    pupil_idle("board", "Bo", INT_MAX);
    const char *games = output_of("scores --board board --round 1 --format csv");
    assert_starts_with(rows_of(games), "Bo,");
    assert_string_equal(cell(games, 1, "seconds"), "0.4");
    assert_string_equal(class_figure("people_seconds"), cell(games, 0, "seconds"));

    const char *line_of_leaving = read_text(only_path("board/Ada-*.csv"));
    pupil_idle("board", "ADA", 48);
    assert_string_equal(cell(output_of("scores --board board --format csv"), 1, "seconds"), "0.8");
    pupil_idle("board", "ada", INT_MAX);
    write_text("board/late.csv", line_of_leaving);
    games = output_of("scores --board board --round 1 --format csv");
    assert_int_equal(count_rows(games), 2);
    assert_near(number(games, 0, "seed") + number(games, 1, "seed"), 2, 0);
    assert_string_equal(class_figure("abandoned"), "0");
}

/* The manual's worked example. */
static void the_median_is_kaplan_meiers(void **state)
{
    (void)state;
    output_of("teach board --start " SHORT);
    put_round_on_trust();
    post("A", 1, 10, ENDING_LIVES);
    post("B", 1, 15, ENDING_NONE);
    post("C", 1, 45, ENDING_NONE);
    assert_string_equal(class_figure("people_seconds"), "");
    post("D", 1, 20, ENDING_LIVES);
    post("E", 1, 30, ENDING_LIVES);
    assert_string_equal(class_figure("people_seconds"), "30");
}

static void a_student_and_a_game_count_once(void **state)
{
    (void)state;
    output_of("teach board --seed 1 --start " SHORT);
    pupil_attend("board", "Zo\u00eb B", BOT_NOVICE, 1);
    pupil_attend("board", "zoe\u0308  b", BOT_NOVICE, 1);
    pupil_attend("board", "Zo\u00eb\u00a0B", BOT_NOVICE, 1);
    const char *report = output_of("teach board --format csv");
    const char *games = output_of("scores --board board --name 'Zo\u00eb B ' --format csv");
    assert_starts_with(rows_of(report), "1,my,1,3,");
    assert_int_equal(count_rows(games), 3);
    shell("cat board/*.csv board/*.csv >copy && mv copy 'board/A copy.csv'");
    assert_string_equal(output_of("teach board --format csv"), report);
    assert_string_equal(output_of("scores --board board --format csv"), games);
}

static void post_class(int students, int seconds_each)
{
    Board board = read_board();
    const Round *round = board_current_round(&board);
    for (int i = 0; i < students; i++) {
        Score score = {.seconds = 10 + i * seconds_each,
                       .seed = round->seeds[0],
                       .ending = ENDING_LIVES,
                       .design_line = "",
                       .fingerprint = round->fingerprint};
        TEXT_SET(score.player, "S%d", i);
        assert_true(board_append("board", &score, score.player, &(Problems){0}));
    }
    board_free(&board);
}

static void a_large_board_gives_the_right_figure_or_none(void **state)
{
    (void)state;
    output_of("teach board --start " SHORT);
    put_round_on_trust();
    post_class(3000, 1);
    assert_starts_with(rows_of(output_of("teach board --format csv")), "1,my,3000,3000,1509.5,");
    for (int i = 0; i < 70; i++) {
        write_text(TEXT("board/%d.csv", i), "junk\n");
        assert_int_equal(truncate(TEXT("board/%d.csv", i), i > 0 ? 1 << 20 : 1 << 30), 0);
    }
    assert_starts_with(rows_of(output_of("teach board --format csv")), "1,my,3000,3000,1509.5,");

    assert_int_equal(truncate(only_path("board/S7-*.csv"), 65 << 20), 0);
    assert_contains(failure_of("teach board --format csv", 1), "over its limit of 64 MB");
    assert_contains(failure_of("scores --board board --round 1", 1), "over its limit of 64 MB");
}

static void a_round_is_compared_with_the_one_that_differs_least(void **state)
{
    (void)state;
    const char *const changes[] = {"", "--set stars.basket_width=200", "--set game.gap=75"};
    const int students[] = {5, 5, 3};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        output_of(TEXT("teach board --start stars %s", changes[i]));
        put_round_on_trust();
        post_class(students[i], 10 * (i + 1));
    }
    post("Late", 1, 500, ENDING_LIVES);
    const char *csv = output_of("teach board --format csv");
    assert_string_equal(cell(csv, 0, "against"), "");
    assert_string_equal(cell(csv, 1, "against"), "1");
    assert_string_equal(cell(csv, 2, "against"), "1");
    assert_string_equal(cell(csv, 2, "paired"), "3");
    assert_string_equal(cell(csv, 2, "paired_before"), "20");
    assert_string_equal(cell(csv, 2, "paired_after"), "40");
    assert_string_equal(cell(csv, 2, "people_seconds"), "55");
}

static void a_script_reveals_and_ends_a_lesson_and_loses_no_marks(void **state)
{
    (void)state;
    assert_contains(failure_of("teach board --end", 1), "no round yet");
    output_of("teach board --start " SHORT " --predict");
    assert_contains(failure_of("teach board --reveal", 1), "still guessing");
    guess("Ada", 25);
    guess("Bo, Jr", 11);
    output_of("teach board --open");
    put_round_on_trust();
    post("Ada", 7, 30, ENDING_LIVES);
    post("Ada", 9, 10, ENDING_LIVES);
    post("Ada", 2, 20, ENDING_LIVES);
    post("=Cy", 12, 40, ENDING_LIVES);
    assert_string_equal(output_of("teach board --reveal --hide-names"),
                        "Round 1: my; its result is revealed\n");
    assert_contains(read_text("board/" BULLETIN_NAME), "\nplayed 2 4 0 25\nguessed 2 18\n");
    assert_lacks(read_text("board/" BULLETIN_NAME), "Ada");

    assert_string_equal(output_of("teach board --end --save-in out"),
                        "The lesson is over. Slides and marks are in out\n");
    const char *marks = read_text("out/marks.csv");
    assert_string_equal(rows_of(marks), "'=Cy,0,1,0,0,1,40,12,1,,\n"
                                        "Ada,1,3,1,0,3,20,9,2,25,1\n"
                                        "\"Bo, Jr\",0,0,1,0,0,,,,11,2\n");
    assert_string_equal(read_text("out/rounds.csv"), output_of("teach board --format csv"));
    assert_contains(read_text("out/round-1.svg"), "the class guessed");

    write_text("out/marks.csv", "Ada,A+\n");
    assert_contains(ramplab("teach board --end --save-in out").err, "kept in");
    assert_string_equal(read_text("state/ramplab/replaced-marks.csv"), "Ada,A+\n");
    assert_string_equal(read_text("out/marks.csv"), marks);
    assert_contains(failure_of("teach board --end --save-in board", 1), "taken for scores");
    assert_contains(failure_of("teach board --end --save-in my.ini/x", 1),
                    "cannot make this folder");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        COMMAND_TEST(each_round_says_what_changed_and_keeps_its_own_games),
        COMMAND_TEST(the_median_is_of_each_students_first_three_games),
        COMMAND_TEST(guesses_are_fixed_when_the_round_opens),
        COMMAND_TEST(each_student_has_one_guess_whatever_their_name),
        COMMAND_TEST(a_game_with_a_time_limit_is_judged_by_its_score),
        COMMAND_TEST(a_change_of_game_keeps_its_tuning_and_every_prediction),
        COMMAND_TEST(the_forecast_follows_the_students_own_games),
        COMMAND_TEST(a_round_counts_only_from_the_folders_owner),
        COMMAND_TEST(damaged_files_are_skipped_with_their_cause),
        COMMAND_TEST(a_full_disk_only_delays_a_game),
        COMMAND_TEST(a_game_that_never_reached_the_board_is_sent_on_joining_again),
        COMMAND_TEST(four_scripts_at_once_make_four_rounds),
        COMMAND_TEST(a_score_ranks_only_if_its_recording_plays_to_it),
        COMMAND_TEST(a_false_line_takes_none_of_a_students_games),
        COMMAND_TEST(a_game_that_was_left_is_no_short_game),
        COMMAND_TEST(the_median_is_kaplan_meiers),
        COMMAND_TEST(a_student_and_a_game_count_once),
        COMMAND_TEST(a_large_board_gives_the_right_figure_or_none),
        COMMAND_TEST(a_round_is_compared_with_the_one_that_differs_least),
        COMMAND_TEST(a_script_reveals_and_ends_a_lesson_and_loses_no_marks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
