#include "class/round.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/nearest.h"
#include "base/text.h"
#include "lab/statistics.h"
#include "recording/header.h"

enum { ROUND_VERSION = 2, LARGEST_COUNT = 1000000 };

const char *const measure_names[] = {"seconds", "score", NULL};

RoundMeasure measure_for(const Design *design)
{
    const GameSettings *game = &design->game;
    return game->lives > 0 && game->seconds == 0 && game->turns == 0 ? MEASURE_SECONDS
                                                                     : MEASURE_SCORE;
}

bool rounds_compare(const Round *a, const Round *b)
{
    bool same_game =
        *a->mode && *b->mode ? text_same(a->mode, b->mode) : text_same(a->design, b->design);
    return same_game && a->class_number == b->class_number && a->measure == b->measure;
}

RoundTitle round_title(const Round *round)
{
    RoundTitle title;
    TEXT_SET(title.text, " → %s", round->design);
    if (strstr(round->changed, title.text))
        TEXT_SET(title.text, "%s", round->changed);
    else
        TEXT_SET(title.text, "%s%s%s", round->design, *round->changed ? ": " : "", round->changed);
    return title;
}

RoundForecast round_no_forecast(void)
{
    return (RoundForecast){.students = {NAN, NAN}, .crowd = {NAN, NAN}};
}

void round_add_guess(Round *round, const char *player, double value)
{
    if (!isnan(round_guess_of(round, player)))
        return;
    Guess guess = {.player_key = name_key(player), .value = value};
    TEXT_SET(guess.player, "%s", player);
    APPEND(round->guesses, round->guess_count, round->guess_capacity, guess);
}

double round_guess_of(const Round *round, const char *player)
{
    uint64_t key = name_key(player);
    for (int i = 0; i < round->guess_count; i++)
        if (round->guesses[i].player_key == key)
            return round->guesses[i].value;
    return NAN;
}

double round_median_guess(const Round *round)
{
    int count = round->guess_count;
    double *values = memory_new((size_t)count, sizeof *values);
    for (int i = 0; i < count; i++)
        values[i] = round->guesses[i].value;
    double median = median_of(values, count);
    free(values);
    return median;
}

static int nearest_first(const void *a, const void *b)
{
    const Guess *left = a;
    const Guess *right = b;
    int order = compare_doubles(&left->off, &right->off);
    return order ? order : text_compare(left->player, right->player);
}

Guess *round_guesses_by_nearness(const Round *round, double result)
{
    Guess *sorted = memory_new((size_t)round->guess_count, sizeof(Guess));
    for (int i = 0; i < round->guess_count; i++) {
        sorted[i] = round->guesses[i];
        sorted[i].off = snap(fabs(sorted[i].value - result));
    }
    qsort(sorted, (size_t)round->guess_count, sizeof(Guess), nearest_first);
    for (int i = 0; i < round->guess_count; i++) {
        bool tied = i > 0 && sorted[i].off - sorted[i - 1].off < 1e-6;
        sorted[i].place = tied ? sorted[i - 1].place : i + 1;
    }
    return sorted;
}

int round_seed_index(const Round *round, uint64_t fingerprint, uint32_t seed)
{
    for (int i = 0; i < ROUND_SEEDS && round->open && fingerprint == round->fingerprint; i++)
        if (seed == round->seeds[i])
            return i;
    return -1;
}

bool round_open_design(const Round *round, Draft *draft, Problems *problems)
{
    Sentence label = sentence("round %d", round->number);
    /* A round names no edition, but its fingerprint tells under which its formulas were read. */
    for (int edition = PLAY_EDITION; edition >= 1; edition--) {
        draft_open_text(draft, round->design, label.text, round->text, edition, IGNORE_PROBLEMS);
        if (draft->now.design && design_fingerprint(draft->now.design) == round->fingerprint)
            return true;
        draft_free(draft);
    }
    *draft = (Draft){0};
    problems_error(problems, (Place){label.text, 0},
                   "its design is not the same game here as on the teacher's screen; use the same "
                   "version of ramplab");
    return false;
}

Design *round_design(const Round *round)
{
    Draft draft;
    Design *design =
        round_open_design(round, &draft, IGNORE_PROBLEMS) ? design_copy(draft.now.design) : NULL;
    draft_free(&draft);
    return design;
}

/* Whatever it holds, it stays on its own line. */
static void write_words(Buffer *text, const char *key, const char *words)
{
    buffer_printf(text, "%s ", key);
    buffer_add_printable(text, words);
    buffer_add(text, "\n");
}

static void write_medians(Buffer *text, const char *key, const double *medians)
{
    for (int i = 0; i < ROUND_MEASURES; i++)
        if (isfinite(medians[i]))
            buffer_printf(text, "%s %s %s\n", key, measure_names[i], number_exact(medians[i]).text);
}

static void write_opening(const Round *round, Buffer *text)
{
    buffer_add(text, "seeds");
    for (int i = 0; i < ROUND_SEEDS; i++)
        buffer_printf(text, " %lu", (unsigned long)round->seeds[i]);
    buffer_printf(text, "\nmeasured %d\nstand_ins %d\n", round->forecast.measured,
                  round->forecast.stand_ins);
    write_medians(text, "forecast", round->forecast.students);
    write_medians(text, "crowd", round->forecast.crowd);
    for (int i = 0; i < round->guess_count; i++) {
        buffer_printf(text, "guess %s", number_exact(round->guesses[i].value).text);
        write_words(text, "", round->guesses[i].player);
    }
}

void round_write(const Round *round, Buffer *text)
{
    buffer_printf(text, "ramplab round %d\nclass %d\nnumber %d\ndate %s\n", ROUND_VERSION,
                  round->class_number, round->number, round->date);
    if (round->number > 0) {
        write_words(text, "design", round->design);
        write_words(text, "mode", round->mode);
        write_words(text, "changed", round->changed);
        buffer_printf(text, "fingerprint %s\nmeasure %s\n%s",
                      fingerprint_text(round->fingerprint, FINGERPRINT_DIGITS).text,
                      measure_names[round->measure], round->asks ? "asks\n" : "");
    }
    if (round->open)
        write_opening(round, text);
    for (const char *rest = round->text; rest && *rest;) {
        int length = (int)strcspn(rest, "\n");
        buffer_printf(text, "|%.*s\n", length, rest);
        rest += length + (rest[length] == '\n');
    }
    buffer_add(text, "end\n");
}

static bool read_seeds(Round *round, const char *text)
{
    for (int i = 0; i < ROUND_SEEDS; i++) {
        double seed;
        if (!take_whole(&text, UINT32_MAX, &seed))
            return false;
        round->seeds[i] = (uint32_t)seed;
    }
    round->open = true;
    return true;
}

static bool read_median(const char *text, double *medians)
{
    for (int i = 0; i < ROUND_MEASURES; i++)
        if (take_word(&text, measure_names[i]))
            return number_parse(text, &medians[i]) == NUMBER_OK;
    return false;
}

static bool read_guess(Round *round, const char *text)
{
    char *player;
    double value = strtod(text, &player);
    if (!isfinite(value) || *player != ' ')
        return false;
    round_add_guess(round, player + 1, value);
    return true;
}

static bool read_line(Round *round, const char *line)
{
    if (take_count(&line, "class", LARGEST_COUNT, &round->class_number) ||
        take_count(&line, "number", LARGEST_COUNT, &round->number) ||
        take_count(&line, "measured", LARGEST_COUNT, &round->forecast.measured) ||
        take_count(&line, "stand_ins", LARGEST_COUNT, &round->forecast.stand_ins))
        return true;
    if (take_word(&line, "seeds"))
        return read_seeds(round, line);
    if (take_word(&line, "forecast"))
        return read_median(line, round->forecast.students);
    if (take_word(&line, "crowd"))
        return read_median(line, round->forecast.crowd);
    if (take_word(&line, "guess"))
        return read_guess(round, line);
    if (take_word(&line, "date"))
        TEXT_SET(round->date, "%s", line);
    else if (take_word(&line, "design"))
        TEXT_SET(round->design, "%s", line);
    else if (take_word(&line, "mode"))
        TEXT_SET(round->mode, "%s", line);
    else if (take_word(&line, "changed"))
        TEXT_SET(round->changed, "%s", line);
    else if (take_word(&line, "fingerprint"))
        round->fingerprint = strtoull(line, NULL, 16);
    else if (take_word(&line, "measure") && name_index(line, measure_names) >= 0)
        round->measure = (RoundMeasure)name_index(line, measure_names);
    else if (take_word(&line, "asks"))
        round->asks = true;
    else
        return false;
    return true;
}

static const char *read_lines(Round *round, LineReader *reader, Buffer *design)
{
    const char *line = next_line(reader);
    int version;
    if (!take_count(&line, "ramplab round", LARGEST_COUNT, &version))
        return "it is not a round";
    if (version > ROUND_VERSION)
        return "it is a round from a newer ramplab; upgrade to play it";
    round->checked = version > 1;
    while ((line = next_line(reader)) && strcmp(line, "end") != 0) {
        if (*line == '|')
            buffer_printf(design, "%s\n", line + 1);
        else if (*line && !read_line(round, line))
            return "this round has a line that ramplab did not write";
    }
    bool whole = line && round->class_number > 0 && (round->number == 0 || design->length > 0);
    return whole ? NULL : "this round is not whole";
}

const char *round_parse(Round *round, const char *id, const char *text)
{
    *round = (Round){.forecast = round_no_forecast()};
    TEXT_SET(round->id, "%s", id);
    LineReader reader = {.rest = text};
    Buffer design = {0};
    const char *why = read_lines(round, &reader, &design);
    buffer_free(&reader.line);
    round->text = buffer_take(&design);
    if (why)
        round_free(round);
    return why;
}

void round_free(Round *round)
{
    free(round->text);
    free(round->guesses);
    *round = (Round){0};
}
