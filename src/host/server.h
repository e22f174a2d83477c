/* What the two doors share: one admission, and a process for each student. Any thread may call. */
#ifndef RAMPLAB_HOST_SERVER_H
#define RAMPLAB_HOST_SERVER_H

#include <sys/types.h>

#include "host/exchange.h"
#include "host/room.h"

/* process.c: a student's process, which runs `join` with only what it is given here. */
enum { MOST_OPEN_FILES = 8192 };

typedef struct {
    Whereabouts door;
    char term[40]; /* these three are for SSH */
    int columns;
    int rows;
} Window;

/* Takes the name of a terminal from a student, if it could be nothing else. */
void window_set_term(Window *window, const char *term);
void window_resize(int pty, int columns, int rows);

/*
 * The least time between a game's frames. With every core full, the server would get no more time
 * than one student, and all links would stall. Every process reads it from this file of the host's.
 */
int process_rest_ms(int students, int cores);
#define PACE_NAME "pace"

/* Gives the other end of its terminal or socket, which does not block. Returns -1 on failure. */
pid_t process_start(const char *program, const char *board, const Member *member,
                    const Window *window, int *fd);

/* Pauses its game, and lets go of its keys. */
void process_lose_link(int fd);

/* Hands a process that came by SSH to another terminal of the same type. */
void process_change_terminal(int pty, const Window *window);

/* listener.c: the sockets, and the connections that have yet to be seated. */
enum { SPARE_WAITING = 100, WAITING_SECONDS = 120 };

#define CAME_TOO_OFTEN "Your address has opened more than 512 connections a second. Try again.\r\n"

/* All that has come in on a socket, whatever a library made of it. A zeroed one is for a new
 * socket. */
typedef struct {
    uint64_t bytes;
    Ration ration;
} Intake;

/* Call a few times a second. */
bool intake_is_flood(Intake *intake, int fd);

typedef struct {
    unsigned ticket; /* 0 for a free place */
    int fd;          /* a copy */
    int source;      /* below SOURCES */
    double since;
    Intake intake;
} Waiter;

typedef struct {
    pthread_mutex_t mutex;
    Waiter *waiters;
    int most;
    unsigned next_ticket;
    Ration arrivals[SOURCES];
} Lobby;

typedef struct {
    int fd; /* -1 if there was none */
    int source;
    unsigned ticket;
} Connection;

/* Returns the socket, and puts the port that it got in `*port`. Returns -1 after an error. */
int listener_open(const char *address, int *port, const char *flag, Problems *problems);

/* For others to type. An address that means "all" becomes one of this computer's own. */
Sentence listener_public_address(const char *address);
bool listener_is_loopback(const char *address);

void lobby_start(Lobby *lobby, int most);

/*
 * In a full lobby, the oldest connection of the source with the most is closed to make room. One
 * from a source that comes too often is sent `refusal`, and closed.
 */
Connection lobby_accept(Lobby *lobby, int listener, const char *refusal);

/* Call once it is seated or closed. A second call does nothing. */
void lobby_leave(Lobby *lobby, const Connection *connection);

/* Closes those that have waited too long, or sent too much. */
void lobby_tend(Lobby *lobby);

/* server.c */
#define JOINED_ELSEWHERE "You have joined from somewhere else."
#define HOST_IS_CLOSING "The host is closing."

typedef struct Seat Seat;

typedef struct {
    const char *program; /* ramplab */
    const char *board;
    int most_students;
    int pace; /* that file */
    Exchange *exchange;
    Lobby lobby;

    pthread_mutex_t mutex; /* for the rest */
    Room room;
    bool room_changed;
    WrongCodes wrong_codes[SOURCES];
    Seat *seats;
    bool closing;
} Server;

/* How many seconds to wait before server_admit. */
double server_delay(Server *server, const Connection *connection);

Admission server_admit(Server *server, const Connection *connection, const char *name,
                       const char *code);

typedef struct {
    Seat *seat; /* NULL after a refusal */
    const char *refusal;
    const Member *member; /* until server_leave */
    int fd;               /* to their process; the door closes it, after server_leave */
    int turn;             /* among the connections that the seat has had */
} Seating;

/*
 * A new name is theirs from then on, so the door must tell them their own code. It takes the place
 * of any other connection of theirs. With the same door and type of terminal as before, they get
 * back the process that they had.
 */
Seating server_seat(Server *server, const Admission *admitted, const Window *window);

/* Whether its process has ended, or has gone to another connection. */
bool server_seat_is_lost(Server *server, const Seating *seating);

/*
 * For when the connection is lost, or the seat is. Returns what to tell the student, or NULL
 * if it is the host that is closing.
 */
const char *server_leave(Server *server, const Seating *seating);

/* Call about ten times a second, from one thread. Returns whether anyone still has a seat. */
bool server_tend(Server *server);
bool server_save_room(Server *server, Problems *problems);

/* Hangs up on everyone, and lets no one else in. */
void server_close(Server *server);

/* ssh/door.c and web/door.c: each serves a listening socket on threads of its own. */
bool ssh_door_open(Server *server, int listener, Problems *problems);
bool web_door_open(Server *server, int listener, const char *url, Problems *problems);

#endif
