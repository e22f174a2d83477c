/* What the tour's captions and the lesson plan claim, put to the designs as they are shipped. */
#include <stdlib.h>

#include "base/text.h"
#include "design/chapter.h"
#include "lab/batch.h"
#include "lab/forecast.h"
#include "support/fixtures.h"
#include "ui/tour/tour.h"

enum { GAMES = 150 };

static const atomic_bool never = false;

/* The design of a step of the tour; both count from 1. */
static const Design *design_at(int chapter, int step)
{
    Chapters chapters;
    Edits edits;
    assert_true(chapters_read(&chapters, NULL, 0, &(Problems){0}));
    char *name = chapter_design_at(&chapters.chapters[chapter - 1], step - 1, &edits);
    Draft *draft = DRAFT(name);
    assert_true(draft_edit(draft, &edits, &(Problems){0}));
    edits_free(&edits);
    free(name);
    chapters_free(&chapters);
    return draft->now.design;
}

static Trial played(const Design *design, BotKind bot)
{
    Trial trial = {design, .bot = bot};
    batch_run(&trial, 1, (BatchPlan){GAMES, 1, .seed = 1, .seconds = FORECAST_SECONDS, .jobs = 1},
              (Progress){0});
    return trial;
}

static void assert_most_novices_end_at(const Design *design, const char *level)
{
    double percents[MOST_LEVELS_MEASURED];
    int index = 0;
    while (index < design->level_count - 1 && !text_same(design->levels[index].name, level))
        index++;
    assert_string_equal(design->levels[index].name, level);
    measure_losses(design, BOT_NOVICE, percents, &never);
    assert_true(percents[index] > 50);
}

static void storm_becomes_a_cliff(void **state)
{
    (void)state;
    assert_most_novices_end_at(design_at(1, 2), "Meteors");
    assert_most_novices_end_at(design_at(1, 3), "Storm");
}

static void the_plateau_moves_to_the_end(void **state)
{
    (void)state;
    const Design *before = design_at(2, 2);
    const Design *after = design_at(2, 3);
    assert_near(levers_of_level(before, 2).speed, levers_of_level(before, 1).speed, 0);
    assert_true(levers_of_level(before, 2).multiplier > levers_of_level(before, 1).multiplier);
    assert_true(levers_of_level(after, 2).speed > levers_of_level(after, 1).speed);
    assert_near(levers_of_level(after, 2).speed, levers_of_level(after, 3).speed, 0);
}

static void faster_dots_make_an_emptier_field_that_settles_early(void **state)
{
    (void)state;
    enum { EARLY = 15 };
    double before[POPULATION_SECONDS + 1];
    double after[POPULATION_SECONDS + 1];
    measure_population(design_at(3, 3), before, &never);
    measure_population(design_at(3, 4), after, &never);
    assert_true(after[POPULATION_SECONDS] < 0.7 * before[POPULATION_SECONDS]);
    assert_true(before[EARLY] < 0.8 * before[POPULATION_SECONDS]);
    assert_near(after[EARLY] / after[POPULATION_SECONDS], 1, 0.1);
}

static void far_cities_pay_more_under_rings_and_less_under_the_inverse(void **state)
{
    (void)state;
    const Design *rings = design_at(4, 2);
    const Design *inverse = design_at(4, 3);
    double near = measure_points(rings, BOT_AVERAGE, 0, &never);
    assert_true(measure_points(design_at(4, 1), BOT_AVERAGE, 0, &never) < near / 3);
    assert_true(measure_points(rings, BOT_AVERAGE, 3, &never) > near);
    assert_true(measure_points(inverse, BOT_AVERAGE, 3, &never) <
                measure_points(inverse, BOT_AVERAGE, 0, &never));
}

static void only_flow_and_staircase_hold_all_three_bots(void **state)
{
    (void)state;
    const Design *design = design_at(6, 8);
    assert_int_equal(RULE_COUNT, 7);
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        bool holds =
            text_same(rule_names[rule], "flow") || text_same(rule_names[rule], "staircase");
        bool climbs =
            text_same(rule_names[rule], "table") || text_same(rule_names[rule], "sigmoid");
        double least = 1;
        for (int bot = 0; bot < HUMAN_BOTS && (holds || climbs || least > 0.6); bot++) {
            double share = measure_flow(design, bot, rule, &never);
            assert_true(share >= 0 && (!climbs || share < 0.25));
            least = fmin(least, share);
        }
        assert_true(holds ? least > 0.8 : least <= 0.6);
    }
}

static double crowds_mean_seconds(const Design *design)
{
    Trial trial = played(design, BOT_CROWD);
    double total = 0;
    for (int i = 0; i < GAMES; i++)
        total += outcome_seconds(&trial, &trial.outcomes[i]);
    trial_free(&trial);
    return total / GAMES;
}

static void the_lesson_plans_changes_do_what_it_says(void **state)
{
    (void)state;
    double usual = crowds_mean_seconds(DESIGN("stars"));
    assert_true(crowds_mean_seconds(DESIGN("stars", "stars.basket_width=200")) > 1.8 * usual);
    assert_true(crowds_mean_seconds(DESIGN("stars", "game.gap=75")) > 3 * usual);
    assert_true(crowds_mean_seconds(DESIGN("stars", "stars.gravity=0.3")) < usual * 2 / 3);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(storm_becomes_a_cliff),
        UNIT_TEST(the_plateau_moves_to_the_end),
        UNIT_TEST(faster_dots_make_an_emptier_field_that_settles_early),
        UNIT_TEST(far_cities_pay_more_under_rings_and_less_under_the_inverse),
        UNIT_TEST(only_flow_and_staircase_hold_all_three_bots),
        UNIT_TEST(the_lesson_plans_changes_do_what_it_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
