#include "ui/class/board.h"

#include <stdlib.h>

#include "base/text.h"
#include "canvas/draw.h"
#include "class/results.h"
#include "ui/class/cards.h"
#include "ui/class/ranking_view.h"
#include "ui/keys/hints.h"

typedef struct {
    Board board;
    Scores scores; /* those that were asked for; their design lines belong to the board */
    Problems notes;
    Ranking ranking;
    int shown;   /* a group of the ranking */
    bool pinned; /* by the viewer; until then the board shows the most played design */
    uint64_t fingerprint;
    Forecast forecast;
    Difference change;
    Roster roster;
    Pager pager;
    double next_look;
} BoardView;

static void choose(BoardView *view, int index, int jobs)
{
    view->shown = index;
    const Group *group = &view->ranking.groups[index];
    roster_free(&view->roster);
    view->roster = roster_of(&group->results, &(Board){0}, NULL);
    view->change = group_change(&view->ranking, index);
    if (group->scores->fingerprint == view->fingerprint)
        return;
    view->pager = (Pager){0};
    view->fingerprint = group->scores->fingerprint;
    results_start_bots(&view->forecast, group_design(group), jobs);
}

static void rank_again(BoardView *view, const BoardRequest *request)
{
    problems_free(&view->notes);
    board_list_faults(&view->board, &view->notes);
    view->scores.count = 0;
    board_select(&view->board, request->filter, &view->scores);
    ranking_free(&view->ranking);
    view->ranking = ranking_of(&view->scores);
    int wanted = ranking_most_played(&view->ranking);
    for (int i = 0; view->pinned && i < view->ranking.count; i++)
        if (view->ranking.groups[i].scores->fingerprint == view->fingerprint)
            wanted = i;
    if (view->ranking.count > 0)
        choose(view, wanted, request->jobs);
}

static void draw(Pane *pane)
{
    const BoardView *view = pane->state;
    Area area = pane->area;
    Area top = area_take_top(&area, 1);
    Area bottom = area_take_bottom(&area, 1);
    int x = draw_text(top, 0, 0, INK_SKY | BOLD | REVERSE, " Class board ") + 1;
    int after_hints = draw_hints(
        bottom, 1, 0,
        UI_TEXT(pane->ui,
                "[{previous_design}{next_design}] design  "
                "[{previous_page}{next_page}] page  [{help}] help  [{leave_board}] quit  "));
    if (view->notes.count > 0 && !view->board.overfull)
        draw_format(bottom, after_hints, 0, INK_YELLOW,
                    "skipped parts of %d file%s: listed on quitting", view->notes.count,
                    plural(view->notes.count));
    if (view->board.overfull) {
        draw_centred(area, area.height / 2, INK_RED | BOLD, "No figures: " BOARD_OVERFULL);
        return;
    }
    if (view->ranking.count == 0) {
        draw_text(area, 2, area.height / 2 - 1, BOLD,
                  "No games yet. Each appears here as it ends. To join in:");
        draw_format(area, 2, area.height / 2, INK_PLAIN, "ramplab --ask-name --board %s",
                    view->board.folder);
        return;
    }
    const Group *group = &view->ranking.groups[view->shown];
    x = draw_text(top, x, 0, BOLD, group->scores->design);
    x = draw_format(top, x + 1, 0, INK_PLAIN, "%s: design %d of %d, %d game%s",
                    fingerprint_text(view->fingerprint, SHORT_FINGERPRINT_DIGITS).text,
                    view->shown + 1, view->ranking.count, group->count, plural(group->count));
    if (group->results.unchecked > 0)
        draw_format(top, x, 0, INK_YELLOW | BOLD, ", %d unchecked", group->results.unchecked);
    if (view->change.count > 0)
        draw_format(area_take_top(&area, 1), 1, 0, INK_YELLOW | BOLD, "Changed: %s",
                    view->change.text);
    draw_ranking(&area, &view->roster, view->pager, -1, false);
    const Design *design = view->forecast.now.design;
    draw_comparison(area, &group->results, design ? measure_for(design) : MEASURE_SECONDS,
                    &view->forecast.now);
}

static void change_design(Pane *pane, int direction)
{
    BoardView *view = pane->state;
    int count = view->ranking.count;
    if (count == 0)
        return;
    view->pinned = true;
    choose(view, (view->shown + count + direction) % count,
           ((const BoardRequest *)pane->ui->model)->jobs);
}

static void turn_page(Pane *pane, int direction)
{
    pager_turn(&((BoardView *)pane->state)->pager, direction, pane->ui->now);
}

static double update(Pane *pane)
{
    BoardView *view = pane->state;
    Ui *ui = pane->ui;
    const BoardRequest *request = ui->model;
    if (ui->now >= view->next_look) {
        view->next_look = ui->now + BOARD_POLL_SECONDS;
        view->board.folder = request->folder;
        view->board.parts = BOARD_SCORES | BOARD_ROUNDS;
        if (board_refresh(&view->board) > 0) {
            rank_again(view, request);
            ui->needs_drawing = true;
        }
    }
    ui->needs_drawing |= pager_update(&view->pager, ui->now);
    ui->needs_drawing |= forecast_update(&view->forecast, ui->now);
    return fmin(view->next_look, forecast_deadline(&view->forecast));
}

static void destroy(Pane *pane)
{
    BoardView *view = pane->state;
    ((BoardRequest *)pane->ui->model)->notes = view->notes;
    forecast_free(&view->forecast);
    roster_free(&view->roster);
    ranking_free(&view->ranking);
    free(view->scores.items);
    board_free(&view->board);
}

static const KeyGroup board_keys = {"board", "On the class board", .parent = NULL};

static const Binding keys[] = {
    {&board_keys, "previous_design", "← PgUp", change_design, -1, .help = "previous, next design"},
    {&board_keys, "next_design", "→ PgDn Tab", change_design, .argument = 1},
    {&board_keys, "previous_page", "↑", turn_page, -1, .help = "previous, next page"},
    {&board_keys, "next_page", "↓", turn_page, .argument = 1},
    {&board_keys, "leave_board", "q", .run = pane_quit, .help = "quit", .works_unseen = true},
    {0},
};

static const char *const glossary[] = {
    MEDIAN_HELP,
    CHART_HELP,
    BOTS_HELP,
    UNCHECKED_HELP,
    "The letters after a design's name change whenever its difficulty does.",
    NULL,
};

const PaneKind board_pane = {
    .screens = SCREEN_BOARD,
    .state_size = sizeof(BoardView),
    .keys = keys,
    .group = &board_keys,
    .glossary = glossary,
    .draw = draw,
    .update = update,
    .destroy = destroy,
};
