/* A challenge is a design whose brief is a puzzle. An answer may differ only in the brief's keys.
 */
#ifndef RAMPLAB_LAB_CHALLENGE_H
#define RAMPLAB_LAB_CHALLENGE_H

#include "design/draft.h"
#include "lab/brief.h"

typedef struct Challenge {
    Draft original;
    Brief brief;
    char id[96]; /* for a record of who has solved it: a built-in one's name, or a hash */
} Challenge;

/* The name of the nth built-in challenge, counting from 0: a new string, or NULL. */
char *challenge_name(int nth);

/* `argument` is a file, or a built-in one such as "01-wall", "wall" or "1". NULL after errors. */
Challenge *challenge_open(const char *argument, Problems *problems);
void challenge_free(Challenge *challenge);

typedef struct {
    Design *design; /* to judge: the challenge's own, with the values that may be taken; or NULL */
    bool allowed;   /* it plays as the answer does */
    char note[400]; /* what was not taken, or why there is no design; empty if all was taken */
} Answer;

/* The caller frees the answer's design. */
Answer challenge_take_answer(const Challenge *challenge, const Document *given);
Answer challenge_read_answer(const Challenge *challenge, const char *path);

static inline bool answer_solves(const Challenge *challenge, const Answer *answer,
                                 const Judgement *judgement)
{
    return answer->allowed && judgement->met == challenge->brief.goal_count;
}

#endif
