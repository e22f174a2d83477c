/* Dot dodger, and the model of its population. */
#include "modes/dodger/dodger.h"
#include "canvas/draw.h"
#include "modes/dodger/dots.h"
#include "support/fixtures.h"

static double expected(const Design *design, DotClass kind, double seconds)
{
    Levers levers = levers_at(design, 1);
    return dots_expected(design->settings, &levers, kind, seconds * 30);
}

static double expected_total(const Design *design, double seconds)
{
    Levers levers = levers_at(design, 1);
    return dots_expected_total(design->settings, &levers, seconds * 30);
}

static double slow_share(const Design *design, double seconds)
{
    return (expected(design, SLOW_HORIZONTAL, seconds) + expected(design, SLOW_VERTICAL, seconds)) /
           expected_total(design, seconds);
}

/* The largest fall from an earlier peak in the first 40 s. */
static double deepest_dip(const Population *population)
{
    double peak = 0;
    double dip = 0;
    for (int sample = 0; sample <= 40 * SAMPLES_A_SECOND; sample++) {
        peak = fmax(peak, population_total(population, sample));
        dip = fmax(dip, peak - population_total(population, sample));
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
    Population population = population_new(levers_at(design, 1), 120, 1);
    population_add_runs(&population, design, 1000);
    for (int sample = 30 * SAMPLES_A_SECOND; sample < population.sample_count; sample++) {
        double seconds = population_frame(design, sample) / 30.0;
        assert_near(population_total(&population, sample) / expected_total(design, seconds), 1,
                    0.03);
        /* Each class has a quarter of the sawtooth, and is allowed four standard errors. */
        for (DotClass kind = 0; kind < CLASS_COUNT; kind++) {
            double dots = expected(design, kind, seconds);
            assert_near(population_mean(&population, sample, kind), dots,
                        0.125 + 4 * sqrt(dots / 1000));
        }
    }
    assert_between(deepest_dip(&population), 0, 0.7);
    population_free(&population);
}

static void about_four_runs_in_five_dip_by_4_dots(void **state)
{
    (void)state;
    enum { RUNS = 500 };
    const Design *design = DESIGN("dodger");
    double dips = 0;
    for (int run = 0; run < RUNS; run++) {
        Population population = population_new(levers_at(design, 1), 40, random_game_seed(1, run));
        population_add_runs(&population, design, 1);
        dips += deepest_dip(&population) >= 4;
        population_free(&population);
    }
    assert_near(dips / RUNS, 0.8, 0.07);
}

static void the_model_samples_the_game_s_own_field_every_quarter_second(void **state)
{
    (void)state;
    const Design *design = DESIGN("dodger", "game.lives=0");
    Game *game = start_game(design, 9);
    Population population = population_new(game->levers, 60, 9);
    population_add_runs(&population, design, 1);
    assert_int_equal(population.sample_count, 241);
    for (int sample = 0; sample < population.sample_count; sample++) {
        step_frames(game, design, (int)floor(sample * 7.5) - game->frame);
        for (DotClass kind = 0; kind < CLASS_COUNT; kind++)
            assert_near(population_mean(&population, sample, kind),
                        dodger_state(game)->dots.in_class[kind], 0);
    }
    population_free(&population);
}

static void the_model_s_work_follows_the_clock_and_not_the_design(void **state)
{
    (void)state;
    const Design *design = DESIGN("dodger", "game.fps=1000", "game.gap=1");
    void *view = dodger_model.open(design, 1, 1);
    dodger_model.keys[1].run(view, design);
    for (int slice = 0; slice < 100; slice++)
        assert_true(dodger_model.advance(view, design, 0.01));
    Area area = blank_area(78, 22);
    dodger_model.draw(view, design, area);
    assert_true(area_shows(area, "Mean of 16 runs"));
    dodger_model.close(view);
}

static void too_large_a_population_is_refused_before_any_work(void **state)
{
    (void)state;
    Problems problems = {0};
    ModeTableRequest request = {.seconds = 86400, .runs = 1000000, .problems = &problems};
    assert_false(dodger_population.fill(DESIGN("dodger"), request, NULL, NULL));
    assert_int_equal(problems.errors, 1);
    problems_free(&problems);
}

static Dot spawn_dot(const Design *design, Random *random)
{
    static Dots dots;
    dots.count = 0;
    dots_spawn(&dots, design->settings, 1, random);
    return dots_at(&dots, 0);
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
    const Dots *dots = &dodger_state(game)->dots;
    step_frames(game, design, 15);
    Dot before = dots_at(dots, 0);
    game_jump(game, design, 4);
    step_frames(game, design, 10);
    assert_near(dots_at(dots, 0).x, before.x + 10 * before.vx, 0.01);
    assert_near(dots_at(dots, 0).y, before.y + 10 * before.vy, 0.01);
    step_frames(game, design, 1000);
    assert_true(dots->spawned > dots->count);
    assert_near(game_player(game)->score, dots->spawned - dots->count, 0);
}

static void the_snake_catches_a_cursor_that_sits_still(void **state)
{
    (void)state;
    const Design *design = DESIGN("dodger", "game.gap=3000");
    Game *game = start_game(design, 1);
    step_frames(game, design, 10 * 30);
    assert_int_equal(game->ending, ENDING_LIVES);
    assert_int_equal(dodger_state(game)->touch.kind, COLLISION_CAUGHT);
}

static void a_miss_gives_2_seconds_of_grace(void **state)
{
    (void)state;
    const Design *design =
        DESIGN("dodger", "game.gap=3000", "game.lives=3", "game.warm_up_seconds=0");
    Game *game = start_game(design, 1);
    while (game_player(game)->misses == 0 && game->frame < 300)
        game_step(game, design);
    step_frames(game, design, 60);
    assert_int_equal(game_lives(game), 2);
    game_step(game, design);
    assert_int_equal(game_lives(game), 1);
}

/* Puts a still dot `px` above where the head or the tail is about to be. */
static Collision collision_from_dot(const Design *design, bool by_tail, float px)
{
    Game *game = start_game(design, 1);
    DodgerState *field = (DodgerState *)game->field;
    press_key(game, design, ACT_RIGHT);
    Snake next = snake_advance(field->snake, field->goal, dodger_stride(design->settings, 1));
    Spot spot = by_tail ? next.tail : next.head;
    dots_add(&field->dots, (Dot){.x = spot.x, .y = spot.y - px, .frames_left = 100});
    game_step(game, design);
    assert_int_equal(game_over(game), field->touch.kind != COLLISION_NONE);
    return field->touch.kind;
}

static void a_dot_hits_the_head_or_tail_within_the_radius_over_window(void **state)
{
    (void)state;
    const Design *design =
        DESIGN("dodger", "dodger.hit_radius=8", "level.Drift.window=2", "game.warm_up_seconds=0");
    assert_int_equal(collision_from_dot(design, false, 3.9F), COLLISION_HEAD);
    assert_int_equal(collision_from_dot(design, true, 3.9F), COLLISION_TAIL);
    assert_int_equal(collision_from_dot(design, false, 4.1F), COLLISION_NONE);
    assert_int_equal(collision_from_dot(design, true, 4.1F), COLLISION_NONE);
}

/* The snake all but stands still and dots fly straight, so their speed cannot matter. */
static void the_share_of_dots_that_touch_does_not_depend_on_their_speed(void **state)
{
    (void)state;
    static const double speeds[] = {7, 56, 500, 1000};
    Design *design =
        DESIGN("dodger", "game.lives=0", "game.gap=60", "dodger.snake_speed=0.01",
               "dodger.grace_seconds=0.5", "dodger.hit_radius=7", "dodger.tail_length=25");
    DodgerSettings *settings = design->settings;
    Game *game = start_game(design, 0);
    int misses[COUNT_OF(speeds)] = {0};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        settings->min_speed = settings->max_speed = speeds[i];
        for (uint32_t seed = 0; seed < 40; seed++) {
            game_start(game, design, seed);
            step_frames(game, design, 6000);
            misses[i] += game_player(game)->misses;
        }
        assert_near(misses[i], misses[0], 0.03 * misses[0]);
    }
    assert_near(misses[0] / 4000.0, 0.065, 0.015);
}

static void a_fast_cursor_cannot_jump_over_the_head(void **state)
{
    (void)state;
    const Design *design = DESIGN("dodger", "dodger.cursor_speed=1000");
    Game *game = start_game(design, 1);
    Snake snake = dodger_state(game)->snake;
    Spot beyond = snake.head;
    beyond.x += (snake.head.x - snake.cursor.x) / 2;
    beyond.y += (snake.head.y - snake.cursor.y) / 2;
    game_act(game, design, (Action){.kind = ACT_POINT, .x = beyond.x, .y = beyond.y});
    game_step(game, design);
    assert_string_equal(design->mode->last_miss(game).word, "caught");
}

/* Returns how far the cursor goes in the next frames. */
static Spot stroke(Game *game, const Design *design, ActionKind kind, Stroke how, int frames)
{
    Spot before = dodger_state(game)->snake.cursor;
    game_act(game, design, (Action){.kind = kind, .stroke = how});
    step_frames(game, design, frames);
    Spot after = dodger_state(game)->snake.cursor;
    return (Spot){after.x - before.x, after.y - before.y};
}

static void assert_spot(Spot spot, double x, double y)
{
    assert_near(spot.x, x, 0.01);
    assert_near(spot.y, y, 0.01);
}

static void held_keys_give_diagonals_that_slide_along_a_wall(void **state)
{
    (void)state;
    const Design *design =
        DESIGN("dodger", "game.lives=0", "dodger.cursor_speed=5", "dodger.walls=slide");
    Game *game = start_game(design, 1);
    assert_spot(stroke(game, design, ACT_LEFT, STROKE_HOLD, 2), -10, 0);
    assert_spot(stroke(game, design, ACT_UP, STROKE_HOLD, 2), -sqrt(50), -sqrt(50));
    assert_spot(stroke(game, design, ACT_RIGHT, STROKE_HOLD, 2), sqrt(50), -sqrt(50));
    step_frames(game, design, 30);
    assert_spot(stroke(game, design, ACT_RIGHT, STROKE_RELEASE, 2), -10, 0);
    assert_spot(stroke(game, design, ACT_LEFT, STROKE_RELEASE, 9), 0, 0);
    assert_spot(stroke(game, design, ACT_UP, STROKE_RELEASE, 9), 0, 0);
    assert_spot(stroke(game, design, ACT_DOWN, STROKE_HOLD, 2), 0, 10);
    assert_spot(stroke(game, design, ACT_DOWN, STROKE_RELEASE, 9), 0, 0);
}

static void a_rolling_cursor_is_caught_at_a_wall_unless_it_slides(void **state)
{
    (void)state;
    const Design *stops = DESIGN("dodger", "game.gap=3000", "dodger.walls=stop");
    const Design *slides = DESIGN("dodger", "game.gap=3000", "dodger.walls=slide");
    for (ActionKind key = ACT_LEFT; key <= ACT_DOWN; key++) {
        Game *stopped = start_game(stops, 1);
        Game *sliding = start_game(slides, 1);
        stroke(stopped, stops, key, STROKE_TAP, 10 * 30);
        stroke(sliding, slides, key, STROKE_TAP, 60 * 30);
        assert_true(game_player(stopped)->misses > 0);
        assert_int_equal(game_player(sliding)->misses, 0);
    }
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(the_shipped_design_has_the_model_s_numbers),
        UNIT_TEST(the_closed_form_gives_the_table),
        UNIT_TEST(the_mean_of_1000_runs_follows_the_closed_form_with_no_dip),
        UNIT_TEST(about_four_runs_in_five_dip_by_4_dots),
        UNIT_TEST(the_model_samples_the_game_s_own_field_every_quarter_second),
        UNIT_TEST(the_model_s_work_follows_the_clock_and_not_the_design),
        UNIT_TEST(too_large_a_population_is_refused_before_any_work),
        UNIT_TEST(crossings_have_their_ranges_and_means),
        UNIT_TEST(dots_start_on_each_edge_as_often_and_head_straight_over),
        UNIT_TEST(every_class_and_direction_has_its_own_glyph),
        UNIT_TEST(a_dot_keeps_its_speed_and_scores_when_it_leaves),
        UNIT_TEST(the_snake_catches_a_cursor_that_sits_still),
        UNIT_TEST(a_miss_gives_2_seconds_of_grace),
        UNIT_TEST(a_dot_hits_the_head_or_tail_within_the_radius_over_window),
        UNIT_TEST(the_share_of_dots_that_touch_does_not_depend_on_their_speed),
        UNIT_TEST(a_fast_cursor_cannot_jump_over_the_head),
        UNIT_TEST(held_keys_give_diagonals_that_slide_along_a_wall),
        UNIT_TEST(a_rolling_cursor_is_caught_at_a_wall_unless_it_slides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
