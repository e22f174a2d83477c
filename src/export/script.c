/* JSON, and the JavaScript module, which holds the same data. */
#include <assert.h>
#include <math.h>
#include <string.h>

#include "design/keys.h"
#include "export/export.h"
#include "export/sources.h"
#include "report/table.h"

/* With no "<", so that a title cannot close the <script> that the file is pasted into. */
static void add_string(Buffer *out, const char *text)
{
    Buffer json = {0};
    json_add_string(&json, text);
    for (const char *byte = buffer_text(&json); *byte; byte++) {
        if (*byte == '<')
            buffer_add(out, "\\u003c");
        else
            buffer_add_bytes(out, byte, 1);
    }
    buffer_free(&json);
}

static void add_difficulty(const Design *design, Buffer *out)
{
    const char *separator = "";
    buffer_add(out, "  \"difficulty\": {");
    for (const Option *option = difficulty_options(); option->name; option++) {
        if (option->cosmetic || !design_uses_key(design, option->name))
            continue;
        double value = option_number(option, &design->difficulty);
        buffer_printf(out, "%s\"%s\": ", separator, option->name);
        if (option_is_switch(option))
            buffer_add(out, value != 0 ? "true" : "false");
        else if (option->choices)
            add_string(out, option->choices[(int)value]);
        else
            buffer_add(out, number_literal(value).text);
        separator = ", ";
    }
    buffer_add(out, "},\n");
}

static void add_lever_names(const Design *design, bool stepped, Buffer *out)
{
    const char *separator = "";
    buffer_printf(out, "  \"%s_levers\": [", stepped ? "stepped" : "blended");
    for (const Lever *lever = design->levers; lever->option.name; lever++) {
        if (!lever->ignored && lever->stepped == stepped) {
            buffer_printf(out, "%s\"%s\"", separator, lever->option.name);
            separator = ", ";
        }
    }
    buffer_add(out, "],\n");
}

static void add_level(const Design *design, const Level *level, const char *no_limit, Buffer *out)
{
    buffer_add(out, "    {\"name\": ");
    add_string(out, level->name);
    if (design_rule(design)->reads_from)
        buffer_printf(out, ", \"from\": %s", number_literal(level->from).text);
    for (const Lever *lever = design->levers; lever->option.name; lever++) {
        double value = lever_value(lever, level);
        if (!lever->ignored)
            buffer_printf(out, ", \"%s\": %s", lever->option.name,
                          isnan(value) ? no_limit : number_literal(value).text);
    }
    buffer_add(out, "}");
}

/* The members of an object, and its closing brace. */
static void add_design(const Design *design, const char *no_limit, Buffer *out)
{
    buffer_add(out, "  \"title\": ");
    add_string(out, design->game.title);
    buffer_printf(out, ",\n  \"fps\": %d,\n  \"gap\": %s,\n", design->game.fps,
                  number_literal(design->game.gap).text);
    add_difficulty(design, out);
    add_lever_names(design, false, out);
    add_lever_names(design, true, out);
    buffer_add(out, "  \"levels\": [\n");
    for (int i = 0; i < design->level_count; i++) {
        add_level(design, &design->levels[i], no_limit, out);
        buffer_add(out, i + 1 < design->level_count ? ",\n" : "\n");
    }
    buffer_add(out, "  ]\n}");
}

void export_json(const Design *design, Buffer *out)
{
    Ladder ladder = design_ladder(design);
    buffer_add(out,
               "{\n  \"usage\": [\n"
               "    \"level = ramp.levels[round(position) - 1]\",\n"
               "    \"enemy.speed = base_speed * level.speed\",\n"
               "    \"frames_between_spawns = max(1, round(ramp.gap / level.spawn))\",\n"
               "    \"Between two levels, interpolate the blended_levers. null is no limit.\",\n"
               "    \"The position runs from 1 to the number of levels, by this rule:\",\n    ");
    add_string(out, design_rule(design)->explain(&ladder).text);
    buffer_add(out, "\n  ],\n  \"version\": 1,\n");
    add_design(design, "null", out);
    buffer_add(out, "\n");
}

void export_javascript(const Design *design, Buffer *out)
{
    const char *comment = strstr((const char *)source_of_rule(design)->text, JAVASCRIPT_COMMENT);
    assert(comment);
    const char *code = comment + strlen(JAVASCRIPT_COMMENT);
    Buffer rule = {0};
    buffer_add_bytes(&rule, code, (size_t)(strstr(code, "*/") - code));
    Buffer data = {0};
    buffer_add(&data, "{\n");
    add_design(design, "Infinity", &data);
    Digits fps = number_literal(design->game.fps);
    const Blank blanks[] = {{"FPS", fps.text},
                            {"DESIGN", buffer_text(&data)},
                            {"RULE_NAME", rule_names[design->difficulty.rule]},
                            {"RULE", buffer_text(&rule)},
                            {0}};
    fill_template("export/template.js", blanks, out);
    buffer_free(&data);
    buffer_free(&rule);
}
