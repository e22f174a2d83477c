/*
 * Tells when a file has been saved. It watches folders, because many editors save by putting a
 * new file in the old one's place. It also looks at each file now and then, for the changes that
 * inotify misses: through a hard link, or from another machine. RAMPLAB_POLL turns inotify off.
 */
#ifndef RAMPLAB_DESIGN_WATCH_H
#define RAMPLAB_DESIGN_WATCH_H

#include <stdbool.h>

enum { WATCH_SLOTS = 9 };

typedef struct Watch Watch;

Watch *watch_new(void);
void watch_free(Watch *watch);

/* A NULL path empties the slot. */
void watch_set(Watch *watch, int slot, const char *path);

/* Call watch_read when this is readable. It may be -1. */
int watch_fd(const Watch *watch);
void watch_read(Watch *watch, double now);

/* When watch_changed next has something to do; infinite while no file is watched. */
double watch_deadline(const Watch *watch);

/* True once after watch_set, and once for each save or deletion, when the file has come to rest. */
bool watch_changed(Watch *watch, int slot, double now);

#endif
