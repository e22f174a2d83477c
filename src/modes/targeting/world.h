/* Cities and coastlines. The build generates their definitions from conf/world/. */
#ifndef RAMPLAB_MODES_TARGETING_WORLD_H
#define RAMPLAB_MODES_TARGETING_WORLD_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/maths.h"
#include "canvas/chart.h"
#include "engine/design.h"

/*
 * globe.c: great circles on a sphere. Angles are in degrees; a bearing runs clockwise from north.
 */
#define EARTH_RADIUS_KM 6371.0088
#define HALF_WAY_ROUND_KM (PI * EARTH_RADIUS_KM)

typedef struct {
    double lat;
    double lon;
} Location;

typedef struct {
    double km;
    double bearing; /* at the start, from 0 up to 360 */
} Course;

/*
 * At a pole, north lies along the pole's own meridian, as it does an instant before arriving.
 * To the same place or its antipode every bearing is as good, and the one given is 0.
 */
Course globe_course(Location from, Location to);
Location globe_travel(Location from, Course course);

/* The turn from one bearing to another, from -180 up to 180. */
double bearing_turn(double from, double to);

enum { MOST_CITIES = 1536, MOST_COAST_POINTS = 5376 };

typedef struct {
    char name[48];
    char country[48];
    Location location;
    int people;
    bool capital;
    const char *other_names; /* local and former ones, with "|" between them */
    const char *other_country_names;
} City;

typedef struct {
    int16_t lat; /* in hundredths of a degree */
    int16_t lon;
    bool starts_line;
} CoastPoint;

/* Largest first. */
extern const City world_cities[];
extern const int world_city_count;

extern const CoastPoint world_coast[];
extern const int world_coast_count;

/* city_names.c: finds a city by any of its names. */

/*
 * `text` is "city" or "city, country". Of several, the one spelled just so is taken, or else the
 * largest; `namesake` is then another that could well have been meant, and otherwise NULL.
 */
const City *city_named(const char *text, const City **namesake);

/* atlas.c: the world as seen from one home. */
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
