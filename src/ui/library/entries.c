/* The library's entries: reading each when it is first wanted, and searching them. */
#include <ctype.h>
#include <stdlib.h>
#include <utf8proc.h>

#include "base/file.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "ui/library/library.h"

/* So few that a key never waits for them. */
enum { DESCRIBED_AT_A_TIME = 200 };

static void forget(Entry *entry)
{
    free(entry->title);
    free(entry->about);
    free(entry->label);
    free(entry->picture);
    free(entry->fault);
    *entry = (Entry){entry->shelf,  entry->user,   entry->argument,
                     entry->number, entry->solved, .matches = entry->matches};
}

void library_free(Library *library)
{
    for (int i = 0; i < library->entries.count; i++) {
        forget(&library->entries.items[i]);
        free(library->entries.items[i].argument);
    }
    free(library->entries.items);
    *library = (Library){0};
}

/* A new string, with no capitals or accents. */
static char *plain_letters(const char *text)
{
    /* A glyph takes at most four bytes. */
    char *plain = memory_new(strlen(text) + 1, 4);
    for (char *end = plain; *text;) {
        uint32_t glyph = text_next(&text);
        if (glyph < 0x80)
            *end++ = (char)tolower((int)glyph);
        else if (text_glyph_width(glyph) > 0)
            end += text_encode(
                (uint32_t)utf8proc_tolower((int32_t)text_unaccented(text_printable(glyph))), end);
    }
    return plain;
}

static bool has_every_word(const char *text, const char *typed)
{
    char *plain = plain_letters(text);
    char *words = plain_letters(typed);
    char *rest;
    const char *word = strtok_r(words, " ", &rest);
    while (word && strstr(plain, word))
        word = strtok_r(NULL, " ", &rest);
    free(words);
    free(plain);
    return word == NULL;
}

typedef enum { MATCH_NONE, MATCH_WORDS, MATCH_TITLE, MATCH_NAME } Match;

static Match match_of(const Entry *entry, const char *typed)
{
    const char *name = path_name(entry->argument);
    if (!*typed || text_same(name, typed))
        return MATCH_NAME;
    char *titles = format_new("%s %s %s", entry->shelf->name,
                              text_ends_with(name, RECORDING_SUFFIX) ? "replay" : name,
                              entry->title ? entry->title : "");
    char *all = format_new("%s %s", titles, entry->about ? entry->about : "");
    Match match = !has_every_word(all, typed)     ? MATCH_NONE
                  : has_every_word(titles, typed) ? MATCH_TITLE
                                                  : MATCH_WORDS;
    free(all);
    free(titles);
    return match;
}

static void describe(Library *library, Entry *entry)
{
    if (entry->described)
        return;
    entry->described = true;
    entry->left_out = entry->shelf->describe && !entry->shelf->describe(entry);
    entry->matches = !entry->left_out && match_of(entry, library->search.text) != MATCH_NONE;
}

int library_find(Library *library, int from, int direction)
{
    for (int i = from; i >= 0 && i < library->entries.count; i += direction) {
        Entry *entry = &library->entries.items[i];
        if (entry->matches)
            describe(library, entry);
        if (entry->matches)
            return i;
    }
    return -1;
}

int library_first_on(Library *library, int shelf)
{
    const Entry *items = library->entries.items;
    int first = 0;
    while (first < library->entries.count && items[first].shelf < &shelves[shelf])
        first++;
    first = library_find(library, first, 1);
    return first >= 0 && items[first].shelf == &shelves[shelf] ? first : -1;
}

void library_list(Library *library, const User *user)
{
    Library old = *library;
    const Entry *was =
        old.entries.count > 0 && old.chosen >= 0 ? &old.entries.items[old.chosen] : NULL;
    *library = (Library){.entries.user = user};
    for (int i = 0; i < SHELF_COUNT; i++) {
        library->entries.shelf = &shelves[i];
        shelves[i].list(&library->entries);
    }
    for (int i = 0; i < library->entries.count; i++) {
        Entry *entry = &library->entries.items[i];
        entry->matches = true;
        if (was && entry->shelf == was->shelf && strcmp(entry->argument, was->argument) == 0)
            library->chosen = i;
    }
    library->top = min_int(old.top, library->chosen);
    int next = library_find(library, library->chosen, 1);
    library->chosen = next >= 0 ? next : library_find(library, 0, 1);
    library_free(&old);
}

const Entry *library_pictured(Library *library, int index)
{
    Entry *entry = &library->entries.items[index];
    if (entry->pictured)
        return entry;
    Problems problems = {0};
    entry->pictured = true;
    if (entry->shelf->picture)
        entry->picture = entry->shelf->picture(entry, &problems);
    if (problems.errors > 0) {
        entry->fault = memory_string(problems.items[0].text);
        entry->cause = entry->fault + (problems.items[0].message - problems.items[0].text);
    }
    problems_free(&problems);
    return entry;
}

bool library_read_again(Library *library, int index)
{
    Entry *entry = &library->entries.items[index];
    if (entry->shelf->describe)
        forget(entry);
    describe(library, entry);
    entry->matches = !entry->left_out;
    return entry->matches;
}

static void choose_best_match(Library *library)
{
    Match best = MATCH_NONE;
    library->chosen = -1;
    library->top = 0;
    for (int i = 0; i < library->entries.count && best < MATCH_NAME; i++) {
        Entry *entry = &library->entries.items[i];
        Match match = entry->matches ? match_of(entry, library->search.text) : MATCH_NONE;
        if (match > best && library_find(library, i, 1) == i) {
            best = match;
            library->chosen = i;
        }
    }
}

void library_search(Library *library)
{
    Entries *entries = &library->entries;
    for (Entry *entry = entries->items; entry < entries->items + entries->count; entry++)
        entry->matches = !entry->left_out && match_of(entry, library->search.text) != MATCH_NONE;
    library->moved = false;
    if (!library_search_on(library) || library->searched < entries->count)
        choose_best_match(library);
}

bool library_search_on(Library *library)
{
    int end = min_int(library->searched + DESCRIBED_AT_A_TIME, library->entries.count);
    if (!*library->search.text || library->searched == end)
        return false;
    while (library->searched < end)
        describe(library, &library->entries.items[library->searched++]);
    if (end == library->entries.count && !library->moved)
        choose_best_match(library);
    return true;
}
