/* Signals, as bytes on a pipe; and a way to give the terminal back even after a crash. */
#ifndef RAMPLAB_TERM_SIGNALS_H
#define RAMPLAB_TERM_SIGNALS_H

#include <stdbool.h>

/* Call before curses starts, so that it installs no handlers of its own. */
void signals_catch(void);
void signals_release(void);

/* What to write if the program crashes. The text must last until it is replaced or released. */
void signals_set_restore_sequence(const char *text);

/* Tells the crash handler how many replies the terminal still owes. */
void signals_set_replies_owed(int count);

int signals_fd(void);

/* The next signal that was caught, or 0. */
int signals_next(void);

/* Stops the process, as Ctrl-Z does, until the shell continues it. */
void signals_suspend(void);

/* Asks the terminal for a status reply, which follows all that it has sent so far. Signal-safe. */
void send_probe(void);

/* Reads away replies, to keep them from the shell, and returns how many never came. Signal-safe. */
int drain_replies(int count, int patience_ms);

#endif
