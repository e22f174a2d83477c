/*
 * ramplab-host, the server that `ramplab host` runs. It is a program of its own, so that no game
 * pays for loading its libraries. Its words are in host/launch.h, and are not for people.
 */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "class/teacher.h"
#include "host/launch.h"
#include "host/server.h"

enum { TEND_MS = 100, EXCHANGE_MS = 200 };

static volatile sig_atomic_t told_to_end;
static atomic_bool all_have_left;

typedef struct {
    int listener; /* -1 if the door is closed */
    int port;
} Door;

static void on_ending_signal(int number)
{
    told_to_end = number;
}

static void prepare_process(void)
{
    umask(077);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGINT, on_ending_signal);
    signal(SIGTERM, on_ending_signal);
    if (signal(SIGHUP, on_ending_signal) == SIG_IGN)
        signal(SIGHUP, SIG_IGN);
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max < MOST_OPEN_FILES ? files.rlim_max : MOST_OPEN_FILES;
    setrlimit(RLIMIT_NOFILE, &files);
}

static bool is_empty_or_a_board(const char *folder)
{
    char **names = file_list(folder, "");
    char *mark = format_new("%s/.teaching", folder);
    bool is = (names && !*names) || file_exists(mark);
    free(mark);
    file_list_free(names);
    return is;
}

/* Returns its whole path, or NULL. A folder that has other uses is not closed to others. */
static char *make_private_board(const char *folder, Problems *problems)
{
    struct stat status;
    char *own = room_path(folder, "");
    bool ok = file_make_folders(folder, FILE_PRIVATE) && stat(folder, &status) == 0;
    if (ok &&
        (status.st_uid != geteuid() || ((status.st_mode & 077) && !is_empty_or_a_board(folder))))
        problems_error(
            problems, (Place){folder, 0},
            "a host's board must be yours alone; name a new folder, which ramplab will make");
    else if (!ok || !file_folder_is_writable(folder) || chmod(folder, 0700) != 0 ||
             !file_make_folders(own, FILE_PRIVATE))
        problems_error(problems, (Place){folder, 0},
                       "cannot use this folder as the board: %s; name another with --board",
                       strerror(errno));
    free(own);
    return problems->errors ? NULL : realpath(folder, NULL);
}

/* Returns the lock, or -1. */
static int take_room(Server *server, const char *code, Problems *problems)
{
    Room *room = &server->room;
    int lock = room_start_serving(server->board);
    char *path = room_path(server->board, "room");
    const char *why = lock >= 0 && file_exists(path) ? room_read(room, server->board) : NULL;
    if (lock < 0)
        problems_error(problems, (Place){server->board, 0}, "%s",
                       errno == EBUSY ? "another host is serving this board; drive that one with "
                                        "\"ramplab teach\", or give this one another --board"
                                      : strerror(errno));
    if (why)
        problems_error(
            problems, (Place){path, 0},
            "cannot read the class's names: %s; move this file away to start without them", why);
    free(path);
    path = room_path(server->board, PACE_NAME);
    server->pace = lock >= 0 ? open(path, O_WRONLY | O_CREAT | O_TRUNC, 0600) : -1;
    free(path);
    if (*code)
        TEXT_SET(room->code, "%s", code);
    else if (!*room->code)
        code_make(room->code, CLASS_CODE_LETTERS);
    return problems->errors ? -1 : lock;
}

static Door open_listener(const char *address, const char *port, const char *flag,
                          Problems *problems)
{
    Door door = {-1, (int)strtol(port, NULL, 10)};
    if (strcmp(port, DOOR_CLOSED) != 0 && problems->errors == 0)
        door.listener = listener_open(address, &door.port, flag, problems);
    return door;
}

/* Puts the addresses in the room, and returns the lines that say that the host is ready. */
static char *announce(Room *room, const char *address, const char *url, Door ssh, Door web)
{
    Sentence host = listener_public_address(address);
    Sentence in_url = sentence(strchr(host.text, ':') ? "[%s]" : "%s", host.text);
    Buffer lines = {0};
    *room->ssh = *room->web = '\0';
    room->loopback = listener_is_loopback(address) && !*url;
    if (ssh.listener >= 0) {
        TEXT_SET(room->ssh, "ssh -p %d NAME@%s", ssh.port, host.text);
        buffer_printf(&lines, "ssh %s:%d\n", in_url.text, ssh.port);
    }
    if (web.listener >= 0) {
        TEXT_SET(room->web, "http://%s:%d/", in_url.text, web.port);
        buffer_printf(&lines, "web %s\n", room->web);
    }
    if (web.listener >= 0 && *url)
        TEXT_SET(room->web, "%s%s", url, text_ends_with(url, "/") ? "" : "/");
    buffer_printf(&lines, "code %s\n", room->code);
    return buffer_take(&lines);
}

/* After a kill, students' folders may hold games that are not yet on the board. */
static bool open_exchange(Server *server, Problems *problems)
{
    Board board = {server->board, .parts = BOARD_EVERYTHING};
    if (!teacher_take_board(&board, problems))
        return false;
    server->exchange = exchange_new(board);
    for (int i = 0; i < server->room.member_count; i++) {
        Member *member = &server->room.members[i];
        member->where = member->where == REMOVED ? REMOVED : AWAY;
        exchange_follow(server->exchange, member->name, false);
    }
    return true;
}

static bool open_doors(Server *server, char **words, Problems *problems)
{
    Door ssh = open_listener(words[WORD_ADDRESS], words[WORD_SSH_PORT], "--ssh-port", problems);
    Door web = open_listener(words[WORD_ADDRESS], words[WORD_WEB_PORT], "--web-port", problems);
    char *lines = announce(&server->room, words[WORD_ADDRESS], words[WORD_URL], ssh, web);
    bool ok = problems->errors == 0 && server_save_room(server, problems) &&
              (ssh.listener < 0 || ssh_door_open(server, ssh.listener, problems)) &&
              (web.listener < 0 || web_door_open(server, web.listener, words[WORD_URL], problems));
    if (ok)
        file_write_all(STDOUT_FILENO, lines, strlen(lines));
    free(lines);
    return ok;
}

/* Not a Task, whose low priority would hold up the doors whenever it had the exchange's lock. */
static void *run_exchange(void *exchange)
{
    while (!all_have_left) {
        exchange_run(exchange);
        poll(NULL, 0, EXCHANGE_MS);
    }
    exchange_run(exchange);
    return NULL;
}

static void log_to_file(const char *board)
{
    char *path = room_path(board, "log");
    int log = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND, 0600);
    dup2(log, STDERR_FILENO);
    close(log);
    free(path);
}

/* The teacher's screen holds the other end of standard input, so even its crash ends the host. */
static void serve(Server *server, int lock, bool has_screen)
{
    pthread_t exchange;
    if (!thread_start(&exchange, run_exchange, server->exchange))
        abort();
    struct pollfd screen = {has_screen ? STDIN_FILENO : -1, POLLIN, 0};
    while (!told_to_end && poll(&screen, 1, TEND_MS) <= 0)
        server_tend(server);
    room_stop_serving(lock);
    server_close(server);
    while (server_tend(server))
        poll(NULL, 0, TEND_MS / 10);
    all_have_left = true;
    pthread_join(exchange, NULL);
}

int main(int count, char **words)
{
    if (count != WORD_COUNT) {
        fputs("ramplab-host: this program is started by \"ramplab host\"; run that\n", stderr);
        return 2;
    }
    static Server server = {.mutex = PTHREAD_MUTEX_INITIALIZER};
    Problems problems = {0};
    prepare_process();
    server.program = words[WORD_RAMPLAB];
    server.most_students = (int)strtol(words[WORD_MOST_STUDENTS], NULL, 10);
    server.board = make_private_board(words[WORD_BOARD], &problems);
    lobby_start(&server.lobby, server.most_students + SPARE_WAITING);
    int lock = server.board ? take_room(&server, words[WORD_CODE], &problems) : -1;
    bool ok =
        lock >= 0 && open_exchange(&server, &problems) && open_doors(&server, words, &problems);
    problems_report(&problems);
    if (ok && *words[WORD_HAS_SCREEN])
        log_to_file(server.board);
    if (ok)
        serve(&server, lock, *words[WORD_HAS_SCREEN]);
    /* The doors' threads still run, and exit() would take their libraries from under them. */
    _exit(ok ? EXIT_SUCCESS : EXIT_FAILURE);
}
