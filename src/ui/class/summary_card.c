/* The end of a lesson: every round's figures, who guessed best, and how the rounds compare. */
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "ui/class/cards.h"
#include "ui/class/ranking_view.h"

enum { FIGURE_COLUMNS = 9, BAR_LABEL_COLUMNS = 18, BARS = 3, OTHER_ROWS = 9 };

static void draw_round(Area row, const RoundSummary *round, Viewer viewer)
{
    const StudentResult *own = viewer_result(round, viewer);
    const double values[] = {round->guessed, round->forecast, round->median, own ? own->guess : NAN,
                             own ? own->median : NAN};
    const Style styles[] = {INK_YELLOW, INK_PURPLE, INK_BLUE | BOLD, INK_GREEN, INK_GREEN | BOLD};
    for (int i = viewer.player ? COUNT_OF(values) : BARS; i-- > 0;)
        draw_right(area_take_right(&row, FIGURE_COLUMNS), 0, styles[i],
                   measure_short_text(values[i], round->measure).text);
    const char *change = strstr(round->title.text, ": ");
    draw_format(row, 0, 0, INK_PLAIN, "%d %s", round->number,
                change ? change + 2 : round->title.text);
}

static void draw_table(Area area, const RoundSummary *rounds, int count, Viewer viewer)
{
    static const char *const headings[][5] = {{"class", "ramplab", "class", "you", "you"},
                                              {"guessed", "forecast", "did", "guessed", "did"}};
    for (int i = 0; i < COUNT_OF(headings); i++) {
        Area row = area_take_top(&area, 1);
        for (int k = viewer.player ? COUNT_OF(*headings) : BARS; k-- > 0;)
            draw_right(area_take_right(&row, FIGURE_COLUMNS), 0, BOLD, headings[i][k]);
        draw_text(row, 0, 0, BOLD, i == 0 ? "" : "Round, and its median game");
    }
    for (int i = 0; i < count; i++)
        draw_round(area_take_top(&area, 1), &rounds[i], viewer);
}

static void add_nearest(Buffer *text, const RoundSummary *round, Viewer viewer)
{
    const StudentResult *named = NULL;
    int count = 0;
    for (int i = 0; i < round->student_count; i++) {
        const StudentResult *student = &round->students[i];
        if (student->guess_place == 1 && (count++ == 0 || student == viewer_result(round, viewer)))
            named = student;
    }
    if (!named)
        return;
    buffer_printf(text, "%s%s",
                  text->length ? ", " : "Nearest guess: ", viewer_name_for(named, viewer));
    if (count > 1)
        buffer_printf(text, " and %d more", count - 1);
    buffer_printf(text, " in round %d", round->number);
}

static void draw_predictions(Area *area, const Bulletin *lesson, Viewer viewer)
{
    int contests = 0;
    int won = 0;
    Buffer nearest = {0};
    for (int i = 0; i < lesson->round_count; i++) {
        contests += !isnan(class_lead(&lesson->rounds[i]));
        won += class_lead(&lesson->rounds[i]) > 0;
        add_nearest(&nearest, &lesson->rounds[i], viewer);
    }
    if (contests > 0)
        draw_format(area_take_top(area, 1), 0, 0, BOLD,
                    "The class was nearer than ramplab in %d of %d prediction%s.", won, contests,
                    plural(contests));
    if (nearest.length > 0) {
        buffer_add(&nearest, ".");
        area_take_top(area, draw_wrapped(*area, 0, INK_YELLOW | BOLD, nearest.bytes) + 1);
    }
    buffer_free(&nearest);
}

/* Seconds and points each have a scale of their own. */
static double longest_bar(const RoundSummary *rounds, int count, RoundMeasure measure, bool all)
{
    double most = 0;
    for (const RoundSummary *round = rounds; round < rounds + count; round++)
        if (round->measure == measure)
            most = fmax(fmax(most, round->median), all ? fmax(round->guessed, round->forecast) : 0);
    return most;
}

/* With too few rows, a round has a bar only for what the class did. */
static void draw_bars(Area area, const RoundSummary *rounds, int count)
{
    static const char *const labels[] = {"did", "guessed", "forecast"};
    static const Ink inks[] = {INK_BLUE, INK_YELLOW, INK_PURPLE};
    int bars = area.height >= BARS * count ? BARS : 1;
    int gap = area.height >= (bars + 1) * count - 1;
    for (const RoundSummary *round = rounds; round < rounds + count; round++) {
        const double values[] = {round->median, round->guessed, round->forecast};
        double most = longest_bar(rounds, count, round->measure, bars > 1);
        draw_format(area, 0, 0, BOLD, "Round %d", round->number);
        for (int i = 0; i < bars; i++) {
            if (i > 0 && !isfinite(values[i]))
                continue;
            Area row = area_take_top(&area, 1);
            draw_right(area_take_left(&row, BAR_LABEL_COLUMNS), 0, inks[i], labels[i]);
            double share = values[i] > 0 ? values[i] / most : 0;
            int width = round_int(share * (row.width - FIGURE_COLUMNS - 1));
            draw_fill(area_part(row, 1, 0, width, 1), inks[i], U'█');
            draw_text(row, width + 2, 0, inks[i],
                      measure_short_text(values[i], round->measure).text);
        }
        area_take_top(&area, gap);
    }
}

void draw_lesson_summary(Area area, const Bulletin *lesson, Viewer viewer)
{
    int games = 0;
    for (int i = 0; i < lesson->round_count; i++)
        games += lesson->rounds[i].games;
    Sentence title = sentence("The lesson is over: %d round%s, %d game%s", lesson->round_count,
                              plural(lesson->round_count), games, plural(games));
    Area box = area_centred(area, MOST_CARD_COLUMNS, OTHER_ROWS + (BARS + 2) * lesson->round_count);
    area = area_inset(draw_box(box, INK_SKY, title.text), 1, 0);
    int count = clamp_int(area.height - 6, 0, lesson->round_count);
    if (count == 0)
        return;
    const RoundSummary *last = lesson->rounds + lesson->round_count - count;
    draw_table(area_take_top(&area, count + 3), last, count, viewer);
    draw_predictions(&area, lesson, viewer);
    if (area.height >= count)
        draw_bars(area, last, count);
}
