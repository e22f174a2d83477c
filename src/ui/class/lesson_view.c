/* The class, for a projector: who has joined, who has guessed, or how the round is going. */
#include <stdlib.h>

#include "base/maths.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "ui/class/cards.h"
#include "ui/class/lesson.h"

enum { NAME_COLUMNS = 18, MOST_CHANGE_ROWS = 3, MOST_QUESTION_ROWS = 9 };

static void draw_heading(const Lesson *lesson, Area *area)
{
    const Round *round = lesson_shown_round(lesson);
    const Board *board = &lesson->board;
    Sentence label = sentence(" Class %d ", board->class_number);
    if (round && round->class_number != board->class_number)
        label = sentence(" Class %d, round %d ", round->class_number, round->number);
    else if (round)
        label = sentence(" Round %d ", round->number);
    RoundTitle title = round ? round_title(round) : (RoundTitle){"No round has started"};
    int indent = text_width(label.text) + 1;
    Area rows = area_take_top(
        area, clamp_int(wrapped_height(title.text, area->width - indent), 1, MOST_CHANGE_ROWS));
    draw_text(area_take_left(&rows, indent), 0, 0, INK_SKY | BOLD | REVERSE, label.text);
    draw_wrapped(rows, 0, INK_YELLOW | BOLD, title.text);
}

static int draw_count(Area row, int x, Style style, int count, const char *what)
{
    return count > 0 ? draw_format(row, x, 0, style, "%d %s", count, what) + 2 : x;
}

static void draw_counts(const Lesson *lesson, Area row)
{
    const Round *round = lesson_shown_round(lesson);
    const Roster *roster = &lesson->roster;
    int x = 1;
    if (round == board_current_round(&lesson->board))
        x = draw_format(row, x, 0, BOLD, "%d here", roster->here) + 2;
    if (round == board_current_round(&lesson->board) && round && round->open)
        x = draw_format(row, x, 0, INK_GREEN | BOLD, "● %d playing", roster->playing) + 2;
    if (round && !round->open && round->asks)
        x = draw_format(row, x, 0, INK_GREEN | BOLD, "✓ %d guessed", roster->guessed) + 2;
    if (round && round->open) {
        const Results *results = &lesson->results[lesson->shown];
        int done = 0;
        for (int i = 0; i < results->entrant_count; i++)
            done += results->entrants[i].games >= ROUND_SEEDS;
        x = draw_count(row, x, INK_YELLOW | BOLD, results->unchecked, "unchecked");
        x = draw_format(row, x, 0, INK_PLAIN, "✓ %d done  %d game%s", done, results->games,
                        plural(results->games)) +
            2;
        x = draw_count(row, x, INK_DIM, results->abandoned, "unfinished");
    }
    int bad = 0;
    for (int i = 0; i < lesson->board.file_count; i++)
        bad += lesson->board.files[i].faults.count > 0;
    if (bad > 0)
        draw_format(row, x, 0, INK_YELLOW, "%d bad file%s, listed when you quit", bad, plural(bad));
}

static void draw_names(const Lesson *lesson, Area box, const char *title)
{
    const Roster *roster = &lesson->roster;
    Area area = area_inset(draw_box(box, INK_DIM, title), 1, 0);
    int columns = max_int(1, area.width / NAME_COLUMNS);
    int per_page = columns * area.height;
    int first = pager_first(&lesson->pager, box, roster->count, per_page);
    if (roster->count == 0)
        draw_centred(area, area.height / 2, INK_DIM, "Nobody yet");
    for (int i = 0; i < per_page && first + i < roster->count; i++) {
        const RosterRow *row = &roster->rows[first + i];
        Area cell = area_part(area, i % columns * NAME_COLUMNS, i / columns, NAME_COLUMNS - 1, 1);
        draw_format(cell, 0, 0, row->guessed ? INK_GREEN | BOLD : INK_PLAIN, "%s %s",
                    row->guessed ? "✓" : "·", shown_name(row->player, lesson->hides_names));
    }
}

static void draw_message(Area *area, const char *lead, const char *message)
{
    int rows = wrapped_height(message, area->width - 2);
    Area top = area_inset(area_take_top(area, rows + 3), 1, 1);
    draw_centred(area_take_top(&top, 1), 0, INK_PLAIN, lead);
    if (rows == 1)
        draw_centred(top, 0, INK_SKY | BOLD, message);
    else
        draw_wrapped(top, 0, INK_SKY | BOLD, message);
}

static void draw_lobby(const Lesson *lesson, Area area)
{
    char *whole = realpath(lesson->board.folder, NULL);
    char *command = format_new("ramplab join %s", whole ? whole : lesson->board.folder);
    draw_message(&area, "To join, students type", command);
    draw_names(lesson, area, "Joined");
    free(command);
    free(whole);
}

/* The guesses stay secret until the reveal, so that nobody follows the crowd. */
static void draw_guessing(const Lesson *lesson, const Round *round, Area area)
{
    bool is_current = round == board_current_round(&lesson->board);
    Area top =
        area_take_top(&area, is_current ? min_int(MOST_QUESTION_ROWS, area.height * 3 / 5) : 0);
    Area words = area_inset(
        draw_box(top, INK_SKY, round->asks ? "Predict, on your own screen" : "Coming up"), 1, 0);
    Sentence last = last_figure_text(&lesson->board, &lesson->change);
    Area asking = area_take_bottom(
        &words, round->asks ? wrapped_height(guess_question(round->measure), words.width) : 0);
    draw_wrapped(asking, 0, INK_SKY | BOLD, guess_question(round->measure));
    draw_wrapped(area_take_bottom(&words, wrapped_height(last.text, words.width)), 0,
                 INK_BLUE | BOLD, last.text);
    draw_round_change(&words, &lesson->change);
    draw_names(lesson, area, round->asks ? "Who has guessed" : "Joined");
}

static void draw_playing(const Lesson *lesson, const Round *round, Area area)
{
    draw_ranking(&area, &lesson->roster, lesson->pager, lesson_chosen_row(lesson),
                 lesson->hides_names);
    draw_comparison(area, &lesson->results[lesson->shown], round->measure, &lesson->bots.now);
}

static void draw_revealed(const Lesson *lesson, Area area)
{
    RoundSummary summary = round_summary(&lesson->board, lesson->shown, true);
    const Roster *roster = &lesson->roster;
    draw_reveal(
        area, &summary,
        (Viewer){NULL, lesson->hides_names, roster->playing > 0 && roster->done < roster->here});
    free(summary.students);
}

void lesson_draw(const Lesson *lesson, Area area)
{
    const Round *round = lesson_shown_round(lesson);
    if (lesson->view == VIEW_SUMMARY) {
        draw_lesson_summary(area, &lesson->board.bulletin,
                            (Viewer){.hides_names = lesson->hides_names});
        return;
    }
    draw_heading(lesson, &area);
    draw_counts(lesson, area_take_top(&area, 1));
    if (!round)
        draw_lobby(lesson, area);
    else if (lesson->view == VIEW_OVERLAY)
        lesson_draw_overlay(lesson, area);
    else if (!round->open)
        draw_guessing(lesson, round, area);
    else if (lesson->view == VIEW_REVEAL)
        draw_revealed(lesson, area);
    else
        draw_playing(lesson, round, area);
}
