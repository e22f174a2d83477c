/* The file is a line that gives its version, and then a line for each solved challenge. */
#include "ui/challenge/challenge.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/text.h"

static const char first_line[] = "ramplab challenges 1";

static char *solved_path(const char *player)
{
    return path_append(path_state_folder(player), "challenges");
}

/* The line's place in the text, from 0; or -1. */
static int find_line(const char *text, const char *wanted)
{
    for (int place = 0; *text; place++) {
        size_t length = strcspn(text, "\r\n");
        if (length == strlen(wanted) && strncmp(text, wanted, length) == 0)
            return place;
        text += length + strspn(text + length, "\r\n");
    }
    return -1;
}

static bool read_solved(const char *path, Buffer *text, Problems *problems)
{
    if (file_exists(path) && !file_read(path, 1, text, problems))
        return false;
    if (text->length == 0)
        buffer_printf(text, "%s\n", first_line);
    if (find_line(buffer_text(text), first_line) == 0)
        return true;
    problems_error(problems, (Place){path, 1},
                   "this is not a list of solved challenges that this release can read; upgrade "
                   "ramplab, or move the file away");
    return false;
}

bool solved_before(const char *player, const char *id)
{
    char *path = solved_path(player);
    Buffer text = {0};
    bool solved = read_solved(path, &text, IGNORE_PROBLEMS) && find_line(text.bytes, id) > 0;
    buffer_free(&text);
    free(path);
    return solved;
}

bool solved_remember(const char *player, const char *id, Problems *problems)
{
    char *path = solved_path(player);
    char *folder = path_folder(path);
    Buffer text = {0};
    bool ok = read_solved(path, &text, problems);
    if (ok && find_line(text.bytes, id) < 0) {
        buffer_printf(&text, "%s%s\n", text_ends_with(text.bytes, "\n") ? "" : "\n", id);
        file_make_folders(folder, FILE_PRIVATE);
        ok = file_replace(path, &text, problems);
    }
    buffer_free(&text);
    free(folder);
    free(path);
    return ok;
}
