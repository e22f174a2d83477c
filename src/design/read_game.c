#include "design/read.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/nearest.h"
#include "base/number.h"
#include "base/text.h"
#include "design/brief.h"
#include "design/keys.h"
#include "design/read_parts.h"
#include "design/script_file.h"
#include "modes/list.h"
#include "modes/script_mode.h"

typedef struct {
    Checker checker; /* first, so that its callbacks can reach the rest */
    const Document *document;
    Design *design;
    bool mode_known;
    int levels_read;
    int level_lines[MOST_LEVELS]; /* of each level's heading, or -1 */
    bool formulas_sound;
    Place last_fault;
} Reading;

static Place at_key(const Checker *checker, const char *section, const char *key)
{
    const Document *document = ((const Reading *)checker)->document;
    return document_key_place(document, document_section(document, section), key);
}

static Place at_level(const Checker *checker, int index, const char *key)
{
    const Reading *reading = (const Reading *)checker;
    int heading = reading->level_lines[index];
    if (design_is_generated(reading->design) && document_key(reading->document, heading, key) < 0)
        return at_key(checker, "ladder", key);
    return document_key_place(reading->document, heading, key);
}

static int count_levels(const Document *document, Problems *problems)
{
    int count = 0;
    for (int line = -1; document_each_section(document, LEVEL_PREFIX, &line);) {
        if (++count > MOST_LEVELS) {
            problems_error(problems, document_place(document, line),
                           "too many levels; the limit is 1,000");
            break;
        }
    }
    return count;
}

/* Every level starts as a copy of the default one. */
static void make_room_for_levels(Reading *reading, int count)
{
    Design *design = reading->design;
    Level blank = design->levels[0];
    free(design->levels);
    design->level_count = max_int(1, count);
    design->levels = memory_new((size_t)design->level_count, sizeof(Level));
    for (int i = 0; i < design->level_count; i++) {
        design->levels[i] = blank;
        reading->level_lines[i] = -1;
        blank.from = NAN;
    }
}

static void read_level(Reading *reading, int line, const char *name)
{
    Problems *problems = reading->checker.problems;
    Level *level = &reading->design->levels[reading->levels_read];
    reading->level_lines[reading->levels_read++] = line;
    if (!*name || strlen(name) >= LEVEL_NAME_SIZE)
        problems_error(problems, document_place(reading->document, line),
                       "this level's name is %s; give it one of up to %d bytes, as in [level.Easy]",
                       *name ? "too long" : "missing", LEVEL_NAME_SIZE - 1);
    text_copy(level->name, sizeof level->name, name);
    section_read(reading->document, line, reading->design->level_options, level, home_of_key,
                 problems);
}

/* A section past the end stays in the file without effect, so that `levels` can be lowered. */
static void read_generated_level(Reading *reading, int line, const char *name)
{
    const Document *document = reading->document;
    Design *design = reading->design;
    int number = level_number(name);
    bool exists = number >= 1 && number <= design->level_count;
    if (!exists && reading->formulas_sound &&
        (number == 0 || added_by_flag(&document->lines[line])))
        problems_error(reading->checker.problems, document_place(document, line),
                       "[ladder] names its levels 1 to %d, so there is no level \"%s\"; use one of "
                       "those numbers, or remove either section",
                       design->level_count, excerpt(name).text);
    if (exists)
        reading->level_lines[number - 1] = line;
    Level unused;
    section_read(document, line, design->level_options,
                 exists ? &design->levels[number - 1] : &unused, home_of_key,
                 reading->checker.problems);
}

static void warn_of_levels_past_the_end(const Reading *reading)
{
    const Document *document = reading->document;
    for (int line = -1; document_each_section(document, LEVEL_PREFIX, &line);) {
        const char *name = text_after(document->lines[line].name, LEVEL_PREFIX);
        if (level_number(name) > reading->design->level_count)
            problems_warn(
                reading->checker.problems, document_place(document, line),
                "[level.%s] has no effect, since levels = %d; remove it, or make more levels", name,
                reading->design->level_count);
    }
}

static void report_unknown_section(const Reading *reading, int line)
{
    const char *own = reading->mode_known ? mode_section(reading->design->mode) : "MODE";
    const char *const known[] = {"game",      "difficulty", own,        "level.NAME",  "ladder",
                                 "constants", "lever.NAME", "bot.NAME", BRIEF_SECTION, NULL};
    section_report_unknown(reading->document, line, known, reading->checker.problems);
}

static void read_section(Reading *reading, int line)
{
    const char *name = reading->document->lines[line].name;
    const char *level_name = text_after(name, LEVEL_PREFIX);
    if (text_same(name, "constants") || text_same(name, "ladder") ||
        text_same(name, BRIEF_SECTION) || text_after(name, LEVER_PREFIX))
        return;
    const char *bot_name = text_after(name, BOT_PREFIX);
    if (bot_name && !declare_bot(reading->design, bot_name, document_place(reading->document, line),
                                 reading->checker.problems))
        return;
    Section section;
    if (level_name && design_is_generated(reading->design))
        read_generated_level(reading, line, level_name);
    else if (level_name)
        read_level(reading, line, level_name);
    else if (design_find_section(reading->design, name, &section))
        section_read(reading->document, line, section.options, section.values, home_of_key,
                     reading->checker.problems);
    else if (name_index(name, mode_names) >= 0)
        check_kept_section(reading->mode_known ? reading->design : NULL, reading->document, line,
                           reading->checker.problems);
    else if (text_same(name, SCRIPT_SECTION))
        problems_error(reading->checker.problems, document_place(reading->document, line),
                       "[script] holds the settings of a script, and this design has none; under "
                       "[game], write script = FILE.lua in place of mode");
    else
        report_unknown_section(reading, line);
}

/* One formula can be at fault in every level, and is reported for the first. */
static void report_rule_fault(void *context, int level, const char *key, const char *text)
{
    Reading *reading = context;
    const Checker *checker = &reading->checker;
    Place place = level < 0 ? at_key(checker, "difficulty", key) : at_level(checker, level, key);
    if (!design_is_generated(reading->design) || !same_place(place, reading->last_fault))
        problems_error(checker->problems, place, "%s", text);
    reading->last_fault = place;
}

static void check_rule(Reading *reading)
{
    const Design *design = reading->design;
    const Checker *checker = &reading->checker;
    if (design->difficulty.start > design->level_count)
        problems_error(checker->problems, checker->at_key(checker, "difficulty", "start"),
                       "start = %s is past the last level; use 1 to %d",
                       number_exact(design->difficulty.start).text, design->level_count);
    Ladder ladder = design_ladder(design);
    if (design_rule(design)->check)
        design_rule(design)->check(&ladder, &(Faults){0, report_rule_fault, reading});
}

static void report_missing_mode(const Reading *reading)
{
    Place place = at_key(&reading->checker, "game", "mode");
    place.line += place.line == 0 && place.source == reading->document->source;
    problems_error(reading->checker.problems, place,
                   "game.mode is missing; under [game], set mode to %s, or script to a Lua file",
                   names_as_choices(mode_names).text);
}

static void advise(Reading *reading, Problems *warnings)
{
    reading->checker.problems = warnings;
    advise_on_design(reading->design, &reading->checker);
    warn_of_kept_parts(reading->design, reading->document, &reading->checker);
    if (design_is_generated(reading->design))
        warn_of_levels_past_the_end(reading);
    warn_of_misspelt_bots(reading->design, reading->document, warnings);
    problems_sort(warnings);
}

static bool is_off_the_ladder(const char *section)
{
    return text_same(section, "game") || text_same(section, SCRIPT_SECTION) ||
           name_index(section, mode_names) >= 0 || text_after(section, BOT_PREFIX);
}

/* Without a mode the rest is still read, under any, to list its errors too. */
static Design *new_design_for(const Document *document, Problems *problems)
{
    const char *name = document_value(document, "game", "mode");
    Pool *pool = pool_new();
    Design *design = design_new_in(document_value(document, "game", "script")
                                       ? read_script_mode(document, pool, problems)
                                       : modes[max_int(0, name ? name_index(name, mode_names) : 0)],
                                   pool);
    design->edition = document->edition ? document->edition : PLAY_EDITION;
    if (document->argument)
        design->argument = pool_keep(pool, memory_string(document->argument));
    read_levers(design, document, problems);
    add_kept_levers(design, document);
    return design;
}

/* What needs every value to be sound. */
static void check_whole(Reading *reading, Problems *warnings)
{
    Design *design = reading->design;
    Problems *problems = reading->checker.problems;
    int errors_before = problems->errors;
    check_lever_values(design, &reading->checker);
    if (design->mode->validate)
        design->mode->validate(design, &reading->checker);
    if (problems->errors > errors_before || !design->mode->script_hash)
        return;
    reading->checker.problems = warnings;
    report_unread_values(design, reading->document, &reading->checker, problems);
    reading->checker.problems = problems;
}

Design *read_game(const Document *document, Problems *problems, Problems *warnings)
{
    if (document_section(document, "chapter") >= 0 && document_section(document, "game") < 0) {
        problems_error(problems, document_place(document, document_section(document, "chapter")),
                       "this is a chapter of the tour, not a design; try \"ramplab tour\" on it");
        return NULL;
    }
    int errors_before = problems->errors;
    int level_count = count_levels(document, problems);
    if (level_count > MOST_LEVELS)
        return NULL;

    Design *design = new_design_for(document, problems);
    bool has_script = design->mode->script_hash;
    const char *mode_name = document_value(document, "game", "mode");
    Reading reading = {{problems, at_key, at_level},
                       document,
                       design,
                       .mode_known =
                           has_script || (mode_name && text_same(mode_name, design->mode->name))};
    if (!mode_name && !has_script)
        report_missing_mode(&reading);
    section_check_outline(document, problems);
    int errors_before_formulas = problems->errors;
    read_formulas(design, document, home_of_key, problems);
    reading.formulas_sound = problems->errors == errors_before_formulas;
    make_room_for_levels(&reading,
                         design_is_generated(design) ? design->formulas->levels : level_count);
    bool ladder_sound = problems->errors == errors_before;
    for (int line = -1; document_each_section(document, "", &line) && !problems_full(problems);) {
        int errors = problems->errors;
        read_section(&reading, line);
        ladder_sound &= problems->errors == errors || is_off_the_ladder(document->lines[line].name);
    }
    if (design_is_generated(design) && reading.formulas_sound) {
        int errors = problems->errors;
        apply_formulas(design, document, reading.level_lines, problems);
        ladder_sound &= problems->errors == errors;
    }

    /* A value that was refused has left its default, which could raise false errors here. */
    bool all_sound = problems->errors == errors_before && (!has_script || document->script.text);
    if (ladder_sound && !problems_full(problems))
        check_rule(&reading);
    if (all_sound)
        check_whole(&reading, warnings);
    if (problems->errors == errors_before)
        check_field_load(design, &reading.checker);
    if (problems->errors == errors_before)
        report_unused_constants(design, document, problems, warnings);
    check_brief_keys(document, problems, warnings);
    if (problems->errors > errors_before || !all_sound) {
        design_free(design);
        return NULL;
    }
    if (warnings)
        advise(&reading, warnings);
    return design;
}

Design *read_game_text(const char *text, int edition, Problems *problems)
{
    Document document;
    bool readable = ini_read(&document, BUFFER_OF(text), "design", problems);
    document.edition = edition;
    document_take_script(&document);
    document_find_script(&document, problems);
    Design *design = readable ? read_game(&document, problems, NULL) : NULL;
    document_free(&document);
    return design;
}

Design *design_from_text(const char *text, int edition)
{
    return read_game_text(text, edition, IGNORE_PROBLEMS);
}
