/* A challenge in a tab, and which ones a player has solved. */
#ifndef RAMPLAB_UI_CHALLENGE_CHALLENGE_H
#define RAMPLAB_UI_CHALLENGE_CHALLENGE_H

#include "lab/challenge.h"
#include "ui/tabs/tab.h"

/* open.c: opens a built-in challenge by its name, or a file, in a tab that is not open. */
bool challenge_open_tab(Tab *tab, const char *argument, User *user, Problems *problems);

/* answer.c: false, with nothing to free, unless an answer to this version of the file is saved. */
bool challenge_open_answer(Draft *draft, const Challenge *challenge, const char *player);

/* To the player's own folder. It refuses an answer that would not count. */
bool challenge_save_answer(Tab *tab, Problems *problems);

/* solved.c: the file in which a player's solved challenges are kept. `player` may be NULL. */
bool solved_before(const char *player, const char *id);
bool solved_remember(const char *player, const char *id, Problems *problems);

#endif
