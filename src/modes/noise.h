/* The `noise` lever, which looks the same in every game. */
#ifndef RAMPLAB_MODES_NOISE_H
#define RAMPLAB_MODES_NOISE_H

#include "engine/mode.h"

/* Scatters harmless sparks, in marks that no game uses for anything else. Draw it first. */
void draw_noise(Area area, const Scene *scene);

#endif
