/* A private sshd on 127.0.0.1 with throw-away keys, and `ssh -tt` to it through a relay. */
#ifndef RAMPLAB_TESTS_REMOTE_H
#define RAMPLAB_TESTS_REMOTE_H

#include "support/relay.h"
#include "support/scratch.h"
#include "support/session.h"

/* The link that the game is designed for. */
enum { SLOW_BYTES_A_SECOND = 2000, SLOW_ROUND_TRIP_MS = 150 };

typedef struct {
    Scratch *scratch; /* also the home of whoever logs in */
    pid_t server;
    Relay *relay;
    Session *session;
} Remote;

/* Why there can be no server on this machine, or NULL. */
const char *remote_obstacle(void);

Remote *remote_new(void);
void remote_free(Remote *remote);

/* Starts the server with some more lines of sshd_config, and logs in. `command` may be NULL. */
void remote_log_in(Remote *remote, const char *more_config, const char *command);

/*
 * Logs in at full speed, to save time, then slows the link and runs the script with sh in the
 * home folder. There, `ramplab` is the program under test.
 */
bool remote_run(Remote *remote, int bytes_a_second, int round_trip_ms, const char *script);

#endif
