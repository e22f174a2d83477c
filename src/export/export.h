/* A design's rule, ladder and settings, or a progression's table, as one file for another engine.
 */
#ifndef RAMPLAB_EXPORT_EXPORT_H
#define RAMPLAB_EXPORT_EXPORT_H

#include "curve/progression.h"
#include "design/document.h"
#include "engine/design.h"

/* Every release has put one of these in each export. */
#define EXPORT_MARKS ", exported by ramplab.", "level = ramp.levels[round(position) - 1]"

typedef enum { TO_JSON, TO_JAVASCRIPT, TO_C, TO_LUA, TO_GDSCRIPT, TO_CSHARP, TO_COUNT } Language;

/* Ends in NULL. */
extern const char *const language_names[];

/* By the ending of its name; TO_COUNT if that says nothing. */
Language language_of_file(const char *path);

/* A prefix starts every public name in C, and names the class in C#. It is a name in C. */
enum { LONGEST_PREFIX = 31 };

/* Whether a class of that name would clash with what is in it. */
bool prefix_is_taken_in_csharp(const char *prefix);

/* `document` is that of the design, for its comments. */
void export_ramp(const Design *design, const Document *document, Language language,
                 const char *prefix, Buffer *out);
void export_progression(const Progression *progression, Language language, const char *prefix,
                        Buffer *out);

/* Why the position stays the same all game; NULL for a ramp that moves. */
const char *export_standstill(const Design *design);

#endif
