/* The library's keys, and opening an entry in a tab. */
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "ui/keys/hints.h"
#include "ui/library/library.h"

/* It has no parent, since q and the digits are for typing here. */
static const KeyGroup library_keys = {"library", "In the library", .parent = NULL};

static void toggle(Pane *pane)
{
    pane_toggle(pane);
    if (pane->open)
        library_list(pane->state, &pane_app(pane)->user);
}

static void choose(Library *library, int index)
{
    if (index < 0)
        return;
    library->chosen = index;
    library->moved = true;
}

static void move(Pane *pane, int steps)
{
    Library *library = pane->state;
    int direction = steps < 0 ? -1 : 1;
    for (int i = 0; i < abs(steps); i++)
        choose(library, library_find(library, library->chosen + direction, direction));
}

static void turn_page(Pane *pane, int direction)
{
    move(pane, direction * max_int(1, library_page_rows(pane->area) - 2));
}

static void go_to_end(Pane *pane, int direction)
{
    Library *library = pane->state;
    choose(library,
           library_find(library, direction < 0 ? 0 : library->entries.count - 1, -direction));
}

static bool go_to_shelf(Library *library, int shelf)
{
    int first = library_first_on(library, shelf);
    choose(library, first);
    library->top = first >= 0 ? first : library->top;
    return first >= 0;
}

static void step_shelf(Pane *pane, int direction)
{
    Library *library = pane->state;
    if (library->chosen < 0)
        return;
    int shelf = (int)(library->entries.items[library->chosen].shelf - shelves);
    do
        shelf = (shelf + SHELF_COUNT + direction) % SHELF_COUNT;
    while (!go_to_shelf(library, shelf));
}

/* A new tab, or one that may be closed for the entry. -1 after saying why there is none. */
static int find_room(Pane *pane, const Entry *entry)
{
    App *app = pane_app(pane);
    Tab *tab = pane_tab(pane);
    for (int i = 0; entry->shelf->replaces && i < app->tab_count; i++)
        if (entry->shelf->replaces(&app->tabs[i]))
            return i;
    if (app->tab_count < MOST_TABS)
        return app->tab_count;
    /* A challenge that is solved stays so, and asking for a save after each would be a chore. */
    if (tab_has_unsaved_work(tab) && !tab->challenge)
        tab_say(tab, INK_YELLOW,
                "All %d tabs are in use, and %s has unsaved tuning. Save it, or open the library "
                "from a tab that you can spare.",
                MOST_TABS, tab->draft.source.name);
    else if (pane_was_confirmed(pane))
        return app->current;
    else
        tab_say(tab, INK_YELLOW,
                "All %d tabs are in use. %s again opens this in place of tab %d%s.", MOST_TABS,
                ui_key_name(pane->ui, "open").text, app->current + 1,
                tab_has_unsaved_work(tab) ? ", and drops your unsaved answer" : "");
    return -1;
}

/* The tab that was there stays unless the entry opens. */
static bool open_in(Pane *pane, const Entry *entry, int place)
{
    App *app = pane_app(pane);
    Tab *tab = memory_new(1, sizeof *tab);
    Problems problems = {0};
    bool opened = entry->shelf->open(entry, tab, &app->user, &problems);
    if (opened) {
        if (place < app->tab_count)
            tab_close(&app->tabs[place]);
        else
            app->tab_count++;
        app->tabs[place] = *tab;
    } else {
        tab_say(pane_tab(pane), problems.errors ? INK_RED : INK_YELLOW, "%s",
                problems.items[0].text);
    }
    problems_free(&problems);
    free(tab);
    return opened;
}

static void open_chosen(Pane *pane)
{
    Library *library = pane->state;
    App *app = pane_app(pane);
    /* A quick typist may be ahead of the search. */
    while (library->chosen < 0 && library_search_on(library))
        continue;
    if (library->chosen < 0)
        return;
    const Entry *entry = &library->entries.items[library->chosen];
    if (!library_read_again(library, library->chosen)) {
        tab_say(pane_tab(pane), INK_YELLOW, "%s is no longer there to open", entry->argument);
        library_list(library, &app->user);
        return;
    }
    int place = library_tab_of(app, entry);
    if (place < 0 || (entry->shelf->replaces && entry->shelf->replaces(&app->tabs[place]))) {
        place = find_room(pane, entry);
        if (place < 0 || !open_in(pane, entry, place))
            return;
    }
    app_go_to_tab(app, place, pane->ui->now);
    pane->open = false;
}

static bool is_bound(const Pane *pane, uint32_t key)
{
    for (int i = pane->first_row; i < pane->end_row; i++) {
        const KeyRow *row = &pane->ui->keymap.rows[i];
        if (row->binding.group == &library_keys && key_list_find(&row->bound, key) >= 0)
            return true;
    }
    return false;
}

static void click(Pane *pane, const Event *event)
{
    Library *library = pane->state;
    bool on_row;
    int index = library_entry_at(library, pane->area, event->x, event->y, &on_row);
    /* A click stands for a key here, so that a second one answers a question as Enter would. */
    pane->ui->keys_pressed++;
    if (index >= 0 && !on_row)
        library->top = index;
    if (index >= 0 && on_row && index == library->chosen)
        open_chosen(pane);
    else
        choose(library, index);
}

static bool take_event(Pane *pane, const Event *event)
{
    Library *library = pane->state;
    if (event->kind == EVENT_CLICK)
        click(pane, event);
    else if (event->kind == EVENT_WHEEL)
        move(pane, event->key == ARROW_UP ? -1 : 1);
    if (event->kind != EVENT_KEY)
        return true;
    if (!event->pasted && is_bound(pane, event->key))
        return false;
    Prompt before = library->search;
    /* A name has no slash, so the key that opened the library does no harm if it comes twice. */
    if (event->key != '/')
        prompt_key(&library->search, event);
    if (strcmp(before.text, library->search.text) != 0)
        library_search(library);
    return true;
}

static double update(Pane *pane)
{
    App *app = pane_app(pane);
    if (app->opens_library_at) {
        toggle(pane);
        go_to_shelf(pane->state, (int)(app->opens_library_at - shelves));
        app->opens_library_at = NULL;
        pane->ui->needs_drawing = true;
    }
    if (!pane->open || !library_search_on(pane->state))
        return INFINITY;
    pane->ui->needs_drawing = true;
    return pane->ui->now;
}

static void draw(Pane *pane)
{
    library_draw(pane->state, pane_app(pane), pane->area);
}

static void destroy(Pane *pane)
{
    library_free(pane->state);
}

static const char *hints(const Pane *pane)
{
    const Library *library = pane->state;
    return library->chosen < 0 ? "[Backspace] take a letter back"
                               : "[{previous_entry}{next_entry}] choose  [{open}] open  "
                                 "[{previous_shelf}{next_shelf}] shelf";
}

static const Binding keys[] = {
    {&app_keys, "library", "/ Ctrl-O", .run = toggle, .help = "the library", .hint = "library",
     .when = pane_has_library, .gives_way = true},
    {&library_keys, "open", "Enter", .run = open_chosen, .help = "open it in a tab"},
    {&library_keys, "previous_entry", "Up", move, -1, .help = "previous, next entry"},
    {&library_keys, "next_entry", "Down", move, .argument = 1},
    {&library_keys, "previous_shelf", "Left Shift-Tab", step_shelf, -1,
     .help = "previous, next shelf"},
    {&library_keys, "next_shelf", "Right Tab", step_shelf, .argument = 1},
    {&library_keys, "page_up", "PgUp", turn_page, -1, .help = "a page up, down"},
    {&library_keys, "page_down", "PgDn", turn_page, .argument = 1},
    {&library_keys, "first_entry", "Home", go_to_end, -1, .help = "first, last entry"},
    {&library_keys, "last_entry", "End", go_to_end, .argument = 1},
    {&library_keys, "library_help", "?", .run = pane_open_help, .help = "help", .hint = "help",
     .not_on_card = true},
    {&library_keys, "leave_library", "Esc", .run = toggle, .help = "close the library",
     .hint = "close"},
    {0},
};

static const char *const glossary[] = {
    "Type words to see only what has them all. Click a row twice to open it.",
    "A [design] is a file that says how a game gets harder.",
    "Its [ramp] is in the picture: the higher, the harder.",
    "[✗] marks a file with an error, and [✓] a challenge that you have solved.",
    NULL,
};

const PaneKind library_pane = {
    .screens = SCREEN_PLAY,
    .state_size = sizeof(Library),
    .starts_closed = true,
    .modal = true,
    .covers = true,
    .applies = pane_has_library,
    .has_focus = pane_is_shown,
    .keys = keys,
    .group = &library_keys,
    .hints = hints,
    .glossary = glossary,
    .draw = draw,
    .update = update,
    .event = take_event,
    .close = toggle,
    .destroy = destroy,
};
