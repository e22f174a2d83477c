#include "modes/list.h"

#include "modes/dodger/dodger.h"
#include "modes/rhythm/rhythm.h"
#include "modes/stars/stars.h"
#include "modes/targeting/targeting.h"

const Mode *const modes[] = {&stars_mode, &rhythm_mode, &dodger_mode, &targeting_mode, NULL};
const char *const mode_names[] = {"stars", "rhythm", "dodger", "targeting", NULL};
