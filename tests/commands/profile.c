/* `profile`, and playing as a profile with --bot. */
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "profile/player_forecast.h"
#include "recording/recording.h"
#include "support/command.h"
#include "support/designs.h"

typedef struct {
    const char *design;
    BotKind skill;
    const char *player;
    const char *practice;
    const char *folder; /* NULL for the account's own */
} Session;

static void record(Session session, int games)
{
    static uint32_t seed;
    Draft draft = load_design(session.design, NULL, "game.seconds=30");
    char *text = until_test_ends(resolved_text(&draft.now));
    for (int i = 0; i < games; i++) {
        Timeline timeline = {0};
        timeline_start(&timeline, draft.now.design, text, ++seed);
        Bot *bot = until_test_ends(bot_new(session.skill, timeline.game, draft.now.design));
        while (!game_over(timeline.game)) {
            timeline_let_bot_act(&timeline, bot);
            timeline_step(&timeline);
        }
        RecordingHeader header =
            recording_header(&timeline, session.player, session.design, session.practice);
        Problems problems = {0};
        Buffer bytes = {0};
        if (session.folder && file_make_folders(session.folder, FILE_PRIVATE) &&
            recording_write(&header, &timeline, session.folder, &bytes, &problems))
            file_replace(TEXT("%s/%u.replay", session.folder, seed), &bytes, &problems);
        else
            free(recordings_add(NULL, &header, &timeline, &problems));
        buffer_free(&bytes);
        assert_string_equal(take_messages(&problems), "");
        timeline_free(&timeline);
    }
    draft_free(&draft);
}

static void too_few_games_say_how_many_more_and_practice_is_left_out(void **state)
{
    (void)state;
    assert_contains(ramplab("profile").err, "needs 3 more");
    record((Session){"stars", BOT_NOVICE, "Ada", NULL, NULL}, 2);
    record((Session){"stars", BOT_EXPERT, "Ada", "a bot played", NULL}, 2);
    Result result = ramplab("profile --format csv");
    assert_int_equal(result.status, 0);
    assert_columns(result.out, "player,mode,games,reaction_ms,timing_ms,percentile");
    assert_starts_with(rows_of(result.out), "Ada,stars,2,,,,,1,");
    assert_contains(result.err, "Ada needs 1 more game of stars");
    assert_contains(result.err, "left out 2 games");
    assert_contains(failure_of("sim stars --bot me", 1), "needs 1 more");
    assert_contains(failure_of("sim stars --bot me --name 'Ada L'", 1), "stars --name 'Ada L'");
    assert_int_equal(ramplab("profile --output me.ini").status, 1);
    assert_false(file_exists("me.ini"));
}

static void folders_give_a_row_for_each_player_and_mode(void **state)
{
    (void)state;
    record((Session){"rhythm", BOT_EXPERT, "Zoe", NULL, "class/zoe"}, 3);
    record((Session){"rhythm", BOT_NOVICE, "novice", "a bot played", "class"}, 3);
    record((Session){"stars", BOT_EXPERT, "ZOE", NULL, "class/zoe"}, 1);
    write_text("class/torn.replay", "ramplab recording 1\n");
    write_text("class/notes.txt", "not a game\n");
    Result result = ramplab("profile class class/zoe --format csv");
    assert_int_equal(result.status, 0);
    assert_contains(result.err, "class/torn.replay: warning: left out");
    assert_int_equal(count_rows(result.out), 3);
    assert_starts_with(rows_of(result.out), "novice,rhythm,3,,");
    assert_near(number(result.out, 0, "timing_ms"), 75, 12);
    assert_near(number(result.out, 1, "timing_ms"), 25, 4);
    assert_near(number(result.out, 1, "games"), 3, 0);
    assert_true(number(result.out, 0, "percentile_high") < number(result.out, 1, "percentile_low"));
    assert_int_equal(count_rows(ramplab("profile class --name zoe --format csv").out), 2);
    assert_contains(failure_of("profile class/torn.replay", 1), "class/torn.replay");
    assert_contains(failure_of("profile missing", 1), "missing");
}

static double hit_rate(const char *arguments)
{
    return number(output_of(TEXT("sim %s --games 40 --format csv", arguments)), 0, "hit_rate");
}

static void me_a_file_and_a_pasted_section_are_one_bot(void **state)
{
    (void)state;
    record((Session){"stars", BOT_NOVICE, "Ada L.", NULL, NULL}, 4);
    record((Session){"rhythm", BOT_EXPERT, "Ada L.", NULL, NULL}, 3);
    Result written = ramplab("profile --output ada.ini");
    assert_contains(written.err, "wrote ada.ini; use --bot ada.ini");
    assert_lacks(written.out, "--bot me");
    assert_contains(output_of("profile"), "--bot me");
    assert_lacks(output_of("profile state"), "--bot me");
    assert_contains(
        ramplab("tune stars --games 20 --vary game.gap=40:80 --goal 'me.seconds>5'").err,
        "only its bot's luck");
    Result changed =
        ramplab("sim stars --games 40 --format csv --bot ada.ini --set bot.ada.lapses=0.4");
    assert_string_equal(cell(changed.out, 0, "bot"), "ada");
    assert_true(number(changed.out, 0, "hit_rate") < hit_rate("stars --bot ada.ini") - 0.1);
    assert_lacks(changed.err, "warning");
    write_text("pasted.ini", TEXT("%s%s", output_of("show stars"), read_text("ada.ini")));
    output_of("check pasted.ini --strict");
    double mine = hit_rate("stars --bot me");
    assert_near(mine, hit_rate("stars --bot novice"), 0.04);
    assert_near(hit_rate("stars --bot ada.ini"), mine, 0);
    assert_near(hit_rate("pasted.ini --bot Ada_L_-stars"), mine, 0);
    assert_true(hit_rate("stars --bot me --set bot.me.lapses=0.4") < mine - 0.1);
    assert_contains(failure_of("sim dodger --bot ada.ini", 1), "keep just one for dodger");
    assert_contains(failure_of("profile --output pasted.ini", 1), "not a profile");
}

static void every_player_gets_a_section_of_their_own(void **state)
{
    (void)state;
    const char *const players[] = {"a b", "A.B", "a,b", "Александра Иванова",
                                   "Александра Иволгина"};
    for (int i = 0; i < COUNT_OF(players); i++)
        record((Session){"rhythm", BOT_NOVICE, players[i], NULL, "class"}, 3);
    record((Session){"rhythm", BOT_NOVICE, "A \u00a0b", NULL, "class"}, 1);
    const char *csv = output_of("profile class --output all.ini --format csv");
    assert_int_equal(count_rows(csv), COUNT_OF(players));
    const char *file = read_text("all.ini");
    assert_int_equal(count_occurrences(file, "; From 4 games"), 1);
    assert_contains(file, "by Александра Иволгина.\n[bot.Александра_-2-rhythm]");
    write_text("pasted.ini", TEXT("%s%s", output_of("show rhythm"), file));
    int sections = 0;
    for (const char *at = file; (at = strstr(at, "[bot.")); sections++) {
        at += strlen("[bot.");
        const char *name = TEXT("%.*s", (int)strcspn(at, "]"), at);
        csv = output_of(TEXT("sim pasted.ini --games 2 --format csv --bot '%s'", name));
        assert_string_equal(cell(csv, 0, "bot"), name);
    }
    assert_int_equal(sections, COUNT_OF(players));
}

static void pipes_and_links_in_a_folder_are_left_alone(void **state)
{
    (void)state;
    record((Session){"rhythm", BOT_NOVICE, "Ada", NULL, "board/recordings"}, 1);
    record((Session){"rhythm", BOT_NOVICE, "Private", NULL, "private"}, 1);
    assert_int_equal(finish_shell(start_shell("cp private/* one.replay")).status, 0);
    assert_int_equal(symlink("../one.replay", "board/link.replay"), 0);
    assert_int_equal(symlink("../private", "board/folder"), 0);
    assert_int_equal(mkfifo("board/pipe.replay", 0600), 0);
    Result result = ramplab("profile --board board --format csv");
    assert_int_equal(count_rows(result.out), 1);
    assert_string_equal(cell(result.out, 0, "player"), "Ada");
    assert_contains(result.err, "pipe.replay: warning: left out: it is not a regular file");
    assert_contains(result.err, "link.replay: warning: left out: it is not a regular file");
    assert_contains(output_of("profile board/link.replay"), "Private");

    assert_int_equal(mkfifo("board/chapter.ini", 0600), 0);
    assert_contains(failure_of("tour board", 1), "chapter.ini: error: this is not a regular file");
}

static void a_bad_profile_is_an_error_at_its_line(void **state)
{
    (void)state;
    write_text("bad.ini", "[bot.x]\ntiming_ms = soon\nreation_ms = 300\n");
    const char *errors = failure_of("sim stars --bot bad.ini", 1);
    assert_contains(errors, "bad.ini:2: error");
    assert_contains(errors, "did you mean \"reaction_ms\"");
    write_text("none.ini", "[game]\nmode = stars\n");
    assert_contains(failure_of("sim stars --bot none.ini", 1), "no [bot.NAME]");
    assert_contains(failure_of("sim stars --bot missing.ini", 1), "missing.ini");
}

static void the_screen_gets_the_games_of_this_very_design(void **state)
{
    (void)state;
    record((Session){"stars", BOT_NOVICE, "Ada", NULL, NULL}, 3);
    record((Session){"stars-streak", BOT_NOVICE, "Ada", NULL, NULL}, 2);
    record((Session){"stars", BOT_NOVICE, "Ada", "a jump", NULL}, 1);
    record((Session){"rhythm", BOT_NOVICE, "Ada", NULL, NULL}, 1);
    Draft draft = load_design("stars", NULL, "game.seconds=30");
    PlayerForecast forecast = player_forecast(NULL, draft.now.design, NULL);
    assert_int_equal(forecast.profile.games, 5);
    assert_int_equal(forecast.game_count, 3);
    assert_int_equal(forecast.record.games, 2);
    player_forecast_free(&forecast);
    draft_free(&draft);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        COMMAND_TEST(too_few_games_say_how_many_more_and_practice_is_left_out),
        COMMAND_TEST(folders_give_a_row_for_each_player_and_mode),
        COMMAND_TEST(me_a_file_and_a_pasted_section_are_one_bot),
        COMMAND_TEST(every_player_gets_a_section_of_their_own),
        COMMAND_TEST(pipes_and_links_in_a_folder_are_left_alone),
        COMMAND_TEST(a_bad_profile_is_an_error_at_its_line),
        COMMAND_TEST(the_screen_gets_the_games_of_this_very_design),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
