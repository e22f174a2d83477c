/* The help card. */
#ifndef RAMPLAB_UI_HELP_H
#define RAMPLAB_UI_HELP_H

#include "ui/tab.h"

void help_draw(Area area, const Tab *tab, bool touring);

#endif
