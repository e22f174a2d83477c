/* A file with edits laid over it, and the game or progression that they make. */
#ifndef RAMPLAB_DESIGN_RESOLVED_H
#define RAMPLAB_DESIGN_RESOLVED_H

#include "curve/progression.h"
#include "design/edit.h"
#include "engine/design.h"

/* Exactly one of `design` and `progression` is set. A zeroed Resolved is an empty one. */
typedef struct {
    Document document;
    Design *design;
    Progression *progression;
    Problems warnings;
} Resolved;

/* Later wins: the file, then `flags`, then `edits`. After a failure there is nothing to free. */
bool resolve(Resolved *resolved, const Document *file, const Edits *flags, const Edits *edits,
             Problems *problems);
void resolved_free(Resolved *resolved);

/* The file with its edits and its script, as document_text_with_script gives them. */
char *resolved_text(const Resolved *resolved);

typedef struct {
    int count;
    bool restarts;  /* a game cannot carry on across it */
    char text[240]; /* such as "gravity 0.15 → 0.20" */
} Difference;

Difference resolved_difference(const Resolved *before, const Resolved *after);

/* change.c: what a player would meet of the difference between two designs. */

/* It leaves out titles, names, bots, and keys that only one of the two rules reads. */
Difference design_change(const Design *before, const Design *after);

#endif
