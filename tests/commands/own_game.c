/* Scripted games and a design's own levers, through the commands. */
#include "base/file.h"
#include "base/memory.h"
#include "support/command.h"
#include "support/scripts.h"

#define OPENING "[lever.opening]\nvalue = 100\nunit = px\nharder = down\nmin = 10\nmax = 200\n"

static const char *warnings_of_check(void)
{
    Result result = ramplab("check --strict my.ini");
    assert_int_equal(result.status, 1);
    return result.err;
}

static void new_writes_a_sound_game_and_replaces_nothing(void **state)
{
    (void)state;
    assert_contains(output_of("new 'my game'"), "ramplab play 'my game.ini'");
    assert_contains(read_text("my game.ini"), "script = my game.lua");
    assert_contains(output_of("levels 'my game.ini'"), "zone");
    write_text("mine.ini", "my work");
    assert_contains(failure_of("new mine", 1), "mine.ini: error: this file is there already");
    assert_string_equal(read_text("mine.ini"), "my work");
    assert_false(file_exists("mine.lua"));
    assert_contains(failure_of("new 'a;b'", 1), "cannot name a game");
}

static void a_failure_in_the_lab_gives_the_command_that_shows_it(void **state)
{
    (void)state;
    write_game(
        "[script]\nlimit = 900",
        "function game.start(s) s.t = 0 end\n"
        "function game.step(s) s.t = s.t + 1 if s.t > settings.limit then s.t = s.x.y end end");
    const char *said = failure_of("sim my.ini --seconds 5 --set script.limit=9 --bot expert", 1);
    assert_starts_with(said, "my.lua:4: error: attempt to index field 'x'");
    assert_contains(said, "at frame 10 of the expert bot's game with seed ");
    assert_contains(said, "run: ramplab play my.ini --set script.limit=9 --seed ");
    static const char *const commands[] = {
        "compare my.ini --set game.gap=9", "sensitivity my.ini", "check my.ini",
        "tune my.ini --vary game.gap=9:99 --goal novice.score=9"};
    for (int i = 0; i < COUNT_OF(commands); i++)
        assert_contains(failure_of(commands[i], 1), "my.lua:4: error:");
}

static void any_number_of_jobs_gives_the_same_games(void **state)
{
    (void)state;
    const char *command = "sim dinosaur --bot crowd --games 12 --seconds 20 --by game --format csv";
    assert_string_equal(output_of(TEXT("%s --jobs 1", command)),
                        output_of(TEXT("%s --jobs 3", command)));
}

static void check_finds_what_the_text_does_not_show(void **state)
{
    (void)state;
    write_game("", "function game.step(s) s.t = 1 end\nfunction game.wants(s) s.t = 2 end");
    assert_contains(failure_of("check my.ini", 1), "wants changes s.t");
    write_game("", "local drawn = 0\nfunction game.draw() drawn = drawn + 1 end");
    assert_contains(failure_of("check my.ini", 1), "my.lua:3: error: drawn changes during play");
    write_game("", "function game.spawn() ramp.miss('a trap') print('snap') end");
    const char *said = warnings_of_check();
    assert_contains(said, "wants loses even with no limits: the perfect bot lost 8 of 8 games");
    assert_contains(said, "at frame 50: snap");
    write_game("", "game.wants = nil");
    assert_contains(failure_of("sim my.ini", 1), "bots cannot play this game");
}

static void what_the_script_never_reads_has_no_effect(void **state)
{
    (void)state;
    write_game("seconds = 1\n[script]\nused = 1\nidle = 2\n" OPENING "[level.A]\nspeed = 2",
               "function game.step(s, levers) s.speed = settings.used + levers.gap end "
               "-- settings.idle");
    const char *said = warnings_of_check();
    assert_contains(said, "my.ini:6: warning: idle has no effect");
    assert_contains(said, "my.ini:7: warning: opening has no effect");
    assert_contains(said, "my.ini:14: warning: speed has no effect");
    assert_int_equal(count_occurrences(said, "no effect"), 3);
    assert_contains(failure_of("levels my.ini --set script.usde=3", 1), "did you mean \"used\"?");
}

static void a_built_in_game_takes_up_an_own_lever(void **state)
{
    (void)state;
    write_text("my.ini", "[game]\nmode = stars\n" OPENING
                         "[ladder]\nlevels = 3\nfrom = 5 * (n - 1)\nopening = 150 - 45 * n\n");
    assert_contains(output_of("levels my.ini --format csv"), ",105,0\n");
    assert_contains(warnings_of_check(), "4 times as hard in one step (opening 60 → 15)");
    assert_contains(failure_of("levels my.ini --set ladder.levels=4", 1), "from 10 to 200");
    assert_contains(failure_of("levels my.ini --set lever.openign.value=50", 1), "\"opening\"?");
    write_text("my.ini", "[game]\nmode = stars\n[lever.speed]\nvalue = 1\n");
    assert_contains(failure_of("levels my.ini", 1), "speed has a meaning already");
    write_text("my.ini", "[game]\nmode = stars\n[lever.size]\nunit = m\n");
    assert_contains(failure_of("levels my.ini", 1), "size has no value at");
}

static void a_design_takes_its_script_along_and_replaces_none(void **state)
{
    (void)state;
    write_text("hop.lua", "my work");
    assert_int_equal(ramplab("show hop --output mine.ini").status, 0);
    assert_string_equal(read_text("hop.lua"), "my work");
    assert_contains(read_text("mine.ini"), "script = hop-2.lua");
    assert_string_equal(output_of("levels mine.ini"), output_of("levels hop"));
}

static void a_profile_finds_a_novices_timing(void **state)
{
    (void)state;
    output_of("sim hop --bot novice --games 3 --seconds 40 --record games");
    const char *row = strchr(output_of("profile games --format csv"), '\n') + 1;
    assert_starts_with(row, "novice,hop,3,");
    assert_between(strtod(strchr(row + strlen("novice,hop,3,"), ',') + 1, NULL), 55, 100);
}

static void a_profile_leaves_out_the_games_of_a_script_that_fails_for_bots(void **state)
{
    (void)state;
    write_game("seconds = 1", "function game.wants() return 'og' end");
    output_of("sim my.ini --bot masher --games 3 --record games");
    Result result = ramplab("profile games --format csv");
    assert_contains(result.out, "masher,my,0,,");
    assert_contains(result.err,
                    "whose script fails for bots: my.lua:3: at frame 1: wants returned");
}

static void a_text_that_a_comment_cuts_short_gets_a_warning(void **state)
{
    (void)state;
    write_game("seconds = 1\n[script]\na = #..#\nb = 1;2\nc = up; down\n"
               "d = '#..#'\ne = 3; px\nf = ; none\ng = on; or off",
               "local s = settings local all = { s.a, s.b, s.c, s.d, s.e, s.f, s.g }");
    const char *said = warnings_of_check();
    assert_contains(said, "my.ini:5: warning: this a ends at \"#\"");
    assert_contains(said, "my.ini:6: warning: this b ends at \";\"");
    assert_contains(said, "my.ini:7: warning: this c ends at \";\"");
    assert_int_equal(count_occurrences(said, "warning:"), 3);
}

static void a_levers_value_is_said_to_be_idle_where_every_level_sets_it(void **state)
{
    (void)state;
    const char *tune =
        "tune my.ini --vary lever.opening.value=50:60 --goal novice.score=0:9 --games 2";
    const char *levels = "seconds = 1\n" OPENING "[level.A]\nopening = 90\n[level.B]\nfrom = 1\n";
    write_game(levels, "function game.step(s, levers) s.x = levers.opening end");
    assert_null(strstr(ramplab(tune).err, "changes nothing"));
    assert_contains(output_of("trace my.ini --events h --format csv"),
                    "window,opening\n0,,0,0,1,A,1,1,50,1,1,90\n1,h,1,1,2,B,1,1,50,1,1,100\n");
    write_text("my.ini", TEXT("%sopening = 80\n", read_text("my.ini")));
    assert_contains(ramplab(tune).err, "changes nothing, since every level sets the lever");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        COMMAND_TEST(new_writes_a_sound_game_and_replaces_nothing),
        COMMAND_TEST(a_failure_in_the_lab_gives_the_command_that_shows_it),
        COMMAND_TEST(any_number_of_jobs_gives_the_same_games),
        COMMAND_TEST(check_finds_what_the_text_does_not_show),
        COMMAND_TEST(what_the_script_never_reads_has_no_effect),
        COMMAND_TEST(a_built_in_game_takes_up_an_own_lever),
        COMMAND_TEST(a_design_takes_its_script_along_and_replaces_none),
        COMMAND_TEST(a_profile_finds_a_novices_timing),
        COMMAND_TEST(a_profile_leaves_out_the_games_of_a_script_that_fails_for_bots),
        COMMAND_TEST(a_text_that_a_comment_cuts_short_gets_a_warning),
        COMMAND_TEST(a_levers_value_is_said_to_be_idle_where_every_level_sets_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
