#include "design/fingerprint.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "design/keys.h"
#include "design/read_game.h"
#include "design/read_ini.h"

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
        bool required = option->choices && !option->fallback;
        if (affects_play(design, section, option) &&
            (required || strcmp(value.text, option_value(option, defaults).text) != 0))
            buffer_printf(line, "|%s=%s", option->name, value.text);
    }
}

char *design_to_line(const Design *design)
{
    Design *plain = design_new(design->mode);
    Buffer line = {0};
    for (int i = 0; i < design_section_count(design); i++) {
        Section section = design_section(design, i);
        if (section.options != bot_options && !section.formulas)
            add_section(&line, design, &section,
                        section.level >= 0 ? plain->levels : design_section(plain, i).values);
    }
    design_free(plain);
    return buffer_take(&line);
}

Design *design_from_line(const char *line)
{
    Buffer text = {0};
    buffer_add(&text, line);
    for (char *bar = text.bytes; (bar = strchr(bar, '|'));)
        *bar = '\n';
    Problems problems = {0};
    Document document;
    Design *design = ini_read(&document, &text, "recipe", &problems)
                         ? read_game(&document, &problems, NULL)
                         : NULL;
    document_free(&document);
    problems_free(&problems);
    buffer_free(&text);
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
