#include "engine/attachment.h"

#include "base/text.h"

ErrorText game_error_text(const GameError *error)
{
    ErrorText said;
    TEXT_SET(said.text, "%s", error->file);
    if (error->line > 0)
        TEXT_ADD(said.text, ":%d", error->line);
    TEXT_ADD(said.text, ": ");
    if (error->frame != ANY_FRAME)
        TEXT_ADD(said.text, "at frame %d: ", error->frame);
    TEXT_ADD(said.text, "%s", error->cause);
    return said;
}

void printout_add(Printout *printout, int frame, const char *text)
{
    unsigned place = printout->count++ % PRINTOUT_LINES;
    printout->lines[place].frame = frame;
    text_copy(printout->lines[place].text, sizeof printout->lines[place].text, text);
}
