/* The manual's walkthrough, and what the class is told: its cards, and the bulletin behind them. */
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "class/teacher.h"
#include "support/class_screens.h"
#include "support/fixtures.h"
#include "support/pupils.h"
#include "ui/class/lesson.h"
#include "ui/keys/hints.h"

/* Nothing can be caught, so a game is over within a second. */
static const char quick_design[] = "[game]\nmode = stars\ngap = 2\nlives = 2\n"
                                   "[stars]\ngravity = 20\nbasket_width = 1\n";

/* The page quotes it, and the screen shows it. */
static void see_quoted(TestScreen *screen, const char *text)
{
    assert_contains(read_text(source_path("doc/classroom.md")), text);
    screen_see(screen, text);
}

static void guess(const char *player, double value)
{
    Student student;
    pupil_join(&student, "board", player);
    student_guess(&student, board_current_round(&student.board), value);
    student_leave(&student, &(Problems){0});
}

/* A screen learns of games that were played without it as it joins. */
static TestScreen *play_and_return(TestScreen *student, const char *name, BotKind kind, int games)
{
    screen_free(student);
    pupil_attend("board", name, kind, games);
    return student_screen(name);
}

static void assert_help_and_esc(TestScreen *screen, const char *on_card, const char *in_help)
{
    screen_type(screen, "?");
    screen_see(screen, in_help);
    screen_type(screen, "Esc");
    screen_see_no(screen, in_help);
    screen_see(screen, on_card);
    screen_type(screen, "Esc");
    screen_see_no(screen, on_card);
}

static void the_walkthrough_teaches_a_class(void **state)
{
    (void)state;
    TestScreen *teacher = teacher_screen("stars");
    TestScreen *ada = student_screen("Ada");
    TestScreen *bo = student_screen("Bo");
    TestScreen *cy = student_screen("Cy");
    see_quoted(teacher, "3 here");

    screen_type(teacher, "Space");
    see_quoted(teacher, "Students play 3 games each. Wait: 0 of 3 are done.");
    see_quoted(ada, "game 1 of 3");
    ada = play_and_return(ada, "Ada", BOT_AVERAGE, ROUND_SEEDS);
    screen_see(teacher, "Wait: 1 of 3 is done.");
    assert_false(screen_shows(teacher, "starts round"));
    bo = play_and_return(bo, "Bo", BOT_NOVICE, ROUND_SEEDS);
    cy = play_and_return(cy, "Cy", BOT_IDLE, 1);
    see_quoted(teacher, "Space starts round 2");
    screen_see(teacher, "Cy             1/3");
    screen_see(teacher, "Ada            3 ✓");
    see_quoted(ada, "You have finished round 1");
    see_quoted(bo, "2 of 3 so far");
    see_quoted(bo, "28, 20 and 25 s");
    screen_see(bo, "✓ done: median 25 s, place 2");

    screen_write(teacher, "t");
    screen_type(teacher, "Down Down Down");
    screen_write(teacher, "200\r");
    screen_type(teacher, "p");
    see_quoted(teacher, "Basket width goes up from 140 pixels to 200 pixels.");
    screen_see(ada, "Basket width goes up from 140 pixels");
    screen_see(ada, "bot: average");
    screen_see_at_least(ada, "Score ", 1);
    see_quoted(teacher, "In round 1 the class's median game lasted 28 s.");
    screen_see(ada, "lasted 28 s. Yours: 84, 50 and 47 s.");
    screen_write(ada, "60\r");
    screen_see(bo, "Your guess");
    screen_write(bo, "1:30\r");
    see_quoted(teacher, "2 guessed");

    screen_type(teacher, "Space");
    screen_see(teacher, "Ranking");
    ada = play_and_return(ada, "Ada", BOT_AVERAGE, ROUND_SEEDS);
    bo = play_and_return(bo, "Bo", BOT_NOVICE, ROUND_SEEDS);
    see_quoted(teacher, "r reveals the result");
    screen_type(teacher, "r");
    see_quoted(teacher, "ramplab wins: the class was off by 21.4 s, and ramplab by 7.3 s.");
    screen_see(teacher, "2 of 3 students");
    screen_see(ada, "53.6 s      ││       60 s");
    screen_see(ada, "off by 6.4 s");
    screen_see(bo, "off by 36.4 s");
    screen_see(ada, "Your median was 68.8 s, and your best score took place 1 of 2.");
    screen_type(teacher, "c");
    see_quoted(teacher, "The 2 who played rounds 1 and 2 went from 37 s to 54 s.");

    screen_type(teacher, "x x");
    see_quoted(teacher, "Slides and marks are in");
    see_quoted(cy, "The lesson is over: 2 rounds, 13 games");
    screen_see(ada, "75 s     61 s     54 s     60 s     69 s");
    const char *folder = teacher->app.lesson->saved_in;
    assert_true(screen_shows(teacher, folder));
    const char *const marks[] = {
        "player,rounds_done,games,guesses,unchecked,round_1_games,round_1_median_seconds,",
        "Ada,2,6,1,0,3,49.61666667,", "Bo,2,6,1,0,3,24.61666667,", "Cy,0,1,0,0,1,11.13333333,"};
    for (int i = 0; i < COUNT_OF(marks); i++) {
        assert_contains(read_text(source_path("doc/classroom.md")), marks[i]);
        assert_contains(read_text(TEXT("%s/marks.csv", folder)), marks[i]);
    }
    const char *const slides[] = {"rounds.svg", "round-1.svg", "round-2.svg"};
    for (int i = 0; i < COUNT_OF(slides); i++)
        assert_true(checksum_holds(read_bytes(TEXT("%s/%s", folder, slides[i]))));
}

/* Ada and Bo guess 3 and 77777, and each plays three games of about half a second. */
static TestScreen *predict_and_play(void)
{
    write_text("quick.ini", quick_design);
    TestScreen *teacher = teacher_screen("quick.ini");
    screen_type(teacher, "p");
    guess("Ada", 3);
    guess("Bo", 77777);
    screen_type(teacher, "Space");
    screen_see(teacher, "Ranking");
    pupil_attend("board", "Ada", BOT_IDLE, ROUND_SEEDS);
    pupil_attend("board", "Bo", BOT_IDLE, ROUND_SEEDS);
    screen_see(teacher, "6 games");
    return teacher;
}

static void no_guess_is_public_before_the_reveal_and_no_hidden_name_after(void **state)
{
    (void)state;
    TestScreen *teacher = predict_and_play();
    TestScreen *bo = student_screen("Bo");
    screen_see(bo, "1 of 2 so far");
    const char *before = read_text("board/" BULLETIN_NAME);
    assert_contains(before, "\nguessed 0 -\nforecast 0 0 -\n");
    assert_lacks(before, "77777");

    screen_type(teacher, "h r");
    screen_see(bo, "1 a student, 3 s");
    screen_see(bo, "2 you, 77777 s");
    const char *after = read_text("board/" BULLETIN_NAME);
    assert_contains(after, "\nguessed 2 38890\n");
    assert_lacks(after, "Ada");

    screen_free(teacher);
    teacher = teacher_screen("quick.ini");
    screen_see(teacher, "1 a student, 3 s");
    screen_type(teacher, "x x");
    screen_see(bo, "Nearest guess: a student in round 1.");
    screen_type(teacher, "h");
    screen_see(bo, "Nearest guess: Ada in round 1.");
}

static void stepping_on_from_an_earlier_reveal_shows_no_guess(void **state)
{
    (void)state;
    TestScreen *teacher = predict_and_play();
    screen_type(teacher, "p");
    guess("Ada", 55555);
    screen_type(teacher, "Space");
    screen_see(teacher, "Ranking");
    screen_type(teacher, "Left r");
    screen_see(teacher, "77777");
    screen_type(teacher, "Right");
    screen_see(teacher, "Round 2");
    assert_false(screen_shows(teacher, "55555"));
    screen_type(teacher, "r");
    screen_see(teacher, "55555");
}

static void the_end_outlasts_a_restart_until_another_round(void **state)
{
    (void)state;
    TestScreen *teacher = predict_and_play();
    screen_type(teacher, "x");
    screen_see(teacher, "x again ends the lesson");
    assert_int_equal(teacher->app.lesson->state.ended, 0);
    screen_type(teacher, "x");
    screen_free(teacher);

    teacher = teacher_screen("quick.ini");
    TestScreen *ada = student_screen("Ada");
    screen_see(teacher, "The lesson is over: 1 round, 6 games");
    screen_see(ada, "Nearest guess: you in round 1.");
    screen_type(teacher, "Esc");
    screen_see(teacher, "6 games");
    screen_see(teacher, "This lesson has ended. x shows its summary  Space goes on with round 2");
    screen_type(ada, "Esc");
    screen_see(ada, "Lesson over. 1 stars 2 rhythm 3 dodger 4 targeting");
    screen_type(teacher, "p");
    screen_see(ada, "Nothing changes");

    screen_type(teacher, "x x");
    screen_see(ada, "The lesson is over: 1 round");
    screen_type(teacher, "Space");
    screen_see(teacher, "Ranking");
    screen_see(ada, "game 1 of 3");
    assert_false(screen_shows(ada, "The lesson is over"));
}

static void a_card_waits_for_the_game_to_end(void **state)
{
    (void)state;
    write_text("slow.ini",
               "[game]\nmode = stars\ngap = 600\nseconds = 3\n[stars]\ngravity = 0.01\n");
    TestScreen *teacher = teacher_screen("slow.ini");
    screen_type(teacher, "Space");
    screen_see(teacher, "Ranking");
    pupil_attend("board", "Ada", BOT_IDLE, 2);
    TestScreen *ada = student_screen("Ada");
    screen_type(ada, "Space");
    screen_type(teacher, "r");
    screen_see(ada, "The class's results come when this game ends");
    screen_see(ada, "Game over");
    screen_see(ada, "Class did");
    screen_type(ada, "Space");
    screen_see(ada, "Class did");
    screen_wait(ada, 2);
    screen_type(ada, "Space");
    screen_see_no(ada, "Class did");
    screen_see(ada, "✓ done: median 0 points");
}

static void esc_closes_and_a_question_mark_helps_on_every_card(void **state)
{
    (void)state;
    TestScreen *teacher = predict_and_play();
    TestScreen *ada = student_screen("Ada");
    const char *own_help = "Your place goes by your best score";
    const char *teachers_help = "bots that copy each student's";
    assert_help_and_esc(ada, "You have finished", own_help);
    screen_type(ada, "Backspace");
    screen_see(ada, "You have finished");

    screen_type(teacher, "r");
    screen_see(ada, "Every guess");
    assert_help_and_esc(ada, "Every guess", own_help);
    assert_help_and_esc(teacher, "Every guess", teachers_help);
    screen_type(teacher, "c");
    assert_help_and_esc(teacher, "Did people move", teachers_help);
    screen_type(teacher, "x x");
    screen_see(ada, "The lesson is over");
    assert_help_and_esc(ada, "The lesson is over", own_help);
    assert_help_and_esc(teacher, "The lesson is over", teachers_help);

    screen_type(teacher, "Down Down");
    screen_text(teacher);
    assert_true(teacher->canvas.cursor.placed);
    assert_int_equal(canvas_cell(&teacher->canvas, 5, teacher->canvas.cursor.y)->glyph, 'B');

    screen_type(teacher, "p");
    screen_see(ada, "Your guess");
    assert_help_and_esc(ada, "Your guess", "Nobody's guess is shown");
    screen_see(ada, "Backspace back to your guess");
    screen_type(ada, "Backspace");
    screen_see(ada, "Your guess");

    TestScreen *live = live_board_screen((ScoreFilter){0});
    screen_type(live, "?");
    screen_see(live, "The median is the middle one");
}

static void a_student_follows_only_the_teachers_bulletin(void **state)
{
    (void)state;
    screen_free(predict_and_play());
    assert_int_equal(remove("board/" BULLETIN_NAME), 0);
    assert_int_equal(mkdir("board/" BULLETIN_NAME, 0700), 0);
    TestScreen *ada = student_screen("Ada");
    screen_see(ada, "not known yet");
    TestScreen *teacher = teacher_screen("quick.ini");
    screen_see(teacher, "6 games");
    screen_see(ada, "1 of 2 so far");
    assert_int_equal(ada->app.user.student->board.scores.count, 0);
    screen_type(teacher, "r");
    screen_see(ada, "Every guess");
    screen_free(teacher);
    if (chown("board/" BULLETIN_NAME, geteuid() + 1, (gid_t)-1) == 0)
        screen_see(ada, "not known yet");
}

static void a_screen_that_is_behind_undoes_nothing(void **state)
{
    (void)state;
    TestScreen *teacher = predict_and_play();
    const char *whole = read_text("board/" BULLETIN_NAME);
    Board late = {"board", .parts = BOARD_EVERYTHING};
    assert_true(board_load(&late, IGNORE_PROBLEMS) &&
                teacher_post_bulletin(&late, IGNORE_PROBLEMS));
    assert_string_equal(read_text("board/" BULLETIN_NAME), whole);

    pupil_attend("board", "Cy", BOT_IDLE, 1);
    assert_true(board_load_checked(&late, IGNORE_PROBLEMS));
    screen_type(teacher, "r");
    assert_true(teacher_post_bulletin(&late, IGNORE_PROBLEMS));
    assert_contains(read_text("board/" BULLETIN_NAME), "\nrevealed 1\n");
    board_free(&late);
}

static void a_bulletin_that_is_cut_or_newer_is_refused(void **state)
{
    (void)state;
    char *text = TEXT("%s", read_text(source_path("tests/released/1.3.0/lesson/" BULLETIN_NAME)));
    Bulletin bulletin;
    Buffer again = {0};
    assert_null(bulletin_parse(&bulletin, text));
    bulletin_write(&bulletin, &again);
    assert_string_equal(keep_text(&again), text);
    assert_int_equal(bulletin.state.ended, 2);
    assert_near(summary_student(&bulletin.rounds[1], name_key("Bo"))->guess, 37, 0);
    bulletin_free(&bulletin);

    assert_contains(bulletin_parse(&bulletin, replaced(text, "bulletin 1", "bulletin 2")), "newer");
    for (size_t length = strlen(text) - 2; length > 0; length--) {
        text[length] = '\0';
        assert_true(bulletin_parse(&bulletin, text) || text_ends_with(text, "\nend"));
        bulletin_free(&bulletin);
    }
}

static void a_keymap_from_before_the_new_keys_still_opens(void **state)
{
    (void)state;
    const char *text = "[teach]\nreveal = x\n[guess]\nleave_class = Esc\n";
    TestScreen *teacher = teacher_screen("stars");
    Problems problems = {0};
    assert_true(keymap_parse(&teacher->ui->keymap, bytes_of(text), "keymap.conf", &problems));
    assert_string_equal(ui_key_name(teacher->ui, "end_lesson").text, "End");
}

static void a_change_is_told_in_plain_words(void **state)
{
    (void)state;
    const struct {
        const char *design;
        const char *sets[3];
        const char *words;
    } cases[] = {
        {"stars", {"game.gap=75"}, "Gap goes up from 50 frames (0.83 s) to 75 frames (1.2 s)."},
        {"stars",
         {"stars.basket_speed=4"},
         "Basket speed goes down from 6 pixels/frame to 4 pixels/frame."},
        {"stars",
         {"game.lives=3", "game.title=Mine", "difficulty.target=0.5"},
         "The number of lives goes down from 5 to 3."},
        {"stars", {"difficulty.by=hits"}, "What sets the level changes from score to hits."},
        {"stars",
         {"level.Storm.spawn=4"},
         "At level Storm, how often things come goes up from ×1.6 to ×4."},
        {"stars",
         {"level.Storm.speed=2", "level.Meteors.speed=3"},
         "Speed changes at 2 levels. At level Storm, it goes up from ×1.8 to ×2."},
        {"hop",
         {"lever.opening.value=90"},
         "Opening goes down from 160 pixels to 90 pixels at every level."},
        {"hop", {"script.flap=5"}, "Flap goes up from 4.6 pixels/frame to 5 pixels/frame."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *const *sets = cases[i].sets;
        const Draft *after = DRAFT(cases[i].design, sets[0], sets[1], sets[2]);
        ChangeWords words = change_words(DESIGN(cases[i].design), &after->now);
        assert_int_equal(words.count, 1);
        assert_string_equal(words.what[0].text, cases[i].words);
    }
}

/* A name that is not built in, so that only the round can bring the script to a student. */
static void write_own_hop(const char *script)
{
    /* Quick pipes keep the bots' games short. */
    write_text(
        "mine/bird.ini",
        "[game]\nscript = bird.lua\ngap = 12\nlives = 4\n"
        "[script]\ngravity = 0.25\nflap = 4.6\nscroll = 20\n"
        "[lever.opening]\nvalue = 100\nunit = px\nhelp = The height of the opening in a pipe.\n");
    write_text("mine/bird.lua", script);
}

/* The teacher has no screen here, since its chart would have the bots play thousands of games. */
static void a_scripted_game_is_predicted_and_played_without_its_files(void **state)
{
    (void)state;
    write_own_hop(read_text(source_path("conf/examples/hop.lua")));
    Board board = {"board", .parts = BOARD_EVERYTHING};
    Problems *ignored = IGNORE_PROBLEMS;
    const Draft *narrower = DRAFT("mine/bird.ini", "lever.opening.value=90");
    Opening opening = {round_no_forecast(), 1};
    assert_true(teacher_take_board(&board, ignored) &&
                teacher_start_round(&board, DRAFT("mine/bird.ini"), false, &opening, ignored));
    pupil_attend("board", "Ada", BOT_NOVICE, ROUND_SEEDS);
    assert_true(teacher_start_round(&board, narrower, true, NULL, ignored) &&
                board_load_checked(&board, ignored) && teacher_post_bulletin(&board, ignored));
    assert_int_equal(rename("mine", "gone"), 0);

    TestScreen *ada = student_screen("Ada");
    screen_see(ada, "Round 2: opening 100 → 90 ");
    screen_see(ada, "Opening goes down from 100 pixels");
    screen_see(ada, "The height of the opening in a pipe.");
    screen_see(ada, "In round 1 the class's median game");
    screen_see(ada, "bot: average");
    screen_see(ada, "0:01");
    screen_write(ada, "12\r");

    opening.forecast =
        round_forecaster_finish(round_forecaster_start(&board, narrower->now.design, 1));
    assert_int_equal(opening.forecast.measured, 1);
    assert_true(
        teacher_open_round(&board, TEXT("%s", board_current_round(&board)->id), &opening, ignored));
    for (int game = 1; game <= ROUND_SEEDS; game++) {
        screen_wait(ada, 1.2);
        screen_type(ada, "Space Space");
        screen_see(ada, TEXT("game %d of 3", game));
        screen_see(ada, "Game over");
    }
    screen_see(ada, "You have finished round 2");
    assert_true(teacher_take_step(&board, STEP_REVEAL, ignored));
    screen_see(ada, "copy 1 student");
    screen_see(ada, "median of 3 games");
    const RoundSummary *rounds = board.bulletin.rounds;
    assert_near(rounds[1].guessed, 12, 0);
    assert_between(rounds[1].forecast, rounds[0].median / 2, rounds[0].median * 1.5);
    board_free(&board);
}

static void a_script_that_no_bot_can_play_gets_no_forecast(void **state)
{
    (void)state;
    write_own_hop("return {width = 9, height = 9, taps = {go = 'space'}, start = function() end,\n"
                  "step = function() ramp.miss() end, draw = function() end}\n");
    TestScreen *teacher = teacher_screen("mine/bird.ini");
    screen_type(teacher, "p");
    TestScreen *ada = student_screen("Ada");
    screen_see(ada, "No bot can play this game");
    screen_type(teacher, "Space");
    screen_see(teacher, "Ranking");
    screen_type(teacher, "r");
    screen_see(teacher, "none was made");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(the_walkthrough_teaches_a_class),
        SCREEN_TEST(no_guess_is_public_before_the_reveal_and_no_hidden_name_after),
        SCREEN_TEST(stepping_on_from_an_earlier_reveal_shows_no_guess),
        SCREEN_TEST(the_end_outlasts_a_restart_until_another_round),
        SCREEN_TEST(a_card_waits_for_the_game_to_end),
        SCREEN_TEST(esc_closes_and_a_question_mark_helps_on_every_card),
        SCREEN_TEST(a_student_follows_only_the_teachers_bulletin),
        SCREEN_TEST(a_screen_that_is_behind_undoes_nothing),
        SCREEN_TEST(a_bulletin_that_is_cut_or_newer_is_refused),
        SCREEN_TEST(a_keymap_from_before_the_new_keys_still_opens),
        SCREEN_TEST(a_change_is_told_in_plain_words),
        SCREEN_TEST(a_scripted_game_is_predicted_and_played_without_its_files),
        SCREEN_TEST(a_script_that_no_bot_can_play_gets_no_forecast),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
