#include "class/board.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/nearest.h"
#include "base/text.h"

/* Not a recording's own suffix, or `profile` would take the start of a game for another game. */
#define UNFINISHED_SUFFIX ".unfinished"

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
    char *trusted = trusted_folder(board);
    char *folder = folder_path(board);
    char *aside = format_new("%s-%lu", folder, (unsigned long)getpid());
    struct stat status;
    if (!trusted)
        rename(folder, aside); /* whatever someone else has left under the name */
    if ((trusted || mkdir(folder, 0700) == 0) && stat(board, &status) == 0) {
        bool same_group = chown(folder, (uid_t)-1, status.st_gid) == 0;
        chmod(folder, status.st_mode & (same_group ? 07777 : 05777));
    }
    free(aside);
    free(folder);
    free(trusted);
}

/* The date comes first, so that a student's recordings sort by age. */
static Sentence name_end(const Score *score)
{
    char digits[sizeof score->date] = "";
    for (const char *at = score->date; *at; at++)
        if (*at >= '0' && *at <= '9')
            digits[strlen(digits)] = *at;
    return sentence("-%s-%lu-%.0f%s", digits, (unsigned long)score->seed, score->seconds * 100,
                    score->ending == ENDING_NONE ? UNFINISHED_SUFFIX : RECORDING_SUFFIX);
}

/* Of the file that follows a game as it is played. */
static Sentence kept_name_end(uint32_t seed)
{
    return sentence("-%lu-latest" UNFINISHED_SUFFIX, (unsigned long)seed);
}

bool board_recording_is_under_way(const char *name)
{
    return text_ends_with(name, "-latest" UNFINISHED_SUFFIX);
}

bool board_recording_post(const char *board, const Score *score, const Buffer *bytes)
{
    char *folder = trusted_folder(board);
    bool ok = !folder || bytes->length == 0 ||
              board_add_own(folder, score->player, name_end(score).text, bytes);
    if (folder && ok && score->ending != ENDING_NONE)
        board_remove_own(folder, score->player, kept_name_end(score->seed).text);
    free(folder);
    return ok;
}

void board_recording_keep(const char *board, const RecordingHeader *header, const Buffer *bytes)
{
    char *folder = trusted_folder(board);
    if (folder)
        board_write_own(folder, header->player, kept_name_end(header->seed).text, bytes);
    free(folder);
}

BoardRecordings board_recordings_list(const char *board)
{
    BoardRecordings recordings = {.folder = trusted_folder(board)};
    recordings.names = recordings.folder ? file_list(recordings.folder, "") : NULL;
    recordings.count = recordings.names ? names_count((const char *const *)recordings.names) : 0;
    return recordings;
}

void board_recordings_free(BoardRecordings *recordings)
{
    free(recordings->folder);
    file_list_free(recordings->names);
}

static bool is_same_game(const RecordingHeader *header, const Score *score)
{
    return header->fingerprint == score->fingerprint && header->seed == score->seed &&
           !*header->practice && names_same(header->player, score->player);
}

/* A score's line has ten digits of each. */
static bool is_near(double played, double claimed)
{
    return fabs(played - claimed) <= 1e-6 * fmax(1, played);
}

bool recording_plays_to(const Recording *recording, const Score *score)
{
    const SeatResult *result = recording->header.results;
    return is_same_game(&recording->header, score) && result->hits == score->hits &&
           result->misses == score->misses && result->ending == score->ending &&
           is_near(result->score, score->score) &&
           is_near((double)result->frames / timeline_design(&recording->timeline)->game.fps,
                   score->seconds);
}

static bool read_one(const BoardRecordings *recordings, int index, Recording *recording)
{
    char *path = format_new("%s/%s", recordings->folder, recordings->names[index]);
    Buffer bytes = {0};
    bool ok = !file_read_regular(path, RECORDING_MOST_MEGABYTES << 20, &bytes) &&
              recording_parse(recording, &bytes, path, IGNORE_PROBLEMS);
    buffer_free(&bytes);
    free(path);
    return ok;
}

static int first_from(const BoardRecordings *recordings, const char *name)
{
    int low = 0;
    for (int high = recordings->count; low < high;) {
        int middle = (low + high) / 2;
        if (strcmp(recordings->names[middle], name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Check board_recording_read(const BoardRecordings *recordings, const Score *score,
                           Recording *recording)
{
    Sentence prefix = board_player_prefix(score->player);
    Sentence end = name_end(score);
    Check check = CHECK_NO_RECORDING;
    for (int i = first_from(recordings, prefix.text);
         i < recordings->count && text_after(recordings->names[i], prefix.text); i++) {
        if (!text_ends_with(recordings->names[i], end.text))
            continue;
        check = CHECK_FAILED;
        if (!read_one(recordings, i, recording))
            continue;
        if (recording_plays_to(recording, score))
            return CHECK_PASSED;
        recording_free(recording);
    }
    return check;
}

Check board_recording_check(const BoardRecordings *recordings, const Score *score)
{
    Recording recording;
    Check check = board_recording_read(recordings, score, &recording);
    if (check == CHECK_PASSED)
        recording_free(&recording);
    return check;
}

/* They may have spelt their name in another way, so the start of a file's name is no guide. */
bool board_recording_unfinished(const char *board, const Score *game, Recording *furthest)
{
    BoardRecordings recordings = board_recordings_list(board);
    Sentence seed = sentence("-%lu-", (unsigned long)game->seed);
    *furthest = (Recording){0};
    for (int i = 0; i < recordings.count; i++) {
        const char *name = recordings.names[i];
        Recording found;
        if (!strstr(name, seed.text) || !text_ends_with(name, UNFINISHED_SUFFIX) ||
            !read_one(&recordings, i, &found))
            continue;
        bool is_further = is_same_game(&found.header, game) && !game_over(found.timeline.game) &&
                          found.header.frames > furthest->header.frames;
        recording_free(is_further ? furthest : &found);
        if (is_further)
            *furthest = found;
    }
    board_recordings_free(&recordings);
    return furthest->header.frames > 0;
}
