#include "profile/player_games.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "engine/mode.h"

void player_games_add(PlayerGames *games, Recording recording)
{
    if (modes_same(timeline_design(&recording.timeline)->mode, games->mode))
        APPEND(games->recordings, games->count, games->capacity, recording);
    else
        recording_free(&recording);
}

void player_games_free(PlayerGames *games)
{
    for (int i = 0; i < games->count; i++)
        recording_free(&games->recordings[i]);
    free(games->recordings);
}

typedef struct {
    char *path;
    bool named;             /* by itself, and not through its folder */
    int depth;              /* of folders still to open */
    RecordingHeader header; /* zeroed if it cannot be read */
} Found;

typedef struct {
    Found *items;
    int count;
    int capacity;
} FoundList;

static void add_found(FoundList *list, Found found)
{
    APPEND(list->items, list->count, list->capacity, found);
}

/* Works through `pending`, which grows as folders are opened, and frees it. */
static FoundList find_recordings(FoundList pending)
{
    FoundList files = {0};
    for (int i = 0; i < pending.count; i++) {
        Found found = pending.items[i];
        /* Anyone may have left a link in a board, so only those that were named are followed. */
        struct stat status;
        bool stays_out = !found.named && (lstat(found.path, &status) || S_ISLNK(status.st_mode));
        char **names = stays_out ? NULL : file_list(found.path, "");
        if (!names && (found.named || text_ends_with(found.path, RECORDING_SUFFIX))) {
            if (stays_out || !recording_peek(&found.header, found.path))
                found.header = (RecordingHeader){0};
            add_found(&files, found);
            continue;
        }
        for (char **name = names; name && *name && found.depth > 0; name++)
            add_found(&pending, (Found){.path = format_new("%s/%s", found.path, *name),
                                        .depth = found.depth - 1});
        file_list_free(names);
        free(found.path);
    }
    free(pending.items);
    return files;
}

static int newest_first(const void *a, const void *b)
{
    const Found *left = a;
    const Found *right = b;
    int order = strcmp(right->header.date, left->header.date);
    return order ? order : strcmp(right->path, left->path);
}

static int by_player(const void *a, const void *b)
{
    const PlayerGames *left = a;
    const PlayerGames *right = b;
    int order = text_compare(left->player, right->player);
    return order ? order : strcmp(left->mode->name, right->mode->name);
}

/* A copy of a game that is there already, or an older game of a design whose list is full. */
static bool is_surplus(const PlayerList *list, const RecordingHeader *header)
{
    for (int i = 0; i < list->count; i++) {
        const PlayerGames *games = &list->items[i];
        for (int k = 0; k < games->count && names_same(games->player, header->player); k++) {
            const RecordingHeader *kept = &games->recordings[k].header;
            bool same_game = kept->seed == header->seed && recording_results_match(kept, header);
            if (kept->fingerprint == header->fingerprint &&
                (games->count == PROFILE_MOST_GAMES ||
                 (same_game && strcmp(kept->date, header->date) == 0)))
                return true;
        }
    }
    return false;
}

static PlayerGames *games_of(PlayerList *list, const char *player, const Mode *mode)
{
    for (int i = 0; i < list->count; i++)
        if (modes_same(list->items[i].mode, mode) && names_same(list->items[i].player, player))
            return &list->items[i];
    PlayerGames games = {.mode = mode};
    TEXT_SET(games.player, "%s", player);
    APPEND(list->items, list->count, list->capacity, games);
    return &list->items[list->count - 1];
}

/* A bot's game under the bot's own name is no practice: it is how a profile can be checked. */
static bool is_practice(const Recording *recording)
{
    const RecordingHeader *header = &recording->header;
    bool bots_own = strcmp(header->practice, PLAYED_BY_BOT) == 0 &&
                    design_find_bot(timeline_design(&recording->timeline), header->player) >= 0;
    return *header->practice && !bots_own;
}

static bool read_recording(Recording *recording, const Found *found, Problems *problems)
{
    if (found->named)
        return recording_read(recording, found->path, problems);
    Buffer bytes = {0};
    Problems faults = {0};
    const char *why = file_read_regular(found->path, RECORDING_MOST_MEGABYTES << 20, &bytes);
    if (!why && !recording_parse(recording, &bytes, found->path, &faults))
        why = faults.items[0].message;
    if (why)
        problems_warn(problems, (Place){found->path, 0}, "left out: %s", why);
    problems_free(&faults);
    buffer_free(&bytes);
    return !why;
}

static void read_found(PlayerList *list, const Found *found, Problems *problems)
{
    Recording recording;
    if (!read_recording(&recording, found, problems))
        return;
    if (is_practice(&recording) || !profile_can_use(&recording.timeline)) {
        list->left_out++;
        recording_free(&recording);
    } else {
        PlayerGames *games =
            games_of(list, recording.header.player, timeline_design(&recording.timeline)->mode);
        if (games->count < PROFILE_MOST_GAMES)
            player_games_add(games, recording);
        else
            recording_free(&recording);
    }
}

void player_list_read(PlayerList *list, const char *const *paths, int count, int depth,
                      const char *player, Problems *problems)
{
    FoundList pending = {0};
    for (int i = 0; i < count; i++)
        add_found(&pending,
                  (Found){.path = memory_string(paths[i]), .named = true, .depth = depth});
    FoundList files = find_recordings(pending);
    if (files.count > 1)
        qsort(files.items, (size_t)files.count, sizeof(Found), newest_first);
    for (int i = 0; i < files.count; i++) {
        const RecordingHeader *header = &files.items[i].header;
        bool anothers = player && *header->player && !names_same(header->player, player);
        if (!anothers && !is_surplus(list, header))
            read_found(list, &files.items[i], problems);
        free(files.items[i].path);
    }
    free(files.items);
    if (list->count > 1)
        qsort(list->items, (size_t)list->count, sizeof(PlayerGames), by_player);
}

void player_list_free(PlayerList *list)
{
    for (int i = 0; i < list->count; i++)
        player_games_free(&list->items[i]);
    free(list->items);
    *list = (PlayerList){0};
}

const Timeline **player_games_timelines(const PlayerGames *games)
{
    const Timeline **timelines =
        (const Timeline **)memory_new((size_t)games->count, sizeof(Timeline *));
    for (int i = 0; i < games->count; i++)
        timelines[i] = &games->recordings[games->count - 1 - i].timeline;
    return timelines;
}

Profile player_games_profile(const PlayerGames *games, const atomic_bool *cancelled)
{
    const Timeline **timelines = player_games_timelines(games);
    Profile profile = profile_measure(timelines, games->count, cancelled);
    free((void *)timelines);
    return profile;
}
