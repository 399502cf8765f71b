/* A finned fish would be an X-wing, a swordfish or a jellyfish but for some further places in its
 * base lines, the fins. Either a fin holds the digit or the fish does, so a cell that the fish
 * would clear, and that sees every fin, cannot have it. This includes sashimi fish, which would
 * fall apart without their fins.
 *
 * The search starts from the cell to be cleared, the target. Leaving out the places that it sees, n
 * base lines must have their places in n - 1 cover lines. The target's own line is the last cover.
 */
#include "logic/finders/finders.h"
#include "logic/finders/subsets.h"
#include "logic/words.h"

struct finned_fish {
    int digit;
    int first_base, first_cover; /* the houses from which `bases` and `covers` count */
    uint32_t bases, covers;
    struct grid_set fins;
};

static void explain(struct finder *finder, const struct finned_fish *fish) {
    bool sashimi = false;
    FOR_BITS (line, fish->bases) {
        int house = fish->first_base + line;
        uint32_t places = finder->board->places[house][fish->digit];
        show_base(finder, house);
        nfi_show_at(finder, house, places, bit_at(fish->digit));
        sashimi |= !several_bits(places & fish->covers);
    }
    FOR_BITS (line, fish->covers)
        show_cover(finder, fish->first_cover + line);
    FOR_SET (fin, fish->fins)
        nfi_step_part(finder->step, NF_PART_FIN, 0, fin, fish->digit + 1);
    SAY(finder, "finned-fish",
        "In {bases}, {digit} fits only in {covers}, apart from a fin at {fins}. Either the fin "
        "holds {digit}, or these {count} {base_kind}s use up the {digit}s of those {cover_kind}s. "
        "So "
        "no other cell of those {cover_kind}s that sees the whole fin can be {digit}.",
        nfi_lines_slot(finder, fish->first_base, fish->bases), digit_slot(fish->digit),
        nfi_lines_slot(finder, fish->first_cover, fish->covers), nfi_set_slot(fish->fins),
        count_slot(finder->size), kind_slot(finder, fish->first_base),
        kind_slot(finder, fish->first_cover));
    if (sashimi)
        SAY(finder, "finned-fish.sashimi",
            "A fish that is incomplete without its fin is a sashimi.");
    nfi_say_eliminations(finder);
    NUDGE(finder, "finned-fish.nudge",
          "Look for {count} {base_kind}s in which {digit} fits only in the same {count} "
          "{cover_kind}s, apart from a few cells close together.",
          count_slot(finder->size), kind_slot(finder, fish->first_base), digit_slot(fish->digit),
          kind_slot(finder, fish->first_cover));
}

/* Works out the fins, and reports the fish if it has some, and a place in every cover. */
static bool use_fish(struct finder *finder, struct finned_fish fish) {
    const struct house_index *index = finder->index;
    struct grid_set seeing = finder->grid_sets.digits[fish.digit];
    uint32_t reached = 0;
    FOR_BITS (line, fish.bases) {
        int house = fish.first_base + line;
        uint32_t places = finder->board->places[house][fish.digit];
        reached |= places;
        seeing = set_without(seeing, index->house_cells[house]);
        seeing = seeing_positions(index, house, places & ~fish.covers, seeing);
        fish.fins = set_or(fish.fins, nfi_cells_at(index, house, places & ~fish.covers));
    }
    if (reached == fish.covers || (fish.covers & ~reached))
        return false;
    FOR_BITS (line, fish.covers)
        nfi_eliminate_set(finder, set_and(seeing, index->house_cells[fish.first_cover + line]),
                          bit_at(fish.digit));
    if (finder->step->explain)
        explain(finder, &fish);
    return report_step(finder);
}

/* `places` has the digit's places in each line of the bases' group, and `lines` those with several.
 */
static bool try_target(struct finder *finder, int digit, enum house_group bases,
                       const uint32_t places[PADDED_SIZE], uint32_t lines, int target) {
    const struct house_index *index = finder->index;
    struct house_position own = index->positions[target][bases];
    int size = index->size, first_base = (int)bases * size;
    uint32_t unseen[PADDED_SIZE], finned = 0;
    memcpy(unseen, places, sizeof unseen);
    lines &= ~bit_at(own.house - first_base);
    FOR_SET (peer, set_and(finder->grid_sets.digits[digit], peers_of(&index->graph, target))) {
        struct house_position at = index->positions[peer][bases];
        int line = at.house - first_base;
        unseen[line] &= ~bit_at(at.position);
        finned |= at.position != own.position ? bit_at(line) : 0;
        lines &= unseen[line] ? UINT32_MAX : ~bit_at(line); /* That would be locked candidates. */
    }
    if (!(finned & lines))
        return false;

    struct subset_query query = {unseen, size, finder->size, finder->size - 1};
    struct subsets set;
    start_subsets(&set, query, lines, 0);
    while (next_subset(&set, query) && finder_spend(finder, 1))
        if ((set.chosen & finned) &&
            use_fish(finder,
                     (struct finned_fish){.digit = digit,
                                          .first_base = first_base,
                                          .first_cover = (ROWS + COLUMNS - (int)bases) * size,
                                          .bases = set.chosen,
                                          .covers = set.covered | bit_at(own.position)}))
            return true;
    return false;
}

static bool find_fish_of_digit(struct finder *finder, int digit, enum house_group bases) {
    int size = finder->index->size;
    uint32_t places[PADDED_SIZE] = {0}, lines = 0;
    for (int line = 0; line < size; line++) {
        places[line] = finder->board->places[(int)bases * size + line][digit];
        lines |= several_bits(places[line]) ? bit_at(line) : 0;
    }
    if (count_bits(lines) < finder->size || !finder_spend(finder, (unsigned)size / 4))
        return false;
    FOR_SET (target, finder->grid_sets.digits[digit])
        if (try_target(finder, digit, bases, places, lines, target))
            return true;
    return false;
}

bool nfi_find_finned_fish(struct finder *finder) {
    nfi_grid_sets(finder);
    FOR_BITS (digit, digits_changed_since(finder->board, finder->since))
        if (find_fish_of_digit(finder, digit, ROWS) || find_fish_of_digit(finder, digit, COLUMNS))
            return true;
    return false;
}
