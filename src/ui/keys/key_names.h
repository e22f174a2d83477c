/* Keys as people write them, and as other keyboard layouts send them. */
#ifndef RAMPLAB_UI_KEYS_KEY_NAMES_H
#define RAMPLAB_UI_KEYS_KEY_NAMES_H

#include "term/input.h"

typedef struct {
    char text[16];
} KeyName;

/* Such as "p", "Space" or "←"; with `ascii`, "Left". */
KeyName key_name(uint32_t key, bool ascii);

/* Takes one character, or a name in any letter case. 0 if it is neither. */
uint32_t key_named(const char *word);

/* The Latin key in the place of a Russian or Greek letter; any other key unchanged. */
uint32_t key_in_latin_place(uint32_t key);

#endif
