/* The library on screen: the shelves' names, the list, and more about the chosen entry. */
#include "base/maths.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "lab/challenge.h"
#include "ui/library/library.h"

enum {
    COLUMNS_FOR_SIDE = 130, /* from this width, the chosen entry stands beside the list */
    MARK_COLUMNS = 2,
    TITLE_COLUMNS = 28,
    PICTURE_COLUMNS = 10,
    TAB_COLUMNS = 6,
    NAMES_GAP = 2
};

typedef struct {
    Area box;
    Area names;
    Area list;
    Area details;
} Layout;

static Layout lay_out(Area area)
{
    Layout layout = {.details =
                         area.width >= COLUMNS_FOR_SIDE
                             ? area_take_right(&area, area.width / 3)
                             : area_take_bottom(&area, clamp_int(area.height * 2 / 5, 7, 14))};
    layout.box = area;
    layout.list = area_inset(area, 2, 1);
    layout.names = area_take_top(&layout.list, 1);
    return layout;
}

int library_page_rows(Area area)
{
    return lay_out(area).list.height;
}

/* A line of the list: a shelf's heading, which the top line always is, or an entry. */
typedef struct {
    int entry; /* under a heading, the one that follows it; -1 past the end */
    bool is_heading;
} ListLine;

static ListLine first_line(Library *library)
{
    return (ListLine){library_find(library, library->top, 1), true};
}

static ListLine line_after(Library *library, ListLine line)
{
    if (line.is_heading || line.entry < 0)
        return (ListLine){line.entry, false};
    const Entry *items = library->entries.items;
    int next = library_find(library, line.entry + 1, 1);
    return (ListLine){next, next >= 0 && items[next].shelf != items[line.entry].shelf};
}

/* The earliest top, from `least` on, that has this entry on screen. */
static int top_to_show(Library *library, int entry, int least, int rows)
{
    const Entry *items = library->entries.items;
    for (int used = 2; entry > least;) {
        int before = library_find(library, entry - 1, -1);
        used += before >= 0 && items[before].shelf != items[entry].shelf ? 2 : 1;
        if (before < least || used > rows)
            break;
        entry = before;
    }
    return entry;
}

/* It counts back from the chosen entry, so that a long jump reads nothing on the way. */
static void scroll_to_chosen(Library *library, int rows)
{
    if (library->chosen < 0)
        return;
    library->top = top_to_show(library, library->chosen, library->top, rows);
    int last = library->top;
    int lines = 0;
    for (ListLine line = first_line(library); line.entry >= 0; line = line_after(library, line)) {
        last = line.entry;
        if (++lines > rows)
            return;
    }
    /* The list ends above the foot of the screen, so there is room for earlier entries. */
    library->top = top_to_show(library, last, 0, rows);
}

int library_tab_of(const App *app, const Entry *entry)
{
    for (int i = 0; entry->label && i < app->tab_count; i++) {
        const Tab *tab = &app->tabs[i];
        bool answers =
            tab->challenge && strcmp(tab->challenge->original.source.label, entry->label) == 0;
        if (answers || (!tab->tour && strcmp(tab->draft.source.label, entry->label) == 0))
            return i;
    }
    return -1;
}

static void draw_heading(Area row, const Shelf *shelf)
{
    int x = draw_text(row, 0, 0, INK_SKY | BOLD, shelf->name);
    x = draw_text(row, x + 2, 0, INK_DIM, shelf->about) + 1;
    draw_fill(area_part(row, x, 0, row.width, 1), INK_DIM, U'─');
}

static void draw_entry(Area row, const Entry *entry, int tab, bool chosen)
{
    Style style = chosen ? INK_SKY | BOLD | REVERSE : INK_PLAIN;
    if (chosen)
        place_cursor(row, 0, 0);
    Area title = area_take_left(&row, MARK_COLUMNS + TITLE_COLUMNS);
    draw_fill(title, style, ' ');
    if (entry->fault || entry->solved)
        draw_glyph(title, 0, 0, chosen ? style : (entry->fault ? INK_RED : INK_GREEN) | BOLD,
                   entry->fault ? U'✗' : U'✓');
    draw_text(title, MARK_COLUMNS, 0, style, entry->title);
    Area picture = area_inset(area_take_left(&row, PICTURE_COLUMNS + 2), 1, 0);
    if (entry->picture)
        picture_draw_small(entry->picture, picture);
    else if (entry->shelf->picture)
        draw_text(picture, 0, 0, entry->fault ? INK_RED : INK_DIM,
                  entry->fault ? "error" : "long game");
    if (tab >= 0)
        draw_format(area_take_right(&row, TAB_COLUMNS), 1, 0, INK_SKY, "tab %d", tab + 1);
    draw_text(row, 0, 0,
              entry->fault ? INK_RED
              : chosen     ? INK_PLAIN
                           : INK_DIM,
              entry->fault ? entry->cause : entry->about);
}

static void draw_list(Library *library, const App *app, const Layout *layout)
{
    Area list = layout->list;
    scroll_to_chosen(library, list.height);
    ListLine line = first_line(library);
    if (line.entry < 0)
        draw_centred(list, list.height / 2, INK_YELLOW,
                     library->searched < library->entries.count
                         ? "Searching…"
                         : "Nothing has all of those words.");
    for (; list.height > 0 && line.entry >= 0; line = line_after(library, line)) {
        const Entry *entry = &library->entries.items[line.entry];
        Area row = area_take_top(&list, 1);
        if (line.is_heading)
            draw_heading(row, entry->shelf);
        else
            draw_entry(row, library_pictured(library, line.entry), library_tab_of(app, entry),
                       line.entry == library->chosen);
    }
    if (line.entry >= 0)
        draw_right(area_inset(layout->box, 2, 0), layout->box.height - 1, INK_PLAIN, " ↓ more ");
}

static bool may_have_entries(const Library *library, const Shelf *shelf)
{
    for (int i = 0; i < library->entries.count; i++)
        if (library->entries.items[i].shelf == shelf && library->entries.items[i].matches)
            return true;
    return false;
}

static Area take_shelf_name(Area *row, const Shelf *shelf)
{
    return area_take_left(row, text_width(shelf->name) + NAMES_GAP);
}

static void draw_shelf_names(const Library *library, Area row)
{
    for (const Shelf *shelf = shelves; shelf < shelves + SHELF_COUNT; shelf++) {
        bool current =
            library->chosen >= 0 && library->entries.items[library->chosen].shelf == shelf;
        Style style = current ? BOLD | REVERSE : may_have_entries(library, shelf) ? BOLD : INK_DIM;
        draw_format(take_shelf_name(&row, shelf), 0, 0, style, " %s ", shelf->name);
    }
}

static void draw_search(const Library *library, Area box)
{
    Area field = area_part(box, 12, 0, min_int(box.width - 15, 40), 1);
    Prompt prompt = library->search;
    TEXT_SET(prompt.label, " Search:");
    if (*prompt.text)
        prompt_draw(&prompt, field);
    else
        draw_text(field, 0, 0, INK_YELLOW, " Type to search ");
}

static void draw_details(const Entry *entry, Area area)
{
    area = area_inset(draw_box(area, entry->fault ? INK_RED : INK_DIM, entry->title), 1, 0);
    if (!entry->picture) {
        int y = draw_wrapped(area, 0, INK_RED | BOLD, entry->fault ? entry->fault : "");
        draw_wrapped(area, y, INK_PLAIN, entry->about);
        return;
    }
    Area chart;
    if (area.width > 4 * area.height) {
        chart = area_take_right(&area, area.width * 4 / 9);
        area_take_right(&area, 2);
    } else {
        chart = area_take_top(&area, min_int(area.height / 2, area.width / 3));
        area_take_top(&area, 1);
    }
    picture_draw(entry->picture, chart);
    draw_text(area_take_top(&area, 1), 0, 0, INK_YELLOW, entry->picture->facts.text);
    if (entry->label && wrapped_height(entry->about, area.width) < area.height)
        draw_text(area_take_bottom(&area, 1), 0, 0, INK_DIM, entry->label);
    draw_wrapped(area, 0, INK_PLAIN, entry->about);
}

void library_draw(Library *library, const App *app, Area area)
{
    Layout layout = lay_out(area);
    draw_clear(area);
    draw_box(layout.box, INK_SKY, "Library");
    draw_search(library, layout.box);
    draw_list(library, app, &layout);
    draw_shelf_names(library, layout.names);
    if (library->chosen >= 0)
        draw_details(library_pictured(library, library->chosen), layout.details);
    else
        draw_box(layout.details, INK_DIM, "");
}

int library_entry_at(Library *library, Area area, int x, int y, bool *on_row)
{
    Layout layout = lay_out(area);
    *on_row = area_covers(layout.list, x, y);
    for (int shelf = 0; shelf < SHELF_COUNT; shelf++)
        if (area_covers(take_shelf_name(&layout.names, &shelves[shelf]), x, y))
            return library_first_on(library, shelf);
    ListLine line = first_line(library);
    for (int row = layout.list.top; *on_row && row < y; row++)
        line = line_after(library, line);
    return *on_row && !line.is_heading ? line.entry : -1;
}
