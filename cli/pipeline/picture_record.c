#include "pipeline/picture_record.h"

#include <stdlib.h>

#include "io/stream.h"

static nf_status read_puzzle(struct worker *worker, const nf_image *image,
                             const nf_picture **picture) {
    nf_puzzle *puzzle = worker->scratch_puzzle;
    nf_status status = nf_read_picture(worker->context, image, puzzle, picture);
    if (status != NF_OK)
        return status;
    return nf_puzzle_set_rules(worker->context, puzzle,
                               (uint32_t)number_of(worker->options, OPT_RULES));
}

static void add_reading(struct worker *worker, const char *name, const nf_picture *picture) {
    const nf_puzzle *puzzle = worker->scratch_puzzle;
    nf_buffer_clear(worker->scratch_text);
    check(worker, nf_picture_json(worker->context, picture, worker->scratch_text));
    batch_add_picture(worker->batch, name, &(nf_record){.puzzle = puzzle}, picture,
                      nf_buffer_text(worker->scratch_text));
}

void add_picture_record(struct worker *worker, const struct input_file *input) {
    struct decoded_picture decoded = {0};
    const nf_picture *picture = NULL;
    if (!stream_decode_picture(input->stream, &decoded))
        batch_add(worker->batch, input->name, &(nf_record){.error = decoded.error});
    else if (read_puzzle(worker, &decoded.image, &picture) != NF_OK)
        batch_add(worker->batch, input->name,
                  &(nf_record){.error = nf_error_message(worker->context)});
    else
        add_reading(worker, input->name, picture);
    free(decoded.pixels);
}
