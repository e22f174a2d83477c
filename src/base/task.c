#include "base/task.h"

#include <signal.h>
#include <sys/resource.h>

bool thread_start(pthread_t *thread, void *(*work)(void *context), void *context)
{
    /* Those that a crash raises go to the thread that crashed. */
    sigset_t blocked;
    sigset_t before;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGSEGV);
    sigdelset(&blocked, SIGBUS);
    sigdelset(&blocked, SIGFPE);
    pthread_sigmask(SIG_BLOCK, &blocked, &before);
    bool started = pthread_create(thread, NULL, work, context) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

void thread_lower_priority(void)
{
#ifdef __linux__
    /* Only here is priority a thread's own; elsewhere this would slow the game as well. */
    setpriority(PRIO_PROCESS, 0, 19);
#endif
}

static void *run(void *context)
{
    Task *task = context;
    thread_lower_priority();
    task->work(task->context, &task->cancelled);
    atomic_store(&task->finished, true);
    return NULL;
}

void task_start(Task *task, void (*work)(void *context, const atomic_bool *cancelled),
                void *context)
{
    task->work = work;
    task->context = context;
    atomic_store(&task->finished, false);
    atomic_store(&task->cancelled, false);
    task->running = thread_start(&task->thread, run, task);
}

bool task_collect(Task *task)
{
    if (!task->running || !atomic_load(&task->finished))
        return false;
    task_wait(task);
    return true;
}

void task_wait(Task *task)
{
    if (task->running)
        pthread_join(task->thread, NULL);
    task->running = false;
}

void task_cancel(Task *task)
{
    atomic_store(&task->cancelled, true);
    task_wait(task);
}
