/* The parts of `sim`. */
#ifndef RAMPLAB_CLI_SIM_SIM_H
#define RAMPLAB_CLI_SIM_SIM_H

#include <stdbool.h>

#include "canvas/chart.h"
#include "cli/arguments.h"
#include "lab/batch.h"

/* sweep.c: one --sweep: a key and the values to try. */
enum { MOST_SWEEPS = 4, MOST_SWEEP_POINTS = 2500 };

/* A zeroed Sweep is an empty one. */
typedef struct {
    char key[128];
    char *texts[MOST_SWEEP_POINTS];
    double numbers[MOST_SWEEP_POINTS];
    bool is_numeric; /* every value is a number */
    int count;
    bool is_list;
} Sweep;

/* Reads KEY=FROM:TO:STEP or KEY=a,b,c, and returns an exit status. */
int sweep_read(Sweep *sweep, const char *argument);
void sweep_remove(Sweep *sweep, const bool *unwanted);
void sweep_free(Sweep *sweep);

/* experiment.c: what `sim` plays: every design, at every point of its sweeps, by every bot. */
typedef enum { BY_SUMMARY, BY_LEVEL, BY_SECOND, BY_GAME } Grouping;

/* One design at one point of the sweeps. */
typedef struct {
    char name[128];
    int swept[MOST_SWEEPS]; /* the index of its value in each */
    Design *design;
    char *text; /* the INI that makes it, if that was asked for */
} Variant;

/* Set the first four before experiment_plan. */
typedef struct {
    BatchPlan plan;
    Grouping grouping;
    bool keeps_texts;
    bool detailed; /* people get every table, and not only the first */

    Sweep sweeps[MOST_SWEEPS];
    int sweep_count;
    int point_count;   /* the last sweep changes fastest */
    Variant *variants; /* by design, then point */
    int variant_count;
    int bot_count;
    Trial *trials; /* by variant, then bot */
    int trial_count;
    int level_count; /* over all the trials */
} Experiment;

/* Returns an exit status. It needs experiment_free even after a failure. */
int experiment_plan(Experiment *experiment, const Arguments *arguments);
void experiment_free(Experiment *experiment);

static inline const Variant *trial_variant(const Experiment *experiment, int trial)
{
    return &experiment->variants[trial / experiment->bot_count];
}

/* Such as "stars, gap 40, novice", leaving out what all trials share. */
Sentence trial_label(const Experiment *experiment, int trial, bool with_sweeps);

/* rows.c: `sim`'s rows, printed as they are made so that none need be kept. */
typedef struct RowForm RowForm;

typedef struct {
    const Arguments *arguments;
    const Experiment *experiment;
    const RowForm *form;
    int trial;
    Rows rows; /* not yet printed */
    RowStream stream;
} RowPrinter;

/* The sweeps' columns stand between the two lists, where scripts have always found them. */
struct RowForm {
    const char *columns; /* NULL for those of the table of metrics */
    const char *later_columns;
    void (*write)(RowPrinter *printer, const Trial *trial);
    const RowForm *next_table;
    bool of_one_design; /* it has no room for their names, so each design gets a table */
};

/* For CSV and JSON, by Grouping. */
extern const RowForm data_forms[];

RowPrinter row_printer_start(const Arguments *arguments, const Experiment *experiment,
                             const RowForm *form);

/* For a form's `write`: a row starts with its design and bot. */
Rows *begin_row(RowPrinter *printer);
void add_sweeps(RowPrinter *printer);

/* The rows for the games that the trial has now. */
void row_printer_add(RowPrinter *printer, int trial);
void row_printer_finish(RowPrinter *printer);

/* tables.c: every trial's rows. For people, the detail follows in more tables, each 80 columns
 * wide. */
void print_experiment_rows(const Arguments *arguments, const Experiment *experiment);

/* words.c: the answer that `sim` gives above its tables, and the key under them. */
void describe_experiment(const Experiment *experiment, Buffer *text);
void explain_columns(const Experiment *experiment, Buffer *text);

/* charts.c: `sim`'s pictures. */

/* For one sweep or none. */
void experiment_chart(const Experiment *experiment, Chart *chart);

/* To --svg: that chart or, for two sweeps, a heat map. Returns an exit status. */
int write_experiment_svg(const Arguments *arguments, const Experiment *experiment);

/*
 * record.c: `sim --record`: each game is played again through a timeline, and saved as a recording.
 */

/* These return an exit status. The first, for before the games, checks limits and the folder. */
int prepare_recordings(const Experiment *experiment, const char *folder);
int write_recordings(const Experiment *experiment, const char *folder);

#endif
