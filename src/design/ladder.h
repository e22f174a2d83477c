/* A design's levels, as rows and as a chart. */
#ifndef RAMPLAB_DESIGN_LADDER_H
#define RAMPLAB_DESIGN_LADDER_H

#include "base/rows.h"
#include "canvas/chart.h"
#include "core/design.h"

void ladder_rows(const Design *design, Rows *rows);

/* Speed and spawn are its first two series. */
void ladder_chart(const Design *design, Chart *chart);

#endif
