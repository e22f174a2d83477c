/* A pane with nothing to draw: it reloads each tab whose file has been saved. */
#include "ui/keys/hints.h"
#include "ui/tabs/app.h"

typedef struct {
    Watch *watch;
} Reloader;

static double update(Pane *pane)
{
    Reloader *reloader = pane->state;
    App *app = pane_app(pane);
    Ui *ui = pane->ui;
    if (!reloader->watch)
        reloader->watch = watch_new();
    if (ui->fd_ready)
        watch_read(reloader->watch, ui->now);
    for (int i = 0; i < app->tab_count; i++) {
        Tab *tab = &app->tabs[i];
        if (tab->has_new_file)
            watch_set(reloader->watch, i, tab->draft.source.path);
        tab->has_new_file = false;
        if (watch_changed(reloader->watch, i, ui->now)) {
            tab_reload(tab, ui_key_name(ui, "tune").text);
            ui->needs_drawing = true;
        }
    }
    ui->watched_fd = watch_fd(reloader->watch);
    return watch_deadline(reloader->watch);
}

static void destroy(Pane *pane)
{
    Reloader *reloader = pane->state;
    if (reloader->watch)
        watch_free(reloader->watch);
}

const PaneKind reload_pane = {
    .screens = SCREEN_PLAY,
    .state_size = sizeof(Reloader),
    .update = update,
    .destroy = destroy,
};
