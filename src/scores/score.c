#include "scores/score.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/csv.h"
#include "base/memory.h"
#include "base/nearest.h"
#include "base/number.h"
#include "base/text.h"
#include "design/recipe.h"

enum { LONGEST_RECIPE = 3000 };

/* The fingerprint comes last and has a fixed length, so a line that was cut short never parses. */
enum {
    FORMAT_VERSION,
    PLAYER,
    DESIGN,
    SCORE,
    SECONDS,
    LEVEL,
    SEED,
    DATE,
    ENDING,
    HITS,
    MISSES,
    RECIPE,
    FINGERPRINT,
    FIELDS
};

const char score_header[] =
    "version,player,design,score,seconds,level,seed,date,ending,hits,misses,recipe,fingerprint";
const char *const ending_names[] = {"quit", "lives", "time", "turns", NULL};

uint64_t design_fingerprint(const Design *design)
{
    char *recipe = design_recipe(design);
    uint64_t fingerprint = text_hash(recipe);
    free(recipe);
    return fingerprint;
}

Digits fingerprint_text(uint64_t fingerprint, int digits)
{
    Digits hex;
    TEXT_SET(hex.text, "%016" PRIx64, fingerprint);
    hex.text[digits] = '\0';
    return hex;
}

Score score_of_game(const Game *game, const Design *design, int seat, const char *player,
                    const char *design_name)
{
    const Player *record = &game->players[seat];
    Score score = {.score = record->score,
                   .seconds = player_seconds(record, design),
                   .seed = game->seed,
                   .ending = game->endings[seat],
                   .hits = record->hits,
                   .misses = record->misses,
                   .recipe = design_recipe(design)};
    score.fingerprint = text_hash(score.recipe);
    if (strlen(score.recipe) > LONGEST_RECIPE)
        *score.recipe = '\0';
    if (design->game.players > 1)
        TEXT_SET(score.player, "%s (player %d)", player, seat + 1);
    else
        TEXT_SET(score.player, "%s", player);
    TEXT_SET(score.design, "%s", design_name);
    TEXT_SET(score.level, "%s", design->levels[nearest_level(design, record->position)].name);

    time_t now = time(NULL);
    struct tm utc;
    strftime(score.date, sizeof score.date, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &utc));
    return score;
}

void score_write(const Score *score, Buffer *line)
{
    buffer_add(line, "1,");
    csv_add_text(line, score->player);
    buffer_add(line, ",");
    csv_add_text(line, score->design);
    buffer_printf(line, ",%s,%s,", number_exact(score->score).text,
                  number_exact(score->seconds).text);
    csv_add_text(line, score->level);
    buffer_printf(line, ",%" PRIu32 ",%s,%s,%d,%d,", score->seed, score->date,
                  ending_names[score->ending], score->hits, score->misses);
    csv_add_text(line, score->recipe);
    buffer_printf(line, ",%s\n", fingerprint_text(score->fingerprint, FINGERPRINT_DIGITS).text);
}

static bool parse_amount(const char *text, double most, double *value)
{
    return number_parse(text, value) == NUMBER_OK && *value >= 0 && *value <= most;
}

static bool parse_fields(Score *score, char *const *fields)
{
    double seed;
    double hits;
    double misses;
    int ending = name_index(fields[ENDING], ending_names);
    if (strcmp(fields[FORMAT_VERSION], "1") != 0 || ending < 0 || !*fields[PLAYER] ||
        !parse_amount(fields[SCORE], 1e30, &score->score) ||
        !parse_amount(fields[SECONDS], 1e10, &score->seconds) ||
        !parse_amount(fields[SEED], UINT32_MAX, &seed) ||
        !parse_amount(fields[HITS], INT32_MAX, &hits) ||
        !parse_amount(fields[MISSES], INT32_MAX, &misses) ||
        strlen(fields[FINGERPRINT]) != FINGERPRINT_DIGITS ||
        strspn(fields[FINGERPRINT], "0123456789abcdef") != FINGERPRINT_DIGITS)
        return false;
    score->seed = (uint32_t)seed;
    score->hits = (int)hits;
    score->misses = (int)misses;
    score->ending = (Ending)ending;
    score->fingerprint = strtoull(fields[FINGERPRINT], NULL, 16);
    TEXT_SET(score->player, "%s", csv_unguarded(fields[PLAYER]));
    TEXT_SET(score->design, "%s", csv_unguarded(fields[DESIGN]));
    TEXT_SET(score->level, "%s", csv_unguarded(fields[LEVEL]));
    TEXT_SET(score->date, "%s", fields[DATE]);
    score->recipe =
        memory_string(text_hash(fields[RECIPE]) == score->fingerprint ? fields[RECIPE] : "");
    return true;
}

bool score_parse(Score *score, const char *line)
{
    *score = (Score){0};
    CsvRecord record = csv_read(&line, ',');
    bool ok = record.count == FIELDS && !record.unclosed && parse_fields(score, record.fields);
    csv_record_free(&record);
    return ok;
}

void score_free(Score *score)
{
    free(score->recipe);
    score->recipe = NULL;
}
