/* The public calls that read classic boards in bulk, without detection. Plain lines have loops of
 * their own, and any other layout that repeats is read by a template. */
#include "text/detect/detect.h"
#include "text/learn_template.h"
#include "text/reader.h"
#include "text/scan/kernels/kernel.h"

enum {
    WORTHWHILE_STREAK = 16, /* records that a template must take to repay the making of it */
    LONGEST_PAUSE = 4096,   /* records between attempts to make one */
};

/* Where the boards go, and where they came from. */
struct board_request {
    uint8_t *boards, *answers;
    size_t capacity, count;
    bool on_consecutive_lines;
    uint64_t line, line_step;
};

static bool reads_plainly(const struct reader_settings *settings) {
    return !settings->keep_fields && !settings->rules && !settings->symbols[0] &&
           (!settings->box_rows || (settings->box_rows == 3 && settings->box_columns == 3)) &&
           settings->format != NF_FORMAT_QQWING;
}

/* Passes over the comments and empty lines of a list, so that the boards after them come in bulk.
 */
static void skip_comments(nf_reader *reader) {
    struct span *text = &reader->input.unread;
    const char *start = text->at;
    struct text_line line;
    while (is_one_of(first_of(*text), "#/\r\n") && text->at - start < POLL_BYTES &&
           nfi_line_at(reader, text->at, &line) && line.whole && line.text.at == line.raw.at &&
           nfi_is_ignorable(line.text))
        text->at = line.next;
}

static void take_plain_lines(nf_context *context, nf_reader *reader,
                             struct board_request *request) {
    struct text_input *input = &reader->input;
    bool counting = input->counted == input->unread.at;
    request->count = text_kernel(context)->take_plain(
        &reader->detected, &input->unread, request->boards, request->answers, request->capacity);
    if (counting && request->count) {
        input->counted = input->unread.at;
        input->position = (struct text_position){input->position.line + request->count, 1};
    }
}

static void take_by_template(nf_reader *reader, struct board_request *request) {
    const struct record_template *layout = reader->layout;
    struct detect_state *detected = &reader->detected;
    struct span *text = &reader->input.unread;
    if (!nfi_template_applies(reader) || (request->answers && !layout->has_answer))
        return;
    size_t capacity = request->capacity, checked_grids = detected->checked_rows / CLASSIC_SIZE;
    if (checked_grids && checked_grids < capacity)
        capacity = checked_grids;
    if (request->on_consecutive_lines && layout->lines != 1)
        capacity = 1;
    request->count = nfi_take_by_template(reader, layout, text, text->end, request->boards,
                                          request->answers, capacity);
    if (!request->count)
        return;
    request->line += layout->lines_before_puzzle;
    request->line_step = layout->lines;
    detected->checked_rows -= checked_grids ? request->count * CLASSIC_SIZE : 0;
    reader->template_use.streak += request->count;
    if (reader->template_use.streak >= WORTHWHILE_STREAK)
        reader->template_use.pause = reader->template_use.pause_left = 0;
}

/* The pauses double, so that text with no fixed layout loses next to no time. */
static bool should_learn(nf_reader *reader) {
    struct template_use *use = &reader->template_use;
    const struct detect_state *detected = &reader->detected;
    if (!detected->has_records || (detected->stage != DETECTING && detected->stage != IN_LIST) ||
        detected->comment_end || reader->part.guessed_end || is_empty(reader->input.unread))
        return false;
    if (use->pause_left) {
        use->pause_left--;
        return false;
    }
    use->pause_left = use->pause;
    use->pause = use->pause < LONGEST_PAUSE ? 2 * use->pause + 1 : use->pause;
    return true;
}

static nf_status read_boards(nf_context *context, nf_reader *reader, struct board_request *request,
                             bool counts_lines) {
    bool has_lines = reads_lines(reader);
    if (has_lines && reader->detected.stage == IN_LIST && !reader->part.guessed_end)
        skip_comments(reader);
    if (!reader->open || !request->capacity || !reads_plainly(&reader->settings))
        return NF_OK;
    if (has_lines)
        TRY(nfi_fetch_if_no_line(context, reader, 0));
    request->line = counts_lines ? nfi_input_position(context, &reader->input).line : 0;
    request->line_step = 1;
    if (has_lines)
        take_plain_lines(context, reader, request);
    if (!request->count)
        take_by_template(reader, request);
    if (!request->count && should_learn(reader) && nfi_learn_template(reader))
        take_by_template(reader, request);
    return NF_OK;
}

nf_status nf_read_many(nf_context *context, nf_reader *reader, uint8_t *boards, uint8_t *answers,
                       size_t capacity, size_t *count, uint64_t *line) {
    return nf_read_boards(context, reader, boards, answers, capacity, count, line, NULL);
}

nf_status nf_read_boards(nf_context *context, nf_reader *reader, uint8_t *boards, uint8_t *answers,
                         size_t capacity, size_t *count, uint64_t *line, uint64_t *line_step) {
    REQUIRE(context, reader && count && (boards || capacity == 0));
    struct board_request request = {.capacity = capacity,
                                    .on_consecutive_lines = line && !line_step};
    request.boards = boards;
    request.answers = answers;
    nf_status status = read_boards(context, reader, &request, line);
    *count = request.count;
    if (line)
        *line = request.line;
    if (line_step)
        *line_step = request.line_step;
    return status;
}
