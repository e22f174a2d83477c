/* The sections of a game's design file, and the option table of each. */
#ifndef RAMPLAB_DESIGN_KEYS_H
#define RAMPLAB_DESIGN_KEYS_H

#include "engine/mode.h"

#define LEVEL_PREFIX "level."
#define LEVER_PREFIX "lever."
#define BOT_PREFIX "bot."

/* The name of the one level that a file with none has. */
#define ONLY_LEVEL_NAME "Normal"

extern const Option game_options[];

/* `levels` under [ladder], and the pattern for each key of [constants]. */
extern const Option levels_option;
extern const Option constant_option;

/* The keys of [lever.NAME], and the pattern for each key of [script]. */
extern const Option lever_options[];
extern const Option setting_option;

/* The keys that rules share, with those of every rule. */
const Option *difficulty_options(void);

typedef struct {
    char name[LEVEL_NAME_SIZE + sizeof LEVEL_PREFIX];
    const Option *options;      /* they may last only as long as the design */
    const KeyDefault *defaults; /* may be NULL */
    void *values;
    int level;      /* its index, or -1 if the section is not a level */
    bool generated; /* a level that [ladder] made */
    bool formulas;  /* [constants] or [ladder] */
    bool is_lever;  /* [lever.NAME] */
} Section;

/*
 * In order: game, difficulty, the mode's own, any constants and ladder, any levers, the levels,
 * the three people, the design's own bots.
 */
int design_section_count(const Design *design);
Section design_section(const Design *design, int index);
Section design_level_section(const Design *design, int level);
bool design_find_section(const Design *design, const char *name, Section *section);

/* The n of a level that [ladder] would give this name, or 0. */
int level_number(const char *name);

/* Finds "SECTION.KEY". Returns NULL if the design has no such key. */
const Option *design_find_key(const Design *design, const char *path, Section *section);

/* Whether the design's rule reads the key. True for a key that is no rule's. */
bool rule_reads_key(const Design *design, const Section *section, const Option *option);

/* As a user would write it; NULL if there is none. */
const char *section_default(const Section *section, const Option *option);

/* Adds a bot with the default limits of its index. There must be room. */
void design_add_bot(Design *design, const char *name);

/* Adds a lever, at its default in every level. There must be room. */
void design_add_lever(Design *design, Lever lever);

/* A design with every default, and one level. */
Design *design_new(const Mode *mode);

/* The same for a mode that lives in a pool, which the design takes over. */
Design *design_new_in(const Mode *mode, Pool *pool);

#endif
