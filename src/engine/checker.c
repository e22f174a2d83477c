#include "engine/checker.h"

#include "base/memory.h"
#include "base/number.h"
#include "engine/mode.h"

bool checker_crowding(const Checker *checker, Place place, double count, const char *things)
{
    if (count <= MOST_THINGS)
        return false;
    problems_error(checker->problems, place,
                   "these values would put about %s %s on the field at once; the limit is 4,096, "
                   "so widen the gap or make them faster",
                   number_short(count, 0).text, things);
    return true;
}

Place checker_blame(const Checker *checker, const Design *design, int level, const char *level_key,
                    const char *mode_key)
{
    const Place places[] = {checker->at_level(checker, level, level_key),
                            checker->at_key(checker, design->mode->name, mode_key),
                            checker->at_key(checker, "game", "gap")};
    for (int i = 0; i < COUNT_OF(places); i++)
        if (places[i].source[0] == '-')
            return places[i];
    for (int i = 0; i < COUNT_OF(places); i++)
        if (places[i].line > 0)
            return places[i];
    return places[0];
}
