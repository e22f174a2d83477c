/*
 * A program on a pty, with libvterm as its terminal. Output is read, and status requests are
 * answered, only inside session_pump and the waits. It needs no test framework.
 */
#ifndef RAMPLAB_TESTS_SESSION_H
#define RAMPLAB_TESTS_SESSION_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/resource.h>
#include <sys/types.h>

/* A list of strings that ends in NULL. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct Session Session;

typedef enum {
    REPLIES_SENT,
    REPLIES_HELD, /* until they are set to REPLIES_SENT again: a stall */
    REPLIES_NONE,
} Replies;

typedef enum {
    PLAIN_TERMINAL,
    KITTY_TERMINAL,        /* reports key releases, and synchronises frames */
    DOUBLE_WIDTH_TERMINAL, /* says that each glyph beyond ASCII took two columns */
    MOSH_TERMINAL,
    GHOSTTY_TERMINAL, /* a kitty that gives the same make as mosh */
} TerminalKind;

typedef struct {
    const char *const *argv; /* argv[0] is looked up in PATH */
    const char *const *env;  /* "NAME=value" sets, "NAME" unsets; over xterm-256color and C.UTF-8 */
    const char *home;        /* becomes HOME, XDG_CONFIG_HOME and XDG_STATE_HOME */
    int width;               /* 0 is 80 */
    int height;              /* 0 is 24 */
    Replies replies;
    TerminalKind terminal;
    bool ignore_hangup; /* as under nohup */
} SessionOptions;

Session *session_start(SessionOptions options);

/* Kills the program if it still runs. NULL is allowed. */
void session_free(Session *session);

/* Seconds on a monotonic clock. */
double session_clock(void);

/* Waits at most this long for output, and takes what there is. Returns the number of bytes. */
size_t session_pump(Session *session, double seconds);

/* Keeps the terminal going for this long. */
void session_run_for(Session *session, double seconds);

/* For polling many sessions at once. */
int session_fd(const Session *session);

/* The waits give up after 30 s, or when the program ends, and print the screen if they do. */
typedef bool SessionCondition(Session *session, const void *context);
bool session_wait(Session *session, SessionCondition *condition, const void *context);
bool session_wait_text(Session *session, const char *text);
bool session_wait_no_text(Session *session, const char *text);
bool session_wait_stopped(Session *session);

/* The exit code, 128 plus the signal that ended the program, or -1 if it goes on running. */
int session_wait_exit(Session *session);

/* Like session_wait, with a limit of the caller's and nothing printed. */
bool session_wait_for(Session *session, double seconds, SessionCondition *condition,
                      const void *context);

void session_send(Session *session, const char *bytes);

typedef enum { KEY_GOES_DOWN, KEY_REPEATS, KEY_GOES_UP } KeyAction;

/*
 * Sends what this terminal would send now, which on a plain one is nothing for KEY_GOES_UP.
 * `key` is as a plain terminal spells it, such as "a", "?", "\003" or "\033[D".
 */
void session_key(Session *session, const char *key, KeyAction action);

/* Down and up at once. */
void session_tap(Session *session, const char *key);

/* Nothing is sent unless the program asked to be told. */
void session_focus(Session *session, bool focused);

/* Whether the program has read all that was sent. Fit to be a SessionCondition. */
bool session_input_taken(Session *session, const void *unused);

/* Columns and rows count from 0. Nothing is sent unless the program asked for the mouse. */
void session_click(Session *session, int x, int y);
void session_set_replies(Session *session, Replies replies);
void session_resize(Session *session, int width, int height);
void session_signal(Session *session, int number);
void session_hang_up(Session *session);

pid_t session_pid(const Session *session);
bool session_ended(const Session *session);
struct rusage session_usage(const Session *session); /* once it has ended */

/* The screen as UTF-8, with a newline after each row. It lasts until the next pump. */
const char *session_screen(Session *session);
bool session_shows(Session *session, const char *text);
bool session_find(Session *session, const char *text, int *x, int *y);
void session_print(Session *session);

enum { DEFAULT_COLOUR = -1 };

typedef struct {
    uint32_t glyph;
    int colour; /* an index into the 256 colours, or DEFAULT_COLOUR */
    int background;
    bool bold;
    bool reverse;
} SessionCell;

SessionCell session_cell(const Session *session, int x, int y);

/* Where the terminal's cursor is, hidden or not. */
void session_cursor(const Session *session, int *x, int *y);

/* Every byte that the program has written, with a zero after them. `size` may be NULL. */
const char *session_output(const Session *session, size_t *size);

typedef struct {
    bool termios_changed;
    bool cursor_hidden;
    bool alternate_screen;
    bool mouse;
    bool bracketed_paste;
    bool focus_reports;
    bool key_releases; /* on either screen */
    bool frame_held;
} SessionModes;

/* All false when the terminal is as the program found it. */
SessionModes session_modes(const Session *session);

/* Reads away, and counts, the bytes that a shell would now find waiting. */
int session_take_stray_input(Session *session);

#endif
