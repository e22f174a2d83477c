/*
 * A new file is written under another name, and then given its own. Its writer holds a lock on it,
 * so one with no lock was left by a program that was killed, and the next writer removes it.
 */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"

#define TEMPORARY_PREFIX ".ramplab-"

enum {
    RANDOM_LETTERS = 6,
    NAMES_TRIED = 100,
    MOST_ENTRIES_SEARCHED = 1000 /* so that filling a folder does not get slower as it goes */
};

static bool is_temporary_name(const char *name)
{
    size_t prefix = strlen(TEMPORARY_PREFIX);
    return strncmp(name, TEMPORARY_PREFIX, prefix) == 0 && strlen(name) == prefix + RANDOM_LETTERS;
}

static void remove_if_abandoned(int folder, const char *name)
{
    struct stat status;
    if (fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0 || !S_ISREG(status.st_mode))
        return;
    int fd = openat(folder, name, O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0)
        return;
    if (flock(fd, LOCK_EX | LOCK_NB) == 0)
        unlinkat(folder, name, 0);
    close(fd);
}

static void remove_abandoned_files(const char *folder)
{
    DIR *entries = opendir(folder);
    if (!entries)
        return;
    const struct dirent *entry;
    for (int i = 0; i < MOST_ENTRIES_SEARCHED && (entry = readdir(entries)); i++)
        if (is_temporary_name(entry->d_name))
            remove_if_abandoned(dirfd(entries), entry->d_name);
    closedir(entries);
}

/* False if another writer took the file for an abandoned one just before it was locked. */
static bool claim(int fd)
{
    struct stat status;
    return (flock(fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) && fstat(fd, &status) == 0 &&
           status.st_nlink > 0;
}

/* mkstemp cannot give a new file the usual permissions. The caller frees `*path`. */
static int open_temporary(const char *folder, mode_t mode, char **path)
{
    for (int i = 0; i < NAMES_TRIED; i++) {
        unsigned number;
        if (getentropy(&number, sizeof number) != 0)
            return -1;
        free(*path);
        *path = format_new("%s/" TEMPORARY_PREFIX "%06x", folder, number & 0xffffff);
        int fd = open(*path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (fd >= 0 ? claim(fd) : errno != EEXIST)
            return fd;
        if (fd >= 0)
            close(fd);
    }
    return -1;
}

static void copy_access(int fd, const struct stat *old)
{
    /* Only root can hand a file to its old owner; anyone else can at best keep the group. */
    bool same_group =
        fchown(fd, old->st_uid, old->st_gid) == 0 || fchown(fd, (uid_t)-1, old->st_gid) == 0;
    mode_t mode = old->st_mode & 07777;
    fchmod(fd, same_group ? mode : mode & ~(mode_t)S_IWGRP);
}

static bool write_bytes(int fd, const Buffer *bytes)
{
    return file_write_all(fd, buffer_text(bytes), (size_t)bytes->length);
}

/* link() takes a name or fails, in one step. A disk without hard links needs two. */
static bool take_name(const char *temporary, const char *path)
{
    if (link(temporary, path) == 0)
        return true;
    int fd = errno == EPERM || errno == ENOTSUP ? open(path, O_CREAT | O_EXCL | O_CLOEXEC, 0) : -1;
    return fd >= 0 && close(fd) == 0 && rename(temporary, path) == 0;
}

/* `old` is the file whose owner and permissions it gets, or NULL. */
static bool put(const char *path, const Buffer *bytes, bool replaces, FileUse use,
                const struct stat *old)
{
    if (!path_is_allowed(path))
        return false;
    /* Ctrl-C and its like wait until the temporary file is gone. */
    sigset_t held;
    sigset_t before;
    sigemptyset(&held);
    sigaddset(&held, SIGHUP);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &held, &before);

    char *folder = path_folder(path);
    char *temporary = NULL;
    if (use != FILE_SHARED)
        remove_abandoned_files(folder);
    int fd = open_temporary(folder, old || use == FILE_PRIVATE ? 0600 : 0666, &temporary);
    if (fd >= 0 && old)
        copy_access(fd, old);
    bool ok = fd >= 0 && write_bytes(fd, bytes) &&
              (use == FILE_SHARED ? fchmod(fd, 0644) : fsync(fd)) == 0 &&
              (replaces ? rename(temporary, path) == 0 : take_name(temporary, path));
    int cause = errno;
    if (fd >= 0) {
        unlink(temporary);
        close(fd);
    }
    free(temporary);
    free(folder);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = cause;
    return ok;
}

bool file_create(const char *path, const Buffer *bytes, FileUse use)
{
    return put(path, bytes, false, use, NULL);
}

bool file_share(const char *path, const Buffer *bytes)
{
    return put(path, bytes, true, FILE_SHARED, NULL);
}

bool file_check_writable(const char *path, Problems *problems)
{
    if (!path_is_allowed(path))
        return file_report_errno(path, "write", problems);
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (file_descriptor_named(path) >= 0)
        return true;
    if (exists && S_ISDIR(status.st_mode))
        errno = EISDIR;
    if (exists && (S_ISDIR(status.st_mode) || access(path, W_OK) != 0))
        return file_report_errno(path, "write", problems);
    char *target = path_follow_links(path);
    char *folder = path_folder(target);
    bool ok = (exists && !S_ISREG(status.st_mode)) || file_folder_is_writable(folder);
    if (!ok && errno == ENOENT)
        problems_error(problems, (Place){path, 0},
                       "cannot write this file: its folder %s does not exist", folder);
    else if (!ok)
        problems_error(problems, (Place){path, 0}, "cannot write this file in its folder %s: %s",
                       folder, strerror(errno));
    free(folder);
    free(target);
    return ok;
}

static bool write_in_place(const char *path, const Buffer *bytes)
{
    int fd = open(path, O_WRONLY | O_CLOEXEC);
    bool ok = fd >= 0 && write_bytes(fd, bytes);
    return fd >= 0 && close(fd) == 0 && ok;
}

bool file_replace(const char *path, const Buffer *bytes, Problems *problems)
{
    if (!file_check_writable(path, problems))
        return false;
    struct stat old;
    bool exists = stat(path, &old) == 0;
    /* Opening /dev/stdout again would lose its place in a file that it is being added to. */
    int fd = file_descriptor_named(path);
    char *target = path_follow_links(path);
    bool ok = fd >= 0 ? write_bytes(fd, bytes)
              : exists && !S_ISREG(old.st_mode)
                  ? write_in_place(path, bytes)
                  : put(target, bytes, true, FILE_USUAL, exists ? &old : NULL);
    if (!ok)
        file_report_errno(path, "write", problems);
    free(target);
    return ok;
}
