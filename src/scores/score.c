#include "scores/score.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/csv.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"

enum { LONGEST_DESIGN_LINE = 3000 };

/* The fingerprint comes last and has a fixed length, so a line that was cut short never parses. */
const char score_header[] =
    "version,player,design,score,seconds,level,seed,date,ending,hits,misses,recipe,fingerprint";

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
                   .design_line = design_to_line(design)};
    score.fingerprint = text_hash(score.design_line);
    if (strlen(score.design_line) > LONGEST_DESIGN_LINE)
        *score.design_line = '\0';
    if (design->game.players > 1)
        TEXT_SET(score.player, "%s (player %d)", player, seat + 1);
    else
        TEXT_SET(score.player, "%s", player);
    TEXT_SET(score.design, "%s", design_name);
    TEXT_SET(score.level, "%s", design->levels[nearest_level(design, record->position)].name);
    TEXT_SET(score.date, "%s", clock_date().text);
    return score;
}

/* A spreadsheet may have rounded a copy's last digits. */
void score_set_keys(Score *score)
{
    score->player_key = name_key(score->player);
    const uint64_t parts[] = {score->player_key,
                              text_hash(score->date),
                              score->fingerprint,
                              score->seed,
                              (uint64_t)(fmin(score->score, 1e15) * 100 + 0.5),
                              (uint64_t)(score->seconds * 100 + 0.5),
                              (uint64_t)score->hits,
                              (uint64_t)score->misses,
                              score->ending};
    score->game_key = hash_of(parts, COUNT_OF(parts));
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
    buffer_printf(line, ",%" PRIu32 ",", score->seed);
    csv_add_text(line, score->date);
    buffer_printf(line, ",%s,%d,%d,", ending_names[score->ending], score->hits, score->misses);
    csv_add_text(line, score->design_line);
    buffer_printf(line, ",%s\n", fingerprint_text(score->fingerprint, FINGERPRINT_DIGITS).text);
}

int score_order(const Score *a, const Score *b)
{
    return score_ranks(a) != score_ranks(b) ? score_ranks(b) - score_ranks(a)
                                            : compare_doubles(&b->score, &a->score);
}

bool score_is_by(const Score *score, const char *player)
{
    char name[PLAYER_NAME_SIZE];
    const char *seat = strstr(score->player, " (player ");
    text_copy(name, seat ? (size_t)(seat - score->player) + 1 : sizeof name, score->player);
    return names_same(name, player) || (seat && names_same(score->player, player));
}

void score_free(Score *score)
{
    free(score->design_line);
    score->design_line = NULL;
}
