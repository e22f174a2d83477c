/* The keys that are down. Only the last one pressed repeats, so the others send nothing more. */
#ifndef RAMPLAB_UI_CORE_HELD_KEYS_H
#define RAMPLAB_UI_CORE_HELD_KEYS_H

#include "term/keyboard.h"

/* A zeroed HeldKeys has none. */
typedef struct {
    Event presses[MOST_KEYS_DOWN]; /* oldest first, each as its repeat would be */
    int count;

    /* With no releases to go by, a key counts as held if the last key cut its repeats short. */
    Event cut_short;
    Event typed;
    double typed_at;
    bool repeating;
} HeldKeys;

void held_keys_follow(HeldKeys *held, const Event *event, double now);

#endif
