#include "cli/command.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/buffer.h"
#include "base/file.h"
#include "base/text.h"
#include "recording/header.h"

enum { MOST_MEGABYTES_REPLACED = 256, LONGEST_NAME_OF_COPY = 200 };

/* A pipe, a device or a file that is not there holds nothing. */
static bool read_what_it_holds(const char *path, Buffer *old, Problems *problems)
{
    struct stat status;
    return file_descriptor_named(path) >= 0 || stat(path, &status) != 0 ||
           !S_ISREG(status.st_mode) || file_read(path, MOST_MEGABYTES_REPLACED, old, problems);
}

static bool is_of_kind(const Buffer *old, const OutputKind *kind)
{
    for (const char *const *mark = kind->marks; *mark; mark++)
        if (kind->mark_comes_first ? text_after(old->bytes, *mark) : strstr(old->bytes, *mark))
            return true;
    return !*kind->marks;
}

static void check_output_file(const char *path, const Flag *flag, Problems *problems)
{
    Buffer old = {0};
    if (file_check_writable(path, problems) && read_what_it_holds(path, &old, problems) &&
        old.length > 0 && !is_of_kind(&old, flag->writes))
        problems_error(problems, (Place){path, 0},
                       "--%s would write over this file, which is not %s that ramplab made; name "
                       "another file, or remove this one",
                       flag->name, flag->writes->name);
    buffer_free(&old);
}

void check_output_files(const Arguments *arguments, Problems *problems)
{
    const char *earlier = NULL;
    for (const FlagValues *given = arguments->given; given->flag; given++) {
        if (!given->flag->writes)
            continue;
        const char *path = flag_text(arguments, given->flag);
        if (earlier && strcmp(path, earlier) == 0 && !text_after(path, "/dev/"))
            problems_error(problems, (Place){path, 0},
                           "two outputs would go to this file; give each a name of its own");
        check_output_file(path, given->flag, problems);
        earlier = path;
    }
}

/* Nobody has put work into these, and the command that made one can make it again. */
static bool is_as_ramplab_wrote_it(const Buffer *old)
{
    return checksum_holds(old) || (text_after(old->bytes, RECORDING_FIRST_WORDS) &&
                                   strstr(old->bytes, "\npractice " PLAYED_BY_BOT "\n"));
}

static bool file_holds(const char *path, const Buffer *bytes)
{
    Buffer held = {0};
    bool same = read_what_it_holds(path, &held, IGNORE_PROBLEMS) && buffer_equals(&held, bytes);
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

int write_file(const char *path, Buffer *bytes)
{
    Problems problems = {0};
    Buffer old = {0};
    fflush(stdout);
    if (read_what_it_holds(path, &old, &problems) &&
        (old.length == 0 || buffer_equals(&old, bytes) || is_as_ramplab_wrote_it(&old) ||
         keep_copy(path, &old, &problems)))
        file_replace(path, bytes, &problems);
    buffer_free(&old);
    buffer_free(bytes);
    return problems_report(&problems) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}
