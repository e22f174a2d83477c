/* What the writers of the languages share. */
#ifndef RAMPLAB_EXPORT_PARTS_H
#define RAMPLAB_EXPORT_PARTS_H

#include "base/number.h"
#include "design/section.h"
#include "design/shipped.h"
#include "engine/design.h"

/* sources.c: the files that export.am compiles in: the source of src/ramp, and the templates. */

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

/* values.c: what every language's file says of a design. */
typedef struct {
    const Option *option;
    const void *values;
} Setting;

/* The keys of [game] and of the game's own section that change play. It ends in an empty one. */
typedef struct {
    Setting items[2 * SECTION_MOST_KEYS + 1];
} Settings;

Settings settings_of(const Design *design);

/* How the position moves, or why it does not. */
Sentence movement_in_words(const Design *design);

/* The shortest decimal that reads back as the same double. */
Digits number_literal(double value);

/* c_core.c: the source of src/ramp, with one rule, joined into a single text. */

/* `renames` gets a #define that puts a prefix on each name that the linker would see. */
void join_core(const Design *design, const char *prefix, Buffer *core, Buffer *renames);

#endif
