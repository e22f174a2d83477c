/* The parts that every SVG slide shares: a 16:9 page, its title, and text that stays text. */
#ifndef RAMPLAB_REPORT_SVG_H
#define RAMPLAB_REPORT_SVG_H

#include "base/buffer.h"
#include "base/number.h"

enum { SLIDE_WIDTH = 1280, SLIDE_HEIGHT = 720 };

/* Every release has ended the opening tag of a chart in this. */
#define SVG_OPENING "viewBox=\"0 0 1280 720\" font-family=\"sans-serif\">"

/* The edges of the plotting area. The legend stands to its right. */
enum { PLOT_LEFT = 130, PLOT_TOP = 100, PLOT_RIGHT = 980, PLOT_BOTTOM = 610 };

void svg_open(Buffer *out, const char *title, const char *x_label, const char *y_label);
void svg_close(Buffer *out);

typedef struct {
    int size;
    const char *anchor; /* "start", "middle" or "end" */
    const char *colour; /* NULL for the usual */
    int room; /* in pixels; text that needs more is set smaller, then cut. 0 for no limit */
} Lettering;

void svg_text(Buffer *out, double x, double y, Lettering lettering, const char *text);
void svg_rect(Buffer *out, double x, double y, double width, double height, const char *fill);

/* Defines the nth of several hatchings of a colour, the first being solid, and returns its fill. */
Digits svg_hatching(Buffer *out, int index, const char *colour);

#endif
