#include "base/pool.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/memory.h"

struct Pool {
    atomic_int owners;
    void **blocks;
    int count;
    int capacity;
};

Pool *pool_new(void)
{
    return pool_share(memory_new(1, sizeof(Pool)));
}

void *pool_keep(Pool *pool, void *block)
{
    APPEND(pool->blocks, pool->count, pool->capacity, block);
    return block;
}

Pool *pool_share(Pool *pool)
{
    pool->owners++;
    return pool;
}

void pool_release(Pool *pool)
{
    if (--pool->owners > 0)
        return;
    for (int i = 0; i < pool->count; i++)
        free(pool->blocks[i]);
    free((void *)pool->blocks);
    free(pool);
}
