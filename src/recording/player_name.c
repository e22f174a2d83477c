#include "recording/player_name.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

/* The bytes leave room for a seat's number within PLAYER_NAME_SIZE. */
enum { MOST_LETTERS = 24, MOST_BYTES = 112 };

/* An accent that follows its letter takes no room, and is not counted. */
static int count_letters(const char *name)
{
    int count = 0;
    while (*name)
        count += text_glyph_width(text_next(&name)) > 0;
    return count;
}

const char *name_fault(const char *name)
{
    if (count_letters(name) == 0)
        return "the name is empty; give at least one letter";
    if (count_letters(name) > MOST_LETTERS)
        return "the name is too long; use up to 24 letters";
    if (strlen(name) > MOST_BYTES)
        return "the name is too long; with its accents it must fit in 112 bytes";
    if (strchr(" .-=+@'", *name))
        return "a name must start with a letter or a digit";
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
