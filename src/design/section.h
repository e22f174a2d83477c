/* Checks that every kind of INI file shares: keys against a table, and headings given twice. */
#ifndef RAMPLAB_DESIGN_SECTION_H
#define RAMPLAB_DESIGN_SECTION_H

#include "base/option.h"
#include "design/document.h"

enum { SECTION_MOST_KEYS = 48 };

static inline bool added_by_flag(const Line *line)
{
    return line->number == 0 && line->origin && line->origin[0] == '-';
}

bool line_is_quoted(const Line *line);

/* For a key that can hold any text, where a ";" or a "#" may not have been meant as a comment. */
void warn_if_cut_short(const Document *document, int index, bool is_text, Problems *warnings);

/* Names the section that a misplaced key belongs in, or gives NULL. */
typedef const char *KeyHome(const char *key);

/* Reads the keys under a heading into `values`. `home` may be NULL. */
void section_read(const Document *document, int section_line, const Option *options, void *values,
                  KeyHome *home, Problems *problems);

void section_read_value(const Document *document, int line, const Option *option, void *values,
                        Problems *problems);
void section_report_twice(const Document *document, int line, int first_line, Problems *problems);

/* Reports keys above the first heading, and headings that come twice. */
void section_check_outline(const Document *document, Problems *problems);

/* `known` ends in NULL. */
void section_report_unknown(const Document *document, int section_line, const char *const *known,
                            Problems *problems);

#endif
