/* JSON, and the JavaScript module, which holds the same data. */
#include <assert.h>
#include <math.h>
#include <string.h>

#include "base/buffer.h"
#include "design/keys.h"
#include "export/export.h"
#include "export/parts.h"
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

static void add_member(Buffer *out, bool first, const Option *option, const void *values)
{
    buffer_printf(out, "%s\"%s\": ", first ? "" : ", ", option->name);
    if (option_is_switch(option))
        buffer_add(out, option_number(option, values) != 0 ? "true" : "false");
    else if (option_is_numeric(option))
        buffer_add(out, number_literal(option_number(option, values)).text);
    else
        add_string(out, option_value(option, values).text);
}

static void add_settings(const Design *design, Buffer *out)
{
    Settings settings = settings_of(design);
    buffer_add(out, "  \"settings\": {");
    for (const Setting *setting = settings.items; setting->option; setting++)
        add_member(out, setting == settings.items, setting->option, setting->values);
    buffer_add(out, "},\n  \"difficulty\": {");
    for (const Option *option = difficulty_options(); option->name; option++)
        if (!option->cosmetic && rule_uses_key(design_rule(design), option->name))
            add_member(out, option == difficulty_options(), option, &design->difficulty);
    buffer_add(out, "},\n");
}

static void add_lever_names(const Design *design, bool stepped, Buffer *out)
{
    const char *separator = "";
    buffer_printf(out, "  \"%s_levers\": [", stepped ? "stepped" : "blended");
    for (const Lever *lever = design->levers; lever->option.name; lever++) {
        if (lever->stepped == stepped) {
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
    add_settings(design, out);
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
    buffer_add(out,
               "{\n  \"usage\": [\n"
               "    \"level = ramp.levels[round(position) - 1]\",\n"
               "    \"enemy.speed = base_speed * level.speed\",\n"
               "    \"frames_between_spawns = max(1, round(ramp.gap / level.spawn))\",\n"
               "    \"settings has the values that are the same at every level.\",\n"
               "    \"Between two levels, interpolate the blended_levers. null is no limit.\",\n"
               "    \"The position runs from 1 to the number of levels, by this rule:\",\n    ");
    add_string(out, movement_in_words(design).text);
    buffer_add(out, ",\n    \"" CHECKSUM_BLANK "\"\n  ],\n  \"version\": 1,\n");
    add_design(design, "null", out);
    buffer_add(out, "\n");
    checksum_fill_in(out);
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
    Sentence movement = movement_in_words(design);
    const Blank blanks[] = {{"FPS", fps.text},
                            {"MOVEMENT", movement.text},
                            {"DESIGN", buffer_text(&data)},
                            {"RULE_NAME", rule_names[design->difficulty.rule]},
                            {"RULE", buffer_text(&rule)},
                            {0}};
    fill_template("export/template.js", blanks, out);
    buffer_free(&data);
    buffer_free(&rule);
}
