#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>
#ifdef __APPLE__
#include <util.h>
#else
#include <pty.h>
#endif

#include "base/file.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "host/server.h"
#include "term/browser.h"

void window_set_term(Window *window, const char *term)
{
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-+._";
    bool plain = *term != '.' && !term[strspn(term, allowed)];
    TEXT_SET(window->term, "%s", plain ? term : "xterm-256color");
}

static struct winsize size_of(int columns, int rows)
{
    return (struct winsize){.ws_col = (unsigned short)clamp_int(columns, 0, MOST_HOSTED_COLUMNS),
                            .ws_row = (unsigned short)clamp_int(rows, 0, MOST_HOSTED_ROWS)};
}

void window_resize(int pty, int columns, int rows)
{
    struct winsize size = size_of(columns, rows);
    ioctl(pty, TIOCSWINSZ, &size);
}

/* As forkpty, but with a socket, and standard error stays the host's. */
static pid_t fork_with_socket(int *fd)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return -1;
    pid_t pid = fork();
    if (pid == 0) {
        setsid();
        dup2(ends[1], STDIN_FILENO);
        dup2(ends[1], STDOUT_FILENO);
        return 0;
    }
    close(ends[1]);
    *fd = ends[0];
    if (pid < 0)
        close(ends[0]);
    return pid;
}

/* The host has other threads, so only system calls can be made here. */
static _Noreturn void become_student(char *const *words, char *const *environment, const char *work,
                                     const char *lock, const char *pace)
{
    for (int fd = STDERR_FILENO + 1; fd < MOST_OPEN_FILES; fd++)
        close(fd);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    /* Their last process may still be saving the game that this one goes on with. */
    if (dup2(open(pace, O_RDONLY), PACE_FD) == PACE_FD &&
        flock(open(lock, O_RDWR | O_CREAT, 0600), LOCK_EX) == 0 && chdir(work) == 0)
        execve(words[0], words, environment);
    _exit(EXIT_FAILURE);
}

int process_rest_ms(int students, int cores)
{
    enum { AT_FULL_PACE_A_CORE = 20, FULL_PACE = 60, LONGEST_REST_MS = 83 };
    int full = AT_FULL_PACE_A_CORE * cores;
    return students <= full ? 0 : min_int(1000 * students / (FULL_PACE * full), LONGEST_REST_MS);
}

pid_t process_start(const char *program, const char *board, const Member *member,
                    const Window *window, int *fd)
{
    bool by_ssh = window->door == BY_SSH;
    char *home = student_path(board, member->name, "home");
    char *own_board = student_path(board, member->name, "home/class");
    char *work = student_path(board, member->name, "home/work");
    char *lock = student_path(board, member->name, "lock");
    char *pace = room_path(board, PACE_NAME);
    char *words[] = {(char *)program,      "join",   own_board, "--name",
                     (char *)member->name, "--jobs", "1",       NULL};
    char *environment[] = {format_new("HOME=%s", home),
                           format_new(CONFINEMENT_VARIABLE "=%s", home),
                           format_new(OWN_CODE_VARIABLE "=%s", member->code),
                           format_new("TERM=%s", by_ssh ? window->term : BROWSER_TERM),
                           memory_string("LANG=C.UTF-8"),
                           memory_string(PACE_VARIABLE "=1"),
                           by_ssh ? memory_string("SSH_CONNECTION=host") : NULL,
                           NULL};
    struct winsize size = size_of(window->columns, window->rows);
    pid_t pid = by_ssh ? forkpty(fd, NULL, NULL, &size) : fork_with_socket(fd);
    if (pid == 0)
        become_student(words, environment, work, lock, pace);
    if (pid > 0)
        fcntl(*fd, F_SETFL, O_NONBLOCK);
    for (char **variable = environment; *variable; variable++)
        free(*variable);
    free(pace);
    free(lock);
    free(work);
    free(own_board);
    free(home);
    return pid;
}

/* To the process, this is a window that has lost the focus. */
void process_lose_link(int fd)
{
    static const char focus_lost[] = "\033[O";
    file_write_all(fd, focus_lost, strlen(focus_lost));
}

/* The report of a size is the one with which a new page begins. */
void process_change_terminal(int pty, const Window *window)
{
    static const char report[] = "\033[8:1;0;0t";
    for (char unread[4096]; read(pty, unread, sizeof unread) > 0;)
        continue;
    file_write_all(pty, report, strlen(report));
    window_resize(pty, window->columns, window->rows);
}
