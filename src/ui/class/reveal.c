/* The reveal: what the class guessed, what ramplab forecast, and what the class did. */
#include <stdlib.h>

#include "base/text.h"
#include "canvas/draw.h"
#include "ui/class/lesson.h"

enum { FIGURE_ROWS = 7, NEAREST_LISTED = 3 };

typedef struct {
    const char *title;
    Ink ink;
    double value;
    char note[64];
} Figure;

/* With a decimal, so that the class can check the subtraction. */
static Sentence fine_text(double value, RoundMeasure measure)
{
    const char *unit = measure == MEASURE_SECONDS ? " s" : "";
    return isnan(value) ? sentence("-") : sentence("%s%s", number_short(value, 1).text, unit);
}

static void draw_figure(Area box, const Figure *figure, RoundMeasure measure)
{
    Area area = draw_box(box, figure->ink, figure->title);
    Digits whole = number_short(figure->value, 0);
    if (!isnan(figure->value) && text_width(whole.text) * 4 <= area.width)
        draw_big_number(area, 0, figure->ink | BOLD, whole.text);
    draw_centred(area, 3, figure->ink | BOLD, fine_text(figure->value, measure).text);
    draw_centred(area, 4, INK_PLAIN, figure->note);
}

static void draw_figures(Area area, const Round *round, const Results *results)
{
    const RoundForecast *forecast = &round->forecast;
    Figure figures[] = {
        {"The class guessed", INK_YELLOW, round_median_guess(round), "no guesses"},
        {"ramplab forecast", INK_PURPLE, forecast->students[round->measure], "from the crowd bot"},
        {"The class did", INK_BLUE, results->medians[round->measure], "too few games yet"},
    };
    if (round->guess_count > 0)
        TEXT_SET(figures[0].note, "median of %d guess%s", round->guess_count,
                 round->guess_count == 1 ? "" : "es");
    if (isnan(figures[1].value))
        TEXT_SET(figures[1].note, "no forecast");
    else if (forecast->measured > 0)
        TEXT_SET(figures[1].note, "%d of %d measured", forecast->measured,
                 forecast->measured + forecast->stand_ins);
    bool censors = round->measure == MEASURE_SECONDS && results->censored > 0;
    int games = results->counted + (censors ? results->censored : 0);
    if (!isnan(figures[2].value))
        TEXT_SET(figures[2].note, "%s %d game%s", censors ? "Kaplan-Meier," : "median of", games,
                 plural(games));
    for (int i = 0, count = sizeof figures / sizeof *figures; i < count; i++)
        draw_figure(area_take_left(&area, area.width / (count - i)), &figures[i], round->measure);
}

static void draw_verdict(Area *area, const Round *round, double did, bool still_playing)
{
    double guess_off = fabs(round_median_guess(round) - did);
    double forecast_off = fabs(round->forecast.students[round->measure] - did);
    Sentence guess = fine_text(guess_off, round->measure);
    Sentence forecast = fine_text(forecast_off, round->measure);
    char text[200] = "";
    if (!isnan(guess_off) && !isnan(forecast_off))
        TEXT_SET(text, "%s%s: the class was off by %s, and ramplab by %s.",
                 text_same(guess.text, forecast.text) ? "A draw"
                 : guess_off < forecast_off           ? "The class wins"
                                                      : "ramplab wins",
                 still_playing ? " so far" : "", guess.text, forecast.text);
    else if (!isnan(forecast_off))
        TEXT_SET(text, "ramplab was off by %s.", forecast.text);
    area_take_top(area, draw_wrapped(*area, 0, BOLD, text) + 1);
}

static void draw_nearest(Area area, const Lesson *lesson, const Round *round, double did)
{
    Guess *guesses = round_guesses_by_nearness(round, did);
    draw_text(area_take_top(&area, 1), 0, 0, INK_DIM, "Nearest guesses");
    int rows = area.height;
    for (int i = 0; i < round->guess_count && area.height > 0; i++) {
        int place = guesses[i].place;
        if (place > NEAREST_LISTED && i >= rows - 1)
            break;
        Area row = area_take_top(&area, 1);
        int more = 0;
        while (area.height == 0 && i + more + 1 < round->guess_count &&
               guesses[i + more + 1].place == place)
            more++;
        Style style = place == 1 ? INK_YELLOW | BOLD : INK_PLAIN;
        int x = draw_format(row, 0, 0, style, "%3d %s, %s%s", place,
                            shown_name(guesses[i].player, lesson->hides_names),
                            number_exact(guesses[i].value).text,
                            round->measure == MEASURE_SECONDS ? " s" : "");
        if (more > 0)
            draw_format(row, x, 0, style, ", and %d more as near", more);
    }
    free(guesses);
}

void lesson_draw_reveal(const Lesson *lesson, Area box)
{
    const Round *round = lesson_shown_round(lesson);
    const Results *results = &lesson->results[lesson->shown];
    double did = results->medians[round->measure];
    draw_figures(area_take_top(&box, FIGURE_ROWS), round, results);
    Area area = area_inset(box, 1, 0);
    area_take_top(&area, area.height > 8);
    if (isnan(did))
        return;
    draw_verdict(&area, round, did, lesson->roster.playing > 0);
    if (round->guess_count > 0)
        draw_nearest(area, lesson, round, did);
}
