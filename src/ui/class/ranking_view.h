/* The ranking and the survival chart, as the live board and the teacher's screen both show them. */
#ifndef RAMPLAB_UI_CLASS_RANKING_VIEW_H
#define RAMPLAB_UI_CLASS_RANKING_VIEW_H

#include "class/results.h"
#include "class/student.h"

typedef struct {
    char player[PLAYER_NAME_SIZE];
    uint64_t player_key;
    const Entrant *entrant; /* NULL if they have no game yet */
    bool here;
    Doing doing;
    bool guessed;
} RosterRow;

/* The ranking, and under it those who are here and have yet to play. A zeroed one is empty. */
typedef struct {
    RosterRow *rows;
    int count;
    bool in_round; /* so that each has a number of games to finish; for the caller to set */
    int here;
    int playing;
    int guessed;
    int done; /* of those who are here: they have finished their counted games */
} Roster;

/* It points into `results`. That may be NULL, and so may `round`, whose guesses are marked. */
Roster roster_of(const Results *results, const Board *board, const Round *round);
void roster_free(Roster *roster);

/* Nobody stands at a projector's keyboard, so a long list turns its own pages. */
typedef struct {
    int page; /* counts on past the last, and wraps when it is drawn */
    double next_turn;
} Pager;

/* Returns whether it has turned. */
bool pager_update(Pager *pager, double now);
void pager_turn(Pager *pager, int pages, double now);

/* The first of `count` items on the page. If they do not all fit, the foot of the box says so. */
int pager_first(const Pager *pager, Area box, int count, int per_page);

const char *shown_name(const char *player, bool hidden);

/* Such as "42 s" or "17 points". */
Sentence measure_text(double value, RoundMeasure measure);
Sentence measure_short_text(double value, RoundMeasure measure); /* "17 pts", for a table */
Digits measure_digits(double value);
Sentence counted_games_text(const CountedGames *games, RoundMeasure measure);

/* Takes its part from the left. `chosen` is a row, whose page is then the one shown; or -1. */
void draw_ranking(Area *room, const Roster *roster, Pager pager, int chosen, bool hides_names);
void draw_comparison(Area box, const Results *results, RoundMeasure measure,
                     const ForecastResult *bots);

#endif
