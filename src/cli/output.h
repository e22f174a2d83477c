/* What commands print and write. Those that return an int return the exit status. */
#ifndef RAMPLAB_CLI_OUTPUT_H
#define RAMPLAB_CLI_OUTPUT_H

#include "canvas/chart.h"
#include "cli/flags.h"

Format output_format(const Arguments *arguments);

/* For people: it becomes ASCII where that is asked for. Frees the text. */
void print_text(const Arguments *arguments, Buffer *text);

void print_rows(const Arguments *arguments, const Rows *rows);
void print_chart(const Arguments *arguments, const Chart *chart);

/* Frees the bytes. */
int write_file(const char *path, Buffer *bytes);

/* Whether --svg would leave this input alone; an error if not. `input` may be NULL. */
bool chart_spares(const Arguments *arguments, const char *input, Problems *problems);

/* Does nothing without --svg. */
int write_chart(const Arguments *arguments, const Chart *chart);

/* The rows, --svg, and with `plot` a text plot under a table in a terminal. Frees both. */
int deliver(const Arguments *arguments, Rows *rows, Chart *chart, bool plot);

/* To --output, or else to standard output. */
int deliver_document(const Arguments *arguments, const Document *document);

#endif
