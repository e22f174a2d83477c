/* Solid shapes can touch; dotted lines are harmless. */
#include <limits.h>

#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"
#include "canvas/dots.h"
#include "canvas/label.h"
#include "canvas/pixels.h"
#include "modes/captions.h"
#include "modes/dodger/dodger.h"
#include "modes/noise.h"

static const double touch_seconds = 1.2;
static const double score_seconds = 0.4;

/* A dot's radius, as a share of the hit radius. The snake's head and tail take the rest. */
static const double dot_share = 0.45;

enum { COLUMNS_FOR_LONG_TRAILS = 70, ADVICE_ROWS = 2 };

typedef enum { SIZE_POINT, SIZE_DOT, SIZE_SNAKE } Size;

typedef struct {
    Area area;
    Point cells_per_px;
    double radius; /* the hit radius, in px */
    bool coarse;   /* whole glyphs, for ASCII and for a slow link */
} View;

static View view_of(Area area, const Scene *scene)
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

static Area cells_of(const View *view, Spot spot, Size size)
{
    Span across = span_of(view, spot.x, size, view->cells_per_px.x, view->area.width);
    Span down = span_of(view, spot.y, size, view->cells_per_px.y, view->area.height);
    return area_part(view->area, across.first, down.first, across.count, down.count);
}

static int column_of(const View *view, Spot spot)
{
    return cells_of(view, spot, SIZE_POINT).left - view->area.left;
}

static int row_of(const View *view, Spot spot)
{
    return cells_of(view, spot, SIZE_POINT).top - view->area.top;
}

/* `glyph` stands for the disc where the view is coarse. */
static void draw_disc(const View *view, Spot spot, Size size, Style style, uint32_t glyph)
{
    if (view->coarse) {
        draw_fill(cells_of(view, spot, size), style, glyph);
        return;
    }
    Area area = view->area;
    Span across = span_of(view, spot.x, size, view->cells_per_px.x * PIXELS_ACROSS,
                          area.width * PIXELS_ACROSS);
    Span down =
        span_of(view, spot.y, size, view->cells_per_px.y * PIXELS_DOWN, area.height * PIXELS_DOWN);
    /* One pixel would look like a dot. */
    if (size == SIZE_SNAKE && across.count == 1)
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
static void draw_trail(const View *view, Dot dot, double frames)
{
    enum { SPECKS = 4 };
    double speed = fabsf(dot.vx + dot.vy);
    for (int i = 1; i <= SPECKS && speed > 0; i++) {
        double back = dot_share * view->radius / speed + frames * i / SPECKS;
        draw_speck(view, dot.x - dot.vx * back, dot.y - dot.vy * back,
                   class_looks[dot.class].ink | BOLD);
    }
}

/* One speck behind a slow dot and three behind a fast one. They move with its cell, to save bytes.
 */
static void draw_short_trail(const View *view, Dot dot)
{
    Spot spot = {dot.x, dot.y};
    int x = span_of(view, dot.x, SIZE_POINT, view->cells_per_px.x * PIXELS_ACROSS, INT_MAX).first;
    int y = span_of(view, dot.y, SIZE_POINT, view->cells_per_px.y * PIXELS_DOWN, INT_MAX).first;
    int across = (dot.vx < 0) - (dot.vx > 0);
    int down = (dot.vy < 0) - (dot.vy > 0);
    int first_x = across ? (column_of(view, spot) + across) * DOTS_ACROSS + (across < 0) : x;
    int first_y = down ? (row_of(view, spot) + down) * DOTS_DOWN + (down < 0 ? DOTS_DOWN - 1 : 0)
                       : y * DOTS_DOWN / PIXELS_DOWN;
    for (int i = 0; i < (dot.class >= FAST_HORIZONTAL ? 3 : 1); i++)
        draw_dot(view->area, first_x + i * across, first_y + i * down,
                 class_looks[dot.class].ink | BOLD);
}

static void draw_one_dot(const View *view, Dot dot, Style style)
{
    draw_disc(view, (Spot){dot.x, dot.y}, SIZE_DOT, style,
              class_looks[dot.class].glyphs[dot.vx + dot.vy > 0]);
}

/* The body waves as the snake travels, and thins towards the tail. */
static void draw_body(const View *view, Snake snake, double wave, Style style)
{
    double dx = snake.tail.x - snake.head.x;
    double dy = snake.tail.y - snake.head.y;
    double length = fmax(1e-6, hypot(dx, dy));
    int steps = (int)fmin(500, 2 + length * view->cells_per_px.x * DOTS_ACROSS * 2);
    for (int i = 0; i <= steps; i++) {
        double along = (double)i / steps;
        Spot spot = {(float)(snake.head.x + dx * along), (float)(snake.head.y + dy * along)};
        if (view->coarse) {
            draw_fill(cells_of(view, spot, SIZE_POINT), style, U'•');
            continue;
        }
        double sway = sin(PI * along) * sin(2 * PI * along - wave) * length / 7;
        for (int side = -2; side <= 2; side++) {
            double out = (sway + side * view->radius * lerp(0.2, 0.1, along)) / length;
            draw_speck(view, spot.x - dy * out, spot.y + dx * out, style);
        }
    }
}

/* Specks from the head to the cursor show the way that the snake will take. */
static void draw_path(const View *view, Snake snake, float spacing)
{
    enum { MARKS = 3 };
    for (int mark = 1; mark <= MARKS; mark++) {
        Spot spot = spot_towards(snake.head, snake.cursor, spacing * (float)mark, 0);
        draw_speck(view, spot.x, spot.y, INK_GREEN | BOLD);
    }
}

/* Only a head that fills a whole cell has room for eyes. */
static void draw_eyes(const View *view, Snake snake, Style style)
{
    Cell *cell = area_cell(cells_of(view, snake.head, SIZE_POINT), 0, 0);
    bool sideways = fabsf(snake.cursor.x - snake.head.x) > fabsf(snake.cursor.y - snake.head.y);
    if (cell && cell->glyph == U'█')
        *cell = (Cell){sideways ? ':' : '"', 0, (uint16_t)(style | REVERSE)};
}

static void draw_snake(const View *view, const Scene *scene, Snake snake)
{
    const Game *game = scene->game;
    const DodgerState *state = dodger_state(game);
    const DodgerSettings *settings = scene->design->settings;
    bool safe = game->frame < state->safe_until && !game_over(game);
    Style style = (safe ? INK_PLAIN : INK_GREEN) | BOLD;
    if (!view->coarse && !game_over(game))
        draw_path(view, snake, (float)(settings->width / 25));
    draw_body(view, snake, 8 * fmax(0, game_since(game, scene->design, state->wakes)), style);
    draw_disc(view, snake.tail, SIZE_SNAKE, INK_PLAIN | BOLD, U'●');
    draw_disc(view, snake.head, SIZE_SNAKE, style | REVERSE, '@');
    draw_eyes(view, snake, style);
}

static bool is_cursor_still(const Scene *scene)
{
    const DodgerState *state = dodger_state(scene->game);
    const Steering *steering = &scene->game->steering;
    return !steering->x && !steering->y &&
           spot_distance_squared(state->goal, state->snake.cursor) < 1e-4F;
}

/* A rolling cursor points the way that it rolls, but not in ASCII, where the dots are arrows. */
static void draw_cursor(const View *view, const Scene *scene, Spot cursor)
{
    const DodgerState *state = dodger_state(scene->game);
    float dx = state->goal.x - cursor.x;
    float dy = state->goal.y - cursor.y;
    uint32_t arrow = fabsf(dx) > fabsf(dy) ? (dx < 0 ? U'←' : U'→') : (dy < 0 ? U'↑' : U'↓');
    bool points = state->rolling && !is_cursor_still(scene) && !view->coarse;
    draw_fill(cells_of(view, cursor, SIZE_DOT), INK_PURPLE | BOLD | REVERSE, points ? arrow : '+');
}

/* Until the snake wakes, each thing on the field is named. */
static void draw_names(const View *view, Snake snake)
{
    Area cursor = cells_of(view, snake.cursor, SIZE_DOT);
    Area head = cells_of(view, snake.head, SIZE_SNAKE);
    draw_near(view->area, column_of(view, snake.cursor), cursor.top - view->area.top - 1,
              INK_PURPLE | BOLD, "you steer this");
    draw_near(view->area, column_of(view, snake.head), head.top - view->area.top + head.height + 1,
              INK_GREEN | BOLD, "keep head and tail safe");
}

/* At the top, unless the snake is there. */
static void draw_advice(const View *view, const Scene *scene)
{
    char advice[160];
    TEXT_SET(advice, "%s [%s %s %s %s]",
             !is_cursor_still(scene) ? "Lead it clear of dots:"
             : scene->holds_keys     ? "Keep moving! Hold"
                                     : "Keep moving! Press",
             scene->key_names[ACT_LEFT], scene->key_names[ACT_UP], scene->key_names[ACT_DOWN],
             scene->key_names[ACT_RIGHT]);
    Snake snake = dodger_state(scene->game)->snake;
    bool top_is_free =
        min_int(row_of(view, snake.head), row_of(view, snake.tail)) > ADVICE_ROWS + 2;
    int row = top_is_free ? 1 : view->area.height - 1 - ADVICE_ROWS;
    draw_warm_up(view->area, scene, row, row + 1, advice);
}

static Spot touched_part(const Touch *touch)
{
    return touch->kind == COLLISION_TAIL ? touch->snake.tail : touch->snake.head;
}

/* In dots. It widens with age. */
static double ring_radius(const View *view, double age)
{
    return fmax(6, 2.2 * view->radius * view->cells_per_px.y * DOTS_DOWN) + floor(age * 3) * 2;
}

static void draw_ring(const View *view, const Touch *touch, double age)
{
    Spot spot = touched_part(touch);
    draw_dot_circle(view->area, spot.x * view->cells_per_px.x * DOTS_ACROSS,
                    spot.y * view->cells_per_px.y * DOTS_DOWN, ring_radius(view, age), 1.5,
                    INK_RED | BOLD);
}

/* Above or below the ring: where there is room, away from the rest of the snake. */
static void draw_touch_cause(const View *view, const Scene *scene, const Touch *touch)
{
    Spot spot = touched_part(touch);
    int row = row_of(view, spot);
    int away = (int)fmin(ring_radius(view, 0) / DOTS_DOWN + 2, view->area.height / 2.0);
    bool below = row < away || (row + away < view->area.height &&
                                2 * spot.y > touch->snake.head.y + touch->snake.tail.y);
    draw_cause(view->area, scene, column_of(view, spot), below ? row + away : row - away);
}

/* The moment of the touch, which lies between two frames, with all that had no part in it dimmed.
 */
static void draw_last_touch(const View *view, const Scene *scene)
{
    const DodgerState *state = dodger_state(scene->game);
    const Touch *touch = &state->touch;
    bool by_dot = touch->kind != COLLISION_CAUGHT;
    draw_ring(view, touch, 0);
    for (int i = 0; i < state->dots.count; i++)
        if (!by_dot || dots_at(&state->dots, i).number != touch->dot.number)
            draw_one_dot(view, dots_at(&state->dots, i), INK_DIM);
    draw_touch_cause(view, scene, touch);
    draw_snake(view, scene, touch->snake);
    draw_cursor(view, scene, touch->snake.cursor);
    if (by_dot)
        draw_one_dot(view, touch->dot, INK_RED | BOLD | REVERSE);
    if (view->coarse)
        draw_fill(cells_of(view, touched_part(touch), SIZE_POINT), INK_RED | BOLD | REVERSE, 'X');
}

/* These go under the snake and the dots, and so hide nothing. */
static void draw_notices(const View *view, const Scene *scene)
{
    const Game *game = scene->game;
    const DodgerState *state = dodger_state(game);
    if (state->scored_frame && game_since(game, scene->design, state->scored_frame) < score_seconds)
        draw_format(view->area, 7, 0, INK_GREEN, "+%s",
                    number_short(game->levers.multiplier, 1).text);
    double age = game_since_settled(game, scene->design, state->touch.frame);
    if (state->touch.kind != COLLISION_NONE && age < touch_seconds) {
        if (!scene->lean)
            draw_ring(view, &state->touch, age);
        draw_touch_cause(view, scene, &state->touch);
    }
    if (is_warming_up(scene))
        draw_advice(view, scene);
    if (game->frame < state->wakes && game_player(game)->frames > 0)
        draw_names(view, state->snake);
}

void dodger_draw(Area area, const Scene *scene)
{
    const DodgerState *state = dodger_state(scene->game);
    View view = view_of(area, scene);
    if (ended_by_miss(scene)) {
        draw_last_touch(&view, scene);
        return;
    }
    draw_noise(area, scene);
    for (int i = 0; i < state->dots.count && !view.coarse; i++) {
        if (area.width >= COLUMNS_FOR_LONG_TRAILS)
            draw_trail(&view, dots_at(&state->dots, i), scene->design->game.fps / 4.0);
        else
            draw_short_trail(&view, dots_at(&state->dots, i));
    }
    draw_notices(&view, scene);
    draw_snake(&view, scene, state->snake);
    for (int i = 0; i < state->dots.count; i++) {
        Dot dot = dots_at(&state->dots, i);
        draw_one_dot(&view, dot, class_looks[dot.class].ink | BOLD);
    }
    draw_cursor(&view, scene, state->snake.cursor);
}

Action dodger_point(Area area, const Scene *scene, int x, int y)
{
    const DodgerSettings *settings = scene->design->settings;
    return (Action){.kind = ACT_POINT,
                    .x = (x + 0.5) / area.width * settings->width,
                    .y = (y + 0.5) / area.height * settings->height};
}

void dodger_read_out(const Scene *scene, Readout *readout)
{
    const DodgerSettings *settings = scene->design->settings;
    const Levers *levers = &scene->game->levers;
    const Dots *dots = &dodger_state(scene->game)->dots;
    TEXT_SET(readout->speed, "%s = %s × %s",
             number_short(settings->max_speed * levers->speed, 2).text,
             number_short(settings->max_speed, 3).text, number_short(levers->speed, 2).text);
    TEXT_SET(readout->speed_note, "fastest; slowest %s",
             number_short(settings->min_speed * levers->speed, 2).text);
    TEXT_SET(readout->gap_note, "frames (%.2f s)", (double)levers->gap / scene->design->game.fps);

    int slow = dots->in_class[SLOW_HORIZONTAL] + dots->in_class[SLOW_VERTICAL];
    TEXT_SET(readout->population_note, "%d, %d%% slow", dots->count,
             round_int(100.0 * slow / max_int(1, dots->count)));
    for (DotClass class = 0; class < CLASS_COUNT; class ++) {
        const ClassLook *look = &class_looks[class];
        readout_add(readout, look->label,
                    (Tally){scene->lean || scene->ascii ? look->glyphs[1] : U'▖', look->ink,
                            dots->in_class[class], .is_total = false});
    }
}
