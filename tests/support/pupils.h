/* Bots that play a board's rounds as students, with no screen. Every function here must succeed. */
#ifndef RAMPLAB_TESTS_PUPILS_H
#define RAMPLAB_TESTS_PUPILS_H

#include "class/student.h"

void pupil_join(Student *student, const char *folder, const char *name);

/* Plays the current round's next game to its end, and leaves it unsent. The caller frees it. */
Score pupil_play(Student *student, BotKind kind);

/* Joins, plays, and leaves. */
void pupil_attend(const char *folder, const char *name, BotKind kind, int games);

/* Plays the next game with no key, for so many frames or to its end, and leaves. */
void pupil_idle(const char *folder, const char *name, int frames);

/* Every score on a board, in one call. What it skips goes to `problems`. */
bool board_read(const char *folder, Scores *scores, Problems *problems);

#endif
