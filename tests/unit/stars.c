/* Falling stars. */
#include "modes/stars/stars.h"
#include "support/fixtures.h"

static const struct {
    const char *name;
    int from;
    double speed, spawn, gravity;
    int gap, stars_in_10_seconds;
} levels[] = {
    {"Drizzle", 0, 1.0, 1.0, 0.150, 50, 12},
    {"Shower", 5, 1.4, 1.25, 0.210, 40, 15},
    {"Storm", 12, 1.8, 1.6, 0.270, 31, 19},
    {"Meteors", 20, 2.4, 2.0, 0.360, 25, 24},
};

static void move_basket(Game *game, const Design *design, double x)
{
    game_act(game, design, (Action){.kind = ACT_POINT, .x = x});
}

static void each_score_gives_its_level(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars");
    assert_int_equal(design->game.fps, 60);
    assert_int_equal(design->level_count, COUNT_OF(levels));
    Game *game = start_game(design, 1);
    for (int score = 0, level = 0; score <= 30; score++) {
        if (level + 1 < COUNT_OF(levels) && score == levels[level + 1].from)
            level++;
        assert_string_equal(design->levels[game->levers.level].name, levels[level].name);
        assert_near(game->levers.speed, levels[level].speed, 0);
        assert_near(game->levers.spawn, levels[level].spawn, 0);
        assert_near(stars_gravity(design, &game->levers), levels[level].gravity, 1e-12);
        assert_int_equal(game->levers.gap, levels[level].gap);
        report_hits(game, design, 1);
    }
}

static void each_level_drops_its_number_of_stars_in_10_seconds(void **state)
{
    (void)state;
    Design *design = DESIGN("stars", "difficulty.rule=fixed", "game.lives=0");
    for (int level = 0; level < COUNT_OF(levels); level++) {
        design->difficulty.start = level + 1;
        Game *game = start_game(design, 1);
        step_frames(game, design, 600);
        assert_int_equal(stars_state(game)->landed + stars_state(game)->count,
                         levels[level].stars_in_10_seconds);
    }
}

/* A fall of 480 px at 0.15 px/frame^2 takes sqrt(2 * 480 / 0.15) = 80 frames. */
static void a_star_falls_from_rest_and_keeps_its_gravity(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars", "stars.height=480");
    Game *game = start_game(design, 1);
    step_frames(game, design, 50);
    report_hits(game, design, 20);
    step_frames(game, design, 25);
    assert_near(stars_state(game)->newest.gravity, 0.36, 1e-12);
    step_frames(game, design, 54);
    assert_int_equal(stars_state(game)->stars[0].born, 50);
    assert_near(stars_state(game)->stars[0].gravity, 0.15, 0);
    game_step(game, design);
    assert_int_not_equal(stars_state(game)->stars[0].born, 50);
}

static const Game *meet_first_star(const Design *design, double px_off)
{
    Game *game = start_game(design, 1);
    step_frames(game, design, 50);
    double x = stars_state(game)->stars[0].x;
    move_basket(game, design, x < 320 ? x + px_off : x - px_off);
    step_frames(game, design, stars_state(game)->stars[0].lands - game->frame);
    return game;
}

static void the_basket_catches_to_its_rim_times_window(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars", "stars.basket_width=100", "level.Drizzle.window=0.5",
                                  "game.warm_up_seconds=0");
    const Game *caught = meet_first_star(design, 24.9);
    assert_near(game_player(caught)->score, 1, 0);
    assert_int_equal(game_lives(caught), design->game.lives);
    const Game *missed = meet_first_star(design, 25.1);
    assert_near(game_player(missed)->score, 0, 0);
    assert_int_equal(game_lives(missed), design->game.lives - 1);
}

static void a_miss_in_the_warm_up_counts_and_costs_no_life(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars", "game.warm_up_seconds=1");
    Game *game = start_game(design, 1);
    step_frames(game, design, 59);
    game_miss(game, design, 0);
    assert_int_equal(game_lives(game), design->game.lives);
    game_step(game, design);
    game_miss(game, design, 0);
    assert_int_equal(game_lives(game), design->game.lives - 1);
    assert_int_equal(game_player(game)->misses, 2);
    assert_int_equal(game->warm_up_misses[0], 1);
}

static void the_basket_rolls_until_it_is_stopped_or_meets_a_wall(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars", "stars.width=640", "stars.basket_width=100",
                                  "stars.basket_speed=6", "game.lives=0");
    Game *game = start_game(design, 1);
    press_key(game, design, ACT_LEFT);
    step_frames(game, design, 10);
    press_key(game, design, ACT_FIRE);
    step_frames(game, design, 10);
    assert_near(stars_state(game)->basket, 260, 0);
    press_key(game, design, ACT_RIGHT);
    step_frames(game, design, 100);
    assert_near(stars_state(game)->basket, 590, 0);
}

static void stroke_and_wait(Game *game, const Design *design, ActionKind kind, Stroke stroke)
{
    game_act(game, design, (Action){.kind = kind, .stroke = stroke});
    step_frames(game, design, 5);
}

static void a_held_key_moves_until_it_is_let_go_and_the_later_of_two_wins(void **state)
{
    (void)state;
    static const struct {
        ActionKind kind;
        Stroke stroke;
        double basket;
    } steps[] = {
        {ACT_LEFT, STROKE_HOLD, 290},    {ACT_RIGHT, STROKE_HOLD, 320},
        {ACT_DOWN, STROKE_HOLD, 350},    {ACT_RIGHT, STROKE_RELEASE, 320},
        {ACT_LEFT, STROKE_RELEASE, 320}, {ACT_RIGHT, STROKE_HOLD, 350},
        {ACT_STOP, STROKE_TAP, 350},
    };
    const Design *design = DESIGN("stars", "stars.basket_speed=6");
    Game *game = start_game(design, 1);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        stroke_and_wait(game, design, steps[i].kind, steps[i].stroke);
        assert_near(stars_state(game)->basket, steps[i].basket, 0);
    }
}

/* The first star falls 100 px to the right of a basket that then goes to `x`. */
static const char *cause_with_basket_at(double x)
{
    const Design *design = DESIGN("stars", "stars.basket_width=40");
    Game *game = start_game(design, 1);
    step_frames(game, design, 50);
    ((StarsState *)game->field)->stars[0].x = 420;
    move_basket(game, design, x);
    step_frames(game, design, 80);
    return design->mode->last_miss(game).word;
}

static void a_miss_has_its_cause(void **state)
{
    (void)state;
    assert_null(cause_with_basket_at(420));
    assert_string_equal(cause_with_basket_at(320), "still");
    assert_string_equal(cause_with_basket_at(380), "late");
    assert_string_equal(cause_with_basket_at(460), "overshot");
    assert_string_equal(cause_with_basket_at(300), "wrong_way");
}

static void every_star_can_be_reached_from_the_one_before(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars");
    Game *game = start_game(design, 1);
    StarsState *field = (StarsState *)game->field;
    for (uint32_t seed = 1; seed <= 200; seed++) {
        game_start(game, design, seed);
        for (int frame = 0; frame < 60 * 60; frame++) {
            Star next = field->stars[0];
            if (field->count > 0)
                move_basket(game, design, next.x);
            game_step(game, design);
            if (game->frame == next.lands) /* the next run starts from under this star */
                field->basket = next.x;
        }
        assert_int_equal(game_player(game)->misses, 0);
        assert_int_equal(game->levers.level, 3);
    }
}

static void the_population_is_stars_falling_caught_and_missed(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars", "game.lives=0");
    Game *game = start_game(design, 1);
    step_frames(game, design, 2000);
    Readout readout = {0};
    design->mode->read_out(&(Scene){game, design, .lean = false}, &readout);
    assert_int_equal(readout.tally_count, 3);
    assert_int_equal(readout.tallies[0].count, stars_state(game)->count);
    assert_int_equal(readout.tallies[1].count, game_player(game)->hits);
    assert_int_equal(readout.tallies[2].count, game_player(game)->misses);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(each_score_gives_its_level),
        UNIT_TEST(each_level_drops_its_number_of_stars_in_10_seconds),
        UNIT_TEST(a_star_falls_from_rest_and_keeps_its_gravity),
        UNIT_TEST(the_basket_catches_to_its_rim_times_window),
        UNIT_TEST(a_miss_in_the_warm_up_counts_and_costs_no_life),
        UNIT_TEST(the_basket_rolls_until_it_is_stopped_or_meets_a_wall),
        UNIT_TEST(a_held_key_moves_until_it_is_let_go_and_the_later_of_two_wins),
        UNIT_TEST(a_miss_has_its_cause),
        UNIT_TEST(every_star_can_be_reached_from_the_one_before),
        UNIT_TEST(the_population_is_stars_falling_caught_and_missed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
