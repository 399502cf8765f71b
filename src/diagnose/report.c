/* Writing a diagnosis as sentences or as JSON. */
#include <inttypes.h>

#include "base/buffer.h"
#include "base/context.h"
#include "puzzle/puzzle.h"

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

/* Ends a sentence with the marked cells, and their givens if they have any. */
static void put_marked(nf_buffer *out, const nf_diagnosis *diagnosis) {
    for (size_t i = 0; i < diagnosis->cell_count; i++) {
        int cell = diagnosis->cells[i];
        put_given(out, diagnosis->puzzle, cell, diagnosis->puzzle->givens[cell]);
    }
    nfi_put(out, ".\n");
}

/* Writes one of the solutions in the puzzle's symbols, and returns its length. */
static int spell_solution(const nf_diagnosis *diagnosis, int index, char text[NF_MAX_CELLS]) {
    const nf_puzzle *puzzle = diagnosis->puzzle;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        text[cell] = puzzle->symbols[diagnosis->solutions[index][cell] - 1];
    return puzzle->cell_count;
}

/* Writes one sentence for the repairs from `first` on that share a cell and a verdict, and returns
 * the repair after them. */
static const nf_edit *say_repairs_of_cell(nf_buffer *out, const nf_puzzle *puzzle,
                                          const nf_edit *first, const nf_edit *end) {
    const nf_edit *next = first, *changes = first->value ? first : first + 1;
    while (next < end && next->cell == first->cell && next->verdict == first->verdict)
        next++;
    nfi_printf(out, "%s the %c in ", first->value ? "Changing" : "Removing",
               puzzle->symbols[puzzle->givens[first->cell] - 1]);
    put_cell(out, puzzle, first->cell);
    if (first != changes && changes != next)
        nfi_put(out, ", or changing it");
    for (const nf_edit *change = changes; change < next; change++) {
        const char *joint = change + 1 == next ? " or" : ",";
        nfi_printf(out, "%s %c", change == changes ? " to" : joint,
                   puzzle->symbols[change->value - 1]);
    }
    nfi_printf(out, "%s gives %s.\n", first != changes && changes != next ? "," : "",
               first->verdict == NF_UNIQUE ? "exactly one solution" : "several solutions");
    return next;
}

static void say_repairs(nf_buffer *out, const nf_diagnosis *diagnosis) {
    const nf_edit *end = diagnosis->repairs + diagnosis->repair_count;
    for (const nf_edit *repair = diagnosis->repairs; repair < end;)
        repair = say_repairs_of_cell(out, diagnosis->puzzle, repair, end);
    if (!diagnosis->repair_count && diagnosis->cell_count && diagnosis->complete)
        nfi_put(out, "Removing or changing just one given is not enough to make it solvable.\n");
}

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
        char text[NF_MAX_CELLS];
        int length = spell_solution(diagnosis, i, text);
        nfi_printf(out, "%s %.*s\n", i ? "Another:" : "One:    ", length, text);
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

static void put_json_edits(nf_buffer *out, const char *key, const nf_edit *edits, size_t count) {
    nfi_printf(out, ",\"%s\":[", key);
    for (size_t i = 0; i < count; i++)
        nfi_printf(out, "%s{\"cell\":%d,\"value\":%d,\"verdict\":\"%s\"}", i ? "," : "",
                   edits[i].cell, edits[i].value, nf_verdict_name(edits[i].verdict));
    nfi_put_char(out, ']');
}

static void put_json_solutions(nf_buffer *out, const nf_diagnosis *diagnosis) {
    nfi_put(out, ",\"solutions\":[");
    for (int i = 0; i < 2 && diagnosis->solutions[i]; i++) {
        char text[NF_MAX_CELLS];
        int length = spell_solution(diagnosis, i, text);
        nfi_put(out, i ? "," : "");
        nf_buffer_append_json(out, text, (size_t)length);
    }
    nfi_put_char(out, ']');
}

nf_status nf_diagnosis_json(nf_context *context, const nf_diagnosis *diagnosis, nf_buffer *out) {
    REQUIRE(context, diagnosis && out);
    nfi_printf(out, "{\"verdict\":\"%s\",\"complete\":%s,\"count\":%" PRIu64 ",\"more\":%s",
               nf_verdict_name(diagnosis->verdict), diagnosis->complete ? "true" : "false",
               diagnosis->solution_count, diagnosis->more_solutions ? "true" : "false");
    nfi_put(out, ",\"cells\":[");
    for (size_t i = 0; i < diagnosis->cell_count; i++)
        nfi_printf(out, "%s%d", i ? "," : "", diagnosis->cells[i]);
    nfi_put_char(out, ']');
    put_json_edits(out, "repairs", diagnosis->repairs, diagnosis->repair_count);
    put_json_solutions(out, diagnosis);
    put_json_edits(out, "additions", diagnosis->additions, diagnosis->addition_count);
    nfi_put_char(out, '}');
    return nfi_buffer_status(context, out);
}
