#include "class/board_recordings.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "class/board_file.h"

static char *folder_path(const char *board)
{
    return format_new("%s/recordings", board);
}

/* NULL unless the teacher made it: a student could have left a link there. */
static char *trusted_folder(const char *board)
{
    char *folder = folder_path(board);
    struct stat outer;
    struct stat inner;
    if (stat(board, &outer) == 0 && lstat(folder, &inner) == 0 && S_ISDIR(inner.st_mode) &&
        inner.st_uid == outer.st_uid)
        return folder;
    free(folder);
    return NULL;
}

void board_recordings_prepare(const char *board)
{
    char *folder = trusted_folder(board);
    struct stat status;
    if (!folder && stat(board, &status) == 0) {
        folder = folder_path(board);
        char *aside = format_new("%s-%lu", folder, (unsigned long)getpid());
        rename(folder, aside); /* whatever someone else has left under the name */
        if (mkdir(folder, 0700) == 0) {
            bool same_group = chown(folder, (uid_t)-1, status.st_gid) == 0;
            chmod(folder, status.st_mode & (same_group ? 07777 : 05777));
        }
        free(aside);
    }
    free(folder);
}

/* The date comes first, so that a student's recordings sort by age. */
static char *name_ending(const Score *score)
{
    Buffer ending = {0};
    buffer_add(&ending, "-");
    for (const char *at = score->date; *at; at++)
        if (*at >= '0' && *at <= '9')
            buffer_add_bytes(&ending, at, 1);
    buffer_printf(&ending, "-%lu-%.0f" RECORDING_SUFFIX, (unsigned long)score->seed,
                  score->seconds * 100);
    return buffer_take(&ending);
}

static bool starts_with(const char *name, const FilePrefix *prefix)
{
    return strncmp(name, prefix->text, strlen(prefix->text)) == 0;
}

static void remove_oldest(const char *folder, const char *player)
{
    char **names = file_list(folder, RECORDING_SUFFIX);
    FilePrefix own = board_own_prefix(player);
    int surplus = -BOARD_RECORDINGS_KEPT;
    for (char **name = names; name && *name; name++)
        surplus += starts_with(*name, &own);
    for (char **name = names; name && *name && surplus > 0; name++) {
        if (!starts_with(*name, &own))
            continue;
        char *path = format_new("%s/%s", folder, *name);
        unlink(path);
        free(path);
        surplus--;
    }
    file_list_free(names);
}

bool board_recording_post(const char *board, const Score *score, const Buffer *bytes)
{
    char *folder = trusted_folder(board);
    bool ok = true;
    if (folder && bytes->length > 0 && bytes->length <= BOARD_FILE_MEGABYTES << 20) {
        char *ending = name_ending(score);
        ok = board_write_own(folder, score->player, ending, bytes);
        if (ok)
            remove_oldest(folder, score->player);
        free(ending);
    }
    free(folder);
    return ok;
}

char **board_recordings_list(const char *board)
{
    char *folder = trusted_folder(board);
    char **names = folder ? file_list(folder, RECORDING_SUFFIX) : NULL;
    free(folder);
    return names;
}

bool recording_is_of(const RecordingHeader *header, const Score *score)
{
    const SeatResult *result = header->results;
    return header->fingerprint == score->fingerprint && header->seed == score->seed &&
           !*header->practice && result->hits == score->hits && result->misses == score->misses &&
           result->ending == score->ending &&
           fabs(result->score - score->score) <= 1e-6 * fmax(1, score->score);
}

static bool read_one(const char *path, const Score *score, Recording *recording)
{
    Buffer bytes = {0};
    Problems ignored = {0};
    struct stat status;
    bool ok = !board_file_read(path, &bytes, &status) &&
              recording_parse(recording, &bytes, path, &ignored);
    if (ok && !recording_is_of(&recording->header, score)) {
        recording_free(recording);
        ok = false;
    }
    problems_free(&ignored);
    buffer_free(&bytes);
    return ok;
}

bool board_recording_read(const char *board, char *const *names, const Score *score,
                          Recording *recording)
{
    enum { MOST_TRIED = 3 };
    FilePrefix prefix = board_player_prefix(score->player);
    char *folder = folder_path(board);
    char *ending = name_ending(score);
    bool found = false;
    for (int tried = 0; names && *names && !found && tried < MOST_TRIED; names++) {
        if (!starts_with(*names, &prefix) || !text_ends_with(*names, ending))
            continue;
        char *path = format_new("%s/%s", folder, *names);
        found = read_one(path, score, recording);
        tried++;
        free(path);
    }
    free(ending);
    free(folder);
    return found;
}
