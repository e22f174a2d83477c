/* One C file: a small interface, the core's own source, and the design as constants. */
#include <ctype.h>
#include <math.h>

#include "base/text.h"
#include "export/c_core.h"
#include "export/export.h"
#include "export/sources.h"

/* In ASCII, which every compiler reads alike. Two "?" in a row would start a trigraph. */
static void add_string(Buffer *out, const char *text)
{
    buffer_add(out, "\"");
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
        if (*byte < ' ' || *byte > '~')
            buffer_printf(out, "\\%03o", *byte);
        else
            buffer_printf(out, *byte == '"' || *byte == '\\' || *byte == '?' ? "\\%c" : "%c",
                          *byte);
    }
    buffer_add(out, "\"");
}

static Digits c_number(double value)
{
    return isnan(value) ? (Digits){"NAN"} : number_literal(value);
}

/* Its member of a Level and of Levers. */
static Sentence member_of(const Lever *lever)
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
                  "static const Difficulty design_difficulty = {\n"
                  "    .by = %d /* %s */, .start = %s, .tries = %d, .step = %s};\n\n",
                  difficulty->by, signal_names[difficulty->by], c_number(difficulty->start).text,
                  difficulty->tries, c_number(difficulty->step).text);
    const Option *options = design_rule(design)->options;
    if (!options)
        return;
    const char *name = rule_names[difficulty->rule];
    buffer_printf(out, "static const %c%sSettings design_settings = {\n",
                  toupper((unsigned char)*name), name + 1);
    for (; options->name; options++)
        buffer_printf(out, "    .%s = %s,\n", options->name,
                      c_number(option_number(options, design_ladder(design).settings)).text);
    buffer_add(out, "};\n\n");
}

static void add_levels(const Design *design, Buffer *out)
{
    buffer_add(out, "static const Level design_levels[RAMP_LEVEL_COUNT] = {\n");
    for (const Level *level = design->levels; level < design->levels + design->level_count;
         level++) {
        buffer_add(out, "    {.name = ");
        add_string(out, level->name);
        if (design_rule(design)->reads_from)
            buffer_printf(out, ", .from = %s", c_number(level->from).text);
        for (const Lever *lever = design->levers; lever->option.name; lever++)
            if (!lever->ignored)
                buffer_printf(out, ", .%s = %s", member_of(lever).text,
                              c_number(lever_value(lever, level)).text);
        buffer_add(out, "},\n");
    }
    buffer_add(out, "};\n\n");
}

static void add_design(const Design *design, Buffer *out)
{
    buffer_add(out, "const char ramp_title[] = ");
    add_string(out, design->game.title);
    buffer_add(out, ";\n\n");
    add_difficulty(design, out);
    add_levels(design, out);
    buffer_add(out, "static const Lever design_levers[] = {\n");
    for (const Lever *lever = design->levers; lever->option.name; lever++)
        if (!lever->ignored)
            buffer_printf(out,
                          "    {.option = {.name = \"%s\", .offset = offsetof(Levers, %s)}%s},\n",
                          lever->option.name, member_of(lever).text,
                          lever->stepped ? ", .stepped = true" : "");
    buffer_printf(out,
                  "    {.option = {.name = NULL}},\n};\n\n"
                  "static const Ladder design_ladder = {\n"
                  "    .difficulty = &design_difficulty,\n    .settings = %s,\n"
                  "    .levels = design_levels,\n    .level_count = RAMP_LEVEL_COUNT,\n"
                  "    .levers = design_levers,\n    .fps = RAMP_FPS,\n    .gap = %s,\n};\n",
                  design_rule(design)->options ? "&design_settings" : "NULL",
                  c_number(design->game.gap).text);
}

void export_c(const Design *design, Buffer *out)
{
    Buffer core = {0};
    Buffer renames = {0};
    Buffer data = {0};
    Buffer fields = {0};
    Buffer values = {0};
    join_core(design, &core, &renames);
    add_design(design, &data);
    for (const Lever *lever = design->levers; lever->option.name; lever++) {
        if (lever->ignored)
            continue;
        buffer_printf(&fields, "    double %s;\n", lever->option.name);
        buffer_printf(&values, "        .levers.%s = or_no_limit(levers.%s),\n", lever->option.name,
                      member_of(lever).text);
    }
    Digits fps = number_literal(design->game.fps);
    Digits level_count = number_literal(design->level_count);
    const Blank blanks[] = {{"FPS", fps.text},
                            {"LEVEL_COUNT", level_count.text},
                            {"RULE_NAME", rule_names[design->difficulty.rule]},
                            {"LEVER_FIELDS", buffer_text(&fields)},
                            {"LEVER_VALUES", buffer_text(&values)},
                            {"RENAMES", buffer_text(&renames)},
                            {"CORE", buffer_text(&core)},
                            {"DESIGN", buffer_text(&data)},
                            {0}};
    fill_template("export/template.c.in", blanks, out);
    buffer_free(&values);
    buffer_free(&fields);
    buffer_free(&data);
    buffer_free(&renames);
    buffer_free(&core);
}
