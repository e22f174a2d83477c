/* Any bytes as the input of `fit`: read and fitted, with and without flags. */
#include "curve/fit.h"
#include "curve/points.h"
#include "curve/table/samples.h"
#include "fuzz.h"

/* A fit costs far more than a read, so larger sets would starve the reader of runs. */
enum { MOST_POINTS_FITTED = 8 };

static void require_sound_fit(Samples *samples, size_t variety, Problems *problems)
{
    for (int i = 0; i < samples->count; i++)
        require(isfinite(samples->points[i].x) && isfinite(samples->points[i].y),
                "every point is finite");
    if (samples->count > MOST_POINTS_FITTED)
        return;
    points_sort(samples->points, samples->count);
    Fit fit = fit_points(samples->points, samples->count, (FamilyChoice)(variety % FAMILY_CHOICES),
                         variety / FAMILY_CHOICES % 2);
    if (!fit_has_curve(fit.status))
        return;
    for (int i = 0; i < samples->count; i++)
        require(isfinite(curve_at(&fit.curve, samples->points[i].x)), "a fit is finite at every x");
    if (fit_is_doubtful(&fit))
        fit_warn(&fit, &fit, samples->x_name, ADVISE_FLAGS, (Place){"fuzz.csv", 0}, problems);
    Buffer formula = {0};
    curve_formula(&fit.curve, &formula);
    require(*buffer_text(&formula) != '-', "no formula needs guarding in a spreadsheet");
    buffer_free(&formula);
}

static void read_and_fit(const Buffer *input, const ReadingFlags *request)
{
    Problems problems = {0};
    Samples samples;
    if (samples_read(&samples, input, "fuzz.csv", request, &problems)) {
        require(samples.count > 0 || request->totals, "a file that is accepted has points");
        require_sound_fit(&samples, (size_t)input->length, &problems);
    } else {
        require(problems.errors > 0, "a refusal has a message");
    }
    require_printable(&problems);
    free(samples.points);
    problems_free(&problems);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const where[] = {"2=1"};
    static const ReadingFlags requests[] = {
        {.x = "level", .y = "3", .decimal = "comma"},
        {.x = "row", .totals = true},
        {.y = "xp", .keep_placeholders = true},
        {.where = where, .where_count = 1},
        {.x = "2", .decimal = "point"},
    };
    Buffer input = begin_input(data, size);
    read_and_fit(&input, &(ReadingFlags){0});
    read_and_fit(&input, &requests[size % (sizeof requests / sizeof *requests)]);
    buffer_free(&input);
    return 0;
}
