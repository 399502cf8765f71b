#include "diagnose/clue_changes.h"

#include <string.h>

#include "base/bits.h"
#include "puzzle/rules/rule.h"

enum { OFF_BOARD = UINT16_MAX, SIDES = 4, DIRECTIONS = 8 };

struct offer {
    const nf_puzzle *puzzle;
    nf_clue_edit typed, edit;
    uint16_t cells[NF_MAX_CELLS + 1];
    clue_edit_fn *receive;
    void *user;
    bool wanted;
};

const char *nf_clue_change_name(nf_clue_change change) {
    static const char *const names[] = {NULL, "value", "reverse", "kind", "move", "reshape"};
    return (size_t)change < LENGTH(names) ? names[change] : NULL;
}

static void restore(struct offer *offer) {
    offer->edit = offer->typed;
    offer->edit.cells =
        memcpy(offer->cells, offer->typed.cells, offer->typed.cell_count * sizeof *offer->cells);
}

/* Hands over the clue as it has been edited, and makes it the typed one again. */
static void hand_over(struct offer *offer) {
    offer->wanted = offer->wanted && offer->receive(offer->user, &offer->edit);
    restore(offer);
}

/* The directions across a side come first. */
static uint16_t neighbour(int size, int cell, int direction) {
    static const int DOWN[] = {-1, 1, 0, 0, -1, -1, 1, 1}, ACROSS[] = {0, 0, -1, 1, -1, 1, -1, 1};
    int row = cell / size + DOWN[direction], column = cell % size + ACROSS[direction];
    bool inside = row >= 0 && row < size && column >= 0 && column < size;
    return inside ? (uint16_t)(row * size + column) : OFF_BOARD;
}

/* A cage's other sums are tried along with the givens, and an arrow's value is part of its shape.
 */
static void offer_values(struct offer *offer) {
    const nf_clue_kind *kind = offer->typed.kind;
    int size = offer->puzzle->size, typed = offer->typed.value;
    if (!kind->has_value || kind == &nfi_killer.clue || kind->geometry == NF_GEOMETRY_ARROW)
        return;
    for (int place = 1; kind->value_form == NF_VALUE_LIST && place <= typed; place *= LIST_BASE)
        for (int value = 1; value <= size; value++) {
            offer->edit.value = typed + (value - typed / place % LIST_BASE) * place;
            if (offer->edit.value != typed)
                hand_over(offer);
        }
    int most = kind->value_form == NF_VALUE_LIST ? -1 : size * size;
    for (int value = kind->has_default; value <= most; value++) {
        offer->edit.value = value;
        if (value != typed)
            hand_over(offer);
    }
}

static void offer_reversal(struct offer *offer) {
    nf_geometry geometry = offer->typed.kind->geometry;
    if (geometry != NF_GEOMETRY_LINE && geometry != NF_GEOMETRY_ARROW &&
        geometry != NF_GEOMETRY_OUTSIDE)
        return;
    for (size_t i = 0, count = offer->typed.cell_count; i < count; i++)
        offer->cells[i] = offer->typed.cells[count - 1 - i];
    hand_over(offer);
}

static bool are_opposites(const char *one, const char *other) {
    static const char *const PAIRS[] = {"white-dot", "black-dot",    "odd-cell",
                                        "even-cell", "minimum-cell", "maximum-cell"};
    for (size_t i = 0; i < LENGTH(PAIRS); i++)
        if (strcmp(one, PAIRS[i]) == 0)
            return strcmp(other, PAIRS[i ^ 1]) == 0;
    return false;
}

/* A clue is mistaken for its opposite, or for another kind on the same board. */
static void offer_kinds(struct offer *offer) {
    const nf_clue_kind *typed = offer->typed.kind;
    for (const struct rule *const *rule = nfi_rules; *rule; rule++) {
        const nf_clue_kind *kind = &(*rule)->clue;
        if (kind == typed || kind->geometry != typed->geometry ||
            !(nfi_has_rule(offer->puzzle, *rule) || are_opposites(typed->name, kind->name)))
            continue;
        offer->edit.kind = kind;
        if (kind->has_default || !kind->has_value)
            offer->edit.value = nfi_default_value(*rule, offer->puzzle->size);
        hand_over(offer);
    }
}

static void offer_moves(struct offer *offer) {
    for (int direction = 0; direction < SIDES; direction++) {
        for (size_t i = 0; i < offer->typed.cell_count; i++)
            offer->cells[i] = neighbour(offer->puzzle->size, offer->cells[i], direction);
        hand_over(offer);
    }
}

/* One cell is left out, is moved to a neighbour, or gains a neighbour before or after it. */
static void offer_shapes(struct offer *offer) {
    nf_geometry geometry = offer->typed.kind->geometry;
    bool is_line = geometry == NF_GEOMETRY_LINE || geometry == NF_GEOMETRY_ARROW;
    size_t count = offer->typed.cell_count;
    if (!is_line && geometry != NF_GEOMETRY_REGION && geometry != NF_GEOMETRY_EDGE)
        return;
    for (size_t i = 0; i < count; i++) {
        uint16_t *at = offer->cells + i;
        memmove(at, at + 1, (count - i - 1) * sizeof *at);
        offer->edit.cell_count--;
        hand_over(offer);
        for (int direction = 0; direction < (geometry == NF_GEOMETRY_REGION ? SIDES : DIRECTIONS);
             direction++) {
            uint16_t beside = neighbour(offer->puzzle->size, *at, direction);
            *at = beside;
            hand_over(offer);
            for (size_t place = is_line && i == 0 ? 0 : 1; place < 2; place++) {
                memmove(at + place + 1, at + place, (count - i - place) * sizeof *at);
                at[place] = beside;
                offer->edit.cell_count++;
                hand_over(offer);
            }
        }
    }
}

/* An edge lies to the right of its first cell, or below it. One off the board is refused later. */
static void offer_places(struct offer *offer) {
    const int steps[] = {1, offer->puzzle->size};
    int ways = offer->typed.kind->geometry == NF_GEOMETRY_EDGE ? 2 : 1;
    for (int cell = 0; cell < offer->puzzle->cell_count; cell++)
        for (int way = 0; way < ways; way++) {
            offer->cells[0] = (uint16_t)cell;
            offer->cells[1] = (uint16_t)(cell + steps[way]);
            hand_over(offer);
        }
}

static bool make_offers(void (*offer_each)(struct offer *), const nf_puzzle *puzzle,
                        const struct clue *clue, nf_clue_change change, clue_edit_fn *receive,
                        void *user) {
    struct offer offer = {.puzzle = puzzle,
                          .typed = {change, &nfi_rules[clue->rule]->clue, clue->value, clue->count,
                                    cells_of_clue(puzzle, clue)},
                          .receive = receive,
                          .user = user,
                          .wanted = true};
    restore(&offer);
    offer_each(&offer);
    return offer.wanted;
}

bool nfi_offer_changes(const nf_puzzle *puzzle, const struct clue *clue, nf_clue_change change,
                       clue_edit_fn *receive, void *user) {
    static void (*const OFFERS[])(struct offer *) = {[NF_CHANGE_VALUE] = offer_values,
                                                     [NF_CHANGE_REVERSE] = offer_reversal,
                                                     [NF_CHANGE_KIND] = offer_kinds,
                                                     [NF_CHANGE_MOVE] = offer_moves,
                                                     [NF_CHANGE_RESHAPE] = offer_shapes};
    return make_offers(OFFERS[change], puzzle, clue, change, receive, user);
}

void nfi_offer_places(const nf_puzzle *puzzle, const struct clue *clue, clue_edit_fn *receive,
                      void *user) {
    make_offers(offer_places, puzzle, clue, NF_CHANGE_MOVE, receive, user);
}
