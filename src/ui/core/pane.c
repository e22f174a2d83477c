#include "ui/core/pane.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "canvas/draw.h"

Ui *ui_new(const PaneKind *const *kinds, ScreenKind screen, void *model)
{
    Ui *ui = memory_new(1, sizeof *ui);
    ui->model = model;
    for (; *kinds; kinds++) {
        const PaneKind *kind = *kinds;
        int first_row = ui->keymap.count;
        if (kind->add_keys)
            kind->add_keys(&ui->keymap, kind);
        for (const Binding *binding = kind->keys; binding && binding->name; binding++)
            keymap_add(&ui->keymap, kind, *binding);
        assert(ui->pane_count < MOST_PANES);
        if (kind->screens & screen)
            ui->panes[ui->pane_count++] = (Pane){kind,
                                                 ui,
                                                 memory_new(1, kind->state_size),
                                                 first_row,
                                                 ui->keymap.count,
                                                 .open = !kind->starts_closed};
    }
    return ui;
}

void ui_free(Ui *ui)
{
    for (Pane *pane = ui->panes; pane < ui->panes + ui->pane_count; pane++) {
        if (pane->kind->destroy)
            pane->kind->destroy(pane);
        free(pane->state);
    }
    keymap_free(&ui->keymap);
    free(ui);
}

bool pane_applies(const Pane *pane)
{
    return !pane->kind->applies || pane->kind->applies(pane);
}

bool pane_is_shown(const Pane *pane)
{
    return pane->open && pane_applies(pane);
}

bool pane_has_focus(const Pane *pane)
{
    const PaneKind *kind = pane->kind;
    return pane_is_shown(pane) && (kind->modal || (kind->has_focus && kind->has_focus(pane)));
}

const KeyGroup *pane_group(const Pane *pane)
{
    return pane->kind->choose_group ? pane->kind->choose_group(pane) : pane->kind->group;
}

bool ui_is_modal(const Ui *ui)
{
    for (const Pane *pane = ui->panes; pane < ui->panes + ui->pane_count; pane++)
        if (pane->kind->modal && pane_is_shown(pane))
            return true;
    return false;
}

bool ui_is_too_small(const Ui *ui)
{
    return ui->terminal.width < LEAST_COLUMNS || ui->terminal.height < LEAST_ROWS;
}

void pane_toggle(Pane *pane)
{
    pane->open = !pane->open;
}

bool pane_was_confirmed(Pane *pane)
{
    if (pane->confirming_key > 0 && pane->confirming_key == pane->ui->keys_pressed)
        return true;
    pane->confirming_key = pane->ui->keys_pressed + 1;
    return false;
}

bool ui_close_pane(Ui *ui)
{
    for (Pane *pane = ui->panes; pane < ui->panes + ui->pane_count; pane++) {
        if (pane->kind->close && pane_is_shown(pane)) {
            pane->kind->close(pane);
            return true;
        }
    }
    return false;
}

void ui_close_all_panes(Ui *ui)
{
    while (ui_close_pane(ui))
        continue;
}

void pane_quit(Pane *pane)
{
    pane->ui->done = true;
}

Area layout_all_room(Pane *pane, Area *room)
{
    (void)pane;
    return area_take_left(room, room->width);
}

static double update_each(Ui *ui)
{
    double deadline = INFINITY;
    for (Pane *pane = ui->panes; pane < ui->panes + ui->pane_count; pane++)
        if (pane->kind->update)
            deadline = fmin(deadline, pane->kind->update(pane));
    return deadline;
}

double ui_update(Ui *ui, double now)
{
    ui->now = now;
    double deadline = update_each(ui);
    /* An earlier pane may have work to start because of what a later one did, as when a game ends.
     */
    return ui->needs_drawing ? update_each(ui) : deadline;
}

void ui_draw(Ui *ui, Canvas *canvas)
{
    Area room = ui->screen = canvas_area(canvas);
    ui->moving = (Area){0};
    ui->controls = NULL;
    canvas->ascii = ui->terminal.ascii;
    bool covered = false;
    for (const Pane *pane = ui->panes; pane < ui->panes + ui->pane_count; pane++)
        covered |= pane->kind->covers && pane_is_shown(pane);
    for (Pane *pane = ui->panes; pane < ui->panes + ui->pane_count; pane++) {
        pane->area = (Area){0};
        bool hidden =
            ui_is_too_small(ui) || (covered && !pane->kind->modal && !pane->kind->is_edge);
        if (pane_is_shown(pane) && !hidden)
            pane->area = pane->kind->layout ? pane->kind->layout(pane, &room) : room;
    }
    for (int i = ui->pane_count - 1; i >= 0; i--)
        if (ui->panes[i].area.width > 0 && ui->panes[i].kind->draw)
            ui->panes[i].kind->draw(&ui->panes[i]);
    /* Going back to it after each frame of a game would cost bytes. */
    if (ui->moving.width > 0)
        canvas->cursor = (Cursor){0};

    if (ui_is_too_small(ui)) {
        char text[128];
        TEXT_SET(text, "Window too small: %dx%d. Paused until it is at least %dx%d.", canvas->width,
                 canvas->height, LEAST_COLUMNS, LEAST_ROWS);
        draw_wrapped(ui->screen, 0, BOLD, text);
    }
}
