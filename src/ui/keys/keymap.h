/*
 * Every key is a row in its pane's table. Dispatch, hints, the help card, the manual and
 * keymap.conf all work from those rows.
 */
#ifndef RAMPLAB_UI_KEYS_KEYMAP_H
#define RAMPLAB_UI_KEYS_KEYMAP_H

#include "base/buffer.h"
#include "base/problems.h"
#include "canvas/canvas.h"
#include "term/input.h"

typedef struct Pane Pane;
typedef struct PaneKind PaneKind;

/* A section of keymap.conf. */
typedef struct KeyGroup {
    const char *name;
    const char *title;
    const struct KeyGroup *parent; /* its keys work at the same time, so the two must not clash */
    bool comes_first;              /* unless these hide the parent's on purpose */
} KeyGroup;

extern const KeyGroup app_keys;
extern const KeyGroup game_keys;

/* A table of bindings ends in {0}. */
typedef struct {
    const KeyGroup *group;
    const char *name; /* in keymap.conf, and as {name} in hints */
    const char *keys; /* the defaults, with spaces between them */
    void (*run_with)(Pane *pane, int argument);
    int argument;
    const char *help; /* NULL to share the help and the hint of the row before */
    const char *hint; /* optional: a word or two for the bottom line */

    void (*run)(Pane *pane);        /* in the place of `run_with`, if it needs no argument */
    bool (*when)(const Pane *pane); /* optional: by default it works while its pane is shown */
    bool numbered;                  /* the argument is the place of the key in the list */
    bool takes_releases;            /* it is run for those too */
    bool works_unseen;              /* even in a window that is too small to show anything */
    bool gives_way;                 /* keymap.conf may give its first key to another command */
    bool not_on_card;               /* the help card has other words for it */
} Binding;

enum { MOST_KEYS_A_BINDING = 9 };

/* Ends in 0. */
typedef struct {
    uint32_t keys[MOST_KEYS_A_BINDING + 1];
} KeyList;

typedef struct {
    Binding binding;
    const PaneKind *owner;
    KeyList defaults;
    KeyList bound;
    int line; /* of keymap.conf, if that has rebound it */
} KeyRow;

/* A zeroed Keymap is an empty one. */
typedef struct {
    KeyRow *rows;
    int count;
    int capacity;
} Keymap;

void keymap_add(Keymap *keymap, const PaneKind *owner, Binding binding);
void keymap_free(Keymap *keymap);

/* On failure, adds what is wrong to `why`. */
bool key_list_parse(const char *text, KeyList *list, Buffer *why);

/* The key's place in the list, or -1. */
int key_list_find(const KeyList *list, uint32_t key);

/* Whether `ancestor` is the group itself, or one of its parents. */
bool group_includes(const KeyGroup *group, const KeyGroup *ancestor);

/* keymap_file.c: applies the text of a keymap.conf. */
bool keymap_parse(Keymap *keymap, const Buffer *bytes, const char *source, Problems *problems);

/* Applies the player's keymap.conf, or else the account's, if there is one. */
bool keymap_load(Keymap *keymap, const char *player, Problems *problems);

/* key_names.c: keys as people write them, and as other keyboard layouts send them. */
typedef struct {
    char text[16];
} KeyName;

/* Such as "p", "Space" or "←"; with `ascii`, "Left". */
KeyName key_name(uint32_t key, bool ascii);

/* Takes one character, or a name in any letter case. 0 if it is neither. */
uint32_t key_named(const char *word);

/* The key of the hint that is drawn at this cell, be it on the key or on its words; or 0. */
uint32_t key_hinted_at(Area screen, int x, int y);

/* The Latin key in the place of a Russian or Greek letter; any other key unchanged. */
uint32_t key_in_latin_place(uint32_t key);

#endif
