#include "export/parts.h"

#include <assert.h>
#include <string.h>

#include "base/buffer.h"

const ShippedFile *source_file(const char *path)
{
    const ShippedFile *file = export_sources;
    while (file->path && strcmp(file->path + strlen("src/"), path) != 0)
        file++;
    assert(file->path);
    return file;
}

const ShippedFile *source_of_rule(const Design *design)
{
    return source_file(sentence("ramp/rules/%s.c", rule_names[design->difficulty.rule]).text);
}

void fill_template(const char *path, const Blank *blanks, Buffer *out)
{
    const char *rest = (const char *)source_file(path)->text;
    for (const char *mark; (mark = strchr(rest, '@'));) {
        buffer_add_bytes(out, rest, (size_t)(mark - rest));
        size_t length = strcspn(++mark, "@");
        for (const Blank *blank = blanks; blank->name; blank++)
            if (strlen(blank->name) == length && strncmp(blank->name, mark, length) == 0)
                buffer_add(out, blank->text);
        rest = mark + length + 1;
    }
    buffer_add(out, rest);
    checksum_fill_in(out);
}
