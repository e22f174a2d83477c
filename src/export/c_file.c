/* One C file: a small interface, the core's own source, and the design as constants. */
#include <ctype.h>
#include <math.h>

#include "export/export.h"
#include "export/parts.h"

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

/* Its member of Levers. */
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
    add_string(out, level->name);
    buffer_add(out, "},\n");
}

static void add_design(const Design *design, Buffer *out)
{
    add_difficulty(design, out);
    buffer_add(out, "static const Lever the_levers[] = {\n");
    for (const Lever *lever = design->levers; lever->option.name; lever++)
        buffer_printf(out, "    {.option = {.name = \"%s\", .offset = offsetof(Levers, %s)}%s},\n",
                      lever->option.name, member_of(lever).text,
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

static void add_levers(const Design *design, Buffer *fields, Buffer *values)
{
    for (const Lever *lever = design->levers; lever->option.name; lever++) {
        buffer_printf(fields, "    double %s;\n", lever->option.name);
        buffer_printf(values, "            .%s = or_no_limit(levers.%s),\n", lever->option.name,
                      member_of(lever).text);
    }
}

static void add_settings(const Design *design, Buffer *fields, Buffer *values)
{
    Settings settings = settings_of(design);
    for (const Setting *setting = settings.items; setting->option; setting++) {
        const Option *option = setting->option;
        bool is_text = !option_is_numeric(option) && !option_is_switch(option);
        buffer_printf(fields, "    %s%s;\n",
                      is_text                        ? "const char *"
                      : option->type == OPTION_WHOLE ? "int "
                                                     : "double ",
                      option->name);
        buffer_printf(values, "    /* %s */ ", option->name);
        if (is_text)
            add_string(values, option_value(option, setting->values).text);
        else
            buffer_add(values, c_number(option_number(option, setting->values)).text);
        buffer_add(values, ",\n");
    }
}

void export_c(const Design *design, const char *prefix, Buffer *out)
{
    enum { CORE, RENAMES, DESIGN, TITLE, LEVER_FIELDS, LEVERS, SETTING_FIELDS, SETTINGS, PARTS };
    Buffer parts[PARTS] = {0};
    join_core(design, prefix, &parts[CORE], &parts[RENAMES]);
    add_design(design, &parts[DESIGN]);
    add_string(&parts[TITLE], design->game.title);
    add_levers(design, &parts[LEVER_FIELDS], &parts[LEVERS]);
    add_settings(design, &parts[SETTING_FIELDS], &parts[SETTINGS]);

    char capitals[LONGEST_PREFIX + 1] = "";
    for (int i = 0; prefix[i]; i++)
        capitals[i] = (char)toupper((unsigned char)prefix[i]);
    Sentence type = sentence("%c%s", *capitals, prefix + 1);
    Sentence movement = movement_in_words(design);
    Digits fps = number_literal(design->game.fps);
    Digits level_count = number_literal(design->level_count);
    const Blank blanks[] = {{"prefix", prefix},
                            {"Prefix", type.text},
                            {"PREFIX", capitals},
                            {"MOVEMENT", movement.text},
                            {"FPS", fps.text},
                            {"LEVEL_COUNT", level_count.text},
                            {"RULE_NAME", rule_names[design->difficulty.rule]},
                            {"CORE", parts[CORE].bytes},
                            {"RENAMES", parts[RENAMES].bytes},
                            {"DESIGN", parts[DESIGN].bytes},
                            {"TITLE", parts[TITLE].bytes},
                            {"LEVER_FIELDS", parts[LEVER_FIELDS].bytes},
                            {"LEVER_VALUES", parts[LEVERS].bytes},
                            {"SETTING_FIELDS", parts[SETTING_FIELDS].bytes},
                            {"SETTING_VALUES", parts[SETTINGS].bytes},
                            {0}};
    fill_template("export/template.c.in", blanks, out);
    for (int i = 0; i < PARTS; i++)
        buffer_free(&parts[i]);
}
