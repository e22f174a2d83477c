/* Goals in the forecast pane, and a challenge on screen. */
#include "support/panes.h"
#include "ui/challenge/challenge.h"
#include "ui/tuning/tuning.h"

/* An idle player with no basket to speak of lasts lives × gap + 80 frames, which is 5.5 s here. */
static const char puzzle[] =
    "[game]\ntitle = Idle\nmode = stars\ngap = 50\nlives = 5\n"
    "[stars]\nheight = 480\nbasket_width = 1\n"
    "[brief]\nstory = Too short.\ngoal = idle.seconds=10:14\ngoal = idle.seconds_q3<20\n"
    "vary = game.gap=10:200\nvary = stars.gravity=0.1:0.2\n"
    "hint = Count frames.\nhint = Try 130.\nlesson = Gaps add up.\n";

static TestScreen *challenge_screen(const char *argument)
{
    TestScreen *screen = screen_begin();
    assert_true(challenge_open_tab(screen->app.tabs, argument, &screen->app.user, IGNORE_PROBLEMS));
    screen->app.tab_count = 1;
    return screen_show(screen, SCREEN_PLAY, &screen->app);
}

static void the_forecasts_goals_follow_the_tuning_pane_and_the_file(void **state)
{
    (void)state;
    write_text("p.ini", puzzle);
    TestScreen *screen = SCREEN("p.ini");
    screen_type(screen, "g");
    screen_see(screen, "idle should last 10 to 14");
    screen_see(screen, "5.5 s unmet");
    write_text("p.ini", replaced(puzzle, "10:14", "5:6"));
    screen_see(screen, "idle should last 5 to 6 s");
    screen_see_no(screen, "unmet");
    tuning_open_at(screen->ui, "game", "gap");
    screen_write(screen, "130\r");
    screen_see(screen, "12 s unmet");
    screen_type(screen, "f");
    screen_see(screen, "5.5 s met");
    assert_false(tab_has_edits(screen_tab(screen)));
    write_text("p.ini", replaced(puzzle, "idle.seconds=", "idol.seconds="));
    screen_see(screen, "p.ini:11: error: ");
}

static void a_challenge_is_solved_by_tuning_and_remembered(void **state)
{
    (void)state;
    write_text("p.ini", puzzle);
    TestScreen *screen = challenge_screen("p.ini");
    screen_see(screen, "5.5 s unmet");
    screen_see(screen, "You may change game.gap (10 to 200), stars.gravity (0.1 to 0.2).");
    screen_type(screen, "h h");
    screen_see(screen, "Hint 2 of 2: Try 130.");
    screen_type(screen, "h");
    screen_see(screen, "Too short.");
    assert_false(solved_before(NULL, screen_tab(screen)->challenge->id));
    screen_type(screen, "v");
    screen_write(screen, "0.16\r");
    screen_see(screen, "gravity 0.15 → 0.16");
    screen_type(screen, "v");
    screen_write(screen, "130\r");
    screen_see(screen, "Solved! Gaps add up.");
    screen_see(challenge_screen("p.ini"), "Idle: solved before");
}

static void a_change_that_the_brief_does_not_allow_is_no_solution(void **state)
{
    (void)state;
    write_text("p.ini", puzzle);
    TestScreen *screen = challenge_screen("p.ini");
    screen_see(screen, "unmet");
    write_text("p.ini", replaced(puzzle, "gap = 50\nlives = 5", "gap = 130\nlives = 6"));
    screen_see(screen, "This does not count: game.lives may not be changed.");
    screen_see(screen, "12 s met");
    screen_see_no(screen, "…");
    assert_false(screen_shows(screen, "undoes"));
    assert_false(screen_shows(screen, "Solved"));
    assert_false(solved_before(NULL, screen_tab(screen)->challenge->id));
}

static void the_first_challenge_is_solved_with_one_arrow_key_and_resumes_once_saved(void **state)
{
    (void)state;
    TestScreen *screen = challenge_screen("1");
    for (int presses = 0; presses < 40 && !solved_before(NULL, "01-wall"); presses++) {
        screen_see(screen, "novice should last");
        screen_type(screen, "Left");
        screen_text(screen);
        screen_see_no(screen, " …");
    }
    screen_see(screen, "Solved!");
    screen_type(screen, "s");
    screen_see(challenge_screen("wall"), "Solved!");
}

static void an_answer_is_saved_apart_from_the_teachers_file(void **state)
{
    (void)state;
    write_text("p.ini", puzzle);
    TestScreen *screen = challenge_screen("p.ini");
    screen_see(screen, "unmet");
    screen_write(screen, "130\r");
    screen_type(screen, "Down Right s");
    screen_see(screen, "Not saved: p.ini: error: game.lives may not be changed");
    screen_type(screen, "u s");
    screen_see(screen, "p-answer.ini");
    assert_string_equal(read_text("p.ini"), puzzle);
    assert_string_equal(read_text("config/ramplab/p-answer.ini"),
                        replaced(puzzle, "gap = 50", "gap = 130"));

    screen = challenge_screen("p.ini");
    screen_see(screen, "Solved!");
    screen_write(screen, "131\rs");
    assert_contains(read_text("config/ramplab/p-answer.ini"), "gap = 131");

    /* An answer to an earlier version is left alone. */
    write_text("p.ini", replaced(puzzle, "lives = 5", "lives = 4"));
    assert_int_equal(tab_design(screen_tab(challenge_screen("p.ini")))->game.gap, 50);
}

static void the_arrows_keep_within_a_challenges_range(void **state)
{
    (void)state;
    write_text("p.ini", replaced(puzzle, "gap=10:200", "gap=49:200"));
    TestScreen *screen = challenge_screen("p.ini");
    screen_see(screen, "49 to 200; Del");
    screen_type(screen, "Left Left Left");
    assert_int_equal(tab_design(screen_tab(screen))->game.gap, 49);
}

static void the_library_opens_a_file_with_a_story_as_a_challenge(void **state)
{
    (void)state;
    write_text("homework.ini", puzzle);
    write_text("studio.ini", replaced(puzzle, "story = Too short.\n", ""));
    TestScreen *screen = SCREEN("stars");
    screen_write(screen, "/studio.ini\r/homework.ini\r");
    assert_int_equal(screen->app.tab_count, 3);
    assert_null(screen->app.tabs[1].challenge);
    screen_see(screen, "You may change game.gap");
}

static void a_newer_list_of_solved_challenges_is_left_whole(void **state)
{
    (void)state;
    Problems problems = {0};
    write_text("state/ramplab/challenges", "ramplab challenges 2\n01-wall\n");
    assert_false(solved_remember(NULL, "03-experts", &problems));
    assert_contains(take_messages(&problems), "upgrade ramplab");
    assert_string_equal(read_text("state/ramplab/challenges"), "ramplab challenges 2\n01-wall\n");
}

static void where_games_are_seldom_lost_the_forecast_charts_scores(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("targeting", "game.turns=2");
    screen_type(screen, "g");
    screen_see(screen, "% of games that reach each score");
    assert_true(screen_shows(screen, "takes"));
    assert_false(screen_shows(screen, "lasts"));
    screen_type(screen, "?");
    screen_wait(screen, 0.01);
    if (!screen_shows(screen, "Play is just right"))
        screen_type(screen, "Tab");
    screen_see(screen, "Play is just right");
    screen_type(screen, "Esc Esc");
    screen_see_no(screen, "Forecast:");
}

static void a_script_that_fails_gives_its_error_and_no_verdict(void **state)
{
    (void)state;
    write_text("p.ini",
               "[game]\nscript = g.lua\n[brief]\ngoal = idle.seconds>1\nvary = game.gap\n");
    write_text("g.lua", "return { width = 9, height = 9, taps = { go = 'space' },\n"
                        "start = function() end, draw = function() end, wants = function() end,\n"
                        "step = function() error('oops') end }\n");
    TestScreen *challenge = challenge_screen("p.ini");
    screen_see(challenge, "g.lua:3: oops");
    assert_false(screen_shows(challenge, "Solved"));
    TestScreen *plain = SCREEN("p.ini");
    screen_type(plain, "g");
    screen_see(plain, "g.lua:3: oops");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(the_forecasts_goals_follow_the_tuning_pane_and_the_file),
        SCREEN_TEST(a_challenge_is_solved_by_tuning_and_remembered),
        SCREEN_TEST(a_change_that_the_brief_does_not_allow_is_no_solution),
        SCREEN_TEST(the_first_challenge_is_solved_with_one_arrow_key_and_resumes_once_saved),
        SCREEN_TEST(an_answer_is_saved_apart_from_the_teachers_file),
        SCREEN_TEST(the_arrows_keep_within_a_challenges_range),
        SCREEN_TEST(the_library_opens_a_file_with_a_story_as_a_challenge),
        SCREEN_TEST(a_newer_list_of_solved_challenges_is_left_whole),
        SCREEN_TEST(a_script_that_fails_gives_its_error_and_no_verdict),
        SCREEN_TEST(where_games_are_seldom_lost_the_forecast_charts_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
