/*
 * A new file is written beside the old one and renamed over it. Its writer holds a lock on it, so
 * one with no lock was left by a program that was killed, and the next writer removes it.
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
#include "base/path.h"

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

static bool report_folder(const char *path, const char *folder, Problems *problems)
{
    if (errno == ENOENT)
        problems_error(problems, (Place){path, 0},
                       "cannot write this file: its folder %s does not exist", folder);
    else
        problems_error(problems, (Place){path, 0}, "cannot write this file in its folder %s: %s",
                       folder, strerror(errno));
    return false;
}

/* `old` is NULL if there is no such file yet. */
static bool write_and_rename(const char *path, const Buffer *bytes, const struct stat *old,
                             Problems *problems)
{
    char *target = path_follow_links(path);
    char *folder = path_folder(target);
    char *temporary = NULL;
    remove_abandoned_files(folder);
    int fd = open_temporary(folder, old ? 0600 : 0666, &temporary);
    bool ok = fd >= 0 || report_folder(path, folder, problems);
    if (ok) {
        if (old)
            copy_access(fd, old);
        ok = (write_bytes(fd, bytes) && fsync(fd) == 0) ||
             file_report_errno(path, "write", problems);
        ok = ok && (rename(temporary, target) == 0 || report_folder(path, folder, problems));
        if (!ok)
            unlink(temporary);
        close(fd);
    }
    free(temporary);
    free(folder);
    free(target);
    return ok;
}

static bool write_in_place(const char *path, const Buffer *bytes, Problems *problems)
{
    int fd = open(path, O_WRONLY | O_CLOEXEC);
    bool ok = (fd >= 0 && write_bytes(fd, bytes)) || file_report_errno(path, "write", problems);
    if (fd >= 0)
        close(fd);
    return ok;
}

bool file_replace(const char *path, const Buffer *bytes, Problems *problems)
{
    /* Opening /dev/stdout again would lose its place in a file that it is being added to. */
    int fd = file_descriptor_named(path);
    if (fd >= 0)
        return write_bytes(fd, bytes) || file_report_errno(path, "write", problems);

    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return write_in_place(path, bytes, problems);
    if (exists && access(path, W_OK) != 0)
        return file_report_errno(path, "write", problems);

    /* Ctrl-C and its like wait until the temporary file is gone. */
    sigset_t held;
    sigset_t before;
    sigemptyset(&held);
    sigaddset(&held, SIGHUP);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &held, &before);
    bool ok = write_and_rename(path, bytes, exists ? &old : NULL, problems);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return ok;
}
