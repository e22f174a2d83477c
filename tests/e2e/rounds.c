/* A lesson in rounds, on real terminals: the teacher's screen and the students'. */
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "class/board.h"
#include "support/driver.h"

/* Every third student has an account of their own, when the test can switch to one. */
enum { STUDENTS = 30, FIRST_SPARE_ID = 61000, PATIENCE_SECONDS = 200 };

/* Nothing can be caught, so a game is over within a second. */
static const char quick_design[] = "[game]\nmode = stars\ngap = 2\nlives = 2\n"
                                   "[stars]\ngravity = 20\nbasket_width = 1\n";

/* One star falls, for minutes. */
static const char slow_design[] = "[game]\nmode = stars\ngap = 600\n[stars]\ngravity = 0.01\n";

typedef struct {
    Session *teacher;
    Session *students[STUDENTS];
    const char *homes[STUDENTS];
} Class;

static Session *start_student(Fixture *fixture, const char *program, int index, const char **home)
{
    char name[32];
    char user[32];
    char group[32];
    uid_t id = FIRST_SPARE_ID + (uid_t)index;
    bool apart = geteuid() == 0 && index % 3 == 0;
    TEXT_SET(name, "Pupil %02d", index);
    TEXT_SET(user, "--reuid=%u", (unsigned)id);
    TEXT_SET(group, "--regid=%u", (unsigned)id);
    *home = scratch_path(fixture->home, name);
    assert_int_equal(mkdir(*home, 0700), 0);
    assert_true(!apart || chown(*home, id, id) == 0);
    const char *const *argv = WORDS("setpriv", user, group, "--clear-groups", program, "join",
                                    scratch_path(fixture->home, "board"), "--name", name);
    return session_start((SessionOptions){.argv = apart ? argv : argv + 4, .home = *home});
}

/* Other accounts may have no way into the build folder. */
static const char *shared_program(Fixture *fixture)
{
    const char *path = scratch_path(fixture->home, "program");
    Buffer bytes = {0};
    Problems problems = {0};
    assert_true(file_read(program_path(), 1000, &bytes, &problems) &&
                file_replace(path, &bytes, &problems));
    buffer_free(&bytes);
    assert_int_equal(chmod(path, 0755), 0);
    assert_int_equal(chmod(scratch_folder(fixture->home), 0755), 0);
    return path;
}

/* Keeps every terminal going until all the students show both texts, playing where it must. */
static void wait_for_all(Class *class, const char *heading, const char *text, bool plays)
{
    double pressed[STUDENTS] = {0};
    double deadline = session_clock() + PATIENCE_SECONDS;
    for (int waiting = STUDENTS; waiting > 0;) {
        poll(NULL, 0, 20);
        session_pump(class->teacher, 0);
        waiting = 0;
        for (int i = 0; i < STUDENTS; i++) {
            Session *student = class->students[i];
            session_pump(student, 0);
            if (session_shows(student, heading) && session_shows(student, text))
                continue;
            waiting++;
            if (session_clock() > deadline || session_ended(student)) {
                session_print(student);
                fail_msg("a student never saw \"%s\" and \"%s\"", heading, text);
            }
            bool still = session_shows(student, "How to play") || session_shows(student, "Paused");
            if (plays && still && session_shows(student, heading) &&
                session_clock() > pressed[i] + 2) {
                session_send(student, " ");
                pressed[i] = session_clock();
            }
        }
    }
}

static void read_own_scores(const char *home, Scores *scores)
{
    char *path = format_new("%s/ramplab/scores.csv", home);
    Buffer bytes = {0};
    Problems problems = {0};
    assert_true(file_read(path, 1, &bytes, &problems));
    score_file_parse(&bytes, path, scores, &problems);
    buffer_free(&bytes);
    free(path);
}

/* Every game in anyone's own file is on the board, in the round that had its design. */
static void check_board(const char *folder, const Class *class)
{
    Board board = {folder, .parts = BOARD_EVERYTHING};
    Problems faults = {0};
    Scores own = {0};
    assert_true(board_load(&board, &faults));
    board_list_faults(&board, &faults);
    assert_int_equal(faults.count, 0);
    assert_int_equal(board.round_count, 2);
    for (int i = 0; i < STUDENTS; i++)
        read_own_scores(class->homes[i], &own);
    assert_int_equal(board.scores.count, own.count);
    int first_games[2] = {0};
    for (const Score *score = board.scores.items; score < board.scores.items + own.count; score++) {
        int index = strstr(score->design_line, "gravity=19") != NULL;
        assert_ptr_equal(board_round_of(&board, score), board.rounds[index]);
        first_games[index] += score->seed == board.rounds[index]->seeds[0];
    }
    assert_int_equal(first_games[0], STUDENTS);
    assert_int_equal(first_games[1], STUDENTS);
    assert_int_equal(board.rounds[1]->guess_count, STUDENTS);
    assert_near(round_guess_of(board.rounds[1], "Pupil 07"), 8, 0);
    scores_free(&own);
    board_free(&board);
}

static void thirty_students_play_two_rounds_and_a_prediction(void **state)
{
    Fixture *fixture = *state;
    const char *board = scratch_path(fixture->home, "board");
    const char *design = scratch_write(fixture->home, "quick.ini", quick_design);
    const char *program = shared_program(fixture);
    Class class = {.teacher = launch(fixture, WORDS("teach", board, design))};
    see(class.teacher, "ramplab join");
    for (int i = 0; i < STUDENTS; i++)
        class.students[i] = start_student(fixture, program, i, &class.homes[i]);
    wait_for_all(&class, "Practice", "You have joined", false);
    see(class.teacher, "30 here");

    press(class.teacher, " ");
    wait_for_all(&class, "Round 1: quick", "Game over", true);
    see(class.teacher, "1 to 16 of 30");
    type(class.teacher, "t19" ENTER);
    see(class.teacher, "gravity 20 → 19");
    press(class.teacher, "p");
    wait_for_all(&class, "gravity 20 → 19", "Your guess", false);
    for (int i = 0; i < STUDENTS; i++) {
        char guess[8];
        TEXT_SET(guess, "%d", i + 1);
        type(class.students[i], guess);
        press(class.students[i], ENTER);
    }
    see(class.teacher, "30 guessed");

    press(class.teacher, "q");
    assert_int_equal(session_wait_exit(class.teacher), 0);
    class.teacher = launch(fixture, WORDS("teach", board));
    see(class.teacher, "30 guessed");
    press(class.teacher, " ");
    wait_for_all(&class, "Round 2: gravity 20 → 19", "Game over", true);
    press(class.teacher, "r");
    see(class.teacher, "median of 30 guesses");
    see(class.teacher, "ramplab wins");
    see(class.teacher, "1 Pupil 00, 1 s");
    press(class.teacher, "h");
    see_no(class.teacher, "Pupil");

    for (int i = 0; i < STUDENTS; i++) {
        session_send(class.students[i], CONTROL_C);
        assert_int_equal(session_wait_exit(class.students[i]), 0);
        session_free(class.students[i]);
    }
    check_board(board, &class);
}

static void start_round(Fixture *fixture, const char *design, const char *setting)
{
    Session *script =
        launch(fixture, WORDS("teach", scratch_path(fixture->home, "board"), "--start",
                              scratch_write(fixture->home, "game.ini", design), "--set", setting));
    assert_int_equal(session_wait_exit(script), 0);
}

static Session *join(Fixture *fixture, const char *name)
{
    return launch(fixture, WORDS("join", scratch_path(fixture->home, "board"), "--name", name));
}

static void a_new_round_waits_for_the_game_and_a_pause_hides_it(void **state)
{
    Fixture *fixture = *state;
    start_round(fixture, slow_design, "game.seconds=30");
    Session *student = join(fixture, "Ada");
    leave_opening_card(student);
    see(student, "┗");
    see_no(student, "0:30");
    pause_game(student);
    see_no(student, "┗");
    press(student, "e");
    see(student, "In a round, that opens once the game is over");
    assert_false(session_shows(student, "┗"));

    start_round(fixture, slow_design, "game.seconds=31");
    see(student, "Round 2 comes when this game ends");
    press(student, "n");
    see(student, "Round 2: seconds 30 → 31");
    see(student, "game 1 of 3");
}

static void own_tuning_is_practice_and_one_key_returns(void **state)
{
    Fixture *fixture = *state;
    start_round(fixture, quick_design, "game.lives=1");
    Session *student = join(fixture, "Ada");
    see(student, "game 1 of 3");
    type(student, "t19" ENTER);
    see(student, "This game does not count. Backspace back to round 1");
    leave_opening_card(student);
    see(student, "Game over");
    press(student, BACKSPACE);
    see(student, "game 1 of 3");
    leave_opening_card(student);
    see(student, "Game over");
    press(student, "q");
    assert_int_equal(session_wait_exit(student), 0);

    student = join(fixture, "ada");
    see(student, "game 2 of 3");
    Session *teacher = launch(fixture, WORDS("teach", scratch_path(fixture->home, "board")));
    see(teacher, "1 game ");
    press(teacher, "e");
    see(teacher, "take over");
    press(teacher, "e");
    see(teacher, "Ranking");
    see_no(teacher, "Review");
    type(teacher, "nn");
    see(teacher, "Class 2");
    see(student, "You have joined");
    press(teacher, LEFT);
    see(teacher, "Class 1, round 1");
}

static void a_second_student_on_an_account_is_asked_for_a_name(void **state)
{
    Fixture *fixture = *state;
    const char *board = scratch_path(fixture->home, "board");
    Session *teacher = launch(fixture, WORDS("teach", board));
    see(teacher, "0 here");
    see(launch(fixture, WORDS("join", board)), "You have joined");
    see(teacher, "1 here");
    Session *second = launch(fixture, WORDS("join", board));
    see(second, "Your name:");
    type(second, "Sam" ENTER);
    see(teacher, "2 here");

    Session *third = launch(fixture, WORDS("join", board, "--ask-name"));
    see(third, "Your name:");
    type(third, "sam" ENTER);
    see(third, "sam is here already");
    press(third, "n");
    see(third, "Your name:");
    type(third, "Sam B" ENTER);
    see(teacher, "3 here");
}

static void play_a_moment(Session *student)
{
    leave_opening_card(student);
    see_no(student, "0:30");
    pause_game(student);
}

static void a_seed_cannot_be_rehearsed(void **state)
{
    Fixture *fixture = *state;
    start_round(fixture, slow_design, "game.seconds=30");
    Session *student = join(fixture, "Ada");
    see(student, "game 1 of 3");
    int seed = number_after(student, "seed ");
    press(student, "b");
    see(student, "bot: ");
    see(student, "does not count");
    assert_int_not_equal(number_after(student, "seed "), seed);
    press(student, BACKSPACE);
    see(student, "game 1 of 3");
    play_a_moment(student);
    press(student, "n");
    see(student, "game 2 of 3");
    play_a_moment(student);
    type(student, "-" BACKSPACE);
    see(student, "game 3 of 3");
    press(student, "?");
    see(student, "A round is 3 games");
    see(student, "Backspace back to");

    Session *teacher = launch(fixture, WORDS("teach", scratch_path(fixture->home, "board")));
    see(teacher, "2 abandoned");
    see(teacher, "Scores: people against the bots");
    assert_false(session_shows(teacher, "1 Ada") || session_shows(teacher, "● people"));
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        TEST(thirty_students_play_two_rounds_and_a_prediction),
        TEST(a_new_round_waits_for_the_game_and_a_pause_hides_it),
        TEST(a_seed_cannot_be_rehearsed),
        TEST(own_tuning_is_practice_and_one_key_returns),
        TEST(a_second_student_on_an_account_is_asked_for_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
