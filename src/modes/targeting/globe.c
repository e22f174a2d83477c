#include "modes/targeting/world.h"

/* atan2 keeps its precision near the antipode, where the haversine formula loses it. */
Course globe_course(Location from, Location to)
{
    double from_lat = radians(from.lat);
    double to_lat = radians(to.lat);
    double lon = radians(to.lon - from.lon);
    double east = cos(to_lat) * sin(lon);
    double north = cos(from_lat) * sin(to_lat) - sin(from_lat) * cos(to_lat) * cos(lon);
    double up = sin(from_lat) * sin(to_lat) + cos(from_lat) * cos(to_lat) * cos(lon);
    double aside = sqrt(east * east + north * north);
    double bearing = aside < 1e-12 ? 0 : snap(degrees(atan2(east, north)));
    return (Course){snap(atan2(aside, up) * EARTH_RADIUS_KM),
                    bearing < 0 ? bearing + 360 : bearing};
}

Location globe_travel(Location from, Course course)
{
    double lat = radians(from.lat);
    double arc = course.km / EARTH_RADIUS_KM;
    double north = sin(arc) * cos(radians(course.bearing));
    double east = sin(arc) * sin(radians(course.bearing));
    double outward = cos(arc) * cos(lat) - north * sin(lat);
    double polar = cos(arc) * sin(lat) + north * cos(lat);
    return (Location){degrees(atan2(polar, sqrt(outward * outward + east * east))),
                      bearing_turn(0, from.lon + degrees(atan2(east, outward)))};
}

double bearing_turn(double from, double to)
{
    double turn = to - from;
    return turn - 360 * floor((turn + 180) / 360);
}
