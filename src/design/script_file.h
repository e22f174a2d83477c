/* The text of the script that a document's game.script names. */
#ifndef RAMPLAB_DESIGN_SCRIPT_FILE_H
#define RAMPLAB_DESIGN_SCRIPT_FILE_H

#include "design/document.h"

/*
 * Reads it, unless the document has it already. A document with no folder may be a stranger's, so
 * it reads no file, and can name only a script that is compiled in.
 */
void document_find_script(Document *document, Problems *problems);

/* False if the script's file no longer holds what was read. */
bool document_script_is_current(const Document *document);

/* As document_plain_text, with the script after it, so that a recording or a round is whole. */
char *document_text_with_script(const Document *document);

/* For a document that was read from such a text: moves the script out of its lines. */
void document_take_script(Document *document);

/*
 * For a document that is about to be written to this path: copies the script beside it if it would
 * not be found from there. It replaces no file, so it may give game.script another name.
 */
bool document_bring_script(Document *document, const char *design_path, Problems *problems);

#endif
