/* Great circles on a sphere. Angles are in degrees; a bearing runs clockwise from north. */
#ifndef RAMPLAB_MODES_TARGETING_GLOBE_H
#define RAMPLAB_MODES_TARGETING_GLOBE_H

#include "base/maths.h"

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

#endif
