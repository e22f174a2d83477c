#include "cli/lab.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "lab/script_check.h"
#include "lab/simulator.h"

static const double most_games = 5e7;
static const double most_frames = 1e12;

/* Short runs show nothing. */
static const double quiet_seconds = 0.5;
static const double seconds_between_reports = 0.09;

static atomic_bool interrupted;

BatchPlan batch_plan_from(const Arguments *arguments, int usual_games)
{
    return (BatchPlan){.games = (int)flag_number(arguments, &games_flag, usual_games),
                       .first_game = (int)flag_number(arguments, &first_game_flag, 1),
                       .seed = (uint32_t)flag_number(arguments, &seed_flag, 1),
                       .seconds = flag_number(arguments, &seconds_flag, FORECAST_SECONDS),
                       .jobs = (int)flag_number(arguments, &jobs_flag, processor_count())};
}

double longest_game(const Design *design, double seconds)
{
    double limit = design->game.seconds > 0 ? design->game.seconds : INFINITY;
    return fmin(seconds, limit) * design->game.fps;
}

int workload_check(const Trial *trials, int count, double games_each, double seconds)
{
    double games = games_each * count;
    double frames = 0;
    for (const Trial *trial = trials; trial < trials + count; trial++) {
        double held = trial->held_games * fmin(seconds, HELD_SECONDS) * trial->design->game.fps;
        frames += games_each * (longest_game(trial->design, seconds) + held);
    }
    if (games > most_games)
        return usage_error("that is too many games in all (%.0f million); the limit is %.0f "
                           "million, so lower --games",
                           ceil(games / 1e6), most_games / 1e6);
    if (frames > most_frames)
        return usage_error("that could be %.0f billion frames of play; the limit is %.0f billion, "
                           "so lower --games or --seconds",
                           ceil(frames / 1e9), most_frames / 1e9);
    return EXIT_SUCCESS;
}

static void on_interrupt(int number)
{
    (void)number;
    interrupted = true;
}

/* No figure of this run can be trusted, so none is printed. */
static void stop_at_failure(const Trial *trial)
{
    Problems problems = {0};
    report_failed_game(trial, &problems);
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r%70s\r", "");
    problems_report(&problems);
    exit(EXIT_BAD_INPUT);
}

Progress progress_line_start(ProgressLine *progress, const char *activity, const int *count)
{
    *progress = (ProgressLine){activity, count, .part = 1, .hidden = !isatty(STDERR_FILENO),
                               .started = clock_seconds()};
    struct sigaction action = {.sa_handler = on_interrupt, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    return (Progress){progress_line_report, progress, &interrupted, stop_at_failure};
}

bool progress_line_report(void *progress, double share)
{
    ProgressLine *self = progress;
    double now = clock_seconds();
    double done = self->done + self->part * share;
    if (self->hidden || now < self->started + quiet_seconds ||
        now < self->shown_at + seconds_between_reports)
        return !interrupted;
    fprintf(stderr, "\r%s", self->activity);
    if (self->count)
        fprintf(stderr, " %d", *self->count);
    else if (done > 0)
        fprintf(stderr, ": %3.0f%%, %.0f s left", 100 * done,
                ceil((now - self->started) * (1 - done) / done));
    fputs(" (Ctrl-C stops)   ", stderr);
    self->shown_at = now;
    return !interrupted;
}

void progress_line_finish(ProgressLine *progress)
{
    if (progress->shown_at > 0)
        fprintf(stderr, "\r%70s\r", "");
    signal(SIGINT, SIG_DFL);
}

void note_interruption(void)
{
    fputs("ramplab: interrupted; these are the games that were played in full, and no file "
          "is written\n",
          stderr);
}

bool play_with_progress(Trial *trials, int count, BatchPlan plan)
{
    ProgressLine progress;
    bool whole = batch_run(trials, count, plan, progress_line_start(&progress, "Playing", NULL));
    progress_line_finish(&progress);
    if (!whole)
        note_interruption();
    return whole;
}
