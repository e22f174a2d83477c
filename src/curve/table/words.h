/* What the words in a table's headings and margins usually mean. */
#ifndef RAMPLAB_CURVE_TABLE_WORDS_H
#define RAMPLAB_CURVE_TABLE_WORDS_H

#include <stdbool.h>

typedef enum {
    ROLE_UNKNOWN,
    ROLE_ID,         /* id, index, # */
    ROLE_CURVE,      /* class, growth_type: which of several curves a row is on */
    ROLE_LEVEL_LIKE, /* stage, player_level */
    ROLE_LEVEL,      /* level, x */
    ROLE_TIME,       /* hours, duration */
    ROLE_MINUTES,    /* minutes, y: what ramplab's own tables hold */
    ROLE_XP,         /* xp, NeedExp */
} Role;

Role heading_role(const char *heading);

/* "total_xp", "Cumulative", and the "Total" or "Average" that labels a footer. */
bool names_a_total(const char *text);

/* "int32", "string[]" */
bool names_a_type(const char *text);

/* Empty, or "MAX", "-", "n/a" and the like. */
bool means_no_value(const char *text);

#endif
