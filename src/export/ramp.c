/* What a game's design gives to the templates. */
#include "export/parts.h"

#include <stdlib.h>

#include "base/text.h"
#include "design/keys.h"
#include "modes/script_mode.h"

const char *export_standstill(const Design *design)
{
    if (design->level_count == 1)
        return "it has only one level";
    return design_rule(design)->unreachable_advice ? NULL : "its rule holds one level";
}

static Sentence movement_in_words(const Design *design)
{
    Ladder ladder = design_ladder(design);
    if (!export_standstill(design))
        return design_rule(design)->explain(&ladder);
    return sentence("This ramp never moves, as %s. Any rise comes from the settings.",
                    export_standstill(design));
}

/* Two names can have one spelling, as "end" and "end_" have in C. The later gets a "_". */
static Sentence free_key(const Filling *filling, const char *list, const char *name)
{
    Sentence tried = sentence("%s", name);
    Sentence key = spell_key(filling->language, name);
    for (const Item *item = NULL; (item = filling_next(filling, list, item));) {
        if (strcmp(item->key, key.text) == 0) {
            TEXT_ADD(tried.text, "_");
            key = spell_key(filling->language, tried.text);
            item = NULL;
        }
    }
    return key;
}

/* JSON has no comments to hold them. */
static void add_unit(Filling *filling, const char *list, const char *name, const char *unit)
{
    if (!unit || !*unit)
        return;
    Buffer quoted = {0};
    spell_string(TO_JSON, unit, &quoted);
    filling_add_item(filling, "units",
                     (Item){.key = sentence("\"%s.%s\"", list, name).text, .value = quoted.bytes});
    buffer_free(&quoted);
}

static void add_option(Filling *filling, const char *list, const char *name, const Option *option,
                       const void *values)
{
    const Syntax *syntax = &syntaxes[filling->language];
    const char *type = syntax->types[option->choices ? OPTION_TEXT : option->type];
    Buffer value = {0};
    if (option_is_switch(option)) {
        buffer_add(&value, syntax->truths[option_number(option, values) != 0]);
        type = syntax->types[OPTION_TEXT + 1];
    } else if (!option_is_numeric(option)) {
        spell_string(filling->language,
                     option->choices ? option_value(option, values).text
                                     : option_text(option, values),
                     &value);
    } else if (option->type == OPTION_WHOLE) {
        buffer_printf(&value, "%.0f", option_number(option, values));
    } else {
        buffer_add(&value, spell_number(filling->language, option_number(option, values)).text);
    }
    Sentence key = free_key(filling, list, name);
    filling_add_item(filling, list,
                     (Item){.key = key.text, .value = value.bytes, .unit = option->unit, type});
    add_unit(filling, list, name, option->unit);
    buffer_free(&value);
}

/* A key of [script] has no unit but what the comment on its line says. A new string. */
static char *comment_on(const Document *document, const char *key)
{
    int line = document_key(document, document_section(document, SCRIPT_SECTION), key);
    const char *rest = line < 0 ? "" : document->lines[line].text + document->lines[line].value_end;
    rest += strcspn(rest, ";#");
    rest += strspn(rest, ";#");
    return text_trimmed(rest, strlen(rest));
}

/* A script's own settings keep their names, so a key of [game] gives way to them. */
static void add_settings(Filling *filling, const Design *design, const Document *document)
{
    const Option *own = design->mode->options;
    for (const Option *option = game_options; option->name; option++) {
        Sentence name = sentence("%s", option->name);
        while (option_find(own, name.text))
            name = sentence("game_%s", name.text);
        /* A scripted game has no mode. */
        if (!option->cosmetic && *option_value(option, &design->game).text)
            add_option(filling, "settings", name.text, option, &design->game);
    }
    for (; own->name; own++) {
        char *comment = comment_on(document, own->name);
        Option option = *own;
        option.unit = own->unit ? own->unit : comment;
        if (!own->cosmetic)
            add_option(filling, "settings", own->name, &option, design->settings);
        free(comment);
    }
    for (const Option *option = difficulty_options(); option->name; option++)
        if (!option->cosmetic && rule_uses_key(design_rule(design), option->name))
            add_option(filling, "difficulty", option->name, option, &design->difficulty);
}

/* A lever's value is the string that looks it up, in the languages that have such tables. */
static void add_levers(Filling *filling, const Design *design)
{
    for (const Lever *lever = design->levers; lever->option.name; lever++) {
        Sentence key = free_key(filling, "levers", lever->option.name);
        Sentence name = filling->language == TO_LUA ? sentence("\"%s\"", lever->option.name) : key;
        Item item = {.key = key.text, .value = name.text, .unit = lever->option.unit};
        filling_add_item(filling, "levers", item);
        filling_add_item(filling, lever->stepped ? "stepped" : "blended", item);
        filling_add(filling, "members", lever_member(lever).text);
        add_unit(filling, "levers", lever->option.name, lever->option.unit);
    }
}

static void add_level(Filling *filling, const Design *design, const Level *level)
{
    Language language = filling->language;
    Buffer name = {0};
    Buffer row = {0};
    spell_string(language, level->name, &name);
    add_pair(language, spell_key(language, "name").text, name.bytes, &row);
    buffer_free(&name);
    if (design_rule(design)->reads_from)
        add_pair(language, spell_key(language, "from").text,
                 spell_number(language, level->from).text, &row);
    const Lever *lever = design->levers;
    for (const Item *item = NULL; (item = filling_next(filling, "levers", item)); lever++)
        add_pair(language, item->key, spell_number(language, lever_value(lever, level)).text, &row);
    filling_take(filling, "levels", &row);
}

static void add_translated_core(Filling *filling, const Design *design, const char *rule_path)
{
    const Rule *rule = design_rule(design);
    const char *resting = "this.#restingPosition()";
    const char *on_frame = rule->after_frame ? "this.#afterFrame()" : resting;
    filling_add(filling, "SIGNAL", signal_names[design->difficulty.by]);
    filling_add(filling, "PHASE", rule->phase ? rule->phase(&(Player){0}) : "");
    filling_add(filling, "ON_ATTEMPT",
                rule->after_attempt ? "this.#afterAttempt(wasHit)" : resting);
    filling_add(filling, "ON_FRAME",
                rule_follows_clock(&design->difficulty) ? sentence("this.#move(%s);", on_frame).text
                                                        : "");
    filling_add(
        filling, "START",
        translate_expression(filling->language, rule->position ? resting : "difficulty.start")
            .text);

    Buffer javascript = {0};
    fill(source_text("export/templates/core.js.in"), filling, &javascript);
    fill(strstr(source_text(rule_path), JAVASCRIPT_COMMENT) + strlen(JAVASCRIPT_COMMENT), filling,
         &javascript);
    *strstr(javascript.bytes, "*/") = '\0';
    Buffer state = {0};
    Buffer methods = {0};
    translate_members(filling->language, javascript.bytes, &state, &methods);
    filling_take(filling, "STATE", &state);
    filling_take(filling, "METHODS", &methods);
    buffer_free(&javascript);
}

static void add_c_core(Filling *filling, const Design *design, const char *rule_path,
                       const char *prefix)
{
    Buffer core = {0};
    Buffer renames = {0};
    Buffer constants = {0};
    join_core(rule_path, prefix, &core, &renames);
    write_c_design(design, &constants);
    filling_take(filling, "CORE", &core);
    filling_take(filling, "RENAMES", &renames);
    filling_take(filling, "DESIGN", &constants);
}

void export_ramp(const Design *design, const Document *document, Language language,
                 const char *prefix, Buffer *out)
{
    const char *rule_name = rule_names[design->difficulty.rule];
    Filling filling = filling_new(language, design->game.title, prefix);
    filling_add(&filling, "MOVEMENT", movement_in_words(design).text);
    filling_add(&filling, "RULE_NAME", rule_name);
    filling_add(&filling, "FPS", number_exact(design->game.fps).text);
    filling_add(&filling, "GAP", spell_number(language, design->game.gap).text);
    filling_add(&filling, "LEVEL_COUNT", number_exact(design->level_count).text);
    add_settings(&filling, design, document);
    add_levers(&filling, design);
    for (int i = 0; i < design->level_count; i++)
        add_level(&filling, design, &design->levels[i]);
    Sentence rule_path = sentence("ramp/rules/%s.c", rule_name);
    if (language == TO_C)
        add_c_core(&filling, design, rule_path.text, prefix);
    else if (language != TO_JSON)
        add_translated_core(&filling, design, rule_path.text);
    filling_finish(&filling, "ramp", out);
}
