/* The forecast pane. The bots play only while it is open. */
#include "base/maths.h"
#include "ui/app.h"
#include "ui/forecast/view.h"

enum { LEAST_WIDTH = 40, MOST_WIDTH = 56, LEAST_FIELD_COLUMNS = 32 };

typedef struct {
    Forecast forecast;
    int tab; /* its number, and its revision: what the forecast is of */
    int revision;
} ForecastPane;

static double update(Pane *pane)
{
    ForecastPane *state = pane->state;
    const Tab *tab = pane_tab(pane);
    if (!pane_is_shown(pane)) {
        forecast_clear(&state->forecast);
        state->tab = 0;
    } else if (tab->number != state->tab || tab->revision != state->revision) {
        /* Another tab's curves are nothing to compare with. */
        if (tab->number != state->tab)
            forecast_clear(&state->forecast);
        forecast_start(&state->forecast, tab_design(tab), pane_app(pane)->jobs);
        state->tab = tab->number;
        state->revision = tab->revision;
    }
    pane->ui->needs_drawing |= forecast_update(&state->forecast, pane->ui->now);
    return forecast_deadline(&state->forecast);
}

static Area layout(Pane *pane, Area *room)
{
    int width = clamp_int(pane->ui->screen.width / 3, LEAST_WIDTH, MOST_WIDTH);
    return area_take_right(room, room->width - width < LEAST_FIELD_COLUMNS ? room->width : width);
}

static void draw(Pane *pane)
{
    forecast_draw(pane->area, &((ForecastPane *)pane->state)->forecast);
}

static void destroy(Pane *pane)
{
    forecast_free(&((ForecastPane *)pane->state)->forecast);
}

static const Binding keys[] = {
    {&game_keys, "forecast", "g", pane_toggle, .help = "forecast", .hint = "forecast",
     .when = when_pane_applies},
    {0},
};

const PaneKind forecast_pane = {
    .screens = SCREEN_PLAY,
    .state_size = sizeof(ForecastPane),
    .starts_closed = true,
    .applies = pane_on_game,
    .keys = keys,
    .layout = layout,
    .draw = draw,
    .update = update,
    .close = pane_close,
    .destroy = destroy,
};
