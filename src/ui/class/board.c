#include "ui/class/board.h"

#include "base/clock.h"
#include "base/maths.h"
#include "base/text.h"
#include "canvas/label.h"
#include "canvas/plot.h"
#include "canvas/widgets.h"
#include "scores/board.h"
#include "scores/ranking.h"
#include "ui/forecast/view.h"
#include "ui/game/field.h"
#include "ui/hints.h"

/* A board is often on a network disk, whose changes inotify does not see. */
static const double look_seconds = 0.5;

/* Nobody stands at a projector's keyboard, so a long ranking turns its own pages. */
static const double page_seconds = 5;

enum { MOST_PLACES = 300 };

typedef struct {
    const char *folder;
    const char *design;
    int jobs;
    uint64_t signature;
    Scores scores;
    Problems notes;
    Ranking ranking;
    int shown;   /* a group of the ranking */
    bool pinned; /* by the viewer; until then the board shows the most played design */
    uint64_t fingerprint;
    Forecast forecast;
    Difference difference;
    const Score *places[MOST_PLACES];
    int place_count;
    int page; /* counts on past the last, and wraps when it is drawn */
    double next_page;
    double next_look;
} BoardView;

static void choose(BoardView *view, int index)
{
    view->shown = index;
    const Group *group = &view->ranking.groups[index];
    view->place_count = group_players_bests(group, view->places, MOST_PLACES);
    view->difference = group_difference(&view->ranking, index);
    if (group->scores->fingerprint == view->fingerprint)
        return;
    view->page = 0;
    view->next_page = clock_seconds() + page_seconds;
    view->fingerprint = group->scores->fingerprint;
    forecast_clear(&view->forecast);
    Design *design = group_design(group);
    if (design)
        forecast_start(&view->forecast, design, view->jobs);
    design_free(design);
}

static void forget_board(BoardView *view)
{
    ranking_free(&view->ranking);
    scores_free(&view->scores);
    problems_free(&view->notes);
}

static void read_board(BoardView *view)
{
    forget_board(view);
    view->signature = board_signature(view->folder);
    board_read(view->folder, &view->scores, &view->notes);
    if (view->design)
        scores_keep_design(&view->scores, view->design);
    view->ranking = ranking_of(&view->scores);
    int wanted = ranking_most_played(&view->ranking);
    for (int i = 0; view->pinned && i < view->ranking.count; i++)
        if (view->ranking.groups[i].scores->fingerprint == view->fingerprint)
            wanted = i;
    if (view->ranking.count > 0)
        choose(view, wanted);
}

static void draw_ranking(Area box, const BoardView *view)
{
    enum { MEDALS = 3 };
    Area area = area_inset(draw_box(box, INK_DIM, "Ranking: each player's best"), 1, 0);
    int pages = (view->place_count + area.height - 1) / area.height;
    int first = (view->page % pages + pages) % pages * area.height;
    int end = min_int(view->place_count, first + area.height);
    if (pages > 1)
        draw_format(box, 2, box.height - 1, BOLD, " %d to %d of %d ", first + 1, end,
                    view->place_count);
    for (int place = first + 1; place <= end; place++) {
        const Score *score = view->places[place - 1];
        Area row = area_take_top(&area, 1);
        char figures[96];
        TEXT_SET(figures, " %s %4.0f s", score_text(score->score).text, score->seconds);
        Style style = place <= MEDALS ? INK_YELLOW | BOLD : INK_PLAIN;
        draw_right(area_take_right(&row, text_width(figures)), 0, style, figures);
        draw_format(row, 0, 0, style, "%2d %s", place, score->player);
    }
}

static void draw_comparison(Area box, const BoardView *view, const Group *group)
{
    Area area = area_inset(draw_box(box, INK_DIM, "Survival: people against the bots"), 1, 0);
    Area medians = area_take_bottom(&area, 2);
    Survival people = group_survival(group);
    double median = survival_median(&people);
    survival_free(&people);
    if (isnan(median))
        draw_text(medians, 0, 0, INK_BLUE | BOLD, "Median game: too few have ended yet");
    else
        draw_format(medians, 0, 0, INK_BLUE | BOLD, "Median game: people %.0f s", median);
    const ForecastResult *bots = &view->forecast.now;
    for (int bot = 0, x = 0; bots->games > 0 && bot < HUMAN_BOTS; bot++)
        x = draw_format(medians, x, 1, bot_ink((BotKind)bot), "%s %s", bot_names[bot],
                        median_length(bots, bot).text) +
            2;
    Chart chart = {0};
    group_chart(group, bots, &chart);
    draw_labelled_plot(area, &chart);
    chart_free(&chart);
}

static void draw(Pane *pane)
{
    const BoardView *view = pane->state;
    Area area = pane->area;
    Area top = area_take_top(&area, 1);
    Area bottom = area_take_bottom(&area, 1);
    int x = draw_text(top, 0, 0, INK_SKY | BOLD | REVERSE, " Class board ") + 1;
    int after_hints =
        draw_hints(bottom, 1, 0,
                   UI_TEXT(pane->ui, "[{previous_design}{next_design}] design  "
                                     "[{previous_page}{next_page}] page  [{leave_board}] quit  "));
    if (view->notes.count > 0)
        draw_format(bottom, after_hints, 0, INK_YELLOW,
                    "skipped parts of %d file%s: listed on quitting", view->notes.count,
                    plural(view->notes.count));
    if (view->ranking.count == 0) {
        draw_text(area, 2, area.height / 2 - 1, BOLD,
                  "No games yet. Each appears here as it ends. To join in:");
        draw_format(area, 2, area.height / 2, INK_PLAIN, "ramplab --ask-name --board %s",
                    view->folder);
        return;
    }
    const Group *group = &view->ranking.groups[view->shown];
    x = draw_text(top, x, 0, BOLD, group->scores->design);
    draw_format(top, x + 1, 0, INK_PLAIN, "%s: design %d of %d, %d game%s",
                fingerprint_text(view->fingerprint, SHORT_FINGERPRINT_DIGITS).text, view->shown + 1,
                view->ranking.count, group->count, plural(group->count));
    if (view->difference.count > 0)
        draw_format(area_take_top(&area, 1), 1, 0, INK_YELLOW | BOLD, "Changed: %s",
                    view->difference.text);
    draw_ranking(area_take_left(&area, clamp_int(area.width * 2 / 5, 30, 46)), view);
    draw_comparison(area, view, group);
}

static void change_design(Pane *pane, int direction)
{
    BoardView *view = pane->state;
    int count = view->ranking.count;
    if (count == 0)
        return;
    view->pinned = true;
    choose(view, (view->shown + count + direction) % count);
}

static void turn_page(Pane *pane, int direction)
{
    BoardView *view = pane->state;
    view->page += direction;
    view->next_page = pane->ui->now + 6 * page_seconds;
}

static void quit(Pane *pane, int unused)
{
    (void)unused;
    pane->ui->done = true;
}

static double update(Pane *pane)
{
    BoardView *view = pane->state;
    Ui *ui = pane->ui;
    const BoardRequest *request = ui->model;
    if (ui->now >= view->next_look) {
        view->next_look = ui->now + look_seconds;
        if (!view->folder || board_signature(view->folder) != view->signature) {
            view->folder = request->folder;
            view->design = request->design;
            view->jobs = request->jobs;
            read_board(view);
            ui->needs_drawing = true;
        }
    }
    if (ui->now >= view->next_page) {
        view->page++;
        view->next_page = ui->now + page_seconds;
        ui->needs_drawing = true;
    }
    ui->needs_drawing |= forecast_update(&view->forecast, ui->now);
    return fmin(view->next_look, forecast_deadline(&view->forecast));
}

static void destroy(Pane *pane)
{
    BoardView *view = pane->state;
    ((BoardRequest *)pane->ui->model)->notes = view->notes;
    view->notes = (Problems){0};
    forecast_free(&view->forecast);
    forget_board(view);
}

static const KeyGroup board_keys = {"board", "On the class board", NULL};

static const Binding keys[] = {
    {&board_keys, "previous_design", "← PgUp", change_design, -1, .help = "previous, next design"},
    {&board_keys, "next_design", "→ PgDn Tab", change_design, .argument = 1},
    {&board_keys, "previous_page", "↑", turn_page, -1, .help = "previous, next page"},
    {&board_keys, "next_page", "↓", turn_page, .argument = 1},
    {&board_keys, "leave_board", "q", quit, .help = "quit", .works_unseen = true},
    {0},
};

const PaneKind board_pane = {
    .screens = SCREEN_BOARD,
    .state_size = sizeof(BoardView),
    .keys = keys,
    .draw = draw,
    .update = update,
    .destroy = destroy,
};
