/* The Curve tab: a progression that can be read out, bent, refitted and saved. */
#ifndef RAMPLAB_UI_CURVE_CURVE_H
#define RAMPLAB_UI_CURVE_CURVE_H

#include "ui/pane.h"
#include "ui/tab.h"

/* The settings, with the fitted curve filled in if none was given by hand. */
ProgressionSettings curve_settings(const Progression *progression);

/* Edits that give a curve by hand, and edits that go back to the fit. */
void curve_edits_by_hand(Edits *edits, Sigmoid curve);
void curve_edits_refit(Edits *edits);

/* view.c */
void curve_draw(const Ui *ui, Area area, const Tab *tab);
void curve_click(const Ui *ui, Area area, Tab *tab, int x);

#endif
