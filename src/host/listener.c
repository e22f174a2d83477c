#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <poll.h>
#include <unistd.h>
#ifdef __APPLE__
#include <netinet/tcp.h>
#else
#include <linux/tcp.h>
#endif

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "host/server.h"

enum { IDLE_SECONDS = 30, PAUSE_MS = 10, BYTES_AN_ARRIVAL = BYTES_A_SECOND / 512 };

static void set_option(int fd, int level, int option, int value)
{
    setsockopt(fd, level, option, &value, sizeof value);
}

static Sentence host_of(const void *address, socklen_t size)
{
    Sentence host = {""};
    getnameinfo(address, size, host.text, sizeof host.text, NULL, 0, NI_NUMERICHOST);
    return host;
}

/* NULL unless it is an address in figures, or "localhost". */
static struct addrinfo *parse_address(const char *address, int port)
{
    struct addrinfo wanted = {.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_STREAM};
    struct addrinfo *found;
    address = text_same(address, "localhost") ? "127.0.0.1" : address;
    return getaddrinfo(address, sentence("%d", port).text, &wanted, &found) == 0 ? found : NULL;
}

int listener_open(const char *address, int *port, const char *flag, Problems *problems)
{
    struct addrinfo *found = parse_address(address, *port);
    if (!found) {
        problems_error(problems, (Place){"--listen", 0},
                       "\"%s\" is not an address; give one of this computer's, or 0.0.0.0 for all",
                       excerpt(address).text);
        return -1;
    }
    int fd = socket(found->ai_family, SOCK_STREAM, 0);
    set_option(fd, SOL_SOCKET, SO_REUSEADDR, 1);
    struct sockaddr_in6 bound; /* its port is where an IPv4 address has its own */
    socklen_t size = sizeof bound;
    if (bind(fd, found->ai_addr, found->ai_addrlen) == 0 && listen(fd, SOMAXCONN) == 0 &&
        getsockname(fd, (struct sockaddr *)&bound, &size) == 0) {
        fcntl(fd, F_SETFL, O_NONBLOCK);
        *port = ntohs(bound.sin6_port);
    } else {
        problems_error(problems, (Place){errno == EADDRNOTAVAIL ? "--listen" : flag, 0},
                       "cannot listen on %s, port %d: %s; choose another", address, *port,
                       strerror(errno));
        close(fd);
        fd = -1;
    }
    freeaddrinfo(found);
    return fd;
}

static Sentence in_figures(const char *address)
{
    struct addrinfo *found = parse_address(address, 0);
    Sentence host = found ? host_of(found->ai_addr, found->ai_addrlen) : sentence("%s", address);
    if (found)
        freeaddrinfo(found);
    return host;
}

bool listener_is_loopback(const char *address)
{
    Sentence host = in_figures(address);
    return text_after(host.text, "127.") || text_same(host.text, "::1");
}

Sentence listener_public_address(const char *address)
{
    Sentence host = in_figures(address);
    struct ifaddrs *all;
    if ((!text_same(host.text, "0.0.0.0") && !text_same(host.text, "::")) || getifaddrs(&all) != 0)
        return host;
    const struct ifaddrs *own = all;
    while (own && !(own->ifa_addr && own->ifa_addr->sa_family == AF_INET &&
                    (own->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING))
        own = own->ifa_next;
    host = own ? host_of(own->ifa_addr, sizeof(struct sockaddr_in)) : sentence("127.0.0.1");
    freeifaddrs(all);
    return host;
}

static uint64_t bytes_received(int fd)
{
#ifdef __APPLE__
    struct tcp_connection_info info = {0};
    getsockopt(fd, IPPROTO_TCP, TCP_CONNECTION_INFO, &info, &(socklen_t){sizeof info});
    return info.tcpi_rxbytes;
#else
    struct tcp_info info = {0};
    getsockopt(fd, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    return info.tcpi_bytes_received;
#endif
}

bool intake_is_flood(Intake *intake, int fd)
{
    double before = (double)intake->bytes;
    intake->bytes = bytes_received(fd);
    return !ration_spend(&intake->ration, (double)intake->bytes - before, clock_seconds());
}

void lobby_start(Lobby *lobby, int most)
{
    *lobby = (Lobby){.waiters = memory_new((size_t)most, sizeof(Waiter)), .most = most};
    pthread_mutex_init(&lobby->mutex, NULL);
}

/* The door that has the connection then finds it ended. */
static void turn_away(Waiter *waiter)
{
    shutdown(waiter->fd, SHUT_RDWR);
    close(waiter->fd);
    waiter->ticket = 0;
}

static Waiter *make_room(Lobby *lobby)
{
    int counts[SOURCES] = {0};
    Waiter *end = lobby->waiters + lobby->most;
    for (Waiter *waiter = lobby->waiters; waiter < end; waiter++) {
        if (!waiter->ticket)
            return waiter;
        counts[waiter->source]++;
    }
    Waiter *chosen = lobby->waiters;
    for (Waiter *waiter = lobby->waiters; waiter < end; waiter++) {
        int more = counts[waiter->source] - counts[chosen->source];
        if (more > 0 || (more == 0 && waiter->since < chosen->since))
            chosen = waiter;
    }
    turn_away(chosen);
    return chosen;
}

Connection lobby_accept(Lobby *lobby, int listener, const char *refusal)
{
    struct sockaddr_storage peer;
    socklen_t size = sizeof peer;
    int fd = accept(listener, (struct sockaddr *)&peer, &size);
    if (fd < 0 && errno == EMFILE)
        poll(NULL, 0, PAUSE_MS);
    if (fd < 0)
        return (Connection){.fd = -1};
    fcntl(fd, F_SETFL, O_NONBLOCK);
    set_option(fd, IPPROTO_TCP, TCP_NODELAY, 1);
    set_option(fd, SOL_SOCKET, SO_KEEPALIVE, 1);
#ifdef TCP_KEEPIDLE
    set_option(fd, IPPROTO_TCP, TCP_KEEPIDLE, IDLE_SECONDS);
    set_option(fd, IPPROTO_TCP, TCP_KEEPINTVL, IDLE_SECONDS);
#endif
    Connection connection = {fd, .source = (int)(text_hash(host_of(&peer, size).text) % SOURCES)};
    pthread_mutex_lock(&lobby->mutex);
    if (ration_spend(&lobby->arrivals[connection.source], BYTES_AN_ARRIVAL, clock_seconds())) {
        connection.ticket = ++lobby->next_ticket;
        *make_room(lobby) =
            (Waiter){connection.ticket, dup(fd), connection.source, .since = clock_seconds()};
    }
    pthread_mutex_unlock(&lobby->mutex);
    if (connection.ticket)
        return connection;
    file_write_all(fd, refusal, strlen(refusal));
    close(fd);
    return (Connection){.fd = -1};
}

void lobby_leave(Lobby *lobby, const Connection *connection)
{
    pthread_mutex_lock(&lobby->mutex);
    for (Waiter *waiter = lobby->waiters; waiter < lobby->waiters + lobby->most; waiter++) {
        if (waiter->ticket == connection->ticket) {
            close(waiter->fd);
            waiter->ticket = 0;
        }
    }
    pthread_mutex_unlock(&lobby->mutex);
}

void lobby_tend(Lobby *lobby)
{
    double now = clock_seconds();
    pthread_mutex_lock(&lobby->mutex);
    for (Waiter *waiter = lobby->waiters; waiter < lobby->waiters + lobby->most; waiter++)
        if (waiter->ticket &&
            (now > waiter->since + WAITING_SECONDS || intake_is_flood(&waiter->intake, waiter->fd)))
            turn_away(waiter);
    pthread_mutex_unlock(&lobby->mutex);
}
