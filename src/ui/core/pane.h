/*
 * Everything on a screen is a pane: one constant descriptor, and one row of panes.c. Only loop.c
 * touches the terminal, so a test can drive the same panes on a canvas.
 */
#ifndef RAMPLAB_UI_CORE_PANE_H
#define RAMPLAB_UI_CORE_PANE_H

#include "engine/mode.h"
#include "term/decoder.h"
#include "term/terminal.h"
#include "ui/keys/keymap.h"

/*
 * held_keys.c: the keys that are down. Only the last one pressed repeats, so the others send
 * nothing more.
 */

/* A zeroed HeldKeys has none. */
typedef struct {
    Event presses[MOST_KEYS_DOWN]; /* oldest first, each as its repeat would be */
    int count;

    /* With no releases to go by, a key counts as held if the last key cut its repeats short. */
    Event cut_short;
    Event typed;
    double typed_at;
    bool repeating;
} HeldKeys;

void held_keys_follow(HeldKeys *held, const Event *event, double now);

/* pane.c */
enum { LEAST_COLUMNS = 72, LEAST_ROWS = 20, MOST_PANES = 32 };

/* A screen is a set of panes, and the kind of model that they share. */
typedef enum {
    SCREEN_PLAY = 1,  /* an App */
    SCREEN_NAME = 2,  /* a NameRequest */
    SCREEN_BOARD = 4, /* a BoardRequest */
} ScreenKind;

/* Every member after `screens` is optional. */
struct PaneKind {
    unsigned screens; /* that it is on */
    size_t state_size;
    bool starts_closed;
    bool modal;   /* while it is shown, no other pane gets a key or a click */
    bool covers;  /* while it is shown, only modal panes and the edges are drawn */
    bool is_edge; /* the top line or the bottom one */
    bool (*applies)(const Pane *pane);   /* it is shown if it is open and this holds */
    bool (*has_focus)(const Pane *pane); /* it gets keys first, and its hints are the ones shown */

    const Binding *keys;
    void (*add_keys)(Keymap *keymap, const PaneKind *kind);    /* for rows that a mode declares */
    bool (*has_key)(const Pane *pane, const Binding *binding); /* a row needs this and its `when` */
    const KeyGroup *group; /* whose hints and help stand for the screen */
    const KeyGroup *(*choose_group)(const Pane *pane); /* in its place, if that varies */
    const char *(*hints)(const Pane *pane);            /* to go before the group's own */
    void (*introduce)(const Pane *pane, Area *card);   /* takes the first rows of the help card */
    const char *const *glossary;                       /* the last rows; ends in NULL */

    /* Takes its part from the room that earlier panes have left. With none, it lies over that. */
    Area (*layout)(Pane *pane, Area *room);
    void (*draw)(Pane *pane);

    /* Called whether or not it is shown. Returns when to call it next; infinite at rest. */
    double (*update)(Pane *pane);
    void (*observe)(Pane *pane, const Event *event); /* every event, before any pane acts on it */

    /* The mouse, and keys before its bindings get them. Returns whether it took the event. */
    bool (*event)(Pane *pane, const Event *event);

    void (*close)(Pane *pane);   /* for Esc */
    void (*destroy)(Pane *pane); /* when the screen ends */
};

typedef struct Ui Ui;

struct Pane {
    const PaneKind *kind;
    Ui *ui;
    void *state;   /* zeroed at the start */
    int first_row; /* of the keymap, up to `end_row`: its own keys */
    int end_row;
    bool open;
    int confirming_key; /* the count of `keys_pressed` that would confirm its warning */
    Area area;          /* where it was last drawn; no width if it was not */
};

struct Ui {
    Pane panes[MOST_PANES];
    int pane_count;
    void *model;
    Keymap keymap;
    HeldKeys held;
    int keys_pressed;
    bool only_controls; /* a release, or a key that was down already, runs no command */

    /* For panes to read. */
    TerminalState terminal;
    double now;
    const Event *event;   /* the one that is being handled */
    Area screen;          /* of the last drawing; no width if that is out of date */
    bool by_default_keys; /* within ui_run_default_key */

    /* For panes to set. */
    bool needs_drawing;
    bool done;
    Area moving;             /* while drawing: the part that should go first on a slow link */
    const Control *controls; /* while drawing: those of the game, for a touch screen */
    const char *advice;      /* for the bottom line to show once */
};

/* In order of layout and of their claim to a key; they are drawn in reverse. Ends in NULL. */
extern const PaneKind *const pane_kinds[];

/* pane.c. The keymap gets the rows of every kind, since one keymap.conf serves every screen. */
Ui *ui_new(const PaneKind *const *kinds, ScreenKind screen, void *model);
void ui_free(Ui *ui);

/* Returns when to call it next. */
double ui_update(Ui *ui, double now);
void ui_draw(Ui *ui, Canvas *canvas);

bool pane_applies(const Pane *pane);
bool pane_is_shown(const Pane *pane);
bool pane_has_focus(const Pane *pane);
const KeyGroup *pane_group(const Pane *pane);
bool ui_is_modal(const Ui *ui);
bool ui_is_too_small(const Ui *ui);

/* For a command that warns first: whether this key comes right after the one that was warned. */
bool pane_was_confirmed(Pane *pane);

/* Closes the first pane that can be closed. Returns false if there is none. */
bool ui_close_pane(Ui *ui);
void ui_close_all_panes(Ui *ui);

/* Ready-made members and bindings. */
void pane_toggle(Pane *pane);
void pane_quit(Pane *pane);
void pane_open_help(Pane *pane); /* for a modal pane, which the card's own key does not reach */
Area layout_all_room(Pane *pane, Area *room);

/* dispatch.c */
void ui_handle(Ui *ui, const Event *event);
bool ui_row_works(const Ui *ui, const KeyRow *row);

/* Runs the command that has this key by default, whatever keymap.conf says. */
void ui_run_default_key(Ui *ui, uint32_t key);

/* Gives a game's controls the keys that went down before it could take them. */
void ui_repeat_held_keys(Ui *ui);

/* loop.c: runs until a pane sets `done`, or the terminal goes. */
void ui_run(Ui *ui, Terminal *terminal);

#endif
