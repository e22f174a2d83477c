#include "term/painter.h"

#include <string.h>

#include "base/maths.h"

enum { LEAST_REST_BYTES = 40 };

void painter_reset(Painter *painter, int width, int height)
{
    canvas_resize(&painter->shown, width, height);
    painter->first_row = painter->rest_row = 0;
}

/* Puts the changed cells of one row that are inside, or outside, the first area. */
static void show_row(Painter *painter, const Canvas *canvas, int y, Delivery delivery, bool inside,
                     Delivered *sent)
{
    const Cell *wanted = canvas_cell(canvas, 0, y);
    Cell *shown = canvas_cell(&painter->shown, 0, y);
    if (memcmp(wanted, shown, (size_t)canvas->width * sizeof(Cell)) == 0)
        return;
    int cursor = -MOVE_BYTES;

    for (int x = 0; x < canvas->width; x++) {
        if (memcmp(&wanted[x], &shown[x], sizeof(Cell)) == 0 ||
            area_covers(delivery.first, x, y) != inside)
            continue;
        Cell cell = wanted[x];
        if (inside && delivery.plain) {
            if (cell.glyph == shown[x].glyph && !((cell.style ^ shown[x].style) & REVERSE))
                continue;
            cell.style &= REVERSE | ON_WHITE;
        }
        shown[x] = cell;
        /* A blank looks the same in any ink, and keeping the ink saves two escape sequences. */
        if (cell.glyph == ' ' && !(cell.style & (REVERSE | ON_WHITE)))
            cell.style = (uint16_t)(painter->pen & (STYLE_INK | BOLD));
        painter->put(painter->context, x, y, cell);

        sent->bytes += min_int(x - cursor, MOVE_BYTES) +
                       (wanted[x].glyph < 0x80 || painter->shown.ascii ? 1 : 3);
        sent->bytes += cell.style != painter->pen ? painter->style_bytes : 0;
        painter->pen = cell.style;
        cursor = x + 1;
    }
}

static void show_first(Painter *painter, const Canvas *canvas, Delivery delivery, Delivered *sent)
{
    for (int i = 0; i < canvas->height && !sent->cut; i++) {
        show_row(painter, canvas, painter->first_row, delivery, true, sent);
        painter->first_row = (painter->first_row + 1) % canvas->height;
        sent->cut = sent->bytes >= delivery.allowance;
    }
}

/* One pass from top to bottom, over as many frames as it takes. It always gets a little room. */
static void show_rest(Painter *painter, const Canvas *canvas, Delivery delivery, Delivered *sent)
{
    int limit = max_int(delivery.allowance, sent->bytes + LEAST_REST_BYTES);
    bool from_top = painter->rest_row == 0;
    while (painter->rest_row < canvas->height && sent->bytes < limit)
        show_row(painter, canvas, painter->rest_row++, delivery, false, sent);
    sent->rest_passed = painter->rest_row == canvas->height;
    sent->rest_current = sent->rest_passed && from_top;
    if (sent->rest_passed)
        painter->rest_row = 0;
}

Delivered painter_deliver(Painter *painter, const Canvas *canvas, Delivery delivery)
{
    Delivered sent = {0};
    show_first(painter, canvas, delivery, &sent);
    if (!delivery.only_first)
        show_rest(painter, canvas, delivery, &sent);
    /* Each frame ends by going back to the plain style. */
    sent.bytes += painter->pen != INK_PLAIN ? painter->style_bytes / 2 : 0;
    painter->pen = INK_PLAIN;
    return sent;
}
