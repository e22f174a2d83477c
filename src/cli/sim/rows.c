#include "cli/sim/sim.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "cli/command.h"
#include "lab/summary.h"

/* A text table is aligned over this many rows at a time. */
enum { MOST_ROWS_HELD = 8192 };

/* The sweeps' columns stand between the two lists, where scripts have always found them. */
struct RowForm {
    const char *columns; /* NULL for those of the table of metrics */
    const char *later_columns;
    void (*write)(RowPrinter *printer, const Trial *trial);
    const RowForm *next_table;
};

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

static Rows *begin_row(RowPrinter *printer)
{
    if (rows_count(&printer->rows) >= MOST_ROWS_HELD)
        print_held_rows(printer, false);
    rows_text(&printer->rows, trial_variant(printer->experiment, printer->trial)->name);
    rows_text(&printer->rows, trial_bot_name(&printer->experiment->trials[printer->trial]));
    return &printer->rows;
}

static void add_sweeps(RowPrinter *printer)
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

static void add_spread(Rows *rows, const Spread *spread, int decimals, double cap)
{
    Estimate median = spread->median;
    Sentence text = sentence("%s", number_or_more(median.value, decimals, cap).text);
    if (!isnan(median.value) && !isnan(median.low))
        TEXT_ADD(text.text, " (%s-%s)", number_short(median.low, decimals).text,
                 number_or_more(median.high, decimals, cap).text);
    rows_text(rows, text.text);
    text = sentence("%s", number_or_more(spread->lower_quartile, 0, cap).text);
    if (!isnan(spread->lower_quartile))
        TEXT_ADD(text.text, "-%s", number_or_more(spread->upper_quartile, 0, cap).text);
    rows_text(rows, text.text);
}

static const char *commonest_end(const Trial *trial, const Summary *summary)
{
    if (summary->finished.value > trial_level_summary(trial, trial->worst_level).lost)
        return "the end";
    return summary->worst_level < 0 ? "-" : trial->design->levels[summary->worst_level].name;
}

/* The intervals stand beside their figures, so that a row fits a screen. */
static void write_readable_summary(RowPrinter *printer, const Trial *trial)
{
    Summary all = trial_summary(trial);
    Rows *rows = begin_row(printer);
    add_spread(rows, &all.seconds, 1, printer->experiment->plan.seconds);
    add_spread(rows, &all.score, 0, 0);
    rows_number(rows, all.hit_rate.value);
    add_sweeps(printer);
}

static void write_endings(RowPrinter *printer, const Trial *trial)
{
    Summary all = trial_summary(trial);
    double shares[] = {all.finished.value, all.survived.value, all.lost};
    round_shares(shares, COUNT_OF(shares), 100);
    Rows *rows = begin_row(printer);
    add_sweeps(printer);
    ROWS_NUMBERS(rows, shares);
    rows_text(rows, commonest_end(trial, &all));
}

static void write_flow(RowPrinter *printer, const Trial *trial)
{
    Rows *rows = begin_row(printer);
    add_sweeps(printer);
    double figures[4];
    for (int i = 0; i < COUNT_OF(figures); i++)
        figures[i] = metric_estimate(&metrics[METRIC_TOO_EASY + i], trial).value;
    round_shares(figures, METRIC_WORST_LEVEL - METRIC_TOO_EASY, 100);
    ROWS_NUMBERS(rows, figures);
}

static Rows *begin_level_row(RowPrinter *printer, const Trial *trial, int level)
{
    Rows *rows = begin_row(printer);
    rows_number(rows, level + 1);
    rows_text(rows, trial->design->levels[level].name);
    return rows;
}

static void write_levels(RowPrinter *printer, const Trial *trial)
{
    bool for_people = printer->form->next_table != NULL;
    double ended[MOST_LEVELS];
    for (int level = 0; level < trial->design->level_count; level++)
        ended[level] = trial_level_summary(trial, level).ended;
    if (for_people)
        round_shares(ended, trial->design->level_count, 1000);
    for (int level = 0; level < trial->design->level_count; level++) {
        LevelSummary here = trial_level_summary(trial, level);
        const double numbers[] = {here.reached.value, here.seconds,  here.hit_rate,
                                  here.died.value,    ended[level],  here.reached.low,
                                  here.reached.high,  here.died.low, here.died.high};
        const double later[] = {here.finished,          here.held_hit_rate.value,
                                here.held_hit_rate.low, here.held_hit_rate.high,
                                here.held_died.value,   here.arrival_hit_rate.value,
                                here.held_seconds,      here.held_misses_a_minute};
        Rows *rows = begin_level_row(printer, trial, level);
        ROWS_NUMBERS(rows, numbers);
        add_sweeps(printer);
        if (for_people)
            rows_number(rows, here.finished);
        else
            ROWS_NUMBERS(rows, later);
    }
}

static void write_held_levels(RowPrinter *printer, const Trial *trial)
{
    for (int level = 0; level < trial->design->level_count; level++) {
        LevelSummary here = trial_level_summary(trial, level);
        const double numbers[] = {here.held_hit_rate.value, here.held_died.value,
                                  here.arrival_hit_rate.value, here.held_seconds};
        Rows *rows = begin_level_row(printer, trial, level);
        add_sweeps(printer);
        ROWS_NUMBERS(rows, numbers);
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
        rows_text(rows, game->cause ? game->cause : ending);
    }
}

#define LEVEL_COLUMNS                                                                              \
    "level name reached:3 seconds:1 hit_rate:3 died:3 ended:3 reached_low:3 reached_high:3 "       \
    "died_low:3 died_high:3"

static const RowForm data_forms[] = {
    [BY_SUMMARY] = {.write = write_summary},
    [BY_LEVEL] = {LEVEL_COLUMNS,
                  "finished held_hit_rate held_hit_rate_low held_hit_rate_high held_died "
                  "arrival_hit_rate held_seconds held_misses_a_minute",
                  .write = write_levels},
    [BY_SECOND] = {"second alive:3 alive_low:3 alive_high:3", "finished:3", .write = write_seconds},
    [BY_GAME] = {"game seed seconds:2 score hits misses survived frames level top_level ending",
                 "cause", .write = write_games},
};

static const RowForm flow_form = {"", "too_easy:2 in_flow:2 too_hard:2 worst_level:2",
                                  .write = write_flow};
static const RowForm endings_form = {"", "finished:2 survived:2 lost:2 most_end_at", write_endings,
                                     &flow_form};
static const RowForm held_form = {"level name",
                                  "held_hit_rate:3 held_died:3 arrival_hit_rate:3 held_seconds:1",
                                  .write = write_held_levels};
static const RowForm readable_forms[] = {
    [BY_SUMMARY] = {"seconds spread score spread hit_rate:3", "", write_readable_summary,
                    &endings_form},
    [BY_LEVEL] = {LEVEL_COLUMNS, "finished:3", write_levels, &held_form},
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

static RowPrinter start_form(const Arguments *arguments, const Experiment *experiment,
                             const RowForm *form)
{
    RowPrinter printer = {arguments, experiment, form, .stream.format = output_format(arguments)};
    Rows *rows = &printer.rows;
    rows_columns(rows, "design bot");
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

static const RowForm *first_form(const Arguments *arguments, const Experiment *experiment)
{
    bool readable = output_format(arguments) == FORMAT_TABLE && experiment->grouping <= BY_LEVEL;
    return &(readable ? readable_forms : data_forms)[experiment->grouping];
}

RowPrinter row_printer_start(const Arguments *arguments, const Experiment *experiment)
{
    return start_form(arguments, experiment, first_form(arguments, experiment));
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

void print_experiment_rows(const Arguments *arguments, const Experiment *experiment)
{
    for (const RowForm *form = first_form(arguments, experiment); form; form = form->next_table) {
        RowPrinter printer = start_form(arguments, experiment, form);
        for (int trial = 0; trial < experiment->trial_count; trial++)
            row_printer_add(&printer, trial);
        row_printer_finish(&printer);
        if (form->next_table)
            putchar('\n');
    }
}
