/*
 * Left to itself inih splits long lines, joins indented ones, cuts section names, keeps some
 * comments in values, skips empty sections and reports only one error. So it is fed through a
 * line reader that deals with those, and is left to split each key from its value.
 */
#include "design/read.h"

#include <ini.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

typedef struct {
    Document *document;
    Problems *problems;
    const char *rest;
    int fed_start; /* the part of the last line that inih was given */
    int fed_end;
} Reader;

static Line *last_line(const Reader *reader)
{
    return &reader->document->lines[reader->document->count - 1];
}

static Place last_place(const Reader *reader)
{
    return document_place(reader->document, reader->document->count - 1);
}

/* Takes "[ level . One ]" as "level.One". */
static char *section_name(const char *text, size_t length)
{
    const char *dot = memchr(text, '.', length);
    if (!dot)
        return text_trimmed(text, length);
    char *family = text_trimmed(text, (size_t)(dot - text));
    char *member = text_trimmed(dot + 1, length - (size_t)(dot - text) - 1);
    char *name = format_new("%s.%s", family, member);
    free(member);
    free(family);
    return name;
}

/* A broken heading still opens its section, so that the keys under it raise no false errors. */
static void read_heading(Reader *reader, Line *line, const char *text)
{
    const char *close = strchr(text, ']');
    line->kind = LINE_SECTION;
    line->name =
        section_name(text + 1, close ? (size_t)(close - text - 1) : strcspn(text + 1, ";#"));
    if (!close)
        problems_error(reader->problems, last_place(reader),
                       "this heading has no closing bracket; write [%s]", excerpt(line->name).text);
    else if (!ini_only_comment_follows(close + 1))
        problems_error(reader->problems, last_place(reader),
                       "there is text after [%s]; put each key on a line of its own",
                       excerpt(line->name).text);
}

static void check_last_line_was_read(Reader *reader)
{
    if (reader->fed_end > reader->fed_start && last_line(reader)->kind != LINE_KEY &&
        text_is_valid(last_line(reader)->text, (size_t)reader->fed_end))
        problems_error(
            reader->problems, last_place(reader),
            "\"%s\" is not understood; write key = value, a [section], or a comment after ;",
            excerpt(last_line(reader)->text + reader->fed_start).text);
    reader->fed_start = reader->fed_end = 0;
}

static Line *take_line(Reader *reader)
{
    Document *document = reader->document;
    size_t length = strcspn(reader->rest, "\r\n");
    size_t ending = (size_t)line_end_length(reader->rest + length);
    document->lines =
        memory_reserve(document->lines, &document->capacity, document->count + 1, sizeof(Line));
    Line *line = &document->lines[document->count++];
    *line = (Line){.text = memory_substring(reader->rest, length), .number = document->count};
    memcpy(line->ending, reader->rest + length, ending);
    reader->rest += length + ending;
    return line;
}

/* inih gets at most the start of a long line. The value is taken from the whole one. */
static char *feed_line(char *out, int size, void *stream)
{
    Reader *reader = stream;
    check_last_line_was_read(reader);
    if (!*reader->rest || problems_full(reader->problems))
        return NULL;

    Line *line = take_line(reader);
    const char *text = line->text + text_leading_space(line->text, strlen(line->text));
    size_t length = 0;
    if (*text == '[') {
        read_heading(reader, line, text);
    } else {
        length = strcspn(text, ";#");
        length = length < (size_t)size - 3 ? length : (size_t)size - 3;
        length -= text_trailing_space(text, length);
    }
    reader->fed_start = (int)(text - line->text);
    reader->fed_end = reader->fed_start + (int)length;
    memcpy(out, text, length);
    memcpy(out + length, "\n", 2);
    return out;
}

static int take_key(void *user, const char *section, const char *name, const char *value)
{
    (void)section;
    Reader *reader = user;
    Line *line = last_line(reader);
    if (!*name || !value)
        return 1;
    const char *start = line->text + reader->fed_end - strlen(value);
    start += text_leading_space(start, strlen(start));
    IniValue whole = ini_scan_value(start);
    line->kind = LINE_KEY;
    line->name = text_trimmed(name, strlen(name));
    line->value = whole.text;
    line->value_start = (int)(start - line->text);
    line->value_end = line->value_start + whole.length;
    return 1;
}

/* A comment may be in any encoding, since nothing reads it. */
static bool has_stray_byte(const Line *line)
{
    const char *close = line->kind == LINE_SECTION ? strchr(line->text, ']') : NULL;
    size_t comment = line->kind == LINE_KEY ? (size_t)line->value_end
                     : close                ? (size_t)(close - line->text)
                                            : strcspn(line->text, ";#");
    return !text_is_valid(line->text, comment);
}

/* No line is kept then, so that whatever reads a document can count on UTF-8. */
static void refuse_stray_bytes(Document *document, Problems *problems)
{
    int line = 0;
    while (line < document->count && !has_stray_byte(&document->lines[line]))
        line++;
    if (line == document->count)
        return;
    problems_error(
        problems, document_place(document, line),
        "these bytes are not UTF-8 or UTF-16 text; save the file as plain text in UTF-8");
    while (document->count > 0)
        document_remove_line(document, document->count - 1);
}

bool ini_read(Document *document, const Buffer *bytes, const char *source, Problems *problems)
{
    int errors_before = problems->errors;
    *document = (Document){.source = memory_string(source)};
    char *text = encoding_decode(bytes, source, &document->encoding, problems);
    if (text) {
        Reader reader = {.document = document, .problems = problems, .rest = text};
        ini_parse_stream(feed_line, &reader, take_key, &reader);
        refuse_stray_bytes(document, problems);
    }
    free(text);
    return problems->errors == errors_before;
}
