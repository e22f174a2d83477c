/* Tracks the dots from cell to cell, and tries pairs of keys against where they will be. */
#include <string.h>

#include "base/memory.h"
#include "bench/support/script.h"

enum { WIDTH = 500, HEIGHT = 281, FRAMES_A_CHOICE = 3, FRAMES_AHEAD = 42, FRAMES_UNSEEN = 12 };

/* Left, right, up and down: slow dots, then fast ones. */
static const char dot_glyphs[] = "<>^v{}AV";

static const float dot_clearance = 30;
static const float cursor_clearance = 40;

static bool find_cursor(const Script *script, Spot *cursor)
{
    for (int row = 0; row < FIELD_ROWS; row++) {
        for (int column = 0; column < FIELD_COLUMNS; column++) {
            SessionCell cell = script_cell(script, column, row);
            if (cell.glyph == '+' && cell.reverse) {
                *cursor = script_spot(script, column, row);
                return true;
            }
        }
    }
    return false;
}

static int kind_of(uint32_t glyph)
{
    const char *found = glyph < 128 ? strchr(dot_glyphs, (int)glyph) : NULL;
    return found ? (int)(found - dot_glyphs) : -1;
}

static Spot direction_of(uint32_t glyph)
{
    static const Spot directions[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    return directions[(unsigned)kind_of(glyph) % 4];
}

static float distance_along(Spot direction, Spot from, Spot to)
{
    return direction.x * (to.x - from.x) + direction.y * (to.y - from.y);
}

static void note_dot(Script *script, uint32_t glyph, Spot spot)
{
    const float farthest_step = 35;
    Spot direction = direction_of(glyph);
    for (TrackedDot *dot = script->dots; dot < script->dots + script->dot_count; dot++) {
        float step = distance_along(direction, dot->last, spot);
        bool same_lane =
            fabsf(distance_along((Spot){direction.y, direction.x}, dot->last, spot)) < 1;
        if (dot->glyph == glyph && dot->last_frame < script->frame && same_lane && step >= 0 &&
            step < farthest_step) {
            dot->last = spot;
            dot->last_frame = script->frame;
            return;
        }
    }
    if (script->dot_count < MOST_DOTS_TRACKED)
        script->dots[script->dot_count++] =
            (TrackedDot){glyph, spot, spot, script->frame, script->frame};
}

static void track_dots(Script *script)
{
    for (int row = 0; row < FIELD_ROWS; row++) {
        for (int column = 0; column < FIELD_COLUMNS; column++) {
            SessionCell cell = script_cell(script, column, row);
            if (cell.bold && !cell.reverse && kind_of(cell.glyph) >= 0)
                note_dot(script, cell.glyph, script_spot(script, column, row));
        }
    }
    for (int i = script->dot_count - 1; i >= 0; i--)
        if (script->frame - script->dots[i].last_frame > FRAMES_UNSEEN)
            script->dots[i] = script->dots[--script->dot_count];
}

/* A new dot is taken to have the usual speed of its kind, until it has been watched a while. */
static Dot estimate(const Script *script, const TrackedDot *tracked)
{
    const float frames_of_guess = 10;
    float usual = kind_of(tracked->glyph) < 4 ? 0.7F : 1.8F;
    Spot direction = direction_of(tracked->glyph);
    float speed =
        (distance_along(direction, tracked->first, tracked->last) + usual * frames_of_guess) /
        ((float)(tracked->last_frame - tracked->first_frame) + frames_of_guess);
    float unseen = speed * (float)(script->frame - tracked->last_frame);
    return (Dot){.x = tracked->last.x + direction.x * unseen,
                 .y = tracked->last.y + direction.y * unseen,
                 .vx = direction.x * speed,
                 .vy = direction.y * speed};
}

static float closeness(Spot a, Spot b, float clearance)
{
    float share = 1 - spot_distance_squared(a, b) / (clearance * clearance);
    return share > 0 ? share * share * share : 0;
}

typedef struct {
    ActionKind first;
    int turn; /* the frame at which the second key is pressed */
    ActionKind second;
} Plan;

static float danger_of(const Script *script, const Dot *dots, Plan plan)
{
    const ScriptedGame *game = script->game;
    Motion motion = motion_after_key(game, script_motion(script), plan.first);
    float danger = 0;
    for (int frame = 1; frame <= FRAMES_AHEAD; frame++) {
        motion.snake = snake_advance(motion.snake, motion.goal, game->stride);
        if (frame == plan.turn)
            motion = motion_after_key(game, motion, plan.second);
        if (frame % FRAMES_A_CHOICE != 0)
            continue;
        Snake snake = motion.snake;
        float near = closeness(snake.head, snake.cursor, cursor_clearance);
        for (const Dot *dot = dots; dot < dots + script->dot_count; dot++) {
            Spot spot = {dot->x + dot->vx * (float)frame, dot->y + dot->vy * (float)frame};
            near += closeness(spot, snake.head, dot_clearance) +
                    closeness(spot, snake.tail, dot_clearance);
        }
        danger += near * (1.3F - (float)frame / FRAMES_AHEAD);
    }
    /* New dots come from the edges without warning. */
    Spot middle = {WIDTH / 2.0F, HEIGHT / 2.0F};
    return danger + 0.3F * spot_distance_squared(motion.snake.head, middle) / (HEIGHT * HEIGHT);
}

static ActionKind choose_key(Script *script)
{
    const float cost_of_a_key = 0.02F;
    static const int turns[] = {6, 15, 27};
    ActionKind present = script_motion(script).key;
    if (script->frame % FRAMES_A_CHOICE != 0)
        return present;
    track_dots(script);
    Dot dots[MOST_DOTS_TRACKED];
    for (int i = 0; i < script->dot_count; i++)
        dots[i] = estimate(script, &script->dots[i]);

    ActionKind best = present;
    float least = INFINITY;
    for (ActionKind first = ACT_LEFT; first <= ACT_FIRE; first++) {
        for (ActionKind second = ACT_LEFT; second <= ACT_FIRE; second++) {
            for (int i = 0; i < COUNT_OF(turns); i++) {
                float danger = danger_of(script, dots, (Plan){first, turns[i], second}) +
                               (first == present ? 0 : cost_of_a_key);
                best = danger < least ? first : best;
                least = fminf(least, danger);
            }
        }
    }
    return best;
}

const ScriptedGame scripted_dodger = {
    .design = "[game]\nmode = dodger\ngap = 15\nlives = 0\n"
              "[difficulty]\nrule = fixed\n[level.Only]\nspeed = 1\n"
              "[dodger]\ncursor_speed = 5\nsnake_speed = 1.8\ntail_length = 25\n",
    .fps = 30,
    .field = {WIDTH, HEIGHT},
    .start = {{{300, 112.4F}, {125, 168.6F}, {100, 168.6F}}, {300, 112.4F}, ACT_NONE},
    .stride = {5, 1.8F, 25},
    .most = {WIDTH, HEIGHT},
    .find_self = find_cursor,
    .choose = choose_key,
};
