#include "engine/checker.h"

#include "base/memory.h"
#include "base/number.h"
#include "engine/mode.h"

Place checker_blame(const Checker *checker, const Design *design, int level, const char *level_key,
                    const char *mode_key)
{
    const Place places[] = {checker->at_level(checker, level, level_key),
                            checker->at_key(checker, mode_section(design->mode), mode_key),
                            checker->at_key(checker, "game", "gap")};
    for (int i = 0; i < COUNT_OF(places); i++)
        if (places[i].source[0] == '-')
            return places[i];
    for (int i = 0; i < COUNT_OF(places); i++)
        if (places[i].line > 0)
            return places[i];
    return places[0];
}

void check_field_load(const Design *design, const Checker *checker)
{
    const FieldLoad *load = &design->mode->load;
    for (int i = 0; load->count && i < design->level_count; i++) {
        Levers levers = levers_of_level(design, i);
        double count = load->count(design, &levers);
        if (count <= MOST_THINGS)
            continue;
        problems_error(checker->problems, checker_blame(checker, design, i, "spawn", load->key),
                       "these values would put about %s %s on the field at once; the limit is "
                       "4,096, so widen the gap or make them faster",
                       number_short(count, 0).text, load->things);
        return;
    }
}
