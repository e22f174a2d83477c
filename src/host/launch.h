/* How `ramplab host` starts the server, ramplab-host, which lies beside it. */
#ifndef RAMPLAB_HOST_LAUNCH_H
#define RAMPLAB_HOST_LAUNCH_H

#include <sys/types.h>

#include "base/problems.h"

#define DOOR_CLOSED "off"

/* Its command line. A word that is not given is empty. */
enum {
    WORD_SERVER,
    WORD_RAMPLAB,
    WORD_HAS_SCREEN,
    WORD_BOARD,
    WORD_ADDRESS,
    WORD_SSH_PORT,
    WORD_WEB_PORT,
    WORD_URL,
    WORD_CODE,
    WORD_MOST_STUDENTS,
    WORD_COUNT
};

/* These two fill in the first three words. This one returns only after an error, which it prints.
 */
void launch_in_place(const char *words[WORD_COUNT + 1]);

typedef struct {
    pid_t pid;
    int line; /* the server ends when this is closed */
} Launched;

/* Returns once the server is ready, or has printed why it cannot be. Call launch_end either way. */
bool launch_as_child(const char *words[WORD_COUNT + 1], Launched *launched);
void launch_end(const Launched *launched);

#endif
