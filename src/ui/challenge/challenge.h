/* Challenges: designs whose brief is a puzzle. Their list, opening one, and which are solved. */
#ifndef RAMPLAB_UI_CHALLENGE_CHALLENGE_H
#define RAMPLAB_UI_CHALLENGE_CHALLENGE_H

#include "design/brief.h"
#include "ui/tabs/tab.h"

enum { MOST_CHALLENGES = 32 };

typedef struct {
    char name[OPTION_TEXT_SIZE]; /* shipped_design gives its text */
    char title[OPTION_TEXT_SIZE];
    char story[MOST_PROSE_COLUMNS + 1];
    bool solved;
} ChallengeEntry;

/* list.c: the built-in challenges, easiest first. Returns how many. `player` may be NULL. */
int challenges_list(const char *player, ChallengeEntry entries[MOST_CHALLENGES]);

/* Opens a built-in challenge by its name, or a file, in a tab that is not open. */
bool challenge_open_tab(Tab *tab, const char *argument, User *user, Problems *problems);

/* solved.c: the file in which a player's solved challenges are kept. `player` may be NULL. */
bool solved_before(const char *player, const char *id);
bool solved_remember(const char *player, const char *id, Problems *problems);

#endif
