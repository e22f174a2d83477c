#include "base/text.h"

#include <langinfo.h>
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "base/memory.h"

bool text_setup(void)
{
    bool utf8 = setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    if (!setlocale(LC_CTYPE, "C.UTF-8") && !utf8)
        setlocale(LC_CTYPE, "en_US.UTF-8");
    return utf8;
}

uint32_t text_next(const char **cursor)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*cursor)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4)
        return TEXT_INVALID;

    int tail = bytes[0] >= 0xf0 ? 3 : bytes[0] >= 0xe0 ? 2 : 1;
    uint32_t glyph = bytes[0] & (0x3fU >> tail);
    for (int i = 1; i <= tail; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return TEXT_INVALID;
        glyph = glyph << 6 | (bytes[i] & 0x3fU);
    }
    if (glyph < smallest[tail] || glyph > 0x10ffff || (glyph >= 0xd800 && glyph <= 0xdfff))
        return TEXT_INVALID;
    *cursor += tail;
    return glyph;
}

size_t text_encode(uint32_t glyph, char bytes[4])
{
    static const uint32_t lead[] = {0, 0xc0, 0xe0, 0xf0};
    size_t tail = glyph < 0x80 ? 0 : glyph < 0x800 ? 1 : glyph < 0x10000 ? 2 : 3;
    for (size_t i = tail; i > 0; i--, glyph >>= 6)
        bytes[i] = (char)(0x80 | (glyph & 0x3f));
    bytes[0] = (char)(lead[tail] | glyph);
    return tail + 1;
}

uint32_t text_printable(uint32_t glyph)
{
    if (glyph >= ' ' && glyph < 0x7f)
        return glyph;
    if (glyph == '\t')
        return ' ';
    bool reorders = (glyph >= 0x2028 && glyph <= 0x202e) || (glyph >= 0x2066 && glyph <= 0x2069);
    if (glyph < 0xa0 || glyph >= TEXT_INVALID || reorders || wcwidth((wchar_t)glyph) < 0)
        return '?';
    return glyph;
}

int text_glyph_width(uint32_t glyph)
{
    glyph = text_printable(glyph);
    return glyph < 0x80 ? 1 : wcwidth((wchar_t)glyph);
}

int text_width(const char *text)
{
    int width = 0;
    while (*text)
        width += text_glyph_width(text_next(&text));
    return width;
}

uint32_t text_unaccented(uint32_t glyph)
{
    static const char from_0xc0[] =
        "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty"
        "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
        "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
    return glyph >= 0xc0 && glyph <= 0x17f ? (uint32_t)from_0xc0[glyph - 0xc0] : glyph;
}

/* ASCII is folded here, because a Turkish locale would not take "I" to "i". */
static uint32_t next_folded(const char **cursor)
{
    uint32_t glyph = text_next(cursor);
    if (glyph < 0x80)
        return glyph >= 'A' && glyph <= 'Z' ? glyph + ('a' - 'A') : glyph;
    return (uint32_t)towlower((wint_t)glyph);
}

int text_compare(const char *a, const char *b)
{
    for (;;) {
        uint32_t left = next_folded(&a);
        uint32_t right = next_folded(&b);
        if (left != right || !left)
            return (left > right) - (left < right);
    }
}

bool text_same(const char *a, const char *b)
{
    return text_compare(a, b) == 0;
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
    int wanted = vsnprintf(out, size, format, arguments);
    va_end(arguments);
    if (wanted >= (int)size)
        drop_cut_glyph(out);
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
