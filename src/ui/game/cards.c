#include "ui/game/view.h"

#include "base/maths.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "ui/keys/hints.h"

enum { CARD_WIDTH = 40, PAUSE_WIDTH = 32 };

const char *const *mode_instructions(const Ui *ui, const Mode *mode)
{
    return ui->terminal.reports_releases && mode->held_instructions[0] ? mode->held_instructions
                                                                       : mode->instructions;
}

static void draw_opening(const Ui *ui, Area field, const Play *play)
{
    const Design *design = play_design(play);
    const Game *game = play->shown;
    char start[64] = "[{fire}] start    [{bot}] watch a bot";
    if (design->game.players > 1)
        TEXT_SET(start, "Player %d: [{fire}] to start", game->current + 1);
    const char *const *instructions = mode_instructions(ui, design->mode);
    int count = 0;
    int width = CARD_WIDTH;
    for (; count < INSTRUCTION_LINES && instructions[count]; count++)
        width = max_int(width, hints_width(UI_TEXT(ui, instructions[count])));

    Area card = draw_card(field, width, count + 5, INK_SKY, "How to play");
    draw_centred(card, 1, INK_YELLOW | BOLD, design->mode->goal);
    if (game->current > 0) {
        Sentence last = sentence("Player %d is out, with %s", game->current,
                                 score_text(game_player(game)[-1].score).text);
        draw_centred(card, 0, INK_GREEN | BOLD, last.text);
    }
    for (int i = 0; i < count; i++)
        draw_hints_centred(card, 2 + i, UI_TEXT(ui, instructions[i]));
    draw_hints_centred(card, count + 3, UI_TEXT(ui, start));
    if (ui_has_key(ui, "library"))
        draw_hints_centred(card, count + 4,
                           UI_TEXT(ui, "[{library}] library: tour, examples, replays"));
}

static void draw_pause_card(const Ui *ui, Area area, const Play *play, bool hides_field)
{
    if (hides_field)
        draw_clear(area);
    Area card = draw_card(area, PAUSE_WIDTH, play->pause_note ? 3 : 2, INK_YELLOW, "Paused");
    if (play->pause_note)
        draw_hints_centred(area_take_top(&card, 1), 0, UI_TEXT(ui, play->pause_note));
    if (hides_field)
        draw_centred(area_take_top(&card, 1), 0, INK_DIM, "A pause hides the field.");
    else
        draw_hints_centred(card, 1, UI_TEXT(ui, "[{review}] review   [{step}] one frame"));
    draw_hints_centred(card, 0, UI_TEXT(ui, "[{fire}] resume"));
}

void draw_play_card(const Ui *ui, Area box, const Play *play, bool hides_field)
{
    Area field = field_area(box, play_design(play));
    if (hides_field)
        draw_pause_card(ui, field, play, true);
    else if (play->state == PLAY_CARD)
        draw_opening(ui, field, play);
    else if (play->stepping)
        draw_format(field, 0, 0, INK_YELLOW | BOLD | REVERSE, " Paused at frame %d ",
                    game_player(play->shown)->frames);
    else if (play->state == PLAY_PAUSED)
        draw_pause_card(ui, area_part(field, 0, 0, field.width, 8), play, false);
    else if (play->state == PLAY_COUNTING_IN)
        draw_big_number(
            draw_card(area_part(field, 0, 0, field.width, 7), 9, 3, INK_YELLOW, "Ready"), 0,
            INK_YELLOW | BOLD, number_exact(max_int(1, play_count_in(play, ui->now))).text);
}
