#include "bench/support/script.h"

/* How many frames early or late a key may show on the screen. */
enum { SLACK_FRAMES = 2 };

Script script_start(const ScriptedGame *game, Session *session)
{
    return (Script){game, session, .motions = {game->start}};
}

static Motion motion_at(const Script *script, int frame)
{
    return script->motions[max_int(0, frame) % FRAMES_REMEMBERED];
}

Motion script_motion(const Script *script)
{
    return motion_at(script, script->frame);
}

Motion motion_after_key(const ScriptedGame *game, Motion motion, ActionKind key)
{
    Spot at = motion.snake.cursor;
    motion.key = key;
    motion.goal = (Spot){key == ACT_LEFT    ? game->least.x
                         : key == ACT_RIGHT ? game->most.x
                                            : at.x,
                         key == ACT_UP     ? game->least.y
                         : key == ACT_DOWN ? game->most.y
                                           : at.y};
    return motion;
}

SessionCell script_cell(const Script *script, int column, int row)
{
    return session_cell(script->session, FIELD_LEFT + column, FIELD_TOP + row);
}

Spot script_spot(const Script *script, double column, double row)
{
    return (Spot){(float)((column + 0.5) * script->game->field.x / FIELD_COLUMNS),
                  (float)((row + 0.5) * script->game->field.y / FIELD_ROWS)};
}

static float beyond(float error, float tolerance)
{
    return copysignf(fmaxf(0, fabsf(error) - tolerance), error);
}

/* The screen shows where the cursor would be with none of the last `lag` frames' keys. */
static void correct_from_screen(Script *script, int lag)
{
    int then = script->frame - lag;
    Motion shown = motion_at(script, then);
    for (int frame = then - SLACK_FRAMES; frame <= min_int(script->frame, then + SLACK_FRAMES);
         frame++)
        if (motion_at(script, frame).key != shown.key)
            return;
    Spot seen;
    if (!script->game->find_self(script, &seen))
        return;
    for (int frame = 0; frame < lag; frame++)
        shown.snake = snake_advance(shown.snake, shown.goal, script->game->stride);
    Spot half_cell = script_spot(script, 0, 0);
    Spot error = {beyond(seen.x - shown.snake.cursor.x, half_cell.x),
                  beyond(seen.y - shown.snake.cursor.y, half_cell.y)};
    for (Motion *motion = script->motions; motion < script->motions + FRAMES_REMEMBERED; motion++) {
        motion->snake.cursor.x += error.x;
        motion->snake.cursor.y += error.y;
        *motion = motion_after_key(script->game, *motion, motion->key);
    }
}

void script_step(Script *script, double lag)
{
    static const char *const keys[] = {[ACT_LEFT] = "\033[D",
                                       [ACT_RIGHT] = "\033[C",
                                       [ACT_UP] = "\033[A",
                                       [ACT_DOWN] = "\033[B",
                                       [ACT_FIRE] = " "};
    const ScriptedGame *game = script->game;
    correct_from_screen(script, round_int(lag * game->fps));
    Motion motion = script_motion(script);
    ActionKind key = game->choose(script);
    if (key != motion.key) {
        session_tap(script->session, keys[key]);
        motion = motion_after_key(game, motion, key);
    }
    motion.snake = snake_advance(motion.snake, motion.goal, game->stride);
    script->motions[++script->frame % FRAMES_REMEMBERED] = motion;
}
