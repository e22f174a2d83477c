/* Work on another thread. */
#ifndef RAMPLAB_BASE_TASK_H
#define RAMPLAB_BASE_TASK_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

/* Signals stay with the main thread. Returns false if the host allows no more threads. */
bool thread_start(pthread_t *thread, void *(*work)(void *context), void *context);

/* Puts the calling thread behind everything else, where the system can. */
void thread_lower_priority(void);

/* Work that is not a task has NULL for its flag. */
static inline bool is_cancelled(const atomic_bool *cancelled)
{
    return cancelled && *cancelled;
}

/* One job at the lowest priority, for a screen that must not wait. A zeroed Task is at rest. */
typedef struct {
    void (*work)(void *context, const atomic_bool *cancelled);
    void *context;
    pthread_t thread;
    bool running; /* started, and not yet collected */
    atomic_bool finished;
    atomic_bool cancelled;
} Task;

/* The task must be at rest, and stay where it is. The context is the thread's until collected. */
void task_start(Task *task, void (*work)(void *context, const atomic_bool *cancelled),
                void *context);

/* True, once, when the work has been done. It never waits. */
bool task_collect(Task *task);

void task_wait(Task *task);

/* Asks the work to stop, and waits for it. */
void task_cancel(Task *task);

#endif
