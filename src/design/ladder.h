/* A design's levels: as rows, as a chart, and the edits that add or remove one. */
#ifndef RAMPLAB_DESIGN_LADDER_H
#define RAMPLAB_DESIGN_LADDER_H

#include "base/rows.h"
#include "canvas/chart.h"
#include "design/edit.h"
#include "engine/design.h"

void ladder_rows(const Design *design, Rows *rows);

/*
 * The levers that make the game harder, each as a multiple of its default. `key` may be NULL, or a
 * key of a level that is being watched: one that is not among them gets the chart to itself.
 */
void ladder_chart(const Design *design, const Option *key, Chart *chart);

/* The new level carries on from its neighbours. Returns false if the name cannot be used. */
bool ladder_add_level(const Design *design, int after, const char *name, Edits *edits);
void ladder_remove_level(const Design *design, int level, Edits *edits);

#endif
