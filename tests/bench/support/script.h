/*
 * A scripted player of a game in ASCII at 80 x 24. It has only the screen, the design's numbers
 * and the arrow keys. It sees its own moves a round trip late, as a person does, so it keeps its
 * own idea of where it is, and corrects that by what the screen shows of older moves.
 */
#ifndef RAMPLAB_TESTS_BENCH_SCRIPT_H
#define RAMPLAB_TESTS_BENCH_SCRIPT_H

#include "bench/support/players.h"
#include "modes/dodger/dodger.h"

enum { FRAMES_REMEMBERED = 64, MOST_DOTS_TRACKED = 128 };

/* What the player steers. A basket is a cursor that moves in one row, with no snake. */
typedef struct {
    Snake snake;
    Spot goal;
    ActionKind key; /* the last one pressed */
} Motion;

typedef struct {
    uint32_t glyph;
    Spot first; /* where and when it was seen first, and last */
    Spot last;
    int first_frame;
    int last_frame;
} TrackedDot;

typedef struct Script Script;

typedef struct {
    const char *design; /* the text of its INI */
    int fps;
    Spot field; /* px */
    Motion start;
    Stride stride;
    Spot least; /* the limits of the cursor */
    Spot most;
    bool (*find_self)(const Script *script, Spot *cursor);
    ActionKind (*choose)(Script *script); /* the key that should be in force */
} ScriptedGame;

struct Script {
    const ScriptedGame *game;
    Session *session;
    int frame;
    Motion motions[FRAMES_REMEMBERED]; /* by frame */
    TrackedDot dots[MOST_DOTS_TRACKED];
    int dot_count;
};

extern const ScriptedGame scripted_stars;
extern const ScriptedGame scripted_dodger;

Script script_start(const ScriptedGame *game, Session *session);

/* Call once in each of the game's frames. `lag` is in seconds. */
void script_step(Script *script, double lag);

/* For the games' own scripts. */
Motion script_motion(const Script *script);
Motion motion_after_key(const ScriptedGame *game, Motion motion, ActionKind key);
SessionCell script_cell(const Script *script, int column, int row);

/* The middle of a cell of the field, in px. */
Spot script_spot(const Script *script, double column, double row);

#endif
