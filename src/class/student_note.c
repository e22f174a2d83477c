#include "class/board.h"

#include <math.h>
#include <string.h>

#include "base/nearest.h"
#include "base/text.h"
#include "recording/header.h"

static const char first_line[] = "ramplab student 1";
static const char *const doing_names[] = {"nothing", "round", "practice", NULL};

bool student_note_post(const char *folder, const StudentNote *note)
{
    if (*note->round && isnan(note->guess)) {
        board_remove_own(folder, note->player, GUESS_SUFFIX);
        return true;
    }
    Buffer text = {0};
    buffer_printf(&text, "%s\nplayer %s\n", first_line, note->player);
    if (*note->round)
        buffer_printf(&text, "round %s\nguess %s\n", note->round, number_exact(note->guess).text);
    else
        buffer_printf(&text, "doing %s\n", doing_names[note->doing]);
    bool ok =
        board_write_own(folder, note->player, *note->round ? GUESS_SUFFIX : PRESENCE_SUFFIX, &text);
    buffer_free(&text);
    return ok;
}

static bool read_line(StudentNote *note, const char *line)
{
    if (take_word(&line, "guess"))
        return number_parse(line, &note->guess) == NUMBER_OK;
    if (take_word(&line, "player"))
        TEXT_SET(note->player, "%s", line);
    else if (take_word(&line, "round"))
        TEXT_SET(note->round, "%s", line);
    else if (take_word(&line, "doing") && name_index(line, doing_names) >= 0)
        note->doing = (Doing)name_index(line, doing_names);
    else
        return false;
    return true;
}

const char *student_note_parse(StudentNote *note, const char *text)
{
    *note = (StudentNote){.guess = -1};
    LineReader reader = {.rest = text};
    const char *line = next_line(&reader);
    bool ok = line && strcmp(line, first_line) == 0;
    while (ok && (line = next_line(&reader)))
        ok = read_line(note, line);
    buffer_free(&reader.line);
    if (ok && *note->player &&
        (!*note->round || (note->guess >= 0 && note->guess <= LARGEST_GUESS)))
        return NULL;
    *note = (StudentNote){0};
    return "it is not a student's file of this version of ramplab";
}
