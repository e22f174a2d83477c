#include "ui/core/prompt.h"

#include <string.h>

#include "base/text.h"
#include "canvas/draw.h"

void prompt_open(Prompt *prompt, const char *label)
{
    *prompt = (Prompt){.open = true};
    TEXT_SET(prompt->label, "%s", label);
}

static size_t glyph_before(const char *text, size_t at)
{
    while (at > 0 && (text[--at] & 0xc0) == 0x80)
        continue;
    return at;
}

static size_t glyph_after(const char *text, size_t at)
{
    const char *next = text + at;
    if (*next)
        text_next(&next);
    return (size_t)(next - text);
}

/* Puts `count` bytes in the place of those from `start` to `end`, and the cursor after them. */
static void replace(Prompt *prompt, size_t start, size_t end, const char *bytes, size_t count)
{
    prompt->after_cursor = strlen(prompt->text + end);
    memmove(prompt->text + start + count, prompt->text + end, prompt->after_cursor + 1);
    memcpy(prompt->text + start, bytes, count);
}

bool prompt_key(Prompt *prompt, const Event *event)
{
    size_t length = strlen(prompt->text);
    size_t at = length - prompt->after_cursor;
    uint32_t key = event->key;
    char bytes[4];
    if ((key == KEY_RETURN || key == KEY_ESCAPE) && !event->pasted) {
        prompt->open = false;
        return key == KEY_RETURN;
    }
    if (key == ARROW_LEFT)
        prompt->after_cursor = length - glyph_before(prompt->text, at);
    else if (key == ARROW_RIGHT)
        prompt->after_cursor = length - glyph_after(prompt->text, at);
    else if (key == LINE_START || key == LINE_END)
        prompt->after_cursor = key == LINE_START ? length : 0;
    else if (key == KEY_CONTROL_U)
        replace(prompt, 0, length, "", 0);
    else if (key == BACKSPACE_KEY)
        replace(prompt, glyph_before(prompt->text, at), at, "", 0);
    else if (key == DELETE_KEY)
        replace(prompt, at, glyph_after(prompt->text, at), "", 0);
    else if (key == text_printable(key) && length + 5 < sizeof prompt->text)
        replace(prompt, at, at, bytes, text_encode(key, bytes));
    return false;
}

void prompt_draw(const Prompt *prompt, Area row)
{
    draw_clear(row);
    int x = draw_text(row, 0, 0, INK_YELLOW | BOLD, prompt->label) + 1;
    const char *cursor = prompt->text + strlen(prompt->text) - prompt->after_cursor;
    const char *shown = prompt->text;
    int margin = *cursor ? 3 : 1; /* for the cursor, and the mark of more text after it */
    while (shown < cursor && x + text_width(shown) - text_width(cursor) + margin > row.width)
        text_next(&shown);
    draw_text(row, x, 0, BOLD, shown);
    x += text_width(shown) - text_width(cursor);
    place_cursor(row, x, 0);
    draw_glyph(row, x, 0, REVERSE, *cursor ? text_printable(text_next(&cursor)) : ' ');
}
