/* The Curve tab: a progression that can be read out, bent, refitted and saved. */
#ifndef RAMPLAB_UI_CURVE_LAB_H
#define RAMPLAB_UI_CURVE_LAB_H

#include "term/input.h"
#include "ui/tab.h"

/* The settings, with the fitted curve filled in if none was given by hand. */
ProgressionSettings curve_settings(const Progression *progression);

/* Edits that give a curve by hand, and edits that go back to the fit. */
void curve_edits_by_hand(Edits *edits, Sigmoid curve);
void curve_edits_refit(Edits *edits);

void curve_key(Tab *tab, uint32_t key);

/* curve_view.c */
void curve_draw(Area area, const Tab *tab);
void curve_click(Area area, Tab *tab, int x);

#endif
