/* Leaves for each star as the last one lands, and stops under it. */
#include "bench/support/script.h"

enum { WIDTH = 640, HALF_BASKET = 70, BASKET_SPEED = 6, BASKET_ROW = FIELD_ROWS - 2 };

/* Nearer than this to its star, a basket at rest stays there. */
static const float near_enough = 20;

static bool find_basket(const Script *script, Spot *middle)
{
    int ends[2] = {0};
    int count = 0;
    for (int column = 0; column < FIELD_COLUMNS; column++)
        if (script_cell(script, column, BASKET_ROW).glyph == '#')
            ends[count++ > 0] = column;
    *middle = (Spot){script_spot(script, (ends[0] + ends[1]) / 2.0, 0).x, 0};
    return count == 2;
}

static bool find_lowest_star(const Script *script, float *x)
{
    for (int row = BASKET_ROW - 1; row >= 0; row--) {
        for (int column = 0; column < FIELD_COLUMNS; column++) {
            if (script_cell(script, column, row).glyph == '*') {
                *x = script_spot(script, column, row).x;
                return true;
            }
        }
    }
    return false;
}

static ActionKind choose_key(Script *script)
{
    Motion motion = script_motion(script);
    float star = 0;
    if (!find_lowest_star(script, &star))
        return ACT_FIRE;
    float way = (float)clamp(star, HALF_BASKET, WIDTH - HALF_BASKET) - motion.snake.cursor.x;
    ActionKind towards = way < 0 ? ACT_LEFT : ACT_RIGHT;
    return fabsf(way) > (motion.key == towards ? BASKET_SPEED : near_enough) ? towards : ACT_FIRE;
}

const ScriptedGame scripted_stars = {
    .design = "[game]\nmode = stars\ngap = 25\nlives = 0\n"
              "[difficulty]\nrule = fixed\n[level.Only]\nspeed = 1\n"
              "[stars]\ngravity = 0.15\nbasket_width = 140\nbasket_speed = 6\nspread = 170\n",
    .fps = 60,
    .field = {WIDTH, 480},
    .start = {.snake.cursor = {WIDTH / 2.0F, 0}, .goal = {WIDTH / 2.0F, 0}, .key = ACT_FIRE},
    .stride = {.cursor = BASKET_SPEED},
    .least = {HALF_BASKET, 0},
    .most = {WIDTH - HALF_BASKET, 0},
    .find_self = find_basket,
    .choose = choose_key,
};
