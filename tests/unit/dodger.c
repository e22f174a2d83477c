/* Dot dodger, and the model of its population. */
#include "modes/dodger/dodger.h"
#include "canvas/ascii.h"
#include "modes/dodger/census.h"
#include "support/fixtures.h"

static double expected(const Design *design, DotClass kind, double seconds)
{
    Levers levers = levers_at(design, 1);
    return swarm_expected(design->settings, &levers, kind, seconds * 30);
}

static double expected_total(const Design *design, double seconds)
{
    Levers levers = levers_at(design, 1);
    return swarm_expected_total(design->settings, &levers, seconds * 30);
}

static double slow_share(const Design *design, double seconds)
{
    return (expected(design, SLOW_HORIZONTAL, seconds) + expected(design, SLOW_VERTICAL, seconds)) /
           expected_total(design, seconds);
}

/* The largest fall from an earlier peak in the first 40 s. */
static double deepest_dip(const Census *census)
{
    double peak = 0;
    double dip = 0;
    for (int sample = 0; sample <= 40 * SAMPLES_A_SECOND; sample++) {
        peak = fmax(peak, census_total(census, sample));
        dip = fmax(dip, peak - census_total(census, sample));
    }
    return dip;
}

static void the_shipped_design_has_the_model_s_numbers(void **state)
{
    (void)state;
    const Design *design = DESIGN("dodger");
    const DodgerSettings *settings = design->settings;
    assert_int_equal(design->game.fps, 30);
    assert_int_equal(design->difficulty.rule, fixed_rule_index);
    assert_int_equal(start_game(design, 1)->levers.gap, 15);
    assert_true(settings->width == 500 && settings->height == 281);
    assert_true(settings->min_speed == 0.15 && settings->max_speed == 2.4);
    assert_true(settings->snake_speed < settings->cursor_speed);
}

static void the_closed_form_gives_the_table(void **state)
{
    (void)state;
    static const struct {
        double seconds, classes[CLASS_COUNT], total;
    } rows[] = {
        {10, {5.00, 4.78, 4.44, 2.63}, 16.86},
        {30, {11.56, 8.02, 4.69, 2.63}, 26.90},
        {112, {15.85, 8.91, 4.69, 2.63}, 32.08},
        {1000, {15.85, 8.91, 4.69, 2.63}, 32.08},
    };
    const Design *design = DESIGN("dodger");
    for (int i = 0; i < COUNT_OF(rows); i++) {
        for (DotClass kind = 0; kind < CLASS_COUNT; kind++)
            assert_near(expected(design, kind, rows[i].seconds), rows[i].classes[kind], 0.005);
        assert_near(expected_total(design, rows[i].seconds), rows[i].total, 0.005);
    }
    assert_near(slow_share(design, 1), 0.50, 0.005);
    assert_near(slow_share(design, 112), 0.77, 0.005);
}

static void the_mean_of_1000_runs_follows_the_closed_form_with_no_dip(void **state)
{
    (void)state;
    const Design *design = DESIGN("dodger");
    Census census = census_new(levers_at(design, 1), 120);
    for (int run = 0; run < 1000; run++)
        census_run(&census, design, census_seed(1, run));
    for (int sample = 30 * SAMPLES_A_SECOND; sample < census.sample_count; sample++) {
        double seconds = census_frame(design, sample) / 30.0;
        assert_near(census_total(&census, sample) / expected_total(design, seconds), 1, 0.03);
        /* Each class has a quarter of the sawtooth, and is allowed four standard errors. */
        for (DotClass kind = 0; kind < CLASS_COUNT; kind++) {
            double dots = expected(design, kind, seconds);
            assert_near(census_mean(&census, sample, kind), dots, 0.125 + 4 * sqrt(dots / 1000));
        }
    }
    assert_between(deepest_dip(&census), 0, 0.7);
    census_free(&census);
}

static void about_four_runs_in_five_dip_by_4_dots(void **state)
{
    (void)state;
    enum { RUNS = 500 };
    const Design *design = DESIGN("dodger");
    double dips = 0;
    for (int run = 0; run < RUNS; run++) {
        Census census = census_new(levers_at(design, 1), 40);
        census_run(&census, design, census_seed(1, run));
        dips += deepest_dip(&census) >= 4;
        census_free(&census);
    }
    assert_near(dips / RUNS, 0.8, 0.07);
}

static void the_model_samples_the_game_s_own_field_every_quarter_second(void **state)
{
    (void)state;
    const Design *design = DESIGN("dodger", "game.lives=0");
    Game *game = start_game(design, 9);
    Census census = census_new(game->levers, 60);
    census_run(&census, design, 9);
    assert_int_equal(census.sample_count, 241);
    for (int sample = 0; sample < census.sample_count; sample++) {
        step_frames(game, design, (int)floor(sample * 7.5) - game->frame);
        for (DotClass kind = 0; kind < CLASS_COUNT; kind++)
            assert_near(census_mean(&census, sample, kind), arena_of(game)->swarm.in_class[kind],
                        0);
    }
    census_free(&census);
}

static Dot spawn_dot(const Design *design, Random *random)
{
    static Swarm swarm;
    swarm_clear(&swarm);
    swarm_spawn(&swarm, design->settings, 1, random);
    return swarm_dot(&swarm, 0);
}

static void crossings_have_their_ranges_and_means(void **state)
{
    (void)state;
    enum { DOTS = 1000000 };
    static const struct {
        double least, most, mean;
    } wanted[2] = {{6.94, 111.11, 20.54}, {3.90, 62.44, 11.54}};
    const Design *design = DESIGN("dodger");
    for (int vertical = 0; vertical < 2; vertical++) {
        Random random = {1};
        double least = INFINITY;
        double most = 0;
        double sum = 0;
        double count = 0;
        for (int i = 0; i < DOTS; i++) {
            Dot dot = spawn_dot(design, &random);
            if ((dot.vy != 0) != vertical)
                continue;
            least = fmin(least, dot.frames_left / 30.0);
            most = fmax(most, dot.frames_left / 30.0);
            sum += dot.frames_left / 30.0;
            count++;
        }
        /* A crossing is rounded up to a whole frame, which is 0.033 s. */
        assert_near(least, wanted[vertical].least, 0.04);
        assert_near(most, wanted[vertical].most, 0.04);
        assert_near(sum / count, wanted[vertical].mean, 0.1);
    }
}

static void dots_start_on_each_edge_as_often_and_head_straight_over(void **state)
{
    (void)state;
    enum { DOTS = 40000 };
    const Design *design = DESIGN("dodger");
    Random random = {1};
    double edges[4] = {0};
    for (int i = 0; i < DOTS; i++) {
        Dot dot = spawn_dot(design, &random);
        edges[0] += dot.x == 0 && dot.vx > 0 && dot.vy == 0;
        edges[1] += dot.x == 500 && dot.vx < 0 && dot.vy == 0;
        edges[2] += dot.y == 0 && dot.vy > 0 && dot.vx == 0;
        edges[3] += dot.y == 281 && dot.vy < 0 && dot.vx == 0;
        double speed = fabsf(dot.vx + dot.vy);
        assert_between(speed, 0.15, 2.4 + 1e-6);
        assert_int_equal(dot.class, 2 * (speed >= 1.275) + (dot.vy != 0));
    }
    assert_near(edges[0] + edges[1] + edges[2] + edges[3], DOTS, 0);
    for (int edge = 0; edge < 4; edge++)
        assert_near(edges[edge] / DOTS, 0.25, 0.01);
}

static void every_class_and_direction_has_its_own_glyph(void **state)
{
    (void)state;
    for (int a = 0; a < 2 * CLASS_COUNT; a++)
        for (int b = 0; b < a; b++)
            assert_int_not_equal(ascii_glyph(class_looks[a / 2].glyphs[a % 2]),
                                 ascii_glyph(class_looks[b / 2].glyphs[b % 2]));
}

static void a_dot_keeps_its_speed_and_scores_when_it_leaves(void **state)
{
    (void)state;
    const Design *design = DESIGN("dodger", "difficulty.rule=tiers", "game.lives=0");
    Game *game = start_game(design, 1);
    const Swarm *swarm = &arena_of(game)->swarm;
    step_frames(game, design, 15);
    Dot before = swarm_dot(swarm, 0);
    game_jump(game, design, 4);
    step_frames(game, design, 10);
    assert_near(swarm_dot(swarm, 0).x, before.x + 10 * before.vx, 0.01);
    assert_near(swarm_dot(swarm, 0).y, before.y + 10 * before.vy, 0.01);
    step_frames(game, design, 1000);
    assert_true(swarm->spawned > swarm->count);
    assert_near(game_player(game)->score, swarm->spawned - swarm->count, 0);
}

static void the_snake_catches_a_cursor_that_sits_still(void **state)
{
    (void)state;
    const Design *design = DESIGN("dodger", "game.gap=3000");
    Game *game = start_game(design, 1);
    step_frames(game, design, 10 * 30);
    assert_int_equal(game->ending, ENDING_LIVES);
    assert_int_equal(arena_of(game)->collision, COLLISION_CAUGHT);
}

static void a_miss_gives_2_seconds_of_grace(void **state)
{
    (void)state;
    const Design *design = DESIGN("dodger", "game.gap=3000", "game.lives=3");
    Game *game = start_game(design, 1);
    while (game_player(game)->misses == 0 && game->frame < 300)
        game_step(game, design);
    step_frames(game, design, 60);
    assert_int_equal(game_lives(game), 2);
    game_step(game, design);
    assert_int_equal(game_lives(game), 1);
}

/* Puts a still dot `px` below where the head or the tail is about to be. */
static Collision collision_from_dot(const Design *design, bool by_tail, float px)
{
    Game *game = start_game(design, 1);
    Arena *arena = (Arena *)game->field;
    press_key(game, design, ACT_RIGHT);
    Snake next = snake_advance(arena->snake, arena->goal, dodger_stride(design->settings, 1));
    Spot spot = by_tail ? next.tail : next.head;
    swarm_add(&arena->swarm, (Dot){.x = spot.x, .y = spot.y + px, .frames_left = 100});
    game_step(game, design);
    assert_int_equal(game_over(game), arena->collision != COLLISION_NONE);
    return arena->collision;
}

static void a_dot_hits_the_head_or_tail_within_the_radius_over_window(void **state)
{
    (void)state;
    const Design *design = DESIGN("dodger", "dodger.hit_radius=8", "level.Drift.window=2");
    assert_int_equal(collision_from_dot(design, false, 3.9F), COLLISION_HEAD);
    assert_int_equal(collision_from_dot(design, true, 3.9F), COLLISION_TAIL);
    assert_int_equal(collision_from_dot(design, false, 4.1F), COLLISION_NONE);
    assert_int_equal(collision_from_dot(design, true, 4.1F), COLLISION_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(the_shipped_design_has_the_model_s_numbers),
        UNIT_TEST(the_closed_form_gives_the_table),
        UNIT_TEST(the_mean_of_1000_runs_follows_the_closed_form_with_no_dip),
        UNIT_TEST(about_four_runs_in_five_dip_by_4_dots),
        UNIT_TEST(the_model_samples_the_game_s_own_field_every_quarter_second),
        UNIT_TEST(crossings_have_their_ranges_and_means),
        UNIT_TEST(dots_start_on_each_edge_as_often_and_head_straight_over),
        UNIT_TEST(every_class_and_direction_has_its_own_glyph),
        UNIT_TEST(a_dot_keeps_its_speed_and_scores_when_it_leaves),
        UNIT_TEST(the_snake_catches_a_cursor_that_sits_still),
        UNIT_TEST(a_miss_gives_2_seconds_of_grace),
        UNIT_TEST(a_dot_hits_the_head_or_tail_within_the_radius_over_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
