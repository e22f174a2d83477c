/*
 * Tapping along with a beat measures the lag that the terminal's replies cannot: a far tmux,
 * a slow display, a player's own habit. Only that extra part is remembered, so it still holds
 * on another link.
 */
#ifndef RAMPLAB_UI_GAME_CALIBRATION_H
#define RAMPLAB_UI_GAME_CALIBRATION_H

#include "base/problems.h"
#include "canvas/canvas.h"

enum { CALIBRATION_TAPS = 8 };

typedef struct {
    double started;
    double lags[CALIBRATION_TAPS];
    int taps;
} Calibration;

/* Returns true at the last tap. */
bool calibration_tap(Calibration *calibration, double now);

/* The median lag of the taps, in seconds. */
double calibration_result(Calibration *calibration);
void calibration_draw(const Calibration *calibration, Area area, double now);

/* In seconds; 0 if there is none. `player` may be NULL. */
double extra_lag_read(const char *player);
bool extra_lag_write(const char *player, double seconds, Problems *problems);

#endif
