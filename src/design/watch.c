#include "design/watch.h"

#include <math.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "design/document.h"

static const double look_seconds = 0.25;

/* A network disk gives old or coarse dates for a file until it is opened. */
static const double read_seconds = 1.25;

/* A file that is empty or gone is most likely in the middle of being saved. */
static const double empty_seconds = 1;

/* The first look reports the file, in case it changed between its reading and this call. */
void watch_set(Watch *watch, const char *path)
{
    free(watch->path);
    buffer_free(&watch->bytes);
    *watch = (Watch){.path = path && !file_is_special(path) ? memory_string(path) : NULL};
}

double watch_deadline(const Watch *watch)
{
    return watch->path ? watch->next_look : INFINITY;
}

static bool status_differs(Watch *watch)
{
    struct stat old = watch->status;
    struct stat *status = &watch->status;
    if (stat(watch->path, status) != 0)
        *status = (struct stat){0};
    return status->st_ino != old.st_ino || status->st_size != old.st_size ||
           status->st_ctim.tv_sec != old.st_ctim.tv_sec ||
           status->st_ctim.tv_nsec != old.st_ctim.tv_nsec;
}

static bool bytes_differ(Watch *watch)
{
    Buffer bytes = {0};
    if (S_ISREG(watch->status.st_mode))
        file_read(watch->path, DOCUMENT_MOST_MEGABYTES, &bytes, IGNORE_PROBLEMS);
    bool differ = !buffer_equals(&bytes, &watch->bytes);
    buffer_free(&watch->bytes);
    watch->bytes = bytes;
    return differ;
}

bool watch_changed(Watch *watch, double now)
{
    if (now < watch_deadline(watch))
        return false;
    bool is_first = watch->next_look == 0;
    /* All files are looked at in the same instant, so that many cost no more wake-ups than one. */
    double instant = floor(now / look_seconds) * look_seconds;
    watch->next_look = instant + look_seconds;

    bool differs = status_differs(watch);
    if (differs || instant >= fmin(watch->next_read, watch->settles)) {
        differs |= bytes_differ(watch);
        watch->next_read = instant + read_seconds;
    }
    if (differs && !is_first)
        watch->settles = instant + (watch->bytes.length > 0 ? look_seconds : empty_seconds);
    if (instant < watch->settles)
        return false;
    watch->settles = INFINITY;
    return true;
}
