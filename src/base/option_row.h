/*
 * An option is one key of a design file, declared in one table row. Reading, --set, error
 * messages, the tuning pane and the reference page all work from that row.
 */
#ifndef RAMPLAB_BASE_OPTION_ROW_H
#define RAMPLAB_BASE_OPTION_ROW_H

#include <stdbool.h>
#include <stddef.h>

enum { OPTION_TEXT_SIZE = 256 };

typedef enum { OPTION_WHOLE, OPTION_NUMBER, OPTION_TEXT } OptionType;

/* A table of options ends in a row with no name. */
typedef struct {
    const char *name;
    OptionType type;
    size_t offset;
    const char *fallback; /* the default, as a user would write it; NULL leaves a number NaN */
    double min;
    double max;                 /* of text: its most bytes, if not those of OPTION_TEXT_SIZE */
    double step;                /* of one nudge; 0 for a twentieth of the value */
    const char *const *choices; /* ends in NULL; the field is the index of the one chosen */
    const char *unit;
    const char *help;
    bool restarts; /* a game cannot go on when it changes */
    bool cosmetic; /* changes no result, so it is no part of a design's fingerprint */
} Option;

/* The choices of a key that is a switch. */
static const char *const off_or_on[] = {"off", "on", NULL};

/* Starts a row with the name, type and place of a struct's field. */
#define OPTION(Struct, field)                                                                      \
    .name = #field, .type = OPTION_TYPE(((Struct *)0)->field), .offset = offsetof(Struct, field)

/* An export may be compiled as C++, which has no _Generic. Nothing there reads the type. */
#ifdef __cplusplus
#define OPTION_TYPE(field) OPTION_NUMBER
#else
#define OPTION_TYPE(field)                                                                         \
    _Generic(field, int : OPTION_WHOLE, double : OPTION_NUMBER, char * : OPTION_TEXT)
#endif

#endif
