/* From the bytes of an INI file to a game or a progression. */
#ifndef RAMPLAB_DESIGN_READ_H
#define RAMPLAB_DESIGN_READ_H

#include "curve/progression.h"
#include "design/document.h"
#include "engine/design.h"

/* read_ini.c: Reading the text of an INI file into a Document. */

/* Lists every line that is not INI. The document holds what could be read, even then. */
bool ini_read(Document *document, const Buffer *bytes, const char *source, Problems *problems);

/* read_game.c: from a document to a game's design. */

/* Returns NULL after listing every error. `warnings` gets advice on a sound design; it may be NULL.
 */
Design *read_game(const Document *document, Problems *problems, Problems *warnings);

/* The same from the text of an INI file, for a game of this edition. */
Design *read_game_text(const char *text, int edition, Problems *problems);

/* As that, where the cause of a failure is of no use. It is a DesignReader. */
Design *design_from_text(const char *text, int edition);

/* read_progression.c: from a document to a progression. */
bool document_is_progression(const Document *document);

/* Returns NULL after listing every error. `warnings` may be NULL. The caller frees the result. */
Progression *read_progression(const Document *document, Problems *problems, Problems *warnings);

#endif
