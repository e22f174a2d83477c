/* What each release printed is still printed, and what it stored still opens, whole. */
#include <unistd.h>

#include "base/csv.h"
#include "base/file.h"
#include "class/board.h"
#include "design/brief.h"
#include "design/chapter.h"
#include "scores/file.h"
#include "support/class_screens.h"
#include "support/command.h"
#include "support/designs.h"
#include "support/panes.h"
#include "support/pupils.h"
#include "ui/game/view.h"

enum { PINNED_GAMES = 6 };

#define RELEASED_TEST(version, test)                                                               \
    {                                                                                              \
        version ": " #test, test, released_enter, scratch_leave, version                           \
    }

/* The tests work on a copy, laid out as a user of the release would have it. */
static int released_enter(void **state)
{
    const char *version = *state;
    if (command_enter(state) != 0)
        return -1;
    return finish_shell(start_shell(TEXT("cp -R '%s/%s/.' . && chmod -R u+w .",
                                         source_path("tests/released"), version)))
        .status;
}

/* New columns may follow the old ones. */
static void assert_old_columns_match(const char *name, const char *now, const char *released)
{
    for (int line = 1; *released || *now; line++) {
        if (!*released || !*now)
            fail_msg("%s: one output ends at line %d, and the other goes on", name, line);
        CsvRecord old = csv_read(&released, ',');
        CsvRecord new = csv_read(&now, ',');
        assert_true(new.count >= old.count);
        for (int i = 0; i < old.count; i++)
            if (strcmp(new.fields[i], old.fields[i]) != 0)
                fail_msg("%s: line %d, column %d is %s, and was %s", name, line, i + 1,
                         new.fields[i], old.fields[i]);
        csv_record_free(&old);
        csv_record_free(&new);
    }
}

static void every_command_prints_its_old_columns(void **state)
{
    (void)state;
    int commands = 0;
    char *rest = TEXT("%s", read_text("commands.txt"));
    for (char *line; (line = strsep(&rest, "\n")) && *line; commands++) {
        const char *name = strsep(&line, " ");
        assert_old_columns_match(name, output_of(TEXT("%s --format csv", line)),
                                 read_text(TEXT("output/%s.csv", name)));
    }
    assert_int_equal(commands, count_files("output"));
}

static Scores pinned_scores(void)
{
    Scores scores = {0};
    Problems notes = {0};
    assert_true(own_scores_read(&scores, &notes));
    assert_string_equal(take_messages(&notes), "");
    assert_int_equal(scores.count, PINNED_GAMES);
    return scores;
}

static void the_score_file_is_read_whole(void **state)
{
    (void)state;
    assert_old_columns_match("scores", output_of("scores --format csv"),
                             read_text("output/scores.csv"));
    Scores scores = pinned_scores();
    Buffer lines = {0};
    for (int i = 0; i < scores.count; i++)
        score_write(&scores.items[i], &lines);
    assert_string_equal(keep_text(&lines), rows_of(read_text("state/ramplab/scores.csv")));
    scores_free(&scores);

    Bests bests = {0};
    bests_read(&bests, "Ada", &(Problems){0});
    assert_near(bests_find(&bests, 0xf7846f0c048ef641), 1, 0);
    bests_free(&bests);
}

static void each_design_keeps_its_fingerprint(void **state)
{
    (void)state;
    Scores scores = pinned_scores();
    for (const Score *score = scores.items; score < scores.items + scores.count; score++) {
        /* Two of the games were played with one value changed, as their design lines show. */
        const char *flag = strstr(score->design_line, "chords") ? "level.Storm.chords=0.5" : NULL;
        Draft draft = load_design(TEXT("designs/%s.ini", score->design), NULL, flag);
        assert_int_equal(design_fingerprint(draft.now.design), score->fingerprint);
        draft_free(&draft);
    }
    scores_free(&scores);
}

static void the_board_opens_and_names_its_files_as_before(void **state)
{
    (void)state;
    Scores scores = {0};
    Problems notes = {0};
    assert_true(board_read("board", &scores, &notes));
    assert_int_equal(scores.count, PINNED_GAMES);
    assert_true(file_make_folders("again", FILE_PRIVATE));
    for (const Score *score = scores.items; score < scores.items + scores.count; score++)
        assert_true(board_append("again", score, score->player, &notes));
    assert_string_equal(take_messages(&notes), "");
    scores_free(&scores);

    /* The pinned names hold the number of the account that wrote them, which was 0. */
    char **names = file_list("board", ".csv");
    for (char **name = names; *name; name++) {
        const char *own = replaced(*name, "-0-", TEXT("-%lu-", (unsigned long)getuid()));
        assert_string_equal(read_text(TEXT("again/%s", own)), read_text(TEXT("board/%s", *name)));
    }
    file_list_free(names);
}

static void designs_open_and_are_saved_as_they_were(void **state)
{
    (void)state;
    write_text("designs/saved-stars.ini", read_text("saved-stars.ini"));
    char **names = file_list("designs", ".ini");
    for (char **name = names; *name; name++) {
        const char *path = TEXT("designs/%s", *name);
        const char *before = read_text(path);
        Draft draft = load_design(path, NULL, NULL);
        save_design(&draft, NULL);
        assert_string_equal(read_text(path), before);
        draft_free(&draft);
    }
    file_list_free(names);
}

static void the_calibration_is_read(void **state)
{
    (void)state;
    assert_near(extra_lag_read(NULL), 0.153, 1e-12);
}

static void the_chapter_opens(void **state)
{
    (void)state;
    Chapters chapters = {0};
    Problems problems = {0};
    assert_true(chapters_read(&chapters, (char *[]){TEXT("chapter.ini")}, 1, &problems));
    assert_string_equal(take_messages(&problems), "");
    assert_string_equal(chapters.chapters->title, "Difficulty that emerges");
    assert_int_equal(chapters.chapters->step_count, 4);
    assert_contains(read_text("chapter.ini"), TEXT("\"%s\"\n", chapters.chapters->steps[3].say));
    chapters_free(&chapters);
}

static void the_profile_plays_with_its_limits(void **state)
{
    (void)state;
    const char *options = "--games 5 --by game --format csv";
    write_text("novice-rhythm.ini", read_text("profile.ini"));
    write_text("rhythm.ini", TEXT("%s%s", output_of("show rhythm"), read_text("profile.ini")));
    assert_string_equal(output_of(TEXT("sim rhythm %s --bot novice-rhythm.ini", options)),
                        output_of(TEXT("sim rhythm.ini %s --bot novice-rhythm", options)));
}

static void the_keymap_is_read(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("stars");
    Problems problems = {0};
    assert_true(
        keymap_parse(&screen->ui->keymap, read_bytes("keymap.conf"), "keymap.conf", &problems));
    assert_string_equal(take_messages(&problems), "");
    screen_free(screen);
}

static void an_unfinished_game_goes_on(void **state)
{
    (void)state;
    TestScreen *student = student_screen("Bo");
    screen_see(student, "game 2 of 3");
    assert_int_equal(screen_play(student)->frame, 62);
    screen_free(student);
}

/* Its speed is "3 < n < 6 ? 2 : 1", which that release took to be 2 at every level. */
static void a_round_keeps_the_meaning_that_its_formulas_had(void **state)
{
    (void)state;
    Round round;
    Draft draft;
    assert_null(round_parse(&round, "logic", read_text("logic.round")));
    assert_true(round_open_design(&round, &draft, &(Problems){0}));
    assert_near(draft.now.design->levels[0].speed, 2, 0);
    assert_int_equal(draft.now.design->edition, 1);
    draft_free(&draft);
    round_free(&round);
}

static void a_scripted_design_keeps_its_fingerprint_and_its_brief(void **state)
{
    (void)state;
    Draft draft = load_design("ferry.ini", NULL, NULL);
    assert_int_equal(design_fingerprint(draft.now.design), 0x0c184f56a6be368e);
    assert_string_equal(brief_text(&draft.now.document, "goal", 0), "novice.score=2:20");
    draft_free(&draft);
}

/* Left is held down while the script is edited. A recording opens only if it plays true. */
static void a_scripted_recording_plays_without_its_files(void **state)
{
    (void)state;
    assert_int_equal(remove("ferry.lua") | remove("ferry.ini"), 0);
    assert_contains(output_of("replay ferry.replay --format csv"),
                    "Ada,ferry,7,17.44052473,6,4,4,time,");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        RELEASED_TEST("1.0.0", every_command_prints_its_old_columns),
        RELEASED_TEST("1.0.0", the_score_file_is_read_whole),
        RELEASED_TEST("1.0.0", each_design_keeps_its_fingerprint),
        RELEASED_TEST("1.0.0", the_board_opens_and_names_its_files_as_before),
        RELEASED_TEST("1.0.0", designs_open_and_are_saved_as_they_were),
        RELEASED_TEST("1.0.0", the_calibration_is_read),
        RELEASED_TEST("1.0.0", the_chapter_opens),
        RELEASED_TEST("1.1.0", every_command_prints_its_old_columns),
        RELEASED_TEST("1.1.0", the_profile_plays_with_its_limits),
        RELEASED_TEST("1.1.0", the_keymap_is_read),
        RELEASED_TEST("1.2.0", every_command_prints_its_old_columns),
        RELEASED_TEST("1.2.0", an_unfinished_game_goes_on),
        RELEASED_TEST("1.3.0/own-game", every_command_prints_its_old_columns),
        RELEASED_TEST("1.3.0/own-game", a_scripted_design_keeps_its_fingerprint_and_its_brief),
        RELEASED_TEST("1.3.0/own-game", a_scripted_recording_plays_without_its_files),
        RELEASED_TEST("1.1.0-formulas", every_command_prints_its_old_columns),
        RELEASED_TEST("1.1.0-formulas", a_round_keeps_the_meaning_that_its_formulas_had),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
