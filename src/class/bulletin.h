/*
 * The bulletin: the one file from which students' screens learn how the class is doing. The teacher
 * makes it from checked results. It is public, so it has no guess before its round's reveal, and no
 * name while names are hidden. doc/board.md describes the format.
 */
#ifndef RAMPLAB_CLASS_BULLETIN_H
#define RAMPLAB_CLASS_BULLETIN_H

#include "class/round.h"

#define BULLETIN_NAME "class.bulletin"

/* Only those in the first places, by score or by guess, are named in it. */
enum { NAMED_PLACES = 3 };

/* What the teacher has decided. Rounds go by their numbers in the class, and 0 is none. */
typedef struct {
    int class_number;
    int revealed; /* and so are the rounds before it */
    int ended;    /* the lesson ended during this round; another round takes it up again */
    bool hides_names;
} LessonState;

/* One student's round. A figure that is not known is NaN, and a place is 0. */
typedef struct {
    uint64_t player_key;
    char player[PLAYER_NAME_SIZE]; /* empty where it is withheld */
    int games;                     /* of their counted games, those that they have finished */
    int place;                     /* by their best score */
    double best;
    double median;
    double guess;
    int guess_place;
    int unchecked; /* scores; this is for the marks, and is not in the file */
} StudentResult;

/* Its figures are medians in the round's own measure. */
typedef struct {
    char id[ROUND_ID_SIZE];
    int number;
    RoundTitle title;
    RoundMeasure measure;
    int players;
    int games;      /* counted games that were finished */
    int unfinished; /* the other counted games */
    double median;

    /* Until the reveal these are 0 or NaN, as are the students' guesses. */
    int guesses;
    double guessed;
    double forecast;
    int measured; /* as in a RoundForecast */
    int stand_ins;

    StudentResult *students; /* by key */
    int student_count;
    int student_capacity;
} RoundSummary;

/* A zeroed one is empty. */
typedef struct {
    LessonState state;
    RoundSummary *rounds; /* those of the class that have opened to games, oldest first */
    int round_count;
    int round_capacity;
} Bulletin;

/* These two give NULL if there is none. The second takes NULL. */
const RoundSummary *bulletin_round(const Bulletin *bulletin, const char *id);
const StudentResult *summary_student(const RoundSummary *summary, uint64_t player_key);

void bulletin_write(const Bulletin *bulletin, Buffer *text);

/* Returns why it is no bulletin, with nothing to free, or else NULL. */
const char *bulletin_parse(Bulletin *bulletin, const char *text);
void bulletin_free(Bulletin *bulletin);

#endif
