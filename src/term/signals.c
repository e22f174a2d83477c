#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/file.h"

enum { CRASH_PATIENCE_MS = 500, MOST_BYTES_DRAINED = 1 << 16, CRASH_STACK_BYTES = 1 << 17 };

typedef enum { OTHER, LEFT_ALONE, REPORTED, CRASH } Treatment;

/* Every other signal kills, unless it is ignored or handled, so it is reported instead. */
static const Treatment treatments[NSIG] = {
    [SIGSEGV] = CRASH,      [SIGBUS] = CRASH,       [SIGFPE] = CRASH,       [SIGILL] = CRASH,
    [SIGABRT] = CRASH,      [SIGQUIT] = CRASH,      [SIGTRAP] = CRASH,      [SIGSYS] = CRASH,
    [SIGXCPU] = CRASH,      [SIGWINCH] = REPORTED,  [SIGCONT] = REPORTED,   [SIGTSTP] = REPORTED,
    [SIGINT] = REPORTED,    [SIGTERM] = REPORTED,   [SIGHUP] = REPORTED,    [SIGCHLD] = LEFT_ALONE,
    [SIGURG] = LEFT_ALONE,  [SIGTTIN] = LEFT_ALONE, [SIGTTOU] = LEFT_ALONE,
#ifdef SIGINFO
    [SIGINFO] = LEFT_ALONE,
#endif
};

/* A handler has no other way to reach these. */
static int pipe_ends[2] = {-1, -1};
static struct termios shell_modes;
static const char *volatile restore_sequence = "";
static volatile sig_atomic_t replies_owed;

static struct sigaction previous_actions[NSIG];

void send_probe(void)
{
    static const char probe[] = "\033[5n";
    file_write_all(STDOUT_FILENO, probe, strlen(probe));
}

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

static void on_crash(int number)
{
    const char *text = restore_sequence;
    if (*text) {
        file_write_all(STDOUT_FILENO, text, strlen(text));
        send_probe();
        drain_replies(replies_owed + 1, CRASH_PATIENCE_MS);
        tcsetattr(STDIN_FILENO, TCSAFLUSH, &shell_modes);
    }
    raise(number);
}

static void handle(int number, void (*handler)(int), unsigned flags)
{
    sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = (int)flags}, NULL);
}

/* So that the handler still runs when the crash is an overflow of the stack. */
static void provide_crash_stack(void)
{
    static char bytes[CRASH_STACK_BYTES];
    stack_t present;
    if (sigaltstack(NULL, &present) == 0 && (present.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){.ss_sp = bytes, .ss_size = sizeof bytes}, NULL);
}

void signals_catch(void)
{
    tcgetattr(STDIN_FILENO, &shell_modes);
    if (pipe(pipe_ends) == 0)
        for (int end = 0; end < 2; end++)
            fcntl(pipe_ends[end], F_SETFL, O_NONBLOCK);
    provide_crash_stack();
    for (int number = 1; number < NSIG; number++) {
        sigaction(number, NULL, &previous_actions[number]);
        bool would_kill =
            treatments[number] == OTHER && previous_actions[number].sa_handler == SIG_DFL;
        if (treatments[number] == REPORTED || would_kill)
            handle(number, on_routine_signal, SA_RESTART);
        else if (treatments[number] == CRASH)
            handle(number, on_crash, SA_RESETHAND | SA_ONSTACK);
    }
}

/* SIGHUP stays caught, and so harmless: a hang-up can send a second one. */
void signals_release(void)
{
    restore_sequence = "";
    for (int number = 1; number < NSIG; number++)
        if (number != SIGHUP)
            sigaction(number, &previous_actions[number], NULL);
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
    /* A SIGCONT that was reported later could undo the player's resume. */
    handle(SIGCONT, SIG_DFL, 0);
    handle(SIGTSTP, SIG_DFL, 0);
    kill(0, SIGTSTP);
    handle(SIGTSTP, on_routine_signal, SA_RESTART);
    handle(SIGCONT, on_routine_signal, SA_RESTART);
}
