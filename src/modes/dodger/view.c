#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"
#include "canvas/dots.h"
#include "canvas/label.h"
#include "modes/dodger/dodger.h"
#include "modes/noise.h"

static const double collision_seconds = 1.2;
static const double score_seconds = 0.4;

/* A dot within this many hit radii is shown as a threat. */
static const float alarm_radii = 3;

typedef struct {
    int x;
    int y;
} Square;

static Square square_of(Area area, const DodgerSettings *settings, Spot spot)
{
    return (Square){clamp_int((int)(spot.x / settings->width * area.width), 0, area.width - 1),
                    clamp_int((int)(spot.y / settings->height * area.height), 0, area.height - 1)};
}

static void draw_at(Area area, const DodgerSettings *settings, Spot spot, Style style,
                    uint32_t glyph)
{
    Square square = square_of(area, settings, spot);
    draw_glyph(area, square.x, square.y, style, glyph);
}

static void draw_dots(Area area, const Scene *scene)
{
    const DodgerState *state = dodger_state(scene->game);
    float alarm = alarm_radii * (float)dodger_hit_radius(scene->design, &scene->game->levers);
    for (int i = 0; i < state->dots.count; i++) {
        Dot dot = dots_at(&state->dots, i);
        const ClassLook *look = &class_looks[dot.class];
        Spot spot = {dot.x, dot.y};
        bool close = spot_distance_squared(spot, state->snake.head) < alarm * alarm ||
                     spot_distance_squared(spot, state->snake.tail) < alarm * alarm;
        draw_at(area, scene->design->settings, spot, look->ink | BOLD | (close ? REVERSE : 0),
                look->glyphs[dot.vx + dot.vy > 0]);
    }
}

/* Dots from the head to the cursor show the way that the snake will take. */
static void draw_path(Area area, const Scene *scene)
{
    enum { MARKS = 3 };
    const Snake *snake = &dodger_state(scene->game)->snake;
    const DodgerSettings *settings = scene->design->settings;
    float spacing = (float)(settings->width / 25);
    for (int mark = 1; mark <= MARKS; mark++)
        draw_at(area, settings, spot_towards(snake->head, snake->cursor, spacing * (float)mark, 0),
                INK_GREEN, U'·');
}

static void draw_snake(Area area, const Scene *scene)
{
    enum { SEGMENTS = 8 };
    const Game *game = scene->game;
    const DodgerState *state = dodger_state(game);
    const DodgerSettings *settings = scene->design->settings;
    bool safe = game->frame < state->safe_until && !game_over(game);
    Ink ink = safe ? INK_YELLOW : INK_GREEN;
    for (int i = 1; i < SEGMENTS; i++) {
        float along = (float)settings->tail_length * (float)i / SEGMENTS;
        draw_at(area, settings, spot_towards(state->snake.head, state->snake.tail, along, 0), ink,
                U'•');
    }
    draw_at(area, settings, state->snake.tail, ink | BOLD, safe ? U'○' : U'●');
    draw_at(area, settings, state->snake.head, ink | BOLD | REVERSE, safe ? 'O' : '@');
}

static void draw_cursor(Area area, const Scene *scene)
{
    const DodgerState *state = dodger_state(scene->game);
    Square square = square_of(area, scene->design->settings, state->snake.cursor);
    float dx = state->goal.x - state->snake.cursor.x;
    float dy = state->goal.y - state->snake.cursor.y;
    uint32_t glyph = fabsf(dx) > fabsf(dy) ? (dx < 0 ? '<' : '>') : (dy < 0 ? '^' : 'v');
    draw_glyph(area, square.x, square.y, INK_PURPLE | BOLD | REVERSE,
               fabsf(dx) + fabsf(dy) < 0.01F ? '+' : glyph);
}

/* Until the snake wakes, each thing on the field is named. */
static void draw_names(Area area, const Scene *scene)
{
    const Snake *snake = &dodger_state(scene->game)->snake;
    Square cursor = square_of(area, scene->design->settings, snake->cursor);
    Square head = square_of(area, scene->design->settings, snake->head);
    draw_near(area, cursor.x, cursor.y - 1, INK_PURPLE | BOLD, "you steer this");
    draw_near(area, head.x, head.y + 1, INK_GREEN | BOLD, "keep this safe");
}

static void draw_collision(Area area, const Scene *scene)
{
    const DodgerState *state = dodger_state(scene->game);
    double age = game_since_settled(scene->game, scene->design, state->touch.frame);
    if (state->touch.kind == COLLISION_NONE || age > collision_seconds)
        return;
    Square square = square_of(area, scene->design->settings,
                              state->touch.kind == COLLISION_TAIL ? state->touch.snake.tail
                                                                  : state->touch.snake.head);
    if (!scene->lean)
        draw_dot_circle(area, (square.x + 0.5) * DOTS_ACROSS, (square.y + 0.5) * DOTS_DOWN,
                        5 + floor(age * 4) * 2, 2.5, INK_RED);
    draw_glyph(area, square.x, square.y, INK_RED | BOLD | REVERSE, 'X');
    draw_near(area, square.x, square.y + (square.y < area.height / 2 ? 3 : -3),
              INK_RED | BOLD | REVERSE, scene->design->mode->last_miss(scene->game));
}

void dodger_draw(Area area, const Scene *scene)
{
    const DodgerState *state = dodger_state(scene->game);
    draw_noise(area, scene);
    if (state->scored_frame &&
        game_since(scene->game, scene->design, state->scored_frame) < score_seconds)
        draw_format(area, 7, 0, INK_GREEN, "+%s",
                    number_short(scene->game->levers.multiplier, 1).text);
    if (scene->game->frame < state->wakes)
        draw_names(area, scene);
    if (!scene->lean)
        draw_path(area, scene);
    draw_snake(area, scene);
    draw_dots(area, scene);
    draw_cursor(area, scene);
    draw_collision(area, scene);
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
        readout_add(readout,
                    (Tally){look->label, look->glyphs[1], look->ink, dots->in_class[class], false});
    }
}
