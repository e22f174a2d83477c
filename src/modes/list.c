#include "modes/list.h"

#define DECLARE_MODE(name) extern const Mode name##_mode;
#define MODE_ADDRESS(name) &name##_mode,

EACH_MODE(DECLARE_MODE)
const Mode *const modes[] = {EACH_MODE(MODE_ADDRESS) NULL};
const char *const mode_names[] = {EACH_MODE(MODE_NAME) NULL};
