/* The difficulty rules, put into words for the panels. */
#ifndef RAMPLAB_UI_GAME_EXPLAIN_H
#define RAMPLAB_UI_GAME_EXPLAIN_H

#include "engine/game.h"

/* Such as "table by score". */
Sentence explain_rule_name(const Design *design);

/* What moves the level under this rule. */
Sentence explain_rule(const Design *design);

/* Why the level last changed, and what that means for play; before any change, the rule. */
Sentence explain_level_change(const Game *game, const Design *design);

#endif
