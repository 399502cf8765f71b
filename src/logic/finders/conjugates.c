#include "logic/finders/conjugates.h"

int nfi_list_conjugates(const struct board *board, int digit,
                        struct conjugate_pair pairs[MAX_FULL_HOUSES]) {
    const struct house_index *index = board->index;
    int count = 0;
    for (int i = 0; i < index->house_count; i++) {
        int house = house_by_rows(index, i);
        uint32_t places = board->places[house][digit];
        if (several_bits(places) && !several_bits(places & (places - 1)))
            pairs[count++] = (struct conjugate_pair){house,
                                                     {index->cells[house][lowest_bit(places)],
                                                      index->cells[house][highest_bit(places)]}};
    }
    return count;
}

static nf_house house_of_pair(const struct board *board, nf_candidate from, nf_candidate to) {
    struct conjugate_pair pairs[MAX_FULL_HOUSES];
    int count = nfi_list_conjugates(board, to.value - 1, pairs);
    for (const struct conjugate_pair *pair = pairs; pair < pairs + count; pair++)
        for (int i = 0; i < 2; i++)
            if (pair->cells[i] == from.cell && pair->cells[1 - i] == to.cell)
                return board->index->names[pair->house];
    assert(false);
    return (nf_house){NF_HOUSE_NONE, 0};
}

void nfi_show_link(struct finder *finder, nf_candidate from, nf_candidate to, bool to_on) {
    nf_link link = {.from = from, .to = to, .from_on = !to_on, .to_on = to_on};
    if (from.cell != to.cell)
        link.house = to_on ? house_of_pair(finder->board, from, to)
                           : shared_house_name(finder->index, from.cell, to.cell);
    nfi_step_link(finder->step, link);
}

void nfi_show_path(struct finder *finder, const nf_candidate *path, size_t length) {
    nfi_step_link(finder->step, (nf_link){.from = path[0], .to = path[0]});
    for (size_t i = 1; i < length; i++)
        nfi_show_link(finder, path[i - 1], path[i], i % 2);
}
