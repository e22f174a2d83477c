#include "cli/meter.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"

static const double usual_cap_seconds = 300;

/* Short runs show nothing. */
static const double quiet_seconds = 0.5;

static volatile sig_atomic_t interrupted;

BatchPlan batch_plan_from(const Arguments *arguments, int usual_games)
{
    return (BatchPlan){.games = (int)flag_number(arguments, &games_flag, usual_games),
                       .first_game = (int)flag_number(arguments, &first_game_flag, 1),
                       .seed = (uint32_t)flag_number(arguments, &seed_flag, 1),
                       .seconds = flag_number(arguments, &seconds_flag, usual_cap_seconds),
                       .jobs = (int)flag_number(arguments, &jobs_flag, processor_count())};
}

static void on_interrupt(int number)
{
    (void)number;
    interrupted = 1;
}

void meter_start(Meter *meter, const char *activity, const int *round)
{
    *meter = (Meter){activity, round, .started = clock_seconds()};
    meter->round_started = meter->started;
    struct sigaction action = {.sa_handler = on_interrupt, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
}

bool meter_report(void *meter, double share)
{
    Meter *self = meter;
    double now = clock_seconds();
    if (share > 0 && now > self->started + quiet_seconds && isatty(STDERR_FILENO)) {
        fprintf(stderr, "\r%s", self->activity);
        if (self->round)
            fprintf(stderr, " %d", *self->round + 1);
        fprintf(stderr, ": %3.0f%%, %.0f s left (Ctrl-C stops)   ", 100 * share,
                ceil((now - self->round_started) * (1 - share) / share));
        self->shown = true;
    }
    if (share >= 1)
        self->round_started = now;
    return !interrupted;
}

void meter_finish(Meter *meter)
{
    if (meter->shown)
        fprintf(stderr, "\r%70s\r", "");
    signal(SIGINT, SIG_DFL);
}
