/* Writing a diagnosis as sentences. */
#include <inttypes.h>

#include "base/bits.h"
#include "base/buffer.h"
#include "base/context.h"
#include "puzzle/puzzle.h"

/* A larger set of givens that cannot stand together tells a reader nothing. */
enum { LONGEST_TOLD_CONFLICT = 40 };

static void put_cell(nf_buffer *out, const nf_puzzle *puzzle, int cell) {
    nfi_printf(out, "r%dc%d", cell / puzzle->size + 1, cell % puzzle->size + 1);
}

/* Writes " r1c2=3", or just " r1c2" if the value is 0. */
static void put_given(nf_buffer *out, const nf_puzzle *puzzle, int cell, int value) {
    nfi_put_char(out, ' ');
    put_cell(out, puzzle, cell);
    if (value)
        nfi_printf(out, "=%c", puzzle->symbols[value - 1]);
}

/* Ends a sentence with some cells, and their givens if they have any. */
static void put_givens(nf_buffer *out, const nf_puzzle *puzzle, const uint16_t *cells,
                       size_t count) {
    for (size_t i = 0; i < count; i++)
        put_given(out, puzzle, cells[i], puzzle->givens[cells[i]]);
    nfi_put(out, ".\n");
}

static void put_marked(nf_buffer *out, const nf_diagnosis *diagnosis) {
    put_givens(out, diagnosis->puzzle, diagnosis->cells, diagnosis->cell_count);
}

/* Writes a count of two or more, in words up to ten. */
static void put_count(nf_buffer *out, size_t count) {
    static const char *const WORDS[] = {"two",   "three", "four", "five", "six",
                                        "seven", "eight", "nine", "ten"};
    if (count - 2 < LENGTH(WORDS))
        nfi_put(out, WORDS[count - 2]);
    else
        nfi_printf(out, "%zu", count);
}

/* ---- Repairs -------------------------------------------------------------------------------- */

static const char *outcome_of(nf_verdict verdict) {
    return verdict == NF_UNIQUE     ? "exactly one solution"
           : verdict == NF_MULTIPLE ? "several solutions"
                                    : "a solution";
}

/* Writes one sentence for the repairs of a cell that have this verdict, if there are any. */
static void say_repairs_of_cell(nf_buffer *out, const nf_diagnosis *diagnosis, int cell,
                                nf_verdict verdict) {
    const nf_puzzle *puzzle = diagnosis->puzzle;
    uint32_t changes = 0;
    bool removal = false;
    for (size_t i = 0; i < diagnosis->repair_count; i++) {
        nf_edit repair = diagnosis->repairs[i];
        if (repair.cell == cell && repair.verdict == verdict) {
            changes |= value_bit(repair.value);
            removal |= !repair.value;
        }
    }
    if (!changes && !removal)
        return;
    nfi_printf(out, "%s the %c in ", changes ? "Changing" : "Removing",
               puzzle->symbols[puzzle->givens[cell] - 1]);
    put_cell(out, puzzle, cell);
    for (uint32_t rest = changes; rest; rest &= rest - 1) {
        const char *joint = several_bits(rest) ? "," : " or";
        nfi_printf(out, "%s %c", rest == changes ? " to" : joint,
                   puzzle->symbols[lowest_bit(rest)]);
    }
    nfi_printf(out, "%s gives %s.\n", changes && removal ? ", or removing it," : "",
               outcome_of(verdict));
}

static void say_suspects(nf_buffer *out, const nf_diagnosis *diagnosis) {
    const nf_puzzle *puzzle = diagnosis->puzzle;
    bool may_lack_one = diagnosis->verdict == NF_MULTIPLE;
    if (diagnosis->suspect_count == 1) {
        nfi_printf(out, "%s given is probably wrong; check it against your copy:",
                   may_lack_one ? "Unless a given is missing, this" : "This");
    } else {
        nfi_printf(out, "%s of these ", may_lack_one ? "Unless a given is missing, one" : "One");
        put_count(out, diagnosis->suspect_count);
        nfi_put(out, " is probably wrong; check them against your copy:");
    }
    put_givens(out, puzzle, diagnosis->suspects, diagnosis->suspect_count);
    for (size_t i = 0; i < diagnosis->suspect_count; i++)
        say_repairs_of_cell(out, diagnosis, diagnosis->suspects[i], NF_UNIQUE);
}

static void put_cage(nf_buffer *out, const nf_puzzle *puzzle, size_t index) {
    const uint16_t *cells = NULL;
    int sum = 0, first = puzzle->cell_count;
    for (size_t i = nf_puzzle_cage(puzzle, index, &sum, &cells); i-- > 0;)
        first = cells[i] < first ? cells[i] : first;
    nfi_printf(out, "the %d of cage %zu, at ", sum, index + 1);
    put_cell(out, puzzle, first);
}

/* Writes a sentence for each cage that has repairs with this verdict. They lie together. */
static void say_cage_repairs(nf_buffer *out, const nf_diagnosis *diagnosis, nf_verdict verdict) {
    const nf_cage_edit *edits = diagnosis->cage_repairs;
    for (size_t first = 0, end; first < diagnosis->cage_repair_count; first = end) {
        for (end = first; end < diagnosis->cage_repair_count &&
                          edits[end].cage == edits[first].cage &&
                          edits[end].verdict == edits[first].verdict;)
            end++;
        if (edits[first].verdict != verdict)
            continue;
        nfi_put(out, verdict == NF_UNDECIDED ? "The search could not rule out " : "Changing ");
        put_cage(out, diagnosis->puzzle, edits[first].cage);
        for (size_t i = first; i < end && verdict != NF_UNDECIDED; i++)
            nfi_printf(out, "%s %d",
                       i == first     ? ", to"
                       : i + 1 == end ? " or"
                                      : ",",
                       edits[i].sum);
        if (verdict != NF_UNDECIDED)
            nfi_printf(out, " gives %s", outcome_of(verdict));
        nfi_put(out, ".\n");
    }
}

static size_t count_suspect_cages(const nf_diagnosis *diagnosis) {
    const nf_cage_edit *edits = diagnosis->cage_repairs;
    size_t count = 0;
    for (size_t i = 0; i < diagnosis->cage_repair_count && edits[i].verdict == NF_UNIQUE; i++)
        count += i == 0 || edits[i].cage != edits[i - 1].cage;
    return count;
}

static void say_suspect_cages(nf_buffer *out, const nf_diagnosis *diagnosis, size_t count) {
    bool may_lack_one = diagnosis->verdict == NF_MULTIPLE;
    if (diagnosis->suspect_count) {
        nfi_put(out, "The slip may instead be in the sum of a cage.\n");
    } else if (count == 1) {
        nfi_printf(out, "%s cage's sum is probably wrong; check it against your copy.\n",
                   may_lack_one ? "Unless a cage or a given is missing, this" : "This");
    } else {
        nfi_printf(out, "%s sum of one of these ",
                   may_lack_one ? "Unless a cage or a given is missing, the" : "The");
        put_count(out, count);
        nfi_put(out, " cages is probably wrong; check them against your copy.\n");
    }
    say_cage_repairs(out, diagnosis, NF_UNIQUE);
}

/* A proper puzzle with one slip has a repair with exactly one solution. So the other repairs are
 * told only if there is none. */
static void say_repairs(nf_buffer *out, const nf_diagnosis *diagnosis) {
    size_t suspect_cages = count_suspect_cages(diagnosis);
    if (diagnosis->cage_total != diagnosis->grid_total)
        nfi_printf(out, "The cages total %d, not %d.\n", diagnosis->cage_total,
                   diagnosis->grid_total);
    if (diagnosis->suspect_count)
        say_suspects(out, diagnosis);
    if (suspect_cages)
        say_suspect_cages(out, diagnosis, suspect_cages);
    if (!diagnosis->suspect_count && !suspect_cages) {
        for (int cell = 0; cell < diagnosis->puzzle->cell_count; cell++) {
            say_repairs_of_cell(out, diagnosis, cell, NF_MULTIPLE);
            say_repairs_of_cell(out, diagnosis, cell, NF_SOLVED);
        }
        say_cage_repairs(out, diagnosis, NF_MULTIPLE);
    }
    if (diagnosis->unchecked_count) {
        nfi_put(out, "The search could not rule out a slip in:");
        put_givens(out, diagnosis->puzzle, diagnosis->unchecked, diagnosis->unchecked_count);
    }
    say_cage_repairs(out, diagnosis, NF_UNDECIDED);
    bool has_cages = nf_puzzle_cage_count(diagnosis->puzzle) > 0;
    if (diagnosis->verdict != NF_MULTIPLE && (diagnosis->cell_count || has_cages) &&
        !diagnosis->repair_count && !diagnosis->unchecked_count && !diagnosis->cage_repair_count)
        nfi_put(out,
                has_cages
                    ? "Changing just one given or one sum is not enough to make it solvable, so "
                      "check the cages too.\n"
                    : "Removing or changing just one given is not enough to make it solvable.\n");
}

/* ---- Verdicts ------------------------------------------------------------------------------- */

static nf_status say_clashes(nf_context *context, nf_buffer *out, const nf_diagnosis *diagnosis) {
    const nf_fault *fault = NULL;
    TRY(nf_validate(context, diagnosis->puzzle, &fault));
    if (!fault)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "the diagnosis is not that of its puzzle");
    nfi_printf(out, "The givens clash: %s.\n", fault->message);
    if (diagnosis->cell_count > fault->cell_count) {
        nfi_put(out, "All the cells that clash:");
        put_marked(out, diagnosis);
    }
    return NF_OK;
}

static void say_conflict(nf_buffer *out, const nf_diagnosis *diagnosis) {
    nfi_put(out, "The puzzle has no solution.\n");
    if (!diagnosis->cell_count) {
        nfi_printf(out, "No given is to blame: its %s allow none even on an empty grid.\n",
                   diagnosis->puzzle->has_candidates ? "candidates and rules" : "rules");
        return;
    }
    if (diagnosis->cell_count > LONGEST_TOLD_CONFLICT)
        return;
    if (diagnosis->cell_count == 1)
        nfi_put(out, "This given cannot stand:");
    else
        nfi_printf(out, "These %zu givens cannot stand together:", diagnosis->cell_count);
    put_marked(out, diagnosis);
}

/* In a saved game, the mistake is usually a pencil mark that was wrongly removed, and not a given.
 * So if the givens alone have one solution, this names the digits of it that the candidates lack.
 * Above 9x9 it does nothing, since the givens alone could take hours to decide. */
static nf_status say_lost_candidates(nf_context *context, nf_buffer *out, const nf_puzzle *puzzle) {
    if (!puzzle->has_candidates || puzzle->size > CLASSIC_SIZE)
        return NF_OK;
    nf_puzzle unmarked;
    nf_puzzle_copy(&unmarked, puzzle);
    unmarked.has_candidates = false;
    uint8_t solution[CLASSIC_CELLS];
    nf_verdict verdict = NF_UNDECIDED;
    TRY(nf_solve(context, &unmarked, solution, sizeof solution, &verdict));
    if (verdict != NF_UNIQUE)
        return NF_OK;
    nfi_put(out, "The givens alone have exactly one solution, but the candidates leave out:");
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (!(puzzle->candidates[cell] >> (solution[cell] - 1) & 1))
            put_given(out, puzzle, cell, solution[cell]);
    nfi_put(out, ".\n");
    return NF_OK;
}

static void say_solutions(nf_buffer *out, const nf_diagnosis *diagnosis) {
    nfi_printf(out, "The puzzle has %s%" PRIu64 " solutions.\n",
               diagnosis->more_solutions ? "at least " : "", diagnosis->solution_count);
    for (int i = 0; i < 2; i++) {
        nfi_put(out, i ? "Another: " : "One:     ");
        for (int cell = 0; cell < diagnosis->puzzle->cell_count; cell++)
            nfi_put_char(out, diagnosis->puzzle->symbols[diagnosis->solutions[i][cell] - 1]);
        nfi_put_char(out, '\n');
    }
    nfi_printf(out, "They differ in %zu cell%s:", diagnosis->cell_count,
               diagnosis->cell_count == 1 ? "" : "s");
    put_marked(out, diagnosis);
    nfi_put(out, "Adding");
    for (size_t i = 0; i < diagnosis->addition_count; i++)
        put_given(out, diagnosis->puzzle, diagnosis->additions[i].cell,
                  diagnosis->additions[i].value);
    nfi_put(out, " leaves only the first.\n");
}

nf_status nf_write_diagnosis(nf_context *context, const nf_diagnosis *diagnosis, nf_buffer *out) {
    REQUIRE(context, context && diagnosis && out);
    switch (diagnosis->verdict) {
    case NF_INVALID:
        TRY(say_clashes(context, out, diagnosis));
        say_repairs(out, diagnosis);
        break;
    case NF_UNSOLVABLE:
        say_conflict(out, diagnosis);
        TRY(say_lost_candidates(context, out, diagnosis->puzzle));
        say_repairs(out, diagnosis);
        break;
    case NF_MULTIPLE:
        say_solutions(out, diagnosis);
        say_repairs(out, diagnosis);
        break;
    case NF_UNIQUE:
        nfi_put(out, "The puzzle has exactly one solution.\n");
        break;
    default:
        nfi_put(out, "The search stopped before it could tell how many solutions there are.\n");
        return nfi_buffer_status(context, out);
    }
    if (!diagnosis->complete)
        nfi_put(out, "The search stopped early: all this is true, but there may be more to say, "
                     "or fewer cells may do.\n");
    return nfi_buffer_status(context, out);
}
