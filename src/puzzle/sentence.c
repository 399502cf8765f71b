#include "puzzle/sentence.h"

#include <assert.h>
#include <string.h>

#include "base/bits.h"

enum { MAX_SLOTS = 8 }; /* with different names, in one sentence */

/* ---- Making slots --------------------------------------------------------------------------- */

struct slot nfi_item_slot(enum slot_type type, int item) {
    assert(item >= 0 && item <= UINT16_MAX);
    return (struct slot){type, .count = 1, .items = {(uint16_t)item}};
}

struct slot nfi_bits_slot(enum slot_type type, uint32_t bits) {
    struct slot slot = {type, .is_list = true};
    for (; bits; bits &= bits - 1)
        slot.items[slot.count++] = (uint16_t)lowest_bit(bits);
    return slot;
}

struct slot nfi_cells_slot(const uint16_t *cells, size_t count) {
    struct slot slot = {CELL_SLOT, .is_list = true, .count = (int)count};
    assert(count <= LENGTH(slot.items));
    memcpy(slot.items, cells, count * sizeof *cells);
    return slot;
}

/* ---- A slot as text ------------------------------------------------------------------------- */

/* Steps are full of small numbers, and this is several times faster than nfi_printf(). */
static void put_number(nf_buffer *out, int number) {
    if (number >= 10)
        put_number(out, number / 10);
    nfi_put_char(out, (char)('0' + number % 10));
}

static void put_cell(const struct writer *writer, nf_buffer *out, int cell) {
    nfi_put_char(out, 'r');
    put_number(out, cell / writer->graph->size + 1);
    nfi_put_char(out, 'c');
    put_number(out, cell % writer->graph->size + 1);
}

/* Cages, regions and diagonals have no numbers on paper, so each is named by one of its cells. */
static void put_house(const struct writer *writer, nf_buffer *out, nf_house house) {
    const struct constraint_graph *graph = writer->graph;
    if (house.kind == NF_HOUSE_CAGE) {
        const struct house *cage = &graph->houses[graph->first_cage + house.index];
        if (cage->sum)
            PUT_WORDS(writer, out, "the cage of {sum} at {cell}", number_slot(cage->sum),
                      cell_slot(cage->cells[0]));
        else
            PUT_WORDS(writer, out, "the cage at {cell}", cell_slot(cage->cells[0]));
    } else if (house.kind == NF_HOUSE_DIAGONAL) {
        PUT_WORDS(writer, out, "the diagonal from {cell}",
                  cell_slot(house.index ? graph->size - 1 : 0));
    } else if (house.kind == NF_HOUSE_REGION) {
        PUT_WORDS(writer, out, "the region at {cell}",
                  cell_slot(graph->houses[2 * graph->size + house.index].cells[0]));
    } else if (house.kind == NF_HOUSE_EXTRA_REGION) {
        const struct house *region = graph->houses;
        while (region->kind != house.kind || region->index != house.index)
            region++;
        PUT_WORDS(writer, out, "the extra region at {cell}", cell_slot(region->cells[0]));
    } else {
        PUT_WORDS(writer, out, "{kind} {number}", name_slot(nf_house_kind_name(house.kind)),
                  number_slot(house.index + 1));
    }
}

static void put_houses(const struct writer *writer, nf_buffer *out, const struct slot *slot) {
    struct slot kind = name_slot(nf_house_kind_name(slot->kind)), numbers = *slot;
    numbers.type = NUMBER_SLOT;
    if (slot->type == RANGE_SLOT)
        PUT_WORDS(writer, out, "{kind}s {first} to {last}", kind, number_slot(slot->items[0] + 1),
                  number_slot(slot->items[slot->count - 1] + 1));
    else if (slot->is_list)
        PUT_WORDS(writer, out, "{kind}s {numbers}", kind, numbers);
    else
        put_house(writer, out, (nf_house){slot->kind, slot->items[0]});
}

static void put_item(const struct writer *writer, nf_buffer *out, const struct slot *slot,
                     int item) {
    static const char *const counts[] = {
        TRANSLATABLE("no"),    TRANSLATABLE("one"),  TRANSLATABLE("two"), TRANSLATABLE("three"),
        TRANSLATABLE("four"),  TRANSLATABLE("five"), TRANSLATABLE("six"), TRANSLATABLE("seven"),
        TRANSLATABLE("eight"), TRANSLATABLE("nine"), TRANSLATABLE("ten")};
    if (slot->type == DIGIT_SLOT)
        nfi_put_char(out, writer->symbols[item]);
    else if (slot->type == CELL_SLOT)
        put_cell(writer, out, item);
    else if (slot->type == COUNT_SLOT && item < (int)LENGTH(counts))
        nfi_put(out, nf_translate(writer->language, counts[item]));
    else
        put_number(out, item + slot->is_list); /* The items of a list count from 0. */
}

/* `joining` is what follows the slot's name in its sentence. */
static void put_items(const struct writer *writer, nf_buffer *out, const struct slot *slot,
                      const char *joining) {
    const char *comma = TRANSLATABLE(", ");
    const char *last = joining[0] != '|'   ? TRANSLATABLE(" and ")
                       : joining[1] == 'o' ? TRANSLATABLE(" or ")
                                           : comma;
    for (int i = 0; i < slot->count; i++) {
        if (i && slot->type == TERM_SLOT)
            nfi_put_char(out, '+');
        else if (i)
            nfi_put(out, nf_translate(writer->language, i + 1 == slot->count ? last : comma));
        put_item(writer, out, slot, slot->items[i]);
    }
}

static void put_name(const struct writer *writer, nf_buffer *out, const struct slot *slot) {
    const char *english = slot->title ? slot->title : slot->name;
    const char *text = nf_translate(writer->language, english);
    if (slot->type == TITLE_SLOT && text == english)
        nfi_put_char(out, (char)(*text++ - 'A' + 'a'));
    for (const char *hyphen;
         slot->type == WORDS_SLOT && (hyphen = strchr(text, '-')) && hyphen > text + 1;
         text = hyphen + 1)
        nfi_printf(out, "%.*s ", (int)(hyphen - text), text);
    nfi_put(out, text);
}

static const char *separator_text(const struct writer *writer, const char *separator) {
    const char *text = nf_translate(writer->language, separator), *bar = strchr(text, '|');
    return bar ? bar + 1 : text;
}

static void put_phrases(const struct writer *writer, nf_buffer *out,
                        const struct phrase_list *list) {
    const char *text = nf_buffer_text(&list->items.text);
    size_t at = list->last_separator_at;
    if (list->last_separator && at && !list->items.text.failed)
        nfi_printf(out, "%.*s%s%s", (int)at, text, separator_text(writer, list->last_separator),
                   text + at + strlen(separator_text(writer, list->separator)));
    else
        nfi_put(out, text);
}

static void put_slot(const struct writer *writer, nf_buffer *out, const struct slot *slot,
                     const char *joining) {
    if (slot->name)
        put_name(writer, out, slot);
    else if (slot->type == PHRASES_SLOT)
        put_phrases(writer, out, slot->phrases);
    else if (slot->type == HOUSE_SLOT || slot->type == RANGE_SLOT)
        put_houses(writer, out, slot);
    else
        put_items(writer, out, slot, joining);
}

/* ---- A slot as JSON ------------------------------------------------------------------------- */

static void put_json_item(nf_buffer *out, const struct slot *slot, int item) {
    if (slot->type == HOUSE_SLOT || slot->type == RANGE_SLOT) {
        nfi_put(out, "{\"kind\":\"");
        nfi_put(out, nf_house_kind_name(slot->kind));
        nfi_put(out, "\",\"index\":");
        put_number(out, item);
        nfi_put_char(out, '}');
    } else {
        put_number(out, item + (slot->type == DIGIT_SLOT || slot->type == TERM_SLOT));
    }
}

static void put_json_slot(nf_buffer *out, const struct slot *slot) {
    if (slot->name) {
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

/* The names of a sentence's slots, in the order of their values. Each points into the English. */
struct slot_names {
    size_t count;
    const char *names[MAX_SLOTS];
};

static size_t name_length(const char *name) {
    return strcspn(name, "|}");
}

/* The index of a name, or the count if it is not there. */
static size_t find_name(const struct slot_names *known, const char *name) {
    size_t length = name_length(name), i = 0;
    while (i < known->count &&
           (name_length(known->names[i]) != length || strncmp(known->names[i], name, length) != 0))
        i++;
    return i;
}

static struct slot_names names_of(const struct sentence *sentence) {
    struct slot_names found = {0};
    for (const char *at = sentence->text; (at = strchr(at, '{'));)
        if (find_name(&found, ++at) == found.count && found.count < MAX_SLOTS)
            found.names[found.count++] = at;
    assert(found.count == sentence->slot_count);
    return found;
}

/* A slot that the English lacks is written as it stands, so a bad translation does no harm. */
static void put_text(const struct writer *writer, nf_buffer *out, const struct sentence *sentence,
                     const struct slot_names *names) {
    const char *at = nf_translate(writer->language, sentence->text);
    for (const char *open, *close; (open = strchr(at, '{')) && (close = strchr(open, '}'));
         at = close + 1) {
        size_t i = find_name(names, open + 1);
        nf_buffer_append(out, at, (size_t)((i < names->count ? open : close + 1) - at));
        if (i < names->count)
            put_slot(writer, out, &sentence->slots[i], open + 1 + name_length(open + 1));
    }
    nfi_put(out, at);
}

static void put_json(nf_buffer *out, const struct sentence *sentence,
                     const struct slot_names *names) {
    nfi_put(out, out->length ? ",{\"key\":\"" : "{\"key\":\"");
    nfi_put(out, sentence->key);
    nfi_put(out, "\",\"slots\":{");
    for (size_t i = 0; i < names->count; i++) {
        nfi_put(out, i ? ",\"" : "\"");
        nf_buffer_append(out, names->names[i], name_length(names->names[i]));
        nfi_put(out, "\":");
        put_json_slot(out, &sentence->slots[i]);
    }
    nfi_put(out, "}}");
}

void nfi_release_wording(struct wording *wording) {
    nfi_buffer_release(&wording->text);
    nfi_buffer_release(&wording->json);
}

/* Appends a sentence with its slots filled in; and to `json`, if there is one, its key and slots.
 */
static void put_sentence(const struct writer *writer, nf_buffer *text, nf_buffer *json,
                         const struct sentence *sentence) {
    struct slot_names names = names_of(sentence);
    put_text(writer, text, sentence, &names);
    if (json)
        put_json(json, sentence, &names);
    for (size_t i = 0; i < sentence->slot_count; i++)
        if (sentence->slots[i].type == PHRASES_SLOT) {
            text->failed |= wording_failed(&sentence->slots[i].phrases->items);
            nfi_release_wording(&sentence->slots[i].phrases->items);
        }
}

void nfi_put_words(const struct writer *writer, nf_buffer *out, const struct sentence *words) {
    put_sentence(writer, out, NULL, words);
}

void nfi_add_sentence(const struct writer *writer, struct wording *out,
                      const struct sentence *sentence) {
    if (out->text.length && out->text.text[out->text.length - 1] != '\n' &&
        nfi_language_has_spaces(writer->language))
        nfi_put_char(&out->text, ' ');
    put_sentence(writer, &out->text, &out->json, sentence);
}

void nfi_add_phrase(const struct writer *writer, struct phrase_list *list,
                    const struct sentence *phrase) {
    list->last_separator_at = list->items.text.length;
    if (list->last_separator_at)
        nfi_put(&list->items.text, separator_text(writer, list->separator));
    put_sentence(writer, &list->items.text, &list->items.json, phrase);
}
