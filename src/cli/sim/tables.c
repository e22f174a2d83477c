#include "cli/sim/sim.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "cli/command.h"
#include "lab/summary.h"

/* What the other columns of a table leave of 80. */
enum { LEVEL_NAME_COLUMNS = 22, END_NAME_COLUMNS = 13 };

static void add_median(Rows *rows, Estimate median, int decimals, double cap)
{
    Sentence text = sentence("%s", number_or_more(median.value, decimals, cap).text);
    if (!isnan(median.value) && !isnan(median.low))
        TEXT_ADD(text.text, " (%s-%s)", number_short(median.low, decimals).text,
                 number_or_more(median.high, decimals, cap).text);
    rows_text(rows, text.text);
}

static void add_quartiles(Rows *rows, const Spread *spread, double cap)
{
    Sentence text = sentence("%s", number_or_more(spread->lower_quartile, 0, cap).text);
    if (!isnan(spread->lower_quartile))
        TEXT_ADD(text.text, "-%s", number_or_more(spread->upper_quartile, 0, cap).text);
    rows_text(rows, text.text);
}

static Sentence cut_to(const char *name, int columns)
{
    const char *end = name;
    for (int used = 2; used < columns && *end;)
        used += text_glyph_width(text_next(&end));
    return text_width(name) <= columns ? sentence("%s", name)
                                       : sentence("%.*s…", (int)(end - name), name);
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
    add_sweeps(printer);
    add_median(rows, all.seconds.median, 1, printer->experiment->plan.seconds);
    add_median(rows, all.score.median, 0, 0);
    rows_number(rows, all.hit_rate.value);
}

static void write_spreads(RowPrinter *printer, const Trial *trial)
{
    Summary all = trial_summary(trial);
    Rows *rows = begin_row(printer);
    add_sweeps(printer);
    add_quartiles(rows, &all.seconds, printer->experiment->plan.seconds);
    add_quartiles(rows, &all.score, 0);
}

static void write_endings(RowPrinter *printer, const Trial *trial)
{
    Summary all = trial_summary(trial);
    double shares[] = {all.finished.value, all.survived.value, all.lost};
    round_shares(shares, COUNT_OF(shares), 100);
    Rows *rows = begin_row(printer);
    add_sweeps(printer);
    ROWS_NUMBERS(rows, shares);
    rows_text(rows, cut_to(commonest_end(trial, &all), END_NAME_COLUMNS).text);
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

static Rows *begin_level_row(RowPrinter *printer, int level)
{
    Rows *rows = begin_row(printer);
    rows_number(rows, level + 1);
    return rows;
}

static void write_readable_levels(RowPrinter *printer, const Trial *trial)
{
    double ended[MOST_LEVELS];
    for (int level = 0; level < trial->design->level_count; level++)
        ended[level] = trial_level_summary(trial, level).ended;
    round_shares(ended, trial->design->level_count, 1000);
    for (int level = 0; level < trial->design->level_count; level++) {
        LevelSummary here = trial_level_summary(trial, level);
        const double numbers[] = {here.reached.value, here.seconds, here.hit_rate, here.died.value,
                                  ended[level]};
        Rows *rows = begin_level_row(printer, level);
        rows_text(rows, cut_to(trial->design->levels[level].name, LEVEL_NAME_COLUMNS).text);
        add_sweeps(printer);
        ROWS_NUMBERS(rows, numbers);
    }
}

static void write_level_intervals(RowPrinter *printer, const Trial *trial)
{
    for (int level = 0; level < trial->design->level_count; level++) {
        LevelSummary here = trial_level_summary(trial, level);
        const double numbers[] = {here.reached.low, here.reached.high, here.died.low,
                                  here.died.high, here.finished};
        Rows *rows = begin_level_row(printer, level);
        add_sweeps(printer);
        ROWS_NUMBERS(rows, numbers);
    }
}

static void write_held_levels(RowPrinter *printer, const Trial *trial)
{
    for (int level = 0; level < trial->design->level_count; level++) {
        LevelSummary here = trial_level_summary(trial, level);
        const double numbers[] = {here.held_hit_rate.value, here.held_died.value,
                                  here.arrival_hit_rate.value, here.held_seconds};
        Rows *rows = begin_level_row(printer, level);
        add_sweeps(printer);
        ROWS_NUMBERS(rows, numbers);
    }
}

static const RowForm flow_form = {"", "too_easy:2 in_flow:2 too_hard:2 worst_level:2",
                                  .write = write_flow};
static const RowForm endings_form = {"", "finished:2 survived:2 lost:2 most_end_at", write_endings,
                                     .next_table = &flow_form};
static const RowForm spreads_form = {"", "seconds_spread score_spread", write_spreads,
                                     .next_table = &endings_form};
static const RowForm held_form = {"level",
                                  "held_hit_rate:3 held_died:3 arrival_hit_rate:3 held_seconds:1",
                                  write_held_levels, .of_one_design = true};
static const RowForm intervals_form = {
    "level", "reached_low:3 reached_high:3 died_low:3 died_high:3 finished:3",
    write_level_intervals, &held_form, .of_one_design = true};
static const RowForm readable_forms[] = {
    [BY_SUMMARY] = {"", "seconds score hit_rate:3", write_readable_summary,
                    .next_table = &spreads_form},
    [BY_LEVEL] = {"level name", "reached:3 seconds:1 hit_rate:3 died:3 ended:3",
                  write_readable_levels, &intervals_form, .of_one_design = true},
};

static const RowForm *first_form(const Arguments *arguments, const Experiment *experiment)
{
    bool readable = output_format(arguments) == FORMAT_TABLE && experiment->grouping <= BY_LEVEL;
    return &(readable ? readable_forms : data_forms)[experiment->grouping];
}

static void print_tables(const Arguments *arguments, const Experiment *experiment, int first,
                         int count)
{
    for (const RowForm *form = first_form(arguments, experiment); form;) {
        RowPrinter printer = row_printer_start(arguments, experiment, form);
        for (int trial = first; trial < first + count; trial++)
            row_printer_add(&printer, trial);
        row_printer_finish(&printer);
        form = experiment->detailed ? form->next_table : NULL;
        if (form)
            putchar('\n');
    }
}

void print_experiment_rows(const Arguments *arguments, const Experiment *experiment)
{
    int together = first_form(arguments, experiment)->of_one_design
                       ? experiment->point_count * experiment->bot_count
                       : experiment->trial_count;
    for (int first = 0; first < experiment->trial_count; first += together) {
        Buffer heading = {0};
        if (together < experiment->trial_count) {
            buffer_add(&heading, first > 0 ? "\n" : "");
            add_wrapped(&heading, 0, 0,
                        sentence("%s:", trial_variant(experiment, first)->name).text);
        }
        print_text(arguments, &heading);
        print_tables(arguments, experiment, first, together);
    }
}
