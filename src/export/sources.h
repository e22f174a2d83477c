/* The files that export.am compiles in: the source of src/ramp, and the templates. */
#ifndef RAMPLAB_EXPORT_SOURCES_H
#define RAMPLAB_EXPORT_SOURCES_H

#include "design/shipped.h"
#include "engine/design.h"

/* Their paths start with "src/". Ends in a row with no path. */
extern const ShippedFile export_sources[];

/* `path` is from src/, as in an #include, and must be one of them. */
const ShippedFile *source_file(const char *path);
const ShippedFile *source_of_rule(const Design *design);

/* A rule's file is C, then a comment that starts with this line and holds its JavaScript. */
#define JAVASCRIPT_COMMENT "/* In JavaScript:\n"

/* "@NAME@" in a template stands for the text. A list of them ends in {0}. */
typedef struct {
    const char *name;
    const char *text;
} Blank;

/* In one pass, so that nothing in a user's text is taken for a blank. */
void fill_template(const char *path, const Blank *blanks, Buffer *out);

#endif
