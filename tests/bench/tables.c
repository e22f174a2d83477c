/* `fit` on the longest table allowed, and on a tenth of it to show that cost is in proportion. */
#include <stdlib.h>

#include "base/random.h"
#include "bench/support/bench.h"
#include "curve/fit.h"
#include "curve/points.h"
#include "curve/table/samples.h"

enum { REPEATS = 3 };

typedef struct {
    const char *name;
    int spare_columns;
    FamilyChoice family;
} Task;

static const Sigmoid truth = {20000, 0.1, 50};

static Buffer write_table(int rows, int spare_columns)
{
    Random noise = {1};
    Buffer text = {0};
    buffer_add(&text, "id,level,title,xp");
    for (int column = 0; column < spare_columns; column++)
        buffer_printf(&text, ",stat%d", column);
    for (int i = 0; i < rows; i++) {
        double x = 100.0 * i / rows;
        buffer_printf(&text, "\n%d,%.4f,\"Rank, %c\",%.0f", i + 1, x, 'A' + i % 26,
                      sigmoid_at(truth, x) * (1 + 0.02 * random_normal(&noise)));
        for (int column = 0; column < spare_columns; column++)
            buffer_printf(&text, ",%d", i % (column + 7));
    }
    return text;
}

static double seconds_for(Task task, int rows)
{
    Buffer text = write_table(rows, task.spare_columns);
    double times[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        double started = cpu_seconds();
        Problems problems = {0};
        Samples samples;
        if (!samples_read(&samples, &text, "xp.csv", &(ReadingFlags){0}, &problems) ||
            samples.count != rows)
            give_up("the table was not read whole");
        points_sort(samples.points, samples.count);
        Fit fit = fit_points(samples.points, samples.count, task.family, false);
        times[i] = cpu_seconds() - started;
        if (fit.curve.family != &sigmoid_family ||
            fabs(fit.curve.sigmoid.limit / truth.limit - 1) > 0.01)
            give_up("the fit missed the curve");
        free(samples.points);
        problems_free(&problems);
    }
    buffer_free(&text);
    return median(times, REPEATS);
}

int main(void)
{
    static const Task tasks[] = {
        {"4 columns, a sigmoid", 0, FAMILY_sigmoid},
        {"4 columns, every family", 0, FAMILY_auto},
        {"64 columns, a sigmoid", 60, FAMILY_sigmoid},
    };
    bench_start();
    print_figure_heading();
    for (size_t i = 0; i < sizeof tasks / sizeof *tasks; i++) {
        double tenth = seconds_for(tasks[i], TABLE_MOST_ROWS / 10);
        double whole = seconds_for(tasks[i], TABLE_MOST_ROWS);
        print_figure((Figure){whole, 2, " s", {AT_MOST, 5}, "CPU"},
                     "Reading and fitting 100,000 CSV rows: %s", tasks[i].name);
        print_figure((Figure){whole / tenth, 1, " times", {AT_MOST, 13}, "CPU"},
                     "The same, against 10,000 rows");
    }
    return 0;
}
