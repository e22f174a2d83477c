#include "host/server.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "lab/batch.h"

/* A process waits this long for a lost link. One that is hung up on has this long. */
static const double kept_seconds = 600;
static const double ending_seconds = 5;

struct Seat {
    Seat *next;
    Member member;
    Window window;   /* that it was started for */
    pid_t pid;       /* 0 once it has ended */
    int fd;          /* -1 once it has been hung up on */
    int holder;      /* the copy of that which the latest connection has; -1 once that has left */
    int turns;       /* how many it has had */
    int connections; /* those that have been replaced and have yet to leave count too */
    double deadline; /* to be hung up on, or after that to be killed */
    const char *parting;
};

static bool is_live(const Seat *seat)
{
    return seat->fd >= 0;
}

static Seat *live_seat_of(const Server *server, uint64_t key)
{
    Seat *seat = server->seats;
    while (seat && !(is_live(seat) && seat->member.key == key))
        seat = seat->next;
    return seat;
}

static void note_whereabouts(Server *server, const char *name, Whereabouts where)
{
    Member *member = room_find(&server->room, name);
    if (member && member->where != REMOVED)
        member->where = where;
    server->room_changed = true;
    exchange_follow(server->exchange, name, where != AWAY);
}

/* It takes NULL, and a seat that is no longer live. */
static void hang_up(Server *server, Seat *seat, const char *parting)
{
    if (!seat || !is_live(seat))
        return;
    if (seat->pid > 0)
        kill(seat->pid, SIGHUP);
    close(seat->fd);
    seat->fd = -1;
    seat->deadline = clock_seconds() + ending_seconds;
    seat->parting = parting;
    note_whereabouts(server, seat->member.name, AWAY);
}

static bool has_place_for(const Server *server, const Member *member)
{
    int others = 0;
    for (const Seat *seat = server->seats; seat; seat = seat->next)
        others += is_live(seat) && seat->holder >= 0 && seat->member.key != member->key;
    return others < server->most_students;
}

/* A process that is kept for an absent student gives way to someone who is here. */
static void limit_processes(Server *server)
{
    int count = 0;
    Seat *longest_absent = NULL;
    for (Seat *seat = server->seats; seat; seat = seat->next) {
        count += is_live(seat);
        if (is_live(seat) && seat->holder < 0 &&
            (!longest_absent || seat->deadline < longest_absent->deadline))
            longest_absent = seat;
    }
    if (count >= server->most_students)
        hang_up(server, longest_absent, NULL);
}

bool server_save_room(Server *server, Problems *problems)
{
    char *path = room_path(server->board, "room");
    Buffer text = {0};
    room_write(&server->room, &text);
    server->room_changed = !file_replace(path, &text, problems);
    buffer_free(&text);
    free(path);
    return !server->room_changed;
}

double server_delay(Server *server, const Connection *connection)
{
    pthread_mutex_lock(&server->mutex);
    double delay = wrong_codes_delay(&server->wrong_codes[connection->source], clock_seconds());
    pthread_mutex_unlock(&server->mutex);
    return delay;
}

static Admission judge(const Server *server, const char *name, const char *code)
{
    Admission admission = admission_judge(&server->room, name, code);
    if (!admission.refusal && server->closing)
        admission.refusal = HOST_IS_CLOSING;
    if (!admission.refusal && !has_place_for(server, &admission.member))
        admission.refusal = "The room is full. Try again when someone has left.";
    return admission;
}

Admission server_admit(Server *server, const Connection *connection, const char *name,
                       const char *code)
{
    pthread_mutex_lock(&server->mutex);
    Admission admission = judge(server, name, code);
    if (admission.wrong_code)
        wrong_codes_add(&server->wrong_codes[connection->source], clock_seconds());
    pthread_mutex_unlock(&server->mutex);
    return admission;
}

/* A code is on the disk before anyone is told it. */
static bool add_member(Server *server, const Member *member)
{
    Room *room = &server->room;
    APPEND(room->members, room->member_count, room->member_capacity, *member);
    if (server_save_room(server, IGNORE_PROBLEMS))
        return true;
    room->member_count--;
    host_log("cannot admit %s: %s", member->name, strerror(errno));
    return false;
}

static Seat *start_seat(Server *server, const Member *member, const Window *window)
{
    Seat seat = {server->seats, *member, *window, .pid = -1};
    limit_processes(server);
    if (student_folder_make(server->board, member->name)) {
        exchange_follow(server->exchange, member->name, true);
        seat.pid = process_start(server->program, server->board, member, window, &seat.fd);
    }
    if (seat.pid > 0)
        return server->seats = memory_copy(&seat, sizeof seat);
    host_log("cannot start a process for %s: %s", member->name, strerror(errno));
    exchange_follow(server->exchange, member->name, false);
    return NULL;
}

/* The earlier connection may not know yet that it is lost. It must read and write no more. */
static void take_over(const Seat *seat, const Window *window)
{
    process_lose_link(seat->fd);
    if (window->door == BY_WEB)
        return; /* That door has one thread, and lets go by itself. */
    int nothing = open("/dev/null", O_RDWR);
    if (seat->holder >= 0)
        dup2(nothing, seat->holder);
    close(nothing);
    process_change_terminal(seat->fd, window);
}

static Seating take_seat(Server *server, const Admission *admitted, const Window *window)
{
    /* Since they were admitted, the teacher may have acted, or another have taken the name. */
    Admission admission = judge(server, admitted->member.name, admitted->given);
    if (admission.refusal)
        return (Seating){.refusal = admission.refusal};
    const Member *member = &admission.member;
    Seat *seat = live_seat_of(server, member->key);
    if (seat && seat->window.door == window->door && text_same(seat->window.term, window->term)) {
        take_over(seat, window);
    } else {
        hang_up(server, seat, JOINED_ELSEWHERE);
        seat = start_seat(server, member, window);
    }
    if (!seat)
        return (Seating){.refusal = "The host cannot start another game. Tell the teacher."};
    if (!room_find(&server->room, member->name) && !add_member(server, member)) {
        hang_up(server, seat, NULL);
        return (Seating){.refusal = "The host cannot write to its disk. Tell the teacher."};
    }
    seat->connections++;
    seat->holder = dup(seat->fd);
    seat->deadline = INFINITY;
    note_whereabouts(server, member->name, window->door);
    host_log("%s has joined by %s, as process %d", member->name,
             window->door == BY_SSH ? "SSH" : "the web", (int)seat->pid);
    return (Seating){seat, .member = &seat->member, .fd = seat->holder, .turn = ++seat->turns};
}

Seating server_seat(Server *server, const Admission *admitted, const Window *window)
{
    pthread_mutex_lock(&server->mutex);
    Seating seating = take_seat(server, admitted, window);
    pthread_mutex_unlock(&server->mutex);
    return seating;
}

static void reap(Server *server, Seat *seat)
{
    int status;
    if (seat->pid == 0 || waitpid(seat->pid, &status, WNOHANG) != seat->pid)
        return;
    seat->pid = 0;
    if (status != 0 && is_live(seat))
        host_log("the process of %s has failed, with status %d", seat->member.name, status);
    hang_up(server, seat,
            status == 0 ? "You have left the class." : "Your game has crashed. Join again.");
}

bool server_seat_is_lost(Server *server, const Seating *seating)
{
    pthread_mutex_lock(&server->mutex);
    bool lost = seating->seat->pid == 0 || seating->seat->turns != seating->turn;
    pthread_mutex_unlock(&server->mutex);
    return lost;
}

const char *server_leave(Server *server, const Seating *seating)
{
    Seat *seat = seating->seat;
    pthread_mutex_lock(&server->mutex);
    bool was_replaced = seat->turns != seating->turn;
    const char *parting = was_replaced ? JOINED_ELSEWHERE : seat->parting;
    seat->connections--;
    if (!was_replaced) {
        host_log("%s has left", seat->member.name);
        seat->holder = -1;
    }
    if (!was_replaced && is_live(seat)) {
        process_lose_link(seat->fd);
        seat->deadline = clock_seconds() + kept_seconds;
        note_whereabouts(server, seat->member.name, AWAY);
    }
    pthread_mutex_unlock(&server->mutex);
    return parting;
}

static void act_on(Server *server, const RoomRequest *request)
{
    Room *room = &server->room;
    Member *member = room_find(room, request->name);
    server->room_changed = true;
    if (request->kind == ASK_NEW_CODE) {
        code_make(room->code, CLASS_CODE_LETTERS);
    } else if (request->kind == ASK_LOCK || request->kind == ASK_UNLOCK) {
        room->locked = request->kind == ASK_LOCK;
    } else if (member && request->kind == ASK_REMOVE) {
        hang_up(server, live_seat_of(server, member->key),
                "The teacher has removed you from the class.");
        member->where = REMOVED;
    } else if (member) {
        hang_up(server, live_seat_of(server, member->key),
                "The teacher has freed your name. Join again with the class's code.");
        memmove(member, member + 1,
                (size_t)(room->members + --room->member_count - member) * sizeof *member);
    }
}

static void tend_seats(Server *server)
{
    for (Seat **place = &server->seats, *seat; (seat = *place);) {
        reap(server, seat);
        if (clock_seconds() > seat->deadline && is_live(seat))
            hang_up(server, seat, NULL);
        else if (clock_seconds() > seat->deadline && seat->pid > 0)
            kill(seat->pid, SIGKILL);
        if (seat->pid > 0 || seat->connections > 0) {
            place = &seat->next;
        } else {
            *place = seat->next;
            free(seat);
        }
    }
}

static void set_pace(const Server *server)
{
    int here = 0;
    for (const Seat *seat = server->seats; seat; seat = seat->next)
        here += is_live(seat) && seat->holder >= 0;
    char ms = (char)process_rest_ms(here, processor_count());
    lseek(server->pace, 0, SEEK_SET);
    file_write_all(server->pace, &ms, 1);
}

bool server_tend(Server *server)
{
    lobby_tend(&server->lobby);
    pthread_mutex_lock(&server->mutex);
    for (RoomRequest request; room_next_request(server->board, &request);)
        act_on(server, &request);
    tend_seats(server);
    if (server->room_changed) {
        server_save_room(server, IGNORE_PROBLEMS);
        set_pace(server);
    }
    bool seated = server->seats != NULL;
    pthread_mutex_unlock(&server->mutex);
    return seated;
}

void server_close(Server *server)
{
    pthread_mutex_lock(&server->mutex);
    server->closing = true;
    for (Seat *seat = server->seats; seat; seat = seat->next)
        hang_up(server, seat, NULL);
    pthread_mutex_unlock(&server->mutex);
}
