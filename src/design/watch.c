#include "design/watch.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef HAVE_SYS_INOTIFY_H
#include <sys/inotify.h>
#endif

#include "base/memory.h"
#include "base/path.h"

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

/* A save is often several events, such as a rename and then a write. */
static const double settle_seconds = 0.015;
static const double poll_seconds = 0.25;

/* The file, or one of the symbolic links that lead to it. */
typedef struct {
    char *path;
    int folder_watch;
} Hop;

typedef struct {
    Hop hops[PATH_MOST_LINKS + 1];
    int hop_count;
    double due;
    bool polling;
    bool unsettled;   /* the last poll saw a change, and the next must see none */
    struct stat seen; /* zeroed for a missing file */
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
        /* A write is not over until its file is closed. */
        if (is_ours || (event->mask & IN_Q_OVERFLOW))
            slot->due = event->mask & IN_MODIFY ? INFINITY : now + settle_seconds;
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

/* Returns whether the file differs from the last look. */
static bool look(Slot *slot)
{
    struct stat before = slot->seen;
    if (stat(slot->hops[0].path, &slot->seen) != 0)
        slot->seen = (struct stat){0};
    return before.st_ino != slot->seen.st_ino || before.st_size != slot->seen.st_size ||
           before.st_ctim.tv_sec != slot->seen.st_ctim.tv_sec ||
           before.st_ctim.tv_nsec != slot->seen.st_ctim.tv_nsec;
}

void watch_set(Watch *watch, int slot_number, const char *path)
{
    Slot *slot = &watch->slots[slot_number];
    char *next = path ? memory_string(path) : NULL;
    while (slot->hop_count > 0)
        free(slot->hops[--slot->hop_count].path);
    *slot = (Slot){0};
    for (; next && slot->hop_count < COUNT_OF(slot->hops); next = path_link_target(next)) {
        char *folder = path_folder(next);
        Hop hop = {next, watch->fd < 0 ? -1 : watch_folder(watch->fd, folder)};
        free(folder);
        slot->hops[slot->hop_count++] = hop;
        slot->polling |= hop.folder_watch < 0;
    }
    free(next);
    slot->due = slot->polling ? 0 : INFINITY;
    if (slot->hop_count > 0)
        look(slot);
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
    if (slot->polling) {
        bool was_unsettled = slot->unsettled;
        slot->unsettled = look(slot);
        slot->due = now + poll_seconds;
        if (slot->unsettled || !was_unsettled)
            return false;
    }
    /* A link may lead somewhere new by now, and a folder may have gone or come back. */
    watch_set(watch, slot_number, slot->hops[0].path);
    return true;
}
