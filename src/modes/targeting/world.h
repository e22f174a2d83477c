/* Cities and coastlines. The build generates their definitions from conf/world/. */
#ifndef RAMPLAB_MODES_TARGETING_WORLD_H
#define RAMPLAB_MODES_TARGETING_WORLD_H

#include <stdbool.h>
#include <stdint.h>

#include "modes/targeting/globe.h"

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

#endif
