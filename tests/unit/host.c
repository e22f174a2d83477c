/* The host without its doors: admission, what passes between boards, confinement, and the screens.
 */
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "class/teacher.h"
#include "host/server.h"
#include "host/web/request.h"
#include "support/class_screens.h"
#include "support/hosting.h"
#include "support/pupils.h"
#include "ui/room/room.h"

static const char *refusal(const Room *room, const char *name, const char *code)
{
    const char *words = admission_judge(room, name, code).refusal;
    return words ? words : "admitted";
}

static void a_name_needs_the_class_code_once_and_then_its_own(void **state)
{
    (void)state;
    Room room;
    assert_null(room_parse(&room, read_text(source_path("tests/released/1.3.0/room"))));
    assert_true(room.locked);
    assert_string_equal(room.web, "http://127.0.0.1:8080/");
    assert_string_equal(admission_judge(&room, " ZOË  b ", "7c3 wd").member.name, "Zoë B");
    assert_contains(refusal(&room, "Zoë B", "K7MP4Q"), "taken");
    assert_contains(refusal(&room, "Eve", "XW962"), "removed");
    assert_contains(refusal(&room, "Bo", "K7MP4Q"), "locked");
    room.locked = false;
    Admission bo = admission_judge(&room, "Bo", "k7mp4q");
    assert_true(!bo.refusal && strlen(bo.member.code) == OWN_CODE_LETTERS);
    const char *wrong[] = {"", "K7MP4", "K7MP4QQ", "7C3WD", repeated("K7MP4Q", 50)};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_true(admission_judge(&room, "Bo", wrong[i]).wrong_code);
    const char *bad[] = {"", "../x", "=1+1", "-x", "a\033[2J", "a\nb", "a\xff", repeated("a", 500)};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_contains(refusal(&room, bad[i], "K7MP4Q"), "A name has up to 24");
    Buffer text = {0};
    room_write(&room, &text);
    room_free(&room);
    const char *written = keep_text(&text);
    assert_string_equal(
        written, replaced(read_text(source_path("tests/released/1.3.0/room")), "locked\n", ""));
    assert_contains(room_parse(&room, replaced(written, "room 1", "room 2")), "newer");
    assert_contains(room_parse(&room, replaced(written, "end\n", "")), "not as ramplab wrote");
}

static void wrong_codes_slow_a_source_and_never_shut_it_out(void **state)
{
    (void)state;
    WrongCodes wrong = {0};
    assert_true(wrong_codes_delay(&wrong, 100) == 0);
    for (int i = 0; i < 10; i++)
        wrong_codes_add(&wrong, 100);
    assert_true(fabs(wrong_codes_delay(&wrong, 100) - 1) < 1e-9);
    for (int i = 0; i < 1000; i++)
        wrong_codes_add(&wrong, 100);
    assert_true(fabs(wrong_codes_delay(&wrong, 100) - 5) < 1e-9);
    assert_true(wrong_codes_delay(&wrong, 200) == 0);

    Server server = {.mutex = PTHREAD_MUTEX_INITIALIZER, .room.code = "K7MP4Q"};
    for (int i = 0; i < 50; i++)
        assert_true(server_admit(&server, &(Connection){.source = 1}, "Eve", "AAAAAA").wrong_code);
    assert_true(server_delay(&server, &(Connection){.source = 1}) > 0);
    assert_true(server_delay(&server, &(Connection){.source = 2}) == 0);
}

static void an_address_that_connects_too_often_is_told_so_for_a_while(void **state)
{
    (void)state;
    Lobby lobby;
    int port = 0;
    int listener = listener_open("127.0.0.1", &port, "--web-port", IGNORE_PROBLEMS);
    lobby_start(&lobby, 1);
    int fd = connect_to_loopback(port);
    Connection first = lobby_accept(&lobby, listener, "no");
    Ration *arrivals = &lobby.arrivals[first.source];
    assert_true(first.fd >= 0 && arrivals->spent == BYTES_AT_ONCE / 2048.0);
    lobby_leave(&lobby, &first);
    close(first.fd);
    close(fd);

    arrivals->spent = 1e9;
    fd = connect_to_loopback(port);
    assert_int_equal(lobby_accept(&lobby, listener, "no").fd, -1);
    assert_string_equal(until_test_ends(http_ask(fd, "")), "no");
    assert_true(arrivals->spent == 1e9);
    close(fd);
    close(listener);
    free(lobby.waiters);

    Ration ration = {0};
    assert_true(ration_spend(&ration, BYTES_AT_ONCE, 10));
    assert_false(ration_spend(&ration, BYTES_A_SECOND, 10.5));
    assert_true(ration_spend(&ration, BYTES_A_SECOND, 11));
}

static void a_crowded_host_sends_fewer_frames(void **state)
{
    (void)state;
    assert_int_equal(process_rest_ms(40, 2), 0);
    assert_int_equal(process_rest_ms(80, 2), 33);
    assert_int_equal(process_rest_ms(200, 2), 83);
    assert_int_equal(process_rest_ms(1000, 2), 83);
    assert_int_equal(process_rest_ms(200, 10), 0);
}

static void only_the_pages_own_origin_is_allowed(void **state)
{
    (void)state;
    assert_true(origin_is_allowed("http://10.0.0.5:8080", "10.0.0.5:8080", "", ""));
    assert_true(origin_is_allowed("https://a.test", "127.0.0.1:8080", "a.test, b.test", ""));
    assert_true(origin_is_allowed("https://a.test", "127.0.0.1:8080", "", "https://a.test/play/"));
    const char *others[] = {
        "null",         "http://", "http://a.tes", "http://a.test:81", "http://a.test.b.test",
        "file://a.test"};
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_false(origin_is_allowed(others[i], "a.test", "a.test", "https://a.test/play/"));

    Window window;
    window_set_term(&window, "../../etc/passwd");
    assert_string_equal(window.term, "xterm-256color");
    window_set_term(&window, "screen.xterm-256color");
    assert_string_equal(window.term, "screen.xterm-256color");
}

static int release(void **state)
{
    unsetenv(CONFINEMENT_VARIABLE);
    return scratch_leave(state);
}

static void a_confined_process_reaches_only_its_own_folder(void **state)
{
    (void)state;
    const char *here = until_test_ends(realpath(".", NULL));
    write_text("home/work/mine.ini", "mine");
    write_text("home2/secret.ini", "secret");
    assert_int_equal(chdir("home/work"), 0);
    setenv(CONFINEMENT_VARIABLE, TEXT("%s/home", here), 1);
    const char *folders[] = {"../../home2", TEXT("%s/home2", here), TEXT("%s/home/../home2", here),
                             "./../../home2"};
    Buffer bytes = {0};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        const char *path = TEXT("%s/secret.ini", folders[i]);
        assert_false(file_exists(path) || file_read(path, 1, &bytes, IGNORE_PROBLEMS) ||
                     !file_read_regular(path, 9, &bytes));
        assert_false(file_replace(path, &bytes, IGNORE_PROBLEMS) || file_share(path, &bytes));
        assert_false(file_create(TEXT("%s.new", path), &bytes, FILE_USUAL) ||
                     file_make_folders(TEXT("%s/new", folders[i]), FILE_USUAL));
        assert_null(file_list(folders[i], ""));
    }
    assert_false(file_replace("/dev/stdout", &bytes, IGNORE_PROBLEMS));
    assert_true(file_make_folders(TEXT("%s/home/new/folder", here), FILE_PRIVATE));
    assert_true(file_replace("mine.ini", BUFFER_OF("changed"), IGNORE_PROBLEMS));
    assert_string_equal(read_text("mine.ini"), "changed");
    unsetenv(CONFINEMENT_VARIABLE);
    assert_int_equal(chdir(here), 0);
    assert_string_equal(read_text("home2/secret.ini"), "secret");
    assert_int_equal(count_files("home2"), 1);
}

static const char *own_board(const char *name)
{
    return until_test_ends(student_path("board", name, "home/class"));
}

static const char *all_in(const char *folder)
{
    Buffer text = {0};
    char **names = file_list(folder, "");
    for (char **name = names; *name; name++)
        if (strcmp(*name, "recordings") != 0)
            buffer_add(&text, read_text(TEXT("%s/%s", folder, *name)));
    file_list_free(names);
    return keep_text(&text);
}

static void guess_as(const char *owner, const char *claimed, const Round *round, double guess)
{
    StudentNote note = {.guess = guess};
    TEXT_SET(note.player, "%s", claimed);
    TEXT_SET(note.round, "%s", round->id);
    assert_true(student_note_post(own_board(owner), &note));
}

static void the_host_alone_writes_the_board_and_tells_no_secret(void **state)
{
    (void)state;
    Board board = {"board", .parts = BOARD_EVERYTHING};
    Draft draft;
    assert_true(draft_open(&draft, "stars", NULL, &(Edits){0}, IGNORE_PROBLEMS) &&
                teacher_take_board(&board, IGNORE_PROBLEMS));
    assert_true(teacher_start_round(&board, &draft, true, NULL, IGNORE_PROBLEMS));
    draft_free(&draft);
    Exchange *exchange = exchange_new((Board){"board", .parts = BOARD_EVERYTHING});
    assert_true(student_folder_make("board", "Ada") && student_folder_make("board", "Eve"));
    exchange_follow(exchange, "Ada", true);
    exchange_follow(exchange, "Eve", true);
    guess_as("Ada", "Ada", board.rounds[0], 41.125);
    guess_as("Eve", "Ada", board.rounds[0], 77.875);
    exchange_run(exchange);
    RoundForecast forecast = {.students = {55.625, 1}, .crowd = {NAN, NAN}};
    assert_true(teacher_open_round(&board, TEXT("%s", board.rounds[0]->id), &(Opening){forecast, 1},
                                   IGNORE_PROBLEMS));
    assert_true(round_guess_of(board.rounds[0], "Ada") == 41.125 &&
                round_guess_of(board.rounds[0], "Eve") == 77.875);
    exchange_run(exchange);

    /* Eve's process plays under Ada's name, and claims a score for which it has no game. */
    Student eve;
    pupil_join(&eve, own_board("Eve"), "Ada");
    Score played = pupil_play(&eve, BOT_NOVICE);
    student_leave(&eve, IGNORE_PROBLEMS);
    Score claimed = played;
    claimed.score = 9999;
    assert_true(board_append(own_board("Eve"), &claimed, "Eve", IGNORE_PROBLEMS));
    write_text(TEXT("%s/recordings/junk.replay", own_board("Eve")), "ramplab recording 1\n");
    exchange_run(exchange);
    exchange_run(exchange);
    assert_true(board_load_checked(&board, IGNORE_PROBLEMS));
    assert_int_equal(board.scores.count, 1);
    assert_int_equal(count_files("board/recordings"), 1);
    assert_string_equal(board.scores.items[0].player, "Eve");
    assert_true(board.scores.items[0].score == played.score &&
                board.scores.items[0].check == CHECK_PASSED);
    score_free(&played);

    assert_contains(all_in(own_board("Eve")), "guess 77.875 Eve");
    assert_lacks(all_in(own_board("Eve")), "41.125");
    assert_lacks(all_in(own_board("Eve")), "55.625");
    assert_true(teacher_take_step(&board, STEP_REVEAL, IGNORE_PROBLEMS));
    for (double end = clock_seconds() + 30;
         !strstr(all_in(own_board("Eve")), "55.625") && clock_seconds() < end;)
        exchange_run(exchange);
    assert_contains(all_in(own_board("Eve")), "41.125");
    exchange_free(exchange);
    board_free(&board);
}

static void with_no_round_a_student_plays_any_game_for_a_score(void **state)
{
    (void)state;
    assert_true(file_make_folders("board", FILE_PRIVATE));
    TestScreen *student = student_screen("Ada");
    screen_type(student, "3");
    screen_see(student, "Dot dodger");
    screen_type(student, "1 Space");
    screen_see(student, "Game over");
    assert_null(screen_play(student)->practice);
    assert_contains(read_text("state/ramplab/scores.csv"), ",Ada,stars,");
}

static void a_hint_is_pressed_by_its_key_or_its_words(void **state)
{
    (void)state;
    Canvas canvas = {0};
    canvas_resize(&canvas, 60, 1);
    Area row = canvas_area(&canvas);
    draw_hints(row, 0, 0, "hold [←/→] move  [Space] go on  [PgUp/PgDn] page");
    const uint32_t wanted[][2] = {{0, 0},    {5, ARROW_LEFT}, {7, ARROW_RIGHT}, {17, ' '},
                                  {24, ' '}, {29, PAGE_UP},   {35, PAGE_DOWN},  {50, 0}};
    for (int i = 0; i < COUNT_OF(wanted); i++)
        assert_int_equal(key_hinted_at(row, (int)wanted[i][0], 0), wanted[i][1]);
    canvas_free(&canvas);
}

static void the_qr_code_grows_with_the_screen(void **state)
{
    (void)state;
    Canvas canvas = {0};
    for (int scale = 1; scale <= 3; scale++) {
        canvas_resize(&canvas, 200, 15 * scale);
        Area area = canvas_area(&canvas);
        draw_qr(&area, 150, "http://192.168.100.100:8080/#K7MP4Q");
        assert_int_equal(area.width, 200 - 29 * scale);
        assert_int_equal(canvas_cell(&canvas, area.width + 2 * scale, scale)->style,
                         ON_WHITE | REVERSE);
        assert_int_equal(canvas_cell(&canvas, area.width, 0)->style, ON_WHITE);
    }
    canvas_free(&canvas);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_name_needs_the_class_code_once_and_then_its_own),
        cmocka_unit_test(wrong_codes_slow_a_source_and_never_shut_it_out),
        cmocka_unit_test(an_address_that_connects_too_often_is_told_so_for_a_while),
        cmocka_unit_test(a_crowded_host_sends_fewer_frames),
        cmocka_unit_test(only_the_pages_own_origin_is_allowed),
        cmocka_unit_test_setup_teardown(a_confined_process_reaches_only_its_own_folder,
                                        scratch_enter, release),
        SCRATCH_TEST(the_host_alone_writes_the_board_and_tells_no_secret),
        SCREEN_TEST(with_no_round_a_student_plays_any_game_for_a_score),
        cmocka_unit_test(a_hint_is_pressed_by_its_key_or_its_words),
        cmocka_unit_test(the_qr_code_grows_with_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
