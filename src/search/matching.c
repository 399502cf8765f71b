#include "search/matching.h"

#include "base/bits.h"

enum { MAX_ITEMS = 32 };

struct partial_matching {
    const uint32_t *masks;
    uint32_t used;
    uint32_t place[MAX_ITEMS]; /* the one that each thing is matched with */
    uint8_t item[MAX_ITEMS];   /* and the other way round, for the places in `used` */
};

/* Finds a thing a place, if need be by moving others on to places not yet `tried`. */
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

/* A thing can move to another's place only if a chain of such moves leads back to its own. */
bool nfi_match(uint32_t *masks, int count) {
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
