/* A class's rounds laid over each other: did people move as the bots did? */
#include "base/maths.h"
#include "base/text.h"
#include "canvas/label.h"
#include "canvas/plot.h"
#include "canvas/widgets.h"
#include "ui/class/lesson.h"

enum { MOST_ROUNDS_OVERLAID = 5, ROUND_COLUMNS = 6, FIGURE_COLUMNS = 15 };

/* Such as "55 s +31%". A change is given only against a round with the same measure. */
static Digits figure_text(const Round *round, double value, double before)
{
    Digits text = measure_text(value, round->measure);
    if (round->measure == MEASURE_SCORE && !isnan(value))
        TEXT_SET(text.text, "%s pt", measure_digits(value).text);
    Digits change = text;
    if (!isnan(value) && before > 0)
        TEXT_SET(change.text, "%s %+d%%", text.text,
                 round_int(fmin(1e6, 100 * (value / before - 1))));
    return change;
}

static void draw_cells(Area row, Style style, const char *const cells[4])
{
    draw_text(area_take_left(&row, ROUND_COLUMNS), 0, 0, style, cells[0]);
    draw_text(area_take_left(&row, FIGURE_COLUMNS), 0, 0, style, cells[1]);
    draw_text(area_take_left(&row, FIGURE_COLUMNS), 0, 0, style, cells[2]);
    draw_text(row, 0, 0, style, cells[3]);
}

static void draw_round(Area row, const Lesson *lesson, int index, Style style)
{
    const Round *round = lesson->board.rounds[index];
    const Round *before = index > 0 ? lesson->board.rounds[index - 1] : NULL;
    RoundMeasure measure = round->measure;
    bool compares = before && rounds_compare(before, round);
    Digits people = figure_text(round, lesson->results[index].medians[measure],
                                compares ? lesson->results[index - 1].medians[measure] : NAN);
    Digits crowd = figure_text(round, round->forecast.crowd[measure],
                               compares ? before->forecast.crowd[measure] : NAN);
    Digits number = number_exact(round->number);
    draw_cells(row, style,
               (const char *const[]){number.text, people.text, crowd.text,
                                     *round->changed ? round->changed : round->design});
}

void lesson_draw_overlay(const Lesson *lesson, Area box)
{
    const Round *const *rounds = lesson->board.rounds;
    int first = lesson->shown;
    while (first > 0 && lesson->shown - first + 1 < MOST_ROUNDS_OVERLAID &&
           rounds[first - 1]->class_number == rounds[first]->class_number)
        first--;
    Area area = area_inset(draw_box(box, INK_DIM, "Did people move as the bots did?"), 1, 0);
    Area table = area_take_bottom(&area, lesson->shown - first + 2);
    draw_cells(area_take_top(&table, 1), INK_DIM,
               (const char *const[]){"round", "median: people", "crowd bot", "design"});
    Chart chart = {0};
    const Round *shown = rounds[lesson->shown];
    measure_chart_start(&chart, "", shown->measure);
    for (int i = first; i <= lesson->shown; i++) {
        int number = rounds[i]->number;
        Ink ink = chart_ink(number - 1);
        char label[32];
        TEXT_SET(label, "round %d", number);
        if (rounds_compare(rounds[i], shown))
            results_add_curve(&lesson->results[i], shown->measure, &chart, label, ink,
                              '0' + (uint32_t)number % 10);
        draw_round(area_take_top(&table, 1), lesson, i, ink | BOLD);
    }
    draw_labelled_plot(area, &chart);
    chart_free(&chart);
}
