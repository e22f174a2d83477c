#include "ui/tabs/app.h"

#include "base/text.h"
#include "ui/keys/hints.h"

void app_close_tabs(App *app)
{
    for (int i = 0; i < app->tab_count; i++)
        tab_close(&app->tabs[i]);
    app->tab_count = 0;
}

void app_go_to_tab(App *app, int index, double now)
{
    Tab *left = &app->tabs[app->current];
    if (index == app->current || index < 0 || index >= app->tab_count)
        return;
    if (tab_design(left))
        play_pause(&left->play, "You left this tab.", now);
    app->current = index;
}

bool pane_has_library(const Pane *pane)
{
    return !pane_app(pane)->join && !pane_app(pane)->lesson;
}

double pane_lag(const Pane *pane)
{
    const App *app = pane_app(pane);
    double round_trip = pane->ui->terminal.round_trip;
    return isnan(app->offset) ? (isnan(round_trip) ? 0 : round_trip) + app->extra_lag : app->offset;
}

Scene pane_scene(const Pane *pane, const Play *play)
{
    const Ui *ui = pane->ui;
    Scene scene = scene_of(play->shown, play_design(play));
    scene.lean = ui->terminal.lean;
    scene.ascii = ui->terminal.ascii;
    scene.holds_keys = ui->terminal.reports_releases;
    for (const KeyRow *row = ui->keymap.rows; row < ui->keymap.rows + ui->keymap.count; row++) {
        const Binding *binding = &row->binding;
        if (binding->takes_releases && text_same(binding->group->name, scene.design->mode->name))
            TEXT_SET(scene.key_names[binding->argument], "%s",
                     key_name(row->bound.keys[0], ui->terminal.ascii).text);
    }
    TEXT_SET(scene.key_names[ACT_FIRE], "%s", ui_key_name(ui, "fire").text);
    return scene;
}

bool pane_on_game(const Pane *pane)
{
    return tab_design(pane_tab(pane)) && !pane_tab(pane)->review;
}

bool pane_shows_game(const Pane *pane)
{
    return pane_on_game(pane) && !pane_tab(pane)->plans_round;
}

bool pane_on_review(const Pane *pane)
{
    return pane_tab(pane)->review != NULL;
}
