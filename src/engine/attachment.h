/* What a game keeps outside its plain value. Only a scripted game has any. */
#ifndef RAMPLAB_ENGINE_ATTACHMENT_H
#define RAMPLAB_ENGINE_ATTACHMENT_H

#include "base/option_row.h"

/* Why a script could not go on. A zeroed GameError is none. */
typedef struct {
    char file[OPTION_TEXT_SIZE];
    int line;
    int frame; /* ANY_FRAME if every game would meet it */
    char cause[OPTION_TEXT_SIZE];
} GameError;

enum { ANY_FRAME = -1 };

typedef struct {
    char text[2 * OPTION_TEXT_SIZE + 32];
} ErrorText;

/* Such as "hop.lua:12: at frame 340: ...". */
ErrorText game_error_text(const GameError *error);

enum { PRINTOUT_LINES = 16 };

/* The last lines that a script has printed. */
typedef struct {
    struct {
        int frame;
        char text[160];
    } lines[PRINTOUT_LINES]; /* line n is at n % PRINTOUT_LINES */
    unsigned count;
} Printout;

void printout_add(Printout *printout, int frame, const char *text);

/* Drawing and bots, which only read a game, may change this. */
typedef struct Attachment {
    void (*free)(struct Attachment *attachment);
    GameError error;
    Printout printout;
    double effort; /* the microseconds that the script is reckoned to have taken in this game */
} Attachment;

#endif
