#include "search/matching.h"

#include <assert.h>

#include "base/bits.h"

enum { MAX_ITEMS = 32 };

struct partial_matching {
    const uint32_t *masks;
    uint32_t used;
    uint32_t place[MAX_ITEMS]; /* [item]: the place that it is matched with, as a mask */
    uint8_t item[MAX_ITEMS];   /* [place]: the item that it is matched with, if it is in `used` */
};

/* Finds a place for an item. If all its places are used, it tries to move one of their items
 * elsewhere, and so on (an augmenting path). `tried` keeps it from visiting a place twice. */
static bool augment(struct partial_matching *m, int item, uint32_t *tried) {
    uint32_t vacant = m->masks[item] & ~m->used, place = vacant & -vacant;
    m->used |= place;
    for (uint32_t left; !place && (left = m->masks[item] & ~*tried);) {
        *tried |= left & -left;
        if (augment(m, m->item[lowest_bit(left)], tried))
            place = left & -left;
    }
    if (!place)
        return false;
    m->place[item] = place;
    m->item[lowest_bit(place)] = (uint8_t)item;
    return true;
}

/* First finds one complete matching. Any other differs from it by cycles of items that each take
 * the place of the next. So item i can take another's place only if a chain of such moves leads
 * from that other back to i's place. reach[i] becomes the set of places that chains from i lead
 * to. */
bool nfi_match(uint32_t *masks, int count) {
    assert(count <= MAX_ITEMS);
    struct partial_matching m = {.masks = masks};
    uint32_t reach[MAX_ITEMS];
    for (int i = 0; i < count; i++) {
        reach[i] = masks[i];
        if (!augment(&m, i, &(uint32_t){0}))
            return false;
    }
    for (int via = 0; via < count; via++)
        for (int i = 0; i < count; i++)
            reach[i] |= reach[i] & m.place[via] ? reach[via] : 0;
    for (int other = 0; other < count; other++)
        for (int i = 0; i < count; i++)
            masks[i] &= reach[other] & m.place[i] ? UINT32_MAX : ~m.place[other];
    return true;
}
