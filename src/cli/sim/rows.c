#include "cli/sim/sim.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "cli/command.h"
#include "lab/summary.h"

/* A text table is aligned over this many rows at a time. */
enum { MOST_ROWS_HELD = 8192 };

static void print_held_rows(RowPrinter *printer, bool last)
{
    Buffer text = {0};
    row_stream_write(&printer->stream, &printer->rows, &text);
    rows_clear(&printer->rows);
    if (last)
        row_stream_end(&printer->stream, &text);
    if (printer->stream.format == FORMAT_TABLE)
        print_text(printer->arguments, &text);
    else
        fputs(buffer_text(&text), stdout);
    buffer_free(&text);
    fflush(stdout);
}

Rows *begin_row(RowPrinter *printer)
{
    if (rows_count(&printer->rows) >= MOST_ROWS_HELD)
        print_held_rows(printer, false);
    if (!printer->form->of_one_design)
        rows_text(&printer->rows, trial_variant(printer->experiment, printer->trial)->name);
    rows_text(&printer->rows, trial_bot_name(&printer->experiment->trials[printer->trial]));
    return &printer->rows;
}

void add_sweeps(RowPrinter *printer)
{
    const int *swept = trial_variant(printer->experiment, printer->trial)->swept;
    for (int i = 0; i < printer->experiment->sweep_count; i++) {
        const Sweep *sweep = &printer->experiment->sweeps[i];
        if (sweep->is_numeric)
            rows_number(&printer->rows, sweep->numbers[swept[i]]);
        else
            rows_text(&printer->rows, sweep->texts[swept[i]]);
    }
}

static void add_metrics(Rows *rows, const Trial *trial, const Metric *first, const Metric *end)
{
    for (const Metric *metric = first; metric->name && metric != end; metric++)
        rows_number(rows, metric_estimate(metric, trial).value);
}

static void write_summary(RowPrinter *printer, const Trial *trial)
{
    int level = trial_summary(trial).end_level;
    Rows *rows = begin_row(printer);
    add_metrics(rows, trial, metrics, &metrics[METRIC_FINISHED]);
    rows_text(rows, level < 0 ? "" : trial->design->levels[level].name);
    add_sweeps(printer);
    add_metrics(rows, trial, &metrics[METRIC_FINISHED], NULL);
}

static void write_levels(RowPrinter *printer, const Trial *trial)
{
    for (int level = 0; level < trial->design->level_count; level++) {
        LevelSummary here = trial_level_summary(trial, level);
        const double numbers[] = {here.reached.value, here.seconds,  here.hit_rate,
                                  here.died.value,    here.ended,    here.reached.low,
                                  here.reached.high,  here.died.low, here.died.high};
        const double later[] = {here.finished,          here.held_hit_rate.value,
                                here.held_hit_rate.low, here.held_hit_rate.high,
                                here.held_died.value,   here.arrival_hit_rate.value,
                                here.held_seconds,      here.held_misses_a_minute};
        Rows *rows = begin_row(printer);
        rows_number(rows, level + 1);
        rows_text(rows, trial->design->levels[level].name);
        ROWS_NUMBERS(rows, numbers);
        add_sweeps(printer);
        ROWS_NUMBERS(rows, later);
    }
}

static void write_seconds(RowPrinter *printer, const Trial *trial)
{
    Survival survival = trial_survival(trial);
    Survival unfinished = trial_unfinished(trial);
    bool all_ended = metric_estimate(&metrics[METRIC_SURVIVED], trial).value == 0;
    double last = all_ended ? ceil(survival.last_seen - 1e-9) : INFINITY;
    for (int second = 0; second <= fmin(last, printer->experiment->plan.seconds); second++) {
        double time = fmin(second, survival.last_seen);
        Estimate alive = survival_at(&survival, time);
        const double numbers[] = {second, alive.value, alive.low, alive.high};
        Rows *rows = begin_row(printer);
        ROWS_NUMBERS(rows, numbers);
        add_sweeps(printer);
        rows_number(rows, 1 - survival_at(&unfinished, time).value);
    }
    survival_free(&unfinished);
    survival_free(&survival);
}

static void write_games(RowPrinter *printer, const Trial *trial)
{
    for (const Outcome *game = trial->outcomes; game < trial->outcomes + trial->count; game++) {
        const char *ending = game->ending == ENDING_NONE ? "cap" : ending_names[game->ending];
        const double numbers[] = {
            game->number,    game->seed,         outcome_seconds(trial, game), game->score,
            game->hits,      game->misses,       game->ending == ENDING_NONE,  game->frames,
            game->level + 1, game->top_level + 1};
        Rows *rows = begin_row(printer);
        ROWS_NUMBERS(rows, numbers);
        rows_text(rows, ending);
        add_sweeps(printer);
        rows_text(rows, *game->cause ? game->cause : ending);
    }
}

const RowForm data_forms[] = {
    [BY_SUMMARY] = {.write = write_summary},
    [BY_LEVEL] = {"level name reached seconds hit_rate died ended reached_low reached_high "
                  "died_low died_high",
                  "finished held_hit_rate held_hit_rate_low held_hit_rate_high held_died "
                  "arrival_hit_rate held_seconds held_misses_a_minute",
                  .write = write_levels},
    [BY_SECOND] = {"second alive:3 alive_low:3 alive_high:3", "finished:3", .write = write_seconds},
    [BY_GAME] = {"game seed seconds:2 score hits misses survived frames level top_level ending",
                 "cause", .write = write_games},
};

static void name_metrics(Rows *rows, const Metric *first, const Metric *end)
{
    for (const Metric *metric = first; metric->name && metric != end; metric++)
        rows_column(rows, metric->name, DECIMALS_AS_NEEDED);
}

static void put_names_in_words(Rows *rows)
{
    for (Column *column = rows->columns; column < rows->columns + rows->column_count; column++) {
        for (const Metric *metric = metrics; metric->name; metric++) {
            if (metric->words && text_same(column->name, metric->name)) {
                free(column->name);
                column->name = memory_string(metric->words);
            }
        }
    }
}

RowPrinter row_printer_start(const Arguments *arguments, const Experiment *experiment,
                             const RowForm *form)
{
    RowPrinter printer = {arguments, experiment, form, .stream.format = output_format(arguments)};
    Rows *rows = &printer.rows;
    rows_columns(rows, form->of_one_design ? "bot" : "design bot");
    if (!form->columns)
        name_metrics(rows, metrics, &metrics[METRIC_FINISHED]);
    rows_columns(rows, form->columns ? form->columns : "end_level");
    for (int i = 0; i < experiment->sweep_count; i++)
        rows_column(rows, experiment->sweeps[i].key, DECIMALS_AS_NEEDED);
    if (form->columns)
        rows_columns(rows, form->later_columns);
    else
        name_metrics(rows, &metrics[METRIC_FINISHED], NULL);
    if (printer.stream.format == FORMAT_TABLE)
        put_names_in_words(rows);
    return printer;
}

void row_printer_add(RowPrinter *printer, int trial)
{
    printer->trial = trial;
    if (printer->experiment->trials[trial].count > 0)
        printer->form->write(printer, &printer->experiment->trials[trial]);
    if (printer->stream.format != FORMAT_TABLE)
        print_held_rows(printer, false);
}

void row_printer_finish(RowPrinter *printer)
{
    print_held_rows(printer, true);
    rows_free(&printer->rows);
}
