/* A chart as a slide. */
#ifndef RAMPLAB_REPORT_SVG_CHART_H
#define RAMPLAB_REPORT_SVG_CHART_H

#include "base/buffer.h"
#include "canvas/chart.h"

void chart_write_svg(const Chart *chart, Buffer *out);

#endif
