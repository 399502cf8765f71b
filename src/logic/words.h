/* Putting a step into words.
 *
 * Each sentence is written whole, with a key and named slots, so that it can be translated:
 *
 *     SAY(finder, "hidden-single", "In {house}, {digit} fits only in {cell}.",
 *         house_slot(finder, house), digit_slot(digit), cell_slot(cell));
 *
 * The values follow in the order in which their slots first appear. The last two items of a list
 * are joined by "and", or by "or" if the slot is written as {cells|or}. A key stands for one text
 * everywhere, and the step records each key with its slots' values for its JSON. The sentences stay
 * beside the finders that say them, so that a new technique needs no other file. */
#ifndef NINEFOLD_LOGIC_WORDS_H
#define NINEFOLD_LOGIC_WORDS_H

#include "logic/finder.h"

/* Parts of a sentence that come any number of times. They fill one slot, which frees them. */
struct phrase_list {
    const char *separator;
    const char *last_separator; /* if it differs */
    size_t last_separator_at;
    struct wording items;
};

enum slot_type {
    NUMBER_SLOT,    /* 24 */
    COUNT_SLOT,     /* two */
    DIGIT_SLOT,     /* 7, in the puzzle's symbols */
    TERM_SLOT,      /* 3+4 */
    CELL_SLOT,      /* r4c6 */
    HOUSE_SLOT,     /* box 5; rows 1 and 4 */
    RANGE_SLOT,     /* rows 1 to 4 */
    TECHNIQUE_SLOT, /* naked pair */
    NAME_SLOT,      /* a name from another table, as it is */
    PHRASES_SLOT,
};

/* The value of a slot. Make one with the functions below. */
struct slot {
    enum slot_type type;
    bool is_list; /* even if it has one item */
    int count;
    uint16_t items[MAX_STEP_CELLS];
    nf_house_kind kind; /* of the houses that the items number */
    const char *name;
    struct phrase_list *phrases;
};

struct sentence {
    const char *key, *text;
    const struct slot *slots;
    size_t slot_count;
};

/* The array starts with a spare slot, since C has no empty arrays. */
#define SLOTS(...) ((const struct slot[]){{0}, __VA_ARGS__})
#define SENTENCE(key, text, ...)                                                                   \
    (&(struct sentence){key, text, SLOTS(__VA_ARGS__) + 1,                                         \
                        sizeof SLOTS(__VA_ARGS__) / sizeof(struct slot) - 1})

/* These add a sentence to the step's text or its nudge, or a phrase to a list. */
#define SAY(finder, ...) nfi_add_sentence(finder, &(finder)->step->text, SENTENCE(__VA_ARGS__))
#define NUDGE(finder, ...) nfi_add_sentence(finder, &(finder)->step->nudge, SENTENCE(__VA_ARGS__))
#define PHRASE(finder, list, ...) nfi_add_phrase(finder, list, SENTENCE(__VA_ARGS__))

void nfi_add_sentence(const struct finder *finder, struct wording *out,
                      const struct sentence *sentence);
void nfi_add_phrase(const struct finder *finder, struct phrase_list *list,
                    const struct sentence *phrase);

/* Says what the step eliminates: "Remove 7 from r1c1 and r1c2." */
void nfi_say_eliminations(struct finder *finder);

/* Writes the text and the nudge of a chain step from its links. */
void nfi_say_chains(struct finder *finder);

/* ---- The values of slots -------------------------------------------------------------------- */

struct slot nfi_item_slot(enum slot_type type, int item);

/* A list with the index of each bit as an item. */
struct slot nfi_bits_slot(enum slot_type type, uint32_t bits);

struct slot nfi_cells_slot(const uint16_t *cells, size_t count);
struct slot nfi_cell_set_slot(struct cell_set cells);
struct slot nfi_set_slot(struct grid_set cells);

/* The cells at some positions of a house. */
struct slot nfi_positions_slot(const struct finder *finder, int house, uint32_t positions);

/* Some rows or columns, as a mask that counts from the house `first`. */
struct slot nfi_lines_slot(const struct finder *finder, int first, uint32_t lines);

static inline struct slot number_slot(int number) {
    return nfi_item_slot(NUMBER_SLOT, number);
}

static inline struct slot count_slot(int count) {
    return nfi_item_slot(COUNT_SLOT, count);
}

static inline struct slot digit_slot(int digit) {
    return nfi_item_slot(DIGIT_SLOT, digit);
}

static inline struct slot digits_slot(uint32_t digits) {
    return nfi_bits_slot(DIGIT_SLOT, digits);
}

static inline struct slot cell_slot(int cell) {
    return nfi_item_slot(CELL_SLOT, cell);
}

/* The cells that have been added to the step so far. */
static inline struct slot step_cells_slot(const struct finder *finder) {
    return nfi_cells_slot(finder->step->cells, finder->step->cell_count);
}

static inline struct slot named_house_slot(nf_house house) {
    return (struct slot){HOUSE_SLOT, .count = 1, .items = {(uint16_t)house.index},
                         .kind = house.kind};
}

static inline struct slot house_slot(const struct finder *finder, int house) {
    return named_house_slot(finder->index->names[house]);
}

static inline struct slot name_slot(const char *name) {
    return (struct slot){NAME_SLOT, .name = name};
}

/* What kind of house one is: "row". */
static inline struct slot kind_slot(const struct finder *finder, int house) {
    return name_slot(nf_house_kind_name(finder->index->names[house].kind));
}

static inline struct slot phrases_slot(struct phrase_list *phrases) {
    return (struct slot){PHRASES_SLOT, .phrases = phrases};
}

#endif
