/* Fills the {figures} of a tour's caption from the running design. */
#ifndef RAMPLAB_UI_TOUR_CAPTION_H
#define RAMPLAB_UI_TOUR_CAPTION_H

#include "ui/tabs/tab.h"

/* Returns false, and marks it with "?" in `out`, if a figure is unknown. */
bool caption_expand(const char *text, const Tab *tab, Buffer *out);

#endif
