/* host/web/page.js describes the lines that are written here. */
#include "term/browser.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "base/maths.h"
#include "base/memory.h"
#include "report/table.h"
#include "term/screen.h"

enum { RUN_BYTES = 10, MARK_FOLLOWS = 1 };

struct Browser {
    Painter painter;
    bool has_page;
    Buffer controls; /* as the page last got them */

    /* The frame so far, and the cell that would go on with its last run. */
    Buffer runs;
    int x;
    int y;
    Style style;
};

static void send_and_free(Buffer *line)
{
    file_write_all(STDOUT_FILENO, buffer_text(line), (size_t)line->length);
    buffer_free(line);
}

static void add_escaped(Buffer *json, uint32_t glyph)
{
    if (glyph < ' ' || glyph == '"' || glyph == '\\')
        buffer_printf(json, "\\u%04x", (unsigned)glyph);
    else
        buffer_add_glyph(json, glyph);
}

static void put_cell(void *context, int x, int y, Cell cell)
{
    Browser *browser = context;
    Buffer *runs = &browser->runs;
    if (runs->length == 0 || x != browser->x || y != browser->y || cell.style != browser->style)
        buffer_printf(runs, "%s%d,%d,%d,\"", runs->length ? "\"," : "[", x, y, cell.style);
    add_escaped(runs, cell.glyph);
    if (cell.mark) {
        add_escaped(runs, MARK_FOLLOWS);
        add_escaped(runs, cell.mark);
    }
    browser->x = x + 1;
    browser->y = y;
    browser->style = cell.style;
}

bool browser_is_far_end(void)
{
    const char *type = getenv("TERM");
    return type && strcmp(type, BROWSER_TERM) == 0 && !isatty(STDOUT_FILENO);
}

Browser *browser_open(void)
{
    Browser *browser = memory_new(1, sizeof *browser);
    browser->painter = (Painter){put_cell, browser, .style_bytes = RUN_BYTES};
    painter_reset(&browser->painter, 80, 24);
    return browser;
}

void browser_close(Browser *browser)
{
    canvas_free(&browser->painter.shown);
    buffer_free(&browser->controls);
    free(browser);
}

void browser_reset(Browser *browser, uint32_t serial, int width, int height)
{
    const Canvas *shown = &browser->painter.shown;
    painter_reset(&browser->painter, clamp_int(width, 1, MOST_HOSTED_COLUMNS),
                  clamp_int(height, 1, MOST_HOSTED_ROWS));
    browser->has_page = true;
    buffer_free(&browser->controls);
    Buffer line = {0};
    buffer_printf(&line, "{\"serial\":%u,\"width\":%d,\"height\":%d,\"inks\":", (unsigned)serial,
                  shown->width, shown->height);
    for (Ink ink = 0; ink < INK_COUNT; ink++)
        buffer_printf(&line, "%c%d", ink ? ',' : '[', palette_colour(ink, DIRECT_COLOURS));
    buffer_add(&line, "]}\n");
    send_and_free(&line);
}

bool browser_has_page(const Browser *browser)
{
    return browser->has_page;
}

const Canvas *browser_shown(const Browser *browser)
{
    return &browser->painter.shown;
}

Delivered browser_deliver(Browser *browser, const Canvas *canvas, Delivery delivery)
{
    Delivered sent = painter_deliver(&browser->painter, canvas, delivery);
    if (browser->runs.length > 0)
        buffer_add(&browser->runs, "\"]\n");
    sent.bytes = browser->runs.length;
    send_and_free(&browser->runs);
    return sent;
}

void browser_offer_controls(Browser *browser, const TouchControl *controls, int count)
{
    Buffer line = {0};
    buffer_add(&line, "{\"controls\":[");
    for (int i = 0; i < count; i++) {
        buffer_add(&line, i > 0 ? ",[" : "[");
        json_add_string(&line, controls[i].key);
        buffer_add(&line, ",");
        json_add_string(&line, controls[i].label);
        buffer_add(&line, "]");
    }
    buffer_add(&line, "]}\n");
    if (!buffer_equals(&line, &browser->controls))
        file_write_all(STDOUT_FILENO, line.bytes, (size_t)line.length);
    buffer_free(&browser->controls);
    browser->controls = line;
}

void browser_probe(void)
{
    file_write_all(STDOUT_FILENO, "0\n", 2);
}
