#include "export/parts.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

/* Each after those that it includes. The export has lists of its own, of levers and of rules. */
static const char *const core_paths[] = {"base/maths.h",  "base/option_row.h", "ramp/levers.h",
                                         "ramp/ladder.h", "ramp/player.h",     "ramp/rule.h",
                                         "ramp/ladder.c", "ramp/player.c",     "ramp/rule.c"};

/* The sources are formatted by clang-format, so a definition starts in the first column. */
static void rename_if_public(const char *line, const char *prefix, Buffer *renames)
{
    if (!isalpha((unsigned char)*line) || text_after(line, "static ") ||
        text_after(line, "typedef ") || text_after(line, "enum ") || text_after(line, "EACH_RULE"))
        return;
    const char *end = line + strcspn(line, "([=");
    end -= end[-1] == ' ';
    const char *name = end;
    while (name > line && (isalnum((unsigned char)name[-1]) || name[-1] == '_'))
        name--;
    int length = (int)(end - name);
    buffer_printf(renames, "#define %.*s %s_core_%.*s\n", length, name, prefix, length, name);
}

/* The template includes the standard headers, since C++ cannot have them in a namespace. */
static void add_file(const char *path, const char *prefix, Buffer *core, Buffer *renames)
{
    buffer_printf(core, "\n/* ---- %s ---- */\n\n", path);
    const char *line = source_text(path);
    for (size_t length; *line && !text_after(line, JAVASCRIPT_COMMENT); line += length) {
        length = strcspn(line, "\n") + 1;
        if (text_after(line, "#include "))
            continue;
        buffer_add_bytes(core, line, length);
        if (text_ends_with(path, ".c"))
            rename_if_public(line, prefix, renames);
    }
}

void join_core(const char *rule_path, const char *prefix, Buffer *core, Buffer *renames)
{
    for (int i = 0; i < COUNT_OF(core_paths); i++)
        add_file(core_paths[i], prefix, core, renames);
    if (strstr(source_text(rule_path), "#include \"curve/sigmoid.h\""))
        add_file("curve/sigmoid.h", prefix, core, renames);
    add_file(rule_path, prefix, core, renames);
}
