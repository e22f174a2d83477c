/* Where commands write, and what they take from the environment. */
#include <sys/stat.h>
#include <unistd.h>

#include "support/command.h"

static const char *shell_output(const char *line)
{
    Result result = finish_shell(start_shell(line));
    assert_int_equal(result.status, 0);
    return result.out;
}

static void writing_to_a_descriptor_adds_to_its_log(void **state)
{
    (void)state;
    const char *const ways[] = {"/dev/stdout >>log", "/dev/stderr 2>>log", "/dev/fd/5 5>>log"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        write_text("log", "earlier\n");
        output_of(TEXT("show my.ini --output %s", ways[i]));
        assert_string_equal(read_text("log"), TEXT("earlier\n%s", sample_design));
    }
    assert_int_equal(count_files("state"), 0);

    write_text("log", "earlier\n");
    output_of("levels my.ini --format csv --svg /dev/stdout >>log");
    assert_starts_with(read_text("log"),
                       TEXT("earlier\n%s<?xml", output_of("levels my.ini --format csv")));
}

static void a_failure_that_is_the_folders_says_so(void **state)
{
    (void)state;
    assert_contains(failure_of("show my.ini --output gone/new.ini", 1),
                    "its folder gone does not exist");
    assert_contains(failure_of("show my.ini --output my.ini/new.ini", 1), "in its folder my.ini: ");
}

static int permissions_of(const char *path)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return (int)(status.st_mode & 0777);
}

static void a_relative_xdg_path_is_ignored_and_new_folders_are_private(void **state)
{
    (void)state;
    write_text("old.ini", "; old");
    shell_output("umask 022; export HOME=$PWD XDG_STATE_HOME=relative; "
                 "\"$RAMPLAB\" show my.ini --output old.ini && "
                 "\"$RAMPLAB\" show my.ini --output new.ini");
    assert_string_equal(read_text(".local/state/ramplab/replaced-old.ini"), "; old");
    assert_int_equal(count_files("relative"), 0);
    assert_int_equal(permissions_of(".local"), 0700);
    assert_int_equal(permissions_of(".local/state/ramplab"), 0700);
    assert_int_equal(permissions_of("new.ini"), 0644);
}

static void an_output_leaves_a_file_of_another_kind_alone(void **state)
{
    (void)state;
    const char *const commands[] = {"export my.ini --to c --output",
                                    "export my.ini --to json --output",
                                    "levels my.ini --svg",
                                    "sim my.ini --games 2 --svg",
                                    "sensitivity my.ini --games 2 --svg",
                                    "profile --output",
                                    "teach lesson --svg"};
    const char *const own = "int main(void) { return 0; }\n";
    write_text("main.c", own);
    assert_int_equal(symlink("main.c", "link"), 0);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        assert_contains(failure_of(TEXT("%s main.c", commands[i]), 1),
                        "would write over this file");
        assert_contains(failure_of(TEXT("%s link", commands[i]), 1), "would write over this file");
        assert_string_equal(read_text("main.c"), own);
    }
    assert_contains(failure_of("fit xp.csv --svg new --output new", 1), "two outputs");
}

static const char *const remade[] = {"export my.ini --to c --output",
                                     "export my.ini --to js --output",
                                     "export my.ini --to json --output", "levels my.ini --svg"};

static void an_output_that_nobody_edited_is_replaced_with_no_copy(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(remade); i++) {
        write_text("out", "");
        output_of(TEXT("%s out", remade[i]));
        const char *first = read_text("out");
        Result again = ramplab(TEXT("%s out --set level.Shower.speed=1.5", remade[i]));
        assert_int_equal(again.status, 0);
        assert_string_equal(again.err, "");
        assert_string_not_equal(read_text("out"), first);
    }
    output_of("sim my.ini --bot novice --games 1 --record games");
    output_of("sim my.ini --bot novice --games 1 --record games");
    assert_int_equal(count_files("games"), 1);
    assert_int_equal(count_files("state"), 0);
}

static void an_output_that_was_edited_is_kept(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(remade); i++) {
        output_of(TEXT("%s out%d", remade[i], i));
        const char *first = read_text(TEXT("out%d", i));
        const char *edited = TEXT("%s mine", first);
        write_text(TEXT("out%d", i), edited);
        assert_contains(ramplab(TEXT("%s out%d", remade[i], i)).err, TEXT("replaced-out%d", i));
        assert_string_equal(read_text(TEXT("out%d", i)), first);
        assert_string_equal(read_text(TEXT("state/ramplab/replaced-out%d", i)), edited);
    }
}

static void no_copy_replaces_an_earlier_one(void **state)
{
    (void)state;
    const char *const versions[] = {"; first", "; second", "; first"};
    const char *const copies[] = {"replaced-old.ini", "replaced-2-old.ini", "replaced-old.ini"};
    for (int i = 0; i < COUNT_OF(versions); i++) {
        write_text("old.ini", versions[i]);
        assert_contains(ramplab("show my.ini --output old.ini").err, copies[i]);
    }
    assert_int_equal(count_files("state/ramplab"), 2);
    for (int i = 0; i < COUNT_OF(versions); i++)
        assert_string_equal(read_text(TEXT("state/ramplab/%s", copies[i])), versions[i]);
}

static void a_file_stays_if_no_copy_of_it_can_be_kept(void **state)
{
    (void)state;
    const char *const commands[] = {
        "show my.ini", "tune my.ini --vary game.gap=30:90 --goal novice.seconds=5:500 --games 10"};
    const char *const hindrances[] = {"ulimit -f 8;", "XDG_STATE_HOME=$PWD/my.ini"};
    const char *work = repeated("; an afternoon's work\n", 60000);
    write_text("old.ini", work);
    for (int i = 0; i < 4; i++) {
        Result result = finish_shell(start_shell(
            TEXT("%s \"$RAMPLAB\" %s --output old.ini", hindrances[i % 2], commands[i / 2])));
        assert_int_equal(result.status, 1);
        assert_contains(result.err, "is left as it was");
        assert_string_equal(read_text("old.ini"), work);
    }
}

static const char *table_under(const char *variables)
{
    return shell_output(
        TEXT("env -u LC_ALL -u LC_CTYPE -u LANG %s \"$RAMPLAB\" levels my.ini", variables));
}

static void a_utf8_locale_need_not_be_installed(void **state)
{
    (void)state;
    write_text("my.ini", "[game]\nmode = stars\n[level.Été星]\n");
    const char *const utf8[] = {"LANG=xx_XX.UTF-8", "LANG=C LC_CTYPE=UTF-8",
                                "LC_ALL=xx_XX.utf8@euro", "LC_ALL= LANG=xx_XX.utf-8"};
    const char *const others[] = {"", "LANG=xx_XX.UTF-8 LC_ALL=C", "LANG=xx_XX.ISO-8859-1"};
    for (int i = 0; i < COUNT_OF(utf8); i++)
        assert_contains(table_under(utf8[i]), "Été星");
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_contains(table_under(others[i]), "Ete??");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        COMMAND_TEST(writing_to_a_descriptor_adds_to_its_log),
        COMMAND_TEST(a_failure_that_is_the_folders_says_so),
        COMMAND_TEST(a_relative_xdg_path_is_ignored_and_new_folders_are_private),
        COMMAND_TEST(an_output_leaves_a_file_of_another_kind_alone),
        COMMAND_TEST(an_output_that_nobody_edited_is_replaced_with_no_copy),
        COMMAND_TEST(an_output_that_was_edited_is_kept),
        COMMAND_TEST(no_copy_replaces_an_earlier_one),
        COMMAND_TEST(a_file_stays_if_no_copy_of_it_can_be_kept),
        COMMAND_TEST(a_utf8_locale_need_not_be_installed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
