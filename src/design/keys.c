#include "design/keys.h"

#include <assert.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/nearest.h"
#include "base/text.h"
#include "design/section.h"
#include "modes/list.h"

const Option game_options[] = {
    {OPTION(GameSettings, title), .fallback = "Untitled", .help = "The name shown above the field.",
     .cosmetic = true},
    {OPTION(GameSettings, mode), .choices = mode_names,
     .help = "Which of the built-in games this is. A design must have this key or the next.",
     .restarts = true},
    {OPTION(GameSettings, script), .fallback = "", .cosmetic = true, .restarts = true,
     .help = "The Lua file of a game of your own, from the design's folder."},
    {OPTION(GameSettings, fps), .fallback = "60", .min = 1, .max = 1000, .step = 5,
     .unit = "frames/s", .help = "Steps of the game a second, whatever the terminal shows.",
     .restarts = true},
    {OPTION(GameSettings, gap), .fallback = "50", .min = 1, .max = 1e6, .step = 1, .unit = "frames",
     .help = "The time between new things, or for a shot in targeting. Each level divides it by "
             "its spawn."},
    {OPTION(GameSettings, lives), .fallback = "5", .max = 1e6,
     .help = "Lives at the start. With 0, misses never end the game."},
    {OPTION(GameSettings, max_lives), .fallback = "0", .max = 1e6,
     .help = "The most lives that healing can give. It counts as lives if it is below that."},
    {OPTION(GameSettings, hit_heals), .fallback = "0", .max = 1e6, .unit = "lives",
     .help = "What a hit gives back."},
    {OPTION(GameSettings, miss_costs), .fallback = "1", .max = 1e6, .unit = "lives",
     .help = "What a miss takes."},
    {OPTION(GameSettings, warm_up_seconds), .fallback = "0", .max = 3600, .step = 1, .unit = "s",
     .help = "For this long at the start, a miss costs no life and the field shows what to do."},
    {OPTION(GameSettings, seconds), .fallback = "0", .max = 1e6, .step = 10, .unit = "s",
     .help = "The time limit for each player; 0 for none."},
    {OPTION(GameSettings, turns), .fallback = "0", .max = 1e6,
     .help = "Turns for each player; 0 for no limit. A turn ends at a hit, or at difficulty.tries "
             "misses."},
    {OPTION(GameSettings, players), .fallback = "1", .min = 1, .max = MOST_PLAYERS,
     .help = "People at one keyboard. They swap each turn in targeting, and each game in the rest.",
     .restarts = true},
    {0},
};

/* The help of a key that only some rules read gets their names put before it. */
static const Option shared_rule_options[] = {
    {OPTION(Difficulty, rule), .fallback = "table", .choices = rule_names,
     .help = "How hits and misses become a position on the ladder."},
    {OPTION(Difficulty, by), .fallback = "score", .choices = signal_names,
     .help = "what sets the level."},
    {OPTION(Difficulty, start), .fallback = "1", .min = 1, .max = MOST_LEVELS, .step = 1,
     .unit = "level", .help = "the first position."},
    {OPTION(Difficulty, tries), .fallback = "3", .min = 1, .max = 1000,
     .help =
         "This many misses in a row end a turn. Under the rule tiers, they also go down a level."},
    {0},
};

/* Apart from those, because fingerprints list step after the rules' own keys. */
static const Option last_rule_options[] = {
    {OPTION(Difficulty, step), .fallback = "0.5", .max = MOST_LEVELS, .step = 0.05,
     .unit = "levels", .help = "the size of a move."},
    {OPTION(Difficulty, allow_dips), .fallback = "off", .choices = off_or_on, .cosmetic = true,
     .help = "A level that is easier than the one before it is meant, so give no warning."},
    {0},
};

static const Option from_option = {
    OPTION(Level, from), .max = 1e9, .step = 1,
    .help = "For table: the score, or other count, at which this level starts. The first is 0."};

const Option levels_option = {OPTION(Formulas, levels), .min = 1, .max = MOST_LEVELS,
                              .help = "How many levels to make. They are named 1, 2, 3 and so on."};

const Option constant_option = {.name = "NAME",
                                .type = OPTION_NUMBER,
                                .min = -1e9,
                                .max = 1e9,
                                .help = "A number with a name, for the formulas of [ladder]."};

/* The table that is put together from the rows of every rule. */
static struct {
    Option difficulty[SECTION_MOST_KEYS + 1];
    Sentence shared_help[SECTION_MOST_KEYS];
} joined;

static Option *join_shared_options(Option *row, const Option *options)
{
    for (; options->name; options++, row++) {
        Sentence *help = &joined.shared_help[row - joined.difficulty];
        int count = 0;
        for (int rule = 0; rule < RULE_COUNT; rule++)
            if (rule_uses_key(rules[rule], options->name))
                TEXT_ADD(help->text, "%s%s", count++ ? ", " : "For ", rule_names[rule]);
        TEXT_ADD(help->text, ": %s", options->help);
        *row = *options;
        row->help = count < RULE_COUNT ? help->text : options->help;
    }
    return row;
}

static void join_rule_options(void)
{
    Option *row = join_shared_options(joined.difficulty, shared_rule_options);
    for (size_t rule = 0; rule < RULE_COUNT; rule++) {
        for (const Option *option = rules[rule]->options; option && option->name; option++) {
            assert(option->offset < sizeof(RuleData));
            *row = *option;
            row++->offset += offsetof(Difficulty, own) + rule * sizeof(RuleData);
        }
    }
    row = join_shared_options(row, last_rule_options);
    assert(row <= joined.difficulty + SECTION_MOST_KEYS);
}

const Option *difficulty_options(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, join_rule_options);
    return joined.difficulty;
}

enum { SECTIONS_OF_EVERY_DESIGN = 3 };

static bool has_constants(const Design *design)
{
    return design->formulas && design->formulas->constant_count > 0;
}

static int sections_before_levers(const Design *design)
{
    return SECTIONS_OF_EVERY_DESIGN + has_constants(design) + design_is_generated(design);
}

static int sections_before_levels(const Design *design)
{
    return sections_before_levers(design) + design->declared_count;
}

int design_section_count(const Design *design)
{
    return sections_before_levels(design) + design->level_count + HUMAN_BOTS + design->bot_count -
           BOT_COUNT;
}

static Section section_of(const char *prefix, const char *name, const Option *options,
                          const KeyDefault *defaults, const void *values)
{
    /* The cast is as strchr's: readers and the loader share this. */
    Section section = {
        .options = options, .defaults = defaults, .values = (void *)values, .level = -1};
    TEXT_SET(section.name, "%s%s", prefix, name);
    return section;
}

static Section formula_section(const Formulas *formulas, bool constants)
{
    Section section = constants
                          ? section_of("", "constants", formulas->constant_options, NULL, formulas)
                          : section_of("", "ladder", formulas->ladder_options, NULL, formulas);
    section.formulas = true;
    return section;
}

static Section lever_section(const DeclaredLever *lever)
{
    Section section = section_of(LEVER_PREFIX, lever->name, lever->options, NULL, lever);
    section.is_lever = true;
    return section;
}

Section design_level_section(const Design *design, int level)
{
    Section section = section_of(LEVEL_PREFIX, design->levels[level].name, design->level_options,
                                 NULL, &design->levels[level]);
    section.level = level;
    section.generated = design_is_generated(design);
    return section;
}

Section design_section(const Design *design, int index)
{
    int level = index - sections_before_levels(design);
    int bot = level - design->level_count;
    if (index == 0)
        return section_of("", "game", game_options, design->mode->game_defaults, &design->game);
    if (index == 1)
        return section_of("", "difficulty", difficulty_options(), NULL, &design->difficulty);
    if (index == 2)
        return section_of("", mode_section(design->mode), design->mode->options, NULL,
                          design->settings);
    if (level < 0 && index >= sections_before_levers(design))
        return lever_section(&design->declared[index - sections_before_levers(design)]);
    if (level < 0)
        return formula_section(design->formulas,
                               index == SECTIONS_OF_EVERY_DESIGN && has_constants(design));
    if (bot < 0)
        return design_level_section(design, level);
    bot += bot < HUMAN_BOTS ? 0 : BOT_COUNT - HUMAN_BOTS;
    return section_of(BOT_PREFIX, design_bot_name(design, bot), bot_options, bot_defaults(bot),
                      &design->bots[bot]);
}

int level_number(const char *name)
{
    size_t digits = strspn(name, "0123456789");
    return digits > 0 && digits < 9 && !name[digits] && *name != '0' ? (int)strtol(name, NULL, 10)
                                                                     : 0;
}

static int find_level(const Design *design, const char *name)
{
    if (design_is_generated(design))
        return level_number(name) <= design->level_count ? level_number(name) - 1 : -1;
    for (int level = 0; level < design->level_count; level++)
        if (text_same(name, design->levels[level].name))
            return level;
    return -1;
}

bool design_find_section(const Design *design, const char *name, Section *section)
{
    const char *level_name = text_after(name, LEVEL_PREFIX);
    if (level_name) {
        int level = find_level(design, level_name);
        if (level >= 0)
            *section = design_level_section(design, level);
        return level >= 0;
    }
    for (int i = 0; i < design_section_count(design); i++) {
        i += i == sections_before_levels(design) ? design->level_count : 0;
        *section = design_section(design, i);
        if (text_same(section->name, name))
            return true;
    }
    return false;
}

const Option *design_find_key(const Design *design, const char *path, Section *section)
{
    const char *dot = strrchr(path, '.');
    if (!dot)
        return NULL;
    char *name = memory_substring(path, (size_t)(dot - path));
    bool found = design_find_section(design, name, section);
    free(name);
    return found ? option_find(section->options, dot + 1) : NULL;
}

bool rule_reads_key(const Design *design, const Section *section, const Option *option)
{
    if (section->options == difficulty_options())
        return rule_uses_key(design_rule(design), option->name);
    bool has_levers = section->level >= 0 || text_same(section->name, "ladder");
    bool is_from = has_levers && strcmp(option->name, from_option.name) == 0;
    return !is_from || design_rule(design)->reads_from;
}

const char *section_default(const Section *section, const Option *option)
{
    for (const KeyDefault *other = section->defaults; other && other->key; other++)
        if (strcmp(other->key, option->name) == 0)
            return other->value;
    return option->fallback;
}

static void set_defaults(const Option *options, const KeyDefault *others, void *values)
{
    option_set_defaults(options, values);
    for (; others && others->key; others++)
        option_parse(option_find(options, others->key), others->value, values, (Place){0},
                     IGNORE_PROBLEMS);
}

void design_add_bot(Design *design, const char *name)
{
    BotLimits *limits = &design->bots[design->bot_count];
    set_defaults(bot_options, bot_defaults(design->bot_count++), limits);
    TEXT_SET(limits->name, "%s", name);
}

void design_add_lever(Design *design, Lever lever)
{
    /* Level and Levers start with the values of all the levers, in the order of the list. */
    size_t count = (size_t)design->lever_count++;
    lever.option.offset = count * sizeof(double);
    assert(lever.option.offset < offsetof(Levers, level));
    design->levers = memory_resize(design->levers, count + 2, sizeof(Lever));
    design->level_options = memory_resize(design->level_options, count + 3, sizeof(Option));
    design->levers[count] = lever;
    design->levers[count + 1] = (Lever){0};
    design->level_options[0] = from_option;
    design->level_options[count + 1] = lever.option;
    design->level_options[count + 2] = (Option){0};
    for (int i = 0; i < design->level_count; i++)
        option_set_defaults(&design->level_options[count + 1], &design->levels[i]);
}

Design *design_new(const Mode *mode)
{
    return design_new_in(mode, pool_new());
}

Design *design_new_in(const Mode *mode, Pool *pool)
{
    Design *design = memory_new(1, sizeof *design);
    design->pool = pool;
    design->mode = mode;
    design->settings = memory_new(1, mode->settings_size);
    design->levels = memory_new(1, sizeof(Level));
    design->level_count = 1;
    for (const Lever *lever = shared_levers; lever->option.name; lever++)
        design_add_lever(design, *lever);
    for (const Lever *lever = mode->levers; lever && lever->option.name; lever++)
        design_add_lever(design, *lever);
    for (int bot = 0; bot < BOT_COUNT; bot++)
        design_add_bot(design, bot_names[bot]);
    for (int i = 0; i < design_section_count(design); i++) {
        Section section = design_section(design, i);
        set_defaults(section.options, section.defaults, section.values);
    }
    design->game.mode = name_index(mode->name, mode_names);
    design->edition = PLAY_EDITION;
    TEXT_SET(design->levels[0].name, ONLY_LEVEL_NAME);
    design->levels[0].from = 0;
    return design;
}
