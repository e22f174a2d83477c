/*
 * A lesson of two rounds under `ramplab host`, with OpenSSH's client and Chromium at once. It
 * leaves screenshots in the folder that it starts in. With BROWSER_REQUIRED set, it is never
 * skipped.
 */
#include <unistd.h>

#include "base/file.h"
#include "support/command.h"
#include "support/hosting.h"

enum { SKIPPED = 77, PATIENCE_SECONDS = 70 };

static const char design[] = "[game]\nmode = stars\nseconds = 1\n";

static char *screenshots;
static Host host;
static Session *ada;
static Session *browser;

/* All three terminals are kept going, or a game would stall. Ada presses Space whenever she can. */
static void see(Session *session, const char *text, bool ada_plays)
{
    double next_press = 0;
    for (double end = session_clock() + PATIENCE_SECONDS; !session_shows(session, text);) {
        session_pump(ada, 0.02);
        session_pump(host.session, 0);
        session_pump(browser, 0);
        bool failed = session_ended(browser) && session_wait_exit(browser) != 0;
        if (failed || session_clock() > end) {
            session_print(session);
            fail_msg("\"%s\" did not come. The browser's side says:\n%s", text,
                     session_output(browser, NULL));
        }
        bool waits = session_shows(ada, "Game over") || session_shows(ada, "How to play") ||
                     session_shows(ada, "Paused");
        if (ada_plays && waits && session_shows(ada, " of 3 ") && !session_shows(ada, "done:") &&
            session_clock() > next_press) {
            session_tap(ada, " ");
            next_press = session_clock() + 0.25;
        }
    }
}

static void three_students_play_two_rounds(void **state)
{
    (void)state;
    const char *here = until_test_ends(realpath(".", NULL));
    write_text("short.ini", design);
    assert_int_equal(
        finish_shell(start_shell("openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 "
                                 "-nodes -subj /CN=proxy -keyout tls.pem -out tls.pem"))
            .status,
        0);
    host = host_start(getenv("RAMPLAB"), here, TEXT("%s/board", here),
                      WORDS("--code", CLASS_CODE, "--jobs", "1", "short.ini"));
    ada = ssh_student(&host, "Ada", CLASS_CODE, NULL);
    browser = session_start(
        (SessionOptions){.argv = WORDS("node", source_path("tests/browser/students.mjs"),
                                       TEXT("http://127.0.0.1:%d/#" CLASS_CODE, host.web_port),
                                       "tls.pem", screenshots),
                         .home = here});
    see(browser, "Step: joined", false);
    see(host.session, "3 here", false);
    see(host.session, "● Bo<i>&amp;", false);

    session_send(host.session, " ");
    see(ada, "You have finished round 1", true);
    see(browser, "Step: played round 1", false);
    see(host.session, "9 games", false);
    session_send(host.session, "p");
    see(ada, "Your guess", false);
    session_send(ada, "5\r");
    see(browser, "Step: guessed", false);
    see(host.session, "3 guessed", false);
    session_send(host.session, " ");
    see(ada, "You have finished round 2", true);
    see(browser, "Step: played round 2", false);
    see(host.session, "9 games", false);
    session_send(host.session, "r");
    see(ada, "Class guessed", false);
    assert_int_equal(session_wait_exit(browser), 0);

    const char *rounds = output_of("teach board --format csv");
    assert_int_equal(count_rows(rounds), 2);
    for (int round = 0; round < 2; round++)
        assert_true(number(rounds, round, "players") == 3 && number(rounds, round, "games") == 9 &&
                    number(rounds, round, "unchecked") == 0);
    assert_true(number(rounds, 1, "guesses") == 3 && number(rounds, 1, "guessed_score") == 12);
    assert_contains(output_of("scores --board board --round 2 --format csv"), "Zoë");
}

static int leave(void **state)
{
    session_free(browser);
    session_free(ada);
    host_stop(&host);
    return scratch_leave(state);
}

static bool has_tools(void)
{
    Session *check = session_start((SessionOptions){
        .argv =
            WORDS("sh", "-c",
                  "cd \"${srcdir:-..}/tests/browser\" && command -v chromium && command -v ssh && "
                  "command -v openssl && node -e 'require.resolve(\"playwright-core\")'")});
    bool has = session_wait_exit(check) == 0;
    session_free(check);
    return has;
}

TEST_MAIN()
{
    if (!getenv("BROWSER_REQUIRED") && !has_tools()) {
        puts("The browser's test is skipped: it needs chromium, ssh, openssl, and \"npm ci\" in "
             "tests/browser.");
        return SKIPPED;
    }
    screenshots = path_append(realpath(".", NULL), "tests/browser");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(three_students_play_two_rounds, command_enter, leave)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    free(screenshots);
    return failures != 0;
}
