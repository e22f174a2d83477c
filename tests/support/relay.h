/*
 * A slow line between one client and a port on 127.0.0.1. Like a real path it takes all that it
 * is given, so a sender that does not pace itself builds a backlog here.
 */
#ifndef RAMPLAB_TESTS_RELAY_H
#define RAMPLAB_TESTS_RELAY_H

#include <stdatomic.h>
#include <sys/types.h>

/* It lies in memory that is shared with the process that does the relaying. */
typedef struct {
    int port;
    pid_t pid;

    /* The caller may set these at any time. They hold in both directions. */
    atomic_int bytes_a_second; /* 0 for no limit */
    atomic_int round_trip_ms;
    atomic_bool stalled;

    /* These describe the traffic to the client. */
    atomic_int most_backlog; /* bytes; the caller may reset it */
    atomic_int delivered;
    atomic_llong newest_sent_us; /* when the last byte delivered left the server: session_clock */
} Relay;

Relay *relay_start(int server_port);

/* Closes both connections with no goodbye. */
void relay_drop(Relay *relay);
void relay_free(Relay *relay);

/* A socket that listens on a free port of 127.0.0.1. */
int listen_on_loopback(int *port);

#endif
