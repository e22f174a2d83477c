#include "canvas/draw.h"

#include "base/text.h"

static char from_braille(uint32_t dots)
{
    bool top = dots & 0x09;
    bool middle = dots & 0x36;
    bool bottom = dots & 0xc0;
    if (top && bottom)
        return ':';
    if (top)
        return '\'';
    return middle && !bottom ? '-' : '.';
}

char ascii_glyph(uint32_t glyph)
{
    /* Each pair is a glyph and its stand-in. */
    static const uint32_t pairs[] =
        U"─-│|╭+╮+╰+╯+┤+├+┬+┴+┼+└+━=┃#┏#┓#┗#┛#╎:┊:╌-"
        U"█#■#▉#▓%▒=░.▀\"▄o▁_▂_▃.▅o▆o▇#▌|▐|"
        U"▘'▝'▖.▗.▞/▚\\▛#▜#▙#▟#▏|▎|▍|▋#▊#╳x╵'╷.╹'╻."
        U"←<→>↑^↓v◄{►}▲A▼V↔-«<»>\u00a0 "
        U"★*✦*●O○o◆#◉@•o·.♥#♡-✗X✓+…~°*±~≈~−-’'‘'“\"”\"–-—-²2³3≤<≥>≠#€E£L¥Y∞8";
    glyph = text_unaccented(glyph);
    if (glyph < 0x80)
        return (char)glyph;
    if ((glyph & ~0xffU) == BRAILLE_BLANK)
        return from_braille(glyph);
    for (const uint32_t *pair = pairs; *pair; pair += 2)
        if (pair[0] == glyph)
            return (char)pair[1];
    return '?';
}
