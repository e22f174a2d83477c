/* A student's screen is the playing screen with one tab, which follows the board's rounds. */
#ifndef RAMPLAB_UI_CLASS_JOIN_H
#define RAMPLAB_UI_CLASS_JOIN_H

#include "ui/tabs/app.h"

typedef enum { CARD_NONE, CARD_GUESS, CARD_DONE, CARD_REVEAL, CARD_SUMMARY } StudentCard;

typedef struct Join {
    Student student;
    char round[ROUND_ID_SIZE]; /* that the tab was opened for; empty before the first */
    bool was_open;             /* whether it was open to games then */
    bool unplayable;           /* its design did not open */
    double deaf_until;
    StudentCard card; /* that the lesson has come to */
    bool card_closed;
    double card_since;
    const char *own_code; /* from a host; NULL on a shared folder */
} Join;

/* The board's current round, if the tab has caught up with it; otherwise NULL. */
const Round *join_round(const Join *join);

bool join_is_behind(const Join *join);
bool join_is_mid_game(const Play *play);

/* It becomes `card` once no game is under way. */
StudentCard join_card_due(const Join *join);

/* A pause in a game that counts would otherwise be time to plan. */
bool join_hides_field(const Tab *tab);

bool join_in_counted_game(const Tab *tab);

/* As a binding's `when`: a key that would make practice of a counted game waits for its end. */
bool is_free_to_practise(const Pane *pane);
bool is_free_to_leave(const Pane *pane);

#define JOIN_HELP "A round is 3 games, each to its end. Between them, play as you like."

/* join_heading.c */
void join_draw_heading(const Pane *pane, Area row);

/* free_play.c. `index` is of a built-in game; one that they have saved opens as they left it. */
bool join_open_game(Draft *draft, int index, const User *user, Problems *problems);
void join_switch_game(Pane *pane, int index);

/* Such as "[1] stars [2] rhythm". */
Sentence join_game_hints(void);

#endif
