/* One open design, with its game or its curve, and what it has to say. */
#ifndef RAMPLAB_UI_TAB_H
#define RAMPLAB_UI_TAB_H

#include "design/draft.h"
#include "scores/score_file.h"
#include "ui/game/play.h"

/* Who is at the keyboard, and where their results go. Every tab shares one. */
typedef struct {
    const char *name; /* given by --name; NULL without it */
    char player[PLAYER_NAME_SIZE];
    const char *board; /* may be NULL */
    bool touring;
    bool seed_given;
    uint32_t seed;
    Scores scores;
    Problems failures; /* of recording, to be repeated when the program ends */
} User;

typedef struct {
    char text[640];
    Ink ink;
    double until; /* a running game clears it then; a still screen keeps it until a key */
} Notice;

typedef struct {
    Draft draft;
    User *user;
    Play play;  /* unused by a progression */
    void *view; /* the mode's own, while it is open */
    const ModeView *view_kind;
    bool view_moving;
    bool moved;   /* its file is a new one, which needs watching */
    bool tuned;   /* in a pane: its edits are work to be kept, and not just a switch of rule */
    int cursor;   /* the level that the curve reads out */
    int revision; /* rises with every change to the design */
    uint64_t fingerprint;
    double start_before_jump; /* 0 unless a level jump has changed difficulty.start */
    Problems file_errors;
    Notice notice;
} Tab;

static inline const Design *tab_design(const Tab *tab)
{
    return tab->draft.now.design;
}

/* Takes over the draft. */
void tab_open(Tab *tab, Draft draft, User *user);

/* Records a game that was under way. */
void tab_close(Tab *tab);

void tab_say(Tab *tab, Ink ink, const char *format, ...) __attribute__((format(printf, 3, 4)));

void tab_new_game(Tab *tab);

/* Records the game, once, unless it is disqualified. */
void tab_record(Tab *tab);

void tab_toggle_view(Tab *tab);
void tab_reload(Tab *tab);
void tab_save(Tab *tab);

/* Follows a call that edited the draft: carries the change into play, or shows its error. */
bool tab_take_edit(Tab *tab, bool succeeded, Problems *problems);

/* Frees the edits. */
bool tab_edit(Tab *tab, Edits *edits);
void tab_undo(Tab *tab);

#endif
