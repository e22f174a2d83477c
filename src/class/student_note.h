/* The two small files in which a student says that they are here, and what they predict. */
#ifndef RAMPLAB_CLASS_STUDENT_NOTE_H
#define RAMPLAB_CLASS_STUDENT_NOTE_H

#include "class/round.h"

#define PRESENCE_SUFFIX ".here"
#define GUESS_SUFFIX ".guess"

/* A student writes the first at this interval, and has gone once several are missed. */
enum { PRESENCE_SECONDS = 5, GONE_SECONDS = 20 };

enum { LARGEST_GUESS = 1000000000 };

typedef enum { DOING_NOTHING, DOING_ROUND, DOING_PRACTICE } Doing;

typedef struct {
    char player[PLAYER_NAME_SIZE];
    Doing doing;
    char round[ROUND_ID_SIZE]; /* that the guess is for; empty in a note of presence */
    double guess;
} StudentNote;

/* A failure leaves its cause in errno. */
bool student_note_post(const char *folder, const StudentNote *note);

/* Returns why it is no note, or NULL. */
const char *student_note_parse(StudentNote *note, const char *text);

#endif
