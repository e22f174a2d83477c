/* Opening designs for the tests. Files are written as "my.ini" in the working folder. */
#ifndef RAMPLAB_TESTS_DESIGNS_H
#define RAMPLAB_TESTS_DESIGNS_H

#include "design/draft.h"
#include "support/workspace.h"

/* Fails the test on any error. `flag` is the argument of a --set, or NULL. */
Draft load_design(const char *argument, const char *player, const char *flag);
Draft open_text(const char *text);

/* Fails the test if the design opens. */
const char *errors_of_design(const char *argument, const char *flag);
const char *errors_of_text(const char *text);

/* The value of "SECTION.KEY", as the design has resolved it. */
const char *value_of(const Draft *draft, const char *path);

/* These two fail the test on any error. */
void edit_design(Draft *draft, Edit edit);
void save_design(Draft *draft, const char *player);

static inline void set_value(Draft *draft, const char *section, const char *key, const char *value)
{
    edit_design(draft, (Edit){EDIT_SET, section, key, value, NULL, false});
}

#endif
