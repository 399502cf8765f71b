#include "damage.h"

#include <string.h>

#include "puzzle/rules/rule.h"

static int pick(struct random *random, int lowest, int highest) {
    return lowest + (int)random_below(random, (uint32_t)(highest - lowest + 1));
}

/* A clue moves by up to two cells each way, which is further than any repair looks. */
static bool move_cells(int size, struct random *random, uint16_t *cells, int count) {
    int down = pick(random, -2, 2), across = pick(random, -2, 2);
    for (int i = 0; i < count; i++) {
        int row = cells[i] / size + down, column = cells[i] % size + across;
        if (row < 0 || row >= size || column < 0 || column >= size)
            return false;
        cells[i] = (uint16_t)(row * size + column);
    }
    return down || across;
}

static bool change_kind(const nf_clue_kind **kind) {
    static const char *const SWAPS[] = {"white-dot", "black-dot", "odd-cell", "even-cell"};
    for (size_t i = 0; i < 4; i++)
        if (strcmp((*kind)->name, SWAPS[i]) == 0)
            return nf_parse_clue_kind(NULL, SWAPS[i ^ 1], strlen(SWAPS[i ^ 1]), kind) == NF_OK;
    return false;
}

static bool try_damage(const nf_puzzle *puzzle, enum damage damage, struct random *random,
                       nf_puzzle *damaged, nf_clue_id *id) {
    int index = pick(random, 0, puzzle->clue_count - 1), typed;
    const uint16_t *lent;
    uint16_t cells[NF_MAX_CELLS];
    int count = (int)nf_puzzle_clue(puzzle, (size_t)index, &id->kind, &typed, &lent);
    int value = damage == WRONG_VALUE  ? typed + pick(random, -5, 5)
                : damage == WRONG_KIND ? 0
                                       : typed;
    for (int i = 0; i < count; i++)
        cells[i] = lent[damage == REVERSED ? count - 1 - i : i];
    if ((damage == WRONG_VALUE &&
         (value == typed || value < 1 || !typed || id->kind->geometry == NF_GEOMETRY_ARROW)) ||
        (damage == WRONG_KIND && !change_kind(&id->kind)) ||
        (damage == REVERSED && !strstr(id->kind->name, "thermometer") &&
         strcmp(id->kind->name, "arrow") != 0) ||
        (damage == MOVED && !move_cells(puzzle->size, random, cells, count)))
        return false;
    bool removed[NF_MAX_CLUES] = {false};
    removed[index] = true;
    nf_puzzle_copy(damaged, puzzle);
    nfi_remove_clues(damaged, removed);
    id->index = nfi_clues_of(damaged, nfi_rule_of_kind(id->kind)).count;
    return nf_puzzle_add_clue(NULL, damaged, id->kind, value, cells, (size_t)count) == NF_OK;
}

bool damage_clue(const nf_puzzle *puzzle, enum damage damage, struct random *random,
                 nf_puzzle *damaged, nf_clue_id *id) {
    for (int tries = 0; puzzle->clue_count && tries < 200; tries++)
        if (try_damage(puzzle, damage, random, damaged, id))
            return true;
    return false;
}

struct blame blame_of(const nf_diagnosis *diagnosis, nf_clue_id id) {
    for (size_t i = 0; id.kind == &nfi_killer.clue && i < diagnosis->cage_repair_count; i++)
        if (diagnosis->cage_repairs[i].cage == id.index &&
            diagnosis->cage_repairs[i].verdict == NF_UNIQUE)
            return (struct blame){true, diagnosis->cage_repairs[0].cage == id.index, true, false};
    for (size_t i = 0; i < diagnosis->clue_suspect_count; i++) {
        const nf_clue_suspect *suspect = &diagnosis->clue_suspects[i];
        bool named = suspect->repair_count || suspect->verdict_without != NF_UNDECIDED;
        if (suspect->clue.kind == id.kind && suspect->clue.index == id.index)
            return (struct blame){named, named && i == 0, suspect->repair_count > 0, !named};
    }
    return (struct blame){0};
}
