/* What the library lists. Each kind of thing is a shelf: one row of the table in shelves.c. */
#ifndef RAMPLAB_UI_LIBRARY_SHELF_H
#define RAMPLAB_UI_LIBRARY_SHELF_H

#include "ui/library/picture.h"
#include "ui/tabs/tab.h"

typedef struct Shelf Shelf;

/* Listing gives it the first five. The rest is read only when it is wanted. */
typedef struct {
    const Shelf *shelf;
    const User *user;
    char *argument; /* a design's name, or a path */
    int number;     /* its place on its shelf, from 0 */
    bool solved;

    bool described;
    bool left_out; /* it turned out to be something else */
    char *title;
    char *about;
    char *label; /* as its tab would have it; may be NULL */

    bool pictured;
    Picture *picture;  /* may be NULL even then */
    char *fault;       /* why it will not open; NULL if it will */
    const char *cause; /* within that, after its place */

    bool matches; /* what has been typed */
} Entry;

/* A zeroed Entries is an empty one. */
typedef struct {
    Entry *items;
    int count;
    int capacity;
    const Shelf *shelf; /* these two go to each entry that is added */
    const User *user;
} Entries;

struct Shelf {
    const char *name;
    const char *about;

    /* Reads no entry, so that thousands take no time. */
    void (*list)(Entries *entries);

    /* Sets the title and the line, unless listing has. It returns false to leave the entry out. */
    bool (*describe)(Entry *entry);
    Picture *(*picture)(const Entry *entry, Problems *problems); /* optional */

    /* In a tab that is not open. After a failure there is nothing to close. */
    bool (*open)(const Entry *entry, Tab *tab, User *user, Problems *problems);

    /* Optional: whether an entry may start afresh in this tab, and so needs no new one. */
    bool (*replaces)(const Tab *tab);
};

enum {
    SHELF_TOUR,
    SHELF_GAMES,
    SHELF_CHALLENGES,
    SHELF_EXAMPLES,
    SHELF_GUIDES,
    SHELF_FOLDER,
    SHELF_SAVED,
    SHELF_RECORDINGS,
    SHELF_COUNT
};

extern const Shelf shelves[SHELF_COUNT];

#endif
