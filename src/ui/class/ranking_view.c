#include "ui/class/ranking_view.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "canvas/label.h"
#include "canvas/plot.h"
#include "canvas/widgets.h"
#include "ui/forecast/view.h"
#include "ui/game/field.h"

static const double page_seconds = 5;

static int by_player(const void *a, const void *b)
{
    return compare_keys(((const RosterRow *)a)->player_key, ((const RosterRow *)b)->player_key);
}

static int by_place(const void *a, const void *b)
{
    const Entrant *left = ((const RosterRow *)a)->entrant;
    const Entrant *right = ((const RosterRow *)b)->entrant;
    if (left && right)
        return (left > right) - (left < right);
    return left || right
               ? (left == NULL) - (right == NULL)
               : text_compare(((const RosterRow *)a)->player, ((const RosterRow *)b)->player);
}

static RosterRow *add_row(Roster *roster, const char *player)
{
    RosterRow *row = &roster->rows[roster->count++];
    TEXT_SET(row->player, "%s", player);
    row->player_key = name_key(player);
    return row;
}

/* A student has come in once for each of their files. */
static void merge_rows(Roster *roster)
{
    qsort(roster->rows, (size_t)roster->count, sizeof(RosterRow), by_player);
    int kept = 0;
    for (int i = 0; i < roster->count; i++) {
        RosterRow row = roster->rows[i];
        if (kept > 0 && by_player(&row, &roster->rows[kept - 1]) == 0) {
            const RosterRow *other = &roster->rows[--kept];
            row.entrant = row.entrant ? row.entrant : other->entrant;
            row.doing = row.doing != DOING_NOTHING ? row.doing : other->doing;
            row.here |= other->here;
            row.guessed |= other->guessed;
        }
        roster->rows[kept++] = row;
    }
    roster->count = kept;
    qsort(roster->rows, (size_t)roster->count, sizeof(RosterRow), by_place);
}

Roster roster_of(const Results *results, const Board *board, const Round *round)
{
    int entrants = results ? results->entrant_count : 0;
    Roster roster = {
        .rows = memory_new((size_t)entrants + (size_t)board->file_count, sizeof(RosterRow))};
    for (int i = 0; i < entrants; i++)
        add_row(&roster, results->entrants[i].best.player)->entrant = &results->entrants[i];
    double now = clock_seconds();
    for (int i = 0; i < board->file_count; i++) {
        const BoardFile *file = &board->files[i];
        if (board_file_shows_presence(file, now)) {
            RosterRow *row = add_row(&roster, file->note.player);
            row->here = true;
            row->doing = file->note.doing;
        } else if (round && strcmp(file->note.round, round->id) == 0) {
            add_row(&roster, file->note.player)->guessed = true;
        }
    }
    merge_rows(&roster);
    for (int i = 0; i < roster.count; i++) {
        roster.here += roster.rows[i].here;
        roster.playing += roster.rows[i].doing == DOING_ROUND;
        roster.guessed += roster.rows[i].guessed;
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

Digits measure_text(double value, RoundMeasure measure)
{
    Digits text = {"-"};
    if (!isnan(value))
        TEXT_SET(text.text, "%s %s", measure_digits(value).text,
                 measure == MEASURE_SECONDS                   ? "s"
                 : text_same(measure_digits(value).text, "1") ? "point"
                                                              : "points");
    return text;
}

static void draw_row(Area area, const RosterRow *row, bool chosen, bool hides_names)
{
    enum { MEDALS = 3, PLACE_COLUMNS = 4 };
    static const char *const activities[] = {
        [DOING_NOTHING] = " ready", [DOING_ROUND] = " playing", [DOING_PRACTICE] = " practising"};
    const Entrant *entrant = row->entrant;
    bool placed = entrant && entrant->place > 0;
    Style style = (placed && entrant->place <= MEDALS ? INK_YELLOW | BOLD : INK_PLAIN) |
                  (chosen ? REVERSE : 0);
    char figures[96];
    draw_fill(area, style, ' ');
    if (placed) {
        TEXT_SET(figures, "%s %s %4.0f s", entrant->unchecked ? " ?" : "",
                 score_text(entrant->best.score).text, entrant->best.seconds);
        draw_format(area, 0, 0, style, "%3d", entrant->place);
    } else if (entrant) {
        TEXT_SET(figures, " %s unchecked", score_text(entrant->best.score).text);
    } else {
        TEXT_SET(figures, "%s", row->here ? activities[row->doing] : " gone");
    }
    draw_right(area_take_right(&area, text_width(figures)), 0, style, figures);
    if (entrant && row->doing == DOING_ROUND)
        draw_right(area_take_right(&area, 2), 0, INK_GREEN | (style & REVERSE), "●");
    draw_text(area, PLACE_COLUMNS, 0, style, shown_name(row->player, hides_names));
}

void draw_ranking(Area box, RankingView view)
{
    Area area = draw_box(box, INK_DIM, "Ranking: each player's best");
    area_take_right(&area, 1);
    if (view.chosen >= 0 && area.height > 0)
        view.pager.page = view.chosen / area.height;
    int count = view.roster->count;
    for (int i = pager_first(&view.pager, box, count, area.height); i < count && area.height > 0;
         i++)
        draw_row(area_take_top(&area, 1), &view.roster->rows[i], i == view.chosen,
                 view.hides_names);
}

void draw_comparison(Area box, const Results *results, RoundMeasure measure,
                     const ForecastResult *bots)
{
    bool by_score = measure == MEASURE_SCORE;
    Area area = area_inset(draw_box(box, INK_DIM,
                                    by_score ? "Scores: people against the bots"
                                             : "Survival: people against the bots"),
                           1, 0);
    Area medians = area_take_bottom(&area, 2);
    if (isnan(results->medians[measure]))
        draw_text(medians, 0, 0, INK_BLUE | BOLD, "Median game: too few have ended yet");
    else
        draw_format(medians, 0, 0, INK_BLUE | BOLD, "Median %s: people %s",
                    results->censored && !by_score ? "by Kaplan-Meier" : "game",
                    measure_text(results->medians[measure], measure).text);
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
