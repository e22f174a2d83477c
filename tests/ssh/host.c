/* A real host, with OpenSSH's client and the page's protocol: who gets in, and what they get. */
#include <poll.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "host/server.h"
#include "support/command.h"
#include "support/hosting.h"
#include "support/pupils.h"

#define HOST_TEST(test) cmocka_unit_test_setup_teardown(test, command_enter, leave)
#define START(...) start(WORDS("--headless", "--code", CLASS_CODE, __VA_ARGS__))
#define FREE_PLAY "2 rhythm"

enum { SKIPPED = 77, STUDENTS = 4 };

static Host host;
static Session *terminals[STUDENTS];
static WebStudent pages[STUDENTS];

static void start(const char *const *more)
{
    const char *here = until_test_ends(realpath(".", NULL));
    host = host_start(getenv("RAMPLAB"), here, TEXT("%s/board", here), more);
}

static int leave(void **state)
{
    for (int i = 0; i < STUDENTS; i++) {
        session_free(terminals[i]);
        terminals[i] = NULL;
        web_free(&pages[i]);
    }
    host_stop(&host);
    return scratch_leave(state);
}

static WebStudent *by_web(int index, const char *name, const char *code, const char *expected)
{
    web_free(&pages[index]);
    pages[index] = web_student(host.web_port, "", name, code);
    assert_true(web_wait_text(&pages[index], expected));
    return &pages[index];
}

static Session *by_ssh(int index, const char *name, const char *code, const char *const *more,
                       const char *expected)
{
    session_free(terminals[index]);
    terminals[index] = ssh_student(&host, name, code, more);
    assert_true(session_wait_text(terminals[index], expected));
    return terminals[index];
}

static void wait_until_closed(WebStudent *page)
{
    for (double end = session_clock() + 30; page->fd >= 0; web_pump(page, 0.1))
        assert_true(session_clock() < end);
}

static const char *own_code(const char *name)
{
    return TEXT("%s", host_member(&host, name).code);
}

static const char *ask(const char *path)
{
    int fd = connect_to_loopback(host.web_port);
    char *answer = http_ask(fd, TEXT("GET %s HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n", path));
    close(fd);
    return until_test_ends(answer);
}

static int mode_of(const char *path)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return (int)(status.st_mode & 07777);
}

static void it_starts_privately_on_loopback(void **state)
{
    (void)state;
    mkdir("board", 0755);
    START(NULL);
    assert_starts_with(session_output(host.session, NULL),
                       TEXT("ssh 127.0.0.1:%d\r\nweb http://127.0.0.1:%d/\r\ncode K7MP4Q\r\n",
                            host.ssh_port, host.web_port));
    assert_int_equal(mode_of("board"), 0700);
    assert_int_equal(mode_of("board/host/room"), 0600);
    assert_int_equal(mode_of("board/host/ssh_host_ed25519_key"), 0600);
    assert_contains(failure_of("host --headless --board board --ssh-port 0 --web-port 0", 1),
                    "another host is serving");
    assert_contains(
        failure_of(
            TEXT("host --headless --board other --ssh-port off --web-port %d", host.web_port), 1),
        TEXT("--web-port: error: cannot listen on 127.0.0.1, port %d", host.web_port));
    write_text("shared/notes.txt", "");
    chmod("shared", 0755);
    assert_contains(failure_of("host --headless --board shared --ssh-port 0 --web-port 0", 1),
                    "must be yours alone");
    assert_int_equal(mode_of("shared"), 0755);
    assert_contains(failure_of("host --headless --ssh-port 65536", 2), "--ssh-port takes");
    assert_contains(failure_of("host --headless --code 'a b c'", 2), "a code is 4 to 32");
    assert_contains(failure_of("host", 2), "give --headless");
}

static void the_page_is_served_under_any_prefix_and_nothing_else_is(void **state)
{
    (void)state;
    START(NULL);
    assert_contains(ask("/"), "content-security-policy: default-src 'none'; script-src 'self'");
    assert_contains(ask("/games/ramplab/"), "</html>");
    assert_contains(ask("/games/ramplab/cells.js"),
                    read_text(source_path("src/host/web/cells.js")));
    assert_starts_with(ask("/host/room"), "HTTP/1.1 404");
    assert_lacks(ask("/../board/host/room"), CLASS_CODE);

    pages[0] = web_student(host.web_port, "Origin: http://elsewhere.test\r\n", NULL, NULL);
    assert_true(pages[0].fd < 0 && web_shows(&pages[0], " 403 "));
    pages[1] = web_student(host.web_port,
                           "Origin: https://school.test\r\nX-Forwarded-Host: school.test\r\n",
                           "Ada", CLASS_CODE);
    assert_true(web_wait_text(&pages[1], FREE_PLAY));
}

static void ssh_gives_ramplab_and_nothing_else(void **state)
{
    (void)state;
    START(NULL);
    Session *ada = by_ssh(0, "Ada", "k7mp4q", WORDS("-o", "SetEnv=NO_COLOR=1 LANG=C"), "lag ");
    assert_true(session_wait_text(ada, TEXT("code %s", own_code("ada"))));
    assert_true(session_shows(ada, "─") && session_modes(ada).key_releases);
    assert_contains(session_output(ada, NULL), "\033[38;5;");
    session_resize(ada, 60, 20);
    assert_true(session_wait_text(ada, "Window too small: 60x20"));
    session_send(ada, "\032"); /* Ctrl-Z, which has no shell to go to */
    session_resize(ada, 80, 24);
    assert_true(session_wait_text(ada, FREE_PLAY));

    const char *code = own_code("Ada");
    by_ssh(1, "Ada", code, WORDS("touch", TEXT("%s/made", host.board)), "exec request failed");
    by_ssh(1, "Ada", code, WORDS("-s", "sftp"), "subsystem request failed");
    by_ssh(1, "Ada", code, WORDS("-W", TEXT("127.0.0.1:%d", host.web_port)), "forwarding failed");
    by_ssh(1, "Ada", code, WORDS("-o", "ExitOnForwardFailure=yes", "-R", "127.0.0.1:0:127.0.0.1:1"),
           "forwarding failed");
    assert_int_equal(session_wait_exit(by_ssh(1, "Ada", code, WORDS("-T"), "needs a terminal")), 1);
    assert_false(file_exists("board/made"));
    session_tap(ada, "q");
    assert_true(session_wait_text(ada, "You have left the class."));
    assert_int_equal(session_wait_exit(ada), 0);
}

static void the_first_to_take_a_name_keeps_it_at_both_doors(void **state)
{
    (void)state;
    START(NULL);
    WebStudent *first = by_web(0, "Ada", CLASS_CODE, FREE_PLAY);
    by_web(1, "ADA", CLASS_CODE, "out\nThat name is taken");
    by_web(1, "Bo", own_code("Ada"), "wrong\nThat is not the code");
    by_ssh(0, "ada", CLASS_CODE, NULL, "That name is taken");
    by_ssh(1, "ada", own_code("Ada"), NULL, FREE_PLAY);
    assert_true(web_wait_text(first, "out\nYou have joined from somewhere else"));
    by_web(1, "Ada", own_code("Ada"), FREE_PLAY);
    assert_true(session_wait_text(terminals[1], "joined from somewhere else"));
}

static void a_login_that_reaches_no_screen_takes_no_name(void **state)
{
    (void)state;
    START(NULL);
    by_ssh(0, "Ada", CLASS_CODE, WORDS("ls"), "exec request failed");
    Session *refused = by_ssh(0, "Ada", CLASS_CODE, WORDS("-T"), "needs a terminal");
    assert_lacks(session_output(refused, NULL), "Your own code");
    assert_string_equal(own_code("Ada"), "");
    Session *ada = by_ssh(0, "Ada", CLASS_CODE, NULL, FREE_PLAY);
    assert_contains(session_output(ada, NULL), TEXT("Your own code is %s.", own_code("Ada")));
}

static bool is_asked_again(Session *session, const void *count)
{
    return count_occurrences(session_output(session, NULL), "password:") == *(const int *)count;
}

static void a_connection_gets_three_tries_and_its_neighbour_still_joins(void **state)
{
    (void)state;
    START(NULL);
    Session *guesser = by_ssh(0, "Eve", "AAAAAA", WORDS("-o", "NumberOfPasswordPrompts=9"),
                              "That is not the code");
    for (int tries = 2; tries <= 3; tries++) {
        assert_true(session_wait(guesser, is_asked_again, &tries));
        session_send(guesser, "BBBBBB\r");
    }
    assert_int_equal(session_wait_exit(guesser), 255);
    assert_true(is_asked_again(guesser, &(int){3}));
    by_web(0, "Ada", CLASS_CODE, FREE_PLAY);
}

static void the_teacher_keeps_the_room_from_another_terminal(void **state)
{
    (void)state;
    START(NULL);
    WebStudent *eve = by_web(0, "Eve", CLASS_CODE, FREE_PLAY);
    const char *code = own_code("Eve");
    Session *teacher = terminals[0] =
        session_start((SessionOptions){.argv = WORDS(getenv("RAMPLAB"), "teach", "board")});
    assert_true(session_wait_text(teacher, "● Eve"));
    assert_true(session_shows(teacher, CLASS_CODE) && session_shows(teacher, "--listen"));
    session_send(teacher, "\033[Bdd");
    assert_true(web_wait_text(eve, "The teacher has removed you"));
    by_web(0, "Eve", code, "has removed this name");

    session_send(teacher, "ffl");
    assert_true(session_wait_text(teacher, "the room is locked"));
    by_web(0, "Eve", CLASS_CODE, "The room is locked");
    session_send(teacher, "lkk");
    assert_true(session_wait_no_text(teacher, CLASS_CODE));
    by_web(0, "Eve", CLASS_CODE, "That is not the code");
    Room room;
    assert_null(room_read(&room, "board"));
    const char *new_code = TEXT("%s", room.code);
    room_free(&room);
    by_web(0, "Eve", new_code, FREE_PLAY);
    assert_string_not_equal(own_code("Eve"), code);
}

static void limits_are_kept_and_cost_the_others_nothing(void **state)
{
    (void)state;
    START("--max-students", "2");
    WebStudent *ada = by_web(0, "Ada", CLASS_CODE, FREE_PLAY);
    WebStudent *eve = by_web(1, "Eve", CLASS_CODE, FREE_PLAY);
    by_web(2, "Bo", CLASS_CODE, "The room is full");
    web_send(eve, true, "\033[8:2;9999;9999t");
    while (eve->screen.width == 80 && eve->fd >= 0)
        web_pump(eve, 1);
    assert_true(eve->screen.width == 300 && eve->screen.height == 100);
    web_send(eve, true, repeated("x", 1025));
    assert_true(web_wait_text(eve, "over the limit of 1 KB"));
    by_web(1, "Eve", own_code("Eve"), FREE_PLAY);
    for (int i = 0; i < 200; i++)
        web_send(eve, true, repeated("\033[0n", 250));
    assert_true(web_wait_text(eve, "more than 32 KB a second"));

    /* One more than may wait, who say nothing: the first is closed, and a newcomer is served. */
    int idle[2 + 100 + 1];
    for (int i = 0; i < COUNT_OF(idle); i++)
        idle[i] = connect_to_loopback(host.web_port);
    assert_int_equal(read(idle[0], &(char){0}, 1), 0);
    by_web(2, "Bo", CLASS_CODE, FREE_PLAY);
    for (int i = 0; i < COUNT_OF(idle); i++)
        close(idle[i]);
    web_send(ada, true, "2");
    assert_true(web_wait_text(ada, "Rhythm"));
    assert_contains(buffer_text(&ada->controls), "[\"Up\",\"top\"]");
}

static void a_flood_by_ssh_is_closed(void **state)
{
    (void)state;
    START(NULL);
    Session *eve = by_ssh(0, "Eve", CLASS_CODE, NULL, FREE_PLAY);
    const char *noise = repeated("\033[0n", 256);
    for (int i = 0; i < 5000 && session_wait_for(eve, 30, session_input_taken, NULL); i++)
        session_send(eve, noise);
    assert_int_equal(session_wait_exit(eve), 1);
    assert_contains(session_output(eve, NULL), "more than 32 KB a second");
    by_web(0, "Ada", CLASS_CODE, FREE_PLAY);
}

static void a_flood_of_pings_is_closed(void **state)
{
    (void)state;
    START(NULL);
    WebStudent *eve = by_web(0, "Eve", CLASS_CODE, FREE_PLAY);
    WebStudent *nameless = &pages[1];
    *nameless = web_student(host.web_port, "", NULL, NULL);
    for (int sent = 0; sent < 2 * BYTES_AT_ONCE; sent += 100) {
        web_ping(eve, 100);
        web_ping(nameless, 100);
    }
    assert_true(web_wait_text(eve, "more than 32 KB a second"));
    wait_until_closed(nameless);
}

static pid_t stop_eves_process(void)
{
    static const char lead[] = "Eve has joined by the web, as process ";
    assert_true(session_wait_text(host.session, "Ada has joined"));
    pid_t process =
        (pid_t)strtol(strstr(session_output(host.session, NULL), lead) + strlen(lead), NULL, 10);
    assert_true(process > 1 && kill(process, SIGSTOP) == 0);
    return process;
}

static void a_host_that_is_closing_lets_the_page_try_again(void **state)
{
    (void)state;
    START(NULL);
    by_web(0, "Eve", CLASS_CODE, FREE_PLAY);
    WebStudent *ada = by_web(1, "Ada", CLASS_CODE, FREE_PLAY);
    pid_t slow_to_end = stop_eves_process();
    session_signal(host.session, SIGTERM);
    wait_until_closed(ada);
    pages[2] = web_student(host.web_port, "", "Ada", own_code("Ada"));
    wait_until_closed(&pages[2]);
    kill(slow_to_end, SIGCONT);
    assert_string_equal(buffer_text(&pages[2].notes), "");
}

static void a_stall_or_a_crash_is_one_students_alone(void **state)
{
    (void)state;
    START(NULL);
    WebStudent *eve = by_web(0, "Eve", CLASS_CODE, FREE_PLAY);
    WebStudent *ada = by_web(1, "Ada", CLASS_CODE, FREE_PLAY);
    pid_t process = stop_eves_process();
    web_send(eve, true, "2");
    web_send(ada, true, "2");
    assert_true(web_wait_text(ada, "Rhythm lanes"));
    kill(process, SIGKILL);
    assert_true(web_wait_text(eve, "Your game has crashed"));
    web_send(ada, true, "3");
    assert_true(web_wait_text(ada, "Dot dodger"));
    web_send(ada, true, "q");
    assert_true(web_wait_text(ada, "You have left the class"));
    by_web(0, "Eve", own_code("Eve"), FREE_PLAY);
}

static bool has_scores(Session *session, const void *count)
{
    (void)session;
    Scores scores = {0};
    board_read("board", &scores, IGNORE_PROBLEMS);
    bool has = scores.count == *(const int *)count;
    scores_free(&scores);
    return has;
}

static void a_lost_link_pauses_and_a_killed_host_goes_on(void **state)
{
    (void)state;
    output_of("teach board --start my.ini --set game.seconds=60 --set game.lives=0 --jobs 1");
    start(WORDS("--headless"));
    Room room;
    assert_null(room_read(&room, "board"));
    const char *code = TEXT("%s", room.code);
    room_free(&room);
    const char *key = read_text("board/host/ssh_host_ed25519_key");
    web_send(by_web(0, "Ada", code, "game 1 of 3"), true, " ");
    char *kept = until_test_ends(student_path("board", "Ada", "home/class/recordings"));
    while (count_files(kept) == 0 && pages[0].fd >= 0)
        web_pump(&pages[0], 0.1);
    by_web(0, "Ada", own_code("Ada"), "Paused");
    by_ssh(0, "Ada", own_code("Ada"), NULL, "It goes on where you left it");
    by_web(1, "Bo", code, "game 1 of 3");

    /* A game that ends just as the host is killed is in the student's folder alone. */
    session_signal(host.session, SIGKILL);
    session_wait_exit(host.session);
    host_stop(&host);
    pupil_attend(until_test_ends(student_path("board", "Bo", "home/class")), "Bo", BOT_NOVICE, 1);
    start(WORDS("--headless"));
    assert_true(session_shows(host.session, TEXT("code %s", code)));
    assert_string_equal(read_text("board/host/ssh_host_ed25519_key"), key);
    assert_true(session_wait(host.session, has_scores, &(int){2}));
    by_web(1, "Bo", code, "That name is taken");
    by_web(1, "Bo", own_code("Bo"), "game 2 of 3");
    by_ssh(0, "Ada", own_code("Ada"), NULL, "It goes on where you left it");
}

static void any_game_goes_on_by_ssh_after_a_lost_link(void **state)
{
    (void)state;
    START(NULL);
    Session *first = by_ssh(0, "Ada", CLASS_CODE, NULL, FREE_PLAY);
    session_tap(first, "3");
    assert_true(session_wait_text(first, "Dot dodger"));
    session_tap(first, " ");
    assert_true(session_wait_no_text(first, "How to play"));

    /* The host has not noticed the first loss, and has noticed the second. */
    Session *second = by_ssh(1, "Ada", own_code("Ada"), NULL, "Paused");
    assert_true(session_wait_text(first, JOINED_ELSEWHERE));
    SessionModes left = session_modes(first);
    assert_false(left.alternate_screen || left.mouse || left.key_releases || left.cursor_hidden);
    session_signal(second, SIGKILL);
    assert_true(session_wait_text(host.session, "Ada has left"));
    Session *third = by_ssh(2, "Ada", own_code("Ada"), NULL, "Paused");
    assert_true(session_wait_text(third, "slow vertical") && session_wait_text(third, "lag "));
    assert_true(session_modes(third).alternate_screen && session_modes(third).key_releases);
    session_tap(third, "\003");
    assert_int_equal(session_wait_exit(third), 0);
    assert_false(session_modes(third).key_releases);
}

static void a_scripted_round_has_its_own_controls_and_reads_no_file(void **state)
{
    (void)state;
    output_of("teach board --start hop --set game.seconds=1 --jobs 1");
    START(NULL);
    WebStudent *ada = by_web(0, "Ada", CLASS_CODE, "game 1 of 3");
    assert_string_equal(buffer_text(&ada->controls), "{\"controls\":[[\"Space\",\"flap\"]]}");
    while (ada->fd >= 0 && !has_scores(NULL, &(int){1})) {
        if (web_shows(ada, "How to play") || web_shows(ada, "Paused"))
            web_send(ada, true, " ");
        web_pump(ada, 0.2);
    }
    const char *scores = output_of("teach board --format csv");
    assert_true(number(scores, 0, "games") == 1 && number(scores, 0, "unchecked") == 0);

    /* Her own designs open, but not one that names a script outside her folder. */
    write_text("theirs.lua", read_text(source_path("conf/examples/hop.lua")));
    const char *design =
        replaced(read_text(source_path("conf/examples/hop.ini")), "script = hop.lua",
                 TEXT("script = %s/../theirs.lua", host.board));
    write_text(until_test_ends(
                   student_path("board", "Ada", "home/.config/ramplab/players/Ada/rhythm.ini")),
               design);
    write_text(until_test_ends(
                   student_path("board", "Ada", "home/.config/ramplab/players/Ada/dodger.ini")),
               sample_design);
    web_send(ada, true, "3");
    assert_true(web_wait_text(ada, "Rain & <hail>"));
    web_send(ada, true, "2");
    assert_true(web_wait_text(ada, "Rhythm lanes"));
}

static bool is_unserved(Session *session, const void *unused)
{
    (void)session, (void)unused;
    return !room_is_served("board");
}

static void the_server_ends_with_the_teachers_screen(void **state)
{
    (void)state;
    start(WORDS("--code", CLASS_CODE, "my.ini"));
    Session *ada = by_ssh(0, "Ada", CLASS_CODE, NULL, FREE_PLAY);
    assert_true(session_wait_text(host.session, "● Ada") &&
                session_shows(host.session, "Next: my"));
    session_signal(host.session, SIGKILL);
    assert_true(session_wait(ada, is_unserved, NULL));
    session_wait_exit(ada);
    session_wait_exit(host.session);
    host_stop(&host);
    START(NULL);
}

TEST_MAIN()
{
    if (access("/usr/bin/ssh", X_OK) != 0) {
        puts("The host's tests are skipped: OpenSSH's client is not installed.");
        return SKIPPED;
    }
    for (int i = 0; i < STUDENTS; i++)
        pages[i].fd = -1;
    const struct CMUnitTest tests[] = {
        HOST_TEST(it_starts_privately_on_loopback),
        HOST_TEST(the_page_is_served_under_any_prefix_and_nothing_else_is),
        HOST_TEST(ssh_gives_ramplab_and_nothing_else),
        HOST_TEST(the_first_to_take_a_name_keeps_it_at_both_doors),
        HOST_TEST(a_login_that_reaches_no_screen_takes_no_name),
        HOST_TEST(a_connection_gets_three_tries_and_its_neighbour_still_joins),
        HOST_TEST(the_teacher_keeps_the_room_from_another_terminal),
        HOST_TEST(limits_are_kept_and_cost_the_others_nothing),
        HOST_TEST(a_flood_by_ssh_is_closed),
        HOST_TEST(a_host_that_is_closing_lets_the_page_try_again),
        HOST_TEST(a_stall_or_a_crash_is_one_students_alone),
        HOST_TEST(a_lost_link_pauses_and_a_killed_host_goes_on),
        HOST_TEST(any_game_goes_on_by_ssh_after_a_lost_link),
        HOST_TEST(a_flood_of_pings_is_closed),
        HOST_TEST(a_scripted_round_has_its_own_controls_and_reads_no_file),
        HOST_TEST(the_server_ends_with_the_teachers_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
