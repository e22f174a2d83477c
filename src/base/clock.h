/* Time that never jumps backwards. */
#ifndef RAMPLAB_BASE_CLOCK_H
#define RAMPLAB_BASE_CLOCK_H

double clock_seconds(void);

/* The timeout that makes poll() return just after `deadline`; -1 for an infinite one. */
int clock_poll_timeout(double deadline);

typedef struct {
    char text[24];
} UtcDate;

/* Now by the calendar, in ISO 8601, as files record it. */
UtcDate clock_date(void);

#endif
