/* Seeded random numbers (SplitMix64) that are the same on every machine. */
#ifndef RAMPLAB_BASE_RANDOM_H
#define RAMPLAB_BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* Each use has its own stream, so that a bot or a sparkle never changes what spawns. */
typedef enum { STREAM_SPAWNS, STREAM_DECORATION, STREAM_BOT } Stream;

static inline uint64_t random_next(Random *random)
{
    uint64_t bits = random->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

static inline Random random_stream(uint32_t seed, Stream stream)
{
    Random mixer = {(uint64_t)stream << 32 | seed};
    return (Random){random_next(&mixer)};
}

/* From 0 up to, but not including, 1. */
static inline double random_unit(Random *random)
{
    return (double)(random_next(random) >> 11) * 0x1p-53;
}

static inline double random_between(Random *random, double low, double high)
{
    return low + (high - low) * random_unit(random);
}

static inline int random_below(Random *random, int limit)
{
    return (int)(random_unit(random) * limit);
}

/* Near to a standard normal: a sum of eight uniforms, which needs no machine-dependent log. */
static inline double random_normal(Random *random)
{
    uint64_t sum = 0;
    for (int half = 0; half < 2; half++) {
        uint64_t bits = random_next(random);
        sum += (bits & 0xffff) + (bits >> 16 & 0xffff) + (bits >> 32 & 0xffff) + (bits >> 48);
    }
    return ((double)sum / 65535 - 4) * 1.224744871391589;
}

/* The seed of game `number` in a run. Within one run no two games share a seed. */
static inline uint32_t random_game_seed(uint32_t run_seed, int number)
{
    Random run = {run_seed};
    return (uint32_t)random_next(&run) + (uint32_t)number * 0x9e3779b9U;
}

/* One number that changes with any of several. It is for memory, and never for a file. */
static inline uint64_t hash_of(const uint64_t *parts, int count)
{
    uint64_t hash = 0;
    for (int i = 0; i < count; i++)
        hash = random_next(&(Random){hash ^ parts[i]});
    return hash;
}

#endif
