/* The boards to run on. Every one is transformed at random, so no search order can be lucky. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"

enum { GENERATED = 2000 };

/* Repeats or thins out the originals to make `count` boards. Frees them and the context. */
static void fill(struct board_list *list, nf_context *context, uint8_t *originals, size_t found,
                 size_t count) {
    size_t known = found < count ? found : count;
    list->count = count;
    list->boards = allocate(count, 81);
    list->verdicts = allocate(count, 1);
    list->lines = allocate(count + 1, LINE_BYTES);
    for (size_t i = 0; i < count; i++) /* a prime stride makes any first few a fair sample */
        memcpy(list->boards + i * 81, originals + (uint64_t)i * 15485863 % found * 81, 81);
    if (nf_solve_many(context, NULL, list->boards, known, NULL, list->verdicts) != NF_OK ||
        nf_shuffle_many(context, NULL, list->boards, count, 1, 0, 1, list->boards) != NF_OK)
        die(list->name, nf_error_message(context));
    for (size_t i = known; i < count; i++)
        list->verdicts[i] = list->verdicts[i - found];
    memset(list->lines, '\n', count * LINE_BYTES);
    for (size_t i = 0; i < count * 81; i++)
        list->lines[i / 81 * LINE_BYTES + i % 81] = ".123456789"[list->boards[i]];
    free(originals);
    nf_context_free(context);
}

static ptrdiff_t read_file(void *file, char *bytes, size_t capacity) {
    return (ptrdiff_t)fread(bytes, 1, capacity, file);
}

void list_from_file(struct board_list *list, const char *path, size_t count) {
    FILE *file = fopen(path, "rb");
    if (!file)
        die(path, "cannot be opened");
    nf_context *context = nf_context_new();
    nf_reader *reader = nf_reader_new();
    uint8_t *originals = allocate(count, 81);
    const nf_record *record;
    size_t found = 0;
    nf_reader_open(context, reader, read_file, file);
    while (found < count && nf_read(context, reader, &record) == NF_OK) {
        const nf_puzzle *puzzle = record->puzzle;
        if (!puzzle || nf_puzzle_size(puzzle) != 9 || nf_puzzle_rules(puzzle))
            die(path, puzzle ? "has a puzzle that is not a classic 9x9" : record->error);
        memcpy(originals + found++ * 81, nf_puzzle_givens(puzzle), 81);
    }
    if (!found)
        die(path, nf_error_message(context));
    nf_reader_free(reader);
    fclose(file);
    list->name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    fill(list, context, originals, found, count);
}

/* "easy" has a newspaper's 34 to 38 givens, "minimal" is the default, and "diabolical" a level. */
void list_from_recipe(struct board_list *list, const char *name, size_t count) {
    nf_context *context = nf_context_new();
    nf_recipe *recipe = nf_recipe_new();
    uint8_t *originals = allocate(GENERATED, 81), verdicts[GENERATED];
    if (strcmp(name, "easy") == 0) {
        nf_recipe_set(context, recipe, NF_SETTING_MIN_CLUES, 34);
        nf_recipe_set(context, recipe, NF_SETTING_MAX_CLUES, 38);
    } else if (strcmp(name, "diabolical") == 0) {
        nf_recipe_set(context, recipe, NF_SETTING_LEVEL, NF_LEVEL_DIABOLICAL);
    }
    if (nf_generate_many(context, recipe, 0, 1, GENERATED, originals, NULL, NULL, verdicts))
        die(name, nf_error_message(context));
    nf_recipe_free(recipe);
    list->name = name;
    fill(list, context, originals, GENERATED, count);
}

void list_free(struct board_list *list) {
    free(list->boards), free(list->verdicts), free(list->lines);
}
