#include "design/resolved.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"
#include "design/keys.h"
#include "design/read_game.h"
#include "design/read_progression.h"

enum { CHANGES_NAMED = 3 };

bool resolve(Resolved *resolved, const Document *file, const Edits *flags, const Edits *edits,
             Problems *problems)
{
    int errors_before = problems->errors;
    *resolved = (Resolved){.document = document_copy(file)};
    edits_apply(flags, &resolved->document, problems);
    edits_apply(edits, &resolved->document, problems);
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
    Buffer text = {0};
    for (int i = 0; i < resolved->document.count; i++) {
        const char *line = resolved->document.lines[i].text;
        buffer_add_bytes(&text, line, strlen(line) - text_trailing_space(line, strlen(line)));
        buffer_add(&text, "\n");
    }
    return buffer_take(&text);
}

static void note(Difference *difference, const char *owner, const char *what)
{
    size_t used = strlen(difference->text);
    if (++difference->count <= CHANGES_NAMED)
        text_format(difference->text + used, sizeof difference->text - used, "%s%s%s%s",
                    used ? ", " : "", owner, *owner ? " " : "", what);
}

static int decimals_of(const char *number)
{
    const char *point = strchr(number, '.');
    return point ? (int)strlen(point + 1) : 0;
}

static void compare_value(Difference *difference, const char *owner, const Option *option,
                          const void *before, const void *after)
{
    OptionValue old = option_value(option, before);
    OptionValue new = option_value(option, after);
    if (strcmp(old.text, new.text) == 0)
        return;
    char what[160];
    if (option_is_numeric(option) && *old.text && *new.text) {
        int decimals = max_int(decimals_of(old.text), decimals_of(new.text));
        TEXT_SET(what, "%s %.*f → %.*f", option->name, decimals, option_number(option, before),
                 decimals, option_number(option, after));
    } else {
        TEXT_SET(what, "%s %s → %s", option->name, *old.text ? excerpt(old.text).text : "none",
                 *new.text ? excerpt(new.text).text : "none");
    }
    note(difference, owner, what);
    difference->restarts |= option->restarts;
}

static void compare_values(Difference *difference, const char *owner, const Option *options,
                           const void *before, const void *after)
{
    for (; options->name; options++)
        compare_value(difference, owner, options, before, after);
}

static void compare_designs(Difference *difference, const Design *before, const Design *after)
{
    if (before->mode != after->mode) {
        compare_value(difference, "", option_find(game_options, "mode"), &before->game,
                      &after->game);
        return;
    }
    Section twin;
    int last_level = -1;
    for (int i = 0; i < design_section_count(after); i++) {
        Section section = design_section(after, i);
        const char *dot = strchr(section.name, '.');
        const char *owner = dot ? dot + 1 : "";
        if (!design_find_section(before, section.name, &twin)) {
            note(difference, owner, "added");
            continue;
        }
        compare_values(difference, owner, section.options, twin.values, section.values);
        if (twin.level >= 0 && twin.level < last_level)
            note(difference, owner, "moved");
        last_level = max_int(last_level, twin.level);
    }
    for (int i = 0; i < design_section_count(before); i++) {
        Section section = design_section(before, i);
        const char *dot = strchr(section.name, '.');
        if (dot && !design_find_section(after, section.name, &twin))
            note(difference, dot + 1, "removed");
    }
}

static void compare_progressions(Difference *difference, const Progression *before,
                                 const Progression *after)
{

    for (int level = 1; level <= PROGRESSION_MOST_LEVELS; level++) {
        char owner[32];
        TEXT_SET(owner, "anchor %d", level);
        compare_value(difference, owner, &anchor_option, &before->anchors[level],
                      &after->anchors[level]);
        TEXT_SET(owner, "spike %d", level);
        compare_value(difference, owner, &spike_option, &before->spikes[level],
                      &after->spikes[level]);
    }
    /* Last, since a moved anchor clears a curve set by hand, and is the greater news. */
    compare_values(difference, "", progression_options, &before->settings, &after->settings);
}

Difference resolved_difference(const Resolved *before, const Resolved *after)
{
    Difference difference = {0};
    if (before->design && after->design) {
        compare_designs(&difference, before->design, after->design);
    } else if (before->progression && after->progression) {
        compare_progressions(&difference, before->progression, after->progression);
    } else {
        note(&difference, "now", after->design ? "a game" : "a progression");
        difference.restarts = true;
    }
    size_t used = strlen(difference.text);
    if (difference.count > CHANGES_NAMED)
        text_format(difference.text + used, sizeof difference.text - used, " and %d more",
                    difference.count - CHANGES_NAMED);
    return difference;
}
