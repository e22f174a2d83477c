/* `sim`'s rows, printed as they are made so that none need be kept. */
#ifndef RAMPLAB_CLI_SIM_ROWS_H
#define RAMPLAB_CLI_SIM_ROWS_H

#include "cli/sim/experiment.h"

typedef struct RowForm RowForm;

typedef struct {
    const Arguments *arguments;
    const Experiment *experiment;
    const RowForm *form;
    int trial;
    Rows rows; /* not yet printed */
    RowStream stream;
} RowPrinter;

RowPrinter row_printer_start(const Arguments *arguments, const Experiment *experiment);

/* The rows for the games that the trial has now. */
void row_printer_add(RowPrinter *printer, int trial);
void row_printer_finish(RowPrinter *printer);

/* Every trial's rows. For people, what would make them too wide follows in more tables. */
void print_experiment_rows(const Arguments *arguments, const Experiment *experiment);

#endif
