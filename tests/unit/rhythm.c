/* Rhythm lanes. */
#include "modes/rhythm/rhythm.h"
#include "support/fixtures.h"

/* Notes two seconds apart, so that a press can concern only one. */
#define SPARSE "rhythm", "game.gap=120", "game.warm_up_seconds=0"

static void press_lane(Game *game, const Design *design, int lane, double late_ms)
{
    game_act(game, design,
             (Action){.kind = lane_action(lane), .subframe = late_ms * design->game.fps / 1000});
}

/* Returns a game whose first note has just reached the line. */
static Game *at_first_arrival(const Design *design)
{
    Game *game = start_game(design, 1);
    while (game->frame == 0 || game->frame != track_of(game)->first_arrival)
        game_step(game, design);
    return game;
}

static int first_lane(const Game *game)
{
    return track_note(track_of(game), 0)->lane;
}

static void each_streak_gives_its_speed_and_multiplier(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        double speed;
        int frames_per_move;
    } levels[] = {{"1x", 1, 4}, {"2x", 1.33, 3}, {"3x", 1.33, 3}, {"4x", 2, 2}};
    const Design *design = DESIGN("rhythm");
    assert_int_equal(design->game.fps, 60);
    Game *game = start_game(design, 1);
    for (int streak = 0; streak < 45; streak++) {
        int level = min_int(streak / 10, 3);
        assert_string_equal(design->levels[game->levers.level].name, levels[level].name);
        assert_near(game->levers.speed, levels[level].speed, 0);
        assert_near(game->levers.multiplier, level + 1, 0);
        assert_int_equal(rhythm_frames_per_move(design, &game->levers),
                         levels[level].frames_per_move);
        report_hits(game, design, 1);
    }
    game_miss(game, design, 0);
    assert_near(game->levers.multiplier, 1, 0);
    report_hits(game, design, 30);
    game_start(game, design, 1);
    assert_near(game->levers.multiplier, 1, 0);
}

/* Streaks rise and crash, so the speed changes both ways with notes on the track. */
static void no_change_of_speed_moves_a_note_off_its_beat(void **state)
{
    (void)state;
    const Design *design = DESIGN("rhythm", "game.lives=0", "rhythm.rests=0", "game.gap=25");
    Game *game = start_game(design, 1);
    const Track *track = track_of(game);
    int top_level = 0;
    for (int frame = 0; frame < 3000; frame++) {
        game_step(game, design);
        const Note *note = track_note(track, track->first_open);
        if (track->first_open < track->spawned && note->arrives == game->frame &&
            track->first_open % 40 != 39)
            press_lane(game, design, note->lane, 0);
        top_level = max_int(top_level, game->levers.level);
    }
    assert_int_equal(top_level, 3);
    assert_int_equal(game_player(game)->misses, 2);
    for (int number = 1; number < track->spawned; number++)
        assert_int_equal(
            track_note(track, number)->arrives - track_note(track, number - 1)->arrives, 25);
}

static void a_change_of_tempo_leaves_no_beat_of_another_length(void **state)
{
    (void)state;
    const Design *design =
        DESIGN("rhythm", "game.lives=0", "rhythm.rests=0", "difficulty.by=seconds",
               "level.2x.spawn=1.4", "level.3x.spawn=1.4", "level.4x.spawn=1.4");
    Game *game = start_game(design, 1);
    step_frames(game, design, 2000);
    const Track *track = track_of(game);
    int gap = 24;
    for (int number = 1; number < track->spawned; number++) {
        int beat = track_note(track, number)->arrives - track_note(track, number - 1)->arrives;
        assert_true(beat == gap || beat == 17);
        gap = beat;
    }
    assert_int_equal(gap, 17);
}

static void a_gap_cut_short_in_play_brings_no_note_unseen(void **state)
{
    (void)state;
    Design *design = DESIGN("rhythm", "game.gap=600");
    Game *game = start_game(design, 1);
    step_frames(game, design, 1100);
    design->game.gap = 24;
    game_adapt(game, design);
    game_step(game, design);
    assert_in_range(track_note(track_of(game), 1)->arrives - game->frame, 60, 152);
}

static void a_press_goes_to_the_oldest_note_in_range(void **state)
{
    (void)state;
    const Design *design = DESIGN("rhythm", "game.lives=0", "game.gap=8", "difficulty.rule=fixed",
                                  "rhythm.rests=0", "rhythm.columns=8", "rhythm.phrase_beats=1");
    Game *game = start_game(design, 1);
    step_frames(game, design, 45);
    assert_int_equal(track_note(track_of(game), 0)->arrives, 40);
    assert_int_equal(track_note(track_of(game), 1)->arrives, 48);
    press_lane(game, design, first_lane(game), 0);
    step_frames(game, design, 8);
    press_lane(game, design, first_lane(game), 0);
    assert_int_equal(track_of(game)->grades[GRADE_GOOD], 2);
    assert_int_equal(game_player(game)->misses, 0);
}

static double points_for(const Design *design, double late_ms)
{
    Game *game = at_first_arrival(design);
    press_lane(game, design, first_lane(game), late_ms);
    assert_int_equal(game_player(game)->hits + game_player(game)->misses, 1);
    return game_player(game)->score;
}

static void a_press_is_graded_by_its_distance_times_window(void **state)
{
    (void)state;
    static const double points_by_ms[][2] = {{0, 15},   {50, 15}, {51, 10},
                                             {100, 10}, {101, 5}, {150, 5}};
    const Design *design = DESIGN(SPARSE);
    const Design *strict = DESIGN(SPARSE, "level.1x.window=0.5");
    for (int i = 0; i < COUNT_OF(points_by_ms); i++) {
        double ms = points_by_ms[i][0];
        assert_near(points_for(design, ms), points_by_ms[i][1], 0);
        assert_near(points_for(design, -ms), points_by_ms[i][1], 0);
        assert_near(points_for(strict, ms / 2), points_by_ms[i][1], 0);
    }
    assert_near(points_for(design, 151), 0, 0);
    assert_near(points_for(strict, 76), 0, 0);
}

static void a_zone_shrinks_the_windows_with_the_frames_a_move(void **state)
{
    (void)state;
    static const double shares[] = {1, 0.75, 0.75, 0.5};
    Design *zone = DESIGN(SPARSE, "difficulty.rule=fixed", "rhythm.windows=zone");
    Design *time = DESIGN(SPARSE, "difficulty.rule=fixed", "rhythm.windows=time");
    for (int level = 0; level < COUNT_OF(shares); level++) {
        zone->difficulty.start = time->difficulty.start = level + 1;
        assert_near(points_for(zone, 50 * shares[level]), 15 * (level + 1), 0);
        assert_near(points_for(zone, 50 * shares[level] + 1), 10 * (level + 1), 0);
        assert_near(points_for(zone, 150 * shares[level]), 5 * (level + 1), 0);
        assert_near(points_for(zone, 150 * shares[level] + 1), 0, 0);
        assert_near(points_for(time, 150), 5 * (level + 1), 0);
    }
}

static void the_screen_shows_the_grade_and_how_early_it_was(void **state)
{
    (void)state;
    const Design *design = DESIGN(SPARSE);
    Game *game = at_first_arrival(design);
    press_lane(game, design, first_lane(game), -70);
    assert_true(area_shows(draw_game(game, design), "Good"));
    assert_true(area_shows(draw_game(game, design), "70 ms early"));
}

static void a_note_is_missed_once_the_window_and_the_lag_have_passed(void **state)
{
    (void)state;
    const Draft *draft = DRAFT(SPARSE);
    const Design *design = draft->now.design;
    int last_chance = at_first_arrival(design)->frame + 150 * 60 / 1000;
    for (int lag = 0; lag <= 12; lag += 6) {
        Timeline *timeline = start_timeline(draft, 1);
        timeline_seek(timeline, last_chance);
        assert_int_equal(game_player(timeline_predict(timeline, last_chance + lag))->misses, 0);
        timeline_step(timeline);
        const Game *game = timeline_predict(timeline, last_chance + lag + 1);
        assert_int_equal(track_of(game)->grades[GRADE_PASSED], 1);
        assert_int_equal(game_lives(game), design->game.lives - design->game.miss_costs);
    }
}

static void a_stray_press_is_a_miss_once_the_first_note_has_arrived(void **state)
{
    (void)state;
    const Design *design = DESIGN(SPARSE);
    Game *game = start_game(design, 1);
    step_frames(game, design, 125);
    for (int lane = 0; lane < LANES; lane++)
        press_lane(game, design, lane, 0);
    assert_int_equal(game_player(game)->misses, 0);

    game = at_first_arrival(design);
    press_lane(game, design, (first_lane(game) + 1) % LANES, 0);
    assert_int_equal(track_of(game)->grades[GRADE_STRAY], 1);
    assert_int_equal(game_player(game)->misses, 1);
}

static void a_press_just_too_late_is_one_miss_and_not_two(void **state)
{
    (void)state;
    const Design *design = DESIGN(SPARSE);
    Game *game = at_first_arrival(design);
    step_frames(game, design, 12);
    press_lane(game, design, first_lane(game), 0);
    assert_int_equal(game_player(game)->misses, 1);
    assert_true(area_shows(draw_game(game, design), "200 ms late"));
    assert_string_equal(design->mode->last_miss(game).word, "late");
}

static void a_bounce_is_ignored_and_a_second_press_is_not(void **state)
{
    (void)state;
    const Design *design = DESIGN(SPARSE, "rhythm.bounce_ms=60");
    Game *game = at_first_arrival(design);
    press_lane(game, design, first_lane(game), 0);
    step_frames(game, design, 2);
    press_lane(game, design, first_lane(game), 0);
    assert_int_equal(game_player(game)->streak, 1);
    step_frames(game, design, 6);
    press_lane(game, design, first_lane(game), 0);
    assert_int_equal(game_player(game)->misses, 1);
}

static void rolling_three_fingers_does_not_survive(void **state)
{
    (void)state;
    const Design *design = DESIGN("rhythm");
    Game *game = start_game(design, 1);
    for (int press = 0; !game_over(game); press++) {
        press_lane(game, design, press % LANES, 0);
        step_frames(game, design, 4);
    }
    assert_int_equal(game->ending, ENDING_LIVES);
    assert_in_range(game->frame, 1, 15 * 60);
}

/* Presses each note that it sees up to 67 ms late, and the press takes `lag_ms` to arrive. */
static const Game *play_song(const Draft *draft, int lag_ms, bool compensated)
{
    int lag = lag_ms * 60 / 1000;
    Timeline *timeline = start_timeline(draft, 3);
    for (int next = 0, frame = 0; !game_over(timeline->game); frame++) {
        timeline_seek(timeline, max_int(0, frame - (compensated ? lag : 0)));
        Track seen = *track_of(timeline_predict(timeline, frame));
        for (; next < seen.spawned; next++) {
            const Note *note = track_note(&seen, next);
            if (frame < note->arrives + next % 5 + lag)
                break;
            timeline_act(timeline, timeline->game->frame,
                         (Action){.kind = lane_action(note->lane)});
        }
    }
    return timeline->game;
}

static void a_good_player_lasts_the_whole_song(void **state)
{
    (void)state;
    const Design *design = DESIGN("rhythm");
    const Game *game = play_song(DRAFT("rhythm"), 0, true);
    assert_int_equal(game->ending, ENDING_TIME);
    assert_int_equal(game_player(game)->misses, 0);
    assert_int_equal(game_lives(game), design->game.max_lives);
}

static void a_lag_of_150_ms_costs_under_5_percent(void **state)
{
    (void)state;
    const Draft *draft = DRAFT("rhythm");
    double score = game_player(play_song(draft, 0, true))->score;
    assert_between(score, 5000, 15000);
    assert_near(game_player(play_song(draft, 150, true))->score, score, 0.05 * score);
    assert_between(game_player(play_song(draft, 150, false))->score, 0, 0.1 * score);
}

/* The lanes that get a note on the next beat, one bit each. */
static unsigned next_beat(Game *game, const Design *design)
{
    int number = track_of(game)->spawned;
    step_frames(game, design, game->levers.gap);
    unsigned lanes = 0;
    for (; number < track_of(game)->spawned; number++)
        lanes |= 1U << track_note(track_of(game), number)->lane;
    return lanes;
}

static void phrases_hold_rests_and_repeat(void **state)
{
    (void)state;
    enum { BEATS = 16 };
    const Design *design = DESIGN("rhythm", "game.lives=0", "rhythm.phrase_beats=16");
    Game *game = start_game(design, 1);
    unsigned phrase[BEATS];
    int rests = 0;
    for (int beat = 0; beat < BEATS; beat++) {
        phrase[beat] = next_beat(game, design);
        rests += phrase[beat] == 0;
    }
    assert_in_range(rests, 1, BEATS / 2);
    for (int beat = 0; beat < BEATS; beat++)
        assert_int_equal(next_beat(game, design), phrase[beat]);
}

static void chords_is_the_share_of_beats_with_two_notes(void **state)
{
    (void)state;
    enum { BEATS = 4000 };
    const Design *design =
        DESIGN("rhythm", "game.lives=0", "game.seconds=0", "rhythm.rests=0", "level.1x.chords=0.3");
    Game *game = start_game(design, 1);
    double chords = 0;
    for (int beat = 0; beat < BEATS; beat++)
        chords += __builtin_popcount(next_beat(game, design)) == 2;
    assert_near(chords / BEATS, 0.3, 0.03);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(each_streak_gives_its_speed_and_multiplier),
        UNIT_TEST(no_change_of_speed_moves_a_note_off_its_beat),
        UNIT_TEST(a_change_of_tempo_leaves_no_beat_of_another_length),
        UNIT_TEST(a_gap_cut_short_in_play_brings_no_note_unseen),
        UNIT_TEST(a_press_goes_to_the_oldest_note_in_range),
        UNIT_TEST(a_zone_shrinks_the_windows_with_the_frames_a_move),
        UNIT_TEST(a_press_is_graded_by_its_distance_times_window),
        UNIT_TEST(the_screen_shows_the_grade_and_how_early_it_was),
        UNIT_TEST(a_note_is_missed_once_the_window_and_the_lag_have_passed),
        UNIT_TEST(a_stray_press_is_a_miss_once_the_first_note_has_arrived),
        UNIT_TEST(a_press_just_too_late_is_one_miss_and_not_two),
        UNIT_TEST(a_bounce_is_ignored_and_a_second_press_is_not),
        UNIT_TEST(rolling_three_fingers_does_not_survive),
        UNIT_TEST(a_good_player_lasts_the_whole_song),
        UNIT_TEST(a_lag_of_150_ms_costs_under_5_percent),
        UNIT_TEST(phrases_hold_rests_and_repeat),
        UNIT_TEST(chords_is_the_share_of_beats_with_two_notes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
