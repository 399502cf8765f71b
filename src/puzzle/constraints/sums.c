#include "puzzle/constraints/sums.h"

#include <assert.h>
#include <string.h>

#include "puzzle/constraints/totals.h"

int nfi_step_sum(const struct constraint *sum, int state, int position, int value) {
    int total = position < sum->left ? state + value : state - value;
    bool missed = position == sum->count - 1 && total != sum->value;
    bool passed = sum->left == sum->count && total > sum->value;
    return total < 0 || passed || missed ? DEAD_END : total;
}

int nfi_piece_count(const struct constraint *sum) {
    return sum->piece_count ? sum->piece_count : 2;
}

int nfi_piece_end(const struct constraint *sum, int piece) {
    return sum->piece_count ? sum->piece_ends[piece] : piece ? sum->count : sum->left;
}

/* Moves the cells of the largest group that a greedy search finds to the front, and counts them. */
static int take_group(const struct constraint_graph *graph, uint16_t *cells, int count) {
    int best[NF_MAX_SIZE], best_length = 0;
    for (int first = 0; first + best_length < count; first++) {
        int group[NF_MAX_SIZE] = {first}, length = 1;
        for (int i = first + 1; i < count && length < graph->size; i++) {
            int seen = 0;
            while (seen < length && are_peers(graph, cells[i], cells[group[seen]]))
                seen++;
            if (seen == length)
                group[length++] = i;
        }
        if (length > best_length)
            memcpy(best, group, (size_t)(best_length = length) * sizeof *group);
    }
    for (int i = 0; i < best_length; i++) {
        uint16_t moved = cells[best[i]];
        cells[best[i]] = cells[i];
        cells[i] = moved;
    }
    return best_length;
}

void nfi_group_sum(const struct constraint_graph *graph, struct constraint *sum, uint16_t *cells,
                   uint16_t *ends) {
    sum->cells = memcpy(cells, sum->cells, (size_t)sum->count * sizeof *cells);
    sum->group_ends = ends;
    for (int piece = 0, first = 0; piece < nfi_piece_count(sum); piece++) {
        bool is_pill = sum->kind == &nfi_pill_sum && piece == 0; /* whose order matters */
        for (int end = nfi_piece_end(sum, piece); first < end;
             ends[sum->group_count++] = (uint16_t)first)
            first += is_pill ? 1 : take_group(graph, cells + first, end - first);
    }
}

/* The first piece, less the sum's value, equals each of the others. */
bool nfi_narrow_sum(const struct constraint *sum, uint32_t *masks, uint32_t *needed) {
    struct open_group groups[NF_MAX_CELLS];
    struct piece pieces[NF_MAX_CELLS];
    struct piece_reader reader = {sum, masks, needed, groups, 0, 0};
    int count = nfi_piece_count(sum), lowest = INT32_MAX;
    struct bounds common = {0, INT32_MAX};
    for (int i = 0; i < count; i++) {
        if (!nfi_read_piece(&reader, nfi_piece_end(sum, i), &pieces[i]))
            return false;
        pieces[i].bounds.least += i ? sum->value : 0;
        pieces[i].bounds.most += i ? sum->value : 0;
        common = overlap(common, pieces[i].bounds);
        lowest = pieces[i].bounds.least < lowest ? pieces[i].bounds.least : lowest;
    }
    if (common.least > common.most)
        return false;
    /* With many open groups, the totals have hardly any gaps. */
    if (common.most - lowest >= EXACT_SPAN || reader.room - groups > count + 2) {
        for (int i = 0; i < count; i++)
            if (!nfi_keep_bounds(&pieces[i], common))
                return false;
        return true;
    }
    assert(common.most - common.least >= 0 && common.most - common.least < EXACT_SPAN);
    uint64_t totals = (UINT64_C(2) << (common.most - common.least)) - 1;
    for (int i = 0; i < count; i++)
        totals &= nfi_totals_of(&pieces[i]) >> (common.least - pieces[i].bounds.least);
    for (int i = 0; i < count && totals; i++)
        if (!nfi_keep_totals(&pieces[i], totals << (common.least - pieces[i].bounds.least)))
            return false;
    return totals != 0;
}

int nfi_total(const uint16_t *cells, int count, const uint8_t *grid, int *blanks) {
    int total = *blanks = 0;
    for (int i = 0; i < count; i++) {
        total += grid[cells[i]];
        *blanks += !grid[cells[i]];
    }
    return total;
}

bool nfi_sum_is_broken(const struct constraint *sum, const uint8_t *grid) {
    int blanks, total = nfi_total(sum->cells, sum->count, grid, &blanks);
    return blanks ? total > sum->value : total != sum->value;
}

const struct constraint_kind nfi_fixed_sum = {
    .broken = nfi_sum_is_broken, .narrow = nfi_narrow_sum, .step = nfi_step_sum, .is_sum = true};
