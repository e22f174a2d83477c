#include "core/review.h"

#include "base/memory.h"
#include "base/number.h"
#include "core/mode.h"

bool review_crowding(const Review *review, Place place, double count, const char *things)
{
    if (count <= MOST_THINGS)
        return false;
    problems_error(review->problems, place,
                   "these values would put about %s %s on the field at once; the limit is 4,096, "
                   "so widen the gap or make them faster",
                   number_short(count, 0).text, things);
    return true;
}

Place review_blame(const Review *review, const Design *design, int level, const char *level_key,
                   const char *mode_key)
{
    const Place places[] = {review->at_level(review, level, level_key),
                            review->at_key(review, design->mode->name, mode_key),
                            review->at_key(review, "game", "gap")};
    for (int i = 0; i < COUNT_OF(places); i++)
        if (places[i].source[0] == '-')
            return places[i];
    for (int i = 0; i < COUNT_OF(places); i++)
        if (places[i].line > 0)
            return places[i];
    return places[0];
}
