#include "base/text.h"
#include "canvas/draw.h"
#include "ui/game/view.h"
#include "ui/keys/hints.h"

enum { NUMBER_ROWS = 3, STANDING_ROWS = 2, OTHER_ROWS = 4 };

static int warm_up_misses(const Play *play)
{
    return play->shown->warm_up_misses[game_leader(play->shown, play_design(play))];
}

int result_card_rows(const Play *play, const Forecast *forecast)
{
    return NUMBER_ROWS + OTHER_ROWS + (forecast ? STANDING_ROWS : 0) + (warm_up_misses(play) > 0) +
           (play->practice != NULL);
}

static void draw_verdict(Area row, const Play *play, int leader)
{
    const Design *design = play_design(play);
    double score = play->shown->players[leader].score;
    bool record = !play->practice && score > 0 && !(score <= play->best);
    int equals = 0;
    for (int i = 0; i < design->game.players; i++)
        equals += play->shown->players[i].score == score;

    char text[128];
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
    else if (score < play->best)
        TEXT_SET(text, "Best %s: %s short of it", score_text(play->best).text,
                 score_text(play->best - score).text);
    else
        TEXT_SET(text, "Best %s%s", score_text(play->best).text,
                 score == play->best && score > 0 ? ": you matched it" : "");
    draw_centred(row, 0, record || design->game.players > 1 ? INK_GREEN | BOLD : INK_PLAIN, text);
}

/* The best bot that the score beats, and the next one to aim for. */
static void draw_bot_scores(Area area, const Forecast *forecast, double score, double seconds)
{
    const ForecastResult *bots = &forecast->now;
    if (forecast->run || bots->games == 0) {
        draw_centred(area, 0, INK_DIM, "The bots are playing it…");
        return;
    }
    double medians[HUMAN_BOTS];
    int beaten = -1;
    int next = -1;
    for (int bot = 0; bot < HUMAN_BOTS; bot++) {
        double median = medians[bot] = bots->summaries[bot].score.median.value;
        /* A bot that was stopped sooner than the player would be too easy to beat. */
        bool cut_short = seconds > FORECAST_SECONDS && bots->summaries[bot].survived.value >= 0.5;
        if (score > median && !cut_short && (beaten < 0 || median > medians[beaten]))
            beaten = bot;
        if (score <= median && (next < 0 || median < medians[next]))
            next = bot;
    }
    char text[96];
    if (beaten >= 0) {
        TEXT_SET(text, "You beat the %s bot's %s", bot_names[beaten],
                 score_text(medians[beaten]).text);
        draw_centred(area_take_top(&area, 1), 0, INK_GREEN, text);
    }
    if (next >= 0) {
        TEXT_SET(text, "The %s bot scores %s", bot_names[next], score_text(medians[next]).text);
        draw_centred(area, 0, INK_YELLOW, text);
    }
}

void draw_result_card(const Ui *ui, Area box, const Play *play, const Forecast *forecast)
{
    const Design *design = play_design(play);
    const Game *game = play->shown;
    int leader = game_leader(game, design);
    const Player *player = &game->players[leader];
    Area card = draw_box(box, ending_ink(game) | BOLD, "Result");
    place_cursor(box, 2, 0);

    char text[160];
    draw_hints_centred(box, box.height - 1,
                       UI_TEXT(ui, play->bot ? " Again shortly  [{review}] review "
                                             : " [{fire}] again  [{review}] review "));
    if (play->practice) {
        TEXT_SET(text, "Not ranked: %s", play->practice);
        draw_centred(area_take_bottom(&card, 1), 0, INK_DIM, text);
    }
    draw_big_number(area_take_top(&card, NUMBER_ROWS), 0, INK_YELLOW | BOLD,
                    number_short(player->score, 0).text);
    draw_verdict(area_take_top(&card, 1), play, leader);
    int free_misses = warm_up_misses(play);
    int misses = player->misses - free_misses;
    Sentence counts = in_words_of(
        design, sentence("%.0f s, %d hit%s, %d miss%s", floor(player_seconds(player, design)),
                         player->hits, plural(player->hits), misses, misses == 1 ? "" : "es")
                    .text);
    if (text_width(counts.text) + text_width(", streak 000") <= card.width)
        TEXT_ADD(counts.text, ", streak %d", player->best_streak);
    draw_centred(area_take_top(&card, 1), 0, INK_PLAIN, counts.text);
    if (free_misses > 0) {
        TEXT_SET(text, "and %d miss%s in the warm-up", free_misses, free_misses == 1 ? "" : "es");
        draw_centred(area_take_top(&card, 1), 0, INK_DIM, in_words_of(design, text).text);
    }
    if (forecast && !*forecast->error.cause)
        draw_bot_scores(card, forecast, player->score, player_seconds(player, design));
}
