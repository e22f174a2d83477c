/* Where a DESIGN argument leads: to a file, or to a design that is compiled in. */
#ifndef RAMPLAB_DESIGN_SOURCE_H
#define RAMPLAB_DESIGN_SOURCE_H

#include "design/document.h"

/* Those that `play` opens by default. Ends in NULL. */
extern const char *const main_design_names[];

typedef struct {
    char *name;  /* such as "stars" */
    char *path;  /* NULL if it is compiled in, or was given as text */
    char *text;  /* if it has no path */
    char *label; /* for messages and the screen */
    bool by_name;
    bool passed_over; /* there is a ./NAME.ini, which a name does not lead to */
} Source;

bool source_is_path(const char *argument);

/* A new string: "stars" for "conf/stars.ini". */
char *design_name_of(const char *path);

/* `player` may be NULL. */
bool source_find(Source *source, const char *argument, const char *player, Problems *problems);
void source_set_path(Source *source, const char *path);
bool source_read(const Source *source, Buffer *bytes, Problems *problems);

/*
 * For a file that nobody has asked for by name: it waits on no pipe, and returns whether the file
 * is meant as a design, sound or not. The document needs freeing either way.
 */
bool source_peek(const Source *source, Document *document);
void source_free(Source *source);

/* The compiled-in ones, then any in the folder, which may be NULL. For file_list_free. */
char **design_names(const char *own_folder);

/* The text of a compiled-in design or example, or NULL. */
const char *shipped_design(const char *name);

/* new_game.c: writes STEM.lua and STEM.ini, a small working game. It replaces no file. */
bool create_game(const char *stem, Problems *problems);

/* save_place.c: where a design is saved, and a lock that makes two saves there take turns. */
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
