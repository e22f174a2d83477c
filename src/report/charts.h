/* Charts as text and as SVG. */
#ifndef RAMPLAB_REPORT_CHARTS_H
#define RAMPLAB_REPORT_CHARTS_H

#include "base/buffer.h"
#include "canvas/chart.h"
#include "ramp/rule.h"

/* text_chart.c: a chart as lines of text, for standard output. */
void chart_write_text(const Chart *chart, int width, bool colour, Buffer *out);

/* svg_chart.c: a chart as a slide. */
void chart_write_svg(const Chart *chart, Buffer *out);

/* heat_map.c: one figure over two swept keys, as a slide, with a panel for each design and bot. */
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
    const Sentence *panel_names;
    int panel_count;
    const double *cells; /* by panel, then x, then y */
    double cap;          /* a NaN cell is shown as more than this */
} HeatMap;

void heat_map_write_svg(const HeatMap *map, Buffer *out);

/*
 * tornado.c: a tornado chart: for each key, how far a figure moves when the key goes down and up.
 */
enum { TORNADO_MOST_BARS = 20 };

typedef struct {
    char label[208];
    double values[2];  /* of the key: the lower, then the higher */
    double changes[2]; /* of the figure, at those */
} TornadoBar;

typedef struct {
    char title[320];
    char axis_label[160];
    TornadoBar bars[TORNADO_MOST_BARS]; /* from the top */
    int count;
} Tornado;

void tornado_write_text(const Tornado *tornado, Buffer *out);
void tornado_write_svg(const Tornado *tornado, Buffer *out);

#endif
