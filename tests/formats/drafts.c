/* A design under edit: which value wins, undo, reloading, and where a save goes. */
#include <sys/stat.h>

#include "scores/score.h"
#include "support/designs.h"

static const char file[] = "[game]\nmode = stars\ngap = 50\nlives = 5\n\n"
                           "[level.Calm]\nfrom = 0\n\n"
                           "[level.Storm]\nfrom = 10\n";

static void assert_succeeds(bool (*action)(Draft *, Problems *), Draft *draft)
{
    Problems problems = {0};
    bool ok = action(draft, &problems);
    assert_string_equal(take_messages(&problems), "");
    assert_true(ok);
}

static void edits_win_over_flags_and_undo_one_by_one(void **state)
{
    (void)state;
    write_text("my.ini", file);
    Draft draft = load_design("my.ini", NULL, "game.gap=40");
    set_value(&draft, "game", "gap", "30");
    set_value(&draft, "game", "gap", "20");
    assert_string_equal(value_of(&draft, "game.gap"), "20");
    assert_succeeds(draft_undo, &draft);
    assert_string_equal(value_of(&draft, "game.gap"), "30");
    assert_succeeds(draft_undo, &draft);
    assert_string_equal(value_of(&draft, "game.gap"), "40");
    assert_false(draft_undo(&draft, &(Problems){0}));
    draft_free(&draft);
}

static void undo_outlives_an_editors_save(void **state)
{
    (void)state;
    Draft draft = open_text(file);
    set_value(&draft, "game", "lives", "2");
    set_value(&draft, "game", "gap", "30");
    set_value(&draft, "game", "gap", "20");
    write_text("my.ini", replaced(file, "lives = 5", "lives = 9"));
    assert_succeeds(draft_reload, &draft);
    assert_succeeds(draft_undo, &draft);
    assert_string_equal(value_of(&draft, "game.gap"), "30");
    assert_string_equal(value_of(&draft, "game.lives"), "9");
    draft_free(&draft);
}

static void a_change_is_described(void **state)
{
    (void)state;
    Draft draft = open_text(file);
    set_value(&draft, "stars", "gravity", "0.2");
    assert_string_equal(draft.change.text, "gravity 0.15 → 0.20");
    assert_false(draft.change.restarts);
    set_value(&draft, "game", "fps", "30");
    assert_true(draft.change.restarts);
    draft_free(&draft);
}

static void a_bad_edit_changes_nothing(void **state)
{
    (void)state;
    Draft draft = open_text(file);
    Edits edits = {0};
    Problems problems = {0};
    edits_set(&edits, "game", "gap", "30");
    edits_set(&edits, "level.Storm", "from", "0");
    assert_false(draft_edit(&draft, &edits, &problems));
    assert_one_message(take_messages(&problems), "my.ini:10: error: ", "from must rise");
    assert_string_equal(value_of(&draft, "game.gap"), "50");
    assert_int_equal(draft.undo_count, 0);
    edits_free(&edits);
    draft_free(&draft);
}

static void levels_are_added_and_removed(void **state)
{
    (void)state;
    Draft draft = open_text(file);
    Edits edits = {0};
    edits_add(&edits, (Edit){EDIT_ADD_LEVEL, "level.Rain", "", "level.Calm", NULL, false});
    edits_set(&edits, "level.Rain", "from", "4");
    assert_true(draft_edit(&draft, &edits, &(Problems){0}));
    assert_string_equal(draft.now.design->levels[1].name, "Rain");
    edit_design(&draft, (Edit){EDIT_REMOVE_LEVEL, "level.Storm", "", "", NULL, false});
    save_design(&draft, NULL);
    assert_string_equal(read_text("my.ini"),
                        replaced(file, "Storm]\nfrom = 10", "Rain]\nfrom = 4"));
    edits_free(&edits);
    draft_free(&draft);
}

static void back_to_the_file_drops_flags_and_edits(void **state)
{
    (void)state;
    write_text("my.ini", file);
    Draft draft = load_design("my.ini", NULL, "stars.gravity=0.5");
    edit_design(&draft, (Edit){EDIT_REMOVE_LEVEL, "level.Storm", "", "", NULL, false});
    assert_succeeds(draft_back_to_file, &draft);
    assert_string_equal(value_of(&draft, "stars.gravity"), "0.15");
    assert_string_equal(value_of(&draft, "level.Storm.from"), "10");
    assert_succeeds(draft_undo, &draft);
    assert_string_equal(value_of(&draft, "stars.gravity"), "0.5");
    assert_int_equal(draft.now.design->level_count, 1);
    draft_free(&draft);
}

static void back_to_shipped_gives_the_shipped_difficulty(void **state)
{
    (void)state;
    Draft shipped = load_design("stars", NULL, NULL);
    Draft draft = open_text(file);
    assert_succeeds(draft_back_to_shipped, &draft);
    assert_string_equal(read_text("my.ini"), file);
    save_design(&draft, NULL);
    assert_int_equal(design_fingerprint(draft.now.design), design_fingerprint(shipped.now.design));
    draft_free(&draft);
    draft_free(&shipped);
}

static void a_reload_drops_only_the_edits_that_the_file_changed(void **state)
{
    (void)state;
    Draft draft = open_text(file);
    set_value(&draft, "game", "gap", "30");
    set_value(&draft, "game", "lives", "9");
    write_text("my.ini", replaced(file, "gap = 50", "gap = 70"));
    assert_succeeds(draft_reload, &draft);
    assert_string_equal(value_of(&draft, "game.gap"), "70");
    assert_string_equal(value_of(&draft, "game.lives"), "9");
    assert_string_equal(draft.change.text, "gap 30 → 70");
    draft_free(&draft);
}

static void a_broken_file_is_neither_taken_nor_written_over(void **state)
{
    (void)state;
    Draft draft = open_text(file);
    set_value(&draft, "game", "lives", "9");
    const char *broken = replaced(file, "gap = 50", "gap 70");
    write_text("my.ini", broken);
    Problems problems = {0};
    assert_false(draft_reload(&draft, &problems));
    assert_one_message(take_messages(&problems), "my.ini:3: error: ", "not understood");
    assert_string_equal(value_of(&draft, "game.gap"), "50");
    assert_false(draft_save(&draft, NULL, &problems));
    assert_string_equal(read_text("my.ini"), broken);
    problems_free(&problems);
    draft_free(&draft);
}

static void a_save_keeps_an_editors_work_and_leaves_flags_out(void **state)
{
    (void)state;
    write_text("my.ini", file);
    Draft draft = load_design("my.ini", NULL, "game.gap=40");
    set_value(&draft, "game", "lives", "9");
    const char *newer = replaced(file, "from = 10", "from = 12 ; later");
    write_text("my.ini", newer);
    save_design(&draft, NULL);
    assert_string_equal(read_text("my.ini"), replaced(newer, "lives = 5", "lives = 9"));
    assert_string_equal(value_of(&draft, "game.gap"), "40");
    draft_free(&draft);
}

static void save_lives(const char *design, const char *player, const char *lives)
{
    Draft draft = load_design(design, player, NULL);
    set_value(&draft, "game", "lives", lives);
    save_design(&draft, player);
    draft_free(&draft);
}

static void a_built_in_design_is_saved_to_the_own_folder(void **state)
{
    (void)state;
    save_lives("stars", NULL, "77");
    save_lives("stars", NULL, "78");
    assert_contains(read_text("config/ramplab/stars.ini"), "lives = 78");
    assert_int_equal(count_files("config/ramplab"), 1);
}

static void a_read_only_design_never_replaces_one_of_the_players(void **state)
{
    (void)state;
    write_text("my.ini", file);
    assert_int_equal(chmod("my.ini", 0444), 0);
    save_lives("my.ini", NULL, "77");
    save_lives("my.ini", NULL, "78");
    assert_string_equal(read_text("my.ini"), file);
    assert_contains(read_text("config/ramplab/my.ini"), "lives = 77");
    assert_contains(read_text("config/ramplab/my-2.ini"), "lives = 78");
}

static void one_students_tuning_never_changes_anothers_game(void **state)
{
    (void)state;
    write_text("class/stars.ini", file);
    setenv("RAMPLAB_CONF", "class", 1);
    save_lives("stars", "Ada", "77");
    assert_string_equal(read_text("class/stars.ini"), file);
    assert_contains(read_text("config/ramplab/players/Ada/stars.ini"), "lives = 77");

    Draft ada = load_design("stars", "Ada", NULL);
    Draft bo = load_design("stars", "Bo", NULL);
    assert_string_equal(value_of(&ada, "game.lives"), "77");
    assert_string_equal(value_of(&bo, "game.lives"), "5");
    draft_free(&ada);
    draft_free(&bo);
}

static void a_named_player_never_saves_over_a_file_given_by_path(void **state)
{
    (void)state;
    const char *others = "config/ramplab/players/Alice/lesson.ini";
    write_text("lesson.ini", file);
    write_text(others, file);
    save_lives("lesson.ini", "Al", "77");
    save_lives(until_test_ends(realpath(others, NULL)), "Al", "78");
    assert_string_equal(read_text("lesson.ini"), file);
    assert_string_equal(read_text(others), file);
    assert_contains(read_text("config/ramplab/players/Al/lesson.ini"), "lives = 77");

    save_lives("config/ramplab/players/Al/lesson.ini", "Al", "79");
    assert_contains(read_text("config/ramplab/players/Al/lesson.ini"), "lives = 79");
    assert_int_equal(count_files("config/ramplab/players/Al"), 2);
}

static void a_design_from_a_recording_stays_in_the_players_folder(void **state)
{
    (void)state;
    const char *const names[] = {"../../out", "a/b", "..", "", "\x1b[2J\n", repeated("é", 300)};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Draft draft;
        assert_true(
            draft_open_text(&draft, names[i], "a recording", file, PLAY_EDITION, &(Problems){0}));
        save_design(&draft, NULL);
        assert_string_equal(read_text(draft.source.path), file);
        assert_lacks(draft.source.path, "/.");
        assert_int_equal(count_files("config/ramplab"), i + 1);
        draft_free(&draft);
    }
    assert_int_equal(count_files("."), 1);
}

static void set_temporarily(Draft *draft, const char *section, const char *key, const char *value)
{
    edit_design(draft, (Edit){EDIT_SET, section, key, value, .temporary = true});
}

static void a_temporary_edit_is_never_saved_and_outlasts_a_save(void **state)
{
    (void)state;
    Draft draft = open_text(file);
    set_temporarily(&draft, "difficulty", "rule", "fixed");
    assert_int_equal(draft_unsaved_count(&draft), 0);
    set_value(&draft, "game", "gap", "30");
    set_temporarily(&draft, "game", "gap", "20");
    set_temporarily(&draft, "game", "gap", "50");
    assert_int_equal(draft_unsaved_count(&draft), 1);

    save_design(&draft, NULL);
    assert_string_equal(read_text("my.ini"), replaced(file, "gap = 50", "gap = 30"));
    assert_string_equal(value_of(&draft, "difficulty.rule"), "fixed");
    assert_string_equal(value_of(&draft, "game.gap"), "50");
    assert_int_equal(draft_unsaved_count(&draft), 0);

    set_value(&draft, "difficulty", "rule", "flow");
    save_design(&draft, NULL);
    assert_string_equal(value_of(&draft, "difficulty.rule"), "flow");
    assert_contains(read_text("my.ini"), "rule = flow");
    draft_free(&draft);
}

static void a_save_that_another_has_overruled_says_so(void **state)
{
    (void)state;
    Draft draft = open_text(file);
    set_value(&draft, "game", "lives", "9");
    set_value(&draft, "game", "gap", "30");
    save_lives("my.ini", NULL, "7");
    Problems problems = {0};
    assert_false(draft_save(&draft, NULL, &problems));
    assert_one_message(take_messages(&problems), "my.ini: error: ", "change to game.lives");
    save_design(&draft, NULL);
    assert_contains(read_text("my.ini"), "gap = 30\nlives = 7\n");
    draft_free(&draft);
}

static void a_players_old_folder_is_found_in_either_form_of_accent(void **state)
{
    (void)state;
    const char *const spellings[] = {"Zo\u00eb", "Zoe\u0308"};
    save_lives("stars", spellings[1], "77");
    save_lives("stars", spellings[0], "78");
    assert_int_equal(count_files("config/ramplab/players"), 1);

    /* Release 1.0.0 could make a folder for each. */
    for (int i = 0; i < 2; i++)
        write_text(TEXT("config/ramplab/players/%s/stars.ini", spellings[i]),
                   replaced(file, "lives = 5", TEXT("lives = %d", i)));
    for (int i = 0; i < 2; i++) {
        Draft draft = load_design("stars", spellings[i], NULL);
        assert_string_equal(value_of(&draft, "game.lives"), TEXT("%d", i));
        draft_free(&draft);
    }
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(edits_win_over_flags_and_undo_one_by_one),
        SCRATCH_TEST(undo_outlives_an_editors_save),
        SCRATCH_TEST(a_change_is_described),
        SCRATCH_TEST(a_bad_edit_changes_nothing),
        SCRATCH_TEST(levels_are_added_and_removed),
        SCRATCH_TEST(back_to_the_file_drops_flags_and_edits),
        SCRATCH_TEST(back_to_shipped_gives_the_shipped_difficulty),
        SCRATCH_TEST(a_reload_drops_only_the_edits_that_the_file_changed),
        SCRATCH_TEST(a_broken_file_is_neither_taken_nor_written_over),
        SCRATCH_TEST(a_save_keeps_an_editors_work_and_leaves_flags_out),
        SCRATCH_TEST(a_built_in_design_is_saved_to_the_own_folder),
        SCRATCH_TEST(a_read_only_design_never_replaces_one_of_the_players),
        SCRATCH_TEST(one_students_tuning_never_changes_anothers_game),
        SCRATCH_TEST(a_named_player_never_saves_over_a_file_given_by_path),
        SCRATCH_TEST(a_design_from_a_recording_stays_in_the_players_folder),
        SCRATCH_TEST(a_temporary_edit_is_never_saved_and_outlasts_a_save),
        SCRATCH_TEST(a_save_that_another_has_overruled_says_so),
        SCRATCH_TEST(a_players_old_folder_is_found_in_either_form_of_accent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
