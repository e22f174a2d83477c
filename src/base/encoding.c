#include "base/encoding.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

#define BOM "\xef\xbb\xbf"

enum { END_OF_FILE_MARK = 0x1a };

static bool starts_with(const Buffer *bytes, const char *mark)
{
    return strncmp(buffer_text(bytes), mark, strlen(mark)) == 0;
}

Encoding encoding_of(const Buffer *bytes)
{
    if (starts_with(bytes, "\xff\xfe"))
        return (Encoding){ENCODING_UTF16_LITTLE, true};
    if (starts_with(bytes, "\xfe\xff"))
        return (Encoding){ENCODING_UTF16_BIG, true};
    /* Stored designs may be UTF-16 with no mark, which shows in the zero half of two letters. */
    const char *first = buffer_text(bytes);
    if (bytes->length >= 4 && !first[0] != !first[1] && !first[0] == !first[2] &&
        !first[1] == !first[3])
        return (Encoding){first[0] ? ENCODING_UTF16_LITTLE : ENCODING_UTF16_BIG, false};
    return (Encoding){ENCODING_UTF8, starts_with(bytes, BOM)};
}

static const char *const iconv_names[] = {
    [ENCODING_UTF16_LITTLE] = "UTF-16LE", [ENCODING_UTF16_BIG] = "UTF-16BE"};

/* After a failure `out` holds what came before the bad bytes. */
static bool convert(const char *to, const char *from, Buffer bytes, Buffer *out)
{
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return false;
    size_t left = (size_t)bytes.length;
    size_t room = 2 * left; /* in either direction, no character more than doubles */
    char *converted = memory_new(room + 1, 1);
    char *end = converted;
    iconv(converter, &bytes.bytes, &left, &end, &room);
    iconv_close(converter);
    buffer_add_bytes(out, converted, (size_t)(end - converted));
    free(converted);
    return left == 0;
}

static bool is_control_code(char byte)
{
    return ((unsigned char)byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r') ||
           byte == 0x7f;
}

char *encoding_decode(const Buffer *bytes, const char *source, Encoding *encoding,
                      Problems *problems)
{
    *encoding = encoding_of(bytes);
    Buffer converted = {0};
    bool whole = encoding->form == ENCODING_UTF8 ||
                 convert("UTF-8", iconv_names[encoding->form], *bytes, &converted);
    const Buffer *utf8 = encoding->form == ENCODING_UTF8 ? bytes : &converted;
    const char *start = buffer_text(utf8) + (starts_with(utf8, BOM) ? strlen(BOM) : 0);
    const char *end = buffer_text(utf8) + utf8->length;
    if (end > start && end[-1] == END_OF_FILE_MARK)
        end--;

    Place place = {source, 1};
    const char *at = start;
    for (; at < end && !is_control_code(*at); at++)
        place.line += line_end_length(at) == 1;
    char *text = whole && at == end ? memory_substring(start, (size_t)(end - start)) : NULL;
    if (!text)
        problems_error(problems, place, "%s; save the file as plain text in UTF-8",
                       at < end ? "this line holds a control code, not text"
                                : "these bytes are not UTF-8 or UTF-16 text");
    buffer_free(&converted);
    return text;
}

void encoding_encode(const char *text, Encoding encoding, Buffer *bytes)
{
    Buffer utf8 = {0};
    buffer_add(&utf8, encoding.has_bom ? BOM : "");
    buffer_add(&utf8, text);
    if (encoding.form == ENCODING_UTF8)
        buffer_add(bytes, buffer_text(&utf8));
    else
        convert(iconv_names[encoding.form], "UTF-8", utf8, bytes);
    buffer_free(&utf8);
}

int line_end_length(const char *text)
{
    if (text[0] == '\r')
        return text[1] == '\n' ? 2 : 1;
    return text[0] == '\n';
}
