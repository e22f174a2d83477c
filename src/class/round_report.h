/* A board's rounds as a table and a chart: what was guessed, forecast and done. */
#ifndef RAMPLAB_CLASS_ROUND_REPORT_H
#define RAMPLAB_CLASS_ROUND_REPORT_H

#include "base/rows.h"
#include "canvas/chart.h"
#include "class/board.h"

/* With class 0 the rows are of every class, and the chart is of the last. */
void round_report(const Board *board, int class_number, bool hides_names, Rows *rows, Chart *chart);

#endif
