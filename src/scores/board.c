#include "scores/board.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"

enum {
    FILE_MEGABYTES = 1,
    BOARD_MEGABYTES = 64,
    MOST_FILES = 2000,
    NAMES_TRIED = 100,
    LONGEST_STEM = 24
};

static bool report_folder(const char *folder, Problems *problems)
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
    bool ok = access(inside, W_OK | X_OK) == 0 || report_folder(folder, problems);
    free(inside);
    return ok;
}

/* The name is only a hint in it. The hash and the account keep two players' files apart. */
static char *file_path(const char *folder, const char *player, int attempt)
{
    char stem[LONGEST_STEM + 1] = "";
    size_t length = 0;
    for (const char *rest = player; *rest && length < LONGEST_STEM;) {
        uint32_t glyph = text_unaccented(text_next(&rest));
        bool plain =
            (glyph >= '0' && glyph <= '9') || ((glyph | 0x20) >= 'a' && (glyph | 0x20) <= 'z');
        stem[length++] = (char)(plain ? glyph : '_');
    }
    return format_new("%s/%s-%04x-%lu-%d.csv", folder, stem, (unsigned)(text_hash(player) & 0xffff),
                      (unsigned long)getuid(), attempt);
}

/* Someone else may have taken the name first, or left a link or a pipe under it. */
static int open_own_file(const char *path)
{
    const int flags = O_RDWR | O_APPEND | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC;
    int fd = open(path, flags | O_CREAT | O_EXCL, 0644);
    if (fd >= 0) {
        fchmod(fd, 0644); /* the class must be able to read it, whatever the umask */
        return fd;
    }
    if (errno != EEXIST)
        return -1;
    struct stat status;
    fd = lstat(path, &status) == 0 && S_ISREG(status.st_mode) ? open(path, flags) : -1;
    if (fd >= 0 && fstat(fd, &status) == 0 && S_ISREG(status.st_mode) &&
        status.st_uid == geteuid() && status.st_nlink == 1 &&
        status.st_size < (FILE_MEGABYTES << 20) / 2)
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
        char *path = file_path(folder, player, attempt);
        int fd = open_own_file(path);
        cause = errno;
        bool ok = fd >= 0 && score_file_append(fd, path, score, problems);
        free(path);
        if (fd >= 0)
            return ok;
    }
    problems_error(problems, (Place){folder, 0}, "cannot record the score on the board: %s",
                   strerror(cause));
    return false;
}

/* Returns why the file was skipped, or NULL. It is looked at before it is opened, and again after.
 */
static const char *read_untrusted(const char *path, Buffer *bytes)
{
    struct stat status;
    if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return "it is not a regular file";
    int fd = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (fd < 0)
        return strerror(errno);
    Problems ignored = {0};
    const char *why = NULL;
    if (fstat(fd, &status) != 0 || !S_ISREG(status.st_mode))
        why = "it is not a regular file";
    else if (!file_read_open(fd, path, FILE_MEGABYTES, bytes, &ignored))
        why = "it is over the limit of 1 MB, or cannot be read";
    problems_free(&ignored);
    close(fd);
    return why;
}

bool board_check_readable(const char *folder, Problems *problems)
{
    char **names = file_list(folder, ".csv");
    bool ok = names || report_folder(folder, problems);
    file_list_free(names);
    return ok;
}

bool board_read(const char *folder, Scores *scores, Problems *problems)
{
    char **names = file_list(folder, ".csv");
    if (!names)
        return report_folder(folder, problems);
    int total = 0;
    for (int i = 0; names[i]; i++) {
        if (i == MOST_FILES || total > BOARD_MEGABYTES << 20) {
            problems_warn(problems, (Place){folder, 0},
                          "skipped the remaining files; a board holds up to 2,000 files and 64 MB");
            break;
        }
        char *path = format_new("%s/%s", folder, names[i]);
        Buffer bytes = {0};
        const char *why = read_untrusted(path, &bytes);
        if (why)
            problems_warn(problems, (Place){path, 0}, "skipped: %s", why);
        else
            score_file_parse(&bytes, path, scores, problems);
        total += bytes.length;
        buffer_free(&bytes);
        free(path);
    }
    file_list_free(names);
    return true;
}

uint64_t board_signature(const char *folder)
{
    char **names = file_list(folder, ".csv");
    uint64_t signature = names != NULL;
    for (int i = 0; names && names[i] && i < MOST_FILES; i++) {
        char *path = format_new("%s/%s", folder, names[i]);
        struct stat status = {0};
        lstat(path, &status);
        signature = (signature * 31 + text_hash(path)) * 31 + (uint64_t)status.st_size * 65537 +
                    (uint64_t)status.st_ctime;
        free(path);
    }
    file_list_free(names);
    return signature;
}
