/* Hands each event to the first pane that wants it, and those with the focus are asked first. */
#include <utf8proc.h>

#include "base/memory.h"
#include "ui/core/pane.h"

bool ui_row_works(const Ui *ui, const KeyRow *row)
{
    for (const Pane *pane = ui->panes; pane < ui->panes + ui->pane_count; pane++)
        if (pane->kind == row->owner)
            return (row->binding.when ? row->binding.when(pane) : pane_is_shown(pane)) &&
                   (!pane->kind->has_key || pane->kind->has_key(pane, &row->binding));
    return false;
}

static bool run_binding(Pane *pane, const Event *event)
{
    Ui *ui = pane->ui;
    for (const KeyRow *row = ui->keymap.rows; row < ui->keymap.rows + ui->keymap.count; row++) {
        const Binding *binding = &row->binding;
        int place = key_list_find(ui->by_default_keys ? &row->defaults : &row->bound, event->key);
        bool allowed = ui->by_default_keys || binding->works_unseen || !ui_is_too_small(ui);
        if (ui->only_controls)
            allowed = binding->takes_releases;
        if (row->owner != pane->kind || place < 0 || !allowed || !ui_row_works(ui, row))
            continue;
        if (binding->run)
            binding->run(pane);
        else
            binding->run_with(pane, binding->numbered ? place : binding->argument);
        return true;
    }
    return false;
}

/* The mouse, or a key before the bindings get it. */
static bool run_event(Pane *pane, const Event *event)
{
    return pane->kind->event && pane_is_shown(pane) && pane->kind->event(pane, event);
}

/* Returns whether a pane took it. The order is settled first, since asking may move the focus. */
static bool offer(Ui *ui, const Event *event, bool (*take)(Pane *pane, const Event *event))
{
    Pane *order[MOST_PANES];
    int count = 0;
    bool modal = ui_is_modal(ui);
    for (Pane *pane = ui->panes; pane < ui->panes + ui->pane_count; pane++)
        if (pane_has_focus(pane) && (!modal || pane->kind->modal))
            order[count++] = pane;
    for (Pane *pane = ui->panes; pane < ui->panes + ui->pane_count && !modal; pane++)
        if (!pane_has_focus(pane))
            order[count++] = pane;
    for (int i = 0; i < count; i++)
        if (take(order[i], event))
            return true;
    return false;
}

/* Caps Lock and another alphabet must not stop a game, so a key with no binding gets more tries. */
static void run_key(Ui *ui, const Event *event)
{
    enum { FIRST_BEYOND_LATIN = 0x370 };
    bool is_text = event->key < ARROW_LEFT;
    bool foreign = is_text && event->key >= FIRST_BEYOND_LATIN;
    uint32_t lower = is_text ? (uint32_t)utf8proc_tolower((int32_t)event->key) : event->key;
    const uint32_t tries[] = {event->key, lower, key_in_latin_place(lower),
                              foreign ? event->base_key : 0};
    for (int i = 0; i < COUNT_OF(tries); i++)
        if (offer(ui, &(Event){.key = tries[i]}, run_binding))
            return;
    if (ui->only_controls)
        return;
    if (foreign && !event->base_key && key_in_latin_place(lower) == lower)
        ui->advice =
            "That key does nothing here. Switch to a Latin layout, or bind it in keymap.conf.";
    else if (event->key == ';')
        ui->advice = "That key does nothing here. On a Greek layout, which has no Q, Ctrl-C quits.";
}

void ui_run_default_key(Ui *ui, uint32_t key)
{
    const Event *outer = ui->event;
    ui->event = &(Event){.kind = EVENT_KEY, .key = key};
    ui->by_default_keys = true;
    offer(ui, ui->event, run_binding);
    ui->by_default_keys = false;
    ui->event = outer;
}

static void run_control(Ui *ui, const Event *event)
{
    const Event *outer = ui->event;
    ui->event = event;
    ui->only_controls = true;
    run_key(ui, event);
    ui->only_controls = false;
    ui->event = outer;
}

void ui_repeat_held_keys(Ui *ui)
{
    for (int i = 0; i < ui->held.count; i++)
        run_control(ui, &ui->held.presses[i]);
    if (ui->held.cut_short.key)
        run_control(ui, &ui->held.cut_short);
}

void ui_handle(Ui *ui, const Event *event)
{
    bool is_key = event->kind == EVENT_KEY;
    held_keys_follow(&ui->held, event, ui->now);
    if (is_key && event->motion == KEY_RELEASED) {
        run_control(ui, event);
        return;
    }
    bool is_mouse =
        event->kind == EVENT_CLICK || event->kind == EVENT_POINTER || event->kind == EVENT_WHEEL;
    ui->event = event;
    ui->keys_pressed += is_key && !event->pasted;
    ui->needs_drawing |= event->kind != EVENT_POINTER;
    ui->done |= event->kind == EVENT_END;
    if (event->kind == EVENT_REDRAW)
        ui->screen = (Area){0};
    for (Pane *pane = ui->panes; pane < ui->panes + ui->pane_count; pane++)
        if (pane->kind->observe)
            pane->kind->observe(pane, event);

    bool can_offer = is_key || (is_mouse && ui->screen.width > 0);
    bool taken = can_offer && !ui_is_too_small(ui) && offer(ui, event, run_event);
    if (is_key && !taken && !event->pasted)
        run_key(ui, event);
    ui->event = NULL;
}
