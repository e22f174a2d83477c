/* Types bytes into a Decoder on a clock of its own, and keeps the events. */
#ifndef RAMPLAB_TESTS_TYPIST_H
#define RAMPLAB_TESTS_TYPIST_H

#include "term/decoder.h"

#define ESC "\033"

typedef struct {
    Decoder decoder;
    double now;
    Event events[64];
    int count;
} Typist;

void let_pass(Typist *typist, double seconds);

/* With `seconds` after each byte. */
void type_bytes(Typist *typist, const char *bytes, double seconds);
Typist typed(const char *bytes, double seconds);

/* The events are these keys and no more. `keys` ends in 0. */
void check_keys(Typist typist, const uint32_t *keys);
#define CHECK_KEYS(typist, ...) check_keys(typist, (const uint32_t[]){__VA_ARGS__, 0})

#endif
