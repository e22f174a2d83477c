#include "base/number.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "modes/dodger/dodger.h"
#include "modes/overlays.h"

static const double touch_seconds = 1;
static const double score_seconds = 0.4;

enum { ADVICE_ROWS = 2 };

static void draw_snake(const View *view, const Scene *scene, Snake snake)
{
    const Game *game = scene->game;
    const DodgerState *state = dodger_state(game);
    const DodgerSettings *settings = scene->design->settings;
    bool safe = game->frame < state->safe_until && !game_over(game);
    Style style = (safe ? INK_PLAIN : INK_GREEN) | BOLD;
    if (!view->coarse && !game_over(game))
        draw_snake_path(view, snake, (float)(settings->width / 25));
    draw_snake_body(view, snake, 8 * fmax(0, game_since(game, scene->design, state->wakes)), style);
    draw_disc(view, snake.tail, SIZE_SNAKE, style, U'●');
    draw_disc(view, snake.head, SIZE_HEAD, style | REVERSE, '@');
    draw_snake_eyes(view, snake, style);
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
    Area cells = view_cells(view, cursor, SIZE_DOT);
    /* In a wide field one cell is easily lost, so it gets brackets. */
    int left = cells.left - view->area.left;
    for (int side = 0; side < 2 && view->area.width >= WIDE_FIELD_COLUMNS; side++)
        draw_near_if_clear(view->area, side ? left + cells.width + 1 : left - 2,
                           view_row(view, cursor), INK_PURPLE, side ? ")" : "(");
    draw_fill(cells, INK_PURPLE | BOLD | REVERSE, points ? arrow : '+');
}

/* Until the snake wakes, each thing on the field is named. */
static void draw_names(const View *view, Snake snake)
{
    Area cursor = view_cells(view, snake.cursor, SIZE_DOT);
    Area head = view_cells(view, snake.head, SIZE_SNAKE);
    draw_near(view->area, view_column(view, snake.cursor), cursor.top - view->area.top - 1,
              INK_PURPLE | BOLD, "you steer this");
    draw_near(view->area, view_column(view, snake.head),
              head.top - view->area.top + head.height + 1, INK_GREEN | BOLD,
              "keep head and tail safe");
}

/* At the top, unless the snake is there. */
static void draw_advice(const View *view, const Scene *scene)
{
    Sentence advice = sentence("%s [%s %s %s %s]",
                               !is_cursor_still(scene) ? "Lead it clear of dots:"
                               : scene->holds_keys     ? "Keep moving! Hold"
                                                       : "Keep moving! Press",
                               scene->key_names[ACT_LEFT], scene->key_names[ACT_UP],
                               scene->key_names[ACT_DOWN], scene->key_names[ACT_RIGHT]);
    Snake snake = dodger_state(scene->game)->snake;
    bool top_is_free =
        min_int(view_row(view, snake.head), view_row(view, snake.tail)) > ADVICE_ROWS + 2;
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
    int row = view_row(view, spot);
    int away = (int)fmin(ring_radius(view, 0) / DOTS_DOWN + 2, view->area.height / 2.0);
    bool below = row < away || (row + away < view->area.height &&
                                2 * spot.y > touch->snake.head.y + touch->snake.tail.y);
    draw_cause(view->area, scene, view_column(view, spot), below ? row + away : row - away);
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
            draw_trail(view, scene, dots_at(&state->dots, i), INK_DIM);
    if (by_dot)
        draw_trail(view, scene, touch->dot, INK_RED | BOLD);
    for (int i = 0; i < state->dots.count; i++)
        if (!by_dot || dots_at(&state->dots, i).number != touch->dot.number)
            draw_one_dot(view, dots_at(&state->dots, i), INK_DIM);
    draw_touch_cause(view, scene, touch);
    draw_snake(view, scene, touch->snake);
    draw_cursor(view, scene, touch->snake.cursor);
    if (by_dot)
        draw_one_dot(view, touch->dot, INK_RED | BOLD | REVERSE);
    if (view->coarse)
        draw_fill(view_cells(view, touched_part(touch), SIZE_POINT), INK_RED | BOLD | REVERSE, 'X');
}

static double touch_age(const Scene *scene)
{
    return since_settled(scene, dodger_state(scene->game)->touch.frame);
}

static bool is_touch_fresh(const Scene *scene)
{
    return dodger_state(scene->game)->touch.kind != COLLISION_NONE &&
           touch_age(scene) < touch_seconds;
}

static void draw_notices(const View *view, const Scene *scene)
{
    const Game *game = scene->game;
    const DodgerState *state = dodger_state(game);
    if (state->scored_frame && game_since(game, scene->design, state->scored_frame) < score_seconds)
        draw_format(view->area, 7, 0, INK_GREEN, "+%s",
                    number_short(game->levers.multiplier, 1).text);
    if (is_touch_fresh(scene))
        draw_touch_cause(view, scene, &state->touch);
    if (game->frame < state->safe_until && !is_touch_fresh(scene))
        draw_near(view->area, view_column(view, state->snake.head),
                  view_row(view, state->snake.head) +
                      (state->snake.head.y < state->snake.tail.y ? -1 : 1),
                  BOLD, "safe");
    if (is_warming_up(scene))
        draw_advice(view, scene);
    if (game->frame < state->wakes && game_player(game)->frames > 0)
        draw_names(view, state->snake);
}

void dodger_draw(Area area, const Scene *scene)
{
    const DodgerState *state = dodger_state(scene->game);
    View view = dodger_view(area, scene);
    if (ended_by_miss(scene)) {
        draw_last_touch(&view, scene);
        return;
    }
    draw_noise(area, scene);
    for (int i = 0; i < state->dots.count; i++) {
        Dot dot = dots_at(&state->dots, i);
        draw_trail(&view, scene, dot, class_looks[dot.class].ink | BOLD);
    }
    if (is_touch_fresh(scene) && !scene->lean)
        draw_ring(&view, &state->touch, touch_age(scene));
    /* Words may hide dots only while the snake is safe from them. */
    bool safe =
        is_warming_up(scene) || scene->game->frame < max_int(state->safe_until, state->wakes);
    if (!safe)
        draw_notices(&view, scene);
    draw_snake(&view, scene, state->snake);
    for (int i = 0; i < state->dots.count; i++) {
        Dot dot = dots_at(&state->dots, i);
        draw_dot_streak(&view, dot, state->snake, class_looks[dot.class].ink | BOLD);
        draw_one_dot(&view, dot, class_looks[dot.class].ink | BOLD);
    }
    if (safe)
        draw_notices(&view, scene);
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
    readout_add_gap(readout, scene);
    readout_add_working(
        readout, "Speed",
        sentence("%s = %s × %s", number_short(settings->max_speed * levers->speed, 2).text,
                 number_short(settings->max_speed, 3).text, number_short(levers->speed, 2).text),
        sentence("fastest; slowest %s", number_short(settings->min_speed * levers->speed, 2).text));

    int slow = dots->in_class[SLOW_HORIZONTAL] + dots->in_class[SLOW_VERTICAL];
    readout->builds_up = true;
    TEXT_SET(readout->population_note, "%d, %d%% slow", dots->count,
             round_int(100.0 * slow / max_int(1, dots->count)));
    for (DotClass class = 0; class < CLASS_COUNT; class ++) {
        const ClassLook *look = &class_looks[class];
        readout_add(readout, look->label,
                    (Tally){scene->lean || scene->ascii ? look->glyphs[1] : look->fill, look->ink,
                            dots->in_class[class], .is_total = false});
    }
}
