/* Rows as a text table, CSV or JSON. */
#ifndef RAMPLAB_REPORT_TABLE_H
#define RAMPLAB_REPORT_TABLE_H

#include "base/buffer.h"
#include "base/rows.h"

typedef enum { FORMAT_TABLE, FORMAT_CSV, FORMAT_JSON } Format;

/* Ends in NULL. */
extern const char *const format_names[];

void rows_write(const Rows *rows, Format format, Buffer *out);

/* Writes one table in parts, so that its rows need not all be held. Start from {format}. */
typedef struct {
    Format format;
    bool has_heading;
    bool has_rows;
    struct ColumnLayout *layouts; /* of a text table: a later part can only widen them */
} RowStream;

/* Every part must have the same columns. */
void row_stream_write(RowStream *stream, const Rows *rows, Buffer *out);

/* Call after at least one part, which may be empty. */
void row_stream_end(RowStream *stream, Buffer *out);

/* With its quotes. */
void json_add_string(Buffer *out, const char *text);

#endif
