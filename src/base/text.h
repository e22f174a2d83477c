/* UTF-8 text. A "glyph" is one Unicode code point. */
#ifndef RAMPLAB_BASE_TEXT_H
#define RAMPLAB_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* What text_next gives for bytes that are not UTF-8. It is no code point. */
#define TEXT_INVALID 0x110000U

/*
 * Returns whether the user's terminal takes UTF-8, and if so gives ncurses a locale that writes
 * it. Nothing else here needs a locale, and numbers stay in the C one.
 */
bool text_setup(void);

uint32_t text_next(const char **cursor);
size_t text_encode(uint32_t glyph, char bytes[4]);

/* Whether the first `length` bytes are UTF-8, with no stray byte among them. */
bool text_is_valid(const char *text, size_t length);

/* A new string in which each accent is joined to its letter: Unicode's form NFC. */
char *text_composed(const char *text);

/* The glyph itself, or a harmless stand-in for one that would control a terminal. */
uint32_t text_printable(uint32_t glyph);

/* Columns on a terminal, once made printable. */
int text_glyph_width(uint32_t glyph);
int text_width(const char *text);

/* A Latin letter without its accent; any other glyph unchanged. */
uint32_t text_unaccented(uint32_t glyph);

/* These two ignore letter case, and whether an accent is joined to its letter or follows it. */
int text_compare(const char *a, const char *b);
bool text_same(const char *a, const char *b);

/* A number for a person's name. It ignores case, spacing, and how its letters were typed. */
uint64_t name_key(const char *name);

static inline bool names_same(const char *a, const char *b)
{
    return name_key(a) == name_key(b);
}

/* What follows `prefix`, or NULL when `text` does not start with it. Both ignore letter case. */
const char *text_after(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);

/* These cut what does not fit at a whole glyph. */
void text_copy(char *out, size_t size, const char *text);
void text_format(char *out, size_t size, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
#define TEXT_SET(array, ...) text_format(array, sizeof(array), __VA_ARGS__)
#define TEXT_ADD(array, ...)                                                                       \
    text_format((array) + strlen(array), sizeof(array) - strlen(array), __VA_ARGS__)

/* Bytes of blank space, no-break spaces included, at the start or the end of a span. */
size_t text_leading_space(const char *text, size_t length);
size_t text_trailing_space(const char *text, size_t length);

/* A new string without blank space at either end. */
char *text_trimmed(const char *text, size_t length);

/* FNV-1a. Score files hold its results, so it must never change. */
uint64_t text_hash(const char *text);

/* For sorting by such a hash, or by a name's key. */
static inline int compare_keys(uint64_t left, uint64_t right)
{
    return (left > right) - (left < right);
}

static inline const char *plural(double count)
{
    return count == 1 ? "" : "s";
}

/* environment.c: what the environment's variables say about the user's terminal. */

/* NO_COLOR is set, and not empty. */
bool environment_refuses_colour(void);

/* The locale for characters has a name such as de_DE.UTF-8, whether or not it is installed. */
bool environment_names_utf8(void);

#endif
