/* The command that plays a design again, with whatever flags or searches have made of its file. */
#include "design/draft.h"

#include <stdlib.h>

#include "design/keys.h"

static const char *value_text(const Option *option, const void *values, OptionValue *room)
{
    *room = option_value(option, values);
    return option->type == OPTION_TEXT ? option_text(option, values) : room->text;
}

/* Adds a flag for each value that differs, either of the levels or of the other sections. */
static void add_differences(const Design *design, const Design *base, bool of_levels, Edits *flags)
{
    for (int i = 0; i < design_section_count(design); i++) {
        Section section = design_section(design, i);
        Section twin;
        if ((section.level >= 0) != of_levels)
            continue;
        bool has_twin = design_find_section(base, section.name, &twin);
        for (const Option *option = section.options; option->name; option++) {
            OptionValue rooms[2];
            const char *value = value_text(option, section.values, rooms);
            const Option *old = has_twin ? option_find(twin.options, option->name) : NULL;
            if (old ? strcmp(value, value_text(old, twin.values, rooms + 1)) != 0 : *value)
                edits_set(flags, section.name, option->name, value);
        }
    }
}

void design_add_command(const Design *design, Buffer *command)
{
    Edits flags = {0};
    /* The levels come second, since formulas may have made all of their differences. */
    for (int of_levels = 0; of_levels < 2 && design->argument; of_levels++) {
        Draft base;
        if (draft_open(&base, design->argument, NULL, &flags, IGNORE_PROBLEMS) && base.now.design)
            add_differences(design, base.now.design, of_levels, &flags);
        draft_free(&base);
    }
    buffer_add(command, "ramplab play ");
    buffer_add_shell_word(command, design->argument ? design->argument : "DESIGN");
    for (const Edit *flag = flags.items; flag && flag < flags.items + flags.count; flag++) {
        char *word = format_new("%s.%s=%s", flag->section, flag->key, flag->value);
        buffer_add(command, " --set ");
        buffer_add_shell_word(command, word);
        free(word);
    }
    edits_free(&flags);
}
