#include "ui/class/ranking_view.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "ui/forecast/view.h"
#include "ui/game/view.h"

enum { GAMES_COLUMNS = 6, BEST_COLUMNS = 12, LEAST_COLUMNS_FOR_CHART = 72 };

static const double page_seconds = 5;

static int by_name(const void *a, const void *b)
{
    return text_compare(((const RosterRow *)a)->player, ((const RosterRow *)b)->player);
}

static RosterRow *row_of(Roster *roster, const char *player)
{
    uint64_t key = name_key(player);
    for (int i = 0; i < roster->count; i++)
        if (roster->rows[i].player_key == key)
            return &roster->rows[i];
    RosterRow *row = &roster->rows[roster->count++];
    row->player_key = key;
    TEXT_SET(row->player, "%s", player);
    return row;
}

static int games_of(const RosterRow *row)
{
    return row->entrant ? row->entrant->games : 0;
}

Roster roster_of(const Results *results, const Board *board, const Round *round)
{
    int entrants = results ? results->entrant_count : 0;
    size_t most = (size_t)entrants + (size_t)board->file_count;
    Roster roster = {memory_new(most, sizeof(RosterRow)), .count = entrants};
    for (int i = 0; i < entrants; i++) {
        roster.rows[i].entrant = &results->entrants[i];
        roster.rows[i].player_key = results->entrants[i].best.player_key;
        TEXT_SET(roster.rows[i].player, "%s", results->entrants[i].best.player);
    }
    double now = clock_seconds();
    for (int i = 0; i < board->file_count; i++) {
        const BoardFile *file = &board->files[i];
        if (board_file_shows_presence(file, now)) {
            RosterRow *row = row_of(&roster, file->note.player);
            row->here = true;
            row->doing = row->doing != DOING_NOTHING ? row->doing : file->note.doing;
        } else if (round && strcmp(file->note.round, round->id) == 0) {
            row_of(&roster, file->note.player)->guessed = true;
        }
    }
    qsort(roster.rows + entrants, (size_t)(roster.count - entrants), sizeof(RosterRow), by_name);
    for (int i = 0; i < roster.count; i++) {
        roster.here += roster.rows[i].here;
        roster.playing += roster.rows[i].doing == DOING_ROUND;
        roster.guessed += roster.rows[i].guessed;
        roster.done += roster.rows[i].here && games_of(&roster.rows[i]) >= ROUND_SEEDS;
    }
    return roster;
}

void roster_free(Roster *roster)
{
    free(roster->rows);
    *roster = (Roster){0};
}

bool pager_update(Pager *pager, double now)
{
    if (now < pager->next_turn)
        return false;
    pager->page += pager->next_turn > 0;
    pager->next_turn = now + page_seconds;
    return true;
}

void pager_turn(Pager *pager, int pages, double now)
{
    pager->page += pages;
    pager->next_turn = now + 6 * page_seconds;
}

int pager_first(const Pager *pager, Area box, int count, int per_page)
{
    if (count <= per_page || per_page < 1)
        return 0;
    int pages = (count + per_page - 1) / per_page;
    int first = (pager->page % pages + pages) % pages * per_page;
    draw_format(box, 2, box.height - 1, BOLD, " %d to %d of %d ", first + 1,
                min_int(count, first + per_page), count);
    return first;
}

const char *shown_name(const char *player, bool hidden)
{
    return hidden ? "a student" : player;
}

Digits measure_digits(double value)
{
    return number_short(value, value < 10);
}

Sentence measure_text(double value, RoundMeasure measure)
{
    if (!isfinite(value))
        return sentence("-");
    Digits digits = measure_digits(value);
    const char *points = text_same(digits.text, "1") ? "point" : "points";
    return sentence("%s %s", digits.text, measure == MEASURE_SECONDS ? "s" : points);
}

Sentence measure_short_text(double value, RoundMeasure measure)
{
    if (measure == MEASURE_SCORE && isfinite(value))
        return sentence("%s pts", measure_digits(value).text);
    return measure_text(value, measure);
}

Sentence counted_games_text(const CountedGames *games, RoundMeasure measure)
{
    Sentence text = {""};
    for (int i = 0; i < games->count; i++)
        TEXT_ADD(text.text, "%s%s",
                 i == 0                 ? ""
                 : i < games->count - 1 ? ", "
                                        : " and ",
                 i < games->count - 1 ? measure_digits(games->values[i]).text
                                      : measure_text(games->values[i], measure).text);
    return text;
}

static Sentence best_text(const RosterRow *row)
{
    static const char *const activities[] = {
        [DOING_NOTHING] = "ready", [DOING_ROUND] = "playing", [DOING_PRACTICE] = "practising"};
    const Entrant *entrant = row->entrant;
    if (!entrant)
        return sentence(" %s", row->here ? activities[row->doing] : "gone");
    if (entrant->place == 0)
        return sentence(" %s unchecked", score_text(entrant->best.score).text);
    return sentence("%s %s %4.0f s", entrant->unchecked ? " ?" : "",
                    score_text(entrant->best.score).text, entrant->best.seconds);
}

static void draw_row(Area area, const RosterRow *row, bool in_round, bool chosen, bool hides_names)
{
    enum { PLACE_COLUMNS = 4 };
    int place = row->entrant ? row->entrant->place : 0;
    Style style = (place > 0 && place <= NAMED_PLACES ? INK_YELLOW | BOLD : INK_PLAIN) |
                  (chosen ? REVERSE : 0);
    draw_fill(area, style, ' ');
    if (chosen)
        place_cursor(area, 0, 0);
    if (place > 0)
        draw_format(area, 0, 0, style, "%3d", place);
    Sentence best = best_text(row);
    draw_right(area_take_right(&area, max_int(BEST_COLUMNS, text_width(best.text))), 0, style,
               best.text);
    Sentence games = sentence("%d", games_of(row));
    if (in_round)
        TEXT_ADD(games.text, games_of(row) >= ROUND_SEEDS ? " ✓" : "/%d", ROUND_SEEDS);
    Area column = area_take_right(&area, GAMES_COLUMNS);
    draw_right(column, 0, style, games.text);
    if (row->doing == DOING_ROUND)
        draw_glyph(column, 1, 0, INK_GREEN | (style & REVERSE), U'●');
    draw_text(area, PLACE_COLUMNS, 0, style, shown_name(row->player, hides_names));
}

void draw_ranking(Area *room, const Roster *roster, Pager pager, int chosen, bool hides_names)
{
    Area box = area_take_left(room, room->width < LEAST_COLUMNS_FOR_CHART
                                        ? room->width
                                        : clamp_int(room->width * 2 / 5, 37, 52));
    Area area = draw_box(box, INK_DIM, "Ranking: each player's best");
    area_take_right(&area, 1);
    Area heading = area_take_top(&area, 1);
    draw_right(area_take_right(&heading, BEST_COLUMNS), 0, INK_DIM, "score   time");
    draw_right(heading, 0, INK_DIM, "games ");
    if (chosen >= 0 && area.height > 0)
        pager.page = chosen / area.height;
    int count = roster->count;
    for (int i = pager_first(&pager, box, count, area.height); i < count && area.height > 0; i++)
        draw_row(area_take_top(&area, 1), &roster->rows[i], roster->in_round, i == chosen,
                 hides_names);
}

void draw_comparison(Area box, const Results *results, RoundMeasure measure,
                     const ForecastResult *bots)
{
    if (box.width == 0)
        return;
    bool by_score = measure == MEASURE_SCORE;
    Area area = area_inset(draw_box(box, INK_DIM,
                                    by_score ? "Scores: people against the bots"
                                             : "Survival: people against the bots"),
                           1, 0);
    Area medians = area_take_bottom(&area, 2);
    if (isnan(results->medians[measure]))
        draw_text(medians, 0, 0, INK_BLUE | BOLD, "Median game: too few have ended yet");
    else
        draw_format(medians, 0, 0, INK_BLUE | BOLD, "Median game: people %s%s",
                    measure_text(results->medians[measure], measure).text,
                    results->censored && !by_score
                        ? sentence(", %d unfinished", results->censored).text
                        : "");
    for (int bot = 0, x = 0; bots->games > 0 && bot < HUMAN_BOTS; bot++) {
        double score = bots->summaries[bot].score.median.value;
        Digits figure = !by_score         ? median_length(bots, bot)
                        : isfinite(score) ? measure_digits(score)
                                          : (Digits){"-"};
        x = draw_format(medians, x, 1, bot_ink((BotKind)bot), "%s %s", bot_names[bot],
                        figure.text) +
            2;
    }
    Chart chart = {0};
    results_chart(results, measure, "", bots, &chart);
    draw_labelled_plot(area, &chart);
    chart_free(&chart);
}
