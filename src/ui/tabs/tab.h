/* One open design, with its game or its curve, and what it has to say. */
#ifndef RAMPLAB_UI_TABS_TAB_H
#define RAMPLAB_UI_TABS_TAB_H

#include "base/text.h"
#include "class/student.h"
#include "design/draft.h"
#include "recording/recording.h"
#include "scores/file.h"
#include "ui/replay/review.h"

typedef struct {
    char name[PLAYER_NAME_SIZE]; /* left empty if none is given */
    Board *board;                /* optional: a name that is in use there has to be confirmed */
} NameRequest;

/* Who is at the keyboard, and where their results go. Every tab shares one. */
typedef struct {
    const char *name; /* given by --name; NULL without it */
    char player[PLAYER_NAME_SIZE];
    const char *board; /* may be NULL */
    Student *student;  /* NULL unless they have joined a class, whose rounds then give the seeds */
    bool seed_given;
    uint32_t seed;
    Bests bests;
    int revisions;
    int games_saved;
    Problems failures; /* of saving games, to be repeated when the program ends */
} User;

typedef struct {
    char text[640];
    Ink ink;
    double since; /* when it came on screen; NaN before that */
} Notice;

typedef struct {
    Draft draft;
    User *user;
    int number;        /* no two tabs of a run share one */
    struct Tour *tour; /* which it owns; NULL unless it shows a step of the tour */
    bool keeps_seed;   /* every game in it has `seed`, whatever the user has asked for */
    uint32_t seed;
    struct Challenge *challenge; /* which it owns; NULL unless its design is an answer to one */
    Play play;                   /* unused by a progression */
    Review *review;              /* NULL unless it is open */
    Timeline earlier; /* the game before this one, for the review until this one starts */
    char earlier_player[PLAYER_NAME_SIZE];
    void *view; /* the mode's own, while it is open */
    const ModeView *view_kind;
    bool view_moving;
    bool plans_round;  /* it is a teacher's, for others to play, and its own game is not shown */
    bool has_new_file; /* which needs watching */
    bool tuned;        /* in a pane: its edits are work to be kept, and not just a switch of rule */
    int cursor;        /* the level that the curve reads out */
    int revision;      /* new with every change to the design, and no other tab has it */
    uint64_t fingerprint;
    Design *baseline; /* what a forecast compares with: the design before the latest changes */
    Design *latest;   /* a copy of the draft's, to become that */
    Progression *curve_before; /* drawn under the curve, to compare; may be NULL */
    bool starts_afresh;        /* after a save or a reload, the next change gets a new baseline */
    double start_before_jump;  /* 0 unless a level jump has changed difficulty.start */
    Problems file_errors;
    Notice notice;
} Tab;

static inline const Design *tab_design(const Tab *tab)
{
    return tab->draft.now.design;
}

static inline bool tab_has_edits(const Tab *tab)
{
    return draft_unsaved_count(&tab->draft) > 0;
}

static inline bool tab_has_recording(const Tab *tab)
{
    return !tab->draft.source.path && text_ends_with(tab->draft.source.label, RECORDING_SUFFIX);
}

/* Tuning that closing the tab would lose. */
static inline bool tab_has_unsaved_work(const Tab *tab)
{
    return !tab->tour && tab->tuned && tab_has_edits(tab);
}

/* These two take over the draft. */
void tab_open(Tab *tab, Draft draft, User *user);
void tab_open_with_seed(Tab *tab, Draft draft, User *user, uint32_t seed);

/* In the review, playing. Behind that is the same design and seed, for a game of one's own. */
bool tab_open_recording(Tab *tab, const Recording *recording, const char *label, User *user,
                        Problems *problems);

/* Saves a game that was under way. */
void tab_close(Tab *tab);

void tab_say(Tab *tab, Ink ink, const char *format, ...) __attribute__((format(printf, 3, 4)));

/* Call it after every change of the design, to keep `revision` and `baseline` right. */
void tab_note_revision(Tab *tab);

void tab_new_game(Tab *tab);

/* Gives the changed design to the game. One that is over stays as it ended, and the next gets it.
 */
void tab_carry_into_game(Tab *tab);

/* Saves a person's game, once: its recording, and its score unless it is practice. */
void tab_save_game(Tab *tab);

/* Whether the game is a student's, for one of the class's rounds. */
bool tab_plays_round(const Tab *tab);

/* Who played the game that is on screen. */
const char *tab_player(const Tab *tab);

void tab_keep_as_earlier(Tab *tab, const Timeline *timeline, const char *player);
void tab_close_review(Tab *tab);

/* Plays on from the review's frame, as practice. */
void tab_take_over(Tab *tab, double now);

void tab_toggle_view(Tab *tab);
void tab_close_view(Tab *tab);

/* `tuning_key` is for the message. */
void tab_reload(Tab *tab, const char *tuning_key);

/* Follows a call that edited the draft: carries the change into play, or shows its error. */
bool tab_take_edit(Tab *tab, bool succeeded, Problems *problems);

/* These free the edits. What is only tried out is not work that quitting would warn of. */
bool tab_edit(Tab *tab, Edits *edits);
bool tab_try_out(Tab *tab, Edits *edits);

#endif
