/* The question to a student who gives the name of someone who is on the board just now. */
#ifndef RAMPLAB_UI_CLASS_SAME_NAME_H
#define RAMPLAB_UI_CLASS_SAME_NAME_H

typedef enum { NAME_UNANSWERED, NAME_IS_MINE, NAME_IS_ANOTHERS } NameAnswer;

/* The model of SCREEN_SAME_NAME. */
typedef struct {
    const char *name;
    NameAnswer answer;
} SameName;

#endif
