#include "host/exchange.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"
#include "class/teacher.h"

enum { PUBLIC_PARTS = BOARD_ROUNDS | BOARD_BULLETIN };

/* Long enough for a process that was hung up on to save its game. */
static const double leaving_seconds = 10;

typedef struct Follower {
    struct Follower *next;
    char name[PLAYER_NAME_SIZE];
    double until;    /* infinite while they are here */
    unsigned untold; /* parts of the board that have changed since they were copied */

    /* For the thread that runs the exchange. */
    Board notes; /* their own board */
    bool shown_here;
} Follower;

struct Exchange {
    pthread_mutex_t mutex; /* for the list, `until` and `untold`, and to change the board */
    Board board;
    Follower *followers; /* new ones go in front */
    double last_run;     /* when it began, so that even a slow one leaves nobody out */
};

Exchange *exchange_new(Board board)
{
    Exchange *exchange = memory_new(1, sizeof *exchange);
    pthread_mutex_init(&exchange->mutex, NULL);
    exchange->board = board;
    return exchange;
}

void exchange_free(Exchange *exchange)
{
    for (Follower *follower; (follower = exchange->followers);) {
        exchange->followers = follower->next;
        free((char *)follower->notes.folder);
        board_free(&follower->notes);
        free(follower);
    }
    board_free(&exchange->board);
    pthread_mutex_destroy(&exchange->mutex);
    free(exchange);
}

static void tell(const Exchange *exchange, Follower *follower)
{
    if (isinf(follower->until) && follower->untold &&
        student_folder_tell(&exchange->board, follower->name, follower->untold))
        follower->untold = 0;
}

void exchange_follow(Exchange *exchange, const char *name, bool here)
{
    pthread_mutex_lock(&exchange->mutex);
    Follower *follower = exchange->followers;
    while (follower && strcmp(follower->name, name) != 0)
        follower = follower->next;
    if (!follower) {
        follower = memory_new(1, sizeof *follower);
        *follower = (Follower){exchange->followers, .untold = PUBLIC_PARTS,
                               .notes = {student_path(exchange->board.folder, name, "home/class"),
                                         .parts = BOARD_PRESENCE | BOARD_GUESSES}};
        TEXT_SET(follower->name, "%s", name);
        exchange->followers = follower;
    }
    follower->until = here ? INFINITY : clock_seconds() + leaving_seconds;
    tell(exchange, follower);
    pthread_mutex_unlock(&exchange->mutex);
}

/* Whatever name it has, it goes on the board under the one that was admitted. */
static bool post_note(const char *board, const Follower *follower, BoardPart part)
{
    for (int i = 0; i < follower->notes.file_count; i++) {
        StudentNote note = follower->notes.files[i].note;
        if (follower->notes.files[i].part == part && *note.player) {
            TEXT_SET(note.player, "%s", follower->name);
            return student_note_post(board, &note);
        }
    }
    return false;
}

static void take_notes(const char *board, Follower *follower, bool here)
{
    int changed = board_refresh(&follower->notes);
    if (changed < 0)
        return;
    if ((changed & BOARD_GUESSES) && !post_note(board, follower, BOARD_GUESSES))
        board_remove_own(board, follower->name, GUESS_SUFFIX);
    if (here && ((changed & BOARD_PRESENCE) || !follower->shown_here))
        post_note(board, follower, BOARD_PRESENCE);
    if (!here && (follower->shown_here || changed))
        board_remove_own(board, follower->name, PRESENCE_SUFFIX);
    follower->shown_here = here;
}

/* With no teacher's screen open, the standings would otherwise stand still. */
static void look_at_board(Exchange *exchange)
{
    pthread_mutex_lock(&exchange->mutex);
    int changed = board_refresh(&exchange->board);
    for (Follower *follower = exchange->followers; follower && changed > 0;
         follower = follower->next)
        follower->untold |= (unsigned)changed & PUBLIC_PARTS;
    pthread_mutex_unlock(&exchange->mutex);
    if (changed > 0 && (changed & (PUBLIC_PARTS | BOARD_SCORES)))
        teacher_post_bulletin(&exchange->board, IGNORE_PROBLEMS);
}

void exchange_run(Exchange *exchange)
{
    double began = clock_seconds();
    look_at_board(exchange);
    pthread_mutex_lock(&exchange->mutex);
    Follower *follower = exchange->followers;
    pthread_mutex_unlock(&exchange->mutex);
    for (; follower; follower = follower->next) {
        pthread_mutex_lock(&exchange->mutex);
        tell(exchange, follower);
        double until = follower->until;
        pthread_mutex_unlock(&exchange->mutex);
        if (exchange->last_run > until)
            continue;
        take_notes(exchange->board.folder, follower, isinf(until));
        student_folder_take_games(&exchange->board, follower->name);
    }
    exchange->last_run = began;
}
