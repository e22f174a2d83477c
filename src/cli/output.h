/* What commands print and write. Those that return an int return the exit status. */
#ifndef RAMPLAB_CLI_OUTPUT_H
#define RAMPLAB_CLI_OUTPUT_H

#include "canvas/chart.h"
#include "cli/flags.h"
#include "cli/output_file.h"

Format output_format(const Arguments *arguments);

/* For people: it becomes ASCII where that is asked for. Frees the text. */
void print_text(const Arguments *arguments, Buffer *text);

void print_rows(const Arguments *arguments, const Rows *rows);
void print_chart(const Arguments *arguments, const Chart *chart);

/* Does nothing without --svg. */
int write_chart(const Arguments *arguments, const Chart *chart);

/* The rows, --svg, and with `plot` a text plot under a table in a terminal. Frees both. */
int deliver(const Arguments *arguments, Rows *rows, Chart *chart, bool plot);

/* To the file, or with none to standard output. Frees the bytes. */
int deliver_bytes(const char *path, Buffer *bytes);

/* The same, to --output. */
int deliver_document(const Arguments *arguments, const Document *document);

#endif
