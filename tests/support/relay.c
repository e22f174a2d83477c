#include "support/relay.h"

#include <arpa/inet.h>
#include <math.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "support/must.h"
#include "support/session.h"

enum { PACKET_SIZE = 256, MOST_PACKETS = 4096, GLANCE_MS = 10, PATIENCE_MS = 60000 };

typedef struct {
    double sent;
    double due;
    int size; /* 0 is the end of the stream */
    char bytes[PACKET_SIZE];
} Packet;

/* One direction. */
typedef struct {
    int from;
    int to;
    bool ended;
    double busy_until;
    int backlog;
    int first;
    int count;
    Packet packets[MOST_PACKETS];
} Lane;

static struct sockaddr_in loopback(int port)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

int listen_on_loopback(int *port)
{
    struct sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    MUST(listener >= 0);
    MUST(bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, 1) == 0);
    MUST(getsockname(listener, (struct sockaddr *)&address, &size) == 0);
    *port = ntohs(address.sin_port);
    return listener;
}

static void take_packet(Lane *lane, const Relay *relay)
{
    Packet *packet = &lane->packets[(lane->first + lane->count++) % MOST_PACKETS];
    ssize_t size = read(lane->from, packet->bytes, PACKET_SIZE);
    lane->ended = size <= 0;
    packet->size = lane->ended ? 0 : (int)size;
    packet->sent = session_clock();
    double rate = relay->bytes_a_second;
    lane->busy_until = fmax(lane->busy_until, packet->sent) + (rate > 0 ? packet->size / rate : 0);
    packet->due = lane->busy_until + relay->round_trip_ms / 2000.0;
    lane->backlog += packet->size;
}

static double seconds_to_next(const Lane *lane, const Relay *relay)
{
    return lane->count > 0 && !relay->stalled ? lane->packets[lane->first].due - session_clock()
                                              : INFINITY;
}

static const Packet *deliver_packet(Lane *lane)
{
    const Packet *packet = &lane->packets[lane->first];
    if (packet->size == 0 || !file_write_all(lane->to, packet->bytes, (size_t)packet->size))
        _exit(0);
    lane->first = (lane->first + 1) % MOST_PACKETS;
    lane->count--;
    lane->backlog -= packet->size;
    return packet;
}

static struct pollfd source_of(const Lane *lane)
{
    return (struct pollfd){lane->ended || lane->count == MOST_PACKETS ? -1 : lane->from, POLLIN, 0};
}

static void carry(Relay *relay, Lane *up, Lane *down)
{
    double wait = fmin(seconds_to_next(up, relay), seconds_to_next(down, relay));
    struct pollfd sources[] = {source_of(up), source_of(down)};
    poll(sources, 2, (int)ceil(fmax(0, fmin(1000 * wait, GLANCE_MS))));
    if (sources[0].revents)
        take_packet(up, relay);
    if (sources[1].revents)
        take_packet(down, relay);
    if (down->backlog > relay->most_backlog)
        relay->most_backlog = down->backlog;
    while (seconds_to_next(up, relay) <= 0)
        deliver_packet(up);
    while (seconds_to_next(down, relay) <= 0) {
        const Packet *packet = deliver_packet(down);
        relay->delivered += packet->size;
        relay->newest_sent_us = (long long)(packet->sent * 1e6);
    }
}

static _Noreturn void run_relay(Relay *relay, int listener, int server_port)
{
    static Lane up;
    static Lane down;
    pid_t parent = getppid();
    if (poll(&(struct pollfd){listener, POLLIN, 0}, 1, PATIENCE_MS) <= 0)
        _exit(1);
    struct sockaddr_in server = loopback(server_port);
    up.from = down.to = accept(listener, NULL, NULL);
    up.to = down.from = socket(AF_INET, SOCK_STREAM, 0);
    MUST(up.from >= 0 && up.to >= 0);
    MUST(connect(up.to, (struct sockaddr *)&server, sizeof server) == 0);
    setsockopt(up.to, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    setsockopt(down.to, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    while (getppid() == parent)
        carry(relay, &up, &down);
    _exit(0);
}

Relay *relay_start(int server_port)
{
    Relay *relay = mmap(NULL, sizeof *relay, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    MUST(relay != MAP_FAILED);
    int listener = listen_on_loopback(&relay->port);
    pid_t pid = fork();
    MUST(pid >= 0);
    if (pid == 0)
        run_relay(relay, listener, server_port);
    relay->pid = pid;
    close(listener);
    return relay;
}

void relay_drop(Relay *relay)
{
    if (relay->pid == 0)
        return;
    kill(relay->pid, SIGKILL);
    waitpid(relay->pid, NULL, 0);
    relay->pid = 0;
}

void relay_free(Relay *relay)
{
    relay_drop(relay);
    munmap(relay, sizeof *relay);
}
