#include "design/read_parts.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/nearest.h"
#include "base/text.h"
#include "design/keys.h"
#include "modes/list.h"

static bool has_lever(const Lever *levers, const char *name)
{
    while (levers && levers->option.name && !text_same(levers->option.name, name))
        levers++;
    return levers && levers->option.name;
}

const char *home_of_key(const char *key)
{
    for (const Mode *const *mode = modes; *mode; mode++) {
        if (option_find((*mode)->options, key))
            return (*mode)->name;
        if (has_lever((*mode)->levers, key))
            return LEVEL_PREFIX "NAME";
    }
    if (text_same(key, levels_option.name))
        return "ladder";
    return option_find(game_options, key)                            ? "game"
           : option_find(difficulty_options(), key)                  ? "difficulty"
           : has_lever(shared_levers, key) || text_same(key, "from") ? LEVEL_PREFIX "NAME"
           : option_find(bot_options, key)                           ? BOT_PREFIX "NAME"
                                                                     : NULL;
}

static bool has_key(const Document *document, const char *key)
{
    for (int i = 0; i < document->count; i++)
        if (document->lines[i].kind == LINE_KEY && text_same(document->lines[i].name, key))
            return true;
    return false;
}

void add_kept_levers(Design *design, const Document *document)
{
    for (const Mode *const *mode = modes; *mode && !design->mode->script_hash; mode++) {
        const Lever *lever = *mode == design->mode ? NULL : (*mode)->levers;
        for (; lever && lever->option.name; lever++)
            if (has_key(document, lever->option.name) &&
                !design_find_lever(design, lever->option.name))
                design_add_lever(design, (Lever){lever->option, .stepped = lever->stepped});
    }
}

static Sentence game_line(const Design *design)
{
    return design->mode->script_hash ? sentence("a script")
                                     : sentence("mode = %s", design->mode->name);
}

void check_kept_section(const Design *design, const Document *document, int line,
                        Problems *problems)
{
    const Mode *mode = modes[name_index(document->lines[line].name, mode_names)];
    void *unused = memory_new(1, mode->settings_size);
    section_read(document, line, mode->options, unused, home_of_key, problems);
    free(unused);
    while (design && document_each_key(document, &line))
        if (document->lines[line].origin)
            problems_error(problems, document_place(document, line),
                           "[%s] has no effect here; this design has %s", mode->name,
                           game_line(design).text);
}

static void warn_of_kept_lever(const Design *design, const Lever *lever, const Checker *checker)
{
    const char *name = lever->option.name;
    for (int i = 0; i < design->level_count; i++) {
        if (lever_is_moved(lever, &design->levels[i])) {
            problems_warn(checker->problems, checker->at_level(checker, i, name),
                          "%s has no effect, since mode = %s; remove it from every level", name,
                          design->mode->name);
            return;
        }
    }
}

void warn_of_kept_parts(const Design *design, const Document *document, const Checker *checker)
{
    for (const Mode *const *mode = modes; *mode; mode++) {
        int line = document_section(document, (*mode)->name);
        if (line >= 0 && *mode != design->mode)
            problems_warn(checker->problems, document_place(document, line),
                          "[%s] has no effect, since %s%s; remove it, or change the mode",
                          (*mode)->name, design->mode->script_hash ? "this design has " : "",
                          game_line(design).text);
    }
    for (const Lever *lever = design->levers; lever->option.name; lever++)
        if (!has_lever(shared_levers, lever->option.name) &&
            !has_lever(design->mode->levers, lever->option.name) &&
            !design_declared_lever(design, lever))
            warn_of_kept_lever(design, lever, checker);
}
