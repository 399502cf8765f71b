#include "logic/words.h"

#include <stdarg.h>
#include <string.h>

struct text_writer {
    const struct finder *finder;
    nf_buffer *out;
    const char *conjunction;
};

const char *nfi_number_word(int number) {
    static const char *const words[] = {"no",   "one", "two",   "three", "four",
                                        "five", "six", "seven", "eight", "nine"};
    return number < (int)LENGTH(words) ? words[number] : "many";
}

/* What comes before item `index` of a list. */
static void put_separator(const struct text_writer *writer, size_t index, size_t count) {
    if (index)
        nfi_put(writer->out, index + 1 == count ? writer->conjunction : ", ");
}

static void put_cell(const struct text_writer *writer, int cell) {
    int size = writer->finder->index->size;
    nfi_printf(writer->out, "r%dc%d", cell / size + 1, cell % size + 1);
}

static void put_cells(const struct text_writer *writer, const uint16_t *cells, size_t count) {
    for (size_t i = 0; i < count; i++) {
        put_separator(writer, i, count);
        put_cell(writer, cells[i]);
    }
}

static void put_positions(const struct text_writer *writer, int house, uint32_t positions) {
    uint16_t cells[NF_MAX_SIZE];
    size_t count = 0;
    FOR_BITS (position, positions)
        cells[count++] = writer->finder->index->cells[house][position];
    put_cells(writer, cells, count);
}

static void put_set(const struct text_writer *writer, struct cell_set set) {
    uint16_t cells[CLASSIC_CELLS];
    size_t count = 0;
    FOR_CELLS (cell, set)
        cells[count++] = (uint16_t)cell;
    put_cells(writer, cells, count);
}

static void put_digits(const struct text_writer *writer, uint32_t digits) {
    size_t index = 0;
    FOR_BITS (digit, digits) {
        put_separator(writer, index++, (size_t)count_bits(digits));
        nfi_put_char(writer->out, writer->finder->symbols[digit]);
    }
}

/* Cages, regions and diagonals have no numbers on paper, so each is named by one of its cells. */
static void put_house(const struct text_writer *writer, nf_house house) {
    const struct house_index *index = writer->finder->index;
    if (house.kind == NF_HOUSE_CAGE) {
        const struct house *cage = cage_at(index, house.index);
        if (cage->sum)
            nfi_printf(writer->out, "the cage of %d at ", cage->sum);
        else
            nfi_put(writer->out, "the cage at ");
        put_cell(writer, cage->cells[0]);
    } else if (house.kind == NF_HOUSE_DIAGONAL) {
        nfi_put(writer->out, "the diagonal from ");
        put_cell(writer, house.index ? index->size - 1 : 0);
    } else if (house.kind == NF_HOUSE_REGION) {
        nfi_put(writer->out, "the region at ");
        put_cell(writer, index->cells[house.index][0]);
    } else {
        nfi_printf(writer->out, "%s %d", nf_house_kind_name(house.kind), house.index + 1);
    }
}

static void put_lines(const struct text_writer *writer, int first, uint32_t lines) {
    size_t index = 0;
    nfi_printf(writer->out, "%ss ", nf_house_kind_name(writer->finder->index->names[first].kind));
    FOR_BITS (line, lines) {
        put_separator(writer, index++, (size_t)count_bits(lines));
        nfi_printf(writer->out, "%d", line + 1);
    }
}

/* Cells that lose the same digits are named together. */
static void put_eliminations(const struct text_writer *writer) {
    const struct step *step = writer->finder->step;
    int cell_count = writer->finder->index->cell_count;
    uint32_t lost[NF_MAX_CELLS] = {0};
    for (size_t i = 0; i < step->elimination_count; i++)
        lost[step->eliminations[i].cell] |= value_bit(step->eliminations[i].value);

    const char *opening = "Remove ";
    for (int first = 0; first < cell_count; first++) {
        uint32_t digits = lost[first];
        uint16_t cells[MAX_ELIMINATIONS];
        size_t count = 0;
        if (!digits)
            continue;
        for (int cell = first; cell < cell_count; cell++)
            if (lost[cell] == digits) {
                cells[count++] = (uint16_t)cell;
                lost[cell] = 0;
            }
        nfi_put(writer->out, opening);
        put_digits(writer, digits);
        nfi_put(writer->out, " from ");
        put_cells(writer, cells, count);
        opening = "; ";
    }
    nfi_put_char(writer->out, '.');
}

static void put_directive(const struct text_writer *writer, char directive, va_list *arguments) {
    const struct finder *finder = writer->finder;
    bool takes_int = strchr("ncdhLP", directive) != NULL;
    int number = takes_int ? va_arg(*arguments, int) : 0;
    switch (directive) {
    case 'n':
        nfi_printf(writer->out, "%d", number);
        break;
    case 's':
        nfi_put(writer->out, va_arg(*arguments, const char *));
        break;
    case 'c':
        put_cell(writer, number);
        break;
    case 'd':
        put_digits(writer, bit_at(number));
        break;
    case 'h':
        put_house(writer, finder->index->names[number]);
        break;
    case 'H':
        put_house(writer, va_arg(*arguments, nf_house));
        break;
    case 'L':
        put_lines(writer, number, va_arg(*arguments, uint32_t));
        break;
    case 'D':
        put_digits(writer, va_arg(*arguments, uint32_t));
        break;
    case 'P':
        put_positions(writer, number, va_arg(*arguments, uint32_t));
        break;
    case 'S':
        put_set(writer, va_arg(*arguments, struct cell_set));
        break;
    case 'C':
        put_cells(writer, finder->step->cells, finder->step->cell_count);
        break;
    default:
        put_eliminations(writer);
    }
}

static void put_format(const struct finder *finder, nf_buffer *out, const char *format,
                       va_list *arguments) {
    for (const char *next = format; *next; next++) {
        if (*next != '%') {
            nfi_put_char(out, *next);
            continue;
        }
        bool either = next[1] == '|';
        next += either ? 2 : 1;
        put_directive(&(struct text_writer){finder, out, either ? " or " : " and "}, *next,
                      arguments);
    }
}

void nfi_say(struct finder *finder, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    put_format(finder, &finder->step->text, format, &arguments);
    va_end(arguments);
}

void nfi_nudge(struct finder *finder, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    put_format(finder, &finder->step->nudge, format, &arguments);
    va_end(arguments);
}
