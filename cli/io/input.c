#include "io/input.h"

#include <stdio.h>
#include <string.h>

#include "io/argument.h"
#include "io/console.h"
#include "io/mapping.h"
#include "io/stream.h"
#include "platform/platform.h"

static nf_status open_file(struct input_file *input, int file, bool may_map) {
    input->mapping = may_map ? mapping_open(file) : NULL;
    if (!input->mapping) {
        input->stream = stream_open(file);
        return nf_reader_open(NULL, input->reader, stream_read, input->stream);
    }
    return nf_reader_open_text(NULL, input->reader, input->mapping->text, input->mapping->length);
}

bool input_open(struct input_file *input, const char *argument, const char *encoding,
                bool may_map) {
    bool typed = is_typed_puzzle(argument);
    if (encoding && nf_reader_set_encoding(NULL, input->reader, typed ? NULL : encoding,
                                           typed ? 0 : strlen(encoding)) != NF_OK)
        die("out of memory");
    if (typed) {
        *input = (struct input_file){input->reader, "<argument>", .typed = argument};
        return nf_reader_open_text(NULL, input->reader, argument, strlen(argument)) == NF_OK;
    }
    bool standard = strcmp(argument, "-") == 0;
    int file = standard ? os_duplicate(OS_STDIN) : os_open_to_read(argument);
    if (file < 0)
        return false;
    input->name = standard ? "<stdin>" : argument;
    return open_file(input, file, may_map) == NF_OK;
}

static void release_passed(struct input_file *input, size_t least_bytes) {
    size_t offset = input->mapping ? (size_t)nf_reader_offset(input->reader) : 0;
    if (offset > input->released + least_bytes) {
        mapping_release(input->mapping, input->released, offset);
        input->released = offset;
    }
}

void input_release_passed(struct input_file *input) {
    release_passed(input, 2 << 20);
}

void input_close(struct input_file *input) {
    release_passed(input, 0);
    stream_close(input->stream);
    mapping_close(input->mapping);
    *input = (struct input_file){.reader = input->reader};
}

nf_status input_split(nf_context *context, struct input_file *input, struct input_file *part,
                      size_t bytes, bool *guessed) {
    bool split = false;
    if (!part->reader)
        part->reader = must(nf_reader_new());
    size_t start = input->mapping ? (size_t)nf_reader_offset(input->reader) : 0;
    release_passed(input, 0);
    nf_status status = nf_reader_split(context, input->reader, part->reader, bytes, &split);
    if (status == NF_OK && !split)
        status = nf_reader_split_ahead(context, input->reader, part->reader, bytes, guessed);
    if (!split && !*guessed)
        return status;
    *part = (struct input_file){part->reader, input->name, .mapping = mapping_share(input->mapping),
                                .released = start};
    input->released = (size_t)input_position(input);
    return status;
}

uint64_t input_position(const struct input_file *input) {
    return input->mapping  ? nf_reader_offset(input->reader)
           : input->stream ? stream_position(input->stream)
                           : 0;
}

const char *input_failure(nf_context *context, const struct input_file *input, nf_status status,
                          char *cause, size_t capacity) {
    const char *own = status == NF_ERROR_IO && input->stream ? stream_error(input->stream) : NULL;
    bool maybe_file = input->typed && could_be_file_name(input->typed);
    snprintf(cause, capacity, "%s%s", maybe_file ? "no such file; as text, " : "",
             own ? own : nf_error_message(context));
    return maybe_file ? input->typed : input->name;
}
