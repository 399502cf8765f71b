/* From pixels to a puzzle: find the grids, and read the largest that is a Sudoku. */
#include "picture/choose.h"
#include "picture/entries.h"
#include "picture/score.h"
#include "picture/straighten.h"
#include "puzzle/sentence.h"

/* No classic Sudoku has fewer than 17 givens, but a few may have been missed. */
enum { FEWEST_DIGITS = 12 };

/* Hardly any puzzle, even for children, is printed with more. */
enum { MOST_GIVENS = 50 };

static const char TOO_LARGE[] = "its grid has more than nine rows and columns";

/* What the context lends. */
struct reading {
    nf_picture picture;
    nf_cell_reading cells[81];
    struct straight_grid straight;
    nf_buffer warning;
    struct constraint_graph graph; /* of which the naming of cells needs only the size */
};

static void release_reading(void *reading) {
    nfi_buffer_release(&((struct reading *)reading)->warning);
}

static const struct workspace_kind READING = {sizeof(struct reading), release_reading};

/* Also fills in a stride of 0. */
static nf_status check_image(nf_context *context, nf_image *image) {
    if (image->width < 1 || image->height < 1)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "a picture cannot be %d by %d pixels",
                        image->width, image->height);
    if (image->channels < 1 || image->channels > 4)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "a picture has 1 to 4 channels, not %d",
                        image->channels);
    if (image->width > NF_MAX_PIXELS / image->height)
        return nfi_fail(context, NF_ERROR_LIMIT,
                        "the picture is %d by %d pixels, and the limit is %d megapixels",
                        image->width, image->height, NF_MAX_PIXELS / 1000000);
    size_t row = (size_t)image->width * (size_t)image->channels;
    if (!image->stride)
        image->stride = row;
    if (image->stride < row)
        return nfi_fail(context, NF_ERROR_ARGUMENT,
                        "a stride of %zu is less than a row's %zu bytes", image->stride, row);
    if (image->length < row || (image->length - row) / image->stride < (size_t)image->height - 1)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "%zu bytes are too few for %d rows of %zu",
                        image->length, image->height, image->stride);
    return NF_OK;
}

/* Whether an upright grid's inner crossings are level and plumb, to a hundredth. */
static bool is_square(const struct grid *grid) {
    const struct point(*at)[10] = grid->crossings;
    float tilt = greater(greater(fabsf(at[1][1].y - at[1][8].y), fabsf(at[8][1].y - at[8][8].y)),
                         greater(fabsf(at[1][1].x - at[8][1].x), fabsf(at[1][8].x - at[8][8].x)));
    return 100 * tilt < at[1][8].x - at[1][1].x;
}

/* Turns the grid upright, too. */
static nf_status read_grid(nf_context *context, const nf_image *image, struct grid *grid,
                           struct reading *reading) {
    struct cell_scores scores[81];
    float entry[81];
    int turns;
    nfi_straighten(image, grid, &reading->straight);
    TRY(nfi_score_cells(context, &reading->straight, scores, &turns));
    for (; turns > 0; turns--)
        nfi_turn_grid(grid, &reading->straight);
    nfi_find_entries(&reading->straight, scores, is_square(grid), entry);
    TRY(nfi_choose_reading(context, scores, entry, reading->cells, &reading->picture.verdict));
    for (int cell = 0; cell < 81; cell++) {
        nf_cell_reading *read = &reading->cells[cell];
        if (grid->hidden[cell / 9][cell % 9] && read->content == NF_CONTENT_BLANK) {
            read->doubtful = true;
            read->confidence = lesser(read->confidence, 0.5f);
        }
    }
    return NF_OK;
}

/* Why the grid is no classic Sudoku, or NULL if it may be one. */
static const char *objection_to(const struct grid *grid, const struct reading *reading) {
    int digits = 0, clear = 0;
    for (const nf_cell_reading *cell = reading->cells; cell < reading->cells + 81; cell++) {
        digits += cell->value != 0;
        clear += cell->value && cell->confidence > 0.9f;
    }
    /* Digits that make a Sudoku by chance are too rare to fear. */
    if (reading->picture.verdict == NF_UNIQUE && (clear >= FEWEST_DIGITS || grid->has_boxes))
        return NULL;
    if (grid->goes_on)
        return TOO_LARGE;
    if (!grid->has_boxes)
        return "its grid has no boxes of three by three";
    if (digits < FEWEST_DIGITS)
        return "its grid has too few digits; a killer or another variant must be typed in";
    if (clear < FEWEST_DIGITS || 2 * clear < digits)
        return "too few of its grid's digits can be read; try a sharper picture";
    return NULL;
}

/* Reads the grids in turn, and gives the first that may be a Sudoku. */
static nf_status read_best_grid(nf_context *context, const nf_image *image, struct grids *found,
                                struct reading *reading, const struct grid **best) {
    const char *reason = "no grid of nine by nine cells was found";
    for (struct grid *grid = found->grids; grid < found->grids + found->count; grid++) {
        const char *objection = TOO_LARGE;
        if (grid->has_boxes || !grid->goes_on) {
            TRY(read_grid(context, image, grid, reading));
            objection = objection_to(grid, reading);
        }
        *best = grid;
        if (!objection)
            return NF_OK;
        if (grid == found->grids)
            reason = objection;
    }
    nfi_fail(context, NF_ERROR_SYNTAX, "the picture shows no classic Sudoku: %s", reason);
    return NF_ERROR_SYNTAX;
}

static void write_warning(const nf_context *context, const struct grid *grid,
                          struct reading *reading) {
    reading->graph.size = 9;
    const struct writer *writer =
        &(struct writer){context->options.language, &reading->graph, NULL};
    struct wording words = {.text = reading->warning};
    nf_buffer_clear(&words.text);
    if (grid->is_cut_off)
        WRITE(writer, &words, "picture.cut-off", "The picture cuts off part of the grid.");
    if (grid->goes_on)
        WRITE(writer, &words, "picture.goes-on", "The grid may be part of a larger one.");
    if (reading->picture.verdict == NF_UNDECIDED)
        WRITE(writer, &words, "picture.undecided", "The givens as read could not be checked.");
    else if (reading->picture.verdict != NF_UNIQUE)
        WRITE(writer, &words, "picture.not-unique",
              "The givens as read do not have exactly one solution: a digit may be misread, or "
              "the puzzle may have other rules.");
    uint16_t doubtful[81];
    size_t count = 0, givens = 0;
    for (uint16_t cell = 0; cell < 81; cell++) {
        givens += reading->cells[cell].content == NF_CONTENT_GIVEN;
        if (reading->cells[cell].doubtful)
            doubtful[count++] = cell;
    }
    if (givens > MOST_GIVENS)
        WRITE(writer, &words, "picture.many-givens",
              "So many digits were read as givens that some may be the player's.");
    if (count)
        WRITE(writer, &words, "picture.doubtful", "Check {cells} against the picture.",
              nfi_cells_slot(doubtful, count));
    nfi_buffer_release(&words.json);
    reading->warning = words.text;
}

static nf_status fill_puzzle(nf_context *context, const nf_cell_reading *cells, nf_puzzle *puzzle) {
    uint8_t givens[81], state[81];
    bool played = false;
    for (int cell = 0; cell < 81; cell++) {
        state[cell] = cells[cell].value;
        givens[cell] = cells[cell].content == NF_CONTENT_GIVEN ? state[cell] : 0;
        played |= givens[cell] != state[cell];
    }
    TRY(nf_puzzle_reset(context, puzzle, 9, 3, 3));
    TRY(nf_puzzle_set_givens(context, puzzle, givens, 81));
    return played ? nf_puzzle_set_state(context, puzzle, state, 81) : NF_OK;
}

static void fill_picture(const struct grid *grid, struct reading *reading) {
    nf_picture *picture = &reading->picture;
    const struct point corners[] = {grid->crossings[0][0], grid->crossings[0][9],
                                    grid->crossings[9][9], grid->crossings[9][0]};
    for (int i = 0; i < 4; i++) {
        picture->corners[i][0] = corners[i].x;
        picture->corners[i][1] = corners[i].y;
    }
    picture->cells = reading->cells;
    picture->warning = reading->warning.length ? reading->warning.text : NULL;
    picture->straightened = (nf_image){
        (const uint8_t *)&reading->straight, sizeof reading->straight, 0, GRID_SIDE, GRID_SIDE, 4};
}

nf_status nf_read_picture(nf_context *context, const nf_image *image, nf_puzzle *puzzle,
                          const nf_picture **picture) {
    REQUIRE(context, context && image && image->pixels && puzzle && picture);
    *picture = NULL;
    nf_image checked = *image;
    TRY(check_image(context, &checked));
    struct reading *reading = nfi_workspace(context, &READING);
    if (!reading)
        return nfi_out_of_memory(context);
    struct grids found;
    TRY(nfi_find_grids(context, &checked, &found));
    const struct grid *grid;
    TRY(read_best_grid(context, &checked, &found, reading, &grid));
    write_warning(context, grid, reading);
    TRY(nfi_buffer_status(context, &reading->warning));
    TRY(fill_puzzle(context, reading->cells, puzzle));
    fill_picture(grid, reading);
    *picture = &reading->picture;
    return NF_OK;
}
