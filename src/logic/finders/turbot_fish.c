/* Two houses that each need a digit, and that cannot both have it at their near ends, because those
 * see each other. One has it at its far end, so no cell that sees both far ends can have it.
 *
 * In a turbot fish, each house has a conjugate pair. It is a skyscraper if they are parallel lines
 * whose near ends are level, and a two-string kite if they are a row and a column whose near ends
 * share a box. In an empty rectangle one house is a box, and its ends are the arms of a cross. */
#include "logic/finders/conjugates.h"
#include "logic/finders/finders.h"
#include "logic/words.h"

/* A conjugate pair, with one of its cells chosen as the near end. */
struct string {
    int house;
    uint16_t near, far;
};

static struct string string_of(const struct conjugate_pair *pair, int near) {
    return (struct string){pair->house, pair->cells[near], pair->cells[1 - near]};
}

/* The group of lines that cross a row or a column. */
static enum house_group across(const struct house_index *index, int line) {
    return group_of(index, line) == ROWS ? COLUMNS : ROWS;
}

static bool share(const struct house_index *index, int cell, int other, enum house_group group) {
    return house_at(index, cell, group) == house_at(index, other, group);
}

/* ---- Two conjugate pairs -------------------------------------------------------------------- */

static nf_technique name_of(const struct house_index *index, const struct string strings[2]) {
    int first = strings[0].house, second = strings[1].house;
    if (!is_line(index, first) || !is_line(index, second))
        return NF_TECHNIQUE_TURBOT_FISH;
    if (group_of(index, first) != group_of(index, second)) {
        bool is_tied = is_block(index, house_at(index, strings[0].near, BOXES)) &&
                       share(index, strings[0].near, strings[1].near, BOXES);
        return is_tied ? NF_TECHNIQUE_TWO_STRING_KITE : NF_TECHNIQUE_TURBOT_FISH;
    }
    if (!share(index, strings[0].near, strings[1].near, across(index, first)))
        return NF_TECHNIQUE_TURBOT_FISH;
    return share(index, strings[0].far, strings[1].far, across(index, first))
               ? NF_TECHNIQUE_X_WING
               : NF_TECHNIQUE_SKYSCRAPER;
}

static void say_how_strings_meet(struct finder *finder, const struct string strings[2], int digit) {
    const struct house_index *index = finder->index;
    int house = strings[0].house;
    const uint16_t near[] = {strings[0].near, strings[1].near},
                   far[] = {strings[0].far, strings[1].far};
    if (finder->step->technique == NF_TECHNIQUE_SKYSCRAPER) {
        SAY(finder, "skyscraper",
            "These two towers stand on {ground}, where only one of {near} can be {digit}. So at "
            "least one of their tops, {far}, is {digit}.",
            house_slot(finder, house_at(index, near[0], across(index, house))),
            nfi_cells_slot(near, 2), digit_slot(digit), nfi_cells_slot(far, 2));
        NUDGE(finder, "skyscraper.nudge",
              "Look for two {kind}s that each have two places for {digit}, and that line up at one "
              "end.",
              kind_slot(finder, house), digit_slot(digit));
    } else if (finder->step->technique == NF_TECHNIQUE_TWO_STRING_KITE) {
        int box = house_at(index, near[0], BOXES);
        SAY(finder, "two-string-kite",
            "These two strings are tied in {box}, where only one of {near} can be {digit}. So at "
            "least one of their loose ends, {far}, is {digit}.",
            house_slot(finder, box), nfi_cells_slot(near, 2), digit_slot(digit),
            nfi_cells_slot(far, 2));
        NUDGE(finder, "two-string-kite.nudge",
              "Look for a row and a column that each have two places for {digit}, and that each "
              "have one of them in {box}.",
              digit_slot(digit), house_slot(finder, box));
    } else {
        SAY(finder, "turbot-fish",
            "The cells {near} see each other, so only one of them can be {digit}. So at least one "
            "of the other ends, {far}, is {digit}.",
            nfi_cells_slot(near, 2), digit_slot(digit), nfi_cells_slot(far, 2));
        NUDGE(finder, "turbot-fish.nudge",
              "Look at the two places for {digit} in {house}, and for another such pair that one "
              "of them sees.",
              digit_slot(digit), house_slot(finder, house));
    }
}

static void explain_strings(struct finder *finder, const struct string strings[2], int digit) {
    const uint16_t cells[] = {strings[0].far, strings[0].near, strings[1].near, strings[1].far};
    const uint32_t(*places)[PADDED_SIZE] = finder->board->places;
    int first = strings[0].house, second = strings[1].house;
    nf_candidate path[LENGTH(cells)];
    show_base(finder, first);
    show_base(finder, second);
    for (size_t i = 0; i < LENGTH(cells); i++) {
        nfi_show(finder, cells[i], bit_at(digit));
        path[i] = (nf_candidate){cells[i], digit + 1};
    }
    nfi_show_path(finder, path, LENGTH(path));
    SAY(finder, "two-pairs",
        "In {house}, {digit} must go in {cells|or}, and in {other_house}, in {other_cells|or}.",
        house_slot(finder, first), digit_slot(digit),
        nfi_positions_slot(finder, first, places[first][digit]), house_slot(finder, second),
        nfi_positions_slot(finder, second, places[second][digit]));
    say_how_strings_meet(finder, strings, digit);
    SAY(finder, "sees-both", "No cell that sees both can be {digit}.", digit_slot(digit));
    nfi_say_eliminations(finder);
}

static bool try_strings(struct finder *finder, const struct string strings[2], int digit) {
    const uint16_t far[] = {strings[0].far, strings[1].far};
    if (!are_peers(&finder->index->graph, strings[0].near, strings[1].near) || far[0] == far[1] ||
        far[0] == strings[1].near || far[1] == strings[0].near)
        return false;
    /* A caller who asks for turbot fish by name also gets those that have another name. */
    nf_technique wanted = finder->method->technique;
    bool takes_all = wanted == NF_TECHNIQUE_TURBOT_FISH && wants_every_size(finder);
    if ((!takes_all && name_of(finder->index, strings) != wanted) ||
        !nfi_clear_blockers(finder, far, 2, digit))
        return false;
    if (finder->step->explain)
        explain_strings(finder, strings, digit);
    return report_step(finder);
}

bool nfi_find_turbot_fish(struct finder *finder) {
    FOR_BITS (digit, digits_changed_since(finder->board, finder->since)) {
        struct conjugate_pair pairs[MAX_FULL_HOUSES];
        int count = nfi_list_conjugates(finder->board, digit, pairs);
        for (int i = 0; i < count; i++)
            for (int j = i + 1; j < count; j++)
                for (int ends = 0; ends < 4; ends++) {
                    const struct string strings[] = {string_of(&pairs[i], ends / 2),
                                                     string_of(&pairs[j], ends % 2)};
                    if (try_strings(finder, strings, digit))
                        return true;
                }
    }
    return false;
}

/* ---- Empty rectangles ----------------------------------------------------------------------- */

/* A box's places for a digit lie in two lines. The near end of a string is in one, and the other is
 * the cross's far arm. */
struct cross {
    int digit;
    int box, near_line, far_line;
    struct string string;
    struct grid_set near_arm, far_arm;
};

static void explain_cross(struct finder *finder, const struct cross *cross) {
    const struct string *string = &cross->string;
    nf_candidate near = {string->near, cross->digit + 1}, far = {string->far, cross->digit + 1};
    show_base(finder, cross->box);
    show_base(finder, string->house);
    show_cover(finder, cross->near_line);
    show_cover(finder, cross->far_line);
    nfi_show_set(finder, set_or(cross->near_arm, cross->far_arm), bit_at(cross->digit));
    nfi_show(finder, string->near, bit_at(cross->digit));
    nfi_show(finder, string->far, bit_at(cross->digit));
    nfi_show_path(finder, (nf_candidate[]){far, near}, 2);
    FOR_SET (cell, cross->near_arm)
        nfi_show_link(finder, near, (nf_candidate){cell, cross->digit + 1}, false);
    SAY(finder, "empty-rectangle.cross",
        "In {box}, {digit} fits only in a cross made by {line} and {other_line}.",
        house_slot(finder, cross->box), digit_slot(cross->digit),
        house_slot(finder, cross->near_line), house_slot(finder, cross->far_line));
    SAY(finder, "empty-rectangle.pair",
        "In {house}, it must go in {far} or {near}, and {near} would push the {digit} of {box} "
        "into {line}. Either way, no other cell of {line} that sees {far} can be {digit}.",
        house_slot(finder, string->house), cell_slot(string->far), cell_slot(string->near),
        digit_slot(cross->digit), house_slot(finder, cross->box),
        house_slot(finder, cross->far_line));
    nfi_say_eliminations(finder);
    NUDGE(finder, "empty-rectangle.nudge",
          "In {box}, the places for {digit} make a cross. Follow its arms to a {kind} with only "
          "two places for {digit}.",
          house_slot(finder, cross->box), digit_slot(cross->digit),
          kind_slot(finder, string->house));
}

/* Tries the cross whose near arm is in line with the string's near end, along a row or a column. */
static bool try_cross(struct finder *finder, int digit, int box, struct string string,
                      enum house_group along) {
    const struct house_index *index = finder->index;
    int near_line = house_at(index, string.near, along);
    struct grid_set places = set_and(finder->grid_sets.digits[digit], index->house_cells[box]);
    if (near_line == string.house || !sets_meet(index, &places, &index->house_cells[near_line]))
        return false;
    struct grid_set far_arm = set_without(places, index->house_cells[near_line]);
    if (set_is_empty(far_arm))
        return false;
    int far_line = house_at(index, set_first(far_arm), across(index, near_line));
    /* With only two places in the box, the pattern is a turbot fish. */
    if (!set_is_within(index, &far_arm, &index->house_cells[far_line]) ||
        (set_count(places) == 2 && !wants_every_size(finder)))
        return false;

    struct grid_set targets =
        set_and(index->house_cells[far_line], peers_of(&index->graph, string.far));
    nfi_eliminate_set(finder, set_without(targets, index->house_cells[box]), bit_at(digit));
    if (!has_eliminations(finder))
        return false;
    if (finder->step->explain)
        explain_cross(finder, &(struct cross){digit, box, near_line, far_line, string,
                                              set_without(places, far_arm), far_arm});
    return report_step(finder);
}

static bool try_box(struct finder *finder, int digit, int box, const struct conjugate_pair *pair) {
    const struct grid_set *cells = &finder->index->house_cells[box];
    if (set_has(cells, pair->cells[0]) || set_has(cells, pair->cells[1]))
        return false;
    for (int near = 0; near < 2; near++)
        if (try_cross(finder, digit, box, string_of(pair, near), COLUMNS) ||
            try_cross(finder, digit, box, string_of(pair, near), ROWS))
            return true;
    return false;
}

bool nfi_find_empty_rectangle(struct finder *finder) {
    nfi_grid_sets(finder);
    FOR_BITS (digit, digits_changed_since(finder->board, finder->since)) {
        struct conjugate_pair pairs[MAX_FULL_HOUSES];
        int count = nfi_list_conjugates(finder->board, digit, pairs);
        for (int box = 0; box < finder->index->house_count; box++) {
            if (!is_block(finder->index, box) || !several_bits(finder->board->places[box][digit]))
                continue;
            for (int i = 0; i < count; i++)
                if (try_box(finder, digit, box, &pairs[i]))
                    return true;
        }
    }
    return false;
}
