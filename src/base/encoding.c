#include "base/encoding.h"

#include <string.h>

#include "base/text.h"

enum { BOM = 0xfeff, END_OF_FILE_MARK = 0x1a };

static bool starts_with(const Buffer *bytes, const char *mark)
{
    return strncmp(buffer_text(bytes), mark, strlen(mark)) == 0;
}

static Encoding detect(const Buffer *bytes)
{
    if (starts_with(bytes, "\xff\xfe"))
        return (Encoding){ENCODING_UTF16_LITTLE, true};
    if (starts_with(bytes, "\xfe\xff"))
        return (Encoding){ENCODING_UTF16_BIG, true};
    /* With no mark, UTF-16 shows in the zero half of its first two letters. */
    const char *first = buffer_text(bytes);
    if (bytes->length >= 4 && first[0] && !first[1] && first[2] && !first[3])
        return (Encoding){ENCODING_UTF16_LITTLE, false};
    if (bytes->length >= 4 && !first[0] && first[1] && !first[2] && first[3])
        return (Encoding){ENCODING_UTF16_BIG, false};
    return (Encoding){ENCODING_UTF8, starts_with(bytes, "\xef\xbb\xbf")};
}

static uint32_t next_unit(const char **cursor, const char *end, Encoding encoding)
{
    if (end - *cursor < 2)
        return TEXT_INVALID;
    uint32_t first = (unsigned char)*(*cursor)++;
    uint32_t second = (unsigned char)*(*cursor)++;
    return encoding.form == ENCODING_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t next_glyph(const char **cursor, const char *end, Encoding encoding)
{
    if (encoding.form == ENCODING_UTF8)
        return text_next(cursor);
    uint32_t high = next_unit(cursor, end, encoding);
    if (high < 0xd800 || high > 0xdfff)
        return high;
    uint32_t low = next_unit(cursor, end, encoding);
    if (high > 0xdbff || low < 0xdc00 || low > 0xdfff)
        return TEXT_INVALID;
    return 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00);
}

static bool is_text(uint32_t glyph)
{
    if (glyph < ' ')
        return glyph == '\t' || glyph == '\n' || glyph == '\r';
    return glyph != 0x7f && glyph != TEXT_INVALID;
}

char *encoding_decode(const Buffer *bytes, const char *source, Encoding *encoding,
                      Problems *problems)
{
    *encoding = detect(bytes);
    const char *cursor = buffer_text(bytes);
    const char *end = cursor + bytes->length;
    if (encoding->has_bom)
        next_glyph(&cursor, end, *encoding);

    Buffer text = {0};
    Place place = {source, 1};
    for (uint32_t previous = 0; cursor < end;) {
        uint32_t glyph = next_glyph(&cursor, end, *encoding);
        if (glyph == END_OF_FILE_MARK && cursor == end)
            break;
        if (!is_text(glyph)) {
            problems_error(problems, place, "%s; save the file as plain text in UTF-8",
                           glyph == TEXT_INVALID ? "these bytes are not UTF-8 or UTF-16 text"
                                                 : "this line holds a control code, not text");
            buffer_free(&text);
            return NULL;
        }
        place.line += glyph == '\r' || (glyph == '\n' && previous != '\r');
        buffer_add_glyph(&text, glyph);
        previous = glyph;
    }
    return buffer_take(&text);
}

static void add_unit(Buffer *bytes, uint32_t unit, Encoding encoding)
{
    bool big = encoding.form == ENCODING_UTF16_BIG;
    char pair[2] = {(char)(big ? unit >> 8 : unit), (char)(big ? unit : unit >> 8)};
    buffer_add_bytes(bytes, pair, 2);
}

static void add_glyph(Buffer *bytes, uint32_t glyph, Encoding encoding)
{
    if (encoding.form == ENCODING_UTF8) {
        buffer_add_glyph(bytes, glyph);
    } else if (glyph < 0x10000) {
        add_unit(bytes, glyph, encoding);
    } else {
        add_unit(bytes, 0xd800 + ((glyph - 0x10000) >> 10), encoding);
        add_unit(bytes, 0xdc00 + (glyph & 0x3ff), encoding);
    }
}

void encoding_encode(const char *text, Encoding encoding, Buffer *bytes)
{
    if (encoding.has_bom)
        add_glyph(bytes, BOM, encoding);
    while (*text)
        add_glyph(bytes, text_next(&text), encoding);
}

int line_end_length(const char *text)
{
    if (text[0] == '\r')
        return text[1] == '\n' ? 2 : 1;
    return text[0] == '\n';
}
