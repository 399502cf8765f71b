/* A textbook search's moves, in words. */
#include "base/bits.h"
#include "base/buffer.h"
#include "base/context.h"
#include "puzzle/puzzle.h"

const char *nf_move_kind_name(nf_move_kind kind) {
    static const char *const names[] = {NULL, "place", "undo", "dead-end"};
    return (size_t)kind < LENGTH(names) ? names[kind] : NULL;
}

const char *nf_move_reason_name(nf_move_reason reason) {
    static const char *const names[] = {NULL,           "guess",   "naked-single", "hidden-single",
                                        "no-candidate", "no-place"};
    return (size_t)reason < LENGTH(names) ? names[reason] : NULL;
}

static bool is_move_of(const nf_puzzle *puzzle, const nf_move *move) {
    bool has_cell = move->cell >= 0 && move->cell < puzzle->cell_count;
    bool has_value = move->value >= 1 && move->value <= puzzle->size;
    bool has_house = nf_house_kind_name(move->house_kind) && move->house_index >= 0 &&
                     move->house_index < puzzle->size;
    if (move->kind == NF_MOVE_DEAD_END)
        return move->reason == NF_REASON_NO_PLACE ? has_value && has_house : has_cell;
    return nf_move_kind_name(move->kind) && has_cell && has_value &&
           (has_house || move->reason != NF_REASON_HIDDEN_SINGLE);
}

/* A trace may have millions of lines, and printf() would take most of its time. */
static void put_from_1(nf_buffer *out, const char *before, int index) {
    nfi_put(out, before);
    if (index + 1 >= 10)
        nfi_put_char(out, (char)('0' + (index + 1) / 10));
    nfi_put_char(out, (char)('0' + (index + 1) % 10));
}

static void put_cell(nf_buffer *out, const nf_puzzle *puzzle, int cell) {
    put_from_1(out, " r", cell / puzzle->size);
    put_from_1(out, "c", cell % puzzle->size);
}

static void put_house(nf_buffer *out, const char *before, const nf_move *move) {
    nfi_put(out, before);
    nfi_put(out, nf_house_kind_name(move->house_kind));
    put_from_1(out, " ", move->house_index);
}

static void put_dead_end(nf_buffer *out, const nf_puzzle *puzzle, const nf_move *move) {
    nfi_put(out, "dead end:");
    if (move->reason == NF_REASON_NO_PLACE) {
        nfi_printf(out, " %c", puzzle->symbols[move->value - 1]);
        put_house(out, " has no place in ", move);
    } else {
        put_cell(out, puzzle, move->cell);
        nfi_put(out, " has no candidate");
    }
}

static void put_digit_move(nf_buffer *out, const nf_puzzle *puzzle, const nf_move *move) {
    nfi_put(out, nf_move_kind_name(move->kind));
    put_cell(out, puzzle, move->cell);
    nfi_put(out, (char[]){' ', puzzle->symbols[move->value - 1], '\0'});
    if (move->reason == NF_REASON_GUESS)
        nfi_put(out, " guess");
    else if (move->reason == NF_REASON_NAKED_SINGLE)
        nfi_put(out, " forced: the cell's only candidate");
    else if (move->reason == NF_REASON_HIDDEN_SINGLE)
        put_house(out, " forced: its only place in ", move);
}

nf_status nf_write_move(const nf_puzzle *puzzle, const nf_move *move, nf_buffer *out) {
    REQUIRE(NULL, puzzle && move && out && is_move_of(puzzle, move));
    if (move->kind == NF_MOVE_DEAD_END)
        put_dead_end(out, puzzle, move);
    else
        put_digit_move(out, puzzle, move);
    return nfi_buffer_status(NULL, out);
}
