#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"

enum { CRASH_PATIENCE_MS = 500, MOST_BYTES_DRAINED = 1 << 16 };

static const int routine_signals[] = {SIGWINCH, SIGCONT, SIGTSTP, SIGINT, SIGTERM, SIGHUP};
static const int fatal_signals[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,
                                    SIGABRT, SIGQUIT, SIGTRAP, SIGXCPU};

/* A handler has no other way to reach these. */
static int pipe_ends[2] = {-1, -1};
static struct termios shell_modes;
static const char *volatile restore_sequence = "";
static volatile sig_atomic_t replies_owed;

int drain_replies(int count, int patience_ms)
{
    struct pollfd input = {STDIN_FILENO, POLLIN, 0};
    char previous = 0;
    for (int taken = 0; count > 0 && taken < MOST_BYTES_DRAINED; taken++) {
        char byte;
        if (poll(&input, 1, patience_ms) <= 0 || read(STDIN_FILENO, &byte, 1) != 1)
            break;
        count -= previous == '0' && byte == 'n';
        previous = byte;
    }
    return count;
}

static void on_routine_signal(int number)
{
    int saved = errno;
    char byte = (char)number;
    file_write_all(pipe_ends[1], &byte, 1);
    errno = saved;
}

static void on_fatal_signal(int number)
{
    const char *text = restore_sequence;
    file_write_all(STDOUT_FILENO, text, strlen(text));
    drain_replies(replies_owed, CRASH_PATIENCE_MS);
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &shell_modes);
    raise(number);
}

static void handle(const int *numbers, int count, void (*handler)(int), int flags)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    for (int i = 0; i < count; i++)
        sigaction(numbers[i], &action, NULL);
}

void signals_catch(void)
{
    tcgetattr(STDIN_FILENO, &shell_modes);
    if (pipe(pipe_ends) == 0)
        for (int end = 0; end < 2; end++)
            fcntl(pipe_ends[end], F_SETFL, O_NONBLOCK);
    handle(routine_signals, COUNT_OF(routine_signals), on_routine_signal, SA_RESTART);
    handle(fatal_signals, COUNT_OF(fatal_signals), on_fatal_signal, (int)SA_RESETHAND);
}

/* SIGHUP stays caught, and so harmless: a hang-up can send a second one. */
void signals_release(void)
{
    restore_sequence = "";
    handle(routine_signals, COUNT_OF(routine_signals) - 1, SIG_DFL, 0);
    handle(fatal_signals, COUNT_OF(fatal_signals), SIG_DFL, 0);
}

void signals_set_restore_sequence(const char *text)
{
    restore_sequence = text;
}

void signals_set_replies_owed(int count)
{
    replies_owed = count;
}

int signals_fd(void)
{
    return pipe_ends[0];
}

int signals_next(void)
{
    char byte;
    return read(pipe_ends[0], &byte, 1) == 1 ? byte : 0;
}

/* The whole group stops, so that a script that started us stops too and the shell takes over. */
void signals_suspend(void)
{
    /* The caller knows that it was away. A SIGCONT reported later could undo the player's resume.
     */
    const int pair[] = {SIGTSTP, SIGCONT};
    handle(pair, COUNT_OF(pair), SIG_DFL, 0);
    kill(0, SIGTSTP);
    handle(pair, COUNT_OF(pair), on_routine_signal, SA_RESTART);
}
