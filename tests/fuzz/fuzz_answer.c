/* Any bytes, as a reply to a puzzle of any size, give a grid or the reason why there is none. A
 * right answer after them is found. */
#include "fuzz.h"

static void require(bool holds, const char *property) {
    if (holds)
        return;
    fprintf(stderr, "failed: %s\n", property);
    abort();
}

/* The length chooses the puzzle, so that the input is an ordinary reply. Half of them are 9x9. */
static void make_puzzle(nf_context *context, size_t length, nf_puzzle *puzzle, uint8_t *solution) {
    static const int BOXES[][2] = {{2, 2}, {1, 5}, {2, 3}, {3, 2}, {3, 4}, {4, 4}, {5, 5}};
    const int *box = length % 2 ? (const int[]){3, 3} : BOXES[length / 2 % 7];
    int size = box[0] * box[1];
    uint8_t givens[NF_MAX_CELLS];
    for (int cell = 0; cell < size * size; cell++) {
        int row = cell / size;
        solution[cell] = (uint8_t)((row * box[1] + row / box[0] + cell % size) % size + 1);
        givens[cell] = cell % 7 < 2 ? solution[cell] : 0;
    }
    require(nf_puzzle_reset(context, puzzle, size, box[0], box[1]) == NF_OK &&
                nf_puzzle_set_givens(context, puzzle, givens, (size_t)size * (size_t)size) ==
                    NF_OK &&
                (size != 16 || length / 14 % 2 ||
                 nf_puzzle_set_symbols(context, puzzle, "0123456789ABCDEF", 16) == NF_OK),
            "the puzzle is made");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    nf_context *context = nf_context_new();
    nf_puzzle *puzzle = nf_puzzle_new();
    uint8_t solution[NF_MAX_CELLS], answer[NF_MAX_CELLS];
    make_puzzle(context, size, puzzle, solution);
    size_t side = (size_t)nf_puzzle_size(puzzle), count = side * side;

    nf_status status = nf_parse_answer(context, puzzle, (const char *)data, size, answer, count);
    require(status == NF_OK || (status == NF_ERROR_SYNTAX && *nf_error_message(context)),
            "a reply has a grid, or a reason");
    for (size_t cell = 0; cell < count; cell++)
        require(answer[cell] <= (status == NF_OK ? side : 0), "each cell is a value or blank");

    nf_buffer reply = {0};
    nf_buffer_append(&reply, (const char *)data, size);
    nfi_put(&reply, "\nSo I get:\n<answer>");
    nf_write_cells(context, puzzle, solution, count, &reply);
    nfi_put(&reply, "</answer>");
    require(nf_parse_answer(context, puzzle, reply.text, reply.length, answer, count) == NF_OK &&
                memcmp(answer, solution, count) == 0,
            "the last grid is the answer");
    nfi_buffer_release(&reply);
    nf_puzzle_free(puzzle);
    nf_context_free(context);
    return 0;
}
