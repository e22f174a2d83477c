#include "design/source.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"

enum { LOCK_TRIES = 500, LOCK_PAUSE_MS = 10, LONGEST_NAME = 200 };

static char *folder_of_target(const char *path)
{
    char *target = path_follow_links(path);
    char *folder = path_folder(target);
    free(target);
    return folder;
}

/* The permission bits count even for root, who could write anyway. */
static bool can_replace(const char *path)
{
    char *folder = folder_of_target(path);
    struct stat status;
    bool writable = stat(path, &status) != 0 ||
                    (S_ISREG(status.st_mode) && (status.st_mode & 0222) && access(path, W_OK) == 0);
    writable = writable && access(folder, W_OK) == 0 && file_descriptor_named(path) < 0;
    free(folder);
    return writable;
}

/* Named players share an account, so only their folders tell whose a file is. */
static bool may_replace(const Source *source, const char *player, const char *own_folder)
{
    if (!source->path || !can_replace(source->path))
        return false;
    char *folder = path_folder(source->path);
    bool is_own = !player || file_is_same(folder, own_folder);
    free(folder);
    return is_own;
}

/* The name may come from a recording, and must neither leave the folder nor hide in it. */
static char *safe_file_name(const char *name)
{
    Buffer safe = {0};
    while (*name && safe.length < LONGEST_NAME) {
        uint32_t glyph = text_next(&name);
        bool harmful =
            glyph == '/' || glyph != text_printable(glyph) || (glyph == '.' && safe.length == 0);
        buffer_add_glyph(&safe, harmful ? '_' : glyph);
    }
    if (safe.length == 0)
        buffer_add(&safe, "design");
    return buffer_take(&safe);
}

/* Never the name of some other design that the player already has, nor of a link. */
static char *unused_path(const char *folder, const char *name)
{
    char *safe = safe_file_name(name);
    char *path = format_new("%s/%s.ini", folder, safe);
    struct stat status;
    for (int copy = 2; lstat(path, &status) == 0; copy++) {
        free(path);
        path = format_new("%s/%s-%d.ini", folder, safe, copy);
    }
    free(safe);
    return path;
}

char *saved_copy_name(const Source *source, const char *player)
{
    char *own = path_config_folder(player);
    char *safe = safe_file_name(source->name);
    char *path = format_new("%s/%s.ini", own, safe);
    char *name = NULL;
    for (int copy = 2; !source->by_name && source->path && file_exists(path); copy++) {
        free(name);
        name = file_is_same(path, source->path) ? NULL : design_name_of(path);
        free(path);
        path = format_new("%s/%s-%d.ini", own, safe, copy);
    }
    free(path);
    free(safe);
    free(own);
    return name;
}

/*
 * The lock is on the folder, since a save replaces the file. It is not waited for without end: its
 * holder may be suspended. On a disk that has no locks the save goes ahead.
 */
static bool lock_folder(SavePlace *place, const char *folder, Problems *problems)
{
    place->lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    for (int i = 0; i < LOCK_TRIES; i++) {
        if (place->lock < 0 || flock(place->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            return true;
        poll(NULL, 0, LOCK_PAUSE_MS);
    }
    problems_error(problems, (Place){folder, 0},
                   "another program has locked this folder; save again when it has finished");
    return false;
}

bool save_place_open(SavePlace *place, const Source *source, const char *player, Problems *problems)
{
    *place = (SavePlace){.lock = -1};
    char *own = path_config_folder(player);
    if (may_replace(source, player, own)) {
        char *folder = folder_of_target(source->path);
        if (lock_folder(place, folder, problems))
            place->path = memory_string(source->path);
        free(folder);
    } else if (!file_make_folders(own, FILE_PRIVATE)) {
        problems_error(problems, (Place){own, 0}, "cannot make this folder: %s", strerror(errno));
    } else if (lock_folder(place, own, problems)) {
        place->path = unused_path(own, source->name);
    }
    free(own);
    return place->path != NULL;
}

void save_place_close(SavePlace *place)
{
    if (place->lock >= 0)
        close(place->lock);
    free(place->path);
}
