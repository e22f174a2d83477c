/* Changes laid over a design file, by --set or by hand during play. */
#ifndef RAMPLAB_DESIGN_EDIT_H
#define RAMPLAB_DESIGN_EDIT_H

#include "design/document.h"

typedef enum { EDIT_SET, EDIT_UNSET, EDIT_ADD_LEVEL, EDIT_REMOVE_LEVEL } EditKind;

typedef struct {
    EditKind kind;
    const char *section;
    const char *key;    /* "" for a whole level */
    const char *value;  /* for a new level, the section that it follows; "" puts it first */
    const char *origin; /* for errors; NULL reports them at the file's own line */
    bool temporary;     /* applies like any other, but is never saved and is no unsaved work */
} Edit;

/* The list owns copies of its strings. A zeroed Edits is an empty one. */
typedef struct {
    Edit *items;
    int count;
    int capacity;
} Edits;

/* A new value for a key takes the place of an earlier one, but a temporary value only hides one
 * that is to be saved. */
void edits_add(Edits *edits, Edit edit);
void edits_set(Edits *edits, const char *section, const char *key, const char *value);

/* Adds "SECTION.KEY=VALUE", as given after `flag`. */
bool edits_add_argument(Edits *edits, const char *flag, const char *argument, Problems *problems);

/* The index of the last edit to this key, or -1. */
int edits_find(const Edits *edits, const char *section, const char *key);
void edits_remove(Edits *edits, int index);
Edits edits_copy(const Edits *edits);
Edits edits_select(const Edits *edits, bool temporary); /* copies those, or the others */
void edits_free(Edits *edits);

bool edits_apply(const Edits *edits, Document *document, Problems *problems);

/* Whether the edit is meant for this kind of design: not another game's section, or level. */
bool edit_concerns(const Edit *edit, const Document *document);

/* Adds the edits that give `from` the levels and values of `to`. */
void edits_add_difference(Edits *edits, const Document *from, const Document *to);

#endif
