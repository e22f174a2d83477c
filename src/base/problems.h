/* Errors and warnings about users' input, collected so that all of them can be shown. */
#ifndef RAMPLAB_BASE_PROBLEMS_H
#define RAMPLAB_BASE_PROBLEMS_H

#include <stdbool.h>
#include <stdio.h>

/* A file and a line in it, or, with line 0, a whole file or a flag. */
typedef struct {
    const char *source;
    int line;
} Place;

typedef struct {
    bool is_error;
    int line;
    int order;
    char *text;          /* "FILE:LINE: error: what is wrong; what is allowed", safe to show */
    const char *message; /* within `text`: the part after "error: " */
    const char *format;  /* these two tell it from others, whatever its figures */
    int subject;
} Problem;

/* A zeroed Problems is an empty one. */
typedef struct {
    Problem *items;
    int count;
    int capacity;
    int errors; /* counts those past the limit of `items` too */
    int notes;
    bool keeps_none;
} Problems;

/* For a caller with no use for the messages. Errors are only counted, so nothing needs freeing. */
#define IGNORE_PROBLEMS (&(Problems){.keeps_none = true})

void problems_add(Problems *problems, const char *kind, int subject, Place place,
                  const char *format, ...) __attribute__((format(printf, 5, 6)));
#define problems_error(problems, ...) problems_add(problems, "error", 0, __VA_ARGS__)
#define problems_warn(problems, ...) problems_add(problems, "warning", 0, __VA_ARGS__)
#define problems_note(problems, ...) problems_add(problems, "note", 0, __VA_ARGS__)

/* A warning that could be given of several things takes a number for which, such as a level's. */
#define problems_warn_of(problems, ...) problems_add(problems, "warning", __VA_ARGS__)

/* Whether `now` has a problem that `old` lacks. One whose figures have only moved is not new. */
bool problems_have_new(const Problems *old, const Problems *now);

/* True once so many are listed that looking for more is a waste. */
bool problems_full(const Problems *problems);

/* Errors first, then by line. */
void problems_sort(Problems *problems);
void problems_print(const Problems *problems, FILE *out);

/* Prints to standard error and empties the list. Returns whether it was free of errors. */
bool problems_report(Problems *problems);
void problems_free(Problems *problems);

/* Enough of a user's text to recognise it in a message. */
typedef struct {
    char text[64];
} Excerpt;

Excerpt excerpt(const char *text);

#endif
