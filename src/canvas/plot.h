/* A chart drawn in text. */
#ifndef RAMPLAB_CANVAS_PLOT_H
#define RAMPLAB_CANVAS_PLOT_H

#include "canvas/chart.h"

/* Where the data went, for drawing more on top. */
typedef struct {
    Area area;
    Axis x;
    Axis y;
} Plot;

/* Draws axes, ticks, bands and series. */
Plot draw_plot(Area area, const Chart *chart);

/* The same, under a line with the y label and the legend, and over the x label. */
Plot draw_labelled_plot(Area area, const Chart *chart);

int plot_column(const Plot *plot, double x);
int plot_row(const Plot *plot, double y);

#endif
