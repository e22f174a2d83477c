/* What a progression gives to the templates. */
#include "export/parts.h"

/* C++ before C++20 cannot name a struct's members. */
static void add_cell(Language language, const char *name, Digits value, Buffer *row)
{
    if (language == TO_C)
        buffer_printf(row, "%s%s", row->length ? ", " : "", value.text);
    else
        add_pair(language, spell_key(language, name).text, value.text, row);
}

void export_progression(const Progression *progression, Language language, const char *prefix,
                        Buffer *out)
{
    Filling filling = filling_new(language, progression->settings.title, prefix);
    filling_add(&filling, "LEVEL_COUNT", number_exact(progression->settings.levels).text);
    for (int level = 1; level <= progression->settings.levels; level++) {
        Buffer row = {0};
        add_cell(language, "level", number_exact(level), &row);
        add_cell(language, "cost", spell_number(language, progression->xp[level]), &row);
        add_cell(language, "total", spell_number(language, progression->total_xp[level]), &row);
        filling_take(&filling, "levels", &row);
    }
    filling_finish(&filling, "progression", out);
}
