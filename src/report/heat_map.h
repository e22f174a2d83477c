/* One figure over two swept keys, as a slide, with a panel for each design and bot. */
#ifndef RAMPLAB_REPORT_HEAT_MAP_H
#define RAMPLAB_REPORT_HEAT_MAP_H

#include "base/buffer.h"

typedef struct {
    const char *label;
    char *const *names; /* of the values */
    int count;
} HeatAxis;

typedef struct {
    const char *title;
    const char *unit;
    HeatAxis x;
    HeatAxis y;
    char **panel_names;
    int panel_count;
    const double *cells; /* by panel, then x, then y */
    double cap;          /* a NaN cell is shown as more than this */
} HeatMap;

void heat_map_write_svg(const HeatMap *map, Buffer *out);

#endif
