/* Blocks of memory that several owners share, and that go when the last of them lets go. */
#ifndef RAMPLAB_BASE_POOL_H
#define RAMPLAB_BASE_POOL_H

typedef struct Pool Pool;

Pool *pool_new(void);

/* Takes over a block from malloc, and returns it. Only a pool's first owner may add to it. */
void *pool_keep(Pool *pool, void *block);

/* Any thread may call these two. */
Pool *pool_share(Pool *pool);
void pool_release(Pool *pool);

#endif
