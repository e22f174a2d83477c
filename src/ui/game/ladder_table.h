/* The ladder as a table, for a window with room for it. */
#ifndef RAMPLAB_UI_GAME_LADDER_TABLE_H
#define RAMPLAB_UI_GAME_LADDER_TABLE_H

#include "engine/mode.h"

/* A heading, then the levels round the current one, which is lit. */
void draw_ladder_table(Area area, const Scene *scene);

#endif
