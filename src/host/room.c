#include "host/room.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "ramp/rule.h"
#include "recording/header.h"

#define REQUEST_SUFFIX ".request"

enum { ROOM_VERSION = 1, MOST_ROOM_BYTES = 1 << 20 };

/* Bytes of the lock file. The second stays locked while a host that is closing saves its games. */
enum { SERVING_BYTE, WRITING_BYTE };

static const char *const where_names[] = {"away", "ssh", "web", "removed", NULL};
static const char *const request_names[] = {"remove", "free", "lock", "unlock", "new-code", NULL};
static const char request_heading[] = "ramplab request 1\n";

char *room_path(const char *board, const char *name)
{
    return format_new("%s/host%s%s", board, *name ? "/" : "", name);
}

void room_write(const Room *room, Buffer *text)
{
    buffer_printf(text, "ramplab room %d\ncode %s\n%s%scommand %s\npage %s\n", ROOM_VERSION,
                  room->code, room->locked ? "locked\n" : "", room->loopback ? "loopback\n" : "",
                  room->ssh, room->web);
    for (int i = 0; i < room->member_count; i++) {
        const Member *member = &room->members[i];
        buffer_printf(text, "%s %s %s\n", where_names[member->where], member->code, member->name);
    }
    buffer_add(text, "end\n");
}

/* The index of the word that the line starts with, or -1. */
static int take_choice(const char **line, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        if (take_word(line, words[i]))
            return i;
    return -1;
}

static bool read_member(Room *room, const char *line)
{
    int where = take_choice(&line, where_names);
    const char *name = strchr(line, ' ');
    if (where < 0 || !name || name == line || name_fault(name + 1))
        return false;
    Member member = {.key = name_key(name + 1), .where = (Whereabouts)where};
    TEXT_SET(member.code, "%.*s", (int)(name - line), line);
    TEXT_SET(member.name, "%s", name + 1);
    APPEND(room->members, room->member_count, room->member_capacity, member);
    return true;
}

static bool read_line(Room *room, const char *line)
{
    if (take_word(&line, "code"))
        TEXT_SET(room->code, "%s", line);
    else if (take_word(&line, "locked"))
        room->locked = true;
    else if (take_word(&line, "loopback"))
        room->loopback = true;
    else if (take_word(&line, "command"))
        TEXT_SET(room->ssh, "%s", line);
    else if (take_word(&line, "page"))
        TEXT_SET(room->web, "%s", line);
    else
        return read_member(room, line);
    return true;
}

const char *room_parse(Room *room, const char *text)
{
    *room = (Room){0};
    LineReader reader = {.rest = text};
    const char *line = next_line(&reader);
    int version = 0;
    bool ok = take_count(&line, "ramplab room", 1000, &version) && version <= ROOM_VERSION;
    while (ok && (line = next_line(&reader)) && strcmp(line, "end") != 0)
        ok = read_line(room, line);
    ok = ok && line && *room->code;
    buffer_free(&reader.line);
    if (ok)
        return NULL;
    room_free(room);
    return version > ROOM_VERSION ? "it is from a newer ramplab" : "it is not as ramplab wrote it";
}

const char *room_read(Room *room, const char *board)
{
    char *path = room_path(board, "room");
    Buffer text = {0};
    *room = (Room){0};
    const char *why = file_read_regular(path, MOST_ROOM_BYTES, &text);
    why = why ? why : room_parse(room, buffer_text(&text));
    buffer_free(&text);
    free(path);
    return why;
}

void room_free(Room *room)
{
    free(room->members);
    *room = (Room){0};
}

Member *room_find(const Room *room, const char *name)
{
    uint64_t key = name_key(name);
    for (int i = 0; i < room->member_count; i++)
        if (room->members[i].key == key)
            return &room->members[i];
    return NULL;
}

static int open_lock(const char *board, int flags)
{
    char *path = room_path(board, "lock");
    int lock = open(path, flags | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0600);
    free(path);
    return lock;
}

static struct flock lock_of(short type, int byte)
{
    return (struct flock){.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
}

/* Unlike flock's, these locks can be looked at without being taken, and no child inherits them. */
int room_start_serving(const char *board)
{
    int lock = open_lock(board, O_RDWR | O_CREAT);
    struct flock serving = lock_of(F_WRLCK, SERVING_BYTE);
    struct flock writing = lock_of(F_WRLCK, WRITING_BYTE);
    if (lock < 0 || (fcntl(lock, F_SETLK, &serving) == 0 && fcntl(lock, F_SETLKW, &writing) == 0))
        return lock;
    int cause = errno == EAGAIN || errno == EACCES ? EBUSY : errno;
    close(lock);
    errno = cause;
    return -1;
}

void room_stop_serving(int lock)
{
    struct flock serving = lock_of(F_UNLCK, SERVING_BYTE);
    fcntl(lock, F_SETLK, &serving);
}

bool room_is_served(const char *board)
{
    int lock = open_lock(board, O_RDONLY);
    if (lock < 0)
        return false;
    struct flock serving = lock_of(F_RDLCK, SERVING_BYTE);
    bool served = fcntl(lock, F_GETLK, &serving) == 0 && serving.l_type != F_UNLCK;
    close(lock);
    return served;
}

bool room_ask(const char *board, RequestKind kind, const char *name)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    char *path = room_path(
        board, sentence("%012lld.%09ld" REQUEST_SUFFIX, (long long)now.tv_sec, now.tv_nsec).text);
    Buffer text = {0};
    buffer_printf(&text, "%s%s %s\n", request_heading, request_names[kind], name);
    bool ok = file_create(path, &text, FILE_PRIVATE);
    buffer_free(&text);
    free(path);
    return ok;
}

/* One that cannot be removed is not acted on, or it would be so for ever. */
static bool take_request(const char *path, RoomRequest *request)
{
    Buffer text = {0};
    file_read_regular(path, MOST_ROOM_BYTES, &text);
    const char *rest = text_after(buffer_text(&text), request_heading);
    int kind = unlink(path) == 0 && rest ? take_choice(&rest, request_names) : -1;
    if (kind >= 0) {
        request->kind = (RequestKind)kind;
        TEXT_SET(request->name, "%.*s", (int)strcspn(rest, "\n"), rest);
    }
    buffer_free(&text);
    return kind >= 0;
}

bool room_next_request(const char *board, RoomRequest *request)
{
    char *folder = room_path(board, "");
    char **names = file_list(folder, REQUEST_SUFFIX);
    bool found = false;
    for (char **name = names; name && *name && !found; name++) {
        char *path = room_path(board, *name);
        found = take_request(path, request);
        free(path);
    }
    file_list_free(names);
    free(folder);
    return found;
}
