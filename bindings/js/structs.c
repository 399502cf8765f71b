/* The library's structs, field by field. JavaScript goes through these functions, or through the
 * library's JSON, so that it never depends on how a struct is laid out. */
#include <ninefold.h>
#include <stdlib.h>

/* Defines `NAME_FIELD(const nf_NAME *)`. A double holds any count that JavaScript can. */
#define GETTER(type, name, field)                                                                  \
    type name##_##field(const nf_##name *from) {                                                   \
        return (type)from->field;                                                                  \
    }

GETTER(double, record, line)
GETTER(double, record, column)
GETTER(nf_status, record, status)
GETTER(const char *, record, error)
GETTER(const nf_puzzle *, record, puzzle)
GETTER(const uint8_t *, record, answer)
GETTER(size_t, record, field_count)

const char *record_field_name(const nf_record *record, size_t index) {
    return record->fields[index].name;
}

const char *record_field_value(const nf_record *record, size_t index) {
    return record->fields[index].value;
}

GETTER(const uint8_t *, fault, marks)

GETTER(int, move, cell)
GETTER(int, move, value)
GETTER(int, move, depth)
GETTER(nf_move_kind, move, kind)
GETTER(nf_move_reason, move, reason)
GETTER(nf_house_kind, move, house_kind)
GETTER(int, move, house_index)

GETTER(int, placement, cell)
GETTER(int, placement, value)
GETTER(nf_technique, placement, technique)
GETTER(nf_technique, placement, hardest)
GETTER(int, placement, rating)

size_t placement_bytes(void) {
    return sizeof(nf_placement);
}

GETTER(const char *, clue_kind, name)
GETTER(const char *, clue_kind, field)
GETTER(const char *, clue_kind, rule)
GETTER(nf_geometry, clue_kind, geometry)
GETTER(bool, clue_kind, has_value)
GETTER(bool, clue_kind, has_default)
GETTER(nf_value_form, clue_kind, value_form)

GETTER(const uint8_t *, image, pixels)
GETTER(int, image, width)

const nf_image *picture_straightened(const nf_picture *picture) {
    return &picture->straightened;
}

/* Returns memory for free(), or NULL. */
nf_image *image_new(const uint8_t *pixels, size_t length, int width, int height) {
    nf_image *image = malloc(sizeof *image);
    if (image)
        *image = (nf_image){pixels, length, .width = width, .height = height, .channels = 4};
    return image;
}

GETTER(nf_verdict, rating, verdict)

size_t rating_bytes(void) {
    return sizeof(nf_rating);
}

/* ---- What to draw. Each `_new` function returns memory for free(), or NULL. ------------------ */

nf_view *view_new(const nf_puzzle *puzzle, const uint8_t *cells, const uint32_t *candidates,
                  const uint8_t *marks, const nf_step *step) {
    nf_view *view = malloc(sizeof *view);
    if (view)
        *view = (nf_view){puzzle, cells, candidates, marks, step};
    return view;
}

/* A step that is made again from its JSON, with the parts that drawing looks at. It starts with the
 * nf_step, so the library can take a pointer to it as one. */
struct rebuilt_step {
    nf_step step;
    nf_link *links;
    nf_clue_id *clues;
    nf_part *parts;
    nf_house *houses;
    nf_candidate *placements, *eliminations, *marks;
};

/* Each of the step's lists has room for `capacity` items, and the caller adds no more than that. */
struct rebuilt_step *step_new(nf_technique technique, int size, const uint8_t *grid,
                              const uint32_t *candidates, const uint16_t *cells, size_t cell_count,
                              size_t capacity) {
    enum { MOST_ITEMS = 1 << 22 }; /* so that the size below cannot overflow */
    size_t item_bytes = sizeof(nf_link) + sizeof(nf_clue_id) + sizeof(nf_part) + sizeof(nf_house) +
                        3 * sizeof(nf_candidate);
    struct rebuilt_step *made =
        capacity <= MOST_ITEMS ? malloc(sizeof *made + capacity * item_bytes) : NULL;
    if (!made)
        return NULL;
    made->links = (nf_link *)(made + 1);
    made->clues = (nf_clue_id *)(made->links + capacity);
    made->parts = (nf_part *)(made->clues + capacity);
    made->houses = (nf_house *)(made->parts + capacity);
    made->placements = (nf_candidate *)(made->houses + capacity);
    made->eliminations = made->placements + capacity;
    made->marks = made->eliminations + capacity;
    made->step = (nf_step){.technique = technique,
                           .size = size,
                           .grid = grid,
                           .candidates = candidates,
                           .placements = made->placements,
                           .eliminations = made->eliminations,
                           .houses = made->houses,
                           .cell_count = cell_count,
                           .cells = cells,
                           .marks = made->marks,
                           .links = made->links,
                           .clues = made->clues,
                           .parts = made->parts};
    return made;
}

void step_add_placement(struct rebuilt_step *to, int cell, int value) {
    to->placements[to->step.placement_count++] = (nf_candidate){cell, value};
}

void step_add_elimination(struct rebuilt_step *to, int cell, int value) {
    to->eliminations[to->step.elimination_count++] = (nf_candidate){cell, value};
}

void step_add_mark(struct rebuilt_step *to, int cell, int value) {
    to->marks[to->step.mark_count++] = (nf_candidate){cell, value};
}

void step_add_part(struct rebuilt_step *to, nf_part_kind kind, int number, int cell, int value) {
    to->parts[to->step.part_count++] = (nf_part){kind, number, {cell, value}};
}

void step_add_clue(struct rebuilt_step *to, const nf_clue_kind *kind, int index) {
    to->clues[to->step.clue_count++] = (nf_clue_id){kind, index};
}

/* The base houses come first. */
void step_add_house(struct rebuilt_step *to, nf_house_kind kind, int index, int is_base) {
    to->houses[to->step.house_count++] = (nf_house){kind, index};
    to->step.base_count += is_base != 0;
}

void step_add_link(struct rebuilt_step *to, int chain, int from_cell, int from_value, int from_on,
                   int to_cell, int to_value, int to_on, nf_house_kind house, int house_index) {
    to->links[to->step.link_count++] = (nf_link){.chain = chain,
                                                 .from = {from_cell, from_value},
                                                 .to = {to_cell, to_value},
                                                 .from_on = from_on != 0,
                                                 .to_on = to_on != 0,
                                                 .house = {house, house_index}};
}
