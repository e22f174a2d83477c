#include "ui/prompt.h"

#include <string.h>

#include "base/text.h"
#include "canvas/label.h"

void prompt_open(Prompt *prompt, const char *label)
{
    *prompt = (Prompt){.open = true};
    TEXT_SET(prompt->label, "%s", label);
}

bool prompt_key(Prompt *prompt, const Event *event)
{
    size_t length = strlen(prompt->text);
    uint32_t key = event->key;
    if ((key == KEY_RETURN || key == KEY_ESCAPE) && !event->pasted) {
        prompt->open = false;
        return key == KEY_RETURN;
    }
    if (key == KEY_CONTROL_U) {
        length = 0;
    } else if (key == BACKSPACE_KEY) {
        while (length > 0 && (prompt->text[--length] & 0xc0) == 0x80)
            continue;
    } else if (key == text_printable(key) && length + 5 < sizeof prompt->text) {
        length += text_encode(key, prompt->text + length);
    }
    prompt->text[length] = '\0';
    return false;
}

void prompt_draw(const Prompt *prompt, Area row)
{
    draw_clear(row);
    int x = draw_text(row, 0, 0, INK_YELLOW | BOLD, prompt->label) + 1;
    const char *tail = prompt->text;
    while (*tail && x + text_width(tail) >= row.width)
        text_next(&tail);
    draw_glyph(row, draw_text(row, x, 0, BOLD, tail), 0, REVERSE, ' ');
}
