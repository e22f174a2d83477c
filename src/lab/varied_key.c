#include "lab/varied_key.h"

#include "base/number.h"
#include "base/text.h"

VariedKey varied_key(const Section *section, const Option *option)
{
    VariedKey key = {.whole = option->type == OPTION_WHOLE,
                     .value = option_number(option, section->values),
                     .low = NAN,
                     .high = NAN};
    TEXT_SET(key.section, "%s", section->name);
    TEXT_SET(key.name, "%s", option->name);
    return key;
}

Sentence varied_key_path(const VariedKey *key)
{
    return sentence("%s.%s", key->section, key->name);
}

bool resolve_varied(Resolved *resolved, const Resolved *base, const VariedKey *keys,
                    const double *values, int count, Problems *problems)
{
    Edits edits = {0};
    for (int i = 0; i < count; i++)
        if (values[i] != keys[i].value)
            edits_set(&edits, keys[i].section, keys[i].name, number_exact(values[i]).text);
    bool sound = resolve(resolved, &base->document, &(Edits){0}, &edits, problems);
    edits_free(&edits);
    return sound;
}
