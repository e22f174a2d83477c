/* Where a design is saved, and a lock that makes two saves there take turns. */
#ifndef RAMPLAB_DESIGN_SAVE_PLACE_H
#define RAMPLAB_DESIGN_SAVE_PLACE_H

#include "design/source.h"

typedef struct {
    char *path;
    int lock;
} SavePlace;

/* The design's own file, or a new one in the player's folder. `player` may be NULL. */
bool save_place_open(SavePlace *place, const Source *source, const char *player,
                     Problems *problems);

/* The name of the player's latest copy of a design that was given by path: a new string, or NULL.
 */
char *saved_copy_name(const Source *source, const char *player);

/* Needed even after a failure. */
void save_place_close(SavePlace *place);

#endif
