/* Finding the first two rows of the minlex form of a full grid.
 *
 * The search of minlex.c would start badly here. Any first row can be labelled 123456789, so all
 * 23,328 choices of a first row and an order of the columns are equally good. But then each label
 * in the second row is just the place of the column that has the same digit in the first row. So
 * this reads the second row from the left, and gives a column a place only when that row needs it,
 * always as far left as possible. */
#include <assert.h>
#include <string.h>

#include "symmetry/minlex.h"

enum { UNPLACED = 9 };

/* A partial order of the columns. A "place" is a column of the result. */
struct column_placement {
    uint8_t column_at[9];
    uint8_t place_of[9];
    uint8_t next_place[3]; /* [source stack]: where its next column goes, if it has a place */
    uint8_t next_stack_place;
};

struct first_rows_search {
    struct transform_list *transforms;
    struct partial_transform transform; /* with its first two rows chosen */
    const uint8_t *top;
    uint8_t above[9]; /* [column]: the column whose first row has this one's second digit */
    uint8_t best[9];  /* the smallest second row so far */
};

static int earliest_place(const struct column_placement *placement, int column) {
    int place = placement->next_place[column / 3];
    return place == UNPLACED ? placement->next_stack_place : place;
}

static int place_column(struct column_placement *placement, int column) {
    if (placement->place_of[column] != UNPLACED)
        return placement->place_of[column];
    int place = earliest_place(placement, column);
    assert(place < 9 && placement->column_at[place] == UNPLACED);
    if (place == placement->next_stack_place)
        placement->next_stack_place += 3;
    placement->next_place[column / 3] = (uint8_t)(place + 1);
    placement->column_at[place] = (uint8_t)column;
    return placement->place_of[column] = (uint8_t)place;
}

static void keep(struct first_rows_search *search, const struct column_placement *placement) {
    memcpy(search->transform.columns, placement->column_at, 9);
    for (int column = 0; column < 9; column++)
        search->transform.labels[search->top[column]] = placement->place_of[column] + 1;
    nfi_add_transform(search->transforms, &search->transform);
}

/* Works out the second row from `place` on, and gives up as soon as it is larger than the best. At
 * a place that has no column yet, it tries each column that could go there. */
static void extend_second_row(struct first_rows_search *search, struct column_placement placement,
                              int place) {
    for (; place < 9 && placement.column_at[place] != UNPLACED; place++) {
        int label = place_column(&placement, search->above[placement.column_at[place]]);
        if (label > search->best[place])
            return;
        if (label < search->best[place]) {
            memset(&search->best[place], UNPLACED, (size_t)(9 - place));
            search->best[place] = (uint8_t)label;
            search->transforms->count = 0;
        }
    }
    if (place == 9) {
        keep(search, &placement);
        return;
    }
    int first = place % 3 ? placement.column_at[place - 1] / 3 * 3 : 0;
    for (int column = first; column < (place % 3 ? first + 3 : 9); column++) {
        if (placement.place_of[column] == UNPLACED) {
            struct column_placement branch = placement;
            place_column(&branch, column);
            extend_second_row(search, branch, place);
        }
    }
}

static void try_rows(struct first_rows_search *search, const uint8_t (*rows)[9], int top,
                     int second) {
    search->transform.rows[0] = (uint8_t)top;
    search->transform.rows[1] = (uint8_t)second;
    search->transform.rows_left = (uint16_t)(ALL_ROWS ^ 1 << top ^ 1 << second);
    search->top = rows[top];

    uint8_t column_of[10];
    for (int column = 0; column < 9; column++)
        column_of[search->top[column]] = (uint8_t)column;
    for (int column = 0; column < 9; column++)
        search->above[column] = column_of[rows[second][column]];

    struct column_placement placement;
    memset(&placement, UNPLACED, sizeof placement);
    placement.next_stack_place = 0;
    extend_second_row(search, placement, 0);
}

void nfi_start_full_grid(const struct oriented_board views[2], struct transform_list *transforms) {
    struct first_rows_search search = {.transforms = transforms, .transform = {.label_count = 9}};
    memset(search.best, UNPLACED, sizeof search.best);
    for (uint8_t transposed = 0; transposed < 2; transposed++) {
        search.transform.transposed = transposed;
        for (int top = 0; top < 9; top++)
            for (int step = 1; step < 3; step++)
                try_rows(&search, views[transposed].cells, top, top / 3 * 3 + (top + step) % 3);
    }
}
