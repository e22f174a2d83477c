/* Where commands write, and what they take from the environment. */
#include <sys/stat.h>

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
        COMMAND_TEST(a_utf8_locale_need_not_be_installed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
