#include "design/resolved.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "design/keys.h"
#include "design/read.h"
#include "design/script_file.h"

enum { CHANGES_NAMED = 3 };

bool resolve(Resolved *resolved, const Document *file, const Edits *flags, const Edits *edits,
             Problems *problems)
{
    int errors_before = problems->errors;
    *resolved = (Resolved){.document = document_copy(file)};
    edits_apply(flags, &resolved->document, problems);
    edits_apply(edits, &resolved->document, problems);
    document_find_script(&resolved->document, problems);
    if (document_is_progression(file))
        resolved->progression =
            read_progression(&resolved->document, problems, &resolved->warnings);
    else
        resolved->design = read_game(&resolved->document, problems, &resolved->warnings);
    if (problems->errors == errors_before)
        return true;
    resolved_free(resolved);
    return false;
}

void resolved_free(Resolved *resolved)
{
    document_free(&resolved->document);
    design_free(resolved->design);
    free(resolved->progression);
    problems_free(&resolved->warnings);
    *resolved = (Resolved){0};
}

char *resolved_text(const Resolved *resolved)
{
    return document_text_with_script(&resolved->document);
}

static void note(Difference *difference, const char *owner, const char *what)
{
    if (++difference->count <= CHANGES_NAMED)
        TEXT_ADD(difference->text, "%s%s%s%s", difference->count > 1 ? ", " : "", owner,
                 *owner ? " " : "", what);
}

static int decimals_of(const char *number)
{
    const char *point = strchr(number, '.');
    return point ? (int)strlen(point + 1) : 0;
}

static void compare_value(Difference *difference, const char *owner, const Option *old_option,
                          const void *before, const Option *option, const void *after)
{
    OptionValue old = option_value(old_option, before);
    OptionValue new = option_value(option, after);
    bool are_texts = old_option->type == OPTION_TEXT && option->type == OPTION_TEXT;
    if (strcmp(are_texts ? option_text(old_option, before) : old.text,
               are_texts ? option_text(option, after) : new.text) == 0)
        return;
    char what[160];
    if (option_is_numeric(old_option) && option_is_numeric(option) && *old.text && *new.text) {
        int decimals = max_int(decimals_of(old.text), decimals_of(new.text));
        TEXT_SET(what, "%s %.*f → %.*f", option->name, decimals, option_number(old_option, before),
                 decimals, option_number(option, after));
    } else {
        TEXT_SET(what, "%s %s → %s", option->name, *old.text ? excerpt(old.text).text : "none",
                 *new.text ? excerpt(new.text).text : "none");
    }
    note(difference, owner, what);
    difference->restarts |= option->restarts;
}

static bool is_set(const Option *option, const Section *section)
{
    const char *unset = option->fallback ? option->fallback : "";
    return strcmp(option_value(option, section->values).text, unset) != 0;
}

/* Constants and levers differ from one design to the next, and a formula may become a number. */
static void compare_key(Difference *difference, const char *owner, const Section *before,
                        const Section *after, const Option *option)
{
    const Option *twin = option_find(before->options, option->name);
    bool is_levers_value = after->is_lever && option == after->options;
    Option named = *option;
    named.name = is_levers_value ? owner : option->name;
    if (twin)
        compare_value(difference, is_levers_value ? "" : owner, twin, before->values, &named,
                      after->values);
    else if (is_set(option, after))
        note(difference, owner, sentence("%s added", option->name).text);
}

static void compare_sections(Difference *difference, const char *owner, const Section *before,
                             const Section *after)
{
    for (const Option *option = after->options; option->name; option++)
        compare_key(difference, owner, before, after, option);
    for (const Option *option = before->options; option->name; option++)
        if (!option_find(after->options, option->name) && is_set(option, before))
            note(difference, owner, sentence("%s removed", option->name).text);
}

/* What a formula did to a level is no news beside the formula's own change. */
static void compare_generated(Difference *difference, const Resolved *before, const Resolved *after)
{
    for (int i = 0; i < min_int(before->design->level_count, after->design->level_count); i++) {
        Section twin = design_level_section(before->design, i);
        Section section = design_level_section(after->design, i);
        int old = document_section(&before->document, section.name);
        int new = document_section(&after->document, section.name);
        for (const Option *key = section.options; key->name; key++)
            if (document_key(&before->document, old, key->name) >= 0 ||
                document_key(&after->document, new, key->name) >= 0)
                compare_key(difference, level_title(&after->design->levels[i]).text, &twin,
                            &section, key);
    }
}

static Sentence owner_of(const Design *design, const Section *section)
{
    const char *dot = strchr(section->name, '.');
    return section->level >= 0 ? level_title(&design->levels[section->level])
                               : sentence("%s", dot                 ? dot + 1
                                                : section->formulas ? section->name
                                                                    : "");
}

/* Formulas on both sides are compared as formulas, and otherwise as the tables that they make. */
static bool is_compared(const Section *section, bool both_generated)
{
    return both_generated ? section->level < 0 : !section->formulas;
}

static void compare_designs(Difference *difference, const Resolved *old, const Resolved *new)
{
    const Design *before = old->design;
    const Design *after = new->design;
    if (!modes_same(before->mode, after->mode)) {
        note(difference, "", sentence("mode %s → %s", before->mode->name, after->mode->name).text);
        difference->restarts = true;
        return;
    }
    if (before->mode->script_hash != after->mode->script_hash)
        note(difference, "", "the script changed");
    bool both_generated = design_is_generated(before) && design_is_generated(after);
    Section twin;
    int last_level = -1;
    for (int i = 0; i < design_section_count(after); i++) {
        Section section = design_section(after, i);
        if (!is_compared(&section, both_generated))
            continue;
        Sentence owner = owner_of(after, &section);
        if (!design_find_section(before, section.name, &twin)) {
            note(difference, owner.text, "added");
            continue;
        }
        compare_sections(difference, section.formulas ? "" : owner.text, &twin, &section);
        if (twin.level >= 0 && twin.level < last_level)
            note(difference, owner.text, "moved");
        last_level = max_int(last_level, twin.level);
    }
    if (both_generated)
        compare_generated(difference, old, new);
    for (int i = 0; i < design_section_count(before); i++) {
        Section section = design_section(before, i);
        if (is_compared(&section, both_generated) &&
            !design_find_section(after, section.name, &twin))
            note(difference, owner_of(before, &section).text, "removed");
    }
}

static void compare_progressions(Difference *difference, const Progression *before,
                                 const Progression *after)
{
    for (int level = 1; level <= PROGRESSION_MOST_LEVELS; level++) {
        compare_value(difference, sentence("anchor %d", level).text, &anchor_option,
                      &before->anchors[level], &anchor_option, &after->anchors[level]);
        compare_value(difference, sentence("spike %d", level).text, &spike_option,
                      &before->spikes[level], &spike_option, &after->spikes[level]);
    }
    /* Last, since a moved anchor clears a curve set by hand, and is the greater news. */
    for (const Option *option = progression_options; option->name; option++)
        compare_value(difference, "", option, &before->settings, option, &after->settings);
}

Difference resolved_difference(const Resolved *before, const Resolved *after)
{
    Difference difference = {0};
    if (before->design && after->design) {
        compare_designs(&difference, before, after);
    } else if (before->progression && after->progression) {
        compare_progressions(&difference, before->progression, after->progression);
    } else {
        note(&difference, "now", after->design ? "a game" : "a progression");
        difference.restarts = true;
    }
    if (difference.count > CHANGES_NAMED)
        TEXT_ADD(difference.text, " and %d more", difference.count - CHANGES_NAMED);
    return difference;
}
