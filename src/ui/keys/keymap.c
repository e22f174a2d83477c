#include "ui/keys/keymap.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

const KeyGroup app_keys = {"app", "Everywhere", .parent = NULL};
const KeyGroup game_keys = {"game", "In a game", .parent = &app_keys};

bool key_list_parse(const char *text, KeyList *list, Buffer *why)
{
    int count = 0;
    *list = (KeyList){0};
    for (text += strspn(text, " \t"); *text && !why->length; text += strspn(text, " \t")) {
        size_t length = strcspn(text, " \t");
        /* "a, b" is a list too, and "," alone is a key. */
        char *word = memory_substring(text, length - (length > 1 && text[length - 1] == ','));
        uint32_t key = key_named(word);
        if (!key)
            buffer_printf(
                why,
                "\"%s\" is not a key; write one character, or Space, Enter, Esc, Tab, "
                "Shift-Tab, Backspace, Del, Left, Right, Up, Down, PgUp, PgDn, Home, End, "
                "Semicolon or Hash, with spaces between keys",
                excerpt(word).text);
        else if (count == MOST_KEYS_A_BINDING)
            buffer_printf(why, "there are too many keys; the limit is %d", MOST_KEYS_A_BINDING);
        else
            list->keys[count++] = key;
        free(word);
        text += length;
    }
    if (count == 0 && !why->length)
        buffer_add(why, "no key is given; for ; and # write Semicolon and Hash");
    return why->length == 0;
}

int key_list_find(const KeyList *list, uint32_t key)
{
    for (int i = 0; list->keys[i]; i++)
        if (list->keys[i] == key)
            return i;
    return -1;
}

bool group_includes(const KeyGroup *group, const KeyGroup *ancestor)
{
    while (group && group != ancestor)
        group = group->parent;
    return group != NULL;
}

void keymap_add(Keymap *keymap, const PaneKind *owner, Binding binding)
{
    KeyRow row = {binding, .owner = owner};
    Buffer why = {0};
    key_list_parse(binding.keys, &row.defaults, &why);
    assert(why.length == 0);
    row.bound = row.defaults;
    APPEND(keymap->rows, keymap->count, keymap->capacity, row);
}

void keymap_free(Keymap *keymap)
{
    free(keymap->rows);
    *keymap = (Keymap){0};
}
