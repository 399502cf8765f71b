/* What a step adds to a scene. Whatever its words rely on must be in the picture. */
#include "base/bits.h"
#include "base/context.h"
#include "draw/scene.h"

static bool fits(const nf_puzzle *puzzle, nf_candidate candidate) {
    return candidate.cell >= 0 && candidate.cell < puzzle->cell_count && candidate.value >= 1 &&
           candidate.value <= puzzle->size;
}

static bool all_fit(const nf_puzzle *puzzle, const nf_candidate *candidates, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!candidates || !fits(puzzle, candidates[i]))
            return false;
    return true;
}

static bool step_fits(const nf_puzzle *puzzle, const nf_step *step) {
    for (size_t i = 0; i < step->cell_count; i++)
        if (!step->cells || step->cells[i] >= puzzle->cell_count)
            return false;
    for (size_t i = 0; i < step->link_count; i++)
        if (!step->links || !fits(puzzle, step->links[i].from) || !fits(puzzle, step->links[i].to))
            return false;
    for (size_t i = 0; i < step->part_count; i++)
        if (!step->parts || !fits(puzzle, step->parts[i].candidate) || step->parts[i].number < 0)
            return false;
    for (size_t i = 0; i < step->clue_count; i++) {
        const struct rule *rule = step->clues ? nfi_rule_of_kind(step->clues[i].kind) : NULL;
        if (!rule || step->clues[i].index < 0 ||
            step->clues[i].index >= nfi_clues_of(puzzle, rule).count)
            return false;
    }
    return step->size == puzzle->size && (step->houses || !step->house_count) &&
           all_fit(puzzle, step->placements, step->placement_count) &&
           all_fit(puzzle, step->eliminations, step->elimination_count) &&
           all_fit(puzzle, step->marks, step->mark_count);
}

nf_status nfi_check_step(nf_context *context, const nf_puzzle *puzzle, const nf_step *step) {
    if (step_fits(puzzle, step))
        return NF_OK;
    return nfi_fail(context, NF_ERROR_ARGUMENT, "the step is not one of this puzzle's");
}

/* A house that the puzzle lacks has no cells. */
static const struct house *find_house(const struct constraint_graph *graph, nf_house wanted) {
    static const struct house NONE = {0};
    for (const struct house *house = graph->houses; house < graph->houses + graph->house_count;
         house++)
        if (house->kind == wanted.kind && house->index == wanted.index)
            return house;
    return &NONE;
}

static bool sees_value(const struct constraint_graph *graph, const uint8_t *digits, int cell,
                       int value) {
    for (int i = 0; i < graph->peer_count[cell]; i++)
        if (digits[graph->peers[cell][i]] == value)
            return true;
    return false;
}

/* A player finds a hidden single by eye, and a grid full of pencil marks would only hide it. That
 * is so unless an earlier step, and not a digit on the board, ruled out one of its places. */
bool nfi_needs_candidates(const struct constraint_graph *graph, const nf_step *step,
                          const uint8_t *digits) {
    if (step->technique != NF_TECHNIQUE_HIDDEN_SINGLE || !step->house_count ||
        !step->placement_count)
        return step->technique != NF_TECHNIQUE_WRONG_ENTRY;
    const struct house *house = find_house(graph, step->houses[0]);
    nf_candidate placed = step->placements[0];
    for (int i = 0; i < house->count; i++) {
        int cell = house->cells[i];
        if (cell != placed.cell && !digits[cell] && !sees_value(graph, digits, cell, placed.value))
            return true;
    }
    return false;
}

static void shade(struct scene *scene, const uint16_t *cells, size_t count, nf_role role) {
    for (size_t i = 0; i < count; i++)
        scene->cells[cells[i]].backdrop = role;
}

static void add_backdrops(struct scene *scene, const struct constraint_graph *graph) {
    const nf_step *step = scene->step;
    for (size_t i = 0; i < step->clue_count; i++) {
        const struct clue *clue = clue_of_step(scene, i);
        shade(scene, cells_of_clue(scene->puzzle, clue), clue->count, NF_ROLE_COVER);
    }
    for (size_t i = step->house_count; i-- > 0;) {
        const struct house *house = find_house(graph, step->houses[i]);
        shade(scene, house->cells, (size_t)house->count,
              i < step->base_count ? NF_ROLE_HOUSE : NF_ROLE_COVER);
    }
    shade(scene, step->cells, step->cell_count, NF_ROLE_PATTERN);
}

/* Makes sure that a candidate is shown, and returns its bit. */
static uint32_t reveal(struct scene *scene, nf_candidate candidate) {
    scene->cells[candidate.cell].candidates |= value_bit(candidate.value);
    return value_bit(candidate.value);
}

static void add_statement(struct scene *scene, nf_candidate candidate, bool on) {
    struct scene_cell *cell = &scene->cells[candidate.cell];
    *(on ? &cell->on : &cell->off) |= reveal(scene, candidate);
}

/* What a link says of one candidate of a group, it says of them all. */
static void add_link(struct scene *scene, const nf_link *link) {
    const nf_part *parts = scene->step->parts;
    size_t count = scene->step->part_count;
    add_statement(scene, link->to, link->to_on);
    for (size_t i = 0; i < count; i++) {
        if (parts[i].kind != NF_PART_GROUP || parts[i].candidate.cell != link->to.cell ||
            parts[i].candidate.value != link->to.value)
            continue;
        for (size_t j = 0; j < count; j++)
            if (parts[j].kind == NF_PART_GROUP && parts[j].number == parts[i].number)
                add_statement(scene, parts[j].candidate, link->to_on);
    }
}

static void add_part(struct scene *scene, nf_part part) {
    struct scene_cell *cell = &scene->cells[part.candidate.cell];
    uint32_t bit = reveal(scene, part.candidate);
    cell->fin |= part.kind == NF_PART_FIN ? bit : 0;
    if (part.kind == NF_PART_COLOR)
        cell->colors[part.number % COLOR_COUNT] |= bit;
    /* A cell with two colours, as in a remote pair, is not named by either. */
    uint32_t letter = 1u << part.number % MAX_LETTERS;
    if (part.kind == NF_PART_COLOR)
        cell->letters = cell->letters & ~letter ? 0 : letter;
    else if (part.kind == NF_PART_SET)
        cell->letters |= letter;
}

/* A killer or a large grid has so many candidates that they would bury the step. But a bivalue
 * universal grave is a pattern of every cell. */
static bool is_crowded(const nf_view *view) {
    const nf_puzzle *puzzle = view->puzzle;
    return !view->candidates && !puzzle->has_candidates &&
           view->step->technique != NF_TECHNIQUE_BUG &&
           (puzzle->size > CLASSIC_SIZE || (puzzle->rules & NF_RULE_KILLER));
}

/* A strong link in a house relies on the candidates that its other cells lack. */
static void keep_only_the_steps_candidates(struct scene *scene,
                                           const struct constraint_graph *graph) {
    bool in_link[NF_MAX_CELLS] = {false};
    for (size_t i = 0; i < scene->step->link_count; i++) {
        const struct house *house = find_house(graph, scene->step->links[i].house);
        for (int j = 0; scene->step->links[i].to_on && j < house->count; j++)
            in_link[house->cells[j]] = true;
    }
    for (int index = 0; index < scene->size * scene->size; index++) {
        struct scene_cell *cell = &scene->cells[index];
        bool shaded = cell->backdrop != NF_ROLE_PAPER && cell->backdrop != NF_ROLE_SHADE;
        if (!shaded && !in_link[index] &&
            !(cell->on | cell->off | cell->placed | cell->eliminated | cell->letters))
            cell->candidates = 0;
    }
}

void nfi_add_step(struct scene *scene, const struct constraint_graph *graph, const nf_view *view) {
    const nf_step *step = view->step;
    struct scene_cell *cells = scene->cells;
    add_backdrops(scene, graph);
    for (size_t i = 0; i < step->link_count; i++)
        add_link(scene, &step->links[i]);
    bool has_sets = false;
    for (size_t i = 0; i < step->part_count; i++) {
        add_part(scene, step->parts[i]);
        has_sets |= step->parts[i].kind == NF_PART_SET;
    }
    /* A set is outlined, and discs on all its candidates would hide those that link it. */
    for (size_t i = 0; i < step->mark_count; i++) {
        struct scene_cell *cell = &cells[step->marks[i].cell];
        cell->on |=
            reveal(scene, step->marks[i]) & ~cell->off & (has_sets && cell->letters ? 0 : ~0u);
    }
    for (size_t i = 0; i < step->placement_count; i++)
        cells[step->placements[i].cell].placed |= reveal(scene, step->placements[i]);
    for (size_t i = 0; i < step->elimination_count; i++) {
        struct scene_cell *cell = &cells[step->eliminations[i].cell];
        cell->eliminated |= reveal(scene, step->eliminations[i]);
        if (cell->digit)
            cell->backdrop = NF_ROLE_MARK;
    }
    if (is_crowded(view))
        keep_only_the_steps_candidates(scene, graph);
}
