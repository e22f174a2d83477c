/*
 * The room: who may join a host's class, and how. The host alone writes its file, in the board's
 * folder. A teacher's screen reads that, and leaves requests beside it.
 */
#ifndef RAMPLAB_HOST_ROOM_H
#define RAMPLAB_HOST_ROOM_H

#include "base/buffer.h"
#include "recording/player_name.h"

enum { CLASS_CODE_LETTERS = 6, OWN_CODE_LETTERS = 5, CODE_SIZE = 33, MOST_NAMES = 2000 };

/* In which a student's process is told their own code, to show it. */
#define OWN_CODE_VARIABLE "RAMPLAB_OWN_CODE"

typedef enum { AWAY, BY_SSH, BY_WEB, REMOVED } Whereabouts;

typedef struct {
    char name[PLAYER_NAME_SIZE];
    uint64_t key; /* by name_key */
    char code[CODE_SIZE];
    Whereabouts where;
} Member;

/* A zeroed Room is an empty one. */
typedef struct {
    char code[CODE_SIZE];
    bool locked;
    char ssh[320]; /* the command that joins; empty if that door is closed */
    char web[320]; /* the page's address; likewise */
    bool loopback; /* only this computer can reach them */
    Member *members;
    int member_count;
    int member_capacity;
} Room;

/* room.c */

/* A new string: the path of one of the host's files. With "", their folder. */
char *room_path(const char *board, const char *name);

void room_write(const Room *room, Buffer *text);

/* These return why there is no room, with nothing to free, or else NULL. */
const char *room_parse(Room *room, const char *text);
const char *room_read(Room *room, const char *board);
void room_free(Room *room);

Member *room_find(const Room *room, const char *name);

/*
 * Marks the board as served until this process ends, or calls room_stop_serving with the result.
 * It waits for a host that is closing. It returns -1, with errno EBUSY, if another one serves.
 */
int room_start_serving(const char *board);
void room_stop_serving(int lock);

/* Not for the host itself, which would lose its lock. */
bool room_is_served(const char *board);

typedef enum { ASK_REMOVE, ASK_FREE, ASK_LOCK, ASK_UNLOCK, ASK_NEW_CODE } RequestKind;

typedef struct {
    RequestKind kind;
    char name[PLAYER_NAME_SIZE]; /* for the first two */
} RoomRequest;

/* A failure leaves its cause in errno. */
bool room_ask(const char *board, RequestKind kind, const char *name);

/* Takes away the oldest. Returns false if there is none. */
bool room_next_request(const char *board, RoomRequest *request);

/* admission.c: names and codes. It does no I/O but to get random letters, and reads no clock. */

void code_make(char code[CODE_SIZE], int letters);

/* Why it cannot be a class's code, or NULL. */
const char *code_fault(const char *code);

typedef struct {
    const char *refusal; /* a sentence for the student; NULL if they may come in */
    bool wrong_code;
    Member member;         /* for a new name, with a new code; it is not yet in the room */
    char given[CODE_SIZE]; /* the code that let them in: the class's, or their own */
} Admission;

/* `name` and `code` are as the student sent them. */
Admission admission_judge(const Room *room, const char *name, const char *code);

/* Addresses are hashed into this many, so that having many of them gains a guesser little. */
enum { SOURCES = 64 };

/* The wrong codes from one source, which are forgotten one by one. A zeroed one has none. */
typedef struct {
    double count;
    double when;
} WrongCodes;

void wrong_codes_add(WrongCodes *wrong, double now);

/* Seconds that every code from there waits to be judged, or a quick answer would mean "right". */
double wrong_codes_delay(const WrongCodes *wrong, double now);

/* How much a connection may still send. A zeroed one has all that it can have. */
typedef struct {
    double spent;
    double when;
} Ration;

enum { BYTES_A_SECOND = 32 << 10, BYTES_AT_ONCE = 128 << 10 };
#define SENT_TOO_FAST "Your connection sent more than 32 KB a second, and was closed."

/* Returns false, and spends nothing, if that would be too much. */
bool ration_spend(Ration *ration, double bytes, double now);

#endif
