#include "class/board_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"

enum { NAMES_TRIED = 100, LONGEST_STEM = 24, READABLE_BY_ALL = 0644 };

bool board_report_folder(const char *folder, Problems *problems)
{
    problems_error(
        problems, (Place){folder, 0},
        "cannot use this folder as the board: %s; make one with \"mkdir -m 1777 FOLDER\"",
        strerror(errno));
    return false;
}

bool board_check(const char *folder, Problems *problems)
{
    char *inside = format_new("%s/.", folder);
    bool ok = access(inside, W_OK | X_OK) == 0 || board_report_folder(folder, problems);
    free(inside);
    return ok;
}

/* It is looked at before it is opened, since opening a device can act on it, and again after. */
const char *board_file_read(const char *path, Buffer *bytes, struct stat *status)
{
    if (lstat(path, status) == 0 && !S_ISREG(status->st_mode))
        return "it is not a regular file";
    int fd = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (fd < 0)
        return strerror(errno);
    Problems ignored = {0};
    const char *why = NULL;
    if (fstat(fd, status) != 0 || !S_ISREG(status->st_mode))
        why = "it is not a regular file";
    else if (!file_read_open(fd, path, BOARD_FILE_MEGABYTES, bytes, &ignored))
        why = "it is over the limit of 1 MB, or cannot be read";
    problems_free(&ignored);
    close(fd);
    return why;
}

/* file_replace would follow a link that someone had left under the name, and wait for the disk. */
bool board_file_write(const char *folder, const char *name, const Buffer *bytes)
{
    char *temporary = format_new("%s/.writing-XXXXXX", folder);
    char *path = format_new("%s/%s", folder, name);
    int fd = mkstemp(temporary);
    bool ok = fd >= 0 && fchmod(fd, READABLE_BY_ALL) == 0 &&
              file_write_all(fd, buffer_text(bytes), (size_t)bytes->length);
    ok = fd >= 0 && close(fd) == 0 && ok && rename(temporary, path) == 0;
    int cause = errno;
    if (!ok && fd >= 0)
        unlink(temporary);
    free(path);
    free(temporary);
    errno = cause;
    return ok;
}

/* The name is only a hint in it. The hash keeps two players' files apart. */
FilePrefix board_player_prefix(const char *player)
{
    char stem[LONGEST_STEM + 1] = "";
    size_t length = 0;
    for (const char *rest = player; *rest && length < LONGEST_STEM;) {
        uint32_t glyph = text_unaccented(text_next(&rest));
        bool plain =
            (glyph >= '0' && glyph <= '9') || ((glyph | 0x20) >= 'a' && (glyph | 0x20) <= 'z');
        stem[length++] = (char)(plain ? glyph : '_');
    }
    FilePrefix prefix;
    TEXT_SET(prefix.text, "%s-%04x-", stem, (unsigned)(text_hash(player) & 0xffff));
    return prefix;
}

FilePrefix board_own_prefix(const char *player)
{
    FilePrefix prefix;
    TEXT_SET(prefix.text, "%s%lu-", board_player_prefix(player).text, (unsigned long)getuid());
    return prefix;
}

static char *own_name(const char *player, int attempt, const char *suffix)
{
    return format_new("%s%d%s", board_own_prefix(player).text, attempt, suffix);
}

static bool is_own(const struct stat *status)
{
    return S_ISREG(status->st_mode) && status->st_uid == geteuid() && status->st_nlink == 1;
}

/* Someone else may have taken a name first. NULL if they have taken them all. */
static char *usable_name(const char *folder, const char *player, const char *suffix)
{
    for (int attempt = 1; attempt <= NAMES_TRIED; attempt++) {
        char *name = own_name(player, attempt, suffix);
        char *path = format_new("%s/%s", folder, name);
        struct stat status;
        bool usable = lstat(path, &status) != 0 || is_own(&status);
        free(path);
        if (usable)
            return name;
        free(name);
    }
    errno = EEXIST;
    return NULL;
}

bool board_write_own(const char *folder, const char *player, const char *suffix,
                     const Buffer *bytes)
{
    char *name = usable_name(folder, player, suffix);
    bool ok = name && board_file_write(folder, name, bytes);
    free(name);
    return ok;
}

void board_remove_own(const char *folder, const char *player, const char *suffix)
{
    char *name = usable_name(folder, player, suffix);
    if (!name)
        return;
    char *path = format_new("%s/%s", folder, name);
    unlink(path);
    free(path);
    free(name);
}

static int open_for_scores(const char *path)
{
    const int flags = O_RDWR | O_APPEND | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC;
    int fd = open(path, flags | O_CREAT | O_EXCL, READABLE_BY_ALL);
    if (fd >= 0) {
        fchmod(fd, READABLE_BY_ALL); /* whatever the umask */
        return fd;
    }
    if (errno != EEXIST)
        return -1;
    struct stat status;
    fd = lstat(path, &status) == 0 && S_ISREG(status.st_mode) ? open(path, flags) : -1;
    if (fd >= 0 && fstat(fd, &status) == 0 && is_own(&status) &&
        status.st_size < (BOARD_FILE_MEGABYTES << 20) / 2)
        return fd;
    if (fd >= 0)
        close(fd);
    errno = EEXIST;
    return -1;
}

bool board_append(const char *folder, const Score *score, const char *player, Problems *problems)
{
    int cause = EEXIST;
    for (int attempt = 1; attempt <= NAMES_TRIED && cause == EEXIST; attempt++) {
        char *name = own_name(player, attempt, ".csv");
        char *path = format_new("%s/%s", folder, name);
        int fd = open_for_scores(path);
        cause = errno;
        bool ok = fd >= 0 && score_file_append(fd, path, score, problems);
        free(path);
        free(name);
        if (fd >= 0)
            return ok;
    }
    problems_error(problems, (Place){folder, 0}, "cannot record the score on the board: %s",
                   strerror(cause));
    return false;
}
