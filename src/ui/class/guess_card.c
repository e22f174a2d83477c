/* What a student sees of a round before it opens to games: the change, and the question. */
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "ui/class/cards.h"
#include "ui/class/join.h"
#include "ui/class/ranking_view.h"
#include "ui/core/prompt.h"
#include "ui/game/view.h"

enum { LEAST_WORDS_COLUMNS = 42, QUESTION_ROWS = 5 };

/* Below the seeds that rounds get, so that the bot shows no game that will count. */
static const uint32_t first_bot_seed = 99000;

typedef struct {
    char round[ROUND_ID_SIZE]; /* that all of this is for */
    RoundChange change;
    Play play; /* a bot's */
    Prompt prompt;
    const char *fault;
    double entered; /* their guess before this typing; NaN for none */
} GuessCard;

static const Round *waiting_round(const Pane *pane)
{
    const Join *join = pane_app(pane)->join;
    const Round *round = join ? join_round(join) : NULL;
    return round && !round->open && join->card == CARD_GUESS && !join->card_closed ? round : NULL;
}

static bool applies(const Pane *pane)
{
    return waiting_round(pane) != NULL;
}

static void start_typing(Pane *pane, const Round *round)
{
    GuessCard *card = pane->state;
    card->entered = student_guess_for(&pane_app(pane)->join->student, round);
    card->fault = NULL;
    prompt_open(&card->prompt,
                round->measure == MEASURE_SECONDS ? "Your guess, in seconds:" : "Your guess:");
}

static void start_bot(Play *play, const Round *round, uint32_t seed, double now)
{
    Design *design = round_design(round);
    play_free(play);
    if (design && design->mode->bot->measures) {
        play_new_game(play, design, round->text, seed, now);
        play_hand_to(play, BOT_AVERAGE, now);
    }
    design_free(design);
}

static GuessCard *card_for(Pane *pane, const Round *round)
{
    GuessCard *card = pane->state;
    const Board *board = &pane_app(pane)->join->student.board;
    if (strcmp(card->round, round->id) != 0) {
        TEXT_SET(card->round, "%s", round->id);
        card->change = round_change(board, board->round_count - 1);
        start_bot(&card->play, round, first_bot_seed, pane->ui->now);
        start_typing(pane, round);
    }
    return card;
}

static double update(Pane *pane)
{
    const Round *round = waiting_round(pane);
    Play *play = round ? &card_for(pane, round)->play : NULL;
    double now = pane->ui->now;
    if (!play || !play->shown)
        return INFINITY;
    if (play->state == PLAY_OVER && now >= play_deadline(play, now))
        start_bot(play, round, play->timeline.seed + 1, now);
    pane->ui->needs_drawing |= play_advance(play, now);
    return play_deadline(play, now);
}

static void destroy(Pane *pane)
{
    play_free(&((GuessCard *)pane->state)->play);
}

static void take_wrapped(Area *area, Style style, const char *text)
{
    area_take_top(area, draw_wrapped(*area, 0, style, text));
}

/* What a key means is the first thing to go, and then the last of the changes. */
void draw_round_change(Area *area, const RoundChange *change)
{
    const ChangeWords *words = &change->words;
    int count = min_int(words->count, MOST_CHANGES_WORDED);
    int rows = count < words->count;
    for (int i = 0; i < count; i++)
        rows += wrapped_height(words->what[i].text, area->width) +
                wrapped_height(words->meaning[i].text, area->width);
    bool explains = rows <= area->height;
    int told = 0;
    for (; told < count; told++) {
        int needed =
            wrapped_height(words->what[told].text, area->width) + (told + 1 < words->count);
        if (told > 0 && needed > area->height)
            break;
        take_wrapped(area, INK_YELLOW | BOLD, words->what[told].text);
        if (explains && *words->meaning[told].text)
            take_wrapped(area, INK_PLAIN, words->meaning[told].text);
    }
    if (told < words->count)
        draw_format(area_take_top(area, 1), 0, 0, INK_YELLOW, "And %d more change%s.",
                    words->count - told, plural(words->count - told));
}

Sentence last_figure_text(const Board *board, const RoundChange *change)
{
    const RoundSummary *last =
        change->earlier < 0 ? NULL
                            : bulletin_round(&board->bulletin, board->rounds[change->earlier]->id);
    if (!last || isnan(last->median))
        return sentence("The class has no earlier figure for this game.");
    return sentence("In round %d the class's median game %s %s.", last->number,
                    last->measure == MEASURE_SECONDS ? "lasted" : "scored",
                    measure_text(last->median, last->measure).text);
}

const char *guess_question(RoundMeasure measure)
{
    return measure == MEASURE_SECONDS
               ? "How long will the class's median game, the middle one, last this time?"
               : "What will the class's median game, the middle one, score this time?";
}

static void draw_last_round(Area *area, const Student *student, const RoundChange *change)
{
    Sentence text = last_figure_text(&student->board, change);
    const Round *earlier = change->earlier >= 0 ? student->board.rounds[change->earlier] : NULL;
    CountedGames own = earlier ? student_counted_games(student, earlier) : (CountedGames){0};
    if (earlier && own.count > 0)
        TEXT_ADD(text.text, " Yours: %s.", counted_games_text(&own, earlier->measure).text);
    Area rows = area_take_bottom(area, wrapped_height(text.text, area->width) + 2);
    draw_wrapped(rows, 1, INK_BLUE | BOLD, text.text);
}

static void draw_question(Area area, const GuessCard *card, const Round *round)
{
    draw_wrapped(area_take_top(&area, 2), 0, BOLD, guess_question(round->measure));
    prompt_draw(&card->prompt, area_take_top(&area, 1));
    if (card->fault)
        draw_wrapped(area, 0, INK_RED | BOLD, card->fault);
    else if (!isnan(card->entered))
        draw_wrapped(area, 0, INK_GREEN | BOLD,
                     sentence("✓ You guessed %s%s. You can guess again until play starts.",
                              number_exact(card->entered).text,
                              round->measure == MEASURE_SECONDS ? " s" : "")
                         .text);
}

static void draw(Pane *pane)
{
    const Student *student = &pane_app(pane)->join->student;
    const Round *round = board_current_round(&student->board);
    const GuessCard *card = card_for(pane, round);
    Area room = area_centred(pane->area, MOST_CARD_COLUMNS, MOST_CARD_ROWS);
    Area box = area_take_left(&room, max_int(LEAST_WORDS_COLUMNS, room.width * 9 / 20));
    Sentence title = sentence("What is new in round %d", round->number);
    if (card->change.earlier >= 0)
        title = sentence("What changes from round %d",
                         student->board.rounds[card->change.earlier]->number);
    Area area = area_inset(draw_box(box, INK_SKY, title.text), 1, 0);
    area_take_top(&area, 1);
    Area question = area_take_bottom(&area, QUESTION_ROWS);
    if (round->asks)
        draw_question(question, card, round);
    else
        draw_wrapped(question, 0, BOLD,
                     "It starts in a moment, once ramplab has made its forecast.");
    draw_last_round(&area, student, &card->change);
    draw_round_change(&area, &card->change);
    if (card->play.shown) {
        Scene scene = pane_scene(pane, &card->play);
        draw_centred(area_take_top(&room, 1), 0, INK_PURPLE | BOLD,
                     "A bot tries this round's game");
        draw_field(room, &card->play, &scene, NULL);
    } else {
        draw_centred(draw_box(room, INK_DIM, ""), room.height / 2 - 1, INK_PLAIN,
                     "No bot can play this game");
    }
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
    if (event->kind != EVENT_KEY || !round || !round->asks || event->key == '?')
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
        start_typing(pane, round);
    return true;
}

static const KeyGroup guess_keys = {"guess", "Before a round opens", .parent = NULL};

/* The keys that close it and explain it are those of every card: see student_cards.c. */
static const Binding keys[] = {
    {&guess_keys, "leave_class", "q", .run = pane_quit, .help = "quit", .hint = "quit",
     .works_unseen = true},
    {0},
};

static const char *hints(const Pane *pane)
{
    return waiting_round(pane)->asks
               ? "Type a number  [Enter] send it  [{close_card}] practise  [{card_help}] help"
               : "[{close_card}] practise  [{card_help}] help";
}

static const char *const glossary[] = {
    "Type a number such as 45, or 1:30 for a minute and a half.",
    "Nobody's guess is shown until the teacher reveals the result.",
    MEDIAN_HELP,
    "The [bot] is a program that plays about as well as most people.",
    "[Pixels] measure the field, and a [frame] is one step of the game.",
    "[{close_card}] closes this card, and [{back_to_round}] brings it back.",
    NULL,
};

const PaneKind guess_pane = {
    .screens = SCREEN_PLAY,
    .state_size = sizeof(GuessCard),
    .modal = true,
    .applies = applies,
    .keys = keys,
    .group = &guess_keys,
    .hints = hints,
    .layout = layout_all_room,
    .glossary = glossary,
    .draw = draw,
    .update = update,
    .destroy = destroy,
    .event = take_typing,
};
