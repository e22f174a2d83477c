#include "ui/challenge/challenge.h"

#include <stdlib.h>

#include "base/text.h"
#include "lab/challenge.h"

int challenges_list(const char *player, ChallengeEntry entries[MOST_CHALLENGES])
{
    int count = 0;
    for (char *name; count < MOST_CHALLENGES && (name = challenge_name(count)); count++) {
        Challenge *challenge = challenge_open(name, IGNORE_PROBLEMS);
        ChallengeEntry *entry = &entries[count];
        TEXT_SET(entry->name, "%s", name);
        TEXT_SET(entry->title, "%s", challenge->original.now.design->game.title);
        TEXT_SET(entry->story, "%s", brief_text(&challenge->original.file, "story", 0));
        entry->solved = solved_before(player, challenge->id);
        challenge_free(challenge);
        free(name);
    }
    return count;
}

/* A built-in one's name leads to the player's saved answer, if there is one, as any design's does.
 */
bool challenge_open_tab(Tab *tab, const char *argument, User *user, Problems *problems)
{
    Challenge *challenge = challenge_open(argument, problems);
    if (!challenge)
        return false;
    const Source *source = &challenge->original.source;
    Draft draft;
    if (!draft_open(&draft, source->path ? source->path : source->name, user->name, &(Edits){0},
                    problems)) {
        draft_free(&draft);
        challenge_free(challenge);
        return false;
    }
    tab_open(tab, draft, user);
    tab->challenge = challenge;
    return true;
}
