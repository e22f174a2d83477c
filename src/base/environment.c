#include "base/text.h"

#include <stdlib.h>
#include <strings.h>

/* An empty variable counts as one that is not set. */
static const char *value_or(const char *variable, const char *otherwise)
{
    const char *value = getenv(variable);
    return value && *value ? value : otherwise;
}

bool environment_refuses_colour(void)
{
    return value_or("NO_COLOR", NULL) != NULL;
}

bool environment_names_utf8(void)
{
    const char *name = value_or("LC_ALL", value_or("LC_CTYPE", value_or("LANG", "C")));
    /* macOS gives the encoding alone. */
    const char *dot = strchr(name, '.');
    const char *encoding = dot ? dot + 1 : name;
    return strncasecmp(encoding, "UTF-8", 5) == 0 || strncasecmp(encoding, "UTF8", 4) == 0;
}
