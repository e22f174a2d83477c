#include "support/job.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/must.h"

enum { MOST_DESCRIPTORS = 256, CANNOT_RUN = 127 };

typedef struct {
    pid_t pid;
    int status;
    struct rusage usage;
} News;

static volatile pid_t foreground;

static void pass_on(int number)
{
    if (foreground > 0)
        kill(-foreground, number);
}

static void set_environment(const JobPlan *plan)
{
    static const char *const inherited[] = {
        "TMUX",  "STY",     "SSH_CONNECTION", "NO_COLOR",      "COLORTERM",    "LC_ALL", "LC_CTYPE",
        "LINES", "COLUMNS", "ESCDELAY",       "RAMPLAB_BOARD", "RAMPLAB_CONF", NULL};
    for (const char *const *name = inherited; *name; name++)
        unsetenv(*name);
    setenv("TERM", "xterm-256color", 1);
    setenv("LANG", "C.UTF-8", 1);
    if (plan->home) {
        setenv("HOME", plan->home, 1);
        setenv("XDG_CONFIG_HOME", plan->home, 1);
        setenv("XDG_STATE_HOME", plan->home, 1);
    }
    for (const char *const *entry = plan->env; entry && *entry; entry++) {
        if (strchr(*entry, '='))
            putenv((char *)*entry);
        else
            unsetenv(*entry);
    }
}

static _Noreturn void run_program(const JobPlan *plan)
{
    setpgid(0, 0);
    signal(SIGTTOU, SIG_IGN);
    tcsetpgrp(STDIN_FILENO, getpid());
    for (int number = 1; number < NSIG; number++)
        signal(number, number == SIGHUP && plan->ignore_hangup ? SIG_IGN : SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    set_environment(plan);
    execvp(plan->argv[0], (char *const *)plan->argv);
    perror(plan->argv[0]);
    _exit(CANNOT_RUN);
}

static void tell(int channel, const News *news)
{
    if (write(channel, news, sizeof *news) != sizeof *news)
        _exit(1);
}

static _Noreturn void run_shell(const JobPlan *plan, int tty, int channel)
{
    setsid();
    ioctl(tty, TIOCSCTTY, 0);
    for (int fd = 0; fd <= STDERR_FILENO; fd++)
        dup2(tty, fd);
    /* A copy of any pty's master here would prevent its hang-up. */
    for (int fd = STDERR_FILENO + 1; fd < MOST_DESCRIPTORS; fd++)
        if (fd != channel)
            close(fd);
    fcntl(channel, F_SETFD, FD_CLOEXEC);
    if (!plan->ignore_hangup)
        sigaction(SIGHUP, &(struct sigaction){.sa_handler = pass_on, .sa_flags = SA_RESTART}, NULL);
    else
        signal(SIGHUP, SIG_IGN);
    News news = {.pid = fork()};
    if (news.pid == 0)
        run_program(plan);
    setpgid(news.pid, news.pid);
    foreground = news.pid;
    tell(channel, &news);
    while (wait4(news.pid, &news.status, WUNTRACED, &news.usage) > 0)
        tell(channel, &news);
    /* Stay, as a shell would, until the other end is closed. */
    _exit(read(channel, &news, 1) != 0);
}

Job job_start(const JobPlan *plan, int tty)
{
    int ends[2];
    MUST(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
    Job job = {.shell = fork(), .channel = ends[0]};
    MUST(job.shell >= 0);
    if (job.shell == 0)
        run_shell(plan, tty, ends[1]);
    close(ends[1]);
    fcntl(job.channel, F_SETFD, FD_CLOEXEC);
    News news;
    MUST(read(job.channel, &news, sizeof news) == sizeof news && news.pid > 0);
    job.pid = news.pid;
    return job;
}

void job_take_news(Job *job)
{
    News news;
    MUST(read(job->channel, &news, sizeof news) == sizeof news);
    job->stopped = WIFSTOPPED(news.status);
    job->ended = !job->stopped;
    job->status = news.status;
    job->usage = news.usage;
}

void job_finish(Job *job)
{
    if (!job->ended)
        kill(-job->pid, SIGKILL);
    while (!job->ended)
        job_take_news(job);
    shutdown(job->channel, SHUT_RDWR);
    close(job->channel);
    waitpid(job->shell, NULL, 0);
}
