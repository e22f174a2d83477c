/* The column beside the field: the panels, and after a game its result. */
#include "base/maths.h"
#include "ui/game/panels.h"
#include "ui/game/result.h"
#include "ui/tabs/app.h"

enum {
    LEAST_COLUMNS_WIDE = 32,
    MOST_COLUMNS_WIDE = 56,
    ROOMY_FIELD_COLUMNS = 48,
    LEAST_PANEL_ROWS = 6
};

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
    return tab_design(tab) && !tab->review && tab->play.state == PLAY_OVER;
}

static void draw(Pane *pane)
{
    const Tab *tab = pane_tab(pane);
    const Play *play = tab->review ? &tab->review->play : &tab->play;
    Scene scene = pane_scene(pane, play);
    Area area = pane->area;
    if (shows_result(tab))
        draw_result_card(pane->ui, area_take_top(&area, result_card_rows(play)), play, pane->state);
    if (area.height >= LEAST_PANEL_ROWS)
        draw_panels(area, play, &scene, pane_app(pane)->tour != NULL);
}

static double update(Pane *pane)
{
    BotScores *bot_scores = pane->state;
    const Play *play = &pane_tab(pane)->play;
    if (!shows_result(pane_tab(pane)) || !play->person_played)
        return INFINITY;
    bool known = bot_scores->known;
    double deadline = bot_scores_follow(bot_scores, &play->timeline.designs[play->timeline.version],
                                        player_seconds(game_player(play->shown), play_design(play)),
                                        pane->ui->now);
    pane->ui->needs_drawing |= bot_scores->known != known;
    return deadline;
}

static void destroy(Pane *pane)
{
    bot_scores_free(pane->state);
}

const PaneKind panels_pane = {
    .screens = SCREEN_PLAY,
    .state_size = sizeof(BotScores),
    .applies = applies,
    .layout = layout,
    .draw = draw,
    .update = update,
    .destroy = destroy,
};
