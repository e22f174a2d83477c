/* The parts of a game's pane: its field, its cards, its panels and its keys. */
#ifndef RAMPLAB_UI_GAME_VIEW_H
#define RAMPLAB_UI_GAME_VIEW_H

#include "base/number.h"
#include "base/problems.h"
#include "engine/game.h"
#include "engine/mode.h"
#include "lab/forecast.h"
#include "ui/core/pane.h"
#include "ui/game/play.h"

/*
 * field.c: the box that a game is played in: its score line, its border, and the mode's own
 * drawing.
 */

/* The part of the box that the mode draws in. */
Area field_area(Area box, const Design *design);

/* `player` is a name to show, or NULL. */
void draw_field(Area box, const Play *play, const Scene *scene, const char *player);

Digits score_text(double score);
Ink ending_ink(const Game *game);

/* cards.c: the card before a game, and the banner of a pause. */

/* `box` is the game's whole box. `hides_field` is for a pause that must not show the field. */
void draw_play_card(const Ui *ui, Area box, const Play *play, bool hides_field);

/* Two lines of hints on the controls that this terminal has. */
const char *const *mode_instructions(const Ui *ui, const Mode *mode);

/*
 * result.c: the card after a game. It stands beside the field, so that the last frame stays in
 * sight.
 */
int result_card_rows(const Play *play, const Forecast *forecast); /* which may be NULL */
void draw_result_card(const Ui *ui, Area box, const Play *play, const Forecast *forecast);

/* panels.c: the panels beside the field: difficulty, population, level over time, and why. */

/* Where a caption does the explaining, a short window gives the Why panel's rows to the chart. */
void draw_panels(Area area, const Play *play, const Scene *scene, bool captioned);

/* ladder_table.c: the ladder as a table, for a window with room for it. */

/* A heading, then the levels round the current one, which is lit. */
void draw_ladder_table(Area area, const Scene *scene);

/* explain.c: the difficulty rules, put into words for the panels. */

/* Where hits come by lasting, a hit is called a dodge and a miss a crash. */
Sentence in_words_of(const Design *design, const char *text);

/* Such as "table by score". */
Sentence explain_rule_name(const Design *design);

/* What moves the level under this rule. */
Sentence explain_rule(const Design *design);

/* Why the level last changed, and what that means for play; before any change, the rule. */
Sentence explain_level_change(const Game *game, const Design *design);

/* keys.c: the keys and the mouse in a game. */
extern const Binding game_bindings[];

/* Each mode's controls, in a group with the mode's name. */
void add_mode_keys(Keymap *keymap, const PaneKind *kind);
const KeyGroup *mode_key_group(const Pane *pane);
bool game_has_key(const Pane *pane, const Binding *binding);

/* Keys that were down before the game ran steer it from its first frame. */
void game_take_held_keys(Pane *pane);
bool game_take_mouse(Pane *pane, const Event *event);

/* extra_lag.c: the lag that a player's calibration found, beyond the link's round trip. */

/* In seconds; 0 if there is none. `player` may be NULL. */
double extra_lag_read(const char *player);
bool extra_lag_write(const char *player, double seconds, Problems *problems);

#endif
