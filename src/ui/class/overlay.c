/* A class's rounds laid over each other: did people move as the bots did? */
#include "base/maths.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "class/results.h"
#include "ui/class/lesson.h"

enum { MOST_ROUNDS_OVERLAID = 5, CELLS = 6 };

static void draw_cells(Area row, Style style, const char *const cells[CELLS])
{
    static const int widths[CELLS - 1] = {6, 9, 9, 9, 14};
    for (int i = 0; i < CELLS; i++)
        draw_text(i < CELLS - 1 ? area_take_left(&row, widths[i]) : row, 0, 0, style, cells[i]);
}

/* Such as "+31%". */
static Sentence change_text(double before, double after)
{
    if (!isnan(after) && before > 0)
        return sentence("%+d%%", round_int(fmin(1e6, 100 * (after / before - 1))));
    return sentence("-");
}

static Sentence figure_text(double value, RoundMeasure measure)
{
    if (measure == MEASURE_SCORE && !isnan(value))
        return sentence("%s pt", measure_digits(value).text);
    return measure_text(value, measure);
}

static void draw_round(Area row, const Lesson *lesson, int index, const RoundComparison *pair,
                       Style style)
{
    const Round *round = lesson->board.rounds[index];
    RoundMeasure measure = round->measure;
    double crowd = round->forecast.crowd[measure];
    char against[32] = "";
    char changes[2 * sizeof(Digits)] = "";
    if (pair->earlier) {
        TEXT_SET(against, "round %d", pair->earlier->number);
        TEXT_SET(changes, "%-7s%s", change_text(pair->before, pair->after).text,
                 change_text(pair->earlier->forecast.crowd[measure], crowd).text);
    }
    const char *design = !pair->earlier       ? round->design
                         : pair->change.count ? pair->change.text
                                              : "no change";
    draw_cells(
        row, style,
        (const char *const[]){number_exact(round->number).text,
                              figure_text(lesson->results[index].medians[measure], measure).text,
                              figure_text(crowd, measure).text, against, changes, design});
}

static void draw_pairing(Area row, const Round *round, const RoundComparison *pair)
{
    if (pair->earlier)
        draw_format(row, 0, 0, BOLD, "The %d who played rounds %d and %d went from %s to %s.",
                    pair->students, pair->earlier->number, round->number,
                    measure_text(pair->before, round->measure).text,
                    measure_text(pair->after, round->measure).text);
}

void lesson_draw_overlay(const Lesson *lesson, Area box)
{
    const Round *const *rounds = lesson->board.rounds;
    int first = lesson->shown;
    while (first > 0 && lesson->shown - first + 1 < MOST_ROUNDS_OVERLAID &&
           rounds[first - 1]->class_number == rounds[first]->class_number)
        first--;
    Area area = area_inset(draw_box(box, INK_DIM, "Did people move as the bots did?"), 1, 0);
    Area foot = area_take_bottom(&area, 1);
    Area table = area_take_bottom(&area, lesson->shown - first + 2);
    draw_cells(
        area_take_top(&table, 1), INK_DIM,
        (const char *const[]){"round", "people", "crowd", "against", "people crowd", "change"});
    Chart chart = {0};
    const Round *shown = rounds[lesson->shown];
    measure_chart_start(&chart, "", shown->measure);
    for (int i = first; i <= lesson->shown; i++) {
        int number = rounds[i]->number;
        Ink ink = chart_ink(number - 1);
        if (rounds_compare(rounds[i], shown))
            results_add_curve(&lesson->results[i], shown->measure, &chart,
                              sentence("round %d", number).text, ink, '0' + (uint32_t)number % 10);
        RoundComparison pair = round_comparison(&lesson->board, i);
        draw_round(area_take_top(&table, 1), lesson, i, &pair, ink | BOLD);
        if (i == lesson->shown)
            draw_pairing(foot, shown, &pair);
    }
    draw_labelled_plot(area, &chart);
    chart_free(&chart);
}
