#include "ui/challenge/challenge.h"

/* A built-in one's name leads to the saved answer by itself, as any design's does. */
bool challenge_open_tab(Tab *tab, const char *argument, User *user, Problems *problems)
{
    Challenge *challenge = challenge_open(argument, problems);
    if (!challenge)
        return false;
    const Source *source = &challenge->original.source;
    Draft draft;
    bool resumed = source->path && challenge_open_answer(&draft, challenge, user->name);
    if (!resumed && !draft_open(&draft, source->path ? source->path : source->name, user->name,
                                &(Edits){0}, problems)) {
        draft_free(&draft);
        challenge_free(challenge);
        return false;
    }
    tab_open(tab, draft, user);
    tab->challenge = challenge;
    return true;
}
