#include "modes/targeting/world.h"

#include <stdlib.h>
#include <string.h>

#include "base/nearest.h"
#include "base/number.h"
#include "base/problems.h"
#include "base/text.h"

static bool parse_span(const char *start, const char *end, double *number)
{
    char *text = text_trimmed(start, (size_t)(end - start));
    bool ok = number_parse(text, number) != NUMBER_INVALID;
    free(text);
    return ok;
}

/* Decimal commas are allowed, so the pair is split at ", " if it has one. */
static bool parse_location(const char *text, Location *location)
{
    const char *comma = strstr(text, ", ");
    if (!comma && strchr(text, ',') == strrchr(text, ','))
        comma = strchr(text, ',');
    return comma && parse_span(text, comma, &location->lat) &&
           parse_span(comma + 1, text + strlen(text), &location->lon);
}

static bool find_home(Atlas *atlas, const char *home, Buffer *why)
{
    atlas->home_city = atlas->namesake = NULL;
    if (parse_location(home, &atlas->home)) {
        TEXT_SET(atlas->home_name, "%s, %s", number_short(atlas->home.lat, 2).text,
                 number_short(atlas->home.lon, 2).text);
        if (fabs(atlas->home.lat) <= 90 && fabs(atlas->home.lon) <= 180)
            return true;
        buffer_printf(why,
                      "home = %s is off the globe; use a latitude from -90 to 90, then a "
                      "longitude from -180 to 180",
                      excerpt(home).text);
        return false;
    }
    const City *city = atlas->home_city = city_named(home, &atlas->namesake);
    if (city) {
        atlas->home = city->location;
        TEXT_SET(atlas->home_name, "%s%s%s", city->name, atlas->namesake ? ", " : "",
                 atlas->namesake ? city->country : "");
        return true;
    }
    Nearest nearest = {.typed = home};
    for (int i = 0; i < world_city_count; i++)
        nearest_offer(&nearest, world_cities[i].name);
    buffer_printf(why, "home = %s is not a listed city; %s", excerpt(home).text,
                  nearest_suggestion(&nearest).text);
    buffer_add(why,
               "use a name from \"ramplab cities targeting\", or \"lat, lon\" such as 51.5, -0.1");
    return false;
}

/* Size stands in for fame, and a capital is better known than its size says. */
static float fame_of(const City *city)
{
    double millions = fmin(city->people / 1e6, 8);
    double fame = millions * sqrt(millions);
    return (float)(city->capital ? 3 * fame + fmin(3, 0.05 + 8 * millions) : fame);
}

static int compare_targets(const void *a, const void *b)
{
    const Target *left = a;
    const Target *right = b;
    int order = compare_doubles(&left->course.km, &right->course.km);
    return order ? order : left->city - right->city;
}

bool atlas_build(Atlas *atlas, const char *home, Buffer *why)
{
    if (!find_home(atlas, home, why))
        return false;
    atlas->target_count = 0;
    for (int i = 0; i < world_city_count; i++) {
        Course course = globe_course(atlas->home, world_cities[i].location);
        if (course.km > NEAREST_TARGET_KM)
            atlas->targets[atlas->target_count++] = (Target){course, i, fame_of(&world_cities[i])};
    }
    qsort(atlas->targets, (size_t)atlas->target_count, sizeof(Target), compare_targets);
    for (int i = 0; i < world_coast_count; i++) {
        Location location = {world_coast[i].lat / 100.0, world_coast[i].lon / 100.0};
        atlas->coast[i] = map_point(globe_course(atlas->home, location));
    }
    return true;
}

Point band_edges(const Design *design, int level)
{
    double near = level > 0 ? design->levels[level - 1].own[LEVER_REACH] : NAN;
    double far = level < design->level_count - 1 ? design->levels[level].own[LEVER_REACH] : NAN;
    return (Point){isnan(near) ? 0 : near, isnan(far) ? INFINITY : far};
}

static int count_within(const Atlas *atlas, double km)
{
    int low = 0;
    for (int high = atlas->target_count; low < high;) {
        int middle = (low + high) / 2;
        if (atlas->targets[middle].course.km <= km)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

TargetSpan atlas_band(const Atlas *atlas, const Design *design, int level)
{
    Point edges = band_edges(design, level);
    return (TargetSpan){count_within(atlas, edges.x), count_within(atlas, edges.y)};
}

Point map_point(Course from_home)
{
    double angle = radians(from_home.bearing);
    return (Point){from_home.km * sin(angle), from_home.km * cos(angle)};
}
