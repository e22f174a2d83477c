/* A mode's own view, such as the dodger's model, in the place of the game. */
#include "canvas/draw.h"
#include "modes/list.h"
#include "ui/tabs/app.h"

static const double frame_seconds = 1.0 / 20;

static const KeyGroup model_keys = {"model", "In a game's model", .parent = &app_keys};

static bool applies(const Pane *pane)
{
    return pane_tab(pane)->view && !pane_tab(pane)->review;
}

static void draw(Pane *pane)
{
    const Tab *tab = pane_tab(pane);
    tab->view_kind->draw(tab->view, tab_design(tab),
                         area_inset(draw_box(pane->area, INK_DIM, tab->view_kind->title), 1, 0));
}

static double update(Pane *pane)
{
    double *advanced = pane->state;
    Tab *tab = pane_tab(pane);
    double now = pane->ui->now;
    if (tab->view && tab->view_moving && now >= *advanced + frame_seconds) {
        tab->view_moving = tab->view_kind->advance(tab->view, tab_design(tab),
                                                   fmin(now - *advanced, 4 * frame_seconds));
        *advanced = now;
        pane->ui->needs_drawing = true;
    }
    return tab->view && tab->view_moving ? *advanced + frame_seconds : INFINITY;
}

static void toggle(Pane *pane)
{
    tab_toggle_view(pane_tab(pane));
}

static bool has_model(const Pane *pane)
{
    return pane_shows_game(pane) && tab_design(pane_tab(pane))->mode->view;
}

static void run_view_key(Pane *pane, int index)
{
    Tab *tab = pane_tab(pane);
    tab->view_kind->keys[index].run(tab->view, tab_design(tab));
    tab->view_moving = true;
}

/* Rows of different modes' views are told apart by the address of their name. */
static bool in_its_view(const Pane *pane, const Binding *binding)
{
    if (binding->group != &model_keys)
        return true;
    for (const ViewKey *key = pane_tab(pane)->view_kind->keys; key && key->name; key++)
        if (key->name == binding->name)
            return true;
    return false;
}

static void add_keys(Keymap *keymap, const PaneKind *kind)
{
    for (const Mode *const *mode = modes; *mode; mode++) {
        const ViewKey *keys = (*mode)->view ? (*mode)->view->keys : NULL;
        for (int i = 0; keys && keys[i].name; i++)
            keymap_add(keymap, kind,
                       (Binding){&model_keys, keys[i].name, keys[i].keys, run_view_key, i,
                                 keys[i].help, .hint = keys[i].help});
    }
}

static const Binding keys[] = {
    {&game_keys, "model", "m", .run = toggle, .help = "chart the field with no player",
     .when = has_model},
    {0},
};

static const char *hints(const Pane *pane)
{
    (void)pane;
    return "[{model}] back";
}

static const char *const glossary[] = {
    "A [run] is the game with nobody playing, and each has other luck.",
    "[Population] is how many things are on the field.",
    "[Expected] is what a formula says that it should be.",
    NULL,
};

const PaneKind mode_view_pane = {
    .screens = SCREEN_PLAY,
    .state_size = sizeof(double),
    .applies = applies,
    .keys = keys,
    .add_keys = add_keys,
    .has_key = in_its_view,
    .group = &model_keys,
    .hints = hints,
    .glossary = glossary,
    .layout = layout_all_room,
    .draw = draw,
    .update = update,
    .close = toggle,
};
