/* A profile finds a hidden player's limits from their games, whatever they played them with. */
#include <stdlib.h>

#include "modes/rhythm/rhythm.h"
#include "modes/stars/stars.h"
#include "profile/fitting.h"
#include "profile/player_forecast.h"
#include "support/fixtures.h"

enum { GAMES = 10, MOST_GAMES = 12 };

typedef enum { BY_TAPS, BY_HELD_KEYS, BY_REPEATING_KEYS } Hands;

typedef struct {
    const Timeline *items[MOST_GAMES];
    int count;
} Games;

/* The same moves of the basket, as another keyboard would send them. */
static void send(Timeline *timeline, Action action, Hands hands, ActionKind *moving)
{
    int frame = timeline->game->frame;
    bool stops = action.kind == ACT_DOWN;
    if (hands == BY_HELD_KEYS)
        timeline_act(timeline, frame,
                     (Action){stops ? *moving : action.kind, stops ? STROKE_RELEASE : STROKE_HOLD,
                              .subframe = action.subframe});
    else
        timeline_act(timeline, frame, action);
    *moving = stops ? ACT_NONE : action.kind;
}

/* The player's limits are in `hidden`, which the recorded design knows nothing of. */
static void play(Games *games, const Draft *recorded, const Design *hidden, Hands hands, int count)
{
    for (int i = 0; i < count; i++) {
        Timeline *timeline = start_timeline(recorded, random_game_seed(5, games->count));
        Bot *bot = start_bot(BOT_AVERAGE, timeline->game, hidden);
        ActionKind moving = ACT_NONE;
        while (!game_over(timeline->game)) {
            Action actions[BOT_MOST_PRESSES];
            int presses = bot_actions(bot, timeline->game, hidden, actions);
            for (int k = 0; k < presses; k++)
                send(timeline, actions[k], hands, &moving);
            if (hands == BY_REPEATING_KEYS && moving && timeline->game->frame % 5 == 0)
                timeline_act(timeline, timeline->game->frame, (Action){.kind = moving});
            timeline_step(timeline);
        }
        games->items[games->count++] = timeline;
    }
}

static Profile profile_of(const Draft *recorded, const Design *hidden, Hands hands)
{
    Games games = {0};
    play(&games, recorded, hidden, hands, GAMES);
    return profile_measure(games.items, games.count, NULL);
}

static void assert_found(const Profile *profile, Trait trait, double truth, double widest)
{
    Estimate found = profile->traits[trait];
    assert_between(truth, found.low, found.high);
    assert_between(found.high - found.low, 0, widest);
    assert_false(profile->guessed[trait]);
}

static void rhythm_shows_timing_and_a_habit_of_being_late(void **state)
{
    (void)state;
    Profile profile = profile_of(
        DRAFT("rhythm"), DESIGN("rhythm", "bot.average.timing_ms=33", "bot.average.early_ms=-45"),
        BY_TAPS);
    assert_found(&profile, TRAIT_TIMING, 33, 8);
    assert_found(&profile, TRAIT_EARLY, -45, 8);
    assert_true(isnan(profile.traits[TRAIT_REACTION].value));
    assert_false(profile.unlike);
}

static void stars_show_a_slow_reaction(void **state)
{
    (void)state;
    const char *lone = "game.gap=110";
    const char *short_game = "game.seconds=20";
    Profile profile =
        profile_of(DRAFT("stars", lone, short_game),
                   DESIGN("stars", lone, short_game, "bot.average.reaction_ms=520"), BY_TAPS);
    assert_found(&profile, TRAIT_REACTION, 520, 200);
}

static void targeting_shows_judgement_and_pace(void **state)
{
    (void)state;
    Profile profile = profile_of(
        DRAFT("targeting"),
        DESIGN("targeting", "bot.average.misjudgement=0.33", "bot.average.thinking_ms=4000"),
        BY_TAPS);
    assert_found(&profile, TRAIT_MISJUDGEMENT, 0.33, 0.16);
    assert_found(&profile, TRAIT_THINKING, 4000, 1500);
    assert_between(profile.percentile.value, 0, 25);
}

static void a_good_dodger_ranks_above_a_poor_one(void **state)
{
    (void)state;
    Profile ranks[2];
    for (int i = 0; i < 2; i++) {
        Design *hidden = DESIGN("dodger");
        hidden->bots[BOT_AVERAGE] = hidden->bots[i ? BOT_EXPERT : BOT_NOVICE];
        ranks[i] = profile_of(DRAFT("dodger"), hidden, BY_TAPS);
    }
    /* Ten deaths are a rough guide, so it is the intervals that must reach the true places. */
    assert_between(ranks[1].percentile.value - ranks[0].percentile.value, 30, 100);
    assert_between(ranks[0].percentile.low, 0, 10);
    assert_between(ranks[1].percentile.high, 90, 100);
}

static void the_keyboard_and_the_recorded_designs_bots_change_nothing(void **state)
{
    (void)state;
    const Design *hidden = DESIGN("stars", "bot.average.timing_ms=70");
    Profile tapped = profile_of(DRAFT("stars"), hidden, BY_TAPS);
    assert_between(70, tapped.traits[TRAIT_TIMING].low, tapped.traits[TRAIT_TIMING].high);
    Profile others[] = {
        profile_of(DRAFT("stars"), hidden, BY_HELD_KEYS),
        profile_of(DRAFT("stars"), hidden, BY_REPEATING_KEYS),
        profile_of(DRAFT("stars", "bot.average.timing_ms=1", "bot.average.timing_runs=0"), hidden,
                   BY_TAPS),
    };
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_true(bot_limits_equal(&tapped.limits, &others[i].limits));
}

/* It points at each star, but at one in `blind` it points the other way. */
static Profile profile_of_mouse(int blind)
{
    const Draft *draft = DRAFT("stars", "game.seconds=120");
    Games games = {0};
    while (games.count < 5) {
        Timeline *timeline = start_timeline(draft, (uint32_t)games.count);
        while (!game_over(timeline->game)) {
            const StarsState *sky = stars_state(timeline->game);
            double x = sky->stars[0].x;
            if (sky->count > 0 && timeline->game->frame % 3 == 0)
                timeline_act(timeline, timeline->game->frame,
                             (Action){ACT_POINT, .x = sky->landed % blind == blind - 1
                                                          ? x + (x < 320 ? 100 : -100)
                                                          : x});
            timeline_step(timeline);
        }
        games.items[games.count++] = timeline;
    }
    Profile profile = profile_measure(games.items, games.count, NULL);
    double seconds = player_seconds(game_player(games.items[0]->game), draft->now.design);
    Design *fitted = DESIGN("stars", "game.seconds=120");
    fitted->bots[BOT_AVERAGE] = profile.limits;
    double bot_seconds = 0;
    int bot_misses = 0;
    for (uint32_t seed = 0; seed < 50; seed++) {
        Game *game = game_new(fitted, seed);
        Bot *bot = bot_new(BOT_AVERAGE, game, fitted);
        play_frames(bot, game, fitted, 100000);
        bot_seconds += player_seconds(game_player(game), fitted);
        bot_misses += game_player(game)->misses;
        free(bot);
        free(game);
    }
    double per_miss = seconds / game_player(games.items[0]->game)->misses;
    assert_near(bot_seconds / bot_misses, per_miss, 0.2 * per_miss);
    return profile;
}

static void a_mouse_players_bot_misses_as_often_as_they_do(void **state)
{
    (void)state;
    assert_true(profile_of_mouse(6).percentile.value < profile_of_mouse(40).percentile.value);
}

static Profile profile_of_bot(const char *name, BotKind kind)
{
    const Draft *draft = DRAFT(name);
    Games games = {0};
    while (games.count < 5) {
        Timeline *timeline = start_timeline(draft, random_game_seed(1, games.count));
        Bot *bot = start_bot(kind, timeline->game, draft->now.design);
        while (!game_over(timeline->game)) {
            timeline_let_bot_act(timeline, bot);
            timeline_step(timeline);
        }
        games.items[games.count++] = timeline;
    }
    return profile_measure(games.items, games.count, NULL);
}

static void dying_as_soon_as_the_warm_up_ends_counts_as_evidence(void **state)
{
    (void)state;
    assert_between(profile_of_bot("dodger", BOT_MASHER).percentile.value, 0, 1);
}

static void a_player_whom_no_bot_matches_is_told_so(void **state)
{
    (void)state;
    assert_true(profile_of_bot("rhythm", BOT_MASHER).unlike);
    assert_true(profile_of_bot("dodger", BOT_MASHER).unlike);
    assert_true(profile_of_bot("targeting", BOT_MASHER).unlike);
    assert_false(profile_of_bot("stars", BOT_NOVICE).unlike);
    assert_false(profile_of_bot("targeting", BOT_NOVICE).unlike);
}

static void misses_in_the_warm_up_are_not_held_against_a_player(void **state)
{
    (void)state;
    Timeline *idle =
        start_timeline(DRAFT("stars", "stars.basket_width=10", "game.warm_up_seconds=20"), 1);
    while (!game_over(idle->game))
        timeline_step(idle);
    assert_true(game_player(idle->game)->misses > 20);
    Measures measures = watch_timeline(idle, idle->game->frame, &(GameError){0});
    assert_near(measures.sum[MEASURE_MISSES], timeline_design(idle)->game.lives, 0);
    assert_near(measures.count[MEASURE_MISSES], measures.seconds - 20, 1e-9);
}

static void a_wrong_key_is_one_slip_though_it_costs_two_misses(void **state)
{
    (void)state;
    Timeline *timeline = start_timeline(DRAFT("rhythm", "difficulty.rule=fixed"), 1);
    for (int number = 0; number < 60; timeline_step(timeline)) {
        const Track *track = track_of(timeline->game);
        const Note *note = track_note(track, number);
        if (number == track->spawned || note->arrives > timeline->game->frame)
            continue;
        int lane = ++number == 40 ? (note->lane + 1) % LANES : note->lane;
        timeline_act(timeline, timeline->game->frame, (Action){.kind = lane_action(lane)});
    }
    assert_int_equal(game_player(timeline->game)->misses, 2);
    assert_near(
        watch_timeline(timeline, timeline->game->frame, &(GameError){0}).sum[MEASURE_MISSES], 1, 0);
}

static void too_few_games_say_how_many_more(void **state)
{
    (void)state;
    const Draft *draft = DRAFT("stars");
    Games games = {0};
    assert_int_equal(profile_measure(games.items, 0, NULL).games_needed, 3);
    play(&games, draft, draft->now.design, BY_TAPS, 3);
    timeline_jump((Timeline *)games.items[1], 1, 2);
    Timeline *untouched = start_timeline(draft, 1);
    timeline_seek(untouched, 10000);
    games.items[games.count++] = untouched;
    Profile profile = profile_measure(games.items, games.count, NULL);
    assert_int_equal(profile.games, 2);
    assert_int_equal(profile.games_needed, 1);
    assert_true(isnan(profile.percentile.value));
}

static void forecasts_are_judged_only_on_later_games(void **state)
{
    (void)state;
    const Draft *draft = DRAFT("stars");
    Games games = {0};
    play(&games, draft, DESIGN("stars", "bot.average.timing_ms=120"), BY_TAPS, 3);
    assert_int_equal(forecast_record(games.items, games.count, NULL).games, 0);
    /* The player improves at a stroke, which a forecast from the first three cannot know. */
    play(&games, draft,
         DESIGN("stars", "bot.average.timing_ms=20", "bot.average.presses_per_second=10",
                "bot.average.reaction_ms=200"),
         BY_TAPS, 3);
    ForecastRecord record = forecast_record(games.items, games.count, NULL);
    assert_int_equal(record.games, 3);
    assert_false(record.by_score);
    assert_between(record.off, 1, 20);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(rhythm_shows_timing_and_a_habit_of_being_late),
        UNIT_TEST(stars_show_a_slow_reaction),
        UNIT_TEST(targeting_shows_judgement_and_pace),
        UNIT_TEST(a_good_dodger_ranks_above_a_poor_one),
        UNIT_TEST(the_keyboard_and_the_recorded_designs_bots_change_nothing),
        UNIT_TEST(a_mouse_players_bot_misses_as_often_as_they_do),
        UNIT_TEST(dying_as_soon_as_the_warm_up_ends_counts_as_evidence),
        UNIT_TEST(a_player_whom_no_bot_matches_is_told_so),
        UNIT_TEST(misses_in_the_warm_up_are_not_held_against_a_player),
        UNIT_TEST(a_wrong_key_is_one_slip_though_it_costs_two_misses),
        UNIT_TEST(too_few_games_say_how_many_more),
        UNIT_TEST(forecasts_are_judged_only_on_later_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
