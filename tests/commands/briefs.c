/* A brief under `check`, `tune`, `challenge` and `mark`. */
#include <sys/stat.h>

#include "design/fingerprint.h"
#include "design/read.h"
#include "support/command.h"

/* An idle player with no basket to speak of lasts lives × gap + 80 frames, which is 5.5 s here. */
static const char puzzle[] = "[game]\ntitle = Idle\nmode = stars\ngap = 50 ; frames\nlives = 5\n"
                             "[stars]\nheight = 480\nbasket_width = 1\n"
                             "[level.One]\nfrom = 0\n"
                             "[brief]\nstory = Too short.\ngoal = idle.seconds=10:14\n"
                             "goal = idle.seconds_q3<20\nvary = game.gap=10:200\n";

static const char *with_gap(const char *gap)
{
    return replaced(puzzle, "gap = 50", TEXT("gap = %s", gap));
}

static void check_gives_each_goal_a_verdict_and_fails_on_an_unmet_one(void **state)
{
    (void)state;
    write_text("p.ini", puzzle);
    Result unmet = ramplab("check p.ini");
    assert_int_equal(unmet.status, 1);
    assert_contains(unmet.out, "it meets 1 of 2 goals\n");
    assert_contains(unmet.out, "wanted 10 to 14, reached a median of 5.5");
    assert_contains(unmet.out, "in 62 games: unmet\n");
    assert_contains(output_of("check p.ini --set game.gap=130"), "it meets 2 of 2 goals\n");
    assert_string_equal(ramplab("check p.ini --jobs 3 --seed 9").out, unmet.out);
}

static void a_goal_on_the_edge_fails_only_a_strict_check(void **state)
{
    (void)state;
    const char *design = "[game]\nmode = stars\nlives = 0\nseconds = 3\n[brief]\ngoal = ";
    write_text("p.ini", TEXT("%sidle.hit_rate>0\n", design));
    const char *csv = output_of("sim p.ini --bot idle --games 20000 --format csv");
    write_text("p.ini", TEXT("%sidle.hit_rate>%s\n", design, cell(csv, 0, "hit_rate")));
    assert_contains(output_of("check p.ini"), "in 16000 games: too close to tell\n");
    assert_int_equal(ramplab("check p.ini --strict").status, 1);
}

static void a_fault_in_a_brief_is_given_with_its_line(void **state)
{
    (void)state;
    static const char *const cases[][2] = {{"goal = novise.seconds=9", "did you mean \"novice\"?"},
                                           {"goal = novice.secnds=9", "did you mean \"seconds\"?"},
                                           {"goal = novice.seconds", "is not BOT.METRIC=VALUE"},
                                           {"goal = novice.in_flow=70", "between 0 and 1"},
                                           {"vary = game.gap=9:1", "LO below HI"},
                                           {"vary = game.gap", "names a key twice"},
                                           {"vary = game.livs", "did you mean \"lives\"?"},
                                           {"vary = game.title", "not a key that holds a number"},
                                           {"goals = novice.seconds=9", "did you mean \"goal\"?"},
                                           {"story = Again.", "given twice, first on line 12"},
                                           {"hint =", "is empty"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_text("p.ini", TEXT("%s%s\n", puzzle, cases[i][0]));
        const char *errors = failure_of("check p.ini", 1);
        assert_contains(errors, "p.ini:16: error: ");
        assert_contains(errors, cases[i][1]);
    }
    write_text("p.ini", TEXT("%s%s", puzzle, repeated("goal = idle.score<9\n", 15)));
    assert_contains(failure_of("check p.ini", 1), "p.ini:30: error: goal is given too often");
    write_text("p.ini", TEXT("%shint = Wait; then look.\n", puzzle));
    assert_contains(ramplab("check p.ini").err, "p.ini:16: warning: this hint ends at \";\"");
    assert_contains(failure_of("check p.ini --set brief.goal=x", 1), "only in its file");
}

static void a_brief_is_kept_by_show_and_is_no_part_of_the_fingerprint(void **state)
{
    (void)state;
    write_text("p.ini", puzzle);
    assert_string_equal(output_of("show p.ini --set game.gap=70"), with_gap("70"));
    Design *briefed = design_from_text(puzzle, PLAY_EDITION);
    Design *bare = design_from_text(TEXT("%.*s", (int)(strstr(puzzle, "[brief]") - puzzle), puzzle),
                                    PLAY_EDITION);
    assert_true(design_fingerprint(briefed) == design_fingerprint(bare));
    design_free(briefed);
    design_free(bare);
}

static void tune_follows_the_brief_and_check_agrees_with_it(void **state)
{
    (void)state;
    write_text("p.ini", puzzle);
    Result tuned = ramplab("tune p.ini --seed 5 --output out.ini");
    assert_int_equal(tuned.status, 0);
    int gap = whole_number_after(read_text("out.ini"), "gap = ");
    assert_between((5 * gap + 80) / 60.0, 10, 14);
    assert_string_equal(read_text("out.ini"), with_gap(TEXT("%d", gap)));
    const char *checked = strstr(output_of("check out.ini"), "idle.seconds:");
    assert_string_equal(strstr(tuned.err, "idle.seconds:"), checked);
    assert_contains(ramplab("tune out.ini").err, "Tried 1 design.");
}

static void a_flag_replaces_the_briefs_lines_of_its_kind_and_needs_no_range(void **state)
{
    (void)state;
    write_text("p.ini", puzzle);
    Result lives = ramplab("tune p.ini --vary game.lives");
    assert_int_equal(lives.status, 0);
    assert_contains(lives.err, "(within 2 to 20)");
    assert_contains(lives.out, "gap = 50 ");
    assert_between(whole_number_after(lives.out, "lives = "), 11, 15);
    Result shorter = ramplab("tune p.ini --goal 'idle.seconds<4'");
    assert_int_equal(shorter.status, 0);
    assert_lacks(shorter.err, "seconds_q3");
    assert_contains(ramplab("tune p.ini --games 9 --vary level.One.noise").err, " 0 to 1)");
}

static void mark_takes_only_the_varied_values(void **state)
{
    (void)state;
    const char *right = with_gap("130");
    const struct {
        const char *text, *solved, *met, *note;
    } answers[] = {
        {right, "1", "2", ""},
        {puzzle, "0", "1", "unmet: idle should last 10 to 14 s (5.5 s)"},
        {replaced(puzzle, "10:14", "1:14"), "0", "1", "unmet: idle should last 10 to 14 s (5.5 s)"},
        {replaced(replaced(right, "story =", "storey ="), "Idle", "Mine"), "1", "2", ""},
        {replaced(right, "lives = 5", "lives = 6"), "0", "2", "game.lives may not be changed"},
        {TEXT("%s[level.Two]\nfrom = 9\n", right), "0", "2", "level.Two may not be changed"},
        {TEXT("%s[difficulty]\ntarget = 0.5\n", right), "1", "2", ""},
        {TEXT("%s[bot.novice]\nreaction_ms = 100\n", right), "1", "2",
         "the change to bot.novice.reaction_ms is ignored"},
        {with_gap("201"), "0", "1",
         "game.gap must be from 10 to 200; unmet: idle should last 10 to 14 s (5.5 s)"},
        {"[progression]\n[anchors]\n1 = 1\n50 = 60\n100 = 90\n", "0", "0",
         "this is a progression, not a game"},
    };
    write_text("p.ini", puzzle);
    for (int i = 0; i < COUNT_OF(answers); i++)
        write_text(TEXT("work/%d.ini", i), answers[i].text);
    const char *csv = output_of("mark p.ini work --format csv");
    assert_columns(csv, "file,solved,goals_met,goals,note");
    assert_int_equal(count_rows(csv), COUNT_OF(answers));
    for (int i = 0; i < COUNT_OF(answers); i++) {
        assert_string_equal(cell(csv, i, "file"), TEXT("work/%d.ini", i));
        assert_string_equal(cell(csv, i, "solved"), answers[i].solved);
        assert_string_equal(cell(csv, i, "goals_met"), answers[i].met);
        assert_string_equal(cell(csv, i, "goals"), "2");
        assert_contains(strstr(csv, TEXT("work/%d.ini", i)), answers[i].note);
        assert_int_equal(!*cell(csv, i, "note"), !*answers[i].note);
    }
}

static void mark_gives_a_broken_file_a_row_and_says_what_it_left_out(void **state)
{
    (void)state;
    write_text("p.ini", puzzle);
    write_text("work/a.ini", with_gap("wide"));
    write_bytes("work/b/answer.ini.txt", utf16_of(with_gap("130"), false, true));
    write_text("work/c.ini", "");
    write_text("work/essay.docx", "PK");
    assert_int_equal(mkfifo("work/pipe.ini", 0600), 0);
    Result marked = ramplab("mark p.ini work/ stars --format csv");
    assert_int_equal(marked.status, 0);
    assert_int_equal(count_rows(marked.out), 4);
    assert_contains(marked.out, "work/a.ini,0,0,2,\"broken at line 4: ");
    assert_contains(marked.out, "work/b/answer.ini.txt,1,2,2,\n");
    assert_contains(marked.out, "work/c.ini,0,0,2,");
    assert_contains(marked.out, "stars,0,0,2,");
    assert_contains(marked.err, "work/essay.docx: note: not marked");
    assert_contains(marked.err, "work/pipe.ini: note: not marked");
    assert_lacks(marked.err, "warning");
    assert_contains(ramplab("mark work/b/answer.ini.txt p.ini").err, "it is solved already");

    write_text("empty/.hidden.ini", "");
    assert_contains(failure_of("mark p.ini empty", 1), "holds no files");
    assert_contains(failure_of("mark my.ini work", 1), "this is not a challenge");
    assert_contains(failure_of("mark walls work", 1), "no challenge of this name");
    assert_contains(failure_of("mark p.ini", 2), "files or folders");
}

static void mark_plays_the_teachers_script_and_outlives_its_failure(void **state)
{
    (void)state;
    const char *design = "[game]\nscript = g.lua\nlives = 1\n[script]\nframes = 30\n"
                         "[brief]\ngoal = idle.seconds=1.5:2.5\nvary = script.frames=1:999\n";
    const char *script = "return { width = 9, height = 9, taps = { go = 'space' },\n"
                         "start = function(s) s.n = 0 end, draw = function() end,\n"
                         "step = function(s) s.n = s.n + 1\n"
                         "if s.n > 200 then error('too late') end\n"
                         "if s.n >= settings.frames then ramp.miss('time') end end }\n";
    write_text("p.ini", design);
    write_text("g.lua", script);
    write_text("work/a/p.ini", replaced(design, "= 30", "= 120"));
    write_text("work/b/p.ini", replaced(design, "= 30", "= 300"));
    write_text("work/c/p.ini", design);
    write_text("work/c/g.lua", replaced(script, "settings.frames", "4 * settings.frames"));
    Result marked = ramplab("mark p.ini work --format csv");
    assert_int_equal(marked.status, 0);
    assert_string_equal(marked.err, "");
    assert_contains(marked.out, "work/a/p.ini,1,1,1,\n");
    assert_contains(marked.out, "work/b/p.ini,0,0,1,the script fails: g.lua:4: too late\n");
    assert_contains(marked.out, "work/c/p.ini,0,0,1,\"the change to the script is ignored; unmet");
}

static void a_built_in_challenge_is_marked_by_the_original_and_not_a_saved_copy(void **state)
{
    (void)state;
    const char *cheat =
        replaced(output_of("show 01-wall"), "goal = novice.seconds=", "goal = novice.seconds>1 ; ");
    write_text("config/ramplab/01-wall.ini", cheat);
    const char *csv = output_of("mark 1 config/ramplab --format csv");
    assert_string_equal(cell(csv, 0, "solved"), "0");
}

static void challenge_lists_what_each_player_has_solved(void **state)
{
    (void)state;
    write_text("state/ramplab/challenges",
               read_text(source_path("tests/released/1.3.0/challenges")));
    const char *csv = output_of("challenge --format csv");
    assert_columns(csv, "name,title,solved");
    assert_int_equal(count_rows(csv), 10);
    assert_starts_with(rows_of(csv), "01-wall,The wall,1\n");
    assert_string_equal(cell(csv, 1, "solved"), "0");
    assert_string_equal(rows_of(output_of("challenge wall --format csv --name Ada")),
                        "01-wall,The wall,0\n");
    write_text("idle.ini", with_gap("130"));
    assert_string_equal(rows_of(output_of("challenge idle.ini --format csv")), "idle,Idle,1\n");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        COMMAND_TEST(check_gives_each_goal_a_verdict_and_fails_on_an_unmet_one),
        COMMAND_TEST(a_goal_on_the_edge_fails_only_a_strict_check),
        COMMAND_TEST(a_fault_in_a_brief_is_given_with_its_line),
        COMMAND_TEST(a_brief_is_kept_by_show_and_is_no_part_of_the_fingerprint),
        COMMAND_TEST(tune_follows_the_brief_and_check_agrees_with_it),
        COMMAND_TEST(a_flag_replaces_the_briefs_lines_of_its_kind_and_needs_no_range),
        COMMAND_TEST(mark_takes_only_the_varied_values),
        COMMAND_TEST(mark_gives_a_broken_file_a_row_and_says_what_it_left_out),
        COMMAND_TEST(mark_plays_the_teachers_script_and_outlives_its_failure),
        COMMAND_TEST(a_built_in_challenge_is_marked_by_the_original_and_not_a_saved_copy),
        COMMAND_TEST(challenge_lists_what_each_player_has_solved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
