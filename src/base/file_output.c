/* Writing a file for the user, without losing what it held. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/text.h"

enum { MOST_MEGABYTES_REPLACED = 256, LONGEST_NAME_OF_COPY = 200 };

bool file_read_old(const char *path, Buffer *old, Problems *problems)
{
    return file_descriptor_named(path) >= 0 || !file_is_regular(path) ||
           file_read(path, MOST_MEGABYTES_REPLACED, old, problems);
}

static bool file_holds(const char *path, const Buffer *bytes)
{
    Buffer held = {0};
    bool same = file_read_old(path, &held, IGNORE_PROBLEMS) && buffer_equals(&held, bytes);
    buffer_free(&held);
    return same;
}

/* No copy is ever replaced, so the place that the note names stays good. */
static bool keep_copy(const char *path, const Buffer *old, Problems *problems)
{
    char name[LONGEST_NAME_OF_COPY];
    text_copy(name, sizeof name, path_name(path));
    char *folder = path_state_folder(NULL);
    bool kept = false;
    int cause = file_make_folders(folder, FILE_PRIVATE) ? EEXIST : errno;
    for (int number = 1; !kept && cause == EEXIST; number++) {
        char *copy = number == 1 ? format_new("%s/replaced-%s", folder, name)
                                 : format_new("%s/replaced-%d-%s", folder, number, name);
        kept = file_holds(copy, old) || file_create(copy, old, FILE_PRIVATE);
        cause = errno;
        if (kept)
            problems_note(problems, (Place){path, 0}, "what it held before is kept in %s", copy);
        free(copy);
    }
    if (!kept)
        problems_error(problems, (Place){path, 0},
                       "this file is left as it was, since no copy of it can be kept in %s: %s; "
                       "name another file, or remove this one",
                       folder, strerror(cause));
    free(folder);
    return kept;
}

bool file_write_output(const char *path, const Buffer *bytes,
                       bool (*is_worthless)(const Buffer *old), Problems *problems)
{
    Buffer old = {0};
    bool ok = file_read_old(path, &old, problems) &&
              (old.length == 0 || buffer_equals(&old, bytes) || is_worthless(&old) ||
               keep_copy(path, &old, problems)) &&
              file_replace(path, bytes, problems);
    buffer_free(&old);
    return ok;
}
