/* Recordings as files: playing them through, refusing bad ones, and which are kept. */
#include <inttypes.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "recording/recording.h"
#include "support/command.h"

static const char *first_file(const char *folder)
{
    char **names = file_list(folder, ".replay");
    assert_true(names && names[0]);
    const char *path = TEXT("%s/%s", folder, names[0]);
    file_list_free(names);
    return path;
}

static const char *record_a_game(void)
{
    output_of("sim my.ini --bot novice --games 1 --seconds 20 --record games");
    return read_text(first_file("games"));
}

static const char *refusal_of(const char *text)
{
    write_text("bad.replay", text);
    const char *message = failure_of("replay bad.replay --format csv", 1);
    assert_starts_with(message, "bad.replay");
    assert_int_equal(count_occurrences(message, "\n"), 1);
    return message;
}

/* As someone would who edits a recording, and knows how its last line is made. */
static const char *with_new_checksum(const char *text)
{
    const char *body = TEXT("%.*s", (int)(strstr(text, "\nend ") + 1 - text), text);
    return TEXT("%send %016" PRIx64 "\n", body, text_hash(body));
}

static void a_recording_gives_the_result_that_sim_gave(void **state)
{
    (void)state;
    const char *const games[] = {"stars", "rhythm", "dodger", "targeting"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        const char *played =
            output_of(TEXT("sim %s --bot average --games 1 --by game --record %s --format csv",
                           games[i], games[i]));
        const char *replayed = output_of(TEXT("replay %s --format csv", first_file(games[i])));
        assert_columns(replayed, "player,design,seed,score,seconds,hits,misses,ending");
        assert_string_equal(cell(replayed, 0, "player"), "average");
        assert_string_equal(cell(replayed, 0, "design"), games[i]);
        assert_string_equal(cell(replayed, 0, "score"), cell(played, 0, "score"));
        assert_string_equal(cell(replayed, 0, "seconds"), cell(played, 0, "seconds"));
    }
}

static void what_a_mail_program_does_changes_nothing(void **state)
{
    (void)state;
    const char *text = record_a_game();
    const char *wanted = output_of(TEXT("replay %s --format csv", first_file("games")));
    const char *const copies[] = {replaced(text, "\n", "\r\n"), replaced(text, "\n", " \r\n"),
                                  TEXT("\xef\xbb\xbf%s\n\n", text),
                                  TEXT("%.*s", (int)strlen(text) - 1, text)};
    for (int i = 0; i < COUNT_OF(copies); i++) {
        write_text("mailed.replay", copies[i]);
        assert_string_equal(output_of("replay mailed.replay --format csv"), wanted);
    }
}

static void a_file_that_is_cut_anywhere_is_refused(void **state)
{
    (void)state;
    const char *text = record_a_game();
    for (size_t length = 0; length < strlen(text) - 1; length++) {
        Recording recording;
        Problems problems = {0};
        assert_false(
            recording_parse(&recording, bytes_of(TEXT("%.*s", (int)length, text)), "x", &problems));
        assert_contains(take_messages(&problems),
                        length > strlen(RECORDING_FIRST_WORDS) ? "cut short" : "not a recording");
    }
}

static void edited_newer_and_huge_files_are_refused_with_the_cause(void **state)
{
    (void)state;
    const char *text = record_a_game();
    assert_contains(refusal_of(replaced(text, "player novice", "player expert")),
                    "has been changed");
    assert_contains(refusal_of(replaced(text, " L\n", " R\n")), "has been changed");
    assert_contains(refusal_of(TEXT("%s%s", text, text)), "has been changed");
    assert_contains(refusal_of(replaced(text, "recording 1", "recording 2")), "newer ramplab");
    assert_contains(refusal_of(sample_design), "not a recording");
    assert_contains(refusal_of(TEXT("%s%s", text, repeated("0123456789abcdef", 300000))),
                    "limit is 4 MB");

    const char *const forged[][3] = {
        {"result score ", "result score 9", "does not play back as it was recorded"},
        {" L\n", " R\n", "does not play back as it was recorded"},
        {"\nrules ", "\nrules 99", "played in a newer ramplab"},
        {"\nframes ", "\nframes 99999", "limit is 1,000,000 frames"},
        {"mode = stars", "mode = chess", "design cannot be played"},
        {"\nend ", "\n999999 L\nend ", "not an input"},
        {"\nend ", "\n0 point nan 1\nend ", "not an input"},
        {"\nend ", "\n0 design 99999 1 |x|\nend ", "not an input"},
        {"\nend ", TEXT("\n%send ", repeated("0 design 0 0 ||\n", 2001)), "2,000 changes"},
    };
    for (int i = 0; i < COUNT_OF(forged); i++)
        assert_contains(refusal_of(with_new_checksum(replaced(text, forged[i][0], forged[i][1]))),
                        forged[i][2]);
}

static const char *practice_of(const char *text)
{
    write_text("game.replay", with_new_checksum(text));
    return cell(output_of("replay game.replay --format csv"), 0, "practice");
}

static void whether_a_game_is_ranked_follows_from_its_inputs(void **state)
{
    (void)state;
    const char *ranked = replaced(record_a_game(), "practice a bot played\n", "");
    assert_string_equal(practice_of(ranked), "");
    int gap = (int)(strstr(sample_design, "50") - sample_design);
    const char *const inputs[][2] = {
        {"0 jump 1", "a level was jumped"},
        {TEXT("0 design %d 2 |99|\n0 design %d 2 |50|", gap, gap), "a value changed"},
        {"0 design 0 0 |; only a comment\\n|", ""}};
    const char *design = strstr(ranked, "\n\n| ") + 2;
    const char *first_input = strstr(design, "\n\n") + 2;
    for (int i = 0; i < COUNT_OF(inputs); i++)
        assert_string_equal(practice_of(TEXT("%.*s%s\n%s", (int)(first_input - ranked), ranked,
                                             inputs[i][0], first_input)),
                            inputs[i][1]);
}

static int peak_kilobytes(int changes)
{
    write_text("my.ini", "[game]\nmode = stars\n[ladder]\nlevels = 1000\nfrom = n - 1\n"
                         "speed = 1 + n / 1000\n");
    output_of(TEXT("sim my.ini --bot novice --games 1 --seconds 2 --record %d", changes));
    const char *text = read_text(first_file(TEXT("%d", changes)));
    const char *edits = repeated("0 design 0 0 |;\\n|\n0 design 0 2 ||\n", changes / 2);
    write_text("long.replay", with_new_checksum(replaced(text, "\nend ", TEXT("\n%send ", edits))));
    /* AddressSanitizer would hold on to what is freed. */
    pid_t child = start_shell("ASAN_OPTIONS=quarantine_size_mb=0 exec \"$RAMPLAB\" replay "
                              "long.replay --format csv");
    int status;
    struct rusage usage;
    assert_int_equal(wait4(child, &status, 0, &usage), child);
    assert_int_equal(status, 0);
    return (int)usage.ru_maxrss;
}

static void memory_does_not_grow_with_the_changes_of_design(void **state)
{
    (void)state;
    int few = peak_kilobytes(20);
    assert_between(peak_kilobytes(200), 0, few * 1.2);
}

static void games_that_end_at_one_instant_each_get_a_recording(void **state)
{
    (void)state;
    enum { PLAYERS = 4, GAMES = 20 };
    Recording recording;
    Problems problems = {0};
    assert_true(recording_parse(&recording, bytes_of(record_a_game()), "x", &problems));
    for (int i = 0; i < PLAYERS; i++) {
        if (fork() != 0)
            continue;
        for (int game = 0; game < GAMES; game++)
            free(recordings_add("Ada", &recording.header, &recording.timeline, &problems));
        _exit(problems.errors);
    }
    for (int i = 0, status; i < PLAYERS; i++)
        assert_true(wait(&status) > 0 && status == 0);
    recording_free(&recording);
    assert_int_equal(count_files("state/ramplab/replays/Ada"), PLAYERS * GAMES);
}

static void a_name_in_a_recording_stays_text(void **state)
{
    (void)state;
    write_text("odd.replay", with_new_checksum(replaced(record_a_game(), "player novice",
                                                        "player =1+1\033[2J\xff")));
    assert_contains(output_of("replay odd.replay --format csv"), "\n'=1+1?[2J?,");
}

static void add_game(const char *player, Recording *recording, double score, uint64_t fingerprint,
                     const char *practice)
{
    Problems problems = {0};
    RecordingHeader header = recording->header;
    header.results[0].score = score;
    header.fingerprint = fingerprint;
    TEXT_SET(header.practice, "%s", practice);
    assert_non_null(
        until_test_ends(recordings_add(player, &header, &recording->timeline, &problems)));
}

static void the_latest_games_and_the_best_of_each_design_are_kept(void **state)
{
    (void)state;
    Recording recording;
    Problems problems = {0};
    assert_true(recording_parse(&recording, bytes_of(record_a_game()), "x", &problems));
    write_text("state/ramplab/replays/Ada/from-a-friend.replay", read_text(first_file("games")));
    write_text("state/ramplab/replays/Ada/20200101-000000.000-my-great-game.replay",
               replaced(read_text(first_file("games")), "practice a bot played", "practice kept"));
    add_game("Bo", &recording, 1, 1, "");
    add_game("Ada", &recording, 999, 1, "you took over");
    add_game("Ada", &recording, 50, 1, "");
    add_game("ada", &recording, 40, 1, "");
    add_game("Ada", &recording, 3, 2, "");
    for (int i = 0; i < RECORDINGS_KEPT + 2; i++)
        add_game("Ada", &recording, 10, 1, "");
    recording_free(&recording);

    char **paths = recordings_list("ADA");
    const double oldest[] = {50, 3, 10};
    for (int i = 0; i < COUNT_OF(oldest); i++) {
        RecordingHeader header;
        assert_true(recording_peek(&header, paths[i + 1]));
        assert_near(header.results[0].score, oldest[i], 0);
    }
    file_list_free(paths);
    assert_int_equal(count_files("state/ramplab/replays/Ada"), RECORDINGS_KEPT + 4);
    assert_int_equal(count_files("state/ramplab/replays/Bo"), 1);
}

static void with_no_file_it_takes_the_players_last(void **state)
{
    (void)state;
    assert_contains(failure_of("replay --format csv", 1), "no game is recorded here yet");
    const char *text = record_a_game();
    write_text("state/ramplab/replays/Ada/20250101-120000.000-my.replay", "older");
    write_text("state/ramplab/replays/Ada/20250101-120001.000-my.replay", text);
    assert_string_equal(cell(output_of("replay --name ada --format csv"), 0, "player"), "novice");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        COMMAND_TEST(a_recording_gives_the_result_that_sim_gave),
        COMMAND_TEST(what_a_mail_program_does_changes_nothing),
        COMMAND_TEST(a_file_that_is_cut_anywhere_is_refused),
        COMMAND_TEST(edited_newer_and_huge_files_are_refused_with_the_cause),
        COMMAND_TEST(whether_a_game_is_ranked_follows_from_its_inputs),
        COMMAND_TEST(memory_does_not_grow_with_the_changes_of_design),
        COMMAND_TEST(games_that_end_at_one_instant_each_get_a_recording),
        COMMAND_TEST(a_name_in_a_recording_stays_text),
        COMMAND_TEST(the_latest_games_and_the_best_of_each_design_are_kept),
        COMMAND_TEST(with_no_file_it_takes_the_players_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
