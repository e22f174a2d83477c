/* Outside a round's counted games, a student's one tab can hold any of the built-in games. */
#include "base/nearest.h"
#include "base/text.h"
#include "design/source.h"
#include "modes/list.h"
#include "ui/class/join.h"

static const char *const game_names[] = {EACH_MODE(MODE_NAME) NULL};

bool join_open_game(Draft *draft, int index, const User *user, Problems *problems)
{
    /* A copy of their own that is broken must not keep them out of the class. */
    const char *name = game_names[index];
    if (draft_open(draft, name, user->name, &(Edits){0}, IGNORE_PROBLEMS) && draft->now.design)
        return true;
    draft_free(draft);
    if (draft_open_text(draft, name, name, shipped_design(name), PLAY_EDITION, problems))
        return true;
    draft_free(draft);
    return false;
}

void join_switch_game(Pane *pane, int index)
{
    Tab *tab = pane_tab(pane);
    Draft draft;
    if (index >= names_count(game_names))
        return;
    if (tab_has_unsaved_work(tab) && !pane_was_confirmed(pane)) {
        tab_say(tab, INK_YELLOW, "Your tuning is not saved. Press %d again to leave it", index + 1);
    } else if (join_open_game(&draft, index, tab->user, IGNORE_PROBLEMS)) {
        ui_close_all_panes(pane->ui);
        tab_close(tab);
        tab_open(tab, draft, &pane_app(pane)->user);
    }
}

Sentence join_game_hints(void)
{
    Sentence hints = {""};
    for (int i = 0; game_names[i]; i++)
        TEXT_ADD(hints.text, "[%d] %s ", i + 1, game_names[i]);
    return hints;
}
