#include "base/clock.h"

#include <time.h>

#include "base/maths.h"

double clock_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

int clock_poll_timeout(double deadline)
{
    if (isinf(deadline))
        return -1;
    return (int)ceil(clamp(deadline - clock_seconds(), 0, 3600) * 1000);
}

UtcDate clock_date(void)
{
    UtcDate date;
    time_t now = time(NULL);
    struct tm utc;
    strftime(date.text, sizeof date.text, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &utc));
    return date;
}
