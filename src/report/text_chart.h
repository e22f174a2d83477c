/* A chart as lines of text, for standard output. */
#ifndef RAMPLAB_REPORT_TEXT_CHART_H
#define RAMPLAB_REPORT_TEXT_CHART_H

#include "base/buffer.h"
#include "canvas/chart.h"

void chart_write_text(const Chart *chart, int width, bool colour, Buffer *out);

#endif
