/* Any bytes as the input of `fit`: read, fitted, differenced and fitted again. */
#include "curve/fit.h"
#include "curve/samples.h"
#include "fuzz.h"

/* A fit costs far more than a read, so larger sets would starve the reader of runs. */
enum { MOST_POINTS_FITTED = 8 };

static void require_sound_fit(const Samples *samples)
{
    for (int i = 0; i < samples->count; i++)
        require(isfinite(samples->points[i].x) && isfinite(samples->points[i].y),
                "every point is finite");
    if (samples->count > MOST_POINTS_FITTED)
        return;
    Fit fit = fit_sigmoid(samples->points, samples->count);
    require(fit.status != FIT_OK || (isfinite(fit.curve.limit) && isfinite(fit.curve.steepness) &&
                                     isfinite(fit.curve.midpoint) && isfinite(fit.sse)),
            "a good fit is finite");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer input = begin_input(data, size);
    Problems problems = {0};
    Samples samples;
    if (samples_read(&samples, &input, "fuzz.csv", &problems)) {
        require(samples.count > 0, "a file that is accepted has points");
        require_sound_fit(&samples);
        if (samples_take_differences(&samples, "fuzz.csv", &problems))
            require_sound_fit(&samples);
    } else {
        require(problems.errors > 0, "a refusal has a message");
    }
    require_printable(&problems);
    samples_free(&samples);
    problems_free(&problems);
    buffer_free(&input);
    return 0;
}
