#include "base/text.h"

#include <langinfo.h>
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

#include "base/memory.h"

bool text_setup(void)
{
    bool installed = setlocale(LC_CTYPE, "") != NULL;
    if (installed && strcmp(nl_langinfo(CODESET), "UTF-8") == 0)
        return true;
    /* ssh passes on the name of the user's locale, which the host often lacks. */
    return !installed && environment_names_utf8() &&
           (setlocale(LC_CTYPE, "C.UTF-8") || setlocale(LC_CTYPE, "en_US.UTF-8"));
}

uint32_t text_next(const char **cursor)
{
    if ((unsigned char)**cursor < 0x80)
        return (unsigned char)*(*cursor)++;
    utf8proc_int32_t glyph;
    utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)*cursor, -1, &glyph);
    *cursor += length > 0 ? length : 1;
    return length > 0 ? (uint32_t)glyph : TEXT_INVALID;
}

size_t text_encode(uint32_t glyph, char bytes[4])
{
    return (size_t)utf8proc_encode_char((utf8proc_int32_t)glyph, (utf8proc_uint8_t *)bytes);
}

bool text_is_valid(const char *text, size_t length)
{
    for (const char *end = text + length; text < end;)
        if (text_next(&text) == TEXT_INVALID)
            return false;
    return true;
}

char *text_composed(const char *text)
{
    char *composed = (char *)utf8proc_NFC((const utf8proc_uint8_t *)text);
    return composed ? composed : memory_string(text);
}

uint32_t text_printable(uint32_t glyph)
{
    if (glyph >= ' ' && glyph < 0x7f)
        return glyph;
    if (glyph == '\t')
        return ' ';
    bool reorders = (glyph >= 0x2028 && glyph <= 0x202e) || (glyph >= 0x2066 && glyph <= 0x2069);
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)glyph);
    bool is_no_character = category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CS ||
                           category == UTF8PROC_CATEGORY_CN;
    return reorders || is_no_character ? '?' : glyph;
}

int text_glyph_width(uint32_t glyph)
{
    glyph = text_printable(glyph);
    if (glyph < 0x80)
        return 1;
    /* Terminals differ from utf8proc on Indic vowel signs, and on the tail of a Hangul syllable. */
    const utf8proc_property_t *property = utf8proc_get_property((utf8proc_int32_t)glyph);
    if (property->category == UTF8PROC_CATEGORY_MC)
        return 1;
    if (property->boundclass == UTF8PROC_BOUNDCLASS_V ||
        property->boundclass == UTF8PROC_BOUNDCLASS_T)
        return 0;
    return property->charwidth;
}

int text_width(const char *text)
{
    int width = 0;
    while (*text)
        width += text_glyph_width(text_next(&text));
    return width;
}

/* Unicode has no decomposition for Ł, ø or ß. The names of board files depend on this table. */
uint32_t text_unaccented(uint32_t glyph)
{
    static const char from_0xc0[] =
        "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty"
        "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
        "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
    return glyph >= 0xc0 && glyph <= 0x17f ? (uint32_t)from_0xc0[glyph - 0xc0] : glyph;
}

static uint32_t next_folded(const char **cursor)
{
    uint32_t glyph = text_next(cursor);
    if (glyph < 0x80)
        return glyph >= 'A' && glyph <= 'Z' ? glyph + ('a' - 'A') : glyph;
    return (uint32_t)utf8proc_tolower((utf8proc_int32_t)glyph);
}

static int compare_folded(const char *a, const char *b)
{
    for (;;) {
        uint32_t left = next_folded(&a);
        uint32_t right = next_folded(&b);
        if (left != right || !left)
            return (left > right) - (left < right);
    }
}

/* Composing changes nothing below U+0300, whose first byte is 0xcc. */
static bool may_compose(const char *text)
{
    while (*text && (unsigned char)*text < 0xcc)
        text++;
    return *text != '\0';
}

int text_compare(const char *a, const char *b)
{
    if (!may_compose(a) && !may_compose(b))
        return compare_folded(a, b);
    char *left = text_composed(a);
    char *right = text_composed(b);
    int order = compare_folded(left, right);
    free(left);
    free(right);
    return order;
}

bool text_same(const char *a, const char *b)
{
    return text_compare(a, b) == 0;
}

uint64_t name_key(const char *name)
{
    size_t ascii = 0;
    while (name[ascii] && (unsigned char)name[ascii] < 0x80)
        ascii++;
    /* Unicode's form for comparing names also makes a plain space of every other kind. */
    char *folded = name[ascii] ? (char *)utf8proc_NFKC_Casefold((const uint8_t *)name) : NULL;
    char plain[512];
    size_t length = 0;
    for (const char *at = folded ? folded : name; *at && length < sizeof plain - 1; at++)
        if (*at != ' ' || (length > 0 && at[1] && at[1] != ' '))
            plain[length++] = (char)(*at >= 'A' && *at <= 'Z' ? *at + ('a' - 'A') : *at);
    plain[length] = '\0';
    free(folded);
    return text_hash(plain);
}

const char *text_after(const char *text, const char *prefix)
{
    while (*prefix)
        if (next_folded(&text) != next_folded(&prefix))
            return NULL;
    return text;
}

bool text_ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text);
    return length >= strlen(suffix) && text_same(text + length - strlen(suffix), suffix);
}

static void drop_cut_glyph(char *text)
{
    char *last = text + strlen(text);
    while (last > text && (*--last & 0xc0) == 0x80)
        continue;
    const char *cursor = last;
    if (text_next(&cursor) == TEXT_INVALID)
        *last = '\0';
}

void text_copy(char *out, size_t size, const char *text)
{
    size_t length = strnlen(text, size - 1);
    bool cut = text[length] != '\0';
    memmove(out, text, length);
    out[length] = '\0';
    if (cut)
        drop_cut_glyph(out);
}

void text_format(char *out, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    /* Every frame makes dozens of plain copies, and printf is slow to start. */
    if (strcmp(format, "%s") == 0)
        text_copy(out, size, va_arg(arguments, const char *));
    else if (vsnprintf(out, size, format, arguments) >= (int)size)
        drop_cut_glyph(out);
    va_end(arguments);
}

static size_t space_at(const char *text, size_t length)
{
    if (length >= 1 && (*text == ' ' || *text == '\t'))
        return 1;
    return length >= 2 && memcmp(text, "\xc2\xa0", 2) == 0 ? 2 : 0;
}

size_t text_leading_space(const char *text, size_t length)
{
    size_t count = 0;
    for (size_t step; (step = space_at(text + count, length - count)) > 0;)
        count += step;
    return count;
}

size_t text_trailing_space(const char *text, size_t length)
{
    size_t end = length;
    for (;;) {
        if (end >= 1 && space_at(text + end - 1, 1) == 1)
            end -= 1;
        else if (end >= 2 && space_at(text + end - 2, 2) == 2)
            end -= 2;
        else
            return length - end;
    }
}

char *text_trimmed(const char *text, size_t length)
{
    size_t start = text_leading_space(text, length);
    length -= start;
    return memory_substring(text + start, length - text_trailing_space(text + start, length));
}

uint64_t text_hash(const char *text)
{
    uint64_t hash = 0xcbf29ce484222325U;
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 0x100000001b3U;
    return hash;
}
