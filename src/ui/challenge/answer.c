/* Saved answers. A challenge's own file is never written. */
#include "ui/challenge/challenge.h"

#include <stdlib.h>

#include "base/memory.h"

/* With no path, it is saved to the player's own folder, as a built-in design is. */
static Source place_for_answer(const Source *original)
{
    return (Source){.name = format_new("%s-answer", original->name),
                    .label = memory_string(original->label)};
}

/* Whether the draft is allowed, and the note. It has no design to free. */
static Answer check_answer(const Challenge *challenge, const Draft *draft)
{
    Answer answer = challenge_take_answer(challenge, &draft->now.document);
    design_free(answer.design);
    answer.design = NULL;
    return answer;
}

bool challenge_open_answer(Draft *draft, const Challenge *challenge, const char *player)
{
    const Draft *original = &challenge->original;
    Source place = place_for_answer(&original->source);
    source_set_path(&place, original->source.path);
    char *name = saved_copy_name(&place, player);
    bool fits = name && draft_open(draft, name, player, &(Edits){0}, IGNORE_PROBLEMS) &&
                brief_hash(&draft->file) == brief_hash(&original->file) &&
                check_answer(challenge, draft).allowed;
    if (name && !fits)
        draft_free(draft);
    free(name);
    source_free(&place);
    return fits;
}

bool challenge_save_answer(Tab *tab, Problems *problems)
{
    Draft *draft = &tab->draft;
    /* A save ends the chance to undo, and is what gets handed in. */
    Answer answer = check_answer(tab->challenge, draft);
    if (!answer.allowed) {
        draft->change = (Difference){0};
        problems_error(problems, (Place){draft->source.label, 0}, "%s", answer.note);
        return false;
    }
    if (draft->source.by_name)
        return draft_save(draft, tab->user->name, problems);
    Source spare = draft->source;
    draft->source = place_for_answer(&spare);
    bool saved = draft_save(draft, tab->user->name, problems);
    source_free(saved ? &spare : &draft->source);
    if (!saved)
        draft->source = spare;
    return saved;
}
