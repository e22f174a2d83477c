/* A scripted game on screen: its errors, its reloads, its keys and its saves. */
#include "base/file.h"
#include "canvas/draw.h"
#include "recording/recording.h"
#include "support/fixtures.h"
#include "support/panes.h"
#include "support/scripts.h"

#define COUNTS_FRAMES "function game.start(s) s.t = 0 end\n"

static TestScreen *play_my_game(void)
{
    TestScreen *game = SCREEN("my.ini");
    screen_see(game, "How to play");
    screen_type(game, "Space");
    return game;
}

static void assert_the_recording_plays_alone(TestScreen *game)
{
    tab_save_game(screen_tab(game));
    remove("my.lua");
    char **paths = recordings_list(NULL);
    Recording recording;
    Problems problems = {0};
    assert_true(recording_read(&recording, paths[0], &problems));
    assert_near(recording.header.results->score,
                game_player(screen_play(game)->timeline.game)->score, 0);
    recording_free(&recording);
    file_list_free(paths);
}

static void a_failed_game_waits_and_goes_on_when_it_is_mended(void **state)
{
    (void)state;
    static const char step[] =
        "function game.step(s) s.t = s.t + 1 ramp.hit(s.t < 30 and 1 or s.bonus + 0) end";
    write_game("", TEXT(COUNTS_FRAMES "%s", step));
    TestScreen *game = play_my_game();
    screen_see(game, "my.lua:4: at frame 30: attempt");
    screen_wait(game, 1);
    assert_int_equal(screen_number_after(game, "Score "), 29);

    write_script(TEXT("function game.start(s) s.t, s.bonus = 0, 2 end\n%s", step));
    screen_see(game, "the script changed");
    screen_see_at_least(game, "Score ", 60);
    assert_near(game_player(screen_play(game)->shown)->score, 2 * screen_play(game)->frame - 29, 0);
    assert_the_recording_plays_alone(game);
}

static void errors_in_start_and_draw_wait_too(void **state)
{
    (void)state;
    write_game("", "function game.start() error('no start') end");
    TestScreen *game = SCREEN("my.ini");
    screen_see(game, "my.lua:3: at frame 0: no start");
    screen_type(game, "Space");
    screen_wait(game, 0.5);
    write_script(
        COUNTS_FRAMES
        "function game.step(s) s.t = s.t + 1 end\n"
        "function game.draw(s, _, pen) pen.box(0, 0, 9, 9, s.t < 20 and 'red' or 'rde') end");
    screen_see(game, "How to play");
    screen_type(game, "Space");
    screen_see(game, "my.lua:5:");
    screen_wait(game, 0.5);
    assert_in_range(screen_play(game)->frame, 20, 25);
    write_script("this is not Lua");
    screen_see(game, "the last good design");
}

static void print_shows_on_the_field(void **state)
{
    (void)state;
    write_game("", "function game.spawn() print('spawned', { x = 1 }) end");
    screen_see(play_my_game(), "spawned {x = 1}");
}

static void a_pen_that_is_kept_works_only_in_draw(void **state)
{
    (void)state;
    write_game("",
               "local kept function game.draw(_, _, pen) kept = pen end\n"
               "function game.count() if kept then kept.sprite(0, 0, 0, 0, '#') end return 0 end");
    screen_see(play_my_game(), "the pen works");
}

static void the_help_lists_only_the_keys_that_do_something(void **state)
{
    (void)state;
    write_game("", "game.holds = { run = 'right' }");
    TestScreen *game = SCREEN("my.ini");
    screen_type(game, "?");
    screen_see(game, "Also  right: d l  down: s j  ");
}

static void the_examples_can_be_drawn_in_ascii(void **state)
{
    (void)state;
    static const char *const examples[] = {"hop", "dinosaur", "asteroids", "led"};
    for (int i = 0; i < COUNT_OF(examples); i++) {
        const Design *design = DESIGN(examples[i]);
        Game *game = start_game(design, 1);
        step_frames(game, design, 200);
        Area area = draw_game(game, design);
        for (int cell = 0; cell < area.width * area.height; cell++)
            assert_int_not_equal(
                ascii_glyph(area_cell(area, cell % area.width, cell / area.width)->glyph), '?');
    }
}

static int hits_in(TestScreen *game, double seconds)
{
    int before = game_player(screen_play(game)->shown)->hits;
    screen_wait(game, seconds);
    return game_player(screen_play(game)->shown)->hits - before;
}

static void a_hold_lasts_until_its_release_or_the_next_key(void **state)
{
    (void)state;
    write_game("",
               "game.taps, game.holds = { jump = 'up' }, { run = 'right', burn = 'space' }\n"
               "function game.step(s, _, keys) if keys.run or keys.burn then ramp.hit() end end");
    TestScreen *game = play_my_game();
    screen_type(game, "d Up");
    assert_in_range(hits_in(game, 0.5), 29, 31);
    screen_type(game, "Down");
    assert_int_equal(hits_in(game, 0.5), 0);

    game->ui->terminal.reports_releases = true;
    screen_key(game, ' ', KEY_PRESSED);
    assert_in_range(hits_in(game, 0.5), 29, 31);
    screen_key(game, ' ', KEY_RELEASED);
    assert_int_equal(hits_in(game, 0.5), 0);
    assert_the_recording_plays_alone(game);
}

static void an_own_lever_is_shown_tuned_and_saved_with_its_script(void **state)
{
    (void)state;
    TestScreen *game = SCREEN("hop");
    screen_see(game, "opening 160 px");
    screen_type(game, "t");
    screen_see(game, "lever.opening");
    screen_click_on(game, "value");
    screen_write(game, "120\r");
    screen_type(game, "s");
    screen_see(game, "Saved to");
    assert_contains(read_text("config/ramplab/hop.ini"), "value = 120");
    assert_string_equal(read_text("config/ramplab/hop.lua"),
                        read_text(source_path("conf/examples/hop.lua")));
}

static void the_panel_says_which_way_an_own_lever_went(void **state)
{
    (void)state;
    write_game("[lever.Tide]\nharder = up\n[ladder]\nlevels = 2\nfrom = n - 1\ntide = n",
               "function game.spawn(_, levers) ramp.hit(levers.tide) end");
    screen_see(play_my_game(), "Tide up.");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(a_failed_game_waits_and_goes_on_when_it_is_mended),
        SCREEN_TEST(errors_in_start_and_draw_wait_too),
        SCREEN_TEST(print_shows_on_the_field),
        SCREEN_TEST(a_pen_that_is_kept_works_only_in_draw),
        SCREEN_TEST(the_help_lists_only_the_keys_that_do_something),
        SCREEN_TEST(the_examples_can_be_drawn_in_ascii),
        SCREEN_TEST(a_hold_lasts_until_its_release_or_the_next_key),
        SCREEN_TEST(an_own_lever_is_shown_tuned_and_saved_with_its_script),
        SCREEN_TEST(the_panel_says_which_way_an_own_lever_went),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
