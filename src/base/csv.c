#include "base/csv.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/text.h"

static const char *read_quoted(const char *cursor, Buffer *field, CsvRecord *record)
{
    for (cursor++; *cursor; cursor++) {
        if (*cursor == '"' && *++cursor != '"')
            return cursor;
        record->lines += line_end_length(cursor) == 1;
        buffer_add_bytes(field, cursor, 1);
    }
    record->unclosed = true;
    return cursor;
}

CsvRecord csv_read(const char **cursor, char separator)
{
    const char stops[] = {separator, '\r', '\n', '\0'};
    CsvRecord record = {.lines = 1};
    const char *at = *cursor;
    for (;; at++) {
        Buffer field = {0};
        at += strspn(at, " ");
        if (*at == '"')
            at = read_quoted(at, &field, &record);
        size_t length = strcspn(at, stops);
        buffer_add_bytes(&field, at, length);
        at += length;
        if (record.count < CSV_MOST_FIELDS)
            record.fields[record.count++] = text_trimmed(field.bytes, (size_t)field.length);
        buffer_free(&field);
        if (*at != separator)
            break;
    }
    *cursor = at + line_end_length(at);
    return record;
}

void csv_record_free(CsvRecord *record)
{
    for (int i = 0; i < record->count; i++)
        free(record->fields[i]);
    record->count = 0;
}

static bool looks_like_formula(const char *text)
{
    text += strspn(text, " \t'");
    return *text && strchr("=+-@", *text);
}

void csv_add_text(Buffer *out, const char *text)
{
    /* Some spreadsheets split at ";", which could start a formula in mid-field. */
    bool quoted = strpbrk(text, ",;\"") != NULL;
    if (quoted)
        buffer_add(out, "\"");
    if (looks_like_formula(text))
        buffer_add(out, "'");
    while (*text) {
        if (*text == '"')
            buffer_add(out, "\"");
        buffer_add_glyph(out, text_printable(text_next(&text)));
    }
    if (quoted)
        buffer_add(out, "\"");
}

const char *csv_unguarded(const char *field)
{
    return *field == '\'' && looks_like_formula(field) ? field + 1 : field;
}
