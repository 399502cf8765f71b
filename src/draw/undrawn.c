/* Characters cannot draw most clues, so on a terminal they are listed below their rules:
 *
 *     Thermometer: values rise from the bulb to the tip.
 *       r2c3 r1c2 r1c1
 *     Sandwich: the values between the 1 and the 9 of a row or column add up to ...
 *       15: r3c1 … r3c9;  0: r1c7 … r9c7
 */
#include "base/buffer.h"
#include "draw/scene.h"

enum { LINE_LENGTH = 78 };

static void put_cells(nf_buffer *out, int size, const uint16_t *cells, int count) {
    for (int i = 0; i < count; i++)
        nfi_printf(out, "%sr%dc%d", i ? " " : "", cells[i] / size + 1, cells[i] % size + 1);
}

static void put_value(nf_buffer *out, const nf_puzzle *puzzle, const struct clue *clue) {
    const nf_clue_kind *kind = &nfi_rules[clue->rule]->clue;
    int values[MAX_LIST_LENGTH + 1];
    if (kind->value_form == NF_VALUE_LIST)
        for (int i = 0, count = nfi_unpack_list(clue->value, values); i < count; i++)
            nfi_put_char(out, puzzle->symbols[values[i] - 1]);
    else
        nfi_put(out, nfi_value_text(kind, clue->value).text);
}

static void put_clue(nf_buffer *out, const nf_puzzle *puzzle, const struct clue *clue) {
    const struct rule *rule = nfi_rules[clue->rule];
    nf_geometry geometry = rule->clue.geometry;
    const uint16_t *cells = cells_of_clue(puzzle, clue);
    int size = puzzle->size, count = clue->count;
    if (geometry != NF_GEOMETRY_ARROW && !has_usual_value(puzzle, clue)) {
        put_value(out, puzzle, clue);
        nfi_put(out, ": ");
    }
    /* These many cells come before the sign, if the clue has two parts. */
    int first = geometry == NF_GEOMETRY_ARROW    ? clue->value
                : geometry == NF_GEOMETRY_HALVES ? count / 2
                                                 : count;
    bool straight = stands_outside(geometry);
    put_cells(out, size, cells, straight ? 1 : first);
    if (straight && count > 1) {
        nfi_put(out, " … ");
        put_cells(out, size, cells + count - 1, 1);
    } else if (first < count) {
        nfi_put(out, geometry == NF_GEOMETRY_ARROW ? " → " : " = ");
        put_cells(out, size, cells + first, count - first);
    }
}

/* Short clues share a line. */
static void put_clues(nf_buffer *out, const nf_puzzle *puzzle, struct clue_range clues) {
    nf_buffer item = {0};
    size_t used = 0;
    for (int i = 0; i < clues.count; i++) {
        nf_buffer_clear(&item);
        put_clue(&item, puzzle, &clues.first[i]);
        out->failed |= item.failed;
        bool fits = used && used + 3 + item.length <= LINE_LENGTH;
        nfi_printf(out, "%s  %s", fits ? ";" : used ? "\n" : "", nf_buffer_text(&item));
        used = (fits ? used + 3 : 2) + item.length;
    }
    nfi_put(out, used ? "\n" : "");
    nfi_buffer_release(&item);
}

/* Lines between cells can show cages only if none overlap. */
static bool cages_overlap(const struct scene *scene) {
    struct clue_range cages = nfi_clues_of(scene->puzzle, &nfi_killer);
    for (int cage = 0; cage < cages.count; cage++)
        for (int i = 0; i < cages.first[cage].count; i++)
            if (scene->cells[cells_of_clue(scene->puzzle, &cages.first[cage])[i]].cage != cage)
                return true;
    return false;
}

void nfi_list_undrawn(const struct scene *scene, nf_buffer *out) {
    const nf_puzzle *puzzle = scene->puzzle;
    FOR_EACH_RULE_OF (puzzle, rule) {
        if ((*rule)->invisible || (*rule)->bit == NF_RULE_CLUES ||
            (*rule == &nfi_killer && cages_overlap(scene))) {
            nfi_printf(out, "%s\n", nfi_state_rule(*rule, puzzle->size, scene->language).text);
            put_clues(out, puzzle, nfi_clues_of(puzzle, *rule));
        }
    }
}
