#include "scores/name.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

enum { MOST_COLUMNS = 24, MOST_BYTES = 48 };

const char *name_fault(const char *name)
{
    if (!*name || text_width(name) == 0)
        return "the name is empty; give at least one letter";
    if (text_width(name) > MOST_COLUMNS || strlen(name) > MOST_BYTES)
        return "the name is too long; use up to 24 letters";
    if (strchr(" .-=+@'", *name))
        return "a name must start with a letter or a digit";
    if (name[strlen(name) - 1] == ' ')
        return "a name cannot end in a space";
    while (*name) {
        uint32_t glyph = text_next(&name);
        if (glyph != text_printable(glyph) || glyph == '/' || glyph == '\\')
            return "a name cannot hold a slash or a control code; use letters, digits and spaces";
    }
    return NULL;
}

/* The environment comes first, since a look-up can wait on a directory server. */
void account_name(char *out, size_t size)
{
    const char *name = getenv("LOGNAME");
    if (!name || !*name) {
        const struct passwd *user = getpwuid(getuid());
        name = user ? user->pw_name : "player";
    }
    text_copy(out, size, name);
}
