#include "boards.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void board_from_text(const char *text, uint8_t cells[81]) {
    for (int i = 0; i < 81; i++)
        cells[i] = (uint8_t)(text[i] == '.' ? 0 : text[i] - '0');
}

void board_to_text(const uint8_t cells[81], char text[82]) {
    for (int i = 0; i < 81; i++)
        text[i] = ".123456789"[cells[i]];
    text[81] = '\0';
}

bool board_allows(const uint8_t cells[81], int cell, int value) {
    int row = cell / 9, column = cell % 9, corner = row / 3 * 27 + column / 3 * 3;
    for (int i = 0; i < 9; i++) {
        int peers[] = {row * 9 + i, i * 9 + column, corner + i / 3 * 9 + i % 3};
        for (int k = 0; k < 3; k++)
            if (peers[k] != cell && cells[peers[k]] == value)
                return false;
    }
    return true;
}

static bool fill_from(struct random *random, uint8_t cells[81], int cell) {
    if (cell == 81)
        return true;
    uint16_t order[9];
    random_order(random, order, 9);
    for (int i = 0; i < 9; i++) {
        cells[cell] = (uint8_t)(order[i] + 1);
        if (board_allows(cells, cell, cells[cell]) && fill_from(random, cells, cell + 1))
            return true;
    }
    cells[cell] = 0;
    return false;
}

void random_solved_grid(struct random *random, uint8_t cells[81]) {
    memset(cells, 0, 81);
    fill_from(random, cells, 0);
}

void random_solvable_board(struct random *random, int givens, uint8_t cells[81]) {
    uint16_t order[81];
    random_solved_grid(random, cells);
    random_order(random, order, 81);
    for (int i = givens; i < 81; i++)
        cells[order[i]] = 0;
}

void random_clash_free_board(struct random *random, int givens, uint8_t cells[81]) {
    memset(cells, 0, 81);
    for (int tries = 0; givens > 0 && tries < 1000; tries++) {
        int cell = (int)random_below(random, 81), value = (int)random_below(random, 9) + 1;
        if (!cells[cell] && board_allows(cells, cell, value)) {
            cells[cell] = (uint8_t)value;
            givens--;
        }
    }
}

static void shuffle_lines(struct random *random, int lines[9]) {
    uint16_t bands[3], within[3];
    random_order(random, bands, 3);
    for (int band = 0; band < 3; band++) {
        random_order(random, within, 3);
        for (int i = 0; i < 3; i++)
            lines[band * 3 + i] = bands[band] * 3 + within[i];
    }
}

void transform_board(struct random *random, uint8_t cells[81]) {
    int rows[9], columns[9];
    uint16_t digits[9];
    uint8_t before[81];
    memcpy(before, cells, 81);
    shuffle_lines(random, rows);
    shuffle_lines(random, columns);
    random_order(random, digits, 9);
    bool transpose = random_below(random, 2);
    for (int i = 0; i < 81; i++) {
        int row = rows[i / 9], column = columns[i % 9];
        int value = before[transpose ? column * 9 + row : row * 9 + column];
        cells[i] = (uint8_t)(value ? digits[value - 1] + 1 : 0);
    }
}

uint8_t *load_boards(const char *path, size_t *count) {
    FILE *file = fopen(path, "r");
    if (!file)
        return NULL;
    fseek(file, 0, SEEK_END);
    uint8_t *boards = malloc((size_t)ftell(file) + 1);
    rewind(file);
    *count = 0;
    for (char line[1024]; boards && fgets(line, sizeof line, file);)
        if (strspn(line, ".0123456789") == 81)
            board_from_text(line, boards + 81 * (*count)++);
    fclose(file);
    return boards;
}

size_t object_length(const char *object) {
    size_t length = 0;
    for (int depth = 0; object[length] && (depth || !length); length++)
        depth += (object[length] == '{') - (object[length] == '}');
    return length;
}
