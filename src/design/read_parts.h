/* What read_game.c hands on to other files. */
#ifndef RAMPLAB_DESIGN_READ_PARTS_H
#define RAMPLAB_DESIGN_READ_PARTS_H

#include "design/document.h"
#include "design/section.h"
#include "engine/checker.h"
#include "engine/design.h"

/* read_bots.c: the [bot.NAME] sections with which a design adds bots of its own. */

/* Adds the bot that a heading names, unless the design has it. False after an error. */
bool declare_bot(Design *design, const char *name, Place place, Problems *problems);

/* A slip in "[bot.novice]" makes a new bot and leaves the novice as it was. */
void warn_of_misspelt_bots(const Design *design, const Document *document, Problems *warnings);

/*
 * kept_parts.c: a file may keep another game's section and levers, so that its mode can be
 * switched. They change nothing, but are still checked.
 */
void add_kept_levers(Design *design, const Document *document);
void warn_of_kept_parts(const Design *design, const Document *document, const Checker *checker);

/* `design` is NULL if its own mode is not known. */
void check_kept_section(const Design *design, const Document *document, int line,
                        Problems *problems);

/* The section in which a key belongs, in any game; or NULL. */
const char *home_of_key(const char *key);

/* read_levers.c: the [lever.NAME] sections with which a design adds levers of its own. */
void read_levers(Design *design, const Document *document, Problems *problems);

/* Once the levels are made: each must have a value for each of those levers. */
void check_lever_values(const Design *design, const Checker *checker);

/* read_script.c: game.script, and the settings of [script]. */
#define PLAIN_NAME_ADVICE "use up to 47 letters, digits and \"_\", starting with a letter"

bool is_plain_name(const char *name);
const Mode *read_script_mode(const Document *document, Pool *pool, Problems *problems);

/* A setting that a flag brought in is an error, as it must be a slip. `warner` may have no list. */
void report_unread_values(const Design *design, const Document *document, const Checker *warner,
                          Problems *problems);

/* read_formulas.c: [constants] and [ladder], and the levels that they make. */

/* Sets design->formulas, if either section has a key. The levels are not made yet. */
void read_formulas(Design *design, const Document *document, KeyHome *home, Problems *problems);

/*
 * Gives each level the values that it lacks. `level_lines` has the heading of each level's own
 * section, or -1.
 */
void apply_formulas(Design *design, const Document *document, const int *level_lines,
                    Problems *problems);

/* One that a flag brought in is an error, as it must be a slip. `warnings` may be NULL. */
void report_unused_constants(const Design *design, const Document *document, Problems *problems,
                             Problems *warnings);

/* advice.c: warnings about a design that is valid, but is unlikely to be what its author meant. */
void advise_on_design(const Design *design, const Checker *checker);

/* advice_steps.c: warnings about the step from one level to the next: a cliff, or a dip. */
void advise_on_steps(const Design *design, const Checker *checker);

#endif
