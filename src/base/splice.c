#include "base/buffer.h"

#include "base/memory.h"

static bool continues_glyph(char byte)
{
    return (byte & 0xc0) == 0x80;
}

Splice splice_between(const char *before, const char *after)
{
    size_t start = 0;
    size_t before_end = strlen(before);
    size_t after_end = strlen(after);
    while (before[start] && before[start] == after[start])
        start++;
    while (start > 0 && continues_glyph(after[start]))
        start--;
    for (; before_end > start && after_end > start; before_end--, after_end--)
        if (before[before_end - 1] != after[after_end - 1])
            break;
    for (; continues_glyph(after[after_end]); after_end++)
        before_end++;
    return (Splice){start, before_end - start, memory_substring(after + start, after_end - start)};
}

char *splice_apply(Splice splice, const char *before)
{
    return format_new("%.*s%s%s", (int)splice.start, before, splice.added,
                      before + splice.start + splice.removed);
}
