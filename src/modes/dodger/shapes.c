#include "modes/dodger/dodger.h"

#include <limits.h>

#include "canvas/draw.h"

/* A dot's radius, as a share of the hit radius. The snake's head and tail take the rest. */
static const double dot_share = 0.45;

View dodger_view(Area area, const Scene *scene)
{
    const DodgerSettings *settings = scene->design->settings;
    return (View){area,
                  {area.width / settings->width, area.height / settings->height},
                  dodger_hit_radius(scene->design, &scene->game->levers),
                  scene->lean || area.canvas->ascii};
}

/* The first of the cells or pixels that a thing covers along one axis, and how many. */
typedef struct {
    int first;
    int count;
} Span;

/*
 * A size is rounded apart from its place, so that a thing keeps its shape as it moves. The snake's
 * is rounded up, so that no touch shows a gap.
 */
static Span span_of(const View *view, double place, Size size, double per_px, int limit)
{
    double touching = fmin(2 * view->radius * per_px, 1e6);
    int dot = max_int(1, round_int(dot_share * touching));
    int count = size == SIZE_POINT ? 1
                : size == SIZE_DOT ? dot
                                   : max_int(dot, (int)ceil(touching * 1.05) - dot);
    return (Span){clamp_int(round_int(place * per_px - count / 2.0), 1 - count, limit - 1), count};
}

Area view_cells(const View *view, Spot spot, Size size)
{
    Span across = span_of(view, spot.x, size, view->cells_per_px.x, view->area.width);
    Span down = span_of(view, spot.y, size, view->cells_per_px.y, view->area.height);
    return area_part(view->area, across.first, down.first, across.count, down.count);
}

int view_column(const View *view, Spot spot)
{
    return view_cells(view, spot, SIZE_POINT).left - view->area.left;
}

int view_row(const View *view, Spot spot)
{
    return view_cells(view, spot, SIZE_POINT).top - view->area.top;
}

void draw_disc(const View *view, Spot spot, Size size, Style style, uint32_t glyph)
{
    if (view->coarse) {
        draw_fill(view_cells(view, spot, size), style, glyph);
        return;
    }
    Area area = view->area;
    Span across = span_of(view, spot.x, size, view->cells_per_px.x * PIXELS_ACROSS,
                          area.width * PIXELS_ACROSS);
    Span down =
        span_of(view, spot.y, size, view->cells_per_px.y * PIXELS_DOWN, area.height * PIXELS_DOWN);
    /* One pixel would look like a dot. */
    if (size == SIZE_HEAD && down.count == 1)
        down = (Span){round_int(spot.y * view->cells_per_px.y * PIXELS_DOWN) - 1, 2};
    if (size >= SIZE_SNAKE && across.count == 1)
        across = (Span){round_int(spot.x * view->cells_per_px.x * PIXELS_ACROSS) - 1, 2};
    draw_pixel_ellipse(area, across.first, down.first, across.count, down.count,
                       style & ~(Style)REVERSE);
}

static void draw_speck(const View *view, double x, double y, Style style)
{
    draw_dot(view->area, x * view->cells_per_px.x * DOTS_ACROSS,
             y * view->cells_per_px.y * DOTS_DOWN, style);
}

/* A trail is the last quarter of a second, so it shows which way a dot goes and how fast. */
static void draw_long_trail(const View *view, Dot dot, double frames, Style style)
{
    enum { SPECKS = 4 };
    double speed = fabsf(dot.vx + dot.vy);
    for (int i = 1; i <= SPECKS && speed > 0; i++) {
        double back = dot_share * view->radius / speed + frames * i / SPECKS;
        draw_speck(view, dot.x - dot.vx * back, dot.y - dot.vy * back, style);
    }
}

/* One speck behind a slow dot and three behind a fast one. They move with its cell, to save bytes.
 */
static void draw_short_trail(const View *view, Dot dot, Style style)
{
    Spot spot = {dot.x, dot.y};
    int x = span_of(view, dot.x, SIZE_POINT, view->cells_per_px.x * PIXELS_ACROSS, INT_MAX).first;
    int y = span_of(view, dot.y, SIZE_POINT, view->cells_per_px.y * PIXELS_DOWN, INT_MAX).first;
    int across = (dot.vx < 0) - (dot.vx > 0);
    int down = (dot.vy < 0) - (dot.vy > 0);
    int first_x = across ? (view_column(view, spot) + across) * DOTS_ACROSS + (across < 0) : x;
    int first_y = down ? (view_row(view, spot) + down) * DOTS_DOWN + (down < 0 ? DOTS_DOWN - 1 : 0)
                       : y * DOTS_DOWN / PIXELS_DOWN;
    for (int i = 0; i < (dot.class >= FAST_HORIZONTAL ? 3 : 1); i++)
        draw_dot(view->area, first_x + i * across, first_y + i * down, style);
}

void draw_trail(const View *view, const Scene *scene, Dot dot, Style style)
{
    if (view->coarse)
        return;
    if (view->area.width >= WIDE_FIELD_COLUMNS)
        draw_long_trail(view, dot, scene->design->game.fps / 4.0, style);
    else
        draw_short_trail(view, dot, style);
}

void draw_one_dot(const View *view, Dot dot, Style style)
{
    draw_disc(view, (Spot){dot.x, dot.y}, SIZE_DOT, style,
              class_looks[dot.class].glyphs[dot.vx + dot.vy > 0]);
}

static bool is_near(const View *view, Dot dot, Spot spot)
{
    return fabsf(dot.x - spot.x) < view->radius + 2 / view->cells_per_px.x &&
           fabsf(dot.y - spot.y) < view->radius + 2 / view->cells_per_px.y;
}

void draw_dot_streak(const View *view, Dot dot, Snake snake, Style style)
{
    Span across = span_of(view, dot.x, SIZE_DOT, view->cells_per_px.x * PIXELS_ACROSS,
                          view->area.width * PIXELS_ACROSS);
    Span down = span_of(view, dot.y, SIZE_DOT, view->cells_per_px.y * PIXELS_DOWN,
                        view->area.height * PIXELS_DOWN);
    if (view->coarse || across.count * down.count > 1 || is_near(view, dot, snake.head) ||
        is_near(view, dot, snake.tail))
        return;
    int x = across.first + (dot.vx < 0) - (dot.vx > 0);
    int y = down.first + (dot.vy < 0) - (dot.vy > 0);
    draw_pixel(view->area, x, y, style);
}

void draw_snake_body(const View *view, Snake snake, double wave, Style style)
{
    enum { BANDS = 5 };
    double dx = snake.tail.x - snake.head.x;
    double dy = snake.tail.y - snake.head.y;
    double length = fmax(1e-6, hypot(dx, dy));
    int steps = (int)fmin(500, 2 + length * view->cells_per_px.x * DOTS_ACROSS * 2);
    for (int i = 0; i <= steps; i++) {
        double along = (double)i / steps;
        Spot spot = {(float)(snake.head.x + dx * along), (float)(snake.head.y + dy * along)};
        if (view->coarse) {
            draw_fill(view_cells(view, spot, SIZE_POINT), style, U'•');
            continue;
        }
        double sway = sin(PI * along) * sin(2 * PI * along - wave) * length / 7;
        /* It has some girth in the smallest window too. */
        double girth = lerp(0.55, 0.2, along) * fmax(view->radius, 1.3 / view->cells_per_px.x);
        Style band = (int)(along * BANDS) % 2 && (style & STYLE_INK) == INK_GREEN
                         ? INK_YELLOW | BOLD
                         : style;
        for (int side = -3; side <= 3; side++) {
            double out = (sway + side * girth / 3) / length;
            draw_speck(view, spot.x - dy * out, spot.y + dx * out, band);
        }
    }
}

void draw_snake_path(const View *view, Snake snake, float spacing)
{
    enum { MARKS = 3 };
    for (int mark = 1; mark <= MARKS; mark++) {
        Spot spot = spot_towards(snake.head, snake.cursor, spacing * (float)mark, 0);
        draw_speck(view, spot.x, spot.y, INK_GREEN | BOLD);
    }
    Spot tip = spot_towards(snake.head, snake.cursor, spacing * 0.8F, 0);
    Point scale = {view->cells_per_px.x * DOTS_ACROSS, view->cells_per_px.y * DOTS_DOWN};
    draw_dot_line(view->area, snake.head.x * scale.x, snake.head.y * scale.y, tip.x * scale.x,
                  tip.y * scale.y, INK_RED | BOLD);
}

void draw_snake_eyes(const View *view, Snake snake, Style style)
{
    Cell *cell = area_cell(view_cells(view, snake.head, SIZE_POINT), 0, 0);
    bool sideways = fabsf(snake.cursor.x - snake.head.x) > fabsf(snake.cursor.y - snake.head.y);
    if (cell && cell->glyph == U'█')
        *cell = (Cell){sideways ? ':' : '"', 0, (uint16_t)(style | REVERSE)};
}
