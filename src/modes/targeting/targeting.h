/* Tier targeting: from home, hit a named city by setting a bearing and a range. */
#ifndef RAMPLAB_MODES_TARGETING_TARGETING_H
#define RAMPLAB_MODES_TARGETING_TARGETING_H

#include "engine/mode.h"
#include "modes/targeting/world.h"

enum { RINGS = 5, COARSE_DEGREES = 10, COARSE_NOTCHES = 10, GAUGE_NOTCHES = 200 };
enum { SCORING_RINGS, SCORING_INVERSE };
enum { UNITS_KM, UNITS_MILES };

typedef struct {
    char home[OPTION_TEXT_SIZE];
    int scoring;
    int units;
    int aiming_map;
    double hit_share;
    double sweep;
    double ring_points[RINGS + 1]; /* by ring; a miss pays nothing */
    double inverse_points;
    double result_seconds;
    Atlas atlas; /* derived from `home` */
} TargetingSettings;

typedef enum { STAGE_BEARING, STAGE_RANGE, STAGE_FLIGHT, STAGE_RESULT } ShotStage;

typedef struct {
    bool fired; /* false if the shot clock ran out */
    Course course;
    double km_off;
    double hit_km; /* the radius of the hit circle */
    int ring;      /* from 1; 0 for a miss */
    double points; /* before the multiplier */
    double paid;
} Shot;

typedef enum { FAULT_NONE, FAULT_WIDE, FAULT_SHORT, FAULT_LONG, FAULT_TIMEOUT } ShotFault;

typedef struct {
    ShotStage stage;
    int stage_frame; /* when it began */
    int clock_frame; /* when the clock last ended a stage that Space could have ended */
    int try_frame;
    int try_number; /* from 1 */

    int turns_begun; /* by all players */
    int level;       /* whose band the target came from */
    Location home;
    Target target;
    bool borrowed;    /* the band had no city left, so the target is from the nearest outside it */
    double gauge_low; /* km at each end of the gauge */
    double gauge_high;
    double bearing;
    double gauge; /* lengths swept so far; with no sweep, the share set by keys */
    Shot shot;    /* the last one of this turn */
    ShotFault last_miss;
    bool used[MOST_CITIES];
} TargetingState;

static inline const TargetingState *targeting_state(const Game *game)
{
    return (const TargetingState *)game->field;
}

/* logic.c */
double targeting_sweep(const Design *design, const Levers *levers); /* gauge lengths a frame */
double gauge_share(double swept);
double gauge_km(const TargetingState *state, double share);
double gauge_share_of(const TargetingState *state, double km);
double flight_progress(const Game *game, const Design *design);
void targeting_begin_turn(Game *game, const Design *design);
void targeting_adapt(Game *game, const Design *design);
void targeting_act(Game *game, const Design *design, Action action);
void targeting_step(Game *game, const Design *design);

/* view.c */
void targeting_draw(Area area, const Scene *scene);
Action targeting_point(Area area, const Scene *scene, int x, int y);
void targeting_read_out(const Scene *scene, Readout *readout);

/* gauge.c */
Sentence distance_text(const TargetingSettings *settings, double km);
void draw_gauge(Area area, const Scene *scene);

/* map.c */
void draw_map(Area area, const Scene *scene);
void draw_compass(Area area, const Scene *scene);

/* bot.c */
extern const ModeBot targeting_bot;

/* bot_measures.c */
extern const ModeMeasures targeting_measures;

/* The course that a straight line on a flat map of the world suggests. */
Course flat_map_course(Location from, Location to);

#endif
