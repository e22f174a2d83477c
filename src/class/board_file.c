#include "class/board.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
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
    return file_folder_is_writable(folder) || board_report_folder(folder, problems);
}

/* The name is only a hint in it. The hash keeps most players' files apart. */
Sentence board_player_prefix(const char *player)
{
    char stem[LONGEST_STEM + 1] = "";
    size_t length = 0;
    for (const char *rest = player; *rest && length < LONGEST_STEM;) {
        uint32_t glyph = text_unaccented(text_next(&rest));
        bool plain =
            (glyph >= '0' && glyph <= '9') || ((glyph | 0x20) >= 'a' && (glyph | 0x20) <= 'z');
        stem[length++] = (char)(plain ? glyph : '_');
    }
    return sentence("%s-%04x-", stem, (unsigned)(text_hash(player) & 0xffff));
}

/* For a file that is replaced: no two players may share it, and each has one in any spelling. */
static Sentence unique_prefix(const char *player)
{
    return sentence("%016llx-", (unsigned long long)name_key(player));
}

static char *own_path(const char *folder, Sentence prefix, int attempt, const char *suffix)
{
    return format_new("%s/%s%lu-%d%s", folder, prefix.text, (unsigned long)getuid(), attempt,
                      suffix);
}

static bool is_own(const struct stat *status)
{
    return S_ISREG(status->st_mode) && status->st_uid == geteuid() && status->st_nlink == 1;
}

/*
 * Someone else may have taken a name first; NULL if they have taken them all. A file that has grown
 * large is passed over too, since a viewer reads it whole at each change.
 */
static char *usable_path(const char *folder, Sentence prefix, const char *suffix, off_t largest)
{
    for (int attempt = 1; attempt <= NAMES_TRIED; attempt++) {
        char *path = own_path(folder, prefix, attempt, suffix);
        struct stat status;
        if (lstat(path, &status) != 0 || (is_own(&status) && status.st_size < largest))
            return path;
        free(path);
    }
    errno = EEXIST;
    return NULL;
}

bool board_add_own(const char *folder, const char *player, const char *suffix, const Buffer *bytes)
{
    bool ok = false;
    errno = EEXIST;
    for (int attempt = 1; attempt <= NAMES_TRIED && !ok && errno == EEXIST; attempt++) {
        char *path = own_path(folder, board_player_prefix(player), attempt, suffix);
        ok = file_create(path, bytes, FILE_SHARED);
        free(path);
    }
    return ok;
}

bool board_write_own(const char *folder, const char *player, const char *suffix,
                     const Buffer *bytes)
{
    char *path = usable_path(folder, unique_prefix(player), suffix, INT_MAX);
    bool ok = path && file_share(path, bytes);
    free(path);
    return ok;
}

void board_remove_own(const char *folder, const char *player, const char *suffix)
{
    char *path = usable_path(folder, unique_prefix(player), suffix, INT_MAX);
    if (path)
        unlink(path);
    free(path);
}

bool board_append(const char *folder, const Score *score, const char *player, Problems *problems)
{
    const int flags = O_RDWR | O_APPEND | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC;
    char *path =
        usable_path(folder, board_player_prefix(player), ".csv", (BOARD_FILE_MEGABYTES << 20) / 2);
    int fd = path ? open(path, flags, READABLE_BY_ALL) : -1;
    struct stat status;
    bool opened = fd >= 0 && fstat(fd, &status) == 0 && is_own(&status);
    if (opened)
        fchmod(fd, READABLE_BY_ALL); /* whatever the umask */
    else
        problems_error(problems, (Place){folder, 0}, "cannot record the score on the board: %s",
                       strerror(fd < 0 ? errno : EEXIST));
    if (!opened && fd >= 0)
        close(fd);
    bool ok = opened && score_file_append(fd, path, score, problems);
    free(path);
    return ok;
}
