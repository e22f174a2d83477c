/* The tour, names on a shared account, and the live board. */
#include <stdio.h>
#include <sys/stat.h>

#include "support/driver.h"

enum { CHAPTERS = 6, MOST_STEPS = 100 };

typedef struct {
    int chapter;
    int step;
    int step_count;
} Place;

/* The heading reads " 2 of 6  Title ·●·". The chapter is 0 while it is not all there. */
static Place place_shown(Session *tour)
{
    Place place = {.step = -1};
    for (int x = 0; x < 60; x++) {
        uint32_t glyph = session_cell(tour, x, 0).glyph;
        if (glyph == U'●')
            place.step = place.step_count;
        place.step_count += glyph == U'●' || glyph == U'·';
    }
    if (place.step >= 0)
        place.chapter = (int)session_cell(tour, 1, 0).glyph - '0';
    return place;
}

static bool is_at(Session *tour, const void *context)
{
    const Place *wanted = context;
    Place place = place_shown(tour);
    return place.chapter == wanted->chapter && place.step == wanted->step;
}

static void the_tour_steps_forward_to_its_end_and_back(void **state)
{
    Session *tour = launch(*state, WORDS("tour"));
    see(tour, " 1 of 6 ");
    Place path[MOST_STEPS];
    int count = 0;
    for (int chapter = 1; chapter <= CHAPTERS; chapter++) {
        bool asked = false;
        for (int step = 0; step == 0 || step < path[count - 1].step_count; step++) {
            assert_true(count < MOST_STEPS);
            await(tour, is_at, &(Place){.chapter = chapter, .step = step});
            /* Help is drawn after the step, so the step is whole once help is there. */
            press(tour, "?");
            see(tour, " Help ");
            path[count++] = place_shown(tour);
            asked |= session_shows(tour, "Predict:");
            assert_false(session_shows(tour, "{"));
            for (int x = 0; x < 80; x++)
                assert_int_not_equal(session_cell(tour, x, 22).glyph, U'…');
            type(tour, "?" ENTER);
            see_no(tour, " Help ");
        }
        assert_true(asked);
    }
    see(tour, "That is the end of the tour.");
    for (count--; count > 0; count--) {
        press(tour, BACKSPACE);
        await(tour, is_at, &path[count - 1]);
    }
    press(tour, BACKSPACE);
    see(tour, "This is the first step.");
}

static void the_teacher_takes_over_and_tunes(void **state)
{
    Session *tour = launch(*state, WORDS("tour"));
    see(tour, "bot: ");
    press(tour, "b");
    see(tour, "How to play");
    press(tour, "t");
    see(tour, "Tuning");
    type(tour, "0.3" ENTER "s");
    see(tour, "Not saved, so that the tour stays the same");
    assert_string_equal(scratch_read(((Fixture *)*state)->home, "ramplab/stars.ini"), "");
    press(tour, "t");
    press(tour, "4");
    see(tour, " 4 of 6 ");
    see(tour, "Classic targeting");
}

static void taking_over_starts_afresh_at_normal_speed(void **state)
{
    Session *tour = launch(*state, WORDS("tour"));
    see(tour, " 1 of 6 ");
    type(tour, "6" ENTER);
    see(tour, "time ×2");
    see_at_least(tour, "Score ", 1);
    press(tour, "b");
    see(tour, "How to play");
    see(tour, "Score 0 ");
    see_no(tour, "time ×");
}

static void a_teachers_own_chapter_takes_its_figures_from_the_design(void **state)
{
    Fixture *fixture = *state;
    const char *path = scratch_write(fixture->home, "own.ini",
                                     "[chapter]\ntitle = Mine\n"
                                     "[step.a]\ndesign = stars\nsay = The gap is {game.gap}.\n"
                                     "[step.b]\ngame.gap = 33\nsay = Now it is {game.gap}.\n");
    Session *tour = launch(fixture, WORDS("tour", path));
    see(tour, " 1 of 1  Mine");
    see(tour, "The gap is 50.");
    press(tour, ENTER);
    see(tour, "Now it is 33.");
    see(tour, "33 = 33 ÷ 1");
}

static void answer_name(Session *game, const char *name)
{
    see(game, "Your name:");
    type(game, name);
    press(game, ENTER);
}

static void a_name_keeps_one_students_tuning_from_another(void **state)
{
    Fixture *fixture = *state;
    Session *ada = launch(fixture, WORDS("stars", "--ask-name"));
    answer_name(ada, "Ada");
    see(ada, "How to play");
    type(ada, "t0.3" ENTER "s");
    see(ada, "Saved to");
    assert_contains(scratch_read(fixture->home, "ramplab/players/Ada/stars.ini"), "gravity = 0.3");

    see(launch(fixture, WORDS("stars", "--name", "ada")), "0.300 = 0.3 × 1");
    see(launch(fixture, WORDS("stars", "--name", "Bo")), "0.150 = 0.15 × 1");
}

static void a_name_that_is_a_path_is_asked_for_again(void **state)
{
    Session *game = launch(*state, WORDS("stars", "--ask-name"));
    answer_name(game, "../x");
    type(game, BACKSPACE BACKSPACE BACKSPACE BACKSPACE "Bo");
    see(game, "Your name: Bo");
    press(game, ENTER);
    see(game, "How to play");
}

static void play_for_the_board(Fixture *fixture, const char *folder, const char *name,
                               const char *gap)
{
    Session *game =
        launch(fixture, WORDS("stars", "--ask-name", "--board", folder, "--seed", "1", "--set",
                              "stars.basket_width=1", "--set", "stars.gravity=20", "--set", gap,
                              "--set", "game.warm_up_seconds=0"));
    answer_name(game, name);
    leave_opening_card(game);
    see(game, "Game over");
}

static void the_board_shows_each_game_as_it_ends(void **state)
{
    Fixture *fixture = *state;
    const char *folder = scratch_path(fixture->home, "board");
    assert_int_equal(mkdir(folder, 01777), 0);
    Session *board = launch(fixture, WORDS("scores", "--board", folder, "--watch"));
    see(board, "No games yet");

    play_for_the_board(fixture, folder, "Ada", "game.gap=2");
    see(board, " 1 Ada");
    see(board, "Survival: people against the bots");
    play_for_the_board(fixture, folder, "Bo", "game.gap=2");
    see(board, "design 1 of 1, 2 games");
    see(board, " Bo ");
    see(board, "expert 0 s");
    play_for_the_board(fixture, folder, "Cy", "game.gap=3");
    see(board, "design 1 of 2");
    press(board, RIGHT);
    see(board, "Changed: gap 2 → 3");
    press(board, "q");
    assert_int_equal(session_wait_exit(board), 0);
    assert_terminal_restored(board);
}

static void a_whole_class_is_ranked_in_pages(void **state)
{
    Fixture *fixture = *state;
    FILE *file = fopen(scratch_path(fixture->home, "class.csv"), "w");
    assert_non_null(file);
    for (int i = 1; i <= 30; i++)
        fprintf(file, "1,P%d,stars,%d,9,A,1,2026-01-01T00:00:00Z,lives,1,5,,00000000000000ab\n", i,
                99 - i);
    assert_int_equal(fclose(file), 0);
    Session *board =
        launch(fixture, WORDS("scores", "--board", scratch_folder(fixture->home), "--watch"));
    see(board, "1 to 20 of 30");
    press(board, DOWN);
    see(board, "30 P30");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        TEST(the_tour_steps_forward_to_its_end_and_back),
        TEST(the_teacher_takes_over_and_tunes),
        TEST(taking_over_starts_afresh_at_normal_speed),
        TEST(a_teachers_own_chapter_takes_its_figures_from_the_design),
        TEST(a_name_keeps_one_students_tuning_from_another),
        TEST(a_name_that_is_a_path_is_asked_for_again),
        TEST(the_board_shows_each_game_as_it_ends),
        TEST(a_whole_class_is_ranked_in_pages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
