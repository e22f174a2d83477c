/*
 * Tapping along with a beat measures the lag that the terminal's replies cannot: a far tmux,
 * a slow display, a player's own habit. Only that extra part is remembered, so it still holds
 * on another link.
 */
#include <stdlib.h>

#include "base/maths.h"
#include "canvas/draw.h"
#include "lab/statistics.h"
#include "ui/game/view.h"
#include "ui/keys/hints.h"
#include "ui/tabs/app.h"

enum { TAPS = 8, CARD_COLUMNS = 50, CELLS_A_BEAT = 20, LINE_COLUMN = 6 };

static const double beat_seconds = 1;
static const double frame_seconds = 1.0 / 60;

/* Lag is never much below zero, so a tap belongs to the next beat only this close to it. */
static const double earliest_seconds = 0.25;

static const KeyGroup calibration_keys = {"calibration", "While calibrating", .parent = NULL};

typedef struct {
    double started;
    double lags[TAPS];
    int taps;
} Calibration;

static void draw(Pane *pane)
{
    const Calibration *calibration = pane->state;
    const Ui *ui = pane->ui;
    draw_clear(pane->area);
    Area card = draw_card(pane->area, CARD_COLUMNS, 8, INK_SKY, "Calibrate");
    draw_text(area_take_top(&card, 1), 0, 0, INK_YELLOW | BOLD,
              "This measures how late your keys arrive.");
    draw_hints(card, 0, 0, UI_TEXT(ui, "Tap [{tap}] as each note meets the line."));
    draw_fill(area_part(card, LINE_COLUMN, 2, 1, 3), BOLD, U'┃');
    int travelled =
        (int)(fmod(ui->now - calibration->started, beat_seconds) / beat_seconds * CELLS_A_BEAT);
    for (int x = LINE_COLUMN - travelled; x < card.width; x += CELLS_A_BEAT)
        draw_moving_block(area_part(card, x, 3, 2, 1), INK_YELLOW);
    draw_format(card, 0, 6, INK_PLAIN, "Tap %d of %d", calibration->taps + 1, TAPS);
}

static void keep_extra_lag(Pane *pane, double seconds)
{
    App *app = pane_app(pane);
    Problems problems = {0};
    app->extra_lag = seconds;
    app->offset = NAN;
    pane->open = false;
    if (extra_lag_write(app->user.name, seconds, &problems))
        tab_say(pane_tab(pane), INK_GREEN,
                "Calibrated: presses are graded %.0f ms before they arrive. This is remembered.",
                pane_lag(pane) * 1000);
    else
        tab_say(pane_tab(pane), INK_RED, "Calibrated, but not remembered: %s",
                problems.items[0].text);
    problems_free(&problems);
}

static void tap(Pane *pane)
{
    Calibration *calibration = pane->state;
    const Ui *ui = pane->ui;
    if (ui->event->motion == KEY_REPEATED)
        return;
    calibration->lags[calibration->taps++] =
        fmod(ui->now - calibration->started + earliest_seconds, beat_seconds) - earliest_seconds;
    if (calibration->taps < TAPS)
        return;
    qsort(calibration->lags, TAPS, sizeof(double), compare_doubles);
    keep_extra_lag(pane, quantile_of_sorted(calibration->lags, TAPS, 0.5) -
                             (isnan(ui->terminal.round_trip) ? 0 : ui->terminal.round_trip));
}

static void forget(Pane *pane)
{
    keep_extra_lag(pane, 0);
}

static void start(Pane *pane)
{
    *(Calibration *)pane->state = (Calibration){.started = pane->ui->now};
    pane->open = true;
}

static bool take_click(Pane *pane, const Event *event)
{
    if (event->kind == EVENT_CLICK)
        tap(pane);
    return event->kind != EVENT_KEY;
}

static double update(Pane *pane)
{
    pane->ui->needs_drawing |= pane_is_shown(pane);
    return pane_is_shown(pane) ? pane->ui->now + frame_seconds : INFINITY;
}

static bool can_start(const Pane *pane)
{
    return !pane->open && pane_applies(pane);
}

static const Binding keys[] = {
    {&game_keys, "calibrate", "o", .run = start, .help = "calibrate for lag", .when = can_start},
    {&calibration_keys, "tap", "Space", .run = tap, .help = "tap", .hint = "tap"},
    {&calibration_keys, "forget", "Del", .run = forget, .help = "forget the calibration",
     .hint = "forget the last calibration"},
    {&calibration_keys, "cancel", "Esc o q", .run = pane_toggle, .help = "cancel",
     .hint = "cancel"},
    {&calibration_keys, "calibration_help", "?", .run = pane_open_help, .help = "help",
     .hint = "help", .not_on_card = true},
    {0},
};

static const char *const glossary[] = {
    "A slow display or a far-off tmux makes every key a little late.",
    "Your taps show by how much, and from then on games allow for it.",
    NULL,
};

const PaneKind calibration_pane = {
    .screens = SCREEN_PLAY,
    .state_size = sizeof(Calibration),
    .starts_closed = true,
    .modal = true,
    .applies = pane_shows_game,
    .keys = keys,
    .group = &calibration_keys,
    .glossary = glossary,
    .draw = draw,
    .update = update,
    .event = take_click,
    .close = pane_toggle,
};
