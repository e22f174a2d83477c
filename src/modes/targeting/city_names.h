/* Finds a city by any of its names. */
#ifndef RAMPLAB_MODES_TARGETING_CITY_NAMES_H
#define RAMPLAB_MODES_TARGETING_CITY_NAMES_H

#include "modes/targeting/world.h"

/*
 * `text` is "city" or "city, country". Of several, the one spelled just so is taken, or else the
 * largest; `namesake` is then another that could well have been meant, and otherwise NULL.
 */
const City *city_named(const char *text, const City **namesake);

#endif
