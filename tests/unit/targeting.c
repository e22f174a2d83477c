/* Tier targeting. */
#include "modes/targeting/targeting.h"
#include "base/text.h"
#include "modes/targeting/world.h"
#include "support/fixtures.h"

static const double band_edge_km[] = {100, 1000, 2000, 4000, 8000, HALF_WAY_ROUND_KM};

/* An aim that falls this share of the way short of the target is a miss. */
static const double wide = 0.45;

static const Atlas *atlas_of(const Design *design)
{
    return &((const TargetingSettings *)design->settings)->atlas;
}

/* Waits long enough for Space not to be taken for a doubled press. */
static void confirm(Game *game, const Design *design)
{
    step_frames(game, design, 6);
    press_key(game, design, ACT_FIRE);
}

/* Lands a shot `share` of the way short of the target, more exactly than keys could. */
static Shot shoot(Game *game, const Design *design, double share)
{
    TargetingState *shooter = (TargetingState *)game->field;
    confirm(game, design);
    step_frames(game, design, 6);
    shooter->bearing = shooter->target.course.bearing;
    shooter->gauge = gauge_share_of(shooter, shooter->target.course.km * (1 - share));
    press_key(game, design, ACT_FIRE);
    confirm(game, design);
    assert_int_equal(shooter->stage, STAGE_RESULT);
    return shooter->shot;
}

static void play_turn(Game *game, const Design *design, int misses)
{
    for (int shot = 0; shot <= misses && shot < design->difficulty.tries; shot++) {
        shoot(game, design, shot < misses ? wide : 0);
        confirm(game, design);
    }
}

static Shot first_shot(const Design *design, double share)
{
    return shoot(start_game(design, 1), design, share);
}

static void five_equal_rings_fill_a_third_of_the_distance(void **state)
{
    (void)state;
    static const double points[] = {100, 75, 50, 25, 10};
    const Design *design = DESIGN("targeting");
    for (int ring = 0; ring < RINGS; ring++) {
        assert_near(first_shot(design, (ring + 0.001) / 15).paid, points[ring], 0);
        assert_near(first_shot(design, (ring + 0.999) / 15).paid, points[ring], 0);
    }
    assert_int_equal(first_shot(design, 0.3334).ring, 0);
    assert_near(first_shot(design, 0.3334).paid, 0, 0);
}

static void window_scales_the_hit_circle(void **state)
{
    (void)state;
    const Design *design = DESIGN("targeting", "level.Tier 1.window=0.6");
    assert_int_equal(first_shot(design, 0.199).ring, 5);
    assert_int_equal(first_shot(design, 0.201).ring, 0);
}

static void the_screen_shows_the_sum(void **state)
{
    (void)state;
    const Design *design = DESIGN("targeting", "difficulty.start=3");
    Game *game = start_game(design, 1);
    shoot(game, design, 0.1);
    assert_true(area_shows(draw_game(game, design), "ring 2: 75 x tier 3 = 225"));
}

static void inverse_scoring_pays_10000_over_the_km_off_hit_or_miss(void **state)
{
    (void)state;
    const Design *design = DESIGN("targeting-classic");
    assert_int_equal(design->difficulty.tries, 1);
    TargetSpan band = atlas_band(atlas_of(design), design, 0);
    assert_int_equal(band.end - band.first, atlas_of(design)->target_count);
    double km = targeting_state(start_game(design, 1))->target.course.km;
    assert_near(first_shot(design, 0).paid, 10000, 0);
    assert_near(first_shot(design, 40 / km).paid, 250, 0.001);
    Shot miss = first_shot(design, wide);
    assert_int_equal(miss.ring, 0);
    assert_near(miss.paid, 10000 / (wide * km), 0.001);
}

static void ten_turns_of_three_tries_move_through_the_tiers(void **state)
{
    (void)state;
    static const int misses[] = {0, 1, 2, 0, 3, 0, 0, 0, 0, 3};
    static const int tiers[] = {1, 2, 2, 2, 3, 2, 3, 4, 5, 5};
    const Design *design = DESIGN("targeting");
    Game *game = start_game(design, 1);
    for (int turn = 0; turn < 10; turn++) {
        assert_false(game_over(game));
        assert_near(game->levers.multiplier, tiers[turn], 0);
        play_turn(game, design, misses[turn]);
    }
    assert_int_equal(game->ending, ENDING_TURNS);
    assert_near(game_player(game)->score, 100 * (1 + 2 + 2 + 2 + 2 + 3 + 4 + 5), 0);
}

static void a_turn_keeps_the_target_and_levers_that_it_began_with(void **state)
{
    (void)state;
    const Design *design = DESIGN("targeting", "difficulty.rule=flow", "difficulty.start=4",
                                  "difficulty.target=0.5", "difficulty.step=2");
    Game *game = start_game(design, 1);
    int city = targeting_state(game)->target.city;
    shoot(game, design, wide);
    confirm(game, design);
    assert_near(game_player(game)->position, 3, 0);
    assert_int_equal(targeting_state(game)->target.city, city);
    assert_near(shoot(game, design, 0).paid, 400, 0);
}

static void each_tier_draws_from_its_band_and_no_city_twice(void **state)
{
    (void)state;
    Design *design = DESIGN("targeting", "difficulty.rule=fixed");
    for (int tier = 0; tier < 5; tier++) {
        assert_near(fmin(band_edges(design, tier).y, HALF_WAY_ROUND_KM), band_edge_km[tier + 1], 0);
        design->difficulty.start = tier + 1;
        for (uint32_t seed = 1; seed <= 20; seed++) {
            bool seen[MOST_CITIES] = {false};
            for (Game *game = start_game(design, seed); !game_over(game);
                 play_turn(game, design, 0)) {
                Target target = targeting_state(game)->target;
                assert_between(target.course.km, band_edge_km[tier], band_edge_km[tier + 1]);
                assert_false(seen[target.city]);
                seen[target.city] = true;
            }
        }
    }
}

static void targets_are_capitals_and_large_cities_away_from_home(void **state)
{
    (void)state;
    assert_near(world_city_count, 1470, 30);
    for (int i = 0; i < world_city_count; i++)
        assert_true(world_cities[i].country[0] &&
                    (world_cities[i].capital || world_cities[i].people >= 300000));
    const Atlas *atlas = atlas_of(DESIGN("targeting", "targeting.home=Amsterdam"));
    assert_between(atlas->targets[0].course.km, 100, 200);
    assert_string_equal(atlas_of(DESIGN("targeting"))->home_name, "London");
}

static void a_city_is_found_by_its_english_local_and_former_names(void **state)
{
    (void)state;
    static const char *const names[][2] = {
        {"Kyiv", "Kyiv"},
        {"kiev, ukraine", "Kyiv"},
        {"Київ", "Kyiv"},
        {"Cologne", "Cologne"},
        {"Ko\xcc\x88ln", "Cologne"},
        {"Bombay", "Mumbai"},
        {"Kānpur", "Kanpur"},
        {"New York, USA", "New York City"},
        {"Skopje, Macedonia", "Skopje"},
        {"San Jose", "San Jose"},
        {"San José", "San José"},
    };
    const City *namesake;
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_string_equal(city_named(names[i][0], &namesake)->name, names[i][1]);
    assert_null(city_named("Kyiv, Spain", &namesake));
    assert_null(city_named("", &namesake));
}

static void an_ambiguous_home_says_which_was_taken(void **state)
{
    (void)state;
    const Draft *either = DRAFT("targeting", "targeting.home=Valencia");
    assert_int_equal(either->now.warnings.count, 1);
    assert_true(area_shows(draw_game(start_game(either->now.design, 1), either->now.design),
                           "from Valencia, Venezuela"));
    const Draft *named = DRAFT("targeting", "targeting.home=Valencia, Spain");
    assert_int_equal(named->now.warnings.count, 0);
    assert_near(atlas_of(named->now.design)->home.lat, 39.5, 0.1);
    assert_int_equal(DRAFT("targeting", "targeting.home=London")->now.warnings.count, 0);
}

static void better_known_cities_come_up_more_often(void **state)
{
    (void)state;
    const Design *design = DESIGN("targeting");
    Game *game = start_game(design, 0);
    TargetSpan band = atlas_band(atlas_of(design), design, 0);
    int paris = 0;
    for (uint32_t seed = 0; seed < 1000; seed++) {
        game_start(game, design, seed);
        paris += text_same(world_cities[targeting_state(game)->target.city].name, "Paris");
    }
    assert_true(paris > 3 * 1000 / (band.end - band.first));
}

static void honolulu_borrows_the_nearest_cities_and_says_so(void **state)
{
    (void)state;
    const Draft *draft = DRAFT("targeting", "targeting.home=Honolulu");
    const Design *design = draft->now.design;
    assert_int_equal(atlas_band(atlas_of(design), design, 1).end, 0);
    assert_int_equal(draft->now.warnings.count, 2);
    Game *game = start_game(design, 1);
    assert_true(area_shows(draw_game(game, design), "empty tier"));
    bool seen[MOST_CITIES] = {false};
    for (; !game_over(game); play_turn(game, design, 1)) {
        Target target = targeting_state(game)->target;
        assert_between(target.course.km, 2000, atlas_of(design)->targets[20].course.km);
        assert_false(seen[target.city]);
        seen[target.city] = true;
    }
}

static void a_home_at_a_pole_or_on_the_date_line_can_hit_every_target(void **state)
{
    (void)state;
    static const char *const homes[] = {"targeting.home=90, 0", "targeting.home=-90, 45",
                                        "targeting.home=-17, 180"};
    for (int i = 0; i < COUNT_OF(homes); i++) {
        const Design *design = DESIGN("targeting", homes[i]);
        Game *game = start_game(design, 1);
        for (int turn = 0; turn < 10; turn++)
            play_turn(game, design, 0);
        assert_near(game_player(game)->score, 100 * (1 + 2 + 3 + 4 + 6 * 5), 0);
    }
}

static void eight_players_take_turns_each_with_a_tier_and_score(void **state)
{
    (void)state;
    enum { WINNER = 5 };
    const Design *design = DESIGN("targeting", "game.players=8");
    Game *game = start_game(design, 1);
    bool seen[MOST_CITIES] = {false};
    for (int turn = 0; turn < 80; turn++) {
        assert_false(game_over(game));
        assert_int_equal(game->current, turn % 8);
        assert_false(seen[targeting_state(game)->target.city]);
        seen[targeting_state(game)->target.city] = true;
        play_turn(game, design, game->current == WINNER ? 0 : 1);
    }
    assert_int_equal(game->ending, ENDING_TURNS);
    assert_int_equal(game_leader(game, design), WINNER);
    for (int player = 0; player < 8; player++) {
        assert_near(game->players[player].position, player == WINNER ? 5 : 1, 0);
        assert_near(game->players[player].score, player == WINNER ? 4000 : 1000, 0);
    }
}

static void a_try_that_outlasts_the_shot_clock_is_a_miss(void **state)
{
    (void)state;
    const Design *design = DESIGN("targeting");
    Game *game = start_game(design, 1);
    step_frames(game, design, game->levers.gap);
    assert_int_equal(game_player(game)->misses, 0);
    game_step(game, design);
    assert_int_equal(game_player(game)->misses, 1);
    assert_true(area_shows(draw_game(game, design), "shot clock"));
}

static void a_space_just_after_the_shot_clock_does_not_dismiss_the_result(void **state)
{
    (void)state;
    const Design *design = DESIGN("targeting");
    Game *game = start_game(design, 1);
    step_frames(game, design, game->levers.gap + 1);
    confirm(game, design);
    assert_int_equal(targeting_state(game)->stage, STAGE_RESULT);
    assert_string_equal(design->mode->last_miss(game).word, "timeout");
    step_frames(game, design, 6);
    confirm(game, design);
    assert_int_equal(targeting_state(game)->stage, STAGE_BEARING);
    shoot(game, design, wide);
    assert_string_equal(design->mode->last_miss(game).word, "short");
}

static void keys_set_the_bearing_and_with_no_sweep_the_range(void **state)
{
    (void)state;
    const Design *design = DESIGN("targeting", "targeting.sweep=0");
    Game *game = start_game(design, 1);
    press_key(game, design, ACT_LEFT);
    press_key(game, design, ACT_UP);
    assert_near(targeting_state(game)->bearing, 351, 0);
    confirm(game, design);
    step_frames(game, design, 30);
    press_key(game, design, ACT_RIGHT);
    press_key(game, design, ACT_DOWN);
    assert_near(targeting_state(game)->gauge, 0.545, 1e-9);
}

/* Space arrives `frames` into the sweep, and was pressed `lag_ms` before that. */
static double range_fired(const Draft *draft, int frames, int lag_ms)
{
    Timeline *timeline = start_timeline(draft, 1);
    timeline_act(timeline, 0, (Action){.kind = ACT_FIRE});
    timeline_seek(timeline, frames);
    timeline_act(timeline, frames - lag_ms * 30 / 1000, (Action){.kind = ACT_FIRE});
    assert_true(targeting_state(timeline->game)->shot.fired);
    return targeting_state(timeline->game)->shot.course.km;
}

static void the_gauge_sweeps_with_speed_and_stops_where_the_player_saw_it(void **state)
{
    (void)state;
    const Draft *draft = DRAFT("targeting");
    double km = range_fired(draft, 40, 0);
    assert_true(range_fired(draft, 46, 0) > km + 1);
    assert_near(range_fired(draft, 46, 200), km, 0.001);
    assert_near(range_fired(DRAFT("targeting", "level.Tier 1.speed=2"), 20, 0), km, 0.001);
}

static void miles_change_the_screen_and_not_the_score(void **state)
{
    (void)state;
    const Design *design = DESIGN("targeting", "targeting.units=miles");
    assert_string_equal(distance_text(design->settings, 160.9344).text, "100 miles");
    assert_near(first_shot(design, 0.1).paid, 75, 0);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(five_equal_rings_fill_a_third_of_the_distance),
        UNIT_TEST(window_scales_the_hit_circle),
        UNIT_TEST(the_screen_shows_the_sum),
        UNIT_TEST(inverse_scoring_pays_10000_over_the_km_off_hit_or_miss),
        UNIT_TEST(ten_turns_of_three_tries_move_through_the_tiers),
        UNIT_TEST(a_turn_keeps_the_target_and_levers_that_it_began_with),
        UNIT_TEST(each_tier_draws_from_its_band_and_no_city_twice),
        UNIT_TEST(targets_are_capitals_and_large_cities_away_from_home),
        UNIT_TEST(a_city_is_found_by_its_english_local_and_former_names),
        UNIT_TEST(an_ambiguous_home_says_which_was_taken),
        UNIT_TEST(better_known_cities_come_up_more_often),
        UNIT_TEST(honolulu_borrows_the_nearest_cities_and_says_so),
        UNIT_TEST(a_home_at_a_pole_or_on_the_date_line_can_hit_every_target),
        UNIT_TEST(eight_players_take_turns_each_with_a_tier_and_score),
        UNIT_TEST(a_try_that_outlasts_the_shot_clock_is_a_miss),
        UNIT_TEST(a_space_just_after_the_shot_clock_does_not_dismiss_the_result),
        UNIT_TEST(keys_set_the_bearing_and_with_no_sweep_the_range),
        UNIT_TEST(the_gauge_sweeps_with_speed_and_stops_where_the_player_saw_it),
        UNIT_TEST(miles_change_the_screen_and_not_the_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
