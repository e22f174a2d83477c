#include <math.h>

#include "base/number.h"
#include "base/text.h"
#include "cli/experiment.h"
#include "lab/summary.h"
#include "scores/score.h"

typedef struct {
    const Experiment *experiment;
    int index;
    const Trial *trial;
    Rows *rows;
} Writer;

static void begin_row(const Writer *writer)
{
    rows_text(writer->rows, trial_variant(writer->experiment, writer->index)->name);
    rows_text(writer->rows, bot_names[writer->trial->bot]);
}

static void end_row(const Writer *writer)
{
    rows_numbers(writer->rows, trial_variant(writer->experiment, writer->index)->swept,
                 writer->experiment->sweep_count);
}

static const char *end_level_name(const Writer *writer, const Summary *summary)
{
    return summary->end_level < 0 ? "" : writer->trial->design->levels[summary->end_level].name;
}

static void write_summary(const Writer *writer)
{
    Summary all = trial_summary(writer->trial);
    const double numbers[] = {
        writer->trial->count,       all.seconds.median.value, all.score.median.value,
        all.hit_rate.value,         all.survived.value,       all.frames,
        all.seconds.median.low,     all.seconds.median.high,  all.score.median.low,
        all.score.median.high,      all.hit_rate.low,         all.hit_rate.high,
        all.survived.low,           all.survived.high,        all.seconds.lower_quartile,
        all.seconds.upper_quartile, all.score.lower_quartile, all.score.upper_quartile};
    begin_row(writer);
    ROWS_NUMBERS(writer->rows, numbers);
    rows_text(writer->rows, end_level_name(writer, &all));
    end_row(writer);
}

/* A time that the cap hides is shown as more than the cap. */
static Digits bounded(double value, int decimals, double cap)
{
    Digits digits;
    TEXT_SET(digits.text, "%s%s", isnan(value) ? ">" : "",
             number_short(isnan(value) ? cap : value, decimals).text);
    return digits;
}

static void add_spread(Rows *rows, const Spread *spread, int decimals, double cap)
{
    char text[160];
    Estimate median = spread->median;
    if (isnan(median.value) || isnan(median.low))
        TEXT_SET(text, "%s", bounded(median.value, decimals, cap).text);
    else
        TEXT_SET(text, "%s (%s-%s)", bounded(median.value, decimals, cap).text,
                 bounded(median.low, decimals, cap).text, bounded(median.high, decimals, cap).text);
    rows_text(rows, text);
    if (isnan(spread->lower_quartile))
        TEXT_SET(text, "%s", bounded(NAN, 0, cap).text);
    else
        TEXT_SET(text, "%s-%s", bounded(spread->lower_quartile, 0, cap).text,
                 bounded(spread->upper_quartile, 0, cap).text);
    rows_text(rows, text);
}

/* For people: the intervals stand beside their figures, so that a row fits a screen. */
static void write_readable_summary(const Writer *writer)
{
    Summary all = trial_summary(writer->trial);
    const double shares[] = {all.hit_rate.value, all.survived.value};
    begin_row(writer);
    add_spread(writer->rows, &all.seconds, 1, writer->experiment->seconds);
    add_spread(writer->rows, &all.score, 0, 0);
    ROWS_NUMBERS(writer->rows, shares);
    rows_text(writer->rows, all.end_level < 0 ? "-" : end_level_name(writer, &all));
    end_row(writer);
}

static void write_levels(const Writer *writer)
{
    for (int level = 0; level < writer->trial->design->level_count; level++) {
        LevelSummary here = trial_level_summary(writer->trial, level);
        const double numbers[] = {here.reached.value, here.seconds,  here.hit_rate,
                                  here.died.value,    here.ended,    here.reached.low,
                                  here.reached.high,  here.died.low, here.died.high};
        begin_row(writer);
        rows_number(writer->rows, level + 1);
        rows_text(writer->rows, writer->trial->design->levels[level].name);
        ROWS_NUMBERS(writer->rows, numbers);
        end_row(writer);
    }
}

static void write_seconds(const Writer *writer)
{
    Survival survival = trial_survival(writer->trial);
    double left = 1;
    for (int second = 0; second <= writer->experiment->seconds && left > 0; second++) {
        Estimate alive = survival_at(&survival, second);
        const double numbers[] = {second, alive.value, alive.low, alive.high};
        left = alive.value;
        begin_row(writer);
        ROWS_NUMBERS(writer->rows, numbers);
        end_row(writer);
    }
    survival_free(&survival);
}

static void write_games(const Writer *writer)
{
    const Trial *trial = writer->trial;
    for (const Outcome *game = trial->outcomes; game < trial->outcomes + trial->count; game++) {
        const double numbers[] = {
            game->number,    game->seed,         outcome_seconds(trial, game), game->score,
            game->hits,      game->misses,       game->ending == ENDING_NONE,  game->frames,
            game->level + 1, game->top_level + 1};
        begin_row(writer);
        ROWS_NUMBERS(writer->rows, numbers);
        rows_text(writer->rows, game->ending == ENDING_NONE ? "cap" : ending_names[game->ending]);
        end_row(writer);
    }
}

void experiment_rows(const Experiment *experiment, Grouping grouping, Format format, Rows *rows)
{
    enum { READABLE = BY_GAME + 1 };
    static const struct {
        const char *columns;
        void (*write)(const Writer *writer);
    } forms[] = {
        [BY_SUMMARY] = {"games seconds score hit_rate survived frames seconds_low seconds_high "
                        "score_low score_high "
                        "hit_rate_low hit_rate_high survived_low survived_high seconds_q1 "
                        "seconds_q3 score_q1 score_q3 end_level",
                        write_summary},
        [BY_LEVEL] = {"level name reached:3 seconds:1 hit_rate:3 died:3 ended:3 reached_low:3 "
                      "reached_high:3 died_low:3 died_high:3",
                      write_levels},
        [BY_SECOND] = {"second alive:3 alive_low:3 alive_high:3", write_seconds},
        [BY_GAME] = {"game seed seconds:2 score hits misses survived frames level top_level ending",
                     write_games},
        [READABLE] = {"seconds spread score spread hit_rate:3 survived:2 most_end_at",
                      write_readable_summary},
    };
    int form = grouping == BY_SUMMARY && format == FORMAT_TABLE ? READABLE : (int)grouping;
    rows_columns(rows, "design bot");
    rows_columns(rows, forms[form].columns);
    for (int i = 0; i < experiment->sweep_count; i++)
        rows_column(rows, experiment->sweeps[i].key, DECIMALS_AS_NEEDED);
    for (int i = 0; i < experiment->trial_count; i++)
        if (experiment->trials[i].count > 0)
            forms[form].write(&(Writer){experiment, i, &experiment->trials[i], rows});
}
