/* Reading the text of an INI file into a Document. */
#ifndef RAMPLAB_DESIGN_READ_INI_H
#define RAMPLAB_DESIGN_READ_INI_H

#include "design/document.h"

/* Lists every line that is not INI. The document holds what could be read, even then. */
bool ini_read(Document *document, const Buffer *bytes, const char *source, Problems *problems);

#endif
