#include "export/parts.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

enum { MOST_SOURCES = 128 };

typedef struct {
    const char *prefix;
    Buffer *core;
    Buffer *renames;
    bool joined[MOST_SOURCES];
} Joiner;

/* The sources are formatted by clang-format, so a definition starts in the first column. */
static void rename_if_public(const Joiner *joiner, const char *line)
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
    buffer_printf(joiner->renames, "#define %.*s %s_core_%.*s\n", length, name, joiner->prefix,
                  length, name);
}

static const char *next_line(const char *line)
{
    return line + strcspn(line, "\n") + 1;
}

static const ShippedFile *included_by(const char *line)
{
    const char *quoted = text_after(line, "#include \"");
    if (!quoted)
        return NULL;
    char path[80];
    TEXT_SET(path, "%.*s", (int)strcspn(quoted, "\""), quoted);
    return source_file(path);
}

static bool is_ready(const Joiner *joiner, const ShippedFile *file, const ShippedFile **needed)
{
    for (const char *line = (const char *)file->text; *line; line = next_line(line))
        if ((*needed = included_by(line)) && !joiner->joined[*needed - export_sources])
            return false;
    return true;
}

/* The template includes the standard headers, since C++ cannot have them in a namespace. */
static void add_text(Joiner *joiner, const ShippedFile *file)
{
    joiner->joined[file - export_sources] = true;
    buffer_printf(joiner->core, "\n/* ---- %s ---- */\n\n", file->path);
    for (const char *line = (const char *)file->text;
         *line && !text_after(line, JAVASCRIPT_COMMENT); line = next_line(line)) {
        if (text_after(line, "#include "))
            continue;
        buffer_add_bytes(joiner->core, line, (size_t)(next_line(line) - line));
        if (text_ends_with(file->path, ".c"))
            rename_if_public(joiner, line);
    }
}

/* Each header goes in once, before the first file that includes it. */
static void add_file(Joiner *joiner, const ShippedFile *file)
{
    while (!joiner->joined[file - export_sources]) {
        const ShippedFile *first = file;
        for (const ShippedFile *needed; !is_ready(joiner, first, &needed);)
            first = needed;
        add_text(joiner, first);
    }
}

void join_core(const Design *design, const char *prefix, Buffer *core, Buffer *renames)
{
    Joiner joiner = {.prefix = prefix, .core = core, .renames = renames};
    /* The file has lists of its own: of just the one rule, and of the design's levers. */
    joiner.joined[source_file("ramp/levers.c") - export_sources] = true;
    joiner.joined[source_file("ramp/rules/list.h") - export_sources] = true;
    for (const ShippedFile *file = export_sources; file->path; file++)
        if (text_ends_with(file->path, ".c") && !text_after(file->path, "src/ramp/rules/"))
            add_file(&joiner, file);
    add_file(&joiner, source_of_rule(design));
}
