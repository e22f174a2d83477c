/* Falling stars: move a basket under stars that fall from rest. */
#ifndef RAMPLAB_MODES_STARS_STARS_H
#define RAMPLAB_MODES_STARS_STARS_H

#include "engine/mode.h"

extern const Mode stars_mode;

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

typedef struct {
    double x;
    int frame; /* 0 while unused */
    bool caught;
    double points;
} Landing;

enum { LANDINGS_SHOWN = 8 };

typedef struct {
    double basket; /* its middle */
    double goal;   /* where it is heading */
    Star newest;
    Landing landings[LANDINGS_SHOWN];
    int landed;
    int count;
    Star stars[MOST_THINGS]; /* in the order that they will land */
} Sky;

static inline const Sky *sky_of(const Game *game)
{
    return (const Sky *)game->field;
}

/* rules.c */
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

#endif
