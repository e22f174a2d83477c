/* Rows as a text table, CSV or JSON. */
#ifndef RAMPLAB_REPORT_TABLE_H
#define RAMPLAB_REPORT_TABLE_H

#include "base/buffer.h"
#include "base/rows.h"

typedef enum { FORMAT_TABLE, FORMAT_CSV, FORMAT_JSON } Format;

/* Ends in NULL. */
extern const char *const format_names[];

void rows_write(const Rows *rows, Format format, Buffer *out);

#endif
