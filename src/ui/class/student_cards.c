/* The cards that come between a student's games: that they are done, the reveal, and the summary.
 */
#include "base/memory.h"
#include "canvas/draw.h"
#include "ui/class/cards.h"
#include "ui/class/join.h"
#include "ui/class/ranking_view.h"
#include "ui/game/view.h"

enum { DONE_COLUMNS = 66, DONE_ROWS = FIGURE_ROWS + 7 };

/* Presses that were meant for the last game must not sweep a card away unread. */
static const double least_seconds_shown = 1.5;

/* The guess card has a pane of its own, which takes all the room and shares these keys. */
static bool applies(const Pane *pane)
{
    const Join *join = pane_app(pane)->join;
    return join && join->card != CARD_NONE && !join->card_closed;
}

static Figure place_figure(const Student *student, const Round *round)
{
    const RoundSummary *summary = bulletin_round(&student->board.bulletin, round->id);
    const StudentResult *own = student_result(student, round);
    if (!own)
        return (Figure){"Your place",
                        INK_YELLOW,
                        NAN,
                        {"not known yet"},
                        {"the teacher's side has to check your games"}};
    return (Figure){"Your place", INK_YELLOW, own->place,
                    sentence("%d of %d so far", own->place, summary->players),
                    sentence("by your best score, %s", score_text(own->best).text)};
}

static void draw_done(Area room, const Student *student, const Round *round)
{
    Area area = draw_card(room, DONE_COLUMNS, DONE_ROWS, INK_GREEN,
                          sentence("✓ You have finished round %d", round->number).text);
    area_take_top(&area, 1);
    CountedGames games = student_counted_games(student, round);
    const Figure figures[] = {
        {"Your median game", INK_GREEN, games.median, fine_text(games.median, round->measure),
         sentence("middle of %s", counted_games_text(&games, round->measure).text)},
        place_figure(student, round)};
    draw_figures(area_take_top(&area, FIGURE_ROWS), figures, COUNT_OF(figures));
    double guess = student_guess_for(student, round);
    Sentence next = sentence("The next round comes when the teacher starts it.");
    if (!isnan(guess))
        next = sentence("You guessed %s. The teacher will reveal the class's result.",
                        fine_text(guess, round->measure).text);
    int y = draw_wrapped(area, 1, BOLD, next.text);
    draw_wrapped(area, y + 1, INK_PLAIN,
                 "Meanwhile you can play extra games. They can raise your place, and they leave "
                 "your median as it is. Keys 1 to 4 then open the other games.");
}

static void draw(Pane *pane)
{
    const Join *join = pane_app(pane)->join;
    const Student *student = &join->student;
    const Bulletin *bulletin = &student->board.bulletin;
    const Round *round = board_current_round(&student->board);
    const RoundSummary *summary = round ? bulletin_round(bulletin, round->id) : NULL;
    Viewer viewer = {student->presence.player, .hides_names = bulletin->state.hides_names};
    place_cursor(pane->area, 0, 0);
    if (join->card == CARD_SUMMARY)
        draw_lesson_summary(pane->area, bulletin, viewer);
    else if (join->card == CARD_REVEAL && summary)
        draw_reveal(pane->area, summary, viewer);
    else if (join->card == CARD_DONE && round)
        draw_done(pane->area, student, round);
}

static void close_card(Pane *pane)
{
    pane_app(pane)->join->card_closed = true;
}

static bool has_been_read(const Pane *pane)
{
    const Join *join = pane_app(pane)->join;
    return applies(pane) && join->card != CARD_GUESS &&
           pane->ui->now >= join->card_since + least_seconds_shown;
}

static const KeyGroup card_keys = {"cards", "On a student's cards", .parent = NULL};

static const Binding keys[] = {
    {&card_keys, "close_card", "Esc", .run = close_card, .help = "close the card",
     .hint = "close this, and play on"},
    {&card_keys, "play_on", "Space Enter", .run = close_card, .when = has_been_read,
     .help = "close the results, and play on"},
    {&card_keys, "card_help", "?", .run = pane_open_help, .help = "help", .hint = "help",
     .not_on_card = true},
    {&card_keys, "leave_card", "q", .run = pane_quit, .help = "quit", .hint = "quit",
     .works_unseen = true},
    {0},
};

static const char *const glossary[] = {
    MEDIAN_HELP,
    "Only your first three games of a round count for a median.",
    "Your [place] goes by your best score in any game of the round.",
    FORECAST_HELP,
    "Once this card is closed, [{back_to_round}] brings it back.",
    NULL,
};

const PaneKind student_cards_pane = {
    .screens = SCREEN_PLAY,
    .modal = true,
    .applies = applies,
    .keys = keys,
    .group = &card_keys,
    .glossary = glossary,
    .layout = layout_all_room,
    .draw = draw,
    .close = close_card,
};
