/* The syntax of CSV: records, separators and quotes. */
#ifndef RAMPLAB_BASE_CSV_H
#define RAMPLAB_BASE_CSV_H

#include <stdbool.h>

#include "base/buffer.h"

enum { CSV_MOST_FIELDS = 1000 };

typedef struct {
    char **fields;
    int count;
    int lines;     /* more than one if a quoted field holds line breaks */
    bool unclosed; /* a quote was opened and never closed */
    bool too_wide; /* a field past CSV_MOST_FIELDS held something, and was dropped */
    Buffer text;   /* the fields one after another, each with its NUL */
} CsvRecord;

/* Reads the record at `*cursor` and moves past it. Blanks around a field are dropped. */
CsvRecord csv_read(const char **cursor, char separator);
void csv_record_free(CsvRecord *record);

/* Adds one field of text: quoted if need be, and never one that a spreadsheet would run. */
void csv_add_text(Buffer *out, const char *text);

/* Undoes the guard that csv_add_text puts before a would-be formula. */
const char *csv_unguarded(const char *field);

#endif
