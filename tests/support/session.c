#undef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700 /* NOLINT: asks for posix_openpt */
#include "support/session.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "support/emulator.h"
#include "support/job.h"
#include "support/must.h"

enum { READ_SIZE = 1 << 14, SIGNAL_BASE = 128 };

static const double patience_seconds = 30;
static const double glance_seconds = 0.005;

struct Session {
    Job job;
    int master; /* -1 after a hang-up */
    int tty;
    struct termios first_modes;
    Emulator *emulator;
    Replies replies;
    char *output;
    size_t output_size;
    size_t output_room;
    size_t output_fed;
};

double session_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static void open_pty(Session *session)
{
    session->master = posix_openpt(O_RDWR | O_NOCTTY);
    MUST(session->master >= 0 && grantpt(session->master) == 0 && unlockpt(session->master) == 0);
    const char *name = ptsname(session->master);
    MUST(name);
    session->tty = open(name, O_RDWR | O_NOCTTY | O_CLOEXEC);
    MUST(session->tty >= 0 && tcgetattr(session->tty, &session->first_modes) == 0);
    fcntl(session->master, F_SETFD, FD_CLOEXEC);
    fcntl(session->master, F_SETFL, O_NONBLOCK);
}

Session *session_start(SessionOptions options)
{
    Session *session = calloc(1, sizeof *session);
    MUST(session);
    session->replies = options.replies;
    session->emulator = emulator_new(options.terminal);
    open_pty(session);
    session_resize(session, options.width ? options.width : 80,
                   options.height ? options.height : 24);
    JobPlan plan = {options.argv, options.env, options.home, options.ignore_hangup};
    session->job = job_start(&plan, session->tty);
    return session;
}

void session_free(Session *session)
{
    if (!session)
        return;
    session_hang_up(session);
    job_finish(&session->job);
    close(session->tty);
    emulator_free(session->emulator);
    free(session->output);
    free(session);
}

void session_send(Session *session, const char *bytes)
{
    while (*bytes && session->master >= 0) {
        ssize_t count = write(session->master, bytes, strlen(bytes));
        struct pollfd room = {session->master, POLLOUT, 0};
        if (count > 0)
            bytes += count;
        else if (errno != EAGAIN || poll(&room, 1, (int)(patience_seconds * 1000)) <= 0)
            return;
    }
}

static void send_replies(Session *session)
{
    if (session->replies == REPLIES_HELD)
        return;
    const char *replies = emulator_take_replies(session->emulator);
    if (session->replies == REPLIES_SENT)
        session_send(session, replies);
}

static size_t take_output(Session *session)
{
    if (session->output_size + READ_SIZE >= session->output_room) {
        session->output_room = 2 * (session->output_size + READ_SIZE);
        char *larger = realloc(session->output, session->output_room);
        MUST(larger);
        session->output = larger;
    }
    ssize_t count = read(session->master, session->output + session->output_size, READ_SIZE);
    size_t taken = count > 0 ? (size_t)count : 0;
    session->output_size += taken;
    session->output[session->output_size] = '\0';
    session->output_fed += emulator_feed(session->emulator, session->output + session->output_fed,
                                         session->output_size - session->output_fed);
    send_replies(session);
    return taken;
}

size_t session_pump(Session *session, double seconds)
{
    struct pollfd sources[] = {{session->master, POLLIN, 0}, {session->job.channel, POLLIN, 0}};
    poll(sources, 2, seconds > 0 ? (int)(seconds * 1000 + 0.999) : 0);
    if (sources[1].revents)
        job_take_news(&session->job);
    size_t total = 0;
    for (size_t taken; session->master >= 0 && (taken = take_output(session)) > 0;) {
        total += taken;
        if (total > READ_SIZE && !sources[1].revents)
            break;
    }
    return total;
}

void session_run_for(Session *session, double seconds)
{
    double deadline = session_clock() + seconds;
    while (session_clock() < deadline)
        session_pump(session, deadline - session_clock());
}

int session_fd(const Session *session)
{
    return session->master;
}

bool session_wait_for(Session *session, double seconds, SessionCondition *condition,
                      const void *context)
{
    double deadline = session_clock() + seconds;
    while (!condition(session, context)) {
        if (session->job.ended || session_clock() > deadline)
            return false;
        session_pump(session, glance_seconds);
    }
    return true;
}

bool session_wait(Session *session, SessionCondition *condition, const void *context)
{
    bool met = session_wait_for(session, patience_seconds, condition, context);
    if (!met)
        session_print(session);
    return met;
}

static bool has_text(Session *session, const void *text)
{
    return session_shows(session, text);
}

static bool lacks_text(Session *session, const void *text)
{
    return !session_shows(session, text);
}

static bool has_stopped(Session *session, const void *unused)
{
    (void)unused;
    return session->job.stopped;
}

static bool has_ended(Session *session, const void *unused)
{
    (void)unused;
    return session->job.ended;
}

bool session_wait_text(Session *session, const char *text)
{
    return session_wait(session, has_text, text);
}

bool session_wait_no_text(Session *session, const char *text)
{
    return session_wait(session, lacks_text, text);
}

bool session_wait_stopped(Session *session)
{
    return session_wait(session, has_stopped, NULL);
}

int session_wait_exit(Session *session)
{
    if (!session_wait(session, has_ended, NULL))
        return -1;
    int status = session->job.status;
    return WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_BASE + WTERMSIG(status);
}

bool session_input_taken(Session *session, const void *unused)
{
    (void)unused;
    /* Unlike FIONREAD, poll also counts bytes that are still on their way through the kernel. */
    struct pollfd input = {session->tty, POLLIN, 0};
    return poll(&input, 1, 0) == 0 || !(input.revents & POLLIN);
}

void session_click(Session *session, int x, int y)
{
    emulator_click(session->emulator, x, y);
    session_send(session, emulator_take_replies(session->emulator));
}

void session_key(Session *session, const char *key, KeyAction action)
{
    session_send(session, emulator_key(session->emulator, key, action));
}

void session_tap(Session *session, const char *key)
{
    session_key(session, key, KEY_GOES_DOWN);
    session_key(session, key, KEY_GOES_UP);
}

void session_focus(Session *session, bool focused)
{
    if (emulator_modes(session->emulator).focus_reports)
        session_send(session, focused ? "\033[I" : "\033[O");
}

void session_set_replies(Session *session, Replies replies)
{
    session->replies = replies;
    send_replies(session);
}

void session_resize(Session *session, int width, int height)
{
    emulator_resize(session->emulator, width, height);
    struct winsize size = {.ws_row = (unsigned short)height, .ws_col = (unsigned short)width};
    MUST(ioctl(session->master, TIOCSWINSZ, &size) == 0);
}

void session_signal(Session *session, int number)
{
    if (number == SIGCONT)
        session->job.stopped = false;
    if (!session->job.ended)
        kill(session->job.pid, number);
}

void session_hang_up(Session *session)
{
    if (session->master >= 0)
        close(session->master);
    session->master = -1;
}

pid_t session_pid(const Session *session)
{
    return session->job.pid;
}

bool session_ended(const Session *session)
{
    return session->job.ended;
}

struct rusage session_usage(const Session *session)
{
    return session->job.usage;
}

const char *session_screen(Session *session)
{
    return emulator_text(session->emulator);
}

bool session_shows(Session *session, const char *text)
{
    return strstr(session_screen(session), text) != NULL;
}

bool session_find(Session *session, const char *text, int *x, int *y)
{
    const char *screen = session_screen(session);
    const char *found = strstr(screen, text);
    *x = *y = 0;
    for (const char *byte = screen; found && byte < found; byte++) {
        *y += *byte == '\n';
        *x = *byte == '\n' ? 0 : *x + ((*byte & 0xc0) != 0x80);
    }
    return found != NULL;
}

void session_print(Session *session)
{
    fprintf(stderr, "The program %s, and the screen is:\n%s",
            session->job.ended ? "has ended" : "is running", session_screen(session));
}

SessionCell session_cell(const Session *session, int x, int y)
{
    return emulator_cell(session->emulator, x, y);
}

void session_cursor(const Session *session, int *x, int *y)
{
    emulator_cursor(session->emulator, x, y);
}

const char *session_output(const Session *session, size_t *size)
{
    if (size)
        *size = session->output_size;
    return session->output ? session->output : "";
}

SessionModes session_modes(const Session *session)
{
    SessionModes modes = emulator_modes(session->emulator);
    const struct termios *first = &session->first_modes;
    struct termios now;
    MUST(tcgetattr(session->tty, &now) == 0);
    modes.termios_changed = now.c_iflag != first->c_iflag || now.c_oflag != first->c_oflag ||
                            now.c_cflag != first->c_cflag || now.c_lflag != first->c_lflag ||
                            memcmp(now.c_cc, first->c_cc, sizeof now.c_cc) != 0;
    return modes;
}

int session_take_stray_input(Session *session)
{
    struct termios found;
    MUST(tcgetattr(session->tty, &found) == 0);
    /* A line editor reads without waiting for the end of a line. */
    struct termios raw = found;
    raw.c_lflag &= ~(tcflag_t)ICANON;
    raw.c_cc[VMIN] = raw.c_cc[VTIME] = 0;
    tcsetattr(session->tty, TCSANOW, &raw);
    char bytes[READ_SIZE];
    ssize_t count = read(session->tty, bytes, sizeof bytes);
    tcsetattr(session->tty, TCSANOW, &found);
    return (int)count;
}
