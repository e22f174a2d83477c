/*
 * Tells when a file has been saved. It polls the path, which works on any disk, through any link,
 * and when an editor saves by putting a new file in the old one's place.
 */
#ifndef RAMPLAB_DESIGN_WATCH_H
#define RAMPLAB_DESIGN_WATCH_H

#include <sys/stat.h>

#include "base/buffer.h"

/* A zeroed Watch has no file. */
typedef struct {
    char *path;
    struct stat status; /* zeroed if there was none */
    Buffer bytes;
    double next_look;
    double next_read;
    double settles; /* when a change counts as finished; infinite if there is none */
} Watch;

/* A NULL path frees it. */
void watch_set(Watch *watch, const char *path);

/* When watch_changed next has something to do; infinite if no file is watched. */
double watch_deadline(const Watch *watch);

/* True once after watch_set, and once for each save or deletion, when the file has come to rest. */
bool watch_changed(Watch *watch, double now);

#endif
