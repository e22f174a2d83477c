/* One game as a text file that plays anywhere. doc/recordings.md describes the format. */
#ifndef RAMPLAB_RECORDING_RECORDING_H
#define RAMPLAB_RECORDING_RECORDING_H

#include "engine/timeline.h"
#include "recording/header.h"

#define RECORDING_SUFFIX ".replay"

enum {
    RECORDING_MOST_MEGABYTES = 4,
    RECORDING_MOST_CHANGES = 2000,        /* of design */
    RECORDING_MOST_DESIGN_MEGABYTES = 16, /* the text of all its designs, written out */
};

/* A zeroed Recording is an empty one. */
typedef struct {
    RecordingHeader header;
    Timeline timeline;
} Recording;

/* Writes the game up to the timeline's frame. Fails, with an error at `path`, past a limit. */
bool recording_write(const RecordingHeader *header, const Timeline *timeline, const char *path,
                     Buffer *bytes, Problems *problems);

/*
 * These play the game through, and fail unless it comes to the recorded result. The timeline is
 * left at the end, which is frame `header.frames`. After a failure there is nothing to free.
 */
bool recording_parse(Recording *recording, const Buffer *bytes, const char *source,
                     Problems *problems);
bool recording_read(Recording *recording, const char *path, Problems *problems);

static inline void recording_free(Recording *recording)
{
    timeline_free(&recording->timeline);
}

/* The words for keys, by ActionKind, and the marks before them, by Stroke. */
extern const char *const recorded_action_names[];
extern const char *const recorded_stroke_marks[];

/*
 * folder.c: a player's own recordings. `player` is the name given by --name, or NULL for the
 * account's.
 */
enum { RECORDINGS_KEPT = 100 };

/* A new string. */
char *recordings_folder(const char *player);

/* Paths, oldest first, then NULL. Free them with file_list_free. */
char **recordings_list(const char *player);

/* Reads only the first lines, and so does not check that the game plays true. */
bool recording_peek(RecordingHeader *header, const char *path);

/*
 * Saves a game, and removes those that are neither among the latest nor the best of their design.
 * Returns its path, which the caller frees, or NULL after an error.
 */
char *recordings_add(const char *player, const RecordingHeader *header, const Timeline *timeline,
                     Problems *problems);

#endif
