#include "class/results.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"

/* A round's three points stand side by side, so that a good forecast is not hidden. */
static const double sideways = 0.06;

/* Everyone who shares the first place. */
static void add_nearest(Rows *rows, const Round *round, double did, bool hides_names)
{
    int count = isnan(did) || hides_names ? 0 : round->guess_count;
    Guess *guesses = round_guesses_by_nearness(round, did);
    Buffer names = {0};
    for (int i = 0; i < count && guesses[i].place == 1; i++)
        buffer_printf(&names, "%s%s", i > 0 ? ", " : "", guesses[i].player);
    rows_text(rows, buffer_text(&names));
    buffer_free(&names);
    free(guesses);
}

static void add_row(Rows *rows, const Round *round, const Results *results, bool hides_names)
{
    const RoundForecast *forecast = &round->forecast;
    rows_number(rows, round->number);
    rows_text(rows, round->design);
    rows_number(rows, results->players);
    rows_number(rows, results->games);
    for (RoundMeasure measure = 0; measure < ROUND_MEASURES; measure++) {
        const double medians[] = {results->medians[measure], forecast->students[measure],
                                  measure == round->measure ? round_median_guess(round) : NAN,
                                  forecast->crowd[measure]};
        ROWS_NUMBERS(rows, medians);
    }
    rows_number(rows, round->guess_count);
    add_nearest(rows, round, results->medians[round->measure], hides_names);
    const double counts[] = {forecast->measured, results->abandoned, round->class_number};
    ROWS_NUMBERS(rows, counts);
    rows_text(rows, round->date);
    rows_text(rows, round->changed);
    rows_number(rows, results->unchecked);
}

static void add_comparison(Rows *rows, RoundComparison comparison)
{
    const double cells[] = {comparison.earlier ? (double)comparison.earlier->number : NAN,
                            comparison.students, comparison.before, comparison.after};
    ROWS_NUMBERS(rows, cells);
}

/* Seconds and points can be far apart, so a class that had both gets a log scale. */
static void start_chart(Chart *chart, const Board *board, const Round *last)
{
    Buffer by_score = {0};
    bool by_seconds = false;
    for (int i = 0; last && i < board->round_count; i++) {
        const Round *round = board->rounds[i];
        if (round->class_number != last->class_number)
            continue;
        by_seconds |= round->measure == MEASURE_SECONDS;
        if (round->measure == MEASURE_SCORE)
            buffer_printf(&by_score, "%s%d", by_score.length ? ", " : "", round->number);
    }
    Sentence title =
        sentence("Class %d: guessed, forecast and played", last ? last->class_number : 1);
    chart_name(chart, title.text, "round",
               by_score.length ? "median score" : "median game (seconds)");
    chart->log_y = by_seconds && by_score.length > 0;
    if (chart->log_y) {
        TEXT_SET(chart->y_label, "median game (seconds or score)");
        TEXT_SET(chart->x_label, "round (by score: %s)", by_score.bytes);
    }
    buffer_free(&by_score);
    chart->whole_x = true;
    chart->x_reach = last ? last->number + 0.5 : 1;
    chart_add(chart, "the class guessed", SERIES_POINTS, INK_YELLOW, 'g');
    chart_add(chart, "ramplab forecast", SERIES_POINTS, INK_PURPLE, 'f');
    chart_add(chart, "the class did", SERIES_POINTS, INK_BLUE, U'●');
}

static void add_points(Chart *chart, const Round *round, const Results *results)
{
    RoundMeasure measure = round->measure;
    const double values[] = {round_median_guess(round), round->forecast.students[measure],
                             results->medians[measure]};
    for (int i = 0; i < COUNT_OF(values); i++)
        series_add(&chart->series[i], round->number + sideways * (i - 1), values[i]);
}

void round_report(const Board *board, int class_number, bool hides_names, Rows *rows, Chart *chart)
{
    const Round *last = NULL;
    for (int i = 0; i < board->round_count; i++)
        if (class_number == 0 || board->rounds[i]->class_number == class_number)
            last = board->rounds[i];
    start_chart(chart, board, last);
    rows_columns(rows, "round design players games people_seconds:1 forecast_seconds:1 "
                       "guessed_seconds:1 crowd_seconds:1 people_score:1 forecast_score:1 "
                       "guessed_score:1 crowd_score:1 guesses nearest measured abandoned class "
                       "date changed unchecked against paired paired_before:1 paired_after:1");
    for (int i = 0; last && i < board->round_count; i++) {
        const Round *round = board->rounds[i];
        if (class_number > 0 && round->class_number != class_number)
            continue;
        Results results = results_of(board_games_of(board, i));
        add_row(rows, round, &results, hides_names);
        add_comparison(rows, round_comparison(board, i));
        if (round->class_number == last->class_number)
            add_points(chart, round, &results);
        results_free(&results);
    }
}
