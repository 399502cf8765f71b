/* Sentences that can be translated. Each is written whole, with a key and named slots:
 *
 *     WRITE(writer, out, "hidden-single", "In {house}, {digit} fits only in {cell}.",
 *           named_house_slot(house), digit_slot(digit), cell_slot(cell));
 *
 * The values follow in the order in which their slots first appear; a translation may use them in
 * any order. The last two items of a list are joined by "and"; by "or" if the slot is written as
 * {cells|or}; and like the others if as {cells|comma}. A key stands for one text everywhere. The
 * English stays beside the code that says it, and tools/translations.py gathers it from there. */
#ifndef NINEFOLD_PUZZLE_SENTENCE_H
#define NINEFOLD_PUZZLE_SENTENCE_H

#include "base/buffer.h"
#include "base/language.h"
#include "puzzle/constraint_graph.h"

enum { MAX_SLOT_ITEMS = 128 };

/* What it takes to write about a puzzle. */
struct writer {
    nf_language language;
    const struct constraint_graph *graph;
    const char *symbols;
};

/* Some sentences: as text, and as JSON objects with their keys and slots, between commas. */
struct wording {
    nf_buffer text, json;
};

static inline bool wording_failed(const struct wording *wording) {
    return wording->text.failed || wording->json.failed;
}

void nfi_release_wording(struct wording *wording);

/* Parts of a sentence that come any number of times. They fill one slot, which frees them. The
 * separators are translated too; what comes before a | in one is only a note for translators. */
struct phrase_list {
    const char *separator;
    const char *last_separator; /* if it differs */
    size_t last_separator_at;
    struct wording items;
};

/* English joins clauses as it does nouns, but other languages need not. */
#define LIST_OF_CLAUSES                                                                            \
    (&(struct phrase_list){.separator = "clauses|, ", .last_separator = "clauses| and "})

enum slot_type {
    NUMBER_SLOT, /* 24 */
    COUNT_SLOT,  /* two */
    DIGIT_SLOT,  /* 7, in the puzzle's symbols */
    TERM_SLOT,   /* 3+4 */
    CELL_SLOT,   /* r4c6 */
    HOUSE_SLOT,  /* box 5; rows 1 and 4 */
    RANGE_SLOT,  /* rows 1 to 4 */
    NAME_SLOT,   /* a text from another table, which is translated */
    TITLE_SLOT,  /* the same, but with a small first letter */
    WORDS_SLOT,  /* the same, but with spaces for the hyphens between words */
    PHRASES_SLOT,
};

/* The value of a slot. Make one with the functions below. */
struct slot {
    enum slot_type type;
    bool is_list; /* even if it has one item */
    int count;
    uint16_t items[MAX_SLOT_ITEMS];
    nf_house_kind kind; /* of the houses that the items number */
    const char *name;
    const char *title; /* what the text says for the name, if that differs */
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

/* These add a sentence to a wording, a phrase to a list, and bare words, with no key, to a text. */
#define WRITE(writer, wording, ...) nfi_add_sentence(writer, wording, SENTENCE(__VA_ARGS__))
#define LIST_PHRASE(writer, list, ...) nfi_add_phrase(writer, list, SENTENCE(__VA_ARGS__))
#define PUT_WORDS(writer, text, ...) nfi_put_words(writer, text, SENTENCE(NULL, __VA_ARGS__))

void nfi_add_sentence(const struct writer *writer, struct wording *out,
                      const struct sentence *sentence);
void nfi_add_phrase(const struct writer *writer, struct phrase_list *list,
                    const struct sentence *phrase);
void nfi_put_words(const struct writer *writer, nf_buffer *out, const struct sentence *words);

/* ---- The values of slots -------------------------------------------------------------------- */

struct slot nfi_item_slot(enum slot_type type, int item);

/* A list with the index of each bit as an item. */
struct slot nfi_bits_slot(enum slot_type type, uint32_t bits);

struct slot nfi_cells_slot(const uint16_t *cells, size_t count);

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

static inline struct slot named_house_slot(nf_house house) {
    return (struct slot){HOUSE_SLOT, .count = 1, .items = {(uint16_t)house.index},
                         .kind = house.kind};
}

static inline struct slot name_slot(const char *name) {
    return (struct slot){NAME_SLOT, .name = name};
}

static inline struct slot phrases_slot(struct phrase_list *phrases) {
    return (struct slot){PHRASES_SLOT, .phrases = phrases};
}

#endif
