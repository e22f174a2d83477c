/* A lesson in rounds: the teacher's screen and the students'. */
#include <limits.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "class/teacher.h"
#include "support/class_screens.h"
#include "support/pupils.h"
#include "ui/class/lesson.h"

enum { STUDENTS = 30 };

/* Nothing can be caught, so a game is over within a second. */
static const char quick_design[] = "[game]\nmode = stars\ngap = 2\nlives = 2\n"
                                   "[stars]\ngravity = 20\nbasket_width = 1\n";

/* One star falls, for minutes. */
static const char slow_design[] = "[game]\nmode = stars\ngap = 600\n[stars]\ngravity = 0.01\n";

/* A star is missed about once a second. */
static const char steady_design[] = "[game]\nmode = stars\n[stars]\nbasket_width = 1\n";

static void start_round(const char *design, const char *setting)
{
    Board board = {"board", .parts = BOARD_EVERYTHING};
    Problems problems = {0};
    Edits flags = {0};
    Draft draft;
    write_text("game.ini", design);
    edits_add_argument(&flags, "--set", setting, &problems);
    assert_true(draft_open(&draft, "game.ini", NULL, &flags, &problems) &&
                teacher_take_board(&board, &problems) &&
                teacher_start_round(&board, &draft, false, &(Opening){round_no_forecast(), 200000},
                                    &problems));
    edits_free(&flags);
    draft_free(&draft);
    board_free(&board);
}

static void play_to_the_end(TestScreen *student)
{
    screen_wait(student, 2);
    screen_text(student);
    screen_type(student, "Space");
    screen_see(student, "Game over");
}

static void all_play(TestScreen *const *students, const char *heading)
{
    for (int i = 0; i < STUDENTS; i++) {
        screen_see(students[i], heading);
        play_to_the_end(students[i]);
    }
}

/* Every game in the account's own file is on the board, in the round that had its design. */
static void check_board(void)
{
    Board board = {"board", .parts = BOARD_EVERYTHING};
    Problems faults = {0};
    Scores own = {0};
    assert_true(board_load_checked(&board, &faults) && own_scores_read(&own, &faults));
    board_list_faults(&board, &faults);
    assert_int_equal(faults.count, 0);
    assert_int_equal(board.round_count, 2);
    assert_int_equal(board.scores.count, own.count);
    int first_games[2] = {0};
    for (const Score *score = board.scores.items; score < board.scores.items + own.count; score++) {
        int index = strstr(score->design_line, "gravity=19") != NULL;
        assert_ptr_equal(board_round_of(&board, score), board.rounds[index]);
        assert_int_equal(score->check, CHECK_PASSED);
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
    (void)state;
    write_text("quick.ini", quick_design);
    TestScreen *teacher = teacher_screen("quick.ini");
    TestScreen *students[STUDENTS];
    screen_see(teacher, "ramplab join");
    for (int i = 0; i < STUDENTS; i++) {
        students[i] = student_screen(TEXT("Pupil %02d", i));
        screen_see(students[i], "You have joined. 1 stars");
    }
    screen_see(teacher, "30 here");

    screen_type(teacher, "Space");
    screen_see(teacher, "Ranking");
    all_play(students, "Round 1: quick");
    screen_see(teacher, "30 games");
    screen_see(teacher, " of 30 ");
    screen_write(teacher, "t19\r");
    screen_see(teacher, "gravity 20 → 19");
    screen_type(teacher, "p");
    for (int i = 0; i < STUDENTS; i++) {
        screen_see(students[i], "Your guess");
        screen_see(students[i], "gravity 20 → 19");
        screen_wait(students[i], 1);
        screen_write(students[i], TEXT("%d\r", i + 1));
    }
    screen_see(teacher, "30 guessed");

    screen_free(teacher);
    teacher = teacher_screen("stars");
    screen_see(teacher, "30 guessed");
    screen_type(teacher, "Space");
    screen_see(teacher, "Ranking");
    all_play(students, "Round 2: gravity 20 → 19");
    screen_see(teacher, "30 games");
    screen_type(teacher, "r");
    screen_see(teacher, "median of 30 guesses");
    screen_see(teacher, "ramplab wins");
    screen_see(teacher, "1 Pupil 00, 1 s");
    screen_type(teacher, "h");
    screen_see_no(teacher, "Pupil");
    check_board();
}

static void a_guess_counts_without_enter(void **state)
{
    (void)state;
    const struct {
        const char *keys;
        const char *told;
    } cases[] = {{"4 5", "Your guess is 45."},
                 {"3 0 Enter 5 0", "Your guess is 50."},
                 {"3 0 Enter 5 0 Esc", "Your guess is 30."},
                 {"3 0 Enter 5 x", "Your guess is 30."},
                 {"4 Backspace", "game 1 of 3"},
                 {"", "Your guess came too late."}};
    write_text("quick.ini", quick_design);
    TestScreen *teacher = teacher_screen("quick.ini");
    TestScreen *students[COUNT_OF(cases)];
    screen_type(teacher, "p");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        students[i] = student_screen(TEXT("Pupil %d", i));
        screen_type(students[i], cases[i].keys);
    }
    screen_type(teacher, "Space");
    screen_see(teacher, "Ranking");
    screen_type(students[COUNT_OF(cases) - 1], "9");
    for (int i = 0; i < COUNT_OF(cases); i++)
        screen_see(students[i], cases[i].told);
    assert_int_equal(board_current_round(&teacher->app.lesson->board)->guess_count, 4);
}

static void play_a_moment(TestScreen *student)
{
    screen_type(student, "Space");
    screen_see_no(student, "0:30");
}

static void a_new_round_waits_for_the_game_and_a_pause_hides_it(void **state)
{
    (void)state;
    start_round(slow_design, "game.seconds=30");
    TestScreen *student = student_screen("Ada");
    play_a_moment(student);
    screen_see(student, "┗");
    screen_type(student, "p");
    screen_see_no(student, "┗");
    screen_type(student, "e");
    screen_see(student, "In a round, that opens once the game is over");
    assert_false(screen_shows(student, "┗"));

    start_round(slow_design, "game.seconds=31");
    screen_see(student, "Round 2 comes when this game ends");
    screen_type(student, "n");
    screen_see(student, "Round 2: seconds 30 → 31");
    screen_see(student, "game 1 of 3");
}

static void own_tuning_is_practice_and_one_key_returns(void **state)
{
    (void)state;
    start_round(quick_design, "game.lives=1");
    TestScreen *student = student_screen("Ada");
    screen_see(student, "game 1 of 3");
    screen_write(student, "t19\r");
    screen_see(student, "This game does not count. Backspace back to round 1");
    play_to_the_end(student);
    screen_type(student, "Backspace");
    screen_see(student, "game 1 of 3");
    play_to_the_end(student);
    screen_free(student);

    student = student_screen("ada");
    screen_see(student, "game 2 of 3");
    TestScreen *teacher = teacher_screen("game.ini");
    screen_see(teacher, "1 game ");
    screen_type(teacher, "e");
    screen_see(teacher, "take over");
    screen_type(teacher, "e");
    screen_see(teacher, "Ranking");
    screen_see_no(teacher, "Review");
    screen_type(teacher, "n n");
    screen_see(teacher, "Class 2");
    screen_see(student, "You have joined");
    screen_type(teacher, "Left");
    screen_see(teacher, "Class 1, round 1");
}

static void keep_score(void *scores, Score score)
{
    scores_add(scores, score);
}

static void between_rounds_another_game_has_a_score_of_its_own(void **state)
{
    (void)state;
    start_round(quick_design, "game.lives=1");
    TestScreen *student = student_screen("Ada");
    screen_see(student, "game 1 of 3");
    screen_type(student, "2");
    screen_see(student, "Free play  This game does not count. Backspace back to round 1");
    screen_type(student, "Space");
    screen_wait(student, 1);
    screen_type(student, "p");
    screen_see(student, "Paused");
    assert_false(screen_shows(student, "A pause hides the field"));
    screen_type(student, "p");
    screen_see(student, "Game over");
    screen_see(student, "Result");
    assert_false(screen_shows(student, "Not ranked") || screen_shows(student, "The bots are") ||
                 screen_shows(student, "novice bot"));
    screen_type(student, "Backspace");
    screen_see(student, "game 1 of 3");
    screen_free(student);

    Scores own = {0};
    Scores posted = {0};
    own_scores_visit(keep_score, &own, IGNORE_PROBLEMS);
    board_read("board", &posted, IGNORE_PROBLEMS);
    assert_true(own.count == 1 && posted.count == 0);
    assert_string_equal(own.items[0].design, "rhythm");
    scores_free(&own);
    scores_free(&posted);
}

static void no_key_rehearses_or_uses_up_a_counted_game(void **state)
{
    (void)state;
    const char *const keys[] = {"b", "r", "]", "-", "+", ".", "n", "t", "Backspace"};
    start_round(slow_design, "game.seconds=30");
    TestScreen *student = student_screen("Ada");
    const Play *play = screen_play(student);
    uint32_t seed = play->timeline.seed;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        screen_type(student, keys[i]);
        assert_true(play->timeline.seed != seed || (!play->practice && play->frame == 0));
        assert_true(i > 0 ||
                    (screen_shows(student, "bot: ") && screen_shows(student, "does not count")));
        screen_type(student, "Esc Backspace");
        screen_see(student, "game 1 of 3");
        assert_int_equal(play->timeline.seed, seed);
    }

    screen_type(student, "Esc");
    screen_see(student, "r rule");
    play_a_moment(student);
    assert_false(screen_shows(student, "r rule") || screen_shows(student, "b bot"));
    for (int paused = 0; paused < 2; paused++, screen_type(student, "p")) {
        for (int i = 0; i < COUNT_OF(keys); i++) {
            screen_type(student, TEXT("%s %s", keys[i], keys[i]));
            assert_true(!play->practice && play->frame > 0 && play->timeline.seed == seed);
            assert_true(screen_shows(student, "game 1 of 3") && !screen_shows(student, "Tuning"));
        }
    }
    screen_type(student, "?");
    screen_see(student, "A round is 3 games");
    screen_see(student, "Backspace back to");
    screen_free(student);

    TestScreen *teacher = teacher_screen("game.ini");
    screen_see(teacher, "1 unfinished");
    screen_see(teacher, "Scores: people against the bots");
    assert_false(screen_shows(teacher, "1 Ada") || screen_shows(teacher, "● people"));
}

static void a_tuning_pane_that_was_left_open_costs_no_game(void **state)
{
    (void)state;
    start_round(slow_design, "game.seconds=30");
    TestScreen *student = student_screen("Ada");
    const Play *play = screen_play(student);
    uint32_t seed = play->timeline.seed;
    play_a_moment(student);
    screen_type(student, "p");
    int frame = play->frame;
    Edits edits = {0};
    edits_set(&edits, "stars", "gravity", "0.02");
    assert_true(tab_edit(screen_tab(student), &edits));
    assert_contains(screen_text(student), "does not count");
    assert_int_not_equal(play->timeline.seed, seed);
    screen_type(student, "Backspace");
    screen_see(student, "game 1 of 3");
    assert_int_equal(play->frame, frame);
}

static void a_game_that_is_left_goes_on_from_a_pause(void **state)
{
    (void)state;
    start_round(steady_design, "game.lives=5");
    TestScreen *student = student_screen("Ada B");
    screen_type(student, "Space Left");
    screen_wait(student, 3.3);
    const char *before =
        game_digest(screen_play(student)->shown, play_design(screen_play(student)));
    screen_free(student);
    assert_false(file_exists("state/ramplab/scores.csv"));

    student = student_screen("ada  b");
    const Play *play = screen_play(student);
    screen_see(student, "It goes on where you left it.");
    screen_see(student, "game 1 of 3");
    assert_string_equal(game_digest(play->shown, play_design(play)), before);
    assert_true(isnan(play->best));
    play_to_the_end(student);
    TestScreen *teacher = teacher_screen("game.ini");
    screen_see(teacher, "1 game ");
    assert_false(screen_shows(teacher, "unfinished") || screen_shows(teacher, "unchecked"));
}

static void a_game_of_the_design_that_join_starts_on_goes_on_in_its_round(void **state)
{
    (void)state;
    start_round(shipped_design("stars"), "game.title=Mine");
    TestScreen *student = student_screen("Ada");
    screen_type(student, "Space Left");
    screen_wait(student, 2);
    int frame = screen_play(student)->frame;
    screen_free(student);

    student = student_screen("Ada");
    screen_see(student, "It goes on where you left it.");
    screen_see(student, "game 1 of 3");
    assert_false(screen_shows(student, "comes when this game ends"));
    assert_int_equal(screen_play(student)->frame, frame);
}

/* The first screen saves nothing, as after kill -9 or while its dead link has yet to time out. */
static void a_game_goes_on_after_its_last_miss_with_nothing_saved_at_exit(void **state)
{
    (void)state;
    start_round(steady_design, "game.lives=5");
    TestScreen *first = student_screen("Ada");
    screen_type(first, "Space");
    while (game_player(screen_play(first)->shown)->misses < 2)
        screen_wait(first, 0.01);

    TestScreen *second = student_screen("Ada");
    screen_see(second, "It goes on where you left it.");
    assert_int_equal(screen_play(second)->frame, screen_play(first)->frame);
    play_to_the_end(second);
    screen_free(first);
    screen_free(second);
    screen_see(student_screen("Ada"), "game 2 of 3");
    TestScreen *teacher = teacher_screen("game.ini");
    screen_see(teacher, "1 game ");
    assert_false(screen_shows(teacher, "unfinished"));
}

static void a_score_has_no_place_until_its_recording_comes(void **state)
{
    (void)state;
    start_round(steady_design, "game.lives=2");
    pupil_idle("board", "Ada", INT_MAX);
    pupil_idle("board", "Bo", 30);
    assert_int_equal(rename("board/recordings", "late"), 0);
    TestScreen *screens[] = {teacher_screen("game.ini"),
                             live_board_screen((ScoreFilter){.round = 1})};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        screen_see(screens[i], "2 unchecked");
        screen_see(screens[i], "│    Ada ");
        screen_see(screens[i], "too few have ended yet");
    }
    assert_int_equal(rename("late", "board/recordings"), 0);
    for (int i = 0; i < COUNT_OF(screens); i++) {
        screen_see_no(screens[i], "unchecked");
        screen_see(screens[i], " 1 Ada ");
        screen_see(screens[i], " s, 1 unfinished");
        assert_false(screen_shows(screens[i], " Bo "));
    }

    write_text("board/class.csv",
               "1,Cy,stars,9,9,A,1,2026-01-01T00:00:00Z,lives,1,5,,00000000000000ab\n");
    assert_int_equal(truncate("board/class.csv", 65 << 20), 0);
    for (int i = 0; i < COUNT_OF(screens); i++) {
        screen_see(screens[i], "No figures: the board is over its limit of 64 MB");
        assert_false(screen_shows(screens[i], "Ada"));
    }
}

static void the_manuals_lesson_compares_the_longer_gap_with_round_1(void **state)
{
    (void)state;
    const char *const settings[] = {"game.gap=50", "stars.basket_width=200", "game.gap=75"};
    for (int i = 0; i < COUNT_OF(settings); i++) {
        start_round(shipped_design("stars"), settings[i]);
        pupil_attend("board", "Ada", BOT_NOVICE, ROUND_SEEDS);
        pupil_attend("board", "Bo", BOT_NOVICE, ROUND_SEEDS);
    }
    TestScreen *teacher = teacher_screen("stars");
    screen_see(teacher, "6 games");
    const Results *results = teacher->app.lesson->results;
    double before = results[0].medians[MEASURE_SECONDS];
    double after = results[2].medians[MEASURE_SECONDS];
    pupil_attend("board", "Late", BOT_IDLE, ROUND_SEEDS);
    screen_see(teacher, "9 games");
    screen_type(teacher, "c");
    screen_see(teacher, TEXT("round 1  +%.0f%%", 100 * (after / before - 1)));
    screen_see(teacher,
               TEXT("The 2 who played rounds 1 and 3 went from %.0f s to %.0f s.", before, after));
    assert_int_equal(count_occurrences(screen_text(teacher), "round 1  +"), 2);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(thirty_students_play_two_rounds_and_a_prediction),
        SCREEN_TEST(a_guess_counts_without_enter),
        SCREEN_TEST(a_new_round_waits_for_the_game_and_a_pause_hides_it),
        SCREEN_TEST(own_tuning_is_practice_and_one_key_returns),
        SCREEN_TEST(between_rounds_another_game_has_a_score_of_its_own),
        SCREEN_TEST(no_key_rehearses_or_uses_up_a_counted_game),
        SCREEN_TEST(a_tuning_pane_that_was_left_open_costs_no_game),
        SCREEN_TEST(a_game_that_is_left_goes_on_from_a_pause),
        SCREEN_TEST(a_game_of_the_design_that_join_starts_on_goes_on_in_its_round),
        SCREEN_TEST(a_game_goes_on_after_its_last_miss_with_nothing_saved_at_exit),
        SCREEN_TEST(a_score_has_no_place_until_its_recording_comes),
        SCREEN_TEST(the_manuals_lesson_compares_the_longer_gap_with_round_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
