/* A class's rounds laid over each other: did people move as the bots did? */
#include "base/maths.h"
#include "canvas/draw.h"
#include "class/results.h"
#include "ui/class/lesson.h"

enum { MOST_ROUNDS_OVERLAID = 5 };

#define TABLE_ROW "%-5s %-8s %-8s %-8s %-6s %-6s %s"

/* Such as "+31%". */
static Sentence change_text(double before, double after)
{
    if (!isnan(after) && before > 0)
        return sentence("%+d%%", round_int(fmin(1e6, 100 * (after / before - 1))));
    return sentence("-");
}

static void draw_round(Area row, const Lesson *lesson, int index, const RoundComparison *pair,
                       Style style)
{
    const Round *round = lesson->board.rounds[index];
    RoundMeasure measure = round->measure;
    double crowd = round->forecast.crowd[measure];
    Sentence against = {""};
    Sentence people_change = {""};
    Sentence crowd_change = {""};
    const char *design = round->design;
    if (pair->earlier) {
        against = sentence("round %d", pair->earlier->number);
        people_change = change_text(pair->before, pair->after);
        crowd_change = change_text(pair->earlier->forecast.crowd[measure], crowd);
        design = pair->change.count ? pair->change.text : "no change";
    }
    draw_format(row, 0, 0, style, TABLE_ROW, number_exact(round->number).text,
                measure_short_text(lesson->results[index].medians[measure], measure).text,
                measure_short_text(crowd, measure).text, against.text, people_change.text,
                crowd_change.text, design);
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
    draw_format(area_take_top(&table, 1), 0, 0, INK_DIM, TABLE_ROW, "round", "people", "bots",
                "against", "people", "bots", "what changed");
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
