/* What `draw` draws with. Its coordinates are the game's own, and are scaled to the call's area. */
#include <string.h>

#include "base/maths.h"
#include "base/nearest.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "script/machine.h"

enum { MOST_SPRITE_ROWS = 64, FARTHEST = 1 << 20 };

/* An area seen as a grid of pixels, dots or cells. */
typedef struct {
    Area area;
    int width;
    int height;
    double x_scale; /* from the game's units */
    double y_scale;
} Grid;

static Grid grid_of(lua_State *lua, int across, int down)
{
    const Machine *machine = machine_of(lua);
    if (machine->function != SCRIPT_DRAW)
        luaL_error(lua, "the pen works only in draw");
    Area area = machine->call->area;
    int width = area.width * across;
    int height = area.height * down;
    return (Grid){area, width, height, width / machine->script.width,
                  height / machine->script.height};
}

static double number_at(lua_State *lua, int index)
{
    double value = luaL_checknumber(lua, index);
    luaL_argcheck(lua, !isnan(value), index, "it is not a number; look for 0 / 0");
    return clamp(value, -1e12, 1e12);
}

static Style colour_at(lua_State *lua, int index)
{
    static const char *const names[] = {"red",  "green", "yellow", "blue", "magenta",
                                        "cyan", "white", "grey",   NULL};
    static const Ink inks[] = {INK_RED,    INK_GREEN, INK_YELLOW, INK_BLUE,
                               INK_PURPLE, INK_SKY,   INK_PLAIN,  INK_DIM};
    const char *name = luaL_optstring(lua, index, "white");
    int found = name_index(text_same(name, "gray") ? "grey" : name, names);
    if (found < 0) {
        Excerpt typed = excerpt(name);
        return (Style)luaL_error(lua, "\"%s\" is not a colour; %s", typed.text,
                                 nearest_advice(typed.text, names).text);
    }
    return inks[found];
}

typedef struct {
    int first;
    int count;
} Span;

/* The size is rounded apart from the place, so that a thing keeps it as it moves. */
static Span span_of(double start, double size, double scale, int limit)
{
    double first = fmin(start, start + size) * scale;
    double count = fabs(size) * scale;
    Span span = {round_int(clamp(first, -FARTHEST, FARTHEST)),
                 size == 0 ? 0 : max_int(1, round_int(fmin(count, 2 * FARTHEST)))};
    /* What reaches the far edge must not stop a pixel short of it. */
    if (first + count >= limit - 1e-6 && span.count > 0 && span.first + span.count < limit)
        span.first = limit - span.count;
    return span;
}

/* Of the first four arguments: x, y, width and height. */
static void read_box(lua_State *lua, const Grid *grid, Span *x, Span *y)
{
    *x = span_of(number_at(lua, 1), number_at(lua, 3), grid->x_scale, grid->width);
    *y = span_of(number_at(lua, 2), number_at(lua, 4), grid->y_scale, grid->height);
}

static int box(lua_State *lua)
{
    Grid grid = grid_of(lua, PIXELS_ACROSS, PIXELS_DOWN);
    Style style = colour_at(lua, 5);
    Span across;
    Span down;
    read_box(lua, &grid, &across, &down);
    for (int y = max_int(0, down.first); y < min_int(grid.height, down.first + down.count); y++)
        for (int x = max_int(0, across.first); x < min_int(grid.width, across.first + across.count);
             x++)
            draw_pixel(grid.area, x, y, style);
    return 0;
}

static int circle(lua_State *lua)
{
    Grid grid = grid_of(lua, PIXELS_ACROSS, PIXELS_DOWN);
    double radius = fabs(number_at(lua, 3));
    Span x = span_of(number_at(lua, 1) - radius, 2 * radius, grid.x_scale, grid.width);
    Span y = span_of(number_at(lua, 2) - radius, 2 * radius, grid.y_scale, grid.height);
    draw_pixel_ellipse(grid.area, x.first, y.first, x.count, y.count, colour_at(lua, 4));
    return 0;
}

static int line(lua_State *lua)
{
    Grid grid = grid_of(lua, DOTS_ACROSS, DOTS_DOWN);
    /* Just short of whole, so that a line along the far edge is still inside. */
    double x = grid.x_scale * (1 - 1e-9);
    double y = grid.y_scale * (1 - 1e-9);
    draw_dot_line(grid.area, number_at(lua, 1) * x, number_at(lua, 2) * y, number_at(lua, 3) * x,
                  number_at(lua, 4) * y, colour_at(lua, 5));
    return 0;
}

static int text(lua_State *lua)
{
    Grid grid = grid_of(lua, 1, 1);
    char words[OPTION_TEXT_SIZE];
    text_copy(words, sizeof words, luaL_checkstring(lua, 3));
    int x = (int)floor(clamp(number_at(lua, 1) * grid.x_scale, -FARTHEST, FARTHEST));
    int y = (int)floor(clamp(number_at(lua, 2) * grid.y_scale, -FARTHEST, FARTHEST));
    draw_text(grid.area, x, y, colour_at(lua, 4), words);
    return 0;
}

typedef struct {
    bool lit[MOST_SPRITE_ROWS][MOST_SPRITE_ROWS];
    int width;
    int height;
} Sprite;

/* A row ends at a line end, so that one long string can hold them all. */
static void add_rows(lua_State *lua, Sprite *sprite, const char *rows)
{
    do {
        int x = 0;
        for (uint32_t glyph; *rows && (glyph = text_next(&rows)) != '\n'; x++) {
            luaL_argcheck(lua, x < MOST_SPRITE_ROWS && sprite->height < MOST_SPRITE_ROWS, 5,
                          "a sprite can be up to 64 by 64");
            sprite->lit[sprite->height][x] = glyph != ' ' && glyph != '.';
        }
        sprite->width = max_int(sprite->width, x);
        sprite->height = min_int(sprite->height + 1, MOST_SPRITE_ROWS);
    } while (*rows);
}

static void read_sprite(lua_State *lua, Sprite *sprite)
{
    if (!lua_istable(lua, 5)) {
        add_rows(lua, sprite, luaL_checkstring(lua, 5));
        return;
    }
    for (int i = 1; i <= min_int((int)lua_objlen(lua, 5), MOST_SPRITE_ROWS + 1); i++) {
        lua_rawgeti(lua, 5, i);
        luaL_argcheck(lua, lua_isstring(lua, -1), 5, "each row must be a string");
        add_rows(lua, sprite, lua_tostring(lua, -1));
        lua_pop(lua, 1);
    }
}

/* The sprite's row or column under the middle of this one of the grid's. */
static int sample(int place, Span span, int size)
{
    return (int)((place - span.first + 0.5) * size / span.count);
}

/* Solid pixels look best, but dots are twice as fine, so they draw what pixels would blur. */
static int sprite(lua_State *lua)
{
    Sprite sprite = {0};
    read_sprite(lua, &sprite);
    Style style = colour_at(lua, 6);
    Grid grid = grid_of(lua, PIXELS_ACROSS, PIXELS_DOWN);
    Span across;
    Span down;
    read_box(lua, &grid, &across, &down);
    bool in_dots = down.count < sprite.height && !grid.area.canvas->ascii;
    if (in_dots) {
        grid = grid_of(lua, DOTS_ACROSS, DOTS_DOWN);
        read_box(lua, &grid, &across, &down);
    }
    for (int y = max_int(0, down.first); y < min_int(grid.height, down.first + down.count); y++) {
        const bool *row = sprite.lit[sample(y, down, sprite.height)];
        for (int x = max_int(0, across.first); x < min_int(grid.width, across.first + across.count);
             x++) {
            if (row[sample(x, across, sprite.width)] && in_dots)
                draw_dot(grid.area, x, y, style | BOLD);
            else if (row[sample(x, across, sprite.width)])
                draw_pixel(grid.area, x, y, style);
        }
    }
    return 0;
}

void natives_push_pen(lua_State *lua)
{
    static const luaL_Reg pen[] = {{"box", box},       {"circle", circle}, {"line", line},
                                   {"sprite", sprite}, {"text", text},     {0}};
    luaL_newlib(lua, pen);
}
