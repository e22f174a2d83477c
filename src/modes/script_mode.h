/* The mode that a design makes of a script. */
#ifndef RAMPLAB_MODES_SCRIPT_MODE_H
#define RAMPLAB_MODES_SCRIPT_MODE_H

#include "engine/mode.h"

#define SCRIPT_SECTION "script"
#define SCRIPT_SUFFIX ".lua"

typedef struct {
    const char *name;
    const char *label; /* for messages */
    const char *text;  /* NULL if it could not be read, and then the mode must not be validated */
    const Option *options; /* of [script]; they are the pool's already */
    size_t settings_size;
} ScriptFile;

/* It lasts as long as the pool. The script is first run by `validate`, once its design is read. */
const Mode *script_mode_new(ScriptFile file, Pool *pool);

/* Whether the script's text could read this lever, or key of [script], by its place in the list. */
bool script_reads_lever(const Design *design, int lever);
bool script_reads_setting(const Design *design, int setting);

/* Whether the key starts or stops one of the script's actions. */
bool script_reads_key(const Mode *mode, ActionKind key);

#endif
