/* What a chart shows. canvas/plot.h draws it as text, and report/svg.h as a picture. */
#ifndef RAMPLAB_CANVAS_CHART_H
#define RAMPLAB_CANVAS_CHART_H

#include "canvas/canvas.h"

typedef struct {
    double x;
    double y;
} Point;

typedef enum {
    SERIES_LINE,
    SERIES_STEPS, /* holds each y until the next x */
    SERIES_POINTS,
    SERIES_AREA, /* filled from the axis up; add the tallest of a stack first */
} SeriesKind;

typedef struct {
    char label[96]; /* empty for no entry in the legend */
    SeriesKind kind;
    Ink ink;
    uint32_t marker; /* tells series apart in text without colour; an area is filled with it */
    bool dashed;
    bool filled; /* as text, a line is shaded below; one with no ink goes from green up to red */
    Point *points;
    int count;
    int capacity;
} Series;

static inline bool series_is_line(const Series *series)
{
    return series->kind == SERIES_LINE || series->kind == SERIES_STEPS;
}

/* A named stretch of the x axis. */
typedef struct {
    const char *label;
    Ink ink;
    double from;
    double to;
} Band;

enum { CHART_MOST_SERIES = 24, CHART_MOST_BANDS = 3 };

typedef struct {
    char text[64];
} TickLabel;

/* Names for the values 1, 2, 3 and so on of an axis, such as levels. */
typedef struct {
    TickLabel *labels;
    int count;
    int capacity;
} TickNames;

/* A zeroed Chart is an empty one. */
typedef struct {
    char title[320];
    char x_label[96];
    char y_label[96];
    Series series[CHART_MOST_SERIES];
    int series_count;
    Band bands[CHART_MOST_BANDS];
    int band_count;
    double x_reach; /* the x axis runs at least this far, if it is above 0 */
    double y_reach; /* and the same for y */
    bool whole_x;   /* x counts things, so ticks fall on whole numbers */
    bool whole_y;
    int least_rows;    /* as text: the x axis gives way to leave the data this many */
    bool log_y;        /* points at or below 0 lie on the x axis */
    TickNames x_names; /* with names, an axis runs from the first to the last */
    TickNames y_names;
} Chart;

typedef struct {
    double low;
    double high;
    double step;      /* between ticks */
    bool logarithmic; /* `step` is then in powers of ten */
    const TickNames *names;
    int most_ticks; /* if above 0: an axis that was lengthened gets no 120% for that */
} Axis;

void chart_name(Chart *chart, const char *title, const char *x_label, const char *y_label);

/* The chart must have room: see CHART_MOST_SERIES. */
Series *chart_add(Chart *chart, const char *label, SeriesKind kind, Ink ink, uint32_t marker);

/* Leaves out a point that is not finite. */
void series_add(Series *series, double x, double y);

/* The series' height at `x`, or NaN beyond its ends. */
double series_height(const Series *series, double x);

void tick_names_add(TickNames *names, const char *name);

/*
 * What tells a series from the others in text: its own marker, unless an earlier one has that, or
 * it is one of several lines and has none. One with no label goes by the last of its ink that has.
 */
uint32_t chart_marker(const Chart *chart, int index);

/* An ink for the nth of several series that have no colour of their own. */
Ink chart_ink(int index);

/* An axis that holds every point, with about this many ticks. A plain y axis includes 0. */
Axis chart_axis(const Chart *chart, bool vertical, int ticks);

double axis_share(Axis axis, double value);
double axis_value(Axis axis, double share);
int axis_tick_count(Axis axis);
double axis_tick(Axis axis, int index);
TickLabel axis_label(Axis axis, int index);

void chart_free(Chart *chart);

#endif
