/* Falling stars: move a basket under stars that fall from rest. */
#ifndef RAMPLAB_MODES_STARS_STARS_H
#define RAMPLAB_MODES_STARS_STARS_H

#include "engine/mode.h"

typedef struct {
    double gravity;
    double width;
    double height;
    double basket_width;
    double basket_speed;
    double spread;
} StarsSettings;

/* A fall from rest is known in advance, so a star needs no stepping. */
typedef struct {
    double x;
    double gravity;
    int born;
    int lands;
} Star;

typedef enum {
    STAR_CAUGHT,
    STAR_LATE,
    STAR_OVERSHOT,
    STAR_WRONG_WAY,
    STAR_STILL,
} StarOutcome;

typedef struct {
    double x;
    int frame; /* 0 while unused */
    StarOutcome outcome;
    double points;
} Landing;

enum { LANDINGS_SHOWN = 8 };

typedef struct {
    double basket;        /* its middle */
    double goal;          /* where it is heading */
    double basket_before; /* where it was when the last star landed */
    Star newest;
    Landing last_miss;
    Landing landings[LANDINGS_SHOWN];
    int landed;
    int count;
    Star stars[MOST_THINGS]; /* in the order that they will land */
} StarsState;

static inline const StarsState *stars_state(const Game *game)
{
    return (const StarsState *)game->field;
}

static inline int heading_of(ActionKind kind)
{
    return (kind == ACT_RIGHT) - (kind == ACT_LEFT);
}

/* logic.c */
double stars_gravity(const Design *design, const Levers *levers);
int stars_fall_frames(const Design *design, double gravity);
double stars_half_basket(const Design *design, const Levers *levers);
void stars_start(Game *game, const Design *design);
void stars_act(Game *game, const Design *design, Action action);
void stars_step(Game *game, const Design *design);

/* view.c */
void stars_draw(Area area, const Scene *scene);
Action stars_point(Area area, const Scene *scene, int x, int y);
void stars_read_out(const Scene *scene, Readout *readout);

/* bot.c */
extern const ModeBot stars_bot;

/* bot_measures.c */
extern const ModeMeasures stars_measures;

#endif
