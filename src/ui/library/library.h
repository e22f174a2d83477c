/* The library: one list of everything that can be opened in a tab. */
#ifndef RAMPLAB_UI_LIBRARY_LIBRARY_H
#define RAMPLAB_UI_LIBRARY_LIBRARY_H

#include "ui/core/prompt.h"
#include "ui/library/shelf.h"
#include "ui/tabs/app.h"

/* A zeroed Library is an empty one. Its places are indexes of entries, and -1 is none. */
typedef struct {
    Entries entries;
    Prompt search;
    int chosen;
    int top;      /* the first on screen */
    int searched; /* those before it have been described, for the search to look through */
    bool moved;   /* the player has chosen since they last typed */
} Library;

/* entries.c */

/* Lists every shelf again, and goes back to the entry that was chosen if it is still there. */
void library_list(Library *library, const User *user);
void library_free(Library *library);

/* The nearest entry to show, from this one on in a direction (1 or -1). It has been described. */
int library_find(Library *library, int from, int direction);
int library_first_on(Library *library, int shelf);

/* These read the entry: the first only once, and the second afresh. False if it has gone. */
const Entry *library_pictured(Library *library, int index);
bool library_read_again(Library *library, int index);

/* Call it when the search's text has changed. It chooses the best match. */
void library_search(Library *library);

/* Describes a few more entries for the search. Returns false if there were none left. */
bool library_search_on(Library *library);

/* view.c */

/* The tab that holds this very entry, or -1. */
int library_tab_of(const App *app, const Entry *entry);
void library_draw(Library *library, const App *app, Area area);

/* The entry under the mouse, or the first on the shelf whose name is; -1 for neither. */
int library_entry_at(Library *library, Area area, int x, int y, bool *on_row);
int library_page_rows(Area area);

#endif
