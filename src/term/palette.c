#include "term/screen.h"

/*
 * Middle tones, which can be read on black, on white and on Solarized. The basic yellows cannot,
 * and nor can colour 8, which is the background of Solarized Dark.
 */
static const struct {
    int of_8;
    int of_16;
    int of_256;
    int direct;
} inks[INK_COUNT] = {
    [INK_PLAIN] = {USUAL_COLOUR, USUAL_COLOUR, USUAL_COLOUR, USUAL_COLOUR},
    [INK_DIM] = {USUAL_COLOUR, USUAL_COLOUR, 244, 0x808080},
    [INK_RED] = {1, 9, 203, 0xff5f5f},
    [INK_GREEN] = {2, 2, 34, 0x00af00},
    [INK_YELLOW] = {USUAL_COLOUR, USUAL_COLOUR, 172, 0xd78700},
    [INK_BLUE] = {4, 12, 69, 0x5f87ff},
    [INK_SKY] = {6, 6, 38, 0x00afd7},
    [INK_BROWN] = {3, 3, 130, 0xaf5f00},
    [INK_PURPLE] = {5, 13, 170, 0xd75fd7},
};

int palette_colour(Ink ink, int colours)
{
    if (colours >= DIRECT_COLOURS)
        return inks[ink].direct;
    if (colours >= 256)
        return inks[ink].of_256;
    return colours >= 16 ? inks[ink].of_16 : inks[ink].of_8;
}

int palette_style_bytes(int colours)
{
    if (colours >= DIRECT_COLOURS)
        return 27;
    if (colours >= 256)
        return 20;
    return colours > 0 ? 14 : 8;
}
