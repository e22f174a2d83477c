#include "design/watch.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef HAVE_SYS_INOTIFY_H
#include <sys/inotify.h>
#endif

#include "base/file.h"
#include "base/memory.h"
#include "base/path.h"
#include "design/document.h"

/* A save is often several events, such as a rename and then a write. */
static const double after_close_seconds = 0.015;
/* A writer usually closes the file well before this. */
static const double after_write_seconds = 1;
/* Together these find within 2 s a change that raises no event. */
static const double look_seconds = 1.25;
static const double settle_seconds = 0.25;

/* The file, or one of the symbolic links that lead to it. */
typedef struct {
    char *path;
    int folder_watch;
} Hop;

typedef enum {
    QUIET,
    CHANGING, /* it is reported once two looks agree */
    SAVED,    /* it is reported at the next look */
} Phase;

typedef struct {
    Hop hops[PATH_MOST_LINKS + 1];
    int hop_count;
    Phase phase;
    double due; /* the time of the next look */
    bool readable;
    Buffer seen;
} Slot;

struct Watch {
    int fd;
    Slot slots[WATCH_SLOTS];
};

#ifdef HAVE_SYS_INOTIFY_H

static int open_notifier(void)
{
    return getenv("RAMPLAB_POLL") ? -1 : inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
}

static int watch_folder(int fd, const char *folder)
{
    return inotify_add_watch(fd, folder,
                             IN_MODIFY | IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVE |
                                 IN_DELETE_SELF | IN_MOVE_SELF);
}

static void take_event(Slot *slot, const struct inotify_event *event, double now)
{
    for (const Hop *hop = slot->hops; hop < slot->hops + slot->hop_count; hop++) {
        bool is_ours = event->wd == hop->folder_watch &&
                       (event->len == 0 || strcmp(event->name, path_name(hop->path)) == 0);
        if (!is_ours && !(event->mask & IN_Q_OVERFLOW))
            continue;
        if (!(event->mask & IN_MODIFY)) {
            slot->phase = SAVED;
            slot->due = now + after_close_seconds;
        } else if (slot->phase != CHANGING) {
            slot->phase = CHANGING;
            slot->due = now + after_write_seconds;
        }
    }
}

void watch_read(Watch *watch, double now)
{
    _Alignas(struct inotify_event) char events[4096];
    ssize_t length = read(watch->fd, events, sizeof events);
    for (ssize_t at = 0; at < length;) {
        const struct inotify_event *event = (const struct inotify_event *)(events + at);
        for (int i = 0; i < WATCH_SLOTS; i++)
            take_event(&watch->slots[i], event, now);
        at += (ssize_t)(sizeof *event + event->len);
    }
}

#else

static int open_notifier(void)
{
    return -1;
}

static int watch_folder(int fd, const char *folder)
{
    (void)fd;
    (void)folder;
    return -1;
}

void watch_read(Watch *watch, double now)
{
    (void)watch;
    (void)now;
}

#endif

Watch *watch_new(void)
{
    Watch *watch = memory_new(1, sizeof *watch);
    watch->fd = open_notifier();
    return watch;
}

void watch_free(Watch *watch)
{
    for (int i = 0; i < WATCH_SLOTS; i++)
        watch_set(watch, i, NULL);
    if (watch->fd >= 0)
        close(watch->fd);
    free(watch);
}

/*
 * Returns whether the file differs from the last look. It is read, because a network disk gives
 * old or coarse dates for a file until it is opened.
 */
static bool look(Slot *slot)
{
    const char *path = slot->hops[0].path;
    struct stat status;
    Buffer bytes = {0};
    Problems ignored = {0};
    bool readable = stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
                    file_read(path, DOCUMENT_MOST_MEGABYTES, &bytes, &ignored);
    bool differs = readable != slot->readable || !buffer_equals(&bytes, &slot->seen);
    problems_free(&ignored);
    buffer_free(&slot->seen);
    slot->seen = bytes;
    slot->readable = readable;
    return differs;
}

static void follow_links(const Watch *watch, Slot *slot, const char *path)
{
    char *next = path ? memory_string(path) : NULL;
    while (slot->hop_count > 0)
        free(slot->hops[--slot->hop_count].path);
    for (; next && slot->hop_count < COUNT_OF(slot->hops); next = path_link_target(next)) {
        char *folder = path_folder(next);
        slot->hops[slot->hop_count++] =
            (Hop){next, watch->fd < 0 ? -1 : watch_folder(watch->fd, folder)};
        free(folder);
    }
    free(next);
}

/* The first look reports the file, in case it changed between its reading and this call. */
void watch_set(Watch *watch, int slot_number, const char *path)
{
    Slot *slot = &watch->slots[slot_number];
    struct stat status;
    bool is_pipe = path && stat(path, &status) == 0 && !S_ISREG(status.st_mode);
    follow_links(watch, slot, is_pipe ? NULL : path);
    buffer_free(&slot->seen);
    slot->readable = false;
    slot->phase = SAVED;
    slot->due = 0;
}

int watch_fd(const Watch *watch)
{
    return watch->fd;
}

double watch_deadline(const Watch *watch)
{
    double soonest = INFINITY;
    for (int i = 0; i < WATCH_SLOTS; i++)
        if (watch->slots[i].hop_count > 0)
            soonest = fmin(soonest, watch->slots[i].due);
    return soonest;
}

bool watch_changed(Watch *watch, int slot_number, double now)
{
    Slot *slot = &watch->slots[slot_number];
    if (slot->hop_count == 0 || now < slot->due)
        return false;
    bool differs = look(slot);
    bool finished = slot->phase == SAVED || (slot->phase == CHANGING && !differs);
    slot->phase = differs && !finished ? CHANGING : QUIET;
    /* All files are looked at in the same instant, so that many cost no more wake-ups than one. */
    slot->due = slot->phase == CHANGING ? now + settle_seconds
                                        : (floor(now / look_seconds) + 1) * look_seconds;
    /* A link may lead somewhere new by now, and a folder may have gone or come back. */
    if (finished)
        follow_links(watch, slot, slot->hops[0].path);
    return finished;
}
