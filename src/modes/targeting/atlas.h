/* The world as seen from one home. */
#ifndef RAMPLAB_MODES_TARGETING_ATLAS_H
#define RAMPLAB_MODES_TARGETING_ATLAS_H

#include "base/buffer.h"
#include "canvas/chart.h"
#include "engine/design.h"
#include "modes/targeting/world.h"

enum { NEAREST_TARGET_KM = 100 };

typedef struct {
    Course course;
    int city;   /* in world_cities */
    float fame; /* how often it comes up, against the others */
} Target;

typedef struct {
    Location home;
    char home_name[128];
    const City *home_city;       /* NULL for a home given as "lat, lon" */
    const City *namesake;        /* another city that could well have been meant, or NULL */
    Target targets[MOST_CITIES]; /* nearest first */
    int target_count;
    Point coast[MOST_COAST_POINTS]; /* world_coast, on the map */
} Atlas;

/* Targets `first` up to, but not including, `end`. */
typedef struct {
    int first;
    int end;
} TargetSpan;

/* `home` is a city, "city, country" or "lat, lon". On failure `why` says what is wrong. */
bool atlas_build(Atlas *atlas, const char *home, Buffer *why);

enum { LEVER_REACH };

/* The targets in a level's band of distances. With no `reach` in the design, that is all. */
TargetSpan atlas_band(const Atlas *atlas, const Design *design, int level);

/* The near and far edges of that band, in km. */
Point band_edges(const Design *design, int level);

/* A place on the map, in km east and north of home. Distances and bearings from home are true. */
Point map_point(Course from_home);

#endif
