#include "cli/command.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/file.h"
#include "base/text.h"
#include "recording/header.h"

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
    if (file_check_writable(path, problems) && file_read_old(path, &old, problems) &&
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

int write_file(const char *path, Buffer *bytes)
{
    Problems problems = {0};
    fflush(stdout);
    file_write_output(path, bytes, is_as_ramplab_wrote_it, &problems);
    buffer_free(bytes);
    return problems_report(&problems) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}
