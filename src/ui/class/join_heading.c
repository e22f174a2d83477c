/* The top line of a student's screen: the round, and how far they have come in it. */
#include "base/text.h"
#include "canvas/draw.h"
#include "ui/class/join.h"
#include "ui/class/ranking_view.h"
#include "ui/keys/hints.h"

/* Such as " game 2 of 3 ", and after the last their median and their place. */
static Sentence progress_text(const Student *student, const Round *round, const Play *play)
{
    int played = student_games_in(student, round);
    if (played < ROUND_SEEDS)
        return sentence(" game %d of %d ", played + (play->state != PLAY_OVER), ROUND_SEEDS);
    const StudentResult *own = student_result(student, round);
    Sentence text =
        sentence(" ✓ done: median %s",
                 measure_text(student_counted_games(student, round).median, round->measure).text);
    if (own)
        TEXT_ADD(text.text, ", place %d", own->place);
    TEXT_ADD(text.text, "%s ", join_is_mid_game(play) ? "; extra game" : "");
    return text;
}

static void draw_way_back(const Pane *pane, Area row, const Round *round)
{
    const char *kind = pane_tab(pane)->play.practice ? " Practice " : " Free play ";
    area_take_left(&row, draw_text(row, 0, 0, INK_YELLOW | BOLD | REVERSE, kind) + 1);
    Sentence goal = pane_app(pane)->join->card == CARD_GUESS ? sentence("your guess")
                                                             : sentence("round %d", round->number);
    Hints key = ui_hints(pane->ui, sentence("[{back_to_round}] back to %s", goal.text).text);
    Sentence whole = sentence("This game does not count. %s", key.text);
    draw_hints(row, 0, 0, hints_width(whole.text) <= row.width ? whole.text : key.text);
}

void join_draw_heading(const Pane *pane, Area row)
{
    const Join *join = pane_app(pane)->join;
    const Play *play = &pane_tab(pane)->play;
    const Round *round = board_current_round(&join->student.board);
    char text[400];
    if (join->own_code) {
        Sentence code = sentence(" code %s", join->own_code);
        draw_right(area_take_right(&row, text_width(code.text)), 0, INK_DIM, code.text);
    }
    if (*join->student.trouble)
        draw_right(area_take_right(&row, 12), 0, INK_RED | BOLD | REVERSE, " not sent ");
    if (!round) {
        draw_hints(row, draw_text(row, 0, 0, BOLD, "You have joined.") + 1, 0,
                   join_game_hints().text);
    } else if (join_is_behind(join)) {
        TEXT_SET(text, "Round %d comes when this game ends. [{new_game}] leaves it unfinished",
                 round->number);
        draw_hints(row, 1, 0, UI_TEXT(pane->ui, text));
    } else if (join_card_due(join) != join->card && join_card_due(join) >= CARD_REVEAL) {
        draw_text(row, 1, 0, INK_YELLOW | BOLD, "The class's results come when this game ends");
    } else if (join->card == CARD_SUMMARY && join->card_closed && !join_is_mid_game(play)) {
        draw_hints(row, draw_text(row, 1, 0, BOLD, "Lesson over.") + 1, 0, join_game_hints().text);
    } else if (!tab_plays_round(pane_tab(pane)) && (join->card_closed || join->card == CARD_NONE)) {
        draw_way_back(pane, row, round);
    } else {
        TEXT_SET(text, "%s", progress_text(&join->student, round, play).text);
        if (round->open)
            draw_right(area_take_right(&row, text_width(text)), 0, INK_SKY | BOLD, text);
        draw_format(row, 1, 0, INK_SKY | BOLD, "Round %d: %s", round->number,
                    *round->changed ? round->changed : round->design);
    }
}
