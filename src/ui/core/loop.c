/* The event loop. It sleeps until a key or a pane's deadline. */
#include "base/clock.h"
#include "ui/core/pane.h"

static double update(Ui *ui, Terminal *terminal)
{
    ui->terminal = terminal_state(terminal);
    return ui_update(ui, clock_seconds());
}

static void show(Ui *ui, Terminal *terminal)
{
    Canvas *canvas = terminal_begin_frame(terminal, ui->needs_drawing);
    ui->needs_drawing = false;
    if (canvas) {
        ui_draw(ui, canvas);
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
            if (event.kind != EVENT_AWAY)
                update(ui, terminal);
            ui_handle(ui, &event);
        }
    }
}
