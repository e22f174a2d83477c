#include "design/read_parts.h"

#include <ctype.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/nearest.h"
#include "base/number.h"
#include "base/text.h"
#include "design/formula.h"
#include "design/keys.h"
#include "modes/list.h"
#include "modes/script_mode.h"

enum { LONGEST_TEXT = 4096, LONGEST_MODE_NAME = 16 };

const Option setting_option = {
    .name = "NAME",
    .type = OPTION_NUMBER,
    .min = -1e9,
    .max = 1e9,
    .help = "A setting of the script's own, which it reads as settings.NAME."};

bool is_plain_name(const char *name)
{
    return *name && !name[formula_name_length(name)] && strlen(name) < CONSTANT_NAME_SIZE;
}

/* Quotes make text of what would be a number or a switch. */
static Option option_for(const Line *line, size_t *size, Pool *pool)
{
    static const char *const switch_words[] = {"on", "off", "true", "false", "yes", "no", NULL};
    double unused;
    bool is_quoted = line_is_quoted(line);
    Option option = setting_option;
    option.name = pool_keep(pool, memory_string(line->name));
    option.help = pool_keep(pool, format_new("The script reads it as settings.%s.", line->name));
    option.offset = *size;
    *size += sizeof(double);
    if (!is_quoted && name_index(line->value, switch_words) >= 0) {
        option.type = OPTION_WHOLE;
        option.choices = off_or_on;
    } else if (is_quoted || number_parse(line->value, &unused) == NUMBER_INVALID) {
        option.type = OPTION_TEXT;
        option.max = LONGEST_TEXT;
        *size += LONGEST_TEXT;
    }
    return option;
}

static const Option *list_settings(const Document *document, size_t *size, Pool *pool,
                                   Problems *problems)
{
    Option *options = pool_keep(pool, memory_new(SECTION_MOST_KEYS, sizeof(Option)));
    int count = 0;
    for (int i = document_section(document, SCRIPT_SECTION); document_each_key(document, &i);) {
        const Line *line = &document->lines[i];
        if (option_find(options, line->name))
            continue;
        if (count == SECTION_MOST_KEYS - 1) {
            problems_error(problems, document_place(document, i),
                           "too many settings; the limit is %d", count);
            break;
        }
        if (!is_plain_name(line->name))
            problems_error(problems, document_place(document, i),
                           "\"%s\" cannot name a setting; " PLAIN_NAME_ADVICE,
                           excerpt(line->name).text);
        options[count++] = option_for(line, size, pool);
    }
    return options;
}

/* It stands in profiles and rounds, so it is short and plain, and is no built-in game's. */
static Sentence mode_name_for(const char *script)
{
    Sentence name = {""};
    const char *file = path_name(script);
    size_t stem = strlen(file) - (text_ends_with(file, SCRIPT_SUFFIX) ? strlen(SCRIPT_SUFFIX) : 0);
    text_copy(name.text, 1 + (stem < LONGEST_MODE_NAME ? stem : LONGEST_MODE_NAME), file);
    for (unsigned char *letter = (unsigned char *)name.text; *letter; letter++)
        *letter = *letter >= 0x80 || isalnum(*letter) ? *letter : '_';
    if (!*name.text || name_index(name.text, mode_names) >= 0)
        TEXT_ADD(name.text, "_lua");
    return name;
}

const Mode *read_script_mode(const Document *document, Pool *pool, Problems *problems)
{
    const ScriptText *script = &document->script;
    int game = document_section(document, "game");
    if (document_key(document, game, "mode") >= 0)
        problems_error(problems, document_key_place(document, game, "mode"),
                       "a script takes the place of a mode; keep either mode or script");
    Sentence name = mode_name_for(document_value(document, "game", "script"));
    ScriptFile file = {name.text, script->text ? script->label : "", script->text,
                       .settings_size = sizeof(double)};
    file.options = list_settings(document, &file.settings_size, pool, problems);
    return script_mode_new(file, pool);
}

static void warn_of_unread_lever(const Design *design, const Lever *lever, const Checker *checker)
{
    const char *name = lever->option.name;
    int level = 0;
    while (level < design->level_count && !lever_is_moved(lever, &design->levels[level]))
        level++;
    bool is_declared = design_declared_lever(design, lever);
    if (is_declared || level < design->level_count)
        problems_warn_of(checker->problems, (int)(lever - design->levers),
                         is_declared
                             ? checker->at_key(checker, sentence(LEVER_PREFIX "%s", name).text, "")
                             : checker->at_level(checker, level, name),
                         "%s has no effect, since the script never reads levers.%s; use it there, "
                         "or remove it",
                         name, name);
}

void report_unread_values(const Design *design, const Document *document, const Checker *warner,
                          Problems *problems)
{
    const Option *options = design->mode->options;
    for (int i = 0; options[i].name; i++) {
        int line =
            document_key(document, document_section(document, SCRIPT_SECTION), options[i].name);
        bool is_error = added_by_flag(&document->lines[line]);
        if (warner->problems)
            warn_if_cut_short(document, line, options[i].type == OPTION_TEXT, warner->problems);
        if (script_reads_setting(design, i) || !(is_error || warner->problems))
            continue;
        Nearest nearest = {.typed = options[i].name};
        for (int other = 0; options[other].name; other++)
            if (script_reads_setting(design, other))
                nearest_offer(&nearest, options[other].name);
        problems_add(is_error ? problems : warner->problems, is_error ? "error" : "warning", i,
                     document_place(document, line),
                     "%s has no effect, since the script never reads settings.%s; %suse it there, "
                     "or remove it",
                     options[i].name, options[i].name, nearest_suggestion(&nearest).text);
    }
    for (int i = 0; warner->problems && i < design->lever_count; i++)
        if (!script_reads_lever(design, i))
            warn_of_unread_lever(design, &design->levers[i], warner);
}
