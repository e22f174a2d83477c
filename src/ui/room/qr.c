#include "ui/room/room.h"

#include <qrencode.h>

#include "base/maths.h"

/* In modules, which are its small squares. The standard asks for 4, and phones do with less. */
enum { MARGIN = 2 };

/* `x` is in columns and `y` in half rows, which are about as long. */
static bool is_dark(const QRcode *code, int scale, int x, int y)
{
    x = x / scale - MARGIN;
    y = y / scale - MARGIN;
    return x >= 0 && y >= 0 && x < code->width && y < code->width &&
           (code->data[y * code->width + x] & 1);
}

void draw_qr(Area *area, int most_columns, const char *text)
{
    QRcode *code = QRcode_encodeString(text, 0, QR_ECLEVEL_L, QR_MODE_8, 1);
    if (!code)
        return;
    int modules = code->width + 2 * MARGIN;
    int scale = min_int(most_columns, 2 * area->height) / modules;
    /* ASCII has no half blocks. */
    scale -= area->canvas->ascii ? scale % 2 : 0;
    int side = modules * scale;
    Area square = area_centred(area_take_right(area, side), side, (side + 1) / 2);
    for (int y = 0; y < square.height; y++) {
        for (int x = 0; x < square.width; x++) {
            bool upper = is_dark(code, scale, x, 2 * y);
            bool lower = is_dark(code, scale, x, 2 * y + 1);
            /* A whole block may leave a gap between rows, and a reversed blank does not. */
            draw_glyph(square, x, y, upper ? ON_WHITE | REVERSE : ON_WHITE,
                       upper == lower ? ' ' : U'▄');
        }
    }
    QRcode_free(code);
}
