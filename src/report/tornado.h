/* A tornado chart: for each key, how far a figure moves when the key goes down and up. */
#ifndef RAMPLAB_REPORT_TORNADO_H
#define RAMPLAB_REPORT_TORNADO_H

#include "base/buffer.h"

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
