/* What the files of this folder share. */
#ifndef RAMPLAB_EXPORT_PARTS_H
#define RAMPLAB_EXPORT_PARTS_H

#include "base/number.h"
#include "design/shipped.h"
#include "export/export.h"

/* languages.c: how each language writes names and values. Any text of a user's is safe in them. */
typedef struct {
    const char *ending; /* of its files and its templates */
    const char *other_ending;
    const char *equals; /* between a key and its value */
    const char *comment;
    const char *no_limit;
    const char *truths[2];
    const char *types[4]; /* by OptionType, then that of a switch */
    const char *reserved; /* names that no member can have, between spaces */
    bool marks_floats;    /* 1 / 2 is 0, so 2.0 is not written as 2 */
} Syntax;

extern const Syntax syntaxes[TO_COUNT];

/* The shortest decimal that reads back as the same double. NaN is no limit. */
Digits spell_number(Language language, double value);

/* With its quotes. */
void spell_string(Language language, const char *text, Buffer *out);

/* A comment for the end of a line. */
void spell_comment(Language language, const char *text, Buffer *out);

/* As the key of a table, or the member of a struct or class. */
Sentence spell_key(Language language, const char *name);

/* "BasketWidth" for "basket_width". */
Sentence pascal_case(const char *name);

/* template.c: the files that export.am compiles in, and the filling of those that are templates. */

/* Their paths start with "src/". Ends in a row with no path. */
extern const ShippedFile export_sources[];

/* `path` is from src/, as in an #include, and must be one of them. */
const char *source_text(const char *path);

/* A rule's file is C, then a comment that starts with this line and holds its JavaScript. */
#define JAVASCRIPT_COMMENT "/* In JavaScript:\n"

/* A blank, or one item of a list. */
typedef struct {
    const char *name; /* of the blank or the list */
    const char *value;
    const char *key;  /* optional, as are the rest */
    const char *unit; /* it is kept as a comment */
    const char *type;
} Item;

/*
 * What goes into a template, which marks the places thus:
 *   @NAME@        the value of a blank; alone on a line, it may be many lines or none
 *   @all LIST@    each key and value of a list, on one line
 *   @each LIST@   starts a line that is written for each item, with its @key@, @value@, @unit@
 *                 and @type@, and with @,@ for a comma after all but the last
 */
typedef struct {
    Language language;
    Item *items;
    int count;
    int capacity;
} Filling;

/* With the blanks TITLE, prefix, Prefix and PREFIX. */
Filling filling_new(Language language, const char *title, const char *prefix);

/* A value or a key is already in the language. These copy it, and filling_take then frees it. */
void filling_add(Filling *filling, const char *name, const char *value);
void filling_take(Filling *filling, const char *name, Buffer *value);
void filling_add_item(Filling *filling, const char *list, Item item);

/* The first item of that name if `after` is NULL. Returns NULL after the last. */
const Item *filling_next(const Filling *filling, const char *name, const Item *after);

/* Adds "key: value", after a comma unless it is the first. */
void add_pair(Language language, const char *key, const char *value, Buffer *out);

/* In one pass, so that nothing in a user's text is taken for a blank. */
void fill(const char *template, const Filling *filling, Buffer *out);

/* Fills templates/KIND.ENDING.in, adds the checksum, and frees the filling. */
void filling_finish(Filling *filling, const char *kind, Buffer *out);

/* translate.c: the members of a class, from a subset of JavaScript. Not for C or JSON. */
void translate_members(Language language, const char *javascript, Buffer *state, Buffer *methods);
Sentence translate_expression(Language language, const char *javascript);

/* c_core.c: the source of src/ramp, with one rule, joined into a single text. */

/* `renames` gets a #define that puts a prefix on each name that the linker would see. */
void join_core(const char *rule_path, const char *prefix, Buffer *core, Buffer *renames);

/* c_design.c: a design as the constants that the core reads. */
void write_c_design(const Design *design, Buffer *out);

/* A lever's member of Levers. */
Sentence lever_member(const Lever *lever);

#endif
