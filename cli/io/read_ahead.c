#include "io/read_ahead.h"

#include <stdlib.h>
#include <string.h>

#include "io/console.h"
#include "platform/platform.h"

enum { BLOCKS = 16, BLOCK_BYTES = 1 << 17, STACK_BYTES = 1 << 19 };

struct block {
    ptrdiff_t result; /* of the read that filled it */
    size_t taken;
    char bytes[BLOCK_BYTES];
};

struct read_ahead {
    nf_read_fn *read;
    void *user;
    struct os_thread thread;

    os_mutex lock; /* it guards `filled`, `emptied` and `stopped` */
    os_condition changed;
    size_t filled, emptied; /* counts of blocks since the start */
    bool stopped;
    struct block ring[];
};

static void add_one(struct read_ahead *ahead, size_t *count) {
    os_lock(&ahead->lock);
    ++*count;
    os_wake_all(&ahead->changed);
    os_unlock(&ahead->lock);
}

/* Returns NULL if no more bytes are wanted. */
static struct block *wait_for_empty_block(struct read_ahead *ahead) {
    os_lock(&ahead->lock);
    while (!ahead->stopped && ahead->filled - ahead->emptied == BLOCKS)
        os_wait(&ahead->changed, &ahead->lock);
    struct block *block = ahead->stopped ? NULL : &ahead->ring[ahead->filled % BLOCKS];
    os_unlock(&ahead->lock);
    return block;
}

static struct block *wait_for_filled_block(struct read_ahead *ahead) {
    os_lock(&ahead->lock);
    while (ahead->filled == ahead->emptied)
        os_wait(&ahead->changed, &ahead->lock);
    struct block *block = &ahead->ring[ahead->emptied % BLOCKS];
    os_unlock(&ahead->lock);
    return block;
}

static void fill_blocks(void *argument) {
    struct read_ahead *ahead = argument;
    struct block *block;
    for (bool more = true; more && (block = wait_for_empty_block(ahead));) {
        block->result = ahead->read(ahead->user, block->bytes, BLOCK_BYTES);
        block->taken = 0;
        more = block->result > 0;
        add_one(ahead, &ahead->filled);
    }
}

struct read_ahead *read_ahead_start(nf_read_fn *read, void *user) {
    struct read_ahead *ahead = must(malloc(sizeof *ahead + BLOCKS * sizeof *ahead->ring));
    *ahead = (struct read_ahead){.read = read,
                                 .user = user,
                                 .thread = {.body = fill_blocks, .argument = ahead},
                                 .lock = OS_MUTEX_INIT,
                                 .changed = OS_CONDITION_INIT};
    if (os_thread_start(&ahead->thread, STACK_BYTES))
        return ahead;
    free(ahead);
    return NULL;
}

void read_ahead_stop(struct read_ahead *ahead) {
    if (!ahead)
        return;
    os_lock(&ahead->lock);
    ahead->stopped = true;
    os_wake_all(&ahead->changed);
    os_unlock(&ahead->lock);
    os_thread_join(&ahead->thread);
    free(ahead);
}

ptrdiff_t read_ahead_take(struct read_ahead *ahead, char *bytes, size_t capacity) {
    size_t done = 0;
    while (done < capacity) {
        struct block *block = wait_for_filled_block(ahead);
        if (block->result <= 0)
            return done ? (ptrdiff_t)done : block->result;
        size_t left = (size_t)block->result - block->taken;
        size_t length = left < capacity - done ? left : capacity - done;
        memcpy(bytes + done, block->bytes + block->taken, length);
        done += length;
        block->taken += length;
        if (length == left)
            add_one(ahead, &ahead->emptied);
    }
    return (ptrdiff_t)done;
}
