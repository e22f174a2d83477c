/* The [bot.NAME] sections with which a design adds bots of its own. */
#ifndef RAMPLAB_DESIGN_READ_BOTS_H
#define RAMPLAB_DESIGN_READ_BOTS_H

#include "design/document.h"
#include "engine/design.h"

/* Adds the bot that a heading names, unless the design has it. False after an error. */
bool declare_bot(Design *design, const char *name, Place place, Problems *problems);

/* A slip in "[bot.novice]" makes a new bot and leaves the novice as it was. */
void warn_of_misspelt_bots(const Design *design, const Document *document, Problems *warnings);

#endif
