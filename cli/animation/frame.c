#include "animation/frame.h"

#include <inttypes.h>

#include "io/console.h"
#include "pipeline/pipeline.h"

enum { USUAL_COLUMNS = 80, USUAL_ROWS = 24, LEAST_GRID_ROWS = 3 };

void frame_open(struct frame *frame, struct worker *worker, const nf_puzzle *puzzle) {
    *frame = (struct frame){.context = must(nf_context_new()),
                            .puzzle = must(nf_puzzle_new()),
                            .grid = must(nf_buffer_new()),
                            .status = must(nf_buffer_new()),
                            .text = must(nf_buffer_new())};
    size_t count = (size_t)nf_puzzle_size(puzzle) * (size_t)nf_puzzle_size(puzzle);
    check(worker, nf_puzzle_copy(frame->puzzle, puzzle));
    check(worker, nf_puzzle_set_candidates(worker->context, frame->puzzle, NULL, count));
    memcpy(frame->cells, nf_puzzle_givens(puzzle), count);
    for (nf_counter i = 0; i <= NF_COUNTER_GUESSES; i++)
        frame->counters_before[i] = nf_get_counter(worker->context, i);
}

void frame_close(struct frame *frame) {
    nf_context_free(frame->context);
    nf_puzzle_free(frame->puzzle);
    nf_buffer_free(frame->grid);
    nf_buffer_free(frame->status);
    nf_buffer_free(frame->text);
}

void frame_count(struct frame *frame, const struct worker *worker) {
    for (nf_counter i = 0; i <= NF_COUNTER_GUESSES; i++)
        frame->counters[i] = nf_get_counter(worker->context, i) - frame->counters_before[i];
}

void frame_apply(struct frame *frame, const struct worker *worker, const nf_move *move) {
    if (move->kind != NF_MOVE_DEAD_END)
        frame->cells[move->cell] = (uint8_t)(move->kind == NF_MOVE_PLACE ? move->value : 0);
    frame->move = *move;
    frame->moves++;
    frame_count(frame, worker);
}

/* ---- The lines of status -------------------------------------------------------------------- */

/* Text that goes on in a new line where the terminal is too narrow for its next item. */
struct flow {
    const struct worker *worker;
    nf_buffer *out;
    size_t width, column;
};

static struct flow start_flow(const struct worker *worker, nf_buffer *out) {
    int width = os_terminal_width(OS_STDOUT);
    return (struct flow){worker, out, width ? (size_t)width : USUAL_COLUMNS, 0};
}

static void add_text(struct flow *flow, const char *text) {
    check(flow->worker, nf_buffer_append(flow->out, text, strlen(text)));
    flow->column = *text == '\n' ? 0 : flow->column + strlen(text);
}

static void add_item(struct flow *flow, const char *item) {
    if (flow->column)
        add_text(flow, flow->column + 3 + strlen(item) < flow->width ? "   " : "\n");
    add_text(flow, item);
}

static void add_count(struct flow *flow, const char *name, uint64_t count) {
    char item[64];
    snprintf(item, sizeof item, "%s %" PRIu64, name, count);
    add_item(flow, item);
}

static nf_algorithm algorithm_of(const struct worker *worker) {
    nf_algorithm chosen = (nf_algorithm)number_of(worker->options, OPT_SEARCHER);
    return chosen == NF_ALGORITHM_AUTO ? NF_ALGORITHM_BACKTRACK : chosen;
}

static void add_counts(struct flow *flow, const struct frame *frame) {
    add_count(flow, "placements", frame->counters[NF_COUNTER_PLACEMENTS]);
    add_count(flow, "undos", frame->counters[NF_COUNTER_UNDOS]);
    add_count(flow, "checks", frame->counters[NF_COUNTER_CHECKS]);
    if (algorithm_of(flow->worker) >= NF_ALGORITHM_FEWEST)
        add_count(flow, "guesses", frame->counters[NF_COUNTER_GUESSES]);
    add_text(flow, "\n");
}

void frame_put_counts(const struct frame *frame, struct worker *worker) {
    struct flow flow = start_flow(worker, worker->output.results);
    add_counts(&flow, frame);
}

static void write_status(struct frame *frame, const struct worker *worker, const char *pace) {
    static const char *const keys[] = {"space: pause or run", "n: step", "+ -: speed", "e: end",
                                       "q: quit"};
    struct flow flow = start_flow(worker, frame->status);
    nf_buffer_clear(frame->status);
    if (frame->moves)
        check(worker, nf_write_move(frame->puzzle, &frame->move, frame->status));
    add_text(&flow, "\n");
    add_count(&flow, "move", frame->moves);
    add_count(&flow, "depth", (uint64_t)frame->move.depth + (frame->move.kind == NF_MOVE_PLACE));
    add_item(&flow, nf_algorithm_name(algorithm_of(worker)));
    add_item(&flow, pace);
    add_text(&flow, "\n");
    add_counts(&flow, frame);
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        add_item(&flow, keys[i]);
    add_text(&flow, "\n");
}

/* ---- The grid ------------------------------------------------------------------------------- */

/* A move is about its cell; or, if a value has no place in a house, about the blanks there. */
static bool is_about(const struct frame *frame, int cell) {
    const nf_move *move = &frame->move;
    if (move->reason != NF_REASON_NO_PLACE)
        return frame->moves && cell == move->cell;
    int size = nf_puzzle_size(frame->puzzle), row = cell / size, column = cell % size;
    int height = nf_puzzle_box_rows(frame->puzzle), width = nf_puzzle_box_columns(frame->puzzle);
    int house = move->house_kind == NF_HOUSE_ROW      ? row
                : move->house_kind == NF_HOUSE_COLUMN ? column
                                                      : row / height * height + column / width;
    return house == move->house_index && !frame->cells[cell];
}

/* Returns the row that the move is about. */
static int write_grid(struct frame *frame, const struct worker *worker) {
    int size = nf_puzzle_size(frame->puzzle), row = 0;
    uint8_t marks[NF_MAX_CELLS];
    for (int cell = 0; cell < size * size; cell++) {
        marks[cell] = is_about(frame, cell);
        row = marks[cell] ? cell / size : row;
    }
    uint32_t flags = (worker->pipeline->output.color ? NF_TERMINAL_COLOR : 0u) |
                     (frame->move.kind == NF_MOVE_PLACE ? NF_TERMINAL_GOOD_MARKS : 0u);
    nf_view view = {frame->puzzle, frame->cells, .marks = marks};
    nf_buffer_clear(frame->grid);
    check(worker, nf_draw_terminal(frame->context, &view, flags, frame->grid));
    return row;
}

/* ---- Fitting both into the terminal --------------------------------------------------------- */

static int count_lines(const nf_buffer *buffer) {
    int count = 0;
    for (const char *at = nf_buffer_text(buffer); *at; at++)
        count += *at == '\n';
    return count;
}

static const char *skip_lines(const char *text, int count) {
    for (; *text && count > 0; text++)
        count -= *text == '\n';
    return text;
}

static void copy_lines(const struct worker *worker, nf_buffer *to, const nf_buffer *from, int first,
                       int count) {
    const char *start = skip_lines(nf_buffer_text(from), first);
    check(worker, nf_buffer_append(to, start, (size_t)(skip_lines(start, count) - start)));
}

static int clamp(int value, int least, int most) {
    return value > most ? most : value < least ? least : value;
}

/* A grid that is too tall shows the part around the move. */
const char *frame_text(struct frame *frame, const struct worker *worker, const char *pace) {
    write_status(frame, worker, pace);
    int row = write_grid(frame, worker), grid_lines = count_lines(frame->grid);
    int height = os_terminal_height(OS_STDOUT);
    height = height ? height : USUAL_ROWS;
    int room = clamp(height - count_lines(frame->status), LEAST_GRID_ROWS, grid_lines);
    room = room < height ? room : height - 1;
    /* Above a row are the column numbers, and a rule for each band of boxes. */
    int line = 2 + row + row / nf_puzzle_box_rows(frame->puzzle);
    nf_buffer_clear(frame->text);
    copy_lines(worker, frame->text, frame->grid, clamp(line - room / 2, 0, grid_lines - room),
               room);
    copy_lines(worker, frame->text, frame->status, 0, height - room);
    return nf_buffer_text(frame->text);
}
