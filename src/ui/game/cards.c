#include "ui/game/cards.h"

#include "base/maths.h"
#include "base/text.h"
#include "canvas/label.h"
#include "canvas/widgets.h"

enum { CARD_WIDTH = 40, CHART_ROWS = 4 };

Digits score_text(double score)
{
    return number_short(score, score < 1000);
}

static void draw_opening(Area field, const Play *play, const Design *design)
{
    char start[64] = "[Space] start    [b] watch a bot";
    if (design->game.players > 1)
        TEXT_SET(start, "Player %d: [Space] to start", play->game->current + 1);
    Area card = draw_card(field, CARD_WIDTH, 7, INK_SKY, "How to play");
    draw_centred(card, 1, INK_YELLOW | BOLD, design->mode->goal);
    if (play->game->current > 0) {
        char last[96];
        TEXT_SET(last, "Player %d is out, with %s", play->game->current,
                 score_text(game_player(play->game)[-1].score).text);
        draw_centred(card, 0, INK_GREEN | BOLD, last);
    }
    draw_hints_centred(card, 2, design->mode->instructions[0]);
    draw_hints_centred(card, 3, design->mode->instructions[1]);
    draw_hints_centred(card, 5, start);
}

static void draw_pause(Area field, const Play *play)
{
    if (play->stepping) {
        draw_format(field, 0, 0, INK_YELLOW | BOLD | REVERSE, " Paused at frame %d ",
                    game_player(play->game)->frames);
        return;
    }
    const char *again = play->pending_key == 'q'   ? "[q] again to quit"
                        : play->pending_key == 'n' ? "[n] again for a new game"
                        : play->pending_key == 'b' ? "[b] again to let a bot play"
                                                   : play->pause_reason;
    Area card =
        draw_card(area_part(field, 0, 0, field.width, 8), 32, again ? 2 : 1, INK_YELLOW, "Paused");
    if (again)
        draw_hints_centred(area_take_top(&card, 1), 0, again);
    draw_hints_centred(card, 0, "[Space] resume   [.] one frame");
}

static void draw_verdict(Area row, const Play *play, const Design *design, int leader)
{
    double score = play->game->players[leader].score;
    char text[128];
    bool record = !play->unrecorded && score > 0 && !(score <= play->best);
    int equals = 0;
    for (int i = 0; i < design->game.players; i++)
        equals += play->game->players[i].score == score;
    if (equals > 1)
        TEXT_SET(text, "A tie between %d players", equals);
    else if (design->game.players > 1)
        TEXT_SET(text, "Player %d wins. Best %s", leader + 1,
                 score_text(record ? score : fmax(0, play->best)).text);
    else if (record && isnan(play->best))
        TEXT_SET(text, "Best %s: your first score", score_text(score).text);
    else if (record)
        TEXT_SET(text, "★ New best! It was %s ★", score_text(play->best).text);
    else if (isnan(play->best))
        TEXT_SET(text, "Best: none yet");
    else
        TEXT_SET(text, "Best %s", score_text(play->best).text);
    draw_centred(row, 0, record || design->game.players > 1 ? INK_GREEN | BOLD : INK_PLAIN, text);
}

static void draw_game_over(Area field, const Play *play, const Design *design)
{
    static const char *const endings[] = {[ENDING_LIVES] = "Out of lives",
                                          [ENDING_TIME] = "Time is up",
                                          [ENDING_TURNS] = "All turns played"};
    const Game *game = play->game;
    int leader = game_leader(game, design);
    const Player *player = &game->players[leader];
    const char *collision = design->mode->last_miss && game->ending == ENDING_LIVES
                                ? design->mode->last_miss(game)
                                : NULL;
    char text[160];
    TEXT_SET(text, "Game over: %s", collision ? collision : endings[game->ending]);
    Area card = draw_card(field, CARD_WIDTH, 8 + CHART_ROWS + (play->unrecorded != NULL),
                          game->ending == ENDING_LIVES ? INK_RED : INK_GREEN, text);

    draw_hints_centred(area_take_bottom(&card, 1), 0,
                       play->bot ? "The bot plays again in a moment"
                                 : "[Space] play again    [t] tune it");
    if (play->unrecorded) {
        TEXT_SET(text, "Not recorded: %s", play->unrecorded);
        draw_centred(area_take_bottom(&card, 1), 0, INK_DIM, text);
    }
    draw_big_number(area_take_top(&card, 3), 0, INK_YELLOW | BOLD,
                    number_short(player->score, 0).text);
    draw_verdict(area_take_top(&card, 1), play, design, leader);
    TEXT_SET(text, "%.0f s, %d hit%s, %d miss%s, streak %d", floor(player_seconds(player, design)),
             player->hits, plural(player->hits), player->misses, player->misses == 1 ? "" : "es",
             player->best_streak);
    draw_centred(area_take_top(&card, 1), 0, INK_PLAIN, text);
    area_take_top(&card, card.height > CHART_ROWS + 1);
    draw_text(area_take_top(&card, 1), 0, 0, INK_DIM, "Level over time");
    history_draw(&play->histories[leader], card, player, design, true);
}

void draw_play_card(Area field, const Play *play, const Design *design, double now)
{
    if (play->state == PLAY_CARD)
        draw_opening(field, play, design);
    else if (play->state == PLAY_PAUSED)
        draw_pause(field, play);
    else if (play->state == PLAY_OVER)
        draw_game_over(field, play, design);
    else if (play->state == PLAY_COUNTING_IN)
        draw_big_number(
            draw_card(area_part(field, 0, 0, field.width, 7), 9, 3, INK_YELLOW, "Ready"), 0,
            INK_YELLOW | BOLD, number_exact(max_int(1, play_count_in(play, now))).text);
}
