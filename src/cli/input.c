#include "cli/command.h"

#include <stdlib.h>

bool open_design(Draft *draft, const char *argument, Want want, const Arguments *arguments)
{
    Problems problems = {0};
    if (draft_open(draft, argument, flag_text(arguments, &name_flag), &arguments->sets,
                   &problems)) {
        Place place = {draft->source.label, 0};
        if (want == WANT_GAME && !draft->now.design)
            problems_error(&problems, place,
                           "this is a progression, not a game; try \"ramplab curve\" on it");
        if (want == WANT_PROGRESSION && draft->now.design)
            problems_error(&problems, place,
                           "this is a game, not a progression; try \"ramplab levels\" on it");
        if (draft->source.passed_over)
            fprintf(stderr,
                    "ramplab: note: using %s, and not ./%s.ini; for that file, write %s.ini\n",
                    draft->source.label, argument, argument);
    }
    if (problems_report(&problems))
        return true;
    draft_free(draft);
    return false;
}

const char *board_folder(const Arguments *arguments)
{
    const char *folder = flag_given(arguments, &board_flag) ? flag_text(arguments, &board_flag)
                                                            : getenv("RAMPLAB_BOARD");
    return folder && *folder ? folder : NULL;
}
