/* A save changes the edited values and nothing else, or it changes nothing at all. */
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/random.h"
#include "design/source.h"
#include "support/designs.h"

typedef struct {
    const char *section;
    const char *key;
    const char *values[4];
} Key;

static const Key keys[] = {
    {"game", "mode", {"stars", "stars", "stars", "stars"}},
    {"game", "title", {"Rain", "星 🌠", "a = b", "[x]"}},
    {"game", "gap", {"50", "7", "120.5", "1000"}},
    {"game", "lives", {"5", "0", "12", "3"}},
    {"stars", "gravity", {"0.15", "0.2", "1", "0.125"}},
    {"level.Calm", "from", {"0", "0", "0", "0"}},
    {"level.Calm", "speed", {"1", "0.5", "2.25", "10"}},
    {"level.Storm", "from", {"5", "1", "99", "1234"}},
    {"level.Storm", "spawn", {"1", "1.25", "3", "0.75"}},
};
enum { KEYS = COUNT_OF(keys) };

#define PICK(random, ...)                                                                          \
    ((const char *[]){__VA_ARGS__})[random_below(random, COUNT_OF(((const char *[]){__VA_ARGS__})))]

/* The seed alone decides the layout, so two calls differ only in the values chosen. */
static const Buffer *untidy_file(uint32_t seed, const int *chosen)
{
    Random layout = random_stream(seed, STREAM_DECORATION);
    const char *usual_ending = PICK(&layout, "\n", "\r\n", "\r");
    Buffer text = {0};
    for (int i = 0; i < KEYS; i++) {
        const char *ending = random_below(&layout, 8) ? usual_ending : "\r\n";
        if (i == 0 || strcmp(keys[i].section, keys[i - 1].section) != 0)
            buffer_printf(&text, "[%s]%s%s", keys[i].section, PICK(&layout, "", " ; é"), ending);
        if (random_below(&layout, 3) == 0)
            buffer_printf(&text, "%s%s", PICK(&layout, " ", "; gap = 9", "\t# [stars]"), ending);
        const char *quote = PICK(&layout, "", "", "\"", "'");
        buffer_printf(&text, "%s%s", PICK(&layout, "", "  ", "\t"), keys[i].key);
        buffer_add(&text, PICK(&layout, " = ", "=", ": ", "\t=  "));
        buffer_printf(&text, "%s%s%s", quote, keys[i].values[chosen[i]], quote);
        buffer_add(&text, PICK(&layout, "", "  ", " ; it's 5", "# \"🌠\""));
        if (i < KEYS - 1 || random_below(&layout, 2))
            buffer_add(&text, ending);
    }
    int form = random_below(&layout, 8);
    if (form >= 6) /* as Windows-1252 has the letter */
        buffer_add(&text, " ; caf\xe9");
    return form < 4 ? utf16_of(keep_text(&text), form & 1, form & 2)
                    : bytes_of(TEXT("%s%s", form & 1 ? "\xef\xbb\xbf" : "", keep_text(&text)));
}

static void read_edit_save_read_keeps_every_other_byte_and_value(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= 200; seed++) {
        Random random = random_stream(seed, STREAM_SPAWNS);
        int chosen[KEYS];
        for (int i = 0; i < KEYS; i++)
            chosen[i] = random_below(&random, 4);
        write_bytes("my.ini", untidy_file(seed, chosen));

        Draft draft = load_design("my.ini", NULL, NULL);
        for (int edits = random_below(&random, 6); edits > 0; edits--) {
            int i = random_below(&random, KEYS);
            chosen[i] = random_below(&random, 4);
            set_value(&draft, keys[i].section, keys[i].key, keys[i].values[chosen[i]]);
        }
        save_design(&draft, NULL);
        draft_free(&draft);

        assert_same_bytes(read_bytes("my.ini"), untidy_file(seed, chosen));
        draft = load_design("my.ini", NULL, NULL);
        for (int i = 0; i < KEYS; i++)
            assert_string_equal(value_of(&draft, TEXT("%s.%s", keys[i].section, keys[i].key)),
                                keys[i].values[chosen[i]]);
        draft_free(&draft);
    }
}

static void set_and_save(const char *path, const char *section, const char *key, const char *value)
{
    Draft draft = load_design(path, NULL, NULL);
    set_value(&draft, section, key, value);
    save_design(&draft, NULL);
    draft_free(&draft);
}

static void new_lines_end_as_the_old_ones_do(void **state)
{
    (void)state;
    const char *const endings[] = {"\n", "\r\n", "\r"};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        write_text("my.ini", replaced("[game]\nmode = stars", "\n", endings[i]));
        set_and_save("my.ini", "game", "gap", "40");
        set_and_save("my.ini", "stars", "gravity", "0.2");
        assert_string_equal(
            read_text("my.ini"),
            replaced("[game]\nmode = stars\ngap = 40\n\n[stars]\ngravity = 0.2", "\n", endings[i]));
    }
}

static void a_value_that_looks_like_a_comment_is_quoted(void **state)
{
    (void)state;
    write_text("my.ini", "[game]\nmode = stars\ntitle = Old ; note\n");
    set_and_save("my.ini", "game", "title", "No. #1");
    assert_string_equal(read_text("my.ini"), "[game]\nmode = stars\ntitle = \"No. #1\" ; note\n");
}

static void permissions_and_links_are_kept(void **state)
{
    (void)state;
    write_text("real/design.ini", "[game]\nmode = stars\ngap = 50\n");
    assert_int_equal(chmod("real/design.ini", 0640), 0);
    assert_int_equal(symlink("design.ini", "real/link.ini"), 0);
    assert_int_equal(symlink("real/link.ini", "my.ini"), 0);
    set_and_save("my.ini", "game", "gap", "40");

    struct stat status;
    assert_true(lstat("my.ini", &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(lstat("real/link.ini", &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(lstat("real/design.ini", &status) == 0 && (status.st_mode & 07777) == 0640);
    assert_string_equal(read_text("real/design.ini"), "[game]\nmode = stars\ngap = 40\n");
    assert_int_equal(count_files("real"), 2);
}

static void a_failed_save_keeps_the_old_file_and_the_edits(void **state)
{
    (void)state;
    const char *old = "[game]\nmode = stars\ngap = 50\n";
    Draft draft = open_text(old);
    set_value(&draft, "game", "gap", "40");
    Problems problems = {0};
    limit_file_size(10);
    bool saved = draft_save(&draft, NULL, &problems);
    lift_file_size_limit();

    assert_false(saved);
    assert_one_message(take_messages(&problems), "my.ini: error: ", "cannot write");
    assert_string_equal(read_text("my.ini"), old);
    assert_int_equal(count_files("."), 1);
    save_design(&draft, NULL);
    assert_string_equal(read_text("my.ini"), replaced(old, "50", "40"));
    draft_free(&draft);
}

static void saves_at_one_instant_keep_every_edit(void **state)
{
    (void)state;
    enum { SAVERS = 6 };
    Buffer text = {0};
    buffer_add(&text, "[game]\nmode = stars\n");
    for (int i = 0; i < SAVERS; i++)
        buffer_printf(&text, "[level.%d]\nfrom = %d\nspeed = 1\n", i, i);
    const char *old = keep_text(&text);
    write_text("my.ini", old);
    int gate[2];
    assert_int_equal(pipe(gate), 0);
    for (int i = 0; i < SAVERS; i++) {
        Draft draft = load_design("my.ini", NULL, NULL);
        set_value(&draft, TEXT("level.%d", i), "speed", "2");
        if (fork() == 0) {
            char unused;
            close(gate[1]);
            _exit(read(gate[0], &unused, 1) != 0 || !draft_save(&draft, NULL, &(Problems){0}));
        }
        draft_free(&draft);
    }
    close(gate[0]);
    close(gate[1]);
    for (int i = 0; i < SAVERS; i++) {
        int status = -1;
        wait(&status);
        assert_int_equal(status, 0);
    }
    assert_string_equal(read_text("my.ini"), replaced(old, "speed = 1", "speed = 2"));
}

static void a_killed_save_is_cleared_away_and_a_running_one_is_not(void **state)
{
    (void)state;
    write_text("my.ini", "[game]\nmode = stars\n");
    write_text(".ramplab-Ab3xY9", "killed");
    write_text(".ramplab-0a1b2c", "running");
    write_text(".ramplab-my-notes", "the user's");
    int running = open(".ramplab-0a1b2c", O_WRONLY);
    assert_int_equal(flock(running, LOCK_EX), 0);
    set_and_save("my.ini", "game", "gap", "40");
    close(running);
    assert_int_equal(count_files("."), 3);
    assert_int_not_equal(access(".ramplab-Ab3xY9", F_OK), 0);
}

static void a_player_s_latest_copy_is_found_from_the_original(void **state)
{
    (void)state;
    write_text("lesson.ini", shipped_design("stars"));
    const char *expected[] = {"lesson", "lesson-2"};
    for (int i = 0; i < 2; i++) {
        Draft draft = load_design("lesson.ini", "Bo", NULL);
        set_value(&draft, "game", "gap", "40");
        save_design(&draft, "Bo");
        assert_null(saved_copy_name(&draft.source, "Bo"));
        draft_free(&draft);

        draft = load_design("lesson.ini", "Bo", NULL);
        assert_string_equal(until_test_ends(saved_copy_name(&draft.source, "Bo")), expected[i]);
        assert_null(saved_copy_name(&draft.source, "Ada"));
        draft_free(&draft);
    }
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_player_s_latest_copy_is_found_from_the_original),
        SCRATCH_TEST(read_edit_save_read_keeps_every_other_byte_and_value),
        SCRATCH_TEST(new_lines_end_as_the_old_ones_do),
        SCRATCH_TEST(a_value_that_looks_like_a_comment_is_quoted),
        SCRATCH_TEST(permissions_and_links_are_kept),
        SCRATCH_TEST(a_failed_save_keeps_the_old_file_and_the_edits),
        SCRATCH_TEST(saves_at_one_instant_keep_every_edit),
        SCRATCH_TEST(a_killed_save_is_cleared_away_and_a_running_one_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
