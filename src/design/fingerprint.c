#include "design/fingerprint.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "design/keys.h"
#include "design/read.h"
#include "design/section.h"

/* The first level's `from` is always 0. */
static bool affects_play(const Design *design, const Section *section, const Option *option)
{
    return !option->cosmetic && rule_reads_key(design, section, option) &&
           !(section->level == 0 && option == section->options);
}

static void add_section(Buffer *line, const Design *design, const Section *section,
                        const void *defaults)
{
    if (section->level >= 0)
        buffer_printf(line, "|[" LEVEL_PREFIX "%d]", section->level + 1);
    else
        buffer_printf(line, "%s[%s]", line->length ? "|" : "", section->name);
    for (const Option *option = section->options; option->name; option++) {
        OptionValue value = option_value(option, section->values);
        bool required = option->choices && !option->fallback && *value.text;
        if (affects_play(design, section, option) &&
            (required || strcmp(value.text, option_value(option, defaults).text) != 0))
            buffer_printf(line, "|%s=%s", option->name, value.text);
    }
}

static int compare_names(const void *a, const void *b)
{
    const Option *left = a;
    const Option *right = b;
    return strcmp(left->name, right->name);
}

/* A script is known by its hash, which design_from_line can make nothing of. */
static void add_script(Buffer *line, const Design *design)
{
    Option keys[SECTION_MOST_KEYS] = {0};
    size_t count = 0;
    for (; design->mode->options[count].name; count++)
        keys[count] = design->mode->options[count];
    qsort(keys, count, sizeof *keys, compare_names);
    buffer_printf(line, "|[%s]|%016" PRIx64, mode_section(design->mode), design->mode->script_hash);
    for (const Option *key = keys; key->name; key++) {
        if (option_is_numeric(key))
            buffer_printf(line, "|%s=%s", key->name, option_value(key, design->settings).text);
        else
            buffer_printf(line, "|%s=#%016" PRIx64, key->name,
                          text_hash(option_text(key, design->settings)));
    }
}

/* In the order of `keys`. A level gives such a lever only where it differs from this value. */
static void add_declared_levers(Buffer *line, const Design *design, const Option *keys)
{
    for (; keys->name; keys++) {
        const Lever *lever = design_find_lever(design, keys->name);
        if (lever && design_declared_lever(design, lever))
            buffer_printf(line, "|[" LEVER_PREFIX "%s]%s%s", keys->name,
                          keys->fallback ? "|value=" : "", keys->fallback ? keys->fallback : "");
    }
}

char *design_to_line(const Design *design)
{
    /* Own levers go by name, so that the order in which they were added does not count. */
    enum { FIRST_OWN = 1 + offsetof(Levers, own) / sizeof(double) };
    Option keys[SECTION_MOST_KEYS] = {0};
    size_t key_count = 1 + (size_t)design->lever_count;
    memcpy(keys, design->level_options, key_count * sizeof *keys);
    qsort(keys + FIRST_OWN, key_count - FIRST_OWN, sizeof *keys, compare_names);
    Level plain_level;
    option_set_defaults(keys, &plain_level);

    Design *plain = design_new(design->mode);
    Buffer line = {0};
    for (int i = 0; i < design_section_count(design); i++) {
        Section section = design_section(design, i);
        section.options = section.level >= 0 ? keys : section.options;
        if (section.values == design->settings && design->mode->script_hash)
            add_script(&line, design);
        else if (section.options != bot_options && !section.formulas && !section.is_lever)
            add_section(&line, design, &section,
                        section.level >= 0 ? &plain_level : design_section(plain, i).values);
    }
    add_declared_levers(&line, design, keys);
    design_free(plain);
    return buffer_take(&line);
}

Design *design_from_line(const char *line)
{
    char *text = memory_string(line);
    for (char *bar = text; (bar = strchr(bar, '|'));)
        *bar = '\n';
    Design *design = design_from_text(text, PLAY_EDITION);
    free(text);
    return design;
}

uint64_t design_fingerprint(const Design *design)
{
    char *line = design_to_line(design);
    uint64_t fingerprint = text_hash(line);
    free(line);
    return fingerprint;
}

Digits fingerprint_text(uint64_t fingerprint, int digits)
{
    Digits hex;
    TEXT_SET(hex.text, "%016" PRIx64, fingerprint);
    hex.text[digits] = '\0';
    return hex;
}
