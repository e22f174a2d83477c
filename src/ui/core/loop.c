/* The event loop. It sleeps until a key or a pane's deadline. */
#include "base/clock.h"
#include "base/text.h"
#include "ui/core/pane.h"

enum { MOST_TOUCH_CONTROLS = 8 };

static double update(Ui *ui, Terminal *terminal)
{
    ui->terminal = terminal_state(terminal);
    return ui_update(ui, clock_seconds());
}

/* 0 while no key has that action, as under a card. */
static uint32_t key_of_action(const Ui *ui, ActionKind action)
{
    for (const KeyRow *row = ui->keymap.rows; row < ui->keymap.rows + ui->keymap.count; row++)
        if (row->binding.takes_releases && row->binding.argument == (int)action &&
            ui_row_works(ui, row))
            return ui_is_modal(ui) ? 0 : row->bound.keys[0];
    return 0;
}

static void offer_controls(const Ui *ui, Terminal *terminal)
{
    TouchControl offered[MOST_TOUCH_CONTROLS];
    int count = 0;
    for (const Control *control = ui->controls; control && control->name; control++) {
        uint32_t key = key_of_action(ui, control->action);
        if (key && count < MOST_TOUCH_CONTROLS) {
            offered[count].label = control->name;
            text_copy(offered[count++].key, sizeof offered->key, key_name(key, true).text);
        }
    }
    terminal_offer_controls(terminal, offered, count);
}

/* A click on a hint presses its key, unless it is in a game that is being played. */
static Event through_hints(const Ui *ui, Event event)
{
    bool may_press =
        event.kind == EVENT_CLICK && !event.pasted && !area_covers(ui->moving, event.x, event.y);
    uint32_t key = may_press ? key_hinted_at(ui->screen, event.x, event.y) : 0;
    return key ? (Event){.kind = EVENT_KEY, .key = key} : event;
}

static void show(Ui *ui, Terminal *terminal)
{
    Canvas *canvas = terminal_begin_frame(terminal, ui->needs_drawing);
    ui->needs_drawing = false;
    if (canvas) {
        ui_draw(ui, canvas);
        if (ui->terminal.may_be_touched)
            offer_controls(ui, terminal);
        terminal_end_frame(terminal, ui->moving.width > 0 ? ui->moving : ui->screen);
    }
    if (ui->moving.width > 0)
        terminal_heartbeat(terminal);
}

void ui_run(Ui *ui, Terminal *terminal)
{
    ui->needs_drawing = true;
    while (!ui->done) {
        double deadline = update(ui, terminal);
        show(ui, terminal);
        terminal_wait(terminal, deadline);

        /* A key acts on the game as it is at that moment, so the game is brought up to it first. */
        for (Event event; !ui->done && terminal_next_event(terminal, &event);) {
            ui->now = clock_seconds();
            event = through_hints(ui, event);
            if (event.kind != EVENT_AWAY)
                update(ui, terminal);
            ui_handle(ui, &event);
        }
    }
}
