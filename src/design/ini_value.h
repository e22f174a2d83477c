/* Where a value ends on an INI line, and its comment begins. */
#ifndef RAMPLAB_DESIGN_INI_VALUE_H
#define RAMPLAB_DESIGN_INI_VALUE_H

#include <stdbool.h>

typedef struct {
    char *text; /* without quotes; the caller frees it */
    int length; /* as written, up to any comment */
} IniValue;

/* Reads the value that starts at `text`. Outside quotes, ";" and "#" start a comment. */
IniValue ini_scan_value(const char *text);

/* Whether `text` is blank up to its end or a comment. */
bool ini_only_comment_follows(const char *text);

#endif
