/* X-wing, swordfish and jellyfish: a digit's places in n columns lie in only n rows, so the rest of
 * those rows cannot have it. Or the same with rows and columns swapped. */
#include "logic/finders/finders.h"
#include "logic/finders/subsets.h"
#include "logic/words.h"

struct fish {
    int digit;
    int first_base, first_cover; /* the houses from which `bases` and `covers` count */
    uint32_t bases, covers;
};

static void explain(struct finder *finder, const struct fish *fish) {
    FOR_BITS (line, fish->bases) {
        int house = fish->first_base + line;
        show_base(finder, house);
        nfi_show_at(finder, house, finder->board->places[house][fish->digit], bit_at(fish->digit));
    }
    FOR_BITS (line, fish->covers)
        show_cover(finder, fish->first_cover + line);
    SAY(finder, "fish",
        "In {bases}, {digit} fits only in {covers}. Each of the {count} {base_kind}s needs its "
        "{digit}, so those {cover_kind}s have none to spare for their other cells.",
        nfi_lines_slot(finder, fish->first_base, fish->bases), digit_slot(fish->digit),
        nfi_lines_slot(finder, fish->first_cover, fish->covers), count_slot(finder->size),
        kind_slot(finder, fish->first_base), kind_slot(finder, fish->first_cover));
    nfi_say_eliminations(finder);
    NUDGE(finder, "fish.nudge",
          "Look for {count} {base_kind}s in which {digit} fits only in the same {count} "
          "{cover_kind}s.",
          count_slot(finder->size), kind_slot(finder, fish->first_base), digit_slot(fish->digit),
          kind_slot(finder, fish->first_cover));
}

static bool use_fish(struct finder *finder, const struct fish *fish) {
    FOR_BITS (line, fish->covers)
        nfi_eliminate_at(finder, fish->first_cover + line, ~fish->bases, bit_at(fish->digit));
    if (finder->step->explain)
        explain(finder, fish);
    return report_step(finder);
}

/* Whether the digit is a hidden single in one of some lines, counted from the house `first`. */
static bool has_single(const struct board *board, int first, uint32_t lines, int digit) {
    FOR_BITS (line, lines)
        if (is_hidden_single(board, first + line, digit))
            return true;
    return false;
}

/* Looks for fish of one digit that eliminate something. If every step is wanted, each is reported.
 * If not, `best` becomes the one on the earliest lines. Returns true if the finder should stop. */
SPECIALISED bool find_fish_of_digit(struct finder *finder, int size, int count, int digit,
                                    struct fish *best) {
    const struct board *board = finder->board;
    uint32_t places[PADDED_SIZE];
    vec4 open = {0}, bits = FIRST_ITEMS;
    for (int i = 0; i < size; i += VEC4_LENGTH, bits <<= VEC4_LENGTH) {
        const uint32_t(*line)[PADDED_SIZE] = &board->places[best->first_base + i];
        vec4 four = {line[0][digit], line[1][digit], line[2][digit], line[3][digit]};
        store_vec4(places + i, four);
        open |= ~where_empty(four) & bits;
    }
    uint32_t lines = merge_vec4(open) & all_values(size);
    if (!above_lowest(lines, 2 * count - 1) && !wants_every_size(finder))
        return false;

    struct subset_query query = {places, size, count, count};
    struct subsets set;
    start_subsets(&set, query, lines, 0);
    while (next_subset(&set, query) && set.chosen < best->bases) {
        uint32_t reached = 0;
        FOR_BITS (line, set.covered)
            reached |= board->places[best->first_cover + line][digit];
        if (reached == set.chosen || has_single(board, best->first_base, set.chosen, digit))
            continue;
        struct fish fish = {digit, best->first_base, best->first_cover, set.chosen, set.covered};
        if (!wants_every_step(finder))
            *best = fish;
        else if (use_fish(finder, &fish))
            return true;
    }
    return false;
}

SPECIALISED bool find_fish(struct finder *finder, int size, int count) {
    uint32_t digits = digits_changed_since(finder->board, finder->since);
    for (int bases = COLUMNS, covers = ROWS; bases <= ROWS; bases++, covers--) {
        struct fish fish = {0, bases * size, covers * size, UINT32_MAX, 0};
        FOR_BITS (digit, digits)
            if (find_fish_of_digit(finder, size, count, digit, &fish))
                return true;
        if (fish.covers)
            return use_fish(finder, &fish);
    }
    return false;
}

bool nfi_find_fish(struct finder *finder) {
    return FOR_SET_SIZE(find_fish, finder);
}
