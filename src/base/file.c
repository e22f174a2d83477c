#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"

bool file_report_errno(const char *path, const char *action, Problems *problems)
{
    const char *cause = errno == EISDIR ? "it is a directory, not a file" : strerror(errno);
    problems_error(problems, (Place){path, 0}, "cannot %s this file: %s", action, cause);
    return false;
}

static bool stream_open(int fd, const char *name, int megabytes, ChunkTaker *take, void *context,
                        Problems *problems)
{
    ssize_t left = megabytes << 20;
    struct stat status;
    bool too_large = fstat(fd, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > left;
    while (!too_large) {
        char chunk[1 << 14];
        ssize_t count = read(fd, chunk, sizeof chunk);
        if (count == 0)
            return true;
        if (count < 0 && errno != EINTR)
            return file_report_errno(name, "read", problems);
        if (count > 0) {
            take(context, chunk, (size_t)count);
            left -= count;
        }
        too_large = left < 0;
    }
    problems_error(problems, (Place){name, 0}, "this file is too large; the limit is %d MB",
                   megabytes);
    return false;
}

bool file_stream(const char *path, int megabytes, ChunkTaker *take, void *context,
                 Problems *problems)
{
    int fd = path_is_allowed(path) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (fd < 0)
        return file_report_errno(path, "read", problems);
    bool ok = stream_open(fd, path, megabytes, take, context, problems);
    close(fd);
    return ok;
}

static void add_chunk(void *buffer, const char *bytes, size_t count)
{
    buffer_add_bytes(buffer, bytes, count);
}

bool file_read_open(int fd, const char *name, int megabytes, Buffer *bytes, Problems *problems)
{
    return stream_open(fd, name, megabytes, add_chunk, bytes, problems);
}

bool file_read(const char *path, int megabytes, Buffer *bytes, Problems *problems)
{
    return file_stream(path, megabytes, add_chunk, bytes, problems);
}

/* It is looked at before it is opened, since opening a device can act on it, and again after. */
const char *file_read_regular(const char *path, int most_bytes, Buffer *bytes)
{
    static const char irregular[] = "it is not a regular file";
    struct stat status;
    if (!path_is_allowed(path))
        return strerror(errno);
    if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return irregular;
    int fd = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (fd < 0)
        return strerror(errno);
    const char *why = fstat(fd, &status) == 0 && S_ISREG(status.st_mode) ? NULL : irregular;
    for (ssize_t count = 1; !why && count > 0;) {
        char chunk[1 << 14];
        count = read(fd, chunk, (size_t)min_int(sizeof chunk, most_bytes - bytes->length));
        if (count < 0)
            why = strerror(errno);
        else
            buffer_add_bytes(bytes, chunk, (size_t)count);
    }
    close(fd);
    return why;
}

bool file_write_all(int fd, const char *bytes, size_t count)
{
    while (count > 0) {
        ssize_t written = write(fd, bytes, count);
        if (written < 0 && errno != EINTR)
            return false;
        if (written > 0) {
            bytes += written;
            count -= (size_t)written;
        }
    }
    return true;
}

bool file_make_folders(const char *path, FileUse use)
{
    mode_t mode = use == FILE_PRIVATE ? 0700 : 0777;
    char *partial = format_new("%s/", path);
    bool ok = path_is_allowed(path);
    for (char *slash = partial; ok && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        ok = file_exists(partial) || mkdir(partial, mode) == 0 || errno == EEXIST;
        *slash = '/';
    }
    int cause = errno;
    free(partial);
    errno = cause;
    return ok;
}

bool file_folder_is_writable(const char *folder)
{
    /* With "/." at its end, a path that leads to a plain file fails. */
    char *inside = format_new("%s/.", folder);
    bool ok = path_is_allowed(folder) && access(inside, W_OK | X_OK) == 0;
    free(inside);
    return ok;
}

bool file_exists(const char *path)
{
    return path_is_allowed(path) && access(path, F_OK) == 0;
}

bool file_is_regular(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_is_special(const char *path)
{
    return access(path, F_OK) == 0 && !file_is_regular(path);
}

bool file_is_same(const char *a, const char *b)
{
    struct stat left;
    struct stat right;
    return stat(a, &left) == 0 && stat(b, &right) == 0 && left.st_dev == right.st_dev &&
           left.st_ino == right.st_ino;
}

int file_descriptor_named(const char *path)
{
    int fd = -1;
    char *hop = memory_string(path);
    for (int links = 0; hop && fd < 0 && links < PATH_MOST_LINKS; links++) {
        char *folder = path_folder(hop);
        char *end;
        long number = strtol(path_name(hop), &end, 10);
        if (end > path_name(hop) && !*end && number <= INT_MAX && file_is_same(folder, "/dev/fd"))
            fd = (int)number;
        char *next = path_link_target(hop);
        free(folder);
        free(hop);
        hop = next;
    }
    free(hop);
    return fd;
}

char **file_list(const char *folder, const char *suffix)
{
    /* The order is that of the bytes, since collation stays in the C locale. */
    struct dirent **entries;
    int count = path_is_allowed(folder) ? scandir(folder, &entries, NULL, alphasort) : -1;
    if (count < 0)
        return NULL;
    char **names = memory_new((size_t)count + 1, sizeof *names);
    for (int i = 0, kept = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.' && text_ends_with(entries[i]->d_name, suffix))
            names[kept++] = memory_string(entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return names;
}

void file_list_free(char **names)
{
    for (char **name = names; name && *name; name++)
        free(*name);
    free(names);
}
