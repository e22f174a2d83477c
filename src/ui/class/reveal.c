/* The reveal: what the class guessed, what ramplab forecast, and what the class did. */
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "ui/class/cards.h"
#include "ui/class/ranking_view.h"

enum {
    TITLE_MARGIN = 4,
    NEAREST_COLUMNS = 36,
    DIGIT_COLUMNS = 4,
    DIGIT_ROWS = 3,
    TEXT_ROWS = 3,
    MOST_LOWER_ROWS = 16
};

Sentence fine_text(double value, RoundMeasure measure)
{
    const char *unit = measure == MEASURE_SECONDS ? " s" : "";
    return isfinite(value) ? sentence("%s%s", number_short(value, 1).text, unit) : sentence("-");
}

const StudentResult *viewer_result(const RoundSummary *round, Viewer viewer)
{
    return viewer.player ? summary_student(round, name_key(viewer.player)) : NULL;
}

const char *viewer_name_for(const StudentResult *student, Viewer viewer)
{
    if (viewer.player && student->player_key == name_key(viewer.player))
        return "you";
    return shown_name(student->player, viewer.hides_names || !*student->player);
}

/* A note that is too long breaks at the space that is nearest its middle. */
static void draw_note(Area area, Sentence note)
{
    const char *middle = note.text + strlen(note.text) / 2;
    char *space = NULL;
    for (char *at = note.text; *at && text_width(note.text) > area.width; at++)
        if (*at == ' ' && (!space || labs(at - middle) <= labs(space - middle)))
            space = at;
    if (space) {
        *space = '\0';
        draw_centred(area, 1, INK_PLAIN, space + 1);
    }
    draw_centred(area, 0, INK_PLAIN, note.text);
}

/* For the back row: each half of a cell becomes two whole ones, side by side. */
static void draw_doubled_number(Area area, Style style, const char *digits)
{
    Canvas small = {0};
    canvas_resize(&small, area.width / 2, DIGIT_ROWS);
    draw_big_number(canvas_area(&small), 0, style, digits);
    for (int y = 0; y < 2 * small.height; y++) {
        for (int x = 0; x < 2 * small.width; x++) {
            uint32_t glyph = canvas_cell(&small, x / 2, y / 2)->glyph;
            if (glyph == U'█' || glyph == (y % 2 ? U'▄' : U'▀'))
                draw_glyph(area, x, y, style, U'█');
        }
    }
    canvas_free(&small);
}

static void draw_number(Area area, Style style, double value)
{
    Digits whole = number_short(value, 0);
    int width = text_width(whole.text) * DIGIT_COLUMNS;
    if (!isfinite(value) || width > area.width)
        return;
    if (area.height > 2 * DIGIT_ROWS && 2 * width <= area.width && !area.canvas->ascii)
        draw_doubled_number(area_take_bottom(&area, 2 * DIGIT_ROWS), style, whole.text);
    else
        draw_big_number(area, area.height - DIGIT_ROWS, style, whole.text);
}

void draw_figures(Area area, const Figure *figures, int count)
{
    for (const Figure *figure = figures; count > 0; figure++, count--) {
        Area box = draw_box(area_take_left(&area, area.width / count), figure->ink, figure->title);
        draw_number(area_take_top(&box, box.height - TEXT_ROWS), figure->ink | BOLD, figure->value);
        draw_centred(area_take_top(&box, 1), 0, figure->ink | BOLD, figure->text.text);
        draw_note(box, figure->note);
    }
}

static Sentence own_guess_note(const RoundSummary *round, const StudentResult *own)
{
    if (own->guess_place == 0)
        return sentence("no result yet");
    return sentence("off by %s: place %d of %d",
                    fine_text(fabs(own->guess - round->median), round->measure).text,
                    own->guess_place, round->guesses);
}

static Sentence forecast_note(const RoundSummary *round)
{
    if (!isfinite(round->forecast))
        return sentence("none was made");
    if (round->measured == 0)
        return sentence("by bots that play like most people");
    if (round->stand_ins == 0)
        return sentence("by bots that copy %d student%s", round->measured, plural(round->measured));
    return sentence("by bots that copy %d of %d students", round->measured,
                    round->measured + round->stand_ins);
}

static Sentence result_note(const RoundSummary *round)
{
    if (isnan(round->median))
        return sentence("too few games yet");
    int unfinished = round->measure == MEASURE_SECONDS ? round->unfinished : 0;
    int games = round->games + unfinished;
    if (unfinished > 0)
        return sentence("median of %d, with %d unfinished", games, unfinished);
    return sentence("median of %d game%s", games, plural(games));
}

/* A student's own guess stands next to the result. */
static void draw_medians(Area area, const RoundSummary *round, const StudentResult *own)
{
    Figure figures[] = {
        {"Class guessed", INK_YELLOW, round->guessed, .note = {"nobody guessed"}},
        {"ramplab forecast", INK_PURPLE, round->forecast, .note = forecast_note(round)},
        {"Class did", INK_BLUE, round->median, .note = result_note(round)},
        {"You guessed", INK_GREEN, .value = own ? own->guess : NAN},
    };
    int count = isnan(figures[3].value) ? 3 : 4;
    if (area.width / count < text_width(figures[1].title) + TITLE_MARGIN)
        figures[1].title = "ramplab";
    if (round->guesses > 0)
        figures[0].note =
            sentence("median of %d guess%s", round->guesses, round->guesses == 1 ? "" : "es");
    if (own && count == 4)
        figures[3].note = own_guess_note(round, own);
    for (int i = 0; i < count; i++)
        figures[i].text = fine_text(figures[i].value, round->measure);
    draw_figures(area, figures, count);
}

/* A difference that the screen's one decimal would not show is a draw. */
double class_lead(const RoundSummary *round)
{
    double guess_off = fabs(round->guessed - round->median);
    double forecast_off = fabs(round->forecast - round->median);
    if (!isfinite(guess_off) || !isfinite(forecast_off))
        return NAN;
    return text_same(number_short(guess_off, 1).text, number_short(forecast_off, 1).text)
               ? 0
               : forecast_off - guess_off;
}

static Sentence verdict(const RoundSummary *round, bool still_playing)
{
    double lead = class_lead(round);
    Sentence forecast = fine_text(fabs(round->forecast - round->median), round->measure);
    if (isnan(lead))
        return isfinite(round->forecast) ? sentence("ramplab was off by %s.", forecast.text)
                                         : (Sentence){""};
    return sentence("%s%s: the class was off by %s, and ramplab by %s.",
                    lead == 0  ? "A draw"
                    : lead > 0 ? "The class wins"
                               : "ramplab wins",
                    still_playing ? " so far" : "",
                    fine_text(fabs(round->guessed - round->median), round->measure).text,
                    forecast.text);
}

static int nearest_first(const void *a, const void *b)
{
    const StudentResult *left = a;
    const StudentResult *right = b;
    int order = left->guess_place - right->guess_place;
    return order ? order : text_compare(left->player, right->player);
}

static void draw_nearest(Area box, const RoundSummary *round, Viewer viewer)
{
    Area area = area_inset(draw_box(box, INK_DIM, "Nearest guesses"), 1, 0);
    StudentResult *guesses = memory_new((size_t)round->student_count, sizeof *guesses);
    int count = 0;
    for (int i = 0; i < round->student_count; i++)
        if (round->students[i].guess_place > 0 && round->students[i].guess_place <= NAMED_PLACES)
            guesses[count++] = round->students[i];
    qsort(guesses, (size_t)count, sizeof *guesses, nearest_first);
    for (int i = 0; i < count && area.height > 0; i++) {
        Area row = area_take_top(&area, 1);
        if (area.height == 0 && i < count - 1)
            draw_format(row, 2, 0, INK_PLAIN, "and %d more", count - i);
        else
            draw_format(row, 0, 0, guesses[i].guess_place == 1 ? INK_YELLOW | BOLD : INK_PLAIN,
                        "%d %s, %s%s", guesses[i].guess_place, viewer_name_for(&guesses[i], viewer),
                        number_exact(guesses[i].guess).text,
                        round->measure == MEASURE_SECONDS ? " s" : "");
    }
    free(guesses);
}

static int column_of(double value, double reach, int width)
{
    return round_int(clamp(value / reach, 0, 1) * (width - 1));
}

/* Guesses pile up over a line with the result in its middle. Wild ones stand at its end. */
static void draw_every_guess(Area box, const RoundSummary *round, const StudentResult *own)
{
    bool marks_own = own && !isnan(own->guess);
    Area area = area_inset(
        draw_box(box, INK_DIM, marks_own ? "Every guess: ★ is yours" : "Every guess"), 1, 0);
    Area labels = area_take_bottom(&area, 1);
    Area line = area_take_bottom(&area, 1);
    double reach = fmax(1, ceil(2 * round->median));
    int *piles = memory_new((size_t)area.width + 1, sizeof *piles);
    for (int i = 0; i < round->student_count && area.width > 0; i++) {
        if (isnan(round->students[i].guess))
            continue;
        int x = column_of(round->students[i].guess, reach, area.width);
        int y = area.height - ++piles[x];
        draw_glyph(area, x, max_int(0, y), INK_YELLOW, y < 0 ? '+' : U'●');
    }
    free(piles);
    if (marks_own)
        draw_glyph(area, column_of(own->guess, reach, area.width), area.height - 1,
                   INK_GREEN | BOLD | REVERSE, U'★');
    int did = column_of(round->median, reach, area.width);
    draw_fill(line, INK_DIM, U'─');
    draw_glyph(line, did, 0, INK_BLUE | BOLD, U'▲');
    draw_text(labels, 0, 0, INK_PLAIN, "0");
    draw_right(labels, 0, INK_PLAIN, sentence("%s or more", number_short(reach, 0).text).text);
    draw_near(labels, did, 0, INK_BLUE | BOLD, "the result");
}

void draw_reveal(Area area, const RoundSummary *round, Viewer viewer)
{
    const StudentResult *own = viewer_result(round, viewer);
    area = area_centred(area, MOST_CARD_COLUMNS, area.height);
    bool is_large = area.height >= FIGURE_ROWS + DIGIT_ROWS + 1 + MOST_LOWER_ROWS;
    int rows = FIGURE_ROWS + (is_large ? DIGIT_ROWS + 1 : 0);
    area = area_centred(area, area.width, rows + MOST_LOWER_ROWS);
    draw_medians(area_take_top(&area, rows), round, own);
    if (isnan(round->median))
        return;
    int margin = area.height > 8;
    Area words = area_inset(area_take_top(&area, 1 + (own && own->place) + 2 * margin), 0, margin);
    draw_centred(words, 0, BOLD, verdict(round, viewer.still_playing).text);
    if (own && own->place > 0)
        draw_centred(words, 1, INK_GREEN | BOLD,
                     sentence("Your median was %s, and your best score took place %d of %d.",
                              fine_text(own->median, round->measure).text, own->place,
                              round->players)
                         .text);
    if (round->guesses == 0)
        return;
    draw_nearest(area_take_left(&area, NEAREST_COLUMNS), round, viewer);
    draw_every_guess(area, round, own);
}
