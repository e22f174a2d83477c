/* Writes the files of a new scripted game, from those in conf/new/. */
#include "design/source.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "design/shipped.h"
#include "ramp/rule.h"

enum { LONGEST_NAME = 60 };

static const char placeholder[] = "NAME";

/* The name goes into a file's name, an INI value and a Lua comment, with no quotes in any. */
static bool is_fit_name(const char *name)
{
    size_t length = strlen(name);
    bool is_fit = length > 0 && length <= LONGEST_NAME && !strchr("-. ", *name) &&
                  name[length - 1] != ' ' && !strpbrk(name, ";#\"'[]=\\") &&
                  text_is_valid(name, length);
    while (is_fit && *name) {
        uint32_t glyph = text_next(&name);
        is_fit = glyph == text_printable(glyph);
    }
    return is_fit;
}

static bool create(const char *stem, const char *suffix, Problems *problems)
{
    Buffer text = {0};
    const char *rest = embedded_text(shipped_files, sentence("game%s", suffix).text);
    for (const char *mark; (mark = strstr(rest, placeholder)); rest = mark + strlen(placeholder))
        buffer_printf(&text, "%.*s%s", (int)(mark - rest), rest, path_name(stem));
    buffer_add(&text, rest);
    char *path = format_new("%s%s", stem, suffix);
    bool made = file_create(path, &text, FILE_USUAL);
    if (!made && errno == EEXIST)
        problems_error(problems, (Place){path, 0},
                       "this file is there already, so nothing was written; choose another name");
    else if (!made)
        file_report_errno(path, "write", problems);
    free(path);
    buffer_free(&text);
    return made;
}

bool create_game(const char *stem, Problems *problems)
{
    if (!is_fit_name(path_name(stem))) {
        problems_error(problems, (Place){stem, 0},
                       "this cannot name a game; use up to %d letters, digits, \"-\" and \"_\"",
                       LONGEST_NAME);
        return false;
    }
    if (!create(stem, ".lua", problems))
        return false;
    if (create(stem, ".ini", problems))
        return true;
    char *script = format_new("%s.lua", stem);
    unlink(script);
    free(script);
    return false;
}
