#include "ui/ask_name.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "canvas/label.h"
#include "canvas/widgets.h"
#include "scores/name.h"
#include "ui/prompt.h"

static void show(Terminal *terminal, const Prompt *prompt, const char *fault)
{
    Canvas *canvas = terminal_begin_frame(terminal);
    if (!canvas)
        return;
    Area card = draw_card(canvas_area(canvas), 52, 8, INK_SKY, "Welcome to ramplab");
    draw_text(card, 0, 1, INK_PLAIN, "Your scores and designs are kept under your name.");
    prompt_draw(prompt, area_part(card, 0, 3, card.width, 1));
    draw_wrapped(area_part(card, 0, 5, card.width, 2), 0, INK_RED | BOLD, fault ? fault : "");
    draw_hints(card, 0, 7, "[Enter] play   [Ctrl-C] leave");
    terminal_end_frame(terminal, canvas_area(canvas));
}

bool ask_name(Terminal *terminal, char *name, size_t size)
{
    Prompt prompt;
    const char *fault = NULL;
    prompt_open(&prompt, "Your name:");
    for (;;) {
        show(terminal, &prompt, fault);
        terminal_wait(terminal, INFINITY, -1);
        for (Event event; terminal_next_event(terminal, &event);) {
            if (event.kind == EVENT_END)
                return false;
            terminal_invalidate(terminal);
            if (event.kind != EVENT_KEY || !prompt_key(&prompt, &event))
                continue;
            char *typed = text_trimmed(prompt.text, strlen(prompt.text));
            fault = name_fault(typed);
            text_copy(name, size, typed);
            free(typed);
            if (!fault)
                return true;
        }
    }
}
