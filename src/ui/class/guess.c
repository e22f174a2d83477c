/* What a student sees of a round before it opens to games: the change, and the question. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "canvas/draw.h"
#include "ui/class/join.h"
#include "ui/class/ranking_view.h"
#include "ui/core/prompt.h"

enum { CARD_COLUMNS = 62, CARD_ROWS = 13, GAMES_LISTED = 5 };

typedef struct {
    char round[ROUND_ID_SIZE]; /* that the typing is for */
    Prompt prompt;
    const char *fault;
    double entered; /* their guess before this typing; NaN for none */
} GuessCard;

static const Round *waiting_round(const Pane *pane)
{
    const Join *join = pane_app(pane)->join;
    const Round *round = join ? join_round(join) : NULL;
    return round && !round->open ? round : NULL;
}

static bool applies(const Pane *pane)
{
    return waiting_round(pane) != NULL;
}

static GuessCard *card_for(Pane *pane, const Round *round)
{
    GuessCard *card = pane->state;
    if (strcmp(card->round, round->id) != 0) {
        *card = (GuessCard){.entered = student_guess_for(&pane_app(pane)->join->student, round)};
        TEXT_SET(card->round, "%s", round->id);
        prompt_open(&card->prompt,
                    round->measure == MEASURE_SECONDS ? "Your guess, in seconds:" : "Your guess:");
    }
    return card;
}

static void draw_own_games(Area row, const Student *student, const Round *round)
{
    const Board *board = &student->board;
    const Round *before = board->round_count > 1 ? board->rounds[board->round_count - 2] : NULL;
    Buffer text = {0};
    for (int i = 0, listed = 0; before && rounds_compare(before, round) &&
                                i < student->played.count && listed < GAMES_LISTED;
         i++) {
        const Score *game = &student->played.items[i];
        double value = round->measure == MEASURE_SECONDS ? game->seconds : game->score;
        if (round_seed_index(before, game->fingerprint, game->seed) >= 0)
            buffer_printf(&text, "%s%s", listed++ ? ", " : "",
                          measure_text(value, round->measure).text);
    }
    if (before && text.length > 0)
        draw_format(row, 0, 0, INK_DIM, "Yours in round %d: %s", before->number, text.bytes);
    buffer_free(&text);
}

static void draw_question(Pane *pane, Area area, const Round *round)
{
    const Student *student = &pane_app(pane)->join->student;
    const GuessCard *card = card_for(pane, round);
    double guess = card->entered;
    draw_text(area, 0, 0, BOLD,
              round->measure == MEASURE_SECONDS
                  ? "Predict: how long will the class's median game last?"
                  : "Predict: what will the class's median game score?");
    draw_own_games(area_part(area, 0, 1, area.width, 1), student, round);
    prompt_draw(&card->prompt, area_part(area, 0, 3, area.width, 1));
    Sentence text = sentence(
        "You guessed %s%s. Play starts when the teacher says; until then you can guess again.",
        number_exact(guess).text, round->measure == MEASURE_SECONDS ? " s" : "");
    if (card->fault)
        draw_wrapped(area, 5, INK_RED | BOLD, card->fault);
    else if (!isnan(guess))
        draw_wrapped(area, 5, INK_GREEN | BOLD, text.text);
}

static void draw(Pane *pane)
{
    const Round *round = waiting_round(pane);
    draw_clear(pane->area);
    Area area = draw_card(pane->area, CARD_COLUMNS, CARD_ROWS, INK_SKY,
                          sentence("Round %d", round->number).text);
    draw_wrapped(area_inset(area_take_top(&area, 5), 0, 1), 0, INK_YELLOW | BOLD,
                 round_title(round).text);
    if (round->asks)
        draw_question(pane, area, round);
    else
        draw_text(area, 0, 0, BOLD, "It starts in a moment, once ramplab has made its forecast.");
}

/* Takes "45", "45 s" and "1:30". Returns what is wrong, or NULL. */
static const char *parse_guess(const char *typed, RoundMeasure measure, double *value)
{
    static const char *const units[][5] = {[MEASURE_SECONDS] = {"", "s", "sec", "secs", "seconds"},
                                           [MEASURE_SCORE] = {"", "pt", "pts", "point", "points"}};
    char *after_minutes;
    double minutes = (double)strtoul(typed, &after_minutes, 10);
    bool has_minutes = *after_minutes == ':' && measure == MEASURE_SECONDS && *typed != '-';
    const char *rest = has_minutes ? after_minutes + 1 : typed;
    size_t length = strspn(rest, "0123456789.,");
    char *digits = text_trimmed(rest, length);
    char *unit = text_trimmed(rest + length, strlen(rest + length));
    NumberStatus status = number_parse(digits, value);
    bool known_unit = false;
    for (size_t i = 0; i < sizeof *units / sizeof **units; i++)
        known_unit |= text_same(unit, units[measure][i]);
    free(unit);
    free(digits);
    if (status == NUMBER_AMBIGUOUS)
        return "That comma could mean thousands or decimals; leave it out.";
    if (status != NUMBER_OK || !known_unit)
        return "Type a number from 0 up, such as 45.";
    *value += has_minutes ? 60 * minutes : 0;
    return *value > LARGEST_GUESS ? "That is more than any game comes to." : NULL;
}

/* Until a number has been started, keys that were meant for the last game are no typing. */
static bool take_typing(Pane *pane, const Event *event)
{
    const Round *round = waiting_round(pane);
    if (event->kind != EVENT_KEY || !round || !round->asks)
        return false;
    GuessCard *card = card_for(pane, round);
    bool starts = event->key > 0 && event->key < 0x80 && strchr("0123456789.,-", (int)event->key);
    if (!*card->prompt.text && !starts)
        return false;
    bool enters = prompt_key(&card->prompt, event);
    double value;
    const char *fault = parse_guess(card->prompt.text, round->measure, &value);
    bool gives_up = event->key == KEY_ESCAPE;
    /* Play may open before they press Enter, so the board always has what is typed. */
    student_guess(&pane_app(pane)->join->student, round, fault || gives_up ? card->entered : value);
    if (enters)
        card->fault = fault;
    if (gives_up || (enters && !fault))
        *card->round = '\0';
    return true;
}

static const KeyGroup guess_keys = {"guess", "Before a round opens", .parent = NULL};

static const Binding keys[] = {
    {&guess_keys, "leave_class", "q", .run = pane_quit, .help = "quit", .hint = "quit",
     .works_unseen = true},
    {0},
};

static const char *hints(const Pane *pane)
{
    return waiting_round(pane)->asks ? "Type a number  [Enter] send it" : "";
}

const PaneKind guess_pane = {
    .screens = SCREEN_PLAY,
    .state_size = sizeof(GuessCard),
    .modal = true,
    .applies = applies,
    .keys = keys,
    .group = &guess_keys,
    .hints = hints,
    .layout = layout_all_room,
    .draw = draw,
    .event = take_typing,
};
