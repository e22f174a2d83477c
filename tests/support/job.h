/*
 * Runs a program in the foreground of a pty, under a stand-in for the shell. Without a parent in
 * its own session a program cannot be stopped by Ctrl-Z, and its exit would reset the pty.
 */
#ifndef RAMPLAB_TESTS_JOB_H
#define RAMPLAB_TESTS_JOB_H

#include <stdbool.h>
#include <sys/resource.h>
#include <sys/types.h>

typedef struct {
    const char *const *argv;
    const char *const *env;
    const char *home;
    bool ignore_hangup;
} JobPlan;

typedef struct {
    pid_t pid;
    pid_t shell;
    int channel; /* readable when there is news */
    bool stopped;
    bool ended;
    int status; /* as from wait */
    struct rusage usage;
} Job;

Job job_start(const JobPlan *plan, int tty);
void job_take_news(Job *job);

/* Kills the program's process group if it still runs. */
void job_finish(Job *job);

#endif
