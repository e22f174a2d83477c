#include "design/read_parts.h"

#include "base/memory.h"
#include "base/nearest.h"
#include "base/number.h"
#include "base/text.h"
#include "design/keys.h"

enum { MOST_DECLARED_LEVERS = 32 };

static const char *const directions[] = {"down", "neither", "up", NULL};

/* Only `value` changes a game. */
const Option lever_options[] = {
    {OPTION(DeclaredLever, value), .min = -1e9, .max = 1e9,
     .help = "The lever's value wherever no level sets it."},
    {OPTION(DeclaredLever, unit), .fallback = "", .cosmetic = true,
     .help = "What it is measured in, such as px."},
    {OPTION(DeclaredLever, harder), .fallback = "neither", .choices = directions, .cosmetic = true,
     .help = "Which way makes the game harder. Charts and warnings of cliffs and dips need it."},
    {OPTION(DeclaredLever, min), .min = -1e9, .max = 1e9, .cosmetic = true,
     .help = "The least that a level can set it to."},
    {OPTION(DeclaredLever, max), .min = -1e9, .max = 1e9, .cosmetic = true,
     .help = "The most that a level can set it to."},
    {OPTION(DeclaredLever, help), .fallback = "", .cosmetic = true,
     .help = "A sentence about it, for the tuning pane."},
    {0},
};

/* These are keys beside a lever, or columns beside it in a table. */
static bool is_taken(const Design *design, const char *name)
{
    static const char *const names[] = {
        "from",  "levels", "level", "name",    "gap",    "gap_seconds", "position", "score",
        "frame", "event",  "step",  "seconds", "streak", "hits",        "misses",   NULL};
    const char *column = design->mode->level_column;
    return name_index(name, names) >= 0 || design_find_lever(design, name) ||
           (column && text_same(name, column));
}

static bool can_declare(const Design *design, const char *name, Place place, Problems *problems)
{
    if (!is_plain_name(name))
        problems_error(problems, place, "\"%s\" cannot name a lever; " PLAIN_NAME_ADVICE,
                       excerpt(name).text);
    else if (is_taken(design, name))
        problems_error(problems, place,
                       "%s has a meaning already; set it in the levels, or give this lever "
                       "another name",
                       name);
    else if (design->declared_count == MOST_DECLARED_LEVERS)
        problems_error(problems, place, "too many levers; a design can add up to %d of its own",
                       MOST_DECLARED_LEVERS);
    else
        return true;
    return false;
}

static const char *kept(Design *design, const char *text)
{
    return *text ? pool_keep(design->pool, memory_string(text)) : NULL;
}

static bool every_level_sets(const Document *document, const char *name)
{
    int ladder = document_section(document, "ladder");
    if (ladder >= 0)
        return document_key(document, ladder, name) >= 0;
    int levels = 0;
    for (int line = -1; document_each_section(document, LEVEL_PREFIX, &line); levels++)
        if (document_key(document, line, name) < 0)
            return false;
    return levels > 0;
}

static void declare(Design *design, const Document *document, int heading, const char *name,
                    Problems *problems)
{
    DeclaredLever said = {.name = kept(design, name)};
    option_set_defaults(lever_options, &said);
    int errors_before = problems->errors;
    section_read(document, heading, lever_options, &said, NULL, problems);
    if (said.min >= said.max) {
        problems_error(problems, document_key_place(document, heading, "max"),
                       "max = %s is not above min = %s; put them in order",
                       number_exact(said.max).text, number_exact(said.min).text);
        said.min = said.max = NAN;
    }

    Option *options = pool_keep(design->pool, memory_copy(lever_options, sizeof lever_options));
    options->min = fmax(said.min, options->min);
    options->max = fmin(said.max, options->max);
    options->unit = kept(design, said.unit);
    options->help = *said.help ? kept(design, said.help) : options->help;
    said.options = options;
    int value = document_key(document, heading, options->name);
    if (value >= 0 && problems->errors == errors_before)
        section_read_value(document, value, options, &said, problems);

    Lever lever = {*options, .harder = said.harder - 1};
    lever.option.name = said.name;
    lever.option.fallback = kept(design, option_value(options, &said).text);
    lever.option.help = *said.help ? options->help : "A lever of this design's own.";
    design_add_lever(design, lever);
    if (every_level_sets(document, name)) {
        options->cosmetic = true;
        options->help = "Every level sets this lever, so this value changes nothing.";
    }
    design->declared =
        memory_resize(design->declared, (size_t)design->declared_count + 1, sizeof said);
    design->declared[design->declared_count++] = said;
}

void read_levers(Design *design, const Document *document, Problems *problems)
{
    for (int line = -1; document_each_section(document, LEVER_PREFIX, &line);) {
        const char *name = text_after(document->lines[line].name, LEVER_PREFIX);
        if (document_section(document, document->lines[line].name) == line &&
            can_declare(design, name, document_place(document, line), problems))
            declare(design, document, line, name, problems);
        if (design->declared_count == MOST_DECLARED_LEVERS && problems->errors > 0)
            return;
    }
}

void check_lever_values(const Design *design, const Checker *checker)
{
    for (const Lever *lever = design->levers; lever->option.name; lever++) {
        int level = 0;
        while (level < design->level_count && !isnan(lever_value(lever, &design->levels[level])))
            level++;
        if (level < design->level_count && design_declared_lever(design, lever))
            problems_error(
                checker->problems,
                checker->at_key(checker, sentence(LEVER_PREFIX "%s", lever->option.name).text, ""),
                "%s has no value at %s; add a line such as value = 10 here", lever->option.name,
                level_title(&design->levels[level]).text);
    }
}
