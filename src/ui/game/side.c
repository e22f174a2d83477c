/* The column beside the field: the panels, and after a game its result. */
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "ui/game/view.h"
#include "ui/tabs/app.h"

enum {
    LEAST_COLUMNS_WIDE = 32,
    MOST_COLUMNS_WIDE = 56,
    ROOMY_FIELD_COLUMNS = 48,
    LEAST_PANEL_ROWS = 6
};

typedef struct {
    Forecast forecast; /* for the result card */
    char *text;        /* of the design that it is of */
} Side;

static bool applies(const Pane *pane)
{
    return tab_design(pane_tab(pane)) && !pane_tab(pane)->view && !pane_tab(pane)->plans_round;
}

static Area layout(Pane *pane, Area *room)
{
    int width = clamp_int(room->width * 3 / 10, LEAST_COLUMNS_WIDE, MOST_COLUMNS_WIDE);
    bool alone = room->width == pane->ui->screen.width;
    return area_take_right(room, alone || room->width - width >= ROOMY_FIELD_COLUMNS ? width : 0);
}

static bool shows_result(const Tab *tab)
{
    return tab_design(tab) && !tab->review && tab->play.state == PLAY_OVER &&
           !tab->play.card_closed;
}

/* A class would otherwise play the same bots once for each student, all at the same moment. */
static bool compares_with_bots(const Pane *pane, const Play *play)
{
    return play->person_played && !pane_app(pane)->join;
}

static void draw(Pane *pane)
{
    const Tab *tab = pane_tab(pane);
    const Play *play = tab->review ? &tab->review->play : &tab->play;
    Scene scene = pane_scene(pane, play);
    const Side *side = pane->state;
    Area area = pane->area;
    const Forecast *bots = compares_with_bots(pane, play) ? &side->forecast : NULL;
    if (shows_result(tab))
        draw_result_card(pane->ui, area_take_top(&area, result_card_rows(play, bots)), play, bots);
    if (area.height >= LEAST_PANEL_ROWS)
        draw_panels(area, play, &scene, pane_tab(pane)->tour != NULL);
}

static double update(Pane *pane)
{
    Side *side = pane->state;
    const Play *play = &pane_tab(pane)->play;
    if (!shows_result(pane_tab(pane)) || !compares_with_bots(pane, play))
        return INFINITY;
    const DesignVersion *version = &play->timeline.designs[play->timeline.version];
    if (!side->text || strcmp(side->text, version->text) != 0) {
        free(side->text);
        side->text = memory_string(version->text);
        forecast_request(
            &side->forecast,
            (ForecastRequest){version->design, .jobs = pane_app(pane)->jobs, .is_rough = true});
    }
    pane->ui->needs_drawing |=
        forecast_update(&side->forecast, pane->ui->now) && !side->forecast.run;
    return forecast_deadline(&side->forecast);
}

static void destroy(Pane *pane)
{
    Side *side = pane->state;
    forecast_free(&side->forecast);
    free(side->text);
}

const PaneKind panels_pane = {
    .screens = SCREEN_PLAY,
    .state_size = sizeof(Side),
    .applies = applies,
    .layout = layout,
    .draw = draw,
    .update = update,
    .destroy = destroy,
};
