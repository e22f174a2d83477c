/* For every game under every rule: recordings play true, seeking is exact, and lag is undone. */
#include "base/maths.h"
#include "base/text.h"
#include "modes/list.h"
#include "recording/recording.h"
#include "support/fixtures.h"
#include "support/panes.h"

enum { SECONDS = 25, MOMENTS = 6 };

static TestScreen *screen_for(void **state, int players)
{
    const Pair *pair = *state;
    return SCREEN(pair->design, TEXT("difficulty.rule=%s", rule_names[pair->rule]), "game.lives=40",
                  "game.warm_up_seconds=0", TEXT("game.players=%d", players));
}

static const char *digest_of(const Timeline *timeline)
{
    return game_digest(timeline->game, timeline_design(timeline));
}

static Action random_action(Random *random)
{
    Action action = {.kind = (ActionKind)(ACT_LEFT + random_below(random, ACT_POINT))};
    action.stroke = (Stroke)random_below(random, STROKE_RELEASE + 1);
    action.x = random_between(random, -100, 700);
    action.y = random_between(random, -100, 400);
    action.subframe = random_unit(random);
    return action;
}

static void change_at_random(Tab *tab, Random *random)
{
    const char *level = tab_design(tab)->levels[0].name;
    Edits edits = {0};
    if (random_below(random, 2))
        edits_set(&edits, "game", "gap", TEXT("%d", 20 + random_below(random, 60)));
    else
        edits_set(&edits, TEXT("level.%s", level), "window",
                  TEXT("0.%d", 5 + random_below(random, 5)));
    edits_set(&edits, "game", "title", TEXT("Zoë \\ %s", random_below(random, 2) ? "é" : "è"));
    assert_true(tab_edit(tab, &edits));
}

/* Keys, points, jumps and new designs, on a link whose lag keeps changing. */
static void play_at_random(TestScreen *screen, Random random, Timeline *moments)
{
    Play *play = screen_play(screen);
    for (int tick = 0; tick < SECONDS * 20; tick++) {
        if (play->state == PLAY_CARD)
            play_resume(play, screen->now);
        if (tick % 30 == 0)
            screen->ui->terminal.round_trip = random_between(&random, 0, 0.5);
        screen_wait(screen, 0.05);
        int draw = random_below(&random, 100);
        if (draw < 2)
            change_at_random(screen_tab(screen), &random);
        else if (draw < 3)
            play_jump(play, 1 + random_below(&random, play_design(play)->level_count));
        else if (draw < 40 && play->state == PLAY_RUNNING)
            play_act(play, random_action(&random), screen->now);

        /* A moment is whole once the game has left it. */
        int every = SECONDS * 20 / MOMENTS;
        if (moments && tick % every == every - 1) {
            moments[tick / every] = timeline_copy(&play->timeline);
            timeline_step(&play->timeline);
            play->frame++;
        }
    }
}

static void a_recording_plays_back_to_the_same_state(void **state)
{
    for (int players = 1; players <= 2; players++) {
        TestScreen *screen = screen_for(state, players);
        play_at_random(screen, (Random){(uint64_t)players}, NULL);
        const Timeline *played = &screen_play(screen)->timeline;
        assert_true(played->change_count > 0 && played->applied > 20);

        RecordingHeader header = recording_header(played, "tester", "mine", VALUE_CHANGED);
        Buffer bytes = {0};
        Problems problems = {0};
        Recording recording;
        assert_true(recording_write(&header, played, "x", &bytes, &problems));
        recording_parse(&recording, &bytes, "x", &problems);
        assert_string_equal(take_messages(&problems), "");
        assert_string_equal(digest_of(&recording.timeline), digest_of(played));

        Buffer again = {0};
        recording_write(&recording.header, &recording.timeline, "x", &again, &problems);
        assert_same_bytes(&again, &bytes);
        buffer_free(&again);
        buffer_free(&bytes);
        recording_free(&recording);
        screen_free(screen);
    }
}

static void seeking_gives_the_state_that_playing_gave(void **state)
{
    static const int order[MOMENTS] = {3, 0, 5, 1, 4, 2};
    TestScreen *screen = screen_for(state, 1);
    Timeline moments[MOMENTS];
    play_at_random(screen, (Random){7}, moments);
    Timeline *timeline = &screen_play(screen)->timeline;
    int last = timeline->game->frame;
    for (int i = 0; i < MOMENTS; i++) {
        Timeline *moment = &moments[order[i]];
        timeline_seek(timeline, moment->game->frame);
        assert_string_equal(digest_of(timeline), digest_of(moment));
        timeline_free(moment);
    }
    timeline_seek(timeline, last);
    screen_free(screen);
}

static void a_late_key_gives_the_game_that_it_would_have_on_time(void **state)
{
    TestScreen *screen = screen_for(state, 1);
    Timeline on_time = timeline_copy(&screen_play(screen)->timeline);
    Timeline late = timeline_copy(&on_time);
    Random random = {11};
    int fps = timeline_design(&late)->game.fps;
    for (int frame = 0; frame < SECONDS * fps && !game_over(on_time.game);
         frame += 1 + random_below(&random, fps / 2)) {
        Action action = random_action(&random);
        timeline_seek(&on_time, frame);
        timeline_act(&on_time, frame, action);
        timeline_seek(&late, frame + random_below(&random, fps / 2));
        timeline_act(&late, frame, action);
    }
    timeline_seek(&on_time, (SECONDS + 1) * fps);
    timeline_seek(&late, (SECONDS + 1) * fps);
    assert_string_equal(digest_of(&late), digest_of(&on_time));
    timeline_free(&late);
    timeline_free(&on_time);
    screen_free(screen);
}

/* The same keys at the same frames of the screen, over a link with this round trip. */
static const char *play_over_link(void **state, int lag_hundredths)
{
    static const uint32_t keys[] = {ARROW_LEFT, ARROW_RIGHT, ARROW_UP, ARROW_DOWN, ' '};
    TestScreen *screen = screen_for(state, 1);
    Play *play = screen_play(screen);
    Random random = {5};
    screen->ui->terminal.round_trip = lag_hundredths / 100.0;
    screen_type(screen, "Space");
    /* Off the edges of frames and subframes, where rounding would decide. */
    screen->now += 0.00123;
    screen_wait(screen, lag_hundredths / 100.0);
    for (int i = 0; i < 60 && play->state == PLAY_RUNNING; i++) {
        screen_wait(screen, (1 + random_below(&random, 40)) / 100.0);
        if (play->state == PLAY_RUNNING)
            screen_key(screen, keys[random_below(&random, COUNT_OF(keys))], KEY_TYPED);
    }
    timeline_seek(&play->timeline, SECONDS * play_design(play)->game.fps);
    const char *digest = digest_of(&play->timeline);
    screen_free(screen);
    return digest;
}

static void the_screen_puts_a_key_at_the_frame_that_was_seen(void **state)
{
    const char *on_time = play_over_link(state, 0);
    assert_string_equal(play_over_link(state, 15), on_time);
    assert_string_equal(play_over_link(state, 45), on_time);
}

static void no_miss_is_shown_before_it_is_final(void **state)
{
    TestScreen *screen = screen_for(state, 1);
    Play *play = screen_play(screen);
    Edits edits = {0};
    edits_set(&edits, "game", "gap", "20");
    edits_set(&edits, "game", "lives", "3");
    edits_set(&edits, "game", "max_lives", "3");
    tab_edit(screen_tab(screen), &edits);
    screen->ui->terminal.round_trip = 0.3;
    screen_type(screen, "Space");
    for (int tick = 0; tick < 12000 && play->state == PLAY_RUNNING; tick++) {
        assert_int_equal(game_player(play->shown)->misses,
                         game_player(play->timeline.game)->misses);
        assert_true(game_lives(play->shown) >= game_lives(play->timeline.game));
        if (play->frame > play_design(play)->game.fps && !game_over(play->shown))
            assert_int_equal(play->shown->frame - play->timeline.game->frame,
                             play_design(play)->game.fps * 3 / 10);
        screen_wait(screen, 0.01);
    }
    assert_int_equal(play->shown->ending, ENDING_LIVES);
    assert_ptr_equal(play->shown, play->timeline.game);
    screen_free(screen);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_recording_plays_back_to_the_same_state),
        SCRATCH_TEST(seeking_gives_the_state_that_playing_gave),
        SCRATCH_TEST(a_late_key_gives_the_game_that_it_would_have_on_time),
        SCRATCH_TEST(the_screen_puts_a_key_at_the_frame_that_was_seen),
        SCRATCH_TEST(no_miss_is_shown_before_it_is_final),
    };
    return test_every_pair(tests, COUNT_OF(tests)) != 0;
}
