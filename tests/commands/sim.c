/* `sim`. */
#include <signal.h>
#include <unistd.h>

#include "base/file.h"
#include "base/number.h"
#include "modes/list.h"
#include "recording/recording.h"
#include "support/command.h"

#define SIM "sim my.ini --seconds 60 --format csv "

static void sim_has_a_row_for_each_design_and_bot(void **state)
{
    (void)state;
    const char *csv = output_of(SIM "rhythm --games 20");
    assert_columns(csv, "design,bot,games,seconds,score,hit_rate,survived,frames");
    const char *const bots[] = {"novice", "average", "expert"};
    assert_int_equal(count_rows(csv), 6);
    for (int row = 0; row < 6; row++) {
        assert_starts_with(cell(csv, row, "design"), row < 3 ? "my" : "rhythm");
        assert_string_equal(cell(csv, row, "bot"), bots[row % 3]);
        assert_near(number(csv, row, "games"), 20, 0);
    }
}

static void games_that_outlast_the_cap_have_no_median_time(void **state)
{
    (void)state;
    const char *csv = output_of(SIM "--games 10 --bot idle --set game.lives=0");
    assert_string_equal(cell(csv, 0, "seconds"), "");
    assert_near(number(csv, 0, "survived"), 1, 0);
    assert_near(number(csv, 0, "frames"), 10 * 60 * 60, 0);
}

static void results_depend_on_the_seed_and_not_on_jobs(void **state)
{
    (void)state;
    const char *const views[] = {"", "--by level", "--by second", "--by game"};
    for (int i = 0; i < COUNT_OF(views); i++) {
        const char *alone = output_of(TEXT(SIM "--games 70 %s --jobs 1", views[i]));
        assert_string_equal(output_of(TEXT(SIM "--games 70 %s --jobs 5 --seed 1", views[i])),
                            alone);
        assert_string_not_equal(output_of(TEXT(SIM "--games 70 %s --seed 2", views[i])), alone);
    }
}

static void pieces_of_a_run_add_up_to_the_whole(void **state)
{
    (void)state;
    const char *command = SIM "--bot novice --by game";
    const char *whole = output_of(TEXT("%s --games 30", command));
    int first = (int)number(whole, 0, "game");
    const char *start = output_of(TEXT("%s --games 11 --first-game %d", command, first));
    const char *rest = output_of(TEXT("%s --games 19 --first-game %d", command, first + 11));
    assert_int_equal(count_rows(whole), 30);
    assert_string_equal(TEXT("%s%s", start, rows_of(rest)), whole);
}

static void a_sweep_plays_the_same_games_as_set(void **state)
{
    (void)state;
    const char *csv = output_of(SIM "--bot novice --games 20 --sweep stars.gravity=0.1:0.3:0.1");
    assert_int_equal(count_rows(csv), 3);
    for (int row = 0; row < 3; row++) {
        assert_string_equal(cell(csv, row, "stars.gravity"), TEXT("0.%d", row + 1));
        const char *one =
            output_of(TEXT(SIM "--bot novice --games 20 --set stars.gravity=0.%d", row + 1));
        assert_string_equal(cell(csv, row, "frames"), cell(one, 0, "frames"));
        assert_string_equal(cell(csv, row, "hit_rate"), cell(one, 0, "hit_rate"));
    }
}

static void a_sweep_of_a_key_that_the_rule_ignores_says_so(void **state)
{
    (void)state;
    Result result = ramplab(SIM "--games 2 --sweep difficulty.target=0.5:0.6:0.1");
    assert_int_equal(result.status, 0);
    assert_contains(result.err, "the rule table does not read this key");
}

static void the_table_by_level_says_and_plots_where_games_end(void **state)
{
    (void)state;
    const char *table = output_of("sim my.ini --games 20 --by level");
    assert_contains(table, "are lost, most often at");
    assert_contains(output_of("sim dodger --bot idle --games 2"),
                    "are lost. The commonest cause is");
    assert_contains(table, "games that are lost there (%)");
}

static void the_plain_answer_is_sentences_and_one_narrow_table(void **state)
{
    (void)state;
    const char *text = output_of("sim my.ini --games 21 --bot novice");
    double seconds = number(output_of(SIM "--games 21 --bot novice"), 0, "seconds");
    assert_starts_with(text,
                       TEXT("In Rain & <hail>, the median game lasts %s s for novice.\nnovice: ",
                            number_short(seconds, 1).text));
    assert_int_equal(count_occurrences(text, "\ndesign "), 1);
    assert_in_range(count_occurrences(text, "\n"), 6, 10);
    assert_contains(text, "--detail");
}

static void every_table_for_people_fits_80_columns(void **state)
{
    (void)state;
    write_text("long.ini", replaced(sample_design, "Shower", repeated("Shower", 9)));
    const char *const runs[] = {"long.ini", "long.ini --by level", "my.ini long.ini --by level"};
    for (int i = 0; i < COUNT_OF(runs); i++) {
        const char *text =
            output_of(TEXT("sim %s --games 3 --seconds 9 --detail --ascii", runs[i]));
        for (; *text; text = strchr(text, '\n') + 1)
            assert_in_range(strcspn(text, "\n"), 0, 80);
    }
}

static void a_chart_is_never_written_over_an_input(void **state)
{
    (void)state;
    assert_contains(failure_of(SIM "--games 2 --svg ./my.ini", 1), "would write over this file");
    assert_string_equal(read_text("my.ini"), sample_design);
    write_text("my.csv", "1,1\n2,5\n3,9\n");
    assert_contains(failure_of("fit my.csv --svg my.csv", 1), "would write over this file");
    assert_string_equal(read_text("my.csv"), "1,1\n2,5\n3,9\n");
}

static void two_sweeps_make_a_heat_map(void **state)
{
    (void)state;
    const char *csv = output_of(SIM "--bot novice --games 5 --sweep game.gap=20:40:10 "
                                    "--sweep game.lives=1:2:1 --svg map.svg");
    assert_int_equal(count_rows(csv), 6);
    assert_contains(read_text("map.svg"), "game.gap");
    assert_contains(read_text("map.svg"), "game.lives");
}

/* Clock ticks that the process has computed for, or -1 on a system with no /proc. */
static long ticks_used(pid_t process)
{
    enum { FIELDS_FROM_NAME_TO_USER_TIME = 12 };
    char line[1024] = "";
    FILE *file = fopen(TEXT("/proc/%d/stat", (int)process), "r");
    if (!file)
        return -1;
    const char *field = fgets(line, sizeof line, file) ? strrchr(line, ')') : NULL;
    fclose(file);
    for (int i = 0; field && i < FIELDS_FROM_NAME_TO_USER_TIME; i++)
        field = strchr(field + 1, ' ');
    return field ? strtol(field, NULL, 10) : -1;
}

static Result interrupted(const char *arguments)
{
    if (ticks_used(getpid()) < 0)
        skip();
    pid_t child =
        start_shell(TEXT("exec \"$RAMPLAB\" %s --set game.lives=0 --games 1000000", arguments));
    /* Work done, unlike time passed, shows that games have finished on a busy machine too. */
    for (int tries = 0; tries < 6000 && ticks_used(child) < sysconf(_SC_CLK_TCK) / 2; tries++)
        usleep(10000);
    kill(child, SIGINT);
    Result result = finish_shell(child);
    assert_int_equal(result.status, 130);
    return result;
}

static void ctrl_c_prints_what_is_finished_and_writes_no_file(void **state)
{
    (void)state;
    Result result = interrupted("sim my.ini --bot novice --format csv --svg out.svg");
    assert_between(number(result.out, 0, "games"), 1, 999999);
    assert_near(number(result.out, 0, "frames"), number(result.out, 0, "games") * 300 * 60, 0);
    interrupted("compare my.ini --svg out.svg");
    interrupted("sensitivity my.ini --vary game.gap --svg out.svg");
    assert_int_not_equal(access("out.svg", F_OK), 0);

    write_text("out.ini", sample_design);
    result =
        interrupted("tune my.ini --vary game.gap=9:90 --goal novice.hit_rate=0.5 --output out.ini");
    assert_contains(result.err, "no design is written");
    assert_string_equal(read_text("out.ini"), sample_design);
}

/* Of eight games, an odd number puts both shares on a half. */
static void endings_are_in_words_and_add_up(void **state)
{
    (void)state;
    int halves = 0;
    for (int seed = 1; seed <= 8; seed++) {
        const char *command =
            TEXT("sim my.ini --bot novice --games 8 --seconds 30 --seed %d", seed);
        int stopped = (int)(8 * number(output_of(TEXT("%s --format csv", command)), 0, "survived"));
        if (stopped % 2 == 0)
            continue;
        halves++;
        int percent = (100 * stopped + 4) / 8;
        const char *text = output_of(TEXT("%s --detail", command));
        assert_contains(
            text, TEXT("%d%% are still playing at the cap; %d%% are lost", percent, 100 - percent));
        assert_contains(text, TEXT("0.%d  0.%d", percent, 100 - percent));
        assert_contains(text, "reached the end  still playing at the cap  lost");
        assert_lacks(text, "survived");
        assert_lacks(text, "finished");
    }
    assert_true(halves > 0);
}

static void new_columns_follow_the_old_ones_and_the_sweeps(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"summary", ",score_q3,end_level,game.gap,finished,too_easy,in_flow,too_hard,worst_level,"
                    "population\n"},
        {"level", ",died_high,game.gap,finished,held_hit_rate,"},
        {"second", ",alive_high,game.gap,finished\n"},
        {"game", ",top_level,ending,game.gap,cause\n"}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(
            output_of(TEXT(SIM "--games 2 --sweep game.gap=20,30 --by %s", cases[i][0])),
            cases[i][1]);
}

static void a_game_that_all_finish_is_not_shown_as_deadly(void **state)
{
    (void)state;
    const char *flags = "--games 9 --bot idle --set game.lives=0 --set game.seconds=4.5";
    const char *csv = output_of(TEXT(SIM "%s --by second", flags));
    assert_int_equal(count_rows(csv), 6);
    assert_near(number(csv, 5, "alive"), 1, 0);
    assert_near(number(csv, 4, "finished"), 0, 0);
    assert_near(number(csv, 5, "finished"), 1, 0);
    const char *table = output_of(TEXT("sim my.ini %s --detail", flags));
    assert_contains(table, "idle: 100% reached the end.");
    assert_contains(table, "1.00                      0.00  0.00  the end");
    assert_string_equal(cell(output_of(TEXT(SIM "%s --by game", flags)), 0, "cause"), "time");
    assert_string_equal(cell(output_of(SIM "--games 1 --bot idle --by game"), 0, "cause"), "still");
}

static void a_sweep_takes_a_list_of_words(void **state)
{
    (void)state;
    const char *csv = output_of(SIM "--bot novice --games 9 --sweep 'difficulty.rule=flow, fixed' "
                                    "--svg rules.svg");
    const char *one = output_of(SIM "--bot novice --games 9 --set difficulty.rule=fixed");
    assert_string_equal(cell(csv, 1, "difficulty.rule"), "fixed");
    assert_string_equal(cell(csv, 1, "frames"), cell(one, 0, "frames"));
    assert_contains(read_text("rules.svg"), ">flow<");
    assert_contains(failure_of(SIM "--sweep difficulty.rule=flow,flo", 1), "did you mean");
    assert_contains(failure_of(SIM "--sweep stars.gravity=0,1,0,2", 2), "write 1.5");
    assert_contains(failure_of(SIM "--sweep game.gap=50,1,000", 2), "write 1.5");
}

static void a_change_to_a_bot_that_does_not_play_is_pointed_out(void **state)
{
    (void)state;
    const char *command = SIM "--games 1 --set bot.kid.timing_ms=90";
    assert_contains(ramplab(command).err, "no bot named \"kid\" plays");
    Result result = ramplab(TEXT("%s --bot kid", command));
    assert_string_equal(result.err, "");
    assert_string_equal(cell(result.out, 0, "bot"), "kid");
}

/* With a chart to draw, all the games are played first. */
static void rows_that_come_in_parts_are_those_that_come_at_once(void **state)
{
    (void)state;
    const char *const formats[] = {"csv", "json", "table"};
    for (int i = 0; i < COUNT_OF(formats); i++) {
        const char *command = TEXT("sim my.ini --by game --games 500 --seconds 3 --jobs 3 "
                                   "--sweep game.gap=9,20 --format %s",
                                   formats[i]);
        assert_string_equal(output_of(command), output_of(TEXT("%s --svg a.svg", command)));
    }
}

static void the_first_rows_come_before_the_last_games_are_played(void **state)
{
    (void)state;
    const char *csv = output_of("sim my.ini --by game --games 1e7 --format csv | head -3");
    assert_near(number(csv, 1, "game"), 2, 0);
}

static void a_closed_pipe_loses_no_file(void **state)
{
    (void)state;
    /* These rows are more than a pipe holds, so `head` has gone before the last is printed. */
    Result result = ramplab("sim my.ini --by game --games 900 --seconds 1 --format json "
                            "--svg a.svg | head -1");
    assert_string_equal(result.err, "");
    assert_contains(read_text("a.svg"), "</svg>");
}

static void a_run_that_is_too_big_is_refused_at_once(void **state)
{
    (void)state;
    assert_contains(failure_of(SIM "--games 1e7 --sweep game.gap=9,20", 2), "limit is 50 million");
    assert_contains(failure_of(SIM "--games 1e6 --seconds 86400", 2), "limit is 1000 billion");
    assert_contains(failure_of(SIM "--games 9000 --record games", 2), "limit is 10,000");
    assert_contains(failure_of(SIM "--seconds 86400 --record games", 2), "--seconds to 16666");
    assert_contains(failure_of(SIM "--games 1 --record my.ini", 1), "cannot write recordings");
}

static void a_recorded_game_plays_back_to_its_row(void **state)
{
    (void)state;
    enum { GAMES = 3 };
    for (const char *const *mode = mode_names; *mode; mode++) {
        const char *csv =
            output_of(TEXT("sim %s --set game.players=2 --bot crowd --bot masher "
                           "--games %d --seconds 40 --by game --format csv --record %s",
                           *mode, GAMES, *mode));
        char **names = file_list(*mode, RECORDING_SUFFIX);
        assert_int_equal(count_files(*mode), 2 * GAMES);
        for (int row = 0; row < 2 * GAMES; row++) {
            Recording recording;
            Problems problems = {0};
            assert_true(recording_read(&recording, TEXT("%s/%s", *mode, names[row]), &problems));
            const SeatResult *result = recording.header.results;
            assert_string_equal(recording.header.player, cell(csv, row, "bot"));
            assert_int_equal(recording.header.seat_count, 1);
            assert_near(recording.header.seed, number(csv, row, "seed"), 0);
            assert_near(result->score, number(csv, row, "score"), 1e-6);
            assert_near(result->frames, number(csv, row, "frames"), 0);
            assert_near(result->misses, number(csv, row, "misses"), 0);
            recording_free(&recording);
        }
        file_list_free(names);
    }
}

static void a_rule_that_one_design_cannot_take_is_left_out_of_a_sweep(void **state)
{
    (void)state;
    Result result = ramplab("sim stars my.ini --games 1 --bot idle --format csv --sweep "
                            "difficulty.rule=fixed,sigmoid,flow --sweep game.gap=9,20");
    assert_int_equal(result.status, 0);
    assert_contains(result.err, "sigmoid is left out, as my cannot take it");
    assert_int_equal(count_rows(result.out), 8);
    assert_string_equal(cell(result.out, 6, "difficulty.rule"), "flow");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        COMMAND_TEST(sim_has_a_row_for_each_design_and_bot),
        COMMAND_TEST(games_that_outlast_the_cap_have_no_median_time),
        COMMAND_TEST(results_depend_on_the_seed_and_not_on_jobs),
        COMMAND_TEST(pieces_of_a_run_add_up_to_the_whole),
        COMMAND_TEST(a_sweep_plays_the_same_games_as_set),
        COMMAND_TEST(a_sweep_of_a_key_that_the_rule_ignores_says_so),
        COMMAND_TEST(the_table_by_level_says_and_plots_where_games_end),
        COMMAND_TEST(the_plain_answer_is_sentences_and_one_narrow_table),
        COMMAND_TEST(every_table_for_people_fits_80_columns),
        COMMAND_TEST(a_chart_is_never_written_over_an_input),
        COMMAND_TEST(two_sweeps_make_a_heat_map),
        COMMAND_TEST(ctrl_c_prints_what_is_finished_and_writes_no_file),
        COMMAND_TEST(endings_are_in_words_and_add_up),
        COMMAND_TEST(new_columns_follow_the_old_ones_and_the_sweeps),
        COMMAND_TEST(a_game_that_all_finish_is_not_shown_as_deadly),
        COMMAND_TEST(a_sweep_takes_a_list_of_words),
        COMMAND_TEST(a_change_to_a_bot_that_does_not_play_is_pointed_out),
        COMMAND_TEST(rows_that_come_in_parts_are_those_that_come_at_once),
        COMMAND_TEST(the_first_rows_come_before_the_last_games_are_played),
        COMMAND_TEST(a_closed_pipe_loses_no_file),
        COMMAND_TEST(a_run_that_is_too_big_is_refused_at_once),
        COMMAND_TEST(a_recorded_game_plays_back_to_its_row),
        COMMAND_TEST(a_rule_that_one_design_cannot_take_is_left_out_of_a_sweep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
