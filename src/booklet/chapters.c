/* A book has a chapter for each kind of puzzle and level. A kind is a size and a set of rules. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "booklet/book.h"

enum { MOST_NAMED_RULES = 3 };

bool nfi_has_mixed_rules(const nf_puzzle *puzzle) {
    return count_bits(nfi_rule_set(puzzle)) > MOST_NAMED_RULES;
}

/* The ladder's levels come in their order, then any others, and last the puzzles with none. */
static size_t rank_level(struct booklet_entry *const *entries, size_t index) {
    const char *level = entries[index]->level;
    nf_level known = NF_LEVEL_NONE;
    if (!level[0])
        return SIZE_MAX;
    if (nf_parse_level(NULL, level, strlen(level), &known) == NF_OK)
        return known;
    size_t first = 0;
    while (strcmp(entries[first]->level, level) != 0)
        first++;
    return NF_LEVEL_DIABOLICAL + 1 + first;
}

static int compare_sizes(size_t one, size_t other) {
    return (one > other) - (one < other);
}

static int compare_entries(const void *one, const void *other) {
    const struct booklet_entry *a = *(struct booklet_entry *const *)one;
    const struct booklet_entry *b = *(struct booklet_entry *const *)other;
    int order = compare_sizes(a->kind_rank, b->kind_rank);
    order = order ? order : compare_sizes(a->level_rank, b->level_rank);
    return order ? order : compare_sizes(a->index, b->index);
}

void nfi_sort_into_chapters(nf_booklet *booklet) {
    struct booklet_entry **entries = booklet->puzzles.items;
    for (size_t i = 0; i < booklet->puzzles.count; i++) {
        struct booklet_entry *entry = entries[i];
        entry->rules =
            nfi_has_mixed_rules(&entry->puzzle) ? UINT64_MAX : nfi_rule_set(&entry->puzzle);
        /* The same kind is most often just before. */
        size_t after = i;
        while (after && (entries[after - 1]->rules != entry->rules ||
                         entries[after - 1]->puzzle.size != entry->puzzle.size))
            after--;
        entry->kind_rank = after ? entries[after - 1]->kind_rank : i;
        entry->level_rank = rank_level(entries, i);
    }
    qsort(entries, booklet->puzzles.count, sizeof(struct booklet_entry *), compare_entries);
}

bool nfi_share_chapter(const struct booklet_entry *one, const struct booklet_entry *other) {
    return one->kind_rank == other->kind_rank && one->level_rank == other->level_rank;
}

/* "Killer 6×6 · Hard"; or just "Hard" in a book of classic 9x9s. */
struct phrase nfi_section_title(const nf_booklet *booklet, const struct section *section) {
    const struct words *words = &booklet->words;
    if (section->solutions)
        return nfi_word(words, "solutions");
    const struct booklet_entry *entry = section->entries[0];
    struct phrase level = nfi_level_title(words, entry->level);
    if (booklet->book->one_kind && level.text[0])
        return level;
    struct phrase title = entry->rules == UINT64_MAX ? nfi_word(words, "mixed")
                          : entry->rules             ? nfi_rule_titles(words, entry->rules)
                                                     : nfi_word(words, "classic");
    char size[32];
    snprintf(size, sizeof size, "%d×%d", entry->puzzle.size, entry->puzzle.size);
    nfi_join(&title, " ", entry->puzzle.size == CLASSIC_SIZE ? "" : size);
    nfi_join(&title, " · ", level.text);
    return title;
}
