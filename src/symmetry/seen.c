/* A set of puzzles, for finding repeats. Each puzzle is packed into a key of a few bytes. The keys
 * lie end to end in one buffer, and a hash table with open addressing holds their offsets. */
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/buffer.h"
#include "base/context.h"
#include "base/random.h"
#include "puzzle/rules/rule.h"

enum {
    /* A key holds the grid's size, each cell's given, candidates and region, and the clues. */
    MAX_KEY = (NF_MAX_CELLS * (6 + 25 + 5) + NF_MAX_CLUES * 48 + NF_MAX_CLUE_CELLS * 10) / 8 + 32,
    PLACE_BITS = 40,
    FIRST_CAPACITY = 64,
    /* The supply counts as exhausted after 16 repeats for each puzzle held. An unseen puzzle that
     * is as likely as the others survives so many tries once in e^16 times. */
    REPEATS_FOR_EACH = 16,
    REPEATS_AT_LEAST = 1000,
};

struct nf_seen {
    nf_buffer keys;  /* each is its length in two bytes, then its bits */
    uint64_t *slots; /* 0 if empty; else the top bits of a key's hash, above 1 + its offset */
    size_t capacity; /* a power of two */
    size_t count;
    uint64_t repeats; /* since the last new puzzle */
};

/* ---- Keys ----------------------------------------------------------------------------------- */

struct puzzle_key {
    uint8_t bytes[MAX_KEY];
    size_t length;
};

struct packer {
    uint8_t *next;
    uint64_t bits;
    int held;
};

static inline void pack(struct packer *packer, uint32_t value, int width) {
    packer->bits |= (uint64_t)value << packer->held;
    packer->held += width;
    if (packer->held >= 32) {
        for (int i = 0; i < 4; i++)
            *packer->next++ = (uint8_t)(packer->bits >> 8 * i);
        packer->bits >>= 32;
        packer->held -= 32;
    }
}

/* Regions are numbered afresh in reading order, so that their own numbers make no difference. */
static void pack_regions(struct packer *packer, const nf_puzzle *puzzle) {
    uint8_t number[NF_NO_REGION + 1] = {[NF_NO_REGION] = NF_MAX_SIZE + 1}, count = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        if (!number[puzzle->regions[cell]])
            number[puzzle->regions[cell]] = ++count;
        pack(packer, number[puzzle->regions[cell]], 5);
    }
}

/* A clue as it is compared with others: `first` is 0, and the cells of a region ascend. */
struct sorted_clue {
    struct clue clue;
    const uint16_t *cells;
};

static int compare_cells(const void *one, const void *other) {
    return *(const uint16_t *)one - *(const uint16_t *)other;
}

static int compare_clues(const void *one, const void *other) {
    const struct sorted_clue *a = one, *b = other;
    int order = memcmp(&a->clue, &b->clue, sizeof a->clue);
    return order ? order : memcmp(a->cells, b->cells, a->clue.count * sizeof *a->cells);
}

/* The clues are sorted, and so are the cells of a region, since neither order changes
 * the puzzle. */
static void pack_clues(struct packer *packer, const nf_puzzle *puzzle) {
    struct sorted_clue sorted[NF_MAX_CLUES];
    uint16_t cells[NF_MAX_CLUE_CELLS];
    memcpy(cells, puzzle->clue_cells, clue_cell_count(puzzle) * sizeof *cells);
    for (int i = 0; i < puzzle->clue_count; i++) {
        struct clue clue = puzzle->clues[i];
        if (nfi_rules[clue.rule]->clue.geometry == NF_GEOMETRY_REGION)
            qsort(cells + clue.first, clue.count, sizeof *cells, compare_cells);
        sorted[i] =
            (struct sorted_clue){{clue.rule, clue.value, 0, clue.count}, cells + clue.first};
    }
    qsort(sorted, (size_t)puzzle->clue_count, sizeof *sorted, compare_clues);
    for (const struct sorted_clue *at = sorted; at < sorted + puzzle->clue_count; at++) {
        _Static_assert(MAX_RULES <= 1 << 6, "a clue's rule is packed in six bits");
        pack(packer, (uint32_t)(at->clue.count << 6 | at->clue.rule), 16);
        pack(packer, (uint32_t)at->clue.value, 32);
        for (int i = 0; i < at->clue.count; i++)
            pack(packer, at->cells[i], 10);
    }
}

/* A blank takes one bit, and a given one more than its value needs. */
static void make_key(struct puzzle_key *key, const nf_puzzle *puzzle, const uint8_t *givens) {
    struct packer packer = {key->bytes + 2, 0, 0};
    bool plain = is_classic(puzzle) && !puzzle->has_candidates;
    pack(&packer, plain, 1);
    if (!plain) {
        pack(&packer, (uint32_t)(puzzle->size << 6 | puzzle->box_rows << 1), 11);
        pack(&packer, puzzle->rules << 1 | puzzle->has_candidates, 32);
    }
    int width = highest_bit((uint64_t)puzzle->size) + 1;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        int given = givens[cell] != 0;
        pack(&packer, (uint32_t)(givens[cell] << 1 | given), 1 + given * width);
    }
    for (int cell = 0; puzzle->has_candidates && cell < puzzle->cell_count; cell++)
        pack(&packer, puzzle->candidates[cell], puzzle->size);
    if (puzzle->rules & NF_RULE_JIGSAW)
        pack_regions(&packer, puzzle);
    if (puzzle->clue_count)
        pack_clues(&packer, puzzle);
    key->length = (size_t)(packer.next - key->bytes) + (size_t)(packer.held + 7) / 8;
    pack(&packer, 0, 32);
    key->bytes[0] = (uint8_t)key->length;
    key->bytes[1] = (uint8_t)(key->length >> 8);
}

static size_t key_length(const uint8_t *key) {
    return key[0] | (size_t)key[1] << 8;
}

static uint64_t hash_key(const uint8_t *key) {
    uint64_t hash = 0, word = 0;
    size_t length = key_length(key), at = 0;
    for (; at + 8 <= length; at += 8) {
        memcpy(&word, key + at, 8);
        hash = random_mix(hash ^ word);
    }
    word = 0;
    memcpy(&word, key + at, length - at);
    return random_mix(hash ^ word);
}

/* ---- The table ------------------------------------------------------------------------------ */

static const uint8_t *key_at(const nf_seen *seen, size_t place) {
    return (const uint8_t *)seen->keys.text + place;
}

/* The slot that holds the key, or the empty one where it belongs. */
static uint64_t *find_slot(const nf_seen *seen, const uint8_t *key, uint64_t hash) {
    size_t length = key_length(key);
    for (size_t i = (size_t)hash;; i++) {
        uint64_t *slot = &seen->slots[i & (seen->capacity - 1)];
        if (!*slot)
            return slot;
        if ((*slot ^ hash) >> PLACE_BITS)
            continue;
        const uint8_t *held = key_at(seen, (size_t)(*slot % (UINT64_C(1) << PLACE_BITS)) - 1);
        if (key_length(held) == length && memcmp(held, key, length) == 0)
            return slot;
    }
}

static uint64_t slot_value(uint64_t hash, size_t place) {
    return hash >> PLACE_BITS << PLACE_BITS | ((uint64_t)place + 1);
}

static bool grow_table(nf_seen *seen) {
    size_t capacity = seen->capacity ? 2 * seen->capacity : FIRST_CAPACITY;
    uint64_t *slots = calloc(capacity, sizeof *slots);
    if (!slots)
        return false;
    free(seen->slots);
    seen->slots = slots;
    seen->capacity = capacity;
    for (size_t place = 0; place < seen->keys.length; place += key_length(key_at(seen, place))) {
        uint64_t hash = hash_key(key_at(seen, place));
        *find_slot(seen, key_at(seen, place), hash) = slot_value(hash, place);
    }
    return true;
}

static nf_status add(nf_context *context, nf_seen *seen, const nf_puzzle *puzzle,
                     const uint8_t *givens, bool *added) {
    if (seen->count >= seen->capacity / 8 * 7 && !grow_table(seen))
        return nfi_out_of_memory(context);
    struct puzzle_key key;
    make_key(&key, puzzle, givens);
    uint64_t hash = hash_key(key.bytes), *slot = find_slot(seen, key.bytes, hash);
    *added = !*slot;
    if (*added) {
        size_t place = seen->keys.length;
        seen->keys.failed = false;
        char *room = nfi_extend(&seen->keys, key.length);
        if (!room)
            return nfi_out_of_memory(context);
        memcpy(room, key.bytes, key.length);
        *slot = slot_value(hash, place);
        seen->count++;
    }
    seen->repeats = *added ? 0 : seen->repeats + 1;
    return NF_OK;
}

static bool holds(const nf_seen *seen, const nf_puzzle *puzzle, const uint8_t *givens) {
    struct puzzle_key key;
    make_key(&key, puzzle, givens);
    return seen->count && *find_slot(seen, key.bytes, hash_key(key.bytes));
}

/* ---- The public functions ------------------------------------------------------------------- */

nf_seen *nf_seen_new(void) {
    return calloc(1, sizeof(nf_seen));
}

void nf_seen_free(nf_seen *seen) {
    if (!seen)
        return;
    nfi_buffer_release(&seen->keys);
    free(seen->slots);
    free(seen);
}

size_t nf_seen_count(const nf_seen *seen) {
    return seen ? seen->count : 0;
}

bool nf_seen_exhausted(const nf_seen *seen) {
    return seen && seen->repeats >= REPEATS_AT_LEAST + REPEATS_FOR_EACH * (uint64_t)seen->count;
}

nf_status nf_seen_add(nf_context *context, nf_seen *seen, const nf_puzzle *puzzle, bool *added) {
    REQUIRE(context, context && seen && puzzle);
    bool unwanted;
    return add(context, seen, puzzle, puzzle->givens, added ? added : &unwanted);
}

nf_status nf_seen_find(nf_context *context, const nf_seen *seen, const nf_puzzle *puzzle,
                       bool *found) {
    REQUIRE(context, context && seen && puzzle && found);
    *found = holds(seen, puzzle, puzzle->givens);
    return NF_OK;
}

nf_status nf_seen_add_many(nf_context *context, nf_seen *seen, const nf_puzzle *shape,
                           const uint8_t *boards, size_t count, uint8_t *added) {
    REQUIRE(context, context && seen && (!count || boards));
    nf_puzzle puzzle;
    nfi_puzzle_from_shape(&puzzle, shape);
    TRY(nfi_check_boards(context, puzzle.size, boards, 0, count));
    for (size_t i = 0; i < count; i++, boards += puzzle.cell_count) {
        bool fresh = false;
        TRY(add(context, seen, &puzzle, boards, &fresh));
        if (added)
            added[i] = fresh;
    }
    return NF_OK;
}

nf_status nf_seen_find_many(nf_context *context, const nf_seen *seen, const nf_puzzle *shape,
                            const uint8_t *boards, size_t count, uint8_t *found) {
    REQUIRE(context, context && seen && (!count || (boards && found)));
    nf_puzzle puzzle;
    nfi_puzzle_from_shape(&puzzle, shape);
    TRY(nfi_check_boards(context, puzzle.size, boards, 0, count));
    for (size_t i = 0; i < count; i++, boards += puzzle.cell_count)
        found[i] = holds(seen, &puzzle, boards);
    return NF_OK;
}
