#include "puzzle/clue_names.h"

#include "base/context.h"

static void name_outside(const struct writer *writer, struct phrase_list *list, struct slot kind,
                         struct slot number, const uint16_t *cells) {
    int size = writer->graph->size, step = cells[1] - cells[0];
    struct slot row = named_house_slot((nf_house){NF_HOUSE_ROW, cells[0] / size});
    struct slot column = named_house_slot((nf_house){NF_HOUSE_COLUMN, cells[0] % size});
    if (step == 1)
        LIST_PHRASE(writer, list, "clue.left", "the {clue} of {number} left of {house}", kind,
                    number, row);
    else if (step == -1)
        LIST_PHRASE(writer, list, "clue.right", "the {clue} of {number} right of {house}", kind,
                    number, row);
    else if (step > 0)
        LIST_PHRASE(writer, list, "clue.above", "the {clue} of {number} above {house}", kind,
                    number, column);
    else
        LIST_PHRASE(writer, list, "clue.below", "the {clue} of {number} below {house}", kind,
                    number, column);
}

struct phrase_list *nfi_add_clue_name(const struct writer *writer, struct phrase_list *list,
                                      const struct rule *rule, int index) {
    const nf_puzzle *shape = &writer->graph->shape;
    const struct clue *clue = &nfi_clues_of(shape, rule).first[index];
    const uint16_t *cells = cells_of_clue(shape, clue);
    nf_geometry geometry = rule->clue.geometry;
    struct value_text value = nfi_value_text(&rule->clue, clue->value);
    struct slot kind = rule->clue.value_form == NF_VALUE_NUMERAL ? name_slot(value.text)
                                                                 : clue_kind_slot(&rule->clue);
    struct slot first = cell_slot(cells[0]), last = cell_slot(cells[clue->count - 1]);
    if (rule == &nfi_killer)
        LIST_PHRASE(writer, list, "clue.cage", "{cage}",
                    named_house_slot((nf_house){NF_HOUSE_CAGE, index}));
    else if (geometry == NF_GEOMETRY_EDGE || geometry == NF_GEOMETRY_CORNER)
        LIST_PHRASE(writer, list, "clue.edge", "the {clue} between {first} and {last}", kind, first,
                    last);
    else if (geometry == NF_GEOMETRY_OUTSIDE)
        name_outside(writer, list, kind, number_slot(clue->value), cells);
    else if (geometry == NF_GEOMETRY_DIAGONAL)
        LIST_PHRASE(writer, list, "clue.outside", "the {clue} of {number} from {first} to {last}",
                    kind, number_slot(clue->value), first, last);
    else if (geometry == NF_GEOMETRY_LINE && is_loop(cells, clue->count))
        LIST_PHRASE(writer, list, "clue.loop", "the {clue} that loops through {first}", kind,
                    first);
    else if (geometry == NF_GEOMETRY_LINE || geometry == NF_GEOMETRY_ARROW)
        LIST_PHRASE(writer, list, "clue.line", "the {clue} from {first} to {last}", kind, first,
                    last);
    else
        LIST_PHRASE(writer, list, "clue.at", "the {clue} at {first}", kind, first);
    return list;
}

nf_status nf_write_clue_name(nf_context *context, const nf_puzzle *puzzle, size_t index,
                             nf_buffer *out) {
    REQUIRE(context, context && puzzle && out);
    if (index >= (size_t)puzzle->clue_count)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "the puzzle has no clue with the index %zu",
                        index);
    struct writer writer = {context->options.language, NULL, puzzle->symbols};
    TRY(nfi_borrow_graph(context, puzzle, &writer.graph));
    const struct clue *clue = &puzzle->clues[index];
    const struct rule *rule = nfi_rules[clue->rule];
    PUT_WORDS(&writer, out, "{clue}",
              clue_name_slot(&writer, rule, (int)(clue - nfi_clues_of(puzzle, rule).first)));
    return nfi_buffer_status(context, out);
}
