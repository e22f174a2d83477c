/* What a stranger's script can and cannot do. */
#include "design/fingerprint.h"
#include "support/fixtures.h"
#include "support/scripts.h"
#include "support/workspace.h"

static const char *error_of_step(const char *body)
{
    write_game("", TEXT("function game.step(s, levers, keys) %s end", body));
    const Design *design = DESIGN("my.ini");
    Game *game = start_game(design, 1);
    step_frames(game, design, 300);
    return game_error(game) ? TEXT("%s", game_error_text(game_error(game)).text) : "";
}

static const char *printed_by(const char *expression)
{
    write_game("", TEXT("function game.start(s) print(%s) end", expression));
    const Game *game = start_game(DESIGN("my.ini"), 1);
    return game_error(game) ? game_error(game)->cause : game->attachment->printout.lines[0].text;
}

static const char *errors_of_design(void)
{
    Draft draft;
    Problems problems = {0};
    draft_open(&draft, "my.ini", NULL, &(Edits){0}, &problems);
    draft_free(&draft);
    return take_messages(&problems);
}

static void nothing_outside_can_be_reached(void **state)
{
    (void)state;
    static const char *const names[] = {
        "io",       "os",      "require",      "dofile",        "loadfile", "load",
        "debug",    "ffi",     "jit",          "package",       "pcall",    "xpcall",
        "newproxy", "getfenv", "getmetatable", "setmetatable",  "rawset",   "coroutine",
        "_G",       "setfenv", "loadstring",   "collectgarbage"};
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_starts_with(error_of_step(TEXT("local x = %s", names[i])),
                           TEXT("my.lua:3: at frame 1: there is no %s", names[i]));
    assert_string_equal(printed_by("string.dump, ('').dump, table.foreach"), "nil nil nil");
    write_text("my.lua", "\x1bLJ\x02");
    assert_contains(errors_of_design(), "my.lua:1: error:");
}

static void whatever_runs_away_is_stopped_at_its_line(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"while true do end", "a million steps"},
        {"::again:: goto again", "a million steps"},
        {"local function f() return f() end f()", "a million steps"},
        {"local function f() return 1 + f() end f()", "stack overflow"},
        {"local t = {} for i = 1, 1e9 do t[i] = i end", "past 1 MB"},
        {"local x = ('x'):rep(1e5) for i = 1, 1e9 do s[i] = x .. i end", "more than 4 MB"},
        {"local x = 'x' while true do x = x .. x end", "past 1 MB"},
        {"s.x = ('x'):rep(2e9)", "a huge string"},
        {"s.x = ('a'):rep(40):find(('a?'):rep(40) .. ('a'):rep(40))", "a huge string or pattern"},
        {"s.x = ('a'):rep(3000):match('.-.-.-.-b')", "a huge string or pattern"},
        {"s.x = ('a'):rep(2e5):find(('a'):rep(1e5) .. 'b', 1, true)", "a huge string or pattern"},
        {"local function f() return (('x'):gsub('.', f)) end f()", "too deeply"},
        {"local function f() table.sort({ 1, 2 }, f) end f()", "stack overflow"},
        {"table.insert({}, -2e9, 1)", "a place from 1 to 1"},
        {"table.sort({ 3, 2, 1 }, function() while true do end end)", "a million steps"},
        {"for i = 1, 2000 do ramp.hit() end", "over 1,000 hits"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *error = error_of_step(cases[i][0]);
        assert_starts_with(error, "my.lua:3: at frame 1: ");
        assert_contains(error, cases[i][1]);
    }
    write_game("", repeated("function.", 20000));
    assert_one_message(errors_of_design(), "my.lua:3: error:", "expected");
    write_game("", "while true do end");
    assert_one_message(errors_of_design(), "my.lua:3: error:", "10 million steps");
}

static void the_library_gives_one_answer_everywhere(void **state)
{
    (void)state;
    assert_string_equal(printed_by("{ z = 1, 7, a = 2, [true] = 3, 8 }"),
                        "{true = 3, 1 = 7, 2 = 8, a = 2, z = 1}");
    assert_string_equal(printed_by("next({ b = 1, a = 2 }), next({})"), "a nil");
    assert_string_equal(printed_by("tostring({}), ('%s'):format(print)"), "table function");
    assert_contains(printed_by("('%p'):format('x')"), "no %p");
    /* 36 bits of sin 1 = 0.8414709848078965, and of the root of 2 = 1.4142135623730951. */
    assert_string_equal(printed_by("math.sin(1) * 2 ^ 36 % 1, 2 ^ 0.5 * 2 ^ 35 % 1"), "0 0");
    assert_string_equal(printed_by("('%.9f %.9f'):format(math.sin(1), 2 ^ 0.5)"),
                        "0.841470985 1.414213562");
    assert_string_equal(
        printed_by("2 ^ 3 ^ 2, -2 ^ 2, 2 ^ -1, 10 ^ 15, math.log(8, 2), '^' --[[^]]"),
        "512 -4 0.5 1e+15 3 ^");
    assert_string_equal(printed_by("('a:1 b:22'):gsub('(%a):(%d+)', '%2%1')"), "1a 22b 2");
}

static void sorting_keeps_equals_in_order(void **state)
{
    (void)state;
    assert_string_equal(
        printed_by("(function(t) table.sort(t, function(a, b) return #a < #b end) "
                   "table.insert(t, 2, 'x') return t end)({ 'cc', 'b', 'aaa', 'a', 'bb' })"),
        "{b, x, a, cc, bb, aaa}");
}

static void state_outside_s_is_an_error(void **state)
{
    (void)state;
    assert_contains(error_of_step("speed = 1"), "my.lua:3: at frame 1: speed would be a global");
    assert_contains(error_of_step("game.t = 1"), "game.t changes during play");
    assert_contains(error_of_step("levers.speed = 2"), "levers.speed changes during play");
    assert_contains(error_of_step("s.t = (s.t or 0) + 1 if s.t == 99 then math.pi = 3 end"),
                    "at frame 256: math.pi changes");
    write_game("", "local ticks = 0\nfunction game.step() ticks = ticks + 1 end");
    const Design *design = DESIGN("my.ini");
    Game *game = start_game(design, 1);
    game_step(game, design);
    assert_starts_with(game_error_text(game_error(game)).text,
                       "my.lua:3: at frame 1: ticks changes during play");
}

static void a_copy_keeps_shared_tables_and_constants(void **state)
{
    (void)state;
    write_game(
        "",
        "local KINDS = { bird = {} }\n"
        "function game.start(s) s.all = { {} } s.one, s.kind, s.me = s.all[1], KINDS.bird, s end\n"
        "function game.step(s) if s.one == s.all[1] and s.kind == KINDS.bird and s.me == s "
        "then ramp.hit(5) end end");
    const Design *design = DESIGN("my.ini");
    Game *copy = game_copy(start_game(design, 2), start_game(design, 1), design);
    game_step(copy, design);
    assert_near(game_player(copy)->score, 5, 0);
}

static void drawing_cannot_change_the_game(void **state)
{
    (void)state;
    write_game("", "function game.start(s) s.points = 1 end\n"
                   "function game.draw(s) s.points = 100 math.random() end\n"
                   "function game.step(s) ramp.hit(s.points) end");
    const Design *design = DESIGN("my.ini");
    Game *game = start_game(design, 1);
    Random before = game->spawns;
    draw_game(game, design);
    game_step(game, design);
    assert_near(game_player(game)->score, 1, 0);
    assert_int_equal(game->spawns.state, before.state);
}

static void a_slip_is_offered_the_nearest_name(void **state)
{
    (void)state;
    assert_contains(error_of_step("s.x = levers.sped"), "no levers.sped; did you mean \"speed\"?");
    assert_contains(error_of_step("s.x = keys.og"), "did you mean \"go\"?");
    assert_contains(error_of_step("s.x = mth.pi"), "did you mean \"math\"?");
    write_game("[script]\nGravity = 2", "local g, h = settings.gravity,\nsettings.gravty");
    assert_one_message(errors_of_design(), "my.lua:4: error:", "did you mean \"Gravity\"?");
    write_game("", "function game.spwan() end");
    assert_one_message(errors_of_design(), "my.lua:3: error:", "did you mean spawn?");
    write_game("", "game.holds = { run = 'rihgt' }");
    assert_one_message(errors_of_design(), "my.lua:3: error:", "\"rihgt\" is not a key");
    write_game("", "game.holds = { run = 'space' }");
    assert_one_message(errors_of_design(), "my.lua:3: error:", "both have the key space");
}

static void habits_from_other_languages_get_advice(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"local x = 1 x += 1", "write x = x + 1"},
        {"if 1 != 2 then end", "~= for !="},
        {"if true && true then end", "and for &&"},
        {"// a comment", "starts a comment with --"},
        {"local x = setmetatable", "in a script; use plain tables"},
        {"local x = 1 ramp:hit()", "with a dot, not a colon"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_game("", cases[i][0]);
        assert_one_message(errors_of_design(), "my.lua:3: error:", cases[i][1]);
    }
    write_game("", "function game:count(s) end");
    assert_one_message(errors_of_design(), "my.lua:3: error:", "write a dot before its name");
    assert_starts_with(error_of_step("levers.speed = 9"), "my.lua:3: at frame 1: levers.speed");
}

static void a_switch_is_true_or_false(void **state)
{
    (void)state;
    write_game("[script]\na = off\nb = True\nc = 'no'",
               "function game.start() print(not settings.a, settings.b == true, settings.c) end");
    assert_string_equal(start_game(DESIGN("my.ini"), 1)->attachment->printout.lines[0].text,
                        "true true no");
}

static void keys_that_are_kept_stay_as_they_were(void **state)
{
    (void)state;
    write_game("", "function game.step(s, _, keys)\n"
                   "if keys.Go and not s.last.go then ramp.hit() end s.last = keys end");
    const Design *design = DESIGN("my.ini");
    Game *game = start_game(design, 1);
    for (int press = 0; press < 3; press++) {
        step_frames(game, design, 2);
        game_act(game, design, (Action){.kind = ACT_FIRE});
    }
    game_step(game, design);
    assert_int_equal(game_player(game)->hits, 3);
    assert_contains(error_of_step("keys.go = true"), "keys.go changes during play");
}

static void a_script_is_the_same_however_it_was_saved(void **state)
{
    (void)state;
    write_game("", "-- café");
    uint64_t clean = design_fingerprint(DESIGN("my.ini"));
    const char *text = read_text("my.lua");
    const char *windows = "";
    for (const char *line = text; *line; line = strchr(line, '\n') + 1)
        windows = TEXT("%s%.*s\r\n", windows, (int)strcspn(line, "\n"), line);
    write_text("my.lua", TEXT("\xef\xbb\xbf%s", windows));
    assert_int_equal(design_fingerprint(DESIGN("my.ini")), clean);
    write_bytes("my.lua", utf16_of(text, false, true));
    assert_int_equal(design_fingerprint(DESIGN("my.ini")), clean);
    write_script("-- cafe");
    assert_int_not_equal(design_fingerprint(DESIGN("my.ini")), clean);
}

static void a_strangers_design_reads_no_file(void **state)
{
    (void)state;
    write_game("", "");
    Draft draft;
    Problems problems = {0};
    assert_false(draft_open_text(&draft, "x", "x", read_text("my.ini"), PLAY_EDITION, &problems));
    assert_contains(take_messages(&problems), "no folder in which to find my.lua");
    draft_free(&draft);
}

static void the_pen_keeps_the_fields_shape_and_text_stays_text(void **state)
{
    (void)state;
    write_game("", "function game.draw(s, _, pen) pen.box(-1e9, -1e9, 2e9, 2e9, 'red')\n"
                   "pen.text(0, 0, 'a\\27[2Jb') end");
    const Design *design = DESIGN("my.ini");
    Area area = draw_game(start_game(design, 1), design);
    /* 100 by 50 is four columns to a row, so 78 columns make 20 rows. */
    assert_int_equal(count_glyph(area, U'█'), 78 * 20 - 6);
    assert_int_equal(count_glyph(area, 27), 0);
    assert_true(area_shows(area, "[2Jb"));
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCRIPT_TEST(nothing_outside_can_be_reached),
        SCRIPT_TEST(whatever_runs_away_is_stopped_at_its_line),
        SCRIPT_TEST(the_library_gives_one_answer_everywhere),
        SCRIPT_TEST(sorting_keeps_equals_in_order),
        SCRIPT_TEST(state_outside_s_is_an_error),
        SCRIPT_TEST(a_copy_keeps_shared_tables_and_constants),
        SCRIPT_TEST(drawing_cannot_change_the_game),
        SCRIPT_TEST(a_slip_is_offered_the_nearest_name),
        SCRIPT_TEST(habits_from_other_languages_get_advice),
        SCRIPT_TEST(a_switch_is_true_or_false),
        SCRIPT_TEST(keys_that_are_kept_stay_as_they_were),
        SCRIPT_TEST(a_script_is_the_same_however_it_was_saved),
        SCRIPT_TEST(a_strangers_design_reads_no_file),
        SCRIPT_TEST(the_pen_keeps_the_fields_shape_and_text_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
