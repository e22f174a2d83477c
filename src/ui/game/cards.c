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

/* Such as "A miss costs 2 of your 10 lives". Returns how many lines it has. */
static int describe_lives(const Design *design, Sentence lines[2])
{
    const GameSettings *game = &design->game;
    if (game->lives == 0 || game->miss_costs == 0)
        return 0;
    lines[0] = game->miss_costs >= design_most_lives(design)
                   ? sentence("One miss ends the game")
                   : sentence("A miss costs %d of your %d %s", game->miss_costs, game->lives,
                              game->lives == 1 ? "life" : "lives");
    lines[1] = sentence("A hit adds %d, up to %d", game->hit_heals, design_most_lives(design));
    return game->hit_heals > 0 && game->miss_costs < design_most_lives(design) ? 2 : 1;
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

    Sentence lives[2];
    int life_rows = describe_lives(design, lives);
    Area card = draw_card(field, width, count + life_rows + 5, INK_SKY, "How to play");
    draw_centred(card, 1, INK_YELLOW | BOLD, design->mode->goal);
    if (game->current > 0) {
        Sentence last = sentence("Player %d is out, with %s", game->current,
                                 score_text(game_player(game)[-1].score).text);
        draw_centred(card, 0, INK_GREEN | BOLD, last.text);
    }
    for (int i = 0; i < count; i++)
        draw_hints_centred(card, 2 + i, UI_TEXT(ui, instructions[i]));
    for (int i = 0; i < life_rows; i++)
        draw_centred(card, 2 + count++, INK_PLAIN, in_words_of(design, lives[i].text).text);
    draw_hints_centred(card, count + 3, UI_TEXT(ui, start));
    if (ui_has_key(ui, "library"))
        draw_hints_centred(card, count + 4,
                           UI_TEXT(ui, "[{library}] library: tour, examples, more"));
}

static void draw_hidden_field(const Ui *ui, Area field, const Play *play)
{
    draw_clear(field);
    Area card = draw_card(field, PAUSE_WIDTH, play->pause_note ? 3 : 2, INK_YELLOW, "Paused");
    if (play->pause_note)
        draw_hints_centred(area_take_top(&card, 1), 0, UI_TEXT(ui, play->pause_note));
    draw_centred(card, 0, INK_DIM, "A pause hides the field.");
    draw_hints_centred(card, 1, UI_TEXT(ui, "[{fire}] resume"));
}

/* On the box's top edge, where it leaves room for a change of level. Returns the column after it.
 */
static int draw_badge(Area box, const char *text)
{
    place_cursor(box, 2, 0);
    return draw_format(area_inset(box, 1, 0), 0, 0, INK_YELLOW | BOLD | REVERSE, " %s ", text);
}

/* It takes the place of the box's top edge, so that the whole field stays in sight. */
static void draw_banner(const Ui *ui, Area box, const char *title, const char *note,
                        const char *keys)
{
    Area edge = area_part(box, 1, 0, box.width - 2, 1);
    draw_fill(edge, INK_YELLOW | BOLD, U'━');
    int x = draw_badge(box, title);
    if (note)
        x = draw_hints(edge, x, 0, UI_TEXT(ui, sentence(" %s ", note).text));
    Hints hints = ui_hints(ui, keys);
    int left = edge.width - hints_width(hints.text);
    draw_hints(area_inset(box, 1, 0), left, left >= x ? 0 : box.height - 1, hints.text);
}

/* A bar along the top edge runs out as the count does. */
static void draw_count_in(const Ui *ui, Area box, int count)
{
    Area bar = area_part(box, 1, 0, (box.width - 2) * count / COUNT_IN_BEATS, 1);
    draw_banner(ui, box, "", NULL, "");
    draw_fill(bar, INK_YELLOW | BOLD | REVERSE, ' ');
    draw_format(bar, 1, 0, INK_YELLOW | BOLD | REVERSE, "Ready: %d", count);
}

void draw_play_card(const Ui *ui, Area box, const Play *play, bool hides_field)
{
    Area field = field_area(box, play_design(play));
    if (hides_field)
        draw_hidden_field(ui, field, play);
    else if (play->state == PLAY_CARD && play->card_closed)
        draw_banner(ui, box, "Not started", NULL, " [{fire}] start ");
    else if (play->state == PLAY_CARD)
        draw_opening(ui, field, play);
    else if (play->stepping)
        draw_badge(box, sentence("Paused at frame %d", game_player(play->shown)->frames).text);
    else if (play->state == PLAY_PAUSED)
        draw_banner(ui, box, "Paused", play->pause_note, " [{fire}] resume ");
    else if (play->state == PLAY_COUNTING_IN)
        draw_count_in(ui, box, max_int(1, play_count_in(play, ui->now)));
}
