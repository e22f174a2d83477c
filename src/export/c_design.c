#include "export/parts.h"

#include <ctype.h>

static Digits c_number(double value)
{
    return spell_number(TO_C, value);
}

Sentence lever_member(const Lever *lever)
{
    size_t own = offsetof(Levers, own);
    return lever->option.offset < own
               ? sentence("%s", lever->option.name)
               : sentence("own[%zu]", (lever->option.offset - own) / sizeof(double));
}

static void add_difficulty(const Design *design, Buffer *out)
{
    const Difficulty *difficulty = &design->difficulty;
    buffer_printf(out,
                  "static const Difficulty the_difficulty = {\n"
                  "    .by = %d /* %s */, .start = %s, .tries = %d, .step = %s};\n\n",
                  difficulty->by, signal_names[difficulty->by], c_number(difficulty->start).text,
                  difficulty->tries, c_number(difficulty->step).text);
    const Option *options = design_rule(design)->options;
    if (!options)
        return;
    const char *name = rule_names[difficulty->rule];
    buffer_printf(out, "static const %c%sSettings the_rule_keys = {\n",
                  toupper((unsigned char)*name), name + 1);
    for (; options->name; options++)
        buffer_printf(out, "    .%s = %s,\n", options->name,
                      c_number(option_number(options, design_ladder(design).settings)).text);
    buffer_add(out, "};\n\n");
}

/* C++ takes members only in their order, which is that of the levers, and names none in an array.
 */
static void add_level(const Design *design, const Level *level, Buffer *out)
{
    buffer_add(out, "    {");
    const Lever *lever = design->levers;
    for (; lever->option.name && lever->option.offset < offsetof(Levers, own); lever++)
        buffer_printf(out, "%s, ", c_number(lever_value(lever, level)).text);
    buffer_add(out, lever->option.name ? "{" : "{0");
    for (; lever->option.name; lever++)
        buffer_printf(out, "%s%s", c_number(lever_value(lever, level)).text,
                      lever[1].option.name ? ", " : "");
    buffer_printf(out, "}, %s, ", c_number(level->from).text);
    spell_string(TO_C, level->name, out);
    buffer_add(out, "},\n");
}

void write_c_design(const Design *design, Buffer *out)
{
    add_difficulty(design, out);
    buffer_add(out, "static const Lever the_levers[] = {\n");
    for (const Lever *lever = design->levers; lever->option.name; lever++)
        buffer_printf(out, "    {.option = {.name = \"%s\", .offset = offsetof(Levers, %s)}%s},\n",
                      lever->option.name, lever_member(lever).text,
                      lever->stepped ? ", .stepped = true" : "");
    buffer_add(out, "    {.option = {.name = NULL}},\n};\n\n"
                    "/* The levers in the order above, then `from` and the name. */\n"
                    "static const Level the_levels[] = {\n");
    for (int i = 0; i < design->level_count; i++)
        add_level(design, &design->levels[i], out);
    buffer_printf(out,
                  "};\n\nstatic const Ladder the_ladder = {\n"
                  "    .difficulty = &the_difficulty,\n    .settings = %s,\n"
                  "    .levels = the_levels,\n    .level_count = %d,\n"
                  "    .levers = the_levers,\n    .fps = %d,\n    .gap = %s,\n};\n",
                  design_rule(design)->options ? "&the_rule_keys" : "NULL", design->level_count,
                  design->game.fps, c_number(design->game.gap).text);
}
