#include "recording/recording.h"

#include <ctype.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/nearest.h"

enum { MOST_HEADER_BYTES = 2048 };

/* Such as 20260131-174502.250-stars.replay. */
static const char own_name_pattern[] = "[0-9]*-[0-9][0-9][0-9][0-9][0-9][0-9].[0-9][0-9][0-9]-*";

char *recordings_folder(const char *player)
{
    char *folder = path_append(path_state_folder(NULL), "replays");
    return player ? path_player_folder(folder, player) : folder;
}

char **recordings_list(const char *player)
{
    char *folder = recordings_folder(player);
    char **paths = file_list(folder, RECORDING_SUFFIX);
    int count = 0;
    for (char **name = paths; name && *name; name++) {
        char *found = *name;
        if (fnmatch(own_name_pattern, found, 0) == 0)
            paths[count++] = format_new("%s/%s", folder, found);
        free(found);
    }
    paths = paths ? paths : memory_new(1, sizeof *paths);
    paths[count] = NULL;
    free(folder);
    return paths;
}

bool recording_peek(RecordingHeader *header, const char *path)
{
    Buffer start = {0};
    char *target = path_follow_links(path);
    bool ok = !file_read_regular(target, MOST_HEADER_BYTES, &start);
    LineReader reader = {buffer_text(&start), .place = {path, 0}};
    ok = ok && recording_version_read(&reader, IGNORE_PROBLEMS) &&
         recording_header_read(header, &reader, IGNORE_PROBLEMS);
    buffer_free(&reader.line);
    buffer_free(&start);
    free(target);
    return ok;
}

/* What follows the time in a file's name. */
static Sentence name_end(const RecordingHeader *header)
{
    Sentence end = sentence("-%s" RECORDING_SUFFIX, header->design);
    for (size_t i = 1; i <= strlen(header->design); i++)
        if (!isascii(end.text[i]) || !isalnum(end.text[i]))
            end.text[i] = '-';
    return end;
}

static bool has_given_name(const char *path, const RecordingHeader *header)
{
    return strcmp(strchr(path_name(path), '.') + strlen(".000"), name_end(header).text) == 0;
}

typedef struct {
    bool removable;
    bool ranked;
    uint64_t fingerprint;
    double score;
} KeptGame;

/* Of equal scores, the first stands. */
static bool is_best(const KeptGame *games, int count, int index)
{
    const KeptGame *game = &games[index];
    for (const KeptGame *other = games; other < games + count; other++)
        if (other->ranked && other->fingerprint == game->fingerprint &&
            (other < game ? other->score >= game->score : other->score > game->score))
            return false;
    return game->ranked;
}

/* A file that cannot be read may be a newer ramplab's, and stays. So does one that was renamed. */
static void remove_old(const char *player)
{
    char **paths = recordings_list(player);
    int count = names_count((const char *const *)paths);
    KeptGame *games = memory_new((size_t)count, sizeof *games);
    RecordingHeader header;
    for (int i = 0; count > RECORDINGS_KEPT && i < count; i++)
        if (recording_peek(&header, paths[i]))
            games[i] = (KeptGame){has_given_name(paths[i], &header), !*header.practice,
                                  header.fingerprint, recording_best_score(&header)};
    for (int i = 0; i < count - RECORDINGS_KEPT; i++)
        if (games[i].removable && !is_best(games, count, i))
            unlink(paths[i]);
    free(games);
    file_list_free(paths);
}

/* Another game may end in the same millisecond, and then this one takes a later name. */
static char *create_file(const char *folder, const RecordingHeader *header, const Buffer *bytes,
                         Problems *problems)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    for (long ms = now.tv_nsec / 1000000;; ms++) {
        time_t second = now.tv_sec + ms / 1000;
        struct tm utc;
        char time[32];
        strftime(time, sizeof time, "%Y%m%d-%H%M%S", gmtime_r(&second, &utc));
        char *path = format_new("%s/%s.%03ld%s", folder, time, ms % 1000, name_end(header).text);
        if (file_make_folders(folder, FILE_PRIVATE) && file_create(path, bytes, FILE_USUAL))
            return path;
        int cause = errno;
        free(path);
        if (cause != EEXIST) {
            problems_error(problems, (Place){folder, 0}, "cannot write a recording here: %s",
                           strerror(cause));
            return NULL;
        }
    }
}

char *recordings_add(const char *player, const RecordingHeader *header, const Timeline *timeline,
                     Problems *problems)
{
    char *folder = recordings_folder(player);
    Buffer bytes = {0};
    char *path = recording_write(header, timeline, folder, &bytes, problems)
                     ? create_file(folder, header, &bytes, problems)
                     : NULL;
    if (path)
        remove_old(player);
    buffer_free(&bytes);
    free(folder);
    return path;
}
