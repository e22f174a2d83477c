/* The tour, as a teacher steps through it. */
#include "base/file.h"
#include "support/panes.h"
#include "ui/tour/tour.h"

enum { CHAPTERS = 6, MOST_STEPS = 100 };

/* With NULL, it is the tour that is shipped. */
static TestScreen *tour_screen(char *path)
{
    TestScreen *screen = screen_begin();
    App *app = &screen->app;
    Problems problems = {0};
    app->tab_count = tour_open(app->tabs, &path, path != NULL, 0, &app->user, &problems);
    assert_string_equal(take_messages(&problems), "");
    return screen_show(screen, SCREEN_PLAY, app);
}

typedef struct {
    int chapter;
    int step;
    int step_count;
} Heading;

/* It reads " 2 of 6  Title ·●·". */
static Heading heading_of(const TestScreen *tour)
{
    Heading heading = {(int)canvas_cell(&tour->canvas, 1, 0)->glyph - '0', .step = -1};
    for (int x = 0; x < 60; x++) {
        uint32_t glyph = canvas_cell(&tour->canvas, x, 0)->glyph;
        if (glyph == U'●')
            heading.step = heading.step_count;
        heading.step_count += glyph == U'●' || glyph == U'·';
    }
    return heading;
}

static void assert_at(const TestScreen *tour, int chapter, int step)
{
    assert_int_equal(heading_of(tour).chapter, chapter);
    assert_int_equal(heading_of(tour).step, step);
}

static void the_tour_steps_forward_to_its_end_and_back(void **state)
{
    (void)state;
    TestScreen *tour = tour_screen(NULL);
    screen_see(tour, " 1 of 6 ");
    Heading path[MOST_STEPS];
    int count = 0;
    for (int chapter = 1; chapter <= CHAPTERS; chapter++) {
        bool asked = false;
        for (int step = 0; step == 0 || step < path[count - 1].step_count; step++) {
            assert_true(count < MOST_STEPS);
            assert_at(tour, chapter, step);
            screen_type(tour, "?");
            screen_see(tour, " Help ");
            path[count++] = heading_of(tour);
            asked |= screen_shows(tour, "Predict:");
            assert_false(screen_shows(tour, "{"));
            for (int x = 0; x < 80; x++)
                assert_int_not_equal(canvas_cell(&tour->canvas, x, 22)->glyph, U'…');
            screen_type(tour, "? Enter");
            screen_see_no(tour, " Help ");
        }
        assert_true(asked);
    }
    screen_see(tour, "That is the end of the tour.");
    for (count--; count > 0; count--) {
        screen_type(tour, "Backspace");
        assert_at(tour, path[count - 1].chapter, path[count - 1].step);
    }
    screen_type(tour, "Backspace");
    screen_see(tour, "This is the first step.");
}

static void the_teacher_takes_over_and_tunes(void **state)
{
    (void)state;
    TestScreen *tour = tour_screen(NULL);
    screen_see(tour, "bot: ");
    screen_type(tour, "b");
    screen_see(tour, "How to play");
    screen_type(tour, "t");
    screen_see(tour, "Tuning");
    screen_write(tour, "0.3\rs");
    screen_see(tour, "Not saved, so that the tour stays the same");
    assert_false(file_exists("config/ramplab/stars.ini"));
    screen_type(tour, "t 4");
    screen_see(tour, " 4 of 6 ");
    screen_see(tour, "Classic targeting");
}

static void taking_over_starts_afresh_at_normal_speed(void **state)
{
    (void)state;
    TestScreen *tour = tour_screen(NULL);
    screen_type(tour, "6 Enter");
    screen_see(tour, "time ×2");
    screen_see_at_least(tour, "Score ", 1);
    screen_type(tour, "b");
    screen_see(tour, "How to play");
    screen_see(tour, "Score 0 ");
    screen_see_no(tour, "time ×");
}

static void a_teachers_own_chapter_takes_its_figures_from_the_design(void **state)
{
    (void)state;
    write_text("own.ini", "[chapter]\ntitle = Mine\n"
                          "[step.a]\ndesign = stars\nsay = The gap is {game.gap}.\n"
                          "[step.b]\ngame.gap = 33\nsay = Now it is {game.gap}.\n");
    TestScreen *tour = tour_screen(TEXT("own.ini"));
    screen_see(tour, " 1 of 1  Mine");
    screen_see(tour, "The gap is 50.");
    screen_type(tour, "Enter");
    screen_see(tour, "Now it is 33.");
    screen_see(tour, "33 = 33 ÷ 1");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(the_tour_steps_forward_to_its_end_and_back),
        SCREEN_TEST(the_teacher_takes_over_and_tunes),
        SCREEN_TEST(taking_over_starts_afresh_at_normal_speed),
        SCREEN_TEST(a_teachers_own_chapter_takes_its_figures_from_the_design),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
