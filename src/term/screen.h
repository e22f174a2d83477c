/* The only code that knows ncurses: a canvas goes out through it. */
#ifndef RAMPLAB_TERM_SCREEN_H
#define RAMPLAB_TERM_SCREEN_H

#include "base/problems.h"
#include "term/painter.h"

typedef struct Screen Screen;

/* Stops a terminal's reports of keys, focus, pastes and the mouse. */
#define REPORTS_OFF "\033[<u\033[?1004l\033[?2004l\033[?1006l\033[?1003l\033[?1000l"

/* Falls back to a common terminal type if TERM names an unknown one. */
Screen *screen_open(bool ascii, Problems *problems);
void screen_close(Screen *screen);

/* Give the terminal back for a while, in these two steps. Reports still arrive between them. */
void screen_stop_reports(Screen *screen);
void screen_leave(void);

/* Takes the terminal, and asks it what it can do. The answers come as input. */
void screen_enter(Screen *screen);

/* Does so if the cursor's column, in answer to screen_enter, shows glyphs of the wrong width. */
bool screen_fall_back_to_ascii(Screen *screen, int cursor_column);

/* After a stop that gave no warning, in which a shell may have changed the terminal's modes. */
void screen_reclaim(Screen *screen);

/* The bytes that undo screen_enter, for a signal handler that cannot call curses. */
const char *screen_restore_sequence(const Screen *screen);

/* Reads the window's size, and forgets what it shows. */
void screen_reset(Screen *screen);
const Canvas *screen_shown(const Screen *screen);

Delivered screen_deliver(Screen *screen, const Canvas *canvas, Delivery delivery);

/* palette.c: the colour of each ink, for terminals with few colours and with many. */
enum { USUAL_COLOUR = -1 };

/* With this many, a colour's number is its red, green and blue. */
enum { DIRECT_COLOURS = 1 << 24 };

/* The number that curses wants on a terminal with this many colours, or USUAL_COLOUR. */
int palette_colour(Ink ink, int colours);

/* About how many bytes a change of style takes there. */
int palette_style_bytes(int colours);

#endif
