/* The Curve tab: a progression that can be read out, bent, refitted and saved. */
#ifndef RAMPLAB_UI_CURVE_CURVE_H
#define RAMPLAB_UI_CURVE_CURVE_H

#include "ui/core/pane.h"
#include "ui/tabs/tab.h"

/* The settings, with a fitted sigmoid filled in if none was given by hand. */
ProgressionSettings curve_settings(const Progression *progression);

/* Edits that give a sigmoid like this curve by hand, and edits that go back to the fit. */
void curve_edits_by_hand(Edits *edits, Curve curve);
void curve_edits_refit(Edits *edits);

/* The family to switch to from a doubtful fit: the one that does better, or else `through`. */
const Family *curve_way_out(const Progression *progression);

/* What the pane keeps between frames. */
typedef struct {
    bool log_scale;
} CurveView;

/* side.c: the figures of the cursor's level, of the curve and of the anchors. */
void curve_draw_side(const Ui *ui, Area side, const Tab *tab);

/* view.c */
void curve_draw(const Pane *pane, const Tab *tab);
void curve_click(const Pane *pane, Tab *tab, int x);

#endif
