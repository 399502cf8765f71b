#include "logic/words.h"

#include <string.h>

enum { MAX_SLOTS = 8 }; /* with different names, in one sentence */

/* ---- Making slots --------------------------------------------------------------------------- */

struct slot nfi_item_slot(enum slot_type type, int item) {
    assert(item >= 0 && item <= UINT16_MAX);
    return (struct slot){type, .count = 1, .items = {(uint16_t)item}};
}

struct slot nfi_bits_slot(enum slot_type type, uint32_t bits) {
    struct slot slot = {type, .is_list = true};
    FOR_BITS (bit, bits)
        slot.items[slot.count++] = (uint16_t)bit;
    return slot;
}

struct slot nfi_cells_slot(const uint16_t *cells, size_t count) {
    struct slot slot = {CELL_SLOT, .is_list = true, .count = (int)count};
    assert(count <= LENGTH(slot.items));
    memcpy(slot.items, cells, count * sizeof *cells);
    return slot;
}

struct slot nfi_cell_set_slot(struct cell_set cells) {
    struct slot slot = {CELL_SLOT, .is_list = true};
    FOR_CELLS (cell, cells)
        slot.items[slot.count++] = (uint16_t)cell;
    return slot;
}

struct slot nfi_set_slot(struct grid_set cells) {
    struct slot slot = {CELL_SLOT, .is_list = true};
    FOR_SET (cell, cells)
        if (slot.count < (int)LENGTH(slot.items))
            slot.items[slot.count++] = (uint16_t)cell;
    return slot;
}

struct slot nfi_positions_slot(const struct finder *finder, int house, uint32_t positions) {
    struct slot slot = nfi_bits_slot(CELL_SLOT, positions);
    for (int i = 0; i < slot.count; i++)
        slot.items[i] = finder->index->cells[house][slot.items[i]];
    return slot;
}

struct slot nfi_lines_slot(const struct finder *finder, int first, uint32_t lines) {
    nf_house name = finder->index->names[first];
    struct slot slot = nfi_bits_slot(HOUSE_SLOT, lines << name.index);
    slot.kind = name.kind;
    return slot;
}

/* ---- A slot as text ------------------------------------------------------------------------- */

/* Steps are full of small numbers, and this is several times faster than nfi_printf(). */
static void put_number(nf_buffer *out, int number) {
    if (number >= 10)
        put_number(out, number / 10);
    nfi_put_char(out, (char)('0' + number % 10));
}

static void put_cell(const struct house_index *index, nf_buffer *out, int cell) {
    nfi_put_char(out, 'r');
    put_number(out, cell / index->size + 1);
    nfi_put_char(out, 'c');
    put_number(out, cell % index->size + 1);
}

/* Cages, regions and diagonals have no numbers on paper, so each is named by one of its cells. */
static void put_house(const struct house_index *index, nf_buffer *out, nf_house house) {
    if (house.kind == NF_HOUSE_CAGE) {
        const struct house *cage = cage_at(index, house.index);
        if (cage->sum)
            nfi_printf(out, "the cage of %d at ", cage->sum);
        else
            nfi_put(out, "the cage at ");
        put_cell(index, out, cage->cells[0]);
    } else if (house.kind == NF_HOUSE_DIAGONAL) {
        nfi_put(out, "the diagonal from ");
        put_cell(index, out, house.index ? index->size - 1 : 0);
    } else if (house.kind == NF_HOUSE_REGION) {
        nfi_put(out, "the region at ");
        put_cell(index, out, index->cells[house.index][0]);
    } else {
        nfi_put(out, nf_house_kind_name(house.kind));
        nfi_put_char(out, ' ');
        put_number(out, house.index + 1);
    }
}

/* In the middle of a sentence a title starts with a small letter, unless that letter is a name. */
static void put_technique(nf_buffer *out, nf_technique technique) {
    const char *title = nf_technique_title(technique);
    bool keeps_capital = title[0] == 'X' || title[0] == 'Y' || technique == NF_TECHNIQUE_NISHIO;
    nfi_printf(out, "%c%s", keeps_capital ? title[0] : title[0] - 'A' + 'a', title + 1);
}

static void put_item(const struct finder *finder, nf_buffer *out, const struct slot *slot,
                     int item) {
    static const char *const counts[] = {"no", "one", "two", "three", "four"};
    if (slot->type == DIGIT_SLOT)
        nfi_put_char(out, finder->symbols[item]);
    else if (slot->type == CELL_SLOT)
        put_cell(finder->index, out, item);
    else if (slot->type == HOUSE_SLOT && !slot->is_list)
        put_house(finder->index, out, (nf_house){slot->kind, item});
    else if (slot->type == TECHNIQUE_SLOT)
        put_technique(out, (nf_technique)item);
    else if (slot->type == COUNT_SLOT && item < (int)LENGTH(counts))
        nfi_put(out, counts[item]);
    else
        put_number(out, item + slot->is_list); /* The items of a list count from 0. */
}

static void put_phrases(nf_buffer *out, const struct phrase_list *list) {
    const char *text = nf_buffer_text(&list->items.text);
    if (list->last_separator && list->last_separator_at && !list->items.text.failed)
        nfi_printf(out, "%.*s%s%s", (int)list->last_separator_at, text, list->last_separator,
                   text + list->last_separator_at + strlen(list->separator));
    else
        nfi_put(out, text);
}

static void put_slot(const struct finder *finder, nf_buffer *out, const struct slot *slot,
                     const char *conjunction) {
    if (slot->type == NAME_SLOT) {
        nfi_put(out, slot->name);
    } else if (slot->type == PHRASES_SLOT) {
        put_phrases(out, slot->phrases);
    } else if (slot->type == RANGE_SLOT) {
        nfi_printf(out, "%ss %d to %d", nf_house_kind_name(slot->kind), slot->items[0] + 1,
                   slot->items[slot->count - 1] + 1);
    } else {
        if (slot->type == HOUSE_SLOT && slot->is_list)
            nfi_printf(out, "%ss ", nf_house_kind_name(slot->kind));
        for (int i = 0; i < slot->count; i++) {
            if (i)
                nfi_put(out, slot->type == TERM_SLOT ? "+"
                             : i + 1 == slot->count  ? conjunction
                                                     : ", ");
            put_item(finder, out, slot, slot->items[i]);
        }
    }
}

/* ---- A slot as JSON ------------------------------------------------------------------------- */

static void put_json_item(nf_buffer *out, const struct slot *slot, int item) {
    if (slot->type == HOUSE_SLOT || slot->type == RANGE_SLOT) {
        nfi_put(out, "{\"kind\":\"");
        nfi_put(out, nf_house_kind_name(slot->kind));
        nfi_put(out, "\",\"index\":");
        put_number(out, item);
        nfi_put_char(out, '}');
    } else if (slot->type == TECHNIQUE_SLOT) {
        nfi_printf(out, "\"%s\"", nf_technique_name((nf_technique)item));
    } else {
        put_number(out, item + (slot->type == DIGIT_SLOT || slot->type == TERM_SLOT));
    }
}

static void put_json_slot(nf_buffer *out, const struct slot *slot) {
    if (slot->type == NAME_SLOT) {
        nf_buffer_append_json(out, slot->name, strlen(slot->name));
    } else if (slot->type == PHRASES_SLOT) {
        nfi_put_char(out, '[');
        nfi_put(out, nf_buffer_text(&slot->phrases->items.json));
        nfi_put_char(out, ']');
    } else if (!slot->is_list) {
        put_json_item(out, slot, slot->items[0]);
    } else {
        nfi_put_char(out, '[');
        for (int i = 0; i < slot->count; i++) {
            if (i)
                nfi_put_char(out, ',');
            put_json_item(out, slot, slot->items[i]);
        }
        nfi_put_char(out, ']');
    }
}

/* ---- Sentences ------------------------------------------------------------------------------ */

/* Appends a sentence with its slots filled in, and its key and slots as a JSON object. */
static void put_sentence(const struct finder *finder, struct wording *out,
                         const struct sentence *sentence) {
    const char *names[MAX_SLOTS], *at = sentence->text;
    size_t name_count = 0;
    nfi_put(&out->json, out->json.length ? ",{\"key\":\"" : "{\"key\":\"");
    nfi_put(&out->json, sentence->key);
    nfi_put(&out->json, "\",\"slots\":{");
    for (const char *open; (open = strchr(at, '{')); at = strchr(open, '}') + 1) {
        const char *name = open + 1;
        size_t length = strcspn(name, "|}"), i = 0;
        while (i < name_count &&
               (strcspn(names[i], "|}") != length || strncmp(names[i], name, length) != 0))
            i++;
        assert(i < sentence->slot_count && i < MAX_SLOTS);
        nf_buffer_append(&out->text, at, (size_t)(open - at));
        put_slot(finder, &out->text, &sentence->slots[i], name[length] == '|' ? " or " : " and ");
        if (i == name_count) {
            names[name_count++] = name;
            nfi_put(&out->json, i ? ",\"" : "\"");
            nf_buffer_append(&out->json, name, length);
            nfi_put(&out->json, "\":");
            put_json_slot(&out->json, &sentence->slots[i]);
        }
    }
    assert(name_count == sentence->slot_count);
    nfi_put(&out->text, at);
    nfi_put(&out->json, "}}");

    for (size_t i = 0; i < sentence->slot_count; i++)
        if (sentence->slots[i].type == PHRASES_SLOT) {
            out->text.failed |= wording_failed(&sentence->slots[i].phrases->items);
            nfi_release_wording(&sentence->slots[i].phrases->items);
        }
}

void nfi_add_sentence(const struct finder *finder, struct wording *out,
                      const struct sentence *sentence) {
    if (out->text.length && out->text.text[out->text.length - 1] != '\n')
        nfi_put_char(&out->text, ' ');
    put_sentence(finder, out, sentence);
}

void nfi_add_phrase(const struct finder *finder, struct phrase_list *list,
                    const struct sentence *phrase) {
    list->last_separator_at = list->items.text.length;
    if (list->last_separator_at)
        nfi_put(&list->items.text, list->separator);
    put_sentence(finder, &list->items, phrase);
}

/* Cells that lose the same digits are named together. */
void nfi_say_eliminations(struct finder *finder) {
    const struct step *step = finder->step;
    int cell_count = finder->index->cell_count;
    uint32_t lost[NF_MAX_CELLS] = {0};
    for (size_t i = 0; i < step->elimination_count; i++)
        lost[step->eliminations[i].cell] |= value_bit(step->eliminations[i].value);

    struct phrase_list removals = {.separator = "; "};
    for (int first = 0; first < cell_count; first++) {
        uint32_t digits = lost[first];
        uint16_t cells[MAX_STEP_CELLS];
        size_t count = 0;
        if (!digits)
            continue;
        for (int cell = first; cell < cell_count && count < LENGTH(cells); cell++)
            if (lost[cell] == digits) {
                cells[count++] = (uint16_t)cell;
                lost[cell] = 0;
            }
        PHRASE(finder, &removals, "removal", "{digits} from {cells}", digits_slot(digits),
               nfi_cells_slot(cells, count));
    }
    SAY(finder, "remove", "Remove {removals}.", phrases_slot(&removals));
}
