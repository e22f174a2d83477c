#include "ui/challenge/challenge.h"

#include <stdlib.h>

#include "base/text.h"
#include "design/read.h"
#include "design/shipped.h"

int challenges_list(const char *player, ChallengeEntry entries[MOST_CHALLENGES])
{
    int count = 0;
    for (const ShippedFile *file = shipped_files; file->path && count < MOST_CHALLENGES; file++) {
        if (!text_after(file->path, "challenges/") || !text_ends_with(file->path, ".ini"))
            continue;
        ChallengeEntry *entry = &entries[count++];
        Document document;
        ini_read(&document, BUFFER_OF((const char *)file->text), file->path, IGNORE_PROBLEMS);
        char *name = design_name_of(file->path);
        TEXT_SET(entry->name, "%s", name);
        TEXT_SET(entry->title, "%s", document_value(&document, "game", "title"));
        TEXT_SET(entry->story, "%s", brief_text(&document, "story", 0));
        entry->solved = solved_before(player, name);
        free(name);
        document_free(&document);
    }
    return count;
}

bool challenge_open_tab(Tab *tab, const char *argument, User *user, Problems *problems)
{
    Draft draft;
    if (!draft_open(&draft, argument, user->name, &(Edits){0}, problems)) {
        draft_free(&draft);
        return false;
    }
    tab_open(tab, draft, user);
    return true;
}
