/* A pane with nothing to draw: it reloads each tab whose file has been saved. */
#include "design/watch.h"
#include "ui/keys/hints.h"
#include "ui/tabs/app.h"

static double update(Pane *pane)
{
    Watch *watches = pane->state;
    App *app = pane_app(pane);
    Ui *ui = pane->ui;
    double deadline = INFINITY;
    for (int i = 0; i < app->tab_count; i++) {
        Tab *tab = &app->tabs[i];
        if (tab->has_new_file)
            watch_set(&watches[i], tab->draft.source.path);
        tab->has_new_file = false;
        if (watch_changed(&watches[i], ui->now)) {
            tab_reload(tab, ui_key_name(ui, "tune").text);
            ui->needs_drawing = true;
        }
        deadline = fmin(deadline, watch_deadline(&watches[i]));
    }
    return deadline;
}

static void destroy(Pane *pane)
{
    Watch *watches = pane->state;
    for (int i = 0; i < MOST_TABS; i++)
        watch_set(&watches[i], NULL);
}

const PaneKind reload_pane = {
    .screens = SCREEN_PLAY,
    .state_size = sizeof(Watch[MOST_TABS]),
    .update = update,
    .destroy = destroy,
};
