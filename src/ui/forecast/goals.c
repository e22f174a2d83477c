#include "ui/forecast/view.h"

#include "base/maths.h"
#include "base/text.h"
#include "canvas/draw.h"

enum {
    FIGURE_COLUMNS = 8,
    WIDE_FIGURE_COLUMNS = 12,
    SHORT_VERDICT_COLUMNS = 7,
    LONG_VERDICT_COLUMNS = 19,
    WIDE = 64
};

static void draw_result(Area row, const Brief *brief, int index, const GoalResult *result)
{
    static const Ink inks[] = {
        [GOAL_UNSURE] = INK_YELLOW, [GOAL_MET] = INK_GREEN, [GOAL_NOT_MET] = INK_RED};
    const char *verdict = result->settled ? goal_verdict_words(result) : "…";
    bool is_wide = row.width >= WIDE_FIGURE_COLUMNS + LONG_VERDICT_COLUMNS;
    Area cell = area_take_left(&row, is_wide ? WIDE_FIGURE_COLUMNS : FIGURE_COLUMNS);
    if (result->games > 0)
        draw_right(cell, 0, BOLD,
                   sentence(is_wide ? "now %s" : "%s",
                            goal_figure(&brief->goals[index], result, brief_seconds(brief)).text)
                       .text);
    if (text_width(verdict) >= row.width)
        verdict = "unsure";
    draw_text(row, 1, 0, result->settled ? inks[result->verdict] | BOLD : INK_PLAIN, verdict);
}

int draw_goals(Area area, const Brief *brief, const Design *design, const Judgement *judgement)
{
    if (*judgement->error.cause) {
        draw_wrapped(area, 0, INK_RED, failure_words(&judgement->error).text);
        return wrapped_height(failure_words(&judgement->error).text, area.width);
    }
    int result_columns = area.width < WIDE ? FIGURE_COLUMNS + SHORT_VERDICT_COLUMNS
                                           : WIDE_FIGURE_COLUMNS + LONG_VERDICT_COLUMNS;
    int columns = 0;
    for (int i = 0; i < brief->goal_count; i++)
        columns = max_int(columns, text_width(goal_words(&brief->goals[i], design).text));
    columns = min_int(columns, area.width - result_columns);
    int heights[MOST_GOALS];
    int needed = 0;
    for (int i = 0; i < brief->goal_count; i++) {
        Sentence words = goal_words(&brief->goals[i], design);
        /* A long one has its result on a row of its own. */
        heights[i] =
            text_width(words.text) <= columns ? 1 : wrapped_height(words.text, area.width) + 1;
        needed += heights[i];
    }

    /* Where they do not all fit, the ones that are met give way to a count. */
    bool is_short = needed > area.height;
    if (is_short)
        draw_format(area_take_top(&area, 1), 0, 0, BOLD, "%d of %d goals are met", judgement->met,
                    brief->goal_count);
    for (int i = 0; i < brief->goal_count; i++) {
        if (heights[i] > area.height || (is_short && judgement->goals[i].verdict == GOAL_MET))
            continue;
        Area rows = area_take_top(&area, heights[i]);
        draw_wrapped(rows, 0, INK_PLAIN, goal_words(&brief->goals[i], design).text);
        area_take_left(&rows, columns);
        draw_result(area_take_bottom(&rows, 1), brief, i, &judgement->goals[i]);
    }
    return needed;
}
