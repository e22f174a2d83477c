#include "base/csv.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/memory.h"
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

static void add_field(CsvRecord *record, const Buffer *field)
{
    const char *start = buffer_text(field);
    size_t blanks = text_leading_space(start, (size_t)field->length);
    size_t length = (size_t)field->length - blanks;
    length -= text_trailing_space(start + blanks, length);
    if (record->count == CSV_MOST_FIELDS) {
        record->too_wide |= length > 0;
        return;
    }
    buffer_add_bytes(&record->text, start + blanks, length);
    buffer_add_bytes(&record->text, "", 1);
    record->count++;
}

CsvRecord csv_read(const char **cursor, char separator)
{
    const char stops[] = {separator, '\r', '\n', '\0'};
    CsvRecord record = {.lines = 1};
    Buffer field = {0};
    const char *at = *cursor;
    for (;; at++) {
        field.length = 0;
        at += strspn(at, " ");
        if (*at == '"')
            at = read_quoted(at, &field, &record);
        size_t length = strcspn(at, stops);
        buffer_add_bytes(&field, at, length);
        at += length;
        add_field(&record, &field);
        if (*at != separator)
            break;
    }
    buffer_free(&field);
    *cursor = at + line_end_length(at);

    record.fields = memory_new((size_t)record.count, sizeof(char *));
    char *next = record.text.bytes;
    for (int i = 0; i < record.count; i++, next += strlen(next) + 1)
        record.fields[i] = next;
    return record;
}

void csv_record_free(CsvRecord *record)
{
    free((void *)record->fields);
    buffer_free(&record->text);
    *record = (CsvRecord){0};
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
