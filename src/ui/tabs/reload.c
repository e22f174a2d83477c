/* A pane with nothing to draw: it reloads each tab whose design or script has been saved. */
#include "design/watch.h"
#include "ui/keys/hints.h"
#include "ui/tabs/app.h"

typedef struct {
    Watch design;
    Watch script;
} TabWatches;

static double update(Pane *pane)
{
    TabWatches *watches = pane->state;
    App *app = pane_app(pane);
    Ui *ui = pane->ui;
    double deadline = INFINITY;
    for (int i = 0; i < app->tab_count; i++) {
        Tab *tab = &app->tabs[i];
        Watch *design = &watches[i].design;
        Watch *script = &watches[i].script;
        const char *script_path = tab->draft.now.document.script.path;
        if (tab->has_new_file)
            watch_set(design, tab->draft.source.path);
        if (script_path && script->path ? strcmp(script_path, script->path) != 0
                                        : script_path != script->path)
            watch_set(script, script_path);
        tab->has_new_file = false;
        bool script_changed = watch_changed(script, ui->now);
        if (watch_changed(design, ui->now) || script_changed) {
            tab_reload(tab, ui_key_name(ui, "tune").text);
            ui->needs_drawing = true;
        }
        deadline = fmin(deadline, fmin(watch_deadline(design), watch_deadline(script)));
    }
    return deadline;
}

static void destroy(Pane *pane)
{
    TabWatches *watches = pane->state;
    for (int i = 0; i < MOST_TABS; i++) {
        watch_set(&watches[i].design, NULL);
        watch_set(&watches[i].script, NULL);
    }
}

const PaneKind reload_pane = {
    .screens = SCREEN_PLAY,
    .state_size = sizeof(TabWatches[MOST_TABS]),
    .update = update,
    .destroy = destroy,
};
