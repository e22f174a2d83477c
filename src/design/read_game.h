/* From a document to a game's design. */
#ifndef RAMPLAB_DESIGN_READ_GAME_H
#define RAMPLAB_DESIGN_READ_GAME_H

#include "design/document.h"
#include "engine/design.h"

/* Returns NULL after listing every error. `warnings` gets advice on a sound design; it may be NULL.
 */
Design *read_game(const Document *document, Problems *problems, Problems *warnings);

/* The same from the text of an INI file, for a game of this edition. */
Design *read_game_text(const char *text, int edition, Problems *problems);

/* As that, where the cause of a failure is of no use. It is a DesignReader. */
Design *design_from_text(const char *text, int edition);

#endif
