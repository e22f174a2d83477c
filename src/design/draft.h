/*
 * A design that is open: its file, the flags and unsaved edits over it, and what they resolve
 * to. A call that fails changes nothing, so `now` is always the last good design.
 */
#ifndef RAMPLAB_DESIGN_DRAFT_H
#define RAMPLAB_DESIGN_DRAFT_H

#include "design/resolved.h"
#include "design/source.h"

typedef struct {
    Source source;
    Document file;
    Edits flags;
    Edits edits;
    Edits *undo; /* earlier states of `edits`, oldest first */
    int undo_count;
    int undo_capacity;
    Resolved now;
    Difference change;      /* what the last successful call did to `now` */
    bool file_changed;      /* at the last reload */
    const Edit *overruling; /* a flag that hides a value which that reload changed, or NULL */
} Draft;

/* Finds and reads the file, so that a caller can choose flags for it; then draft_resolve. */
bool draft_read(Draft *draft, const char *argument, const char *player, Problems *problems);
bool draft_resolve(Draft *draft, const Edits *flags, Problems *problems);

/* Both steps, listing the errors of each. A draft needs draft_free even after a failure. */
bool draft_open(Draft *draft, const char *argument, const char *player, const Edits *flags,
                Problems *problems);
/* Opens a design that has no file, such as a recording's. */
bool draft_open_text(Draft *draft, const char *name, const char *label, const char *text,
                     int edition, Problems *problems);

void draft_free(Draft *draft);

/* Reads the file again. Unsaved edits to keys that changed in it are dropped. */
bool draft_reload(Draft *draft, Problems *problems);

/* Each of these is one step for draft_undo. */
bool draft_edit(Draft *draft, const Edits *more, Problems *problems);

bool draft_back_to_file(Draft *draft, Problems *problems);
bool draft_back_to_shipped(Draft *draft, Problems *problems);

bool draft_take_values(Draft *draft, const char *text, Problems *problems); /* of another INI */
bool draft_undo(Draft *draft, Problems *problems);

/* The edits that a save would write: all but the temporary ones. */
int draft_unsaved_count(const Draft *draft);

/* Writes those, and no flags, to the design's file or to the player's own folder. */
bool draft_save(Draft *draft, const char *player, Problems *problems);

/* command_line.c: adds "ramplab play", the design's file, and a --set for each value that differs.
 */
void design_add_command(const Design *design, Buffer *command);

#endif
