/*
 * A design's [brief]: what it should do to its players, and which keys may change to that end. It
 * stays text in the document, so it changes no game and no fingerprint. lab/brief.h reads its
 * goals.
 */
#ifndef RAMPLAB_DESIGN_BRIEF_H
#define RAMPLAB_DESIGN_BRIEF_H

#include "design/document.h"

#define BRIEF_SECTION "brief"

enum { MOST_GOALS = 16, MOST_VARIED_KEYS = 8, MOST_HINTS = 9, MOST_PROSE_COLUMNS = 500 };

typedef struct {
    const char *name;
    int most_times;
    const char *help;
} BriefKey;

extern const BriefKey brief_keys[]; /* it ends in one with no name */

/* The line on which the brief gives `key` for the nth time, counting from 0; or -1. */
int brief_line(const Document *document, const char *key, int nth);

/* That line's value, or NULL. */
const char *brief_text(const Document *document, const char *key, int nth);

/* It differs between briefs with different goals or keys. */
uint64_t brief_hash(const Document *document);

/* Reports keys that are unknown, empty, too long or given too often. `warnings` may be NULL. */
void check_brief_keys(const Document *document, Problems *problems, Problems *warnings);

#endif
