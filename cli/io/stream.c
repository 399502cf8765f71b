#include "io/stream.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "io/codec.h"
#include "io/console.h"
#include "io/read_ahead.h"
#include "platform/platform.h"

enum {
    RAW_BYTES = 1 << 17,
    FIRST_READ_BYTES = 4096,
    BULK_BYTES = 16384,
    MOST_PICTURE_MEGABYTES = 120
};

struct input_stream {
    int file;
    struct os_file_info info; /* from when it was opened; a regular file is never waited for */
    bool must_wait;
    bool ended;
    _Atomic uint64_t position;
    size_t bytes_since_pause;

    bool codec_known;
    const struct codec *codec; /* NULL for plain text */
    void *codec_state;
    bool whole; /* the compressed data could end here */
    char error[200];

    bool may_use_thread;
    struct read_ahead *ahead; /* if there is one, its thread does the reading and unpacking */

    struct byte_range unread; /* the part of `raw` that is still to be used */
    char raw[];
};

struct input_stream *stream_open(int file) {
    struct os_file_info info = {0};
    if (!os_file_info(file, &info) || !info.regular)
        os_enlarge_pipe(file);
    struct input_stream *stream = must(malloc(sizeof *stream + RAW_BYTES));
    *stream = (struct input_stream){file, info, .unread = {stream->raw, 0}};
    return stream;
}

void stream_close(struct input_stream *stream) {
    if (!stream)
        return;
    read_ahead_stop(stream->ahead);
    if (stream->codec_state)
        stream->codec->end(stream->codec_state);
    os_close(stream->file);
    free(stream);
}

const char *stream_error(const struct input_stream *stream) {
    return stream->error[0] ? stream->error : NULL;
}

uint64_t stream_position(const struct input_stream *stream) {
    return stream->position;
}

static void fail(struct input_stream *stream, const char *problem, const char *detail) {
    if (!stream->error[0])
        snprintf(stream->error, sizeof stream->error, "%s%s", problem, detail);
}

void stream_allow_thread(struct input_stream *stream) {
    stream->may_use_thread = stream->info.regular && stream->info.size > RAW_BYTES;
}

void stream_wait(struct input_stream *stream) {
    stream->must_wait = true;
}

/* A writer that sends a line at a time may be waiting for its answer. One that is sending in bulk
 * is worth a moment's wait, since large batches go faster. */
static bool should_read(struct input_stream *stream) {
    bool ready = stream->info.regular || stream->must_wait ||
                 os_is_readable(stream->file, stream->bytes_since_pause >= BULK_BYTES ? 1 : 0);
    stream->must_wait = false;
    if (!ready)
        stream->bytes_since_pause = 0;
    return ready;
}

/* Reads once from the file. False if nothing has come, or nothing more will. */
static bool read_raw(struct input_stream *stream, struct byte_range *room) {
    if (!stream->ended && should_read(stream)) {
        ptrdiff_t length = os_read(stream->file, room->start, room->length);
        if (length >= 0 && stream->info.regular && file_changed(stream->file, &stream->info)) {
            fail(stream, FILE_CHANGED, "");
        } else if (length > 0) {
            advance(room, (size_t)length);
            stream->bytes_since_pause += (size_t)length;
            stream->position += (uint64_t)length;
            return true;
        }
        stream->ended = true;
        if (length < 0)
            fail(stream, "", strerror(errno));
    }
    return false;
}

/* Reads just enough to tell whether the bytes are compressed. */
static void detect_codec(struct input_stream *stream) {
    bool undecided = true;
    while (undecided && !stream->codec) {
        struct byte_range room = {stream->raw + stream->unread.length, FIRST_READ_BYTES};
        if (!read_raw(stream, &room))
            break;
        stream->unread.length = (size_t)(room.start - stream->raw);
        stream->codec = codec_of(stream->unread, &undecided);
    }
    stream->codec_known = stream->codec || !undecided || stream->ended;
    if (stream->codec && stream->codec->refusal)
        fail(stream, stream->codec->refusal, "");
    else if (stream->codec && !stream_is_picture(stream))
        stream->codec_state = stream->codec->begin();
}

/* These two put some bytes in `room`, or return false. */
static bool copy_plain(struct input_stream *stream, struct byte_range *room) {
    size_t length = stream->unread.length < room->length ? stream->unread.length : room->length;
    if (!length)
        return read_raw(stream, room);
    memcpy(room->start, stream->unread.start, length);
    advance(&stream->unread, length);
    advance(room, length);
    return true;
}

static bool unpack(struct input_stream *stream, struct byte_range *room) {
    for (size_t before = room->length;;) {
        const char *problem =
            stream->codec->unpack(stream->codec_state, &stream->unread, room, &stream->whole);
        if (problem)
            fail(stream, "cannot unpack the archive: ", problem);
        if (problem || room->length < before)
            return !problem;
        if (stream->unread.length)
            continue;
        struct byte_range raw = {stream->raw, RAW_BYTES};
        if (!read_raw(stream, &raw))
            break;
        stream->unread = (struct byte_range){stream->raw, RAW_BYTES - raw.length};
    }
    if (stream->ended && !stream->whole)
        fail(stream, "the archive is truncated", "");
    return false;
}

static ptrdiff_t read_text(void *user, char *bytes, size_t capacity) {
    struct input_stream *stream = user;
    struct byte_range room = {bytes, capacity};
    while (stream->codec_known && !stream->error[0] && room.length &&
           (stream->codec ? unpack : copy_plain)(stream, &room)) {
    }
    if (room.length < capacity)
        return (ptrdiff_t)(capacity - room.length);
    return stream->error[0] ? NF_READ_FAILED : stream->ended ? 0 : NF_READ_LATER;
}

/* Unpacking is the slowest step that cannot be shared out. On a thread of its own it goes on while
 * the workers cut and parse the text. */
ptrdiff_t stream_read(void *user, char *bytes, size_t capacity) {
    struct input_stream *stream = user;
    if (!stream->codec_known) {
        detect_codec(stream);
        if (stream->codec_state && stream->may_use_thread)
            stream->ahead = read_ahead_start(read_text, stream);
    }
    if (stream_is_picture(stream))
        return NF_READ_FAILED;
    return stream->ahead ? read_ahead_take(stream->ahead, bytes, capacity)
                         : read_text(stream, bytes, capacity);
}

bool stream_is_picture(const struct input_stream *stream) {
    return stream->codec && stream->codec->decode_picture;
}

bool stream_decode_picture(struct input_stream *stream, struct decoded_picture *picture) {
    const uint64_t most = (uint64_t)MOST_PICTURE_MEGABYTES * 1000000;
    nf_buffer *bytes = must(nf_buffer_new());
    while (stream->unread.length && stream->position <= most && stream->info.size <= most) {
        if (nf_buffer_append(bytes, stream->unread.start, stream->unread.length) != NF_OK)
            die("out of memory");
        struct byte_range room = {stream->raw, RAW_BYTES};
        stream_wait(stream);
        read_raw(stream, &room);
        stream->unread = (struct byte_range){stream->raw, RAW_BYTES - room.length};
    }
    if (stream->unread.length)
        snprintf(stream->error, sizeof stream->error,
                 "the picture's file is over the limit of %d MB; crop it or scale it down",
                 MOST_PICTURE_MEGABYTES);
    snprintf(picture->error, sizeof picture->error, "%s", stream->error);
    bool decoded =
        !stream->error[0] && stream->codec->decode_picture((const uint8_t *)nf_buffer_text(bytes),
                                                           nf_buffer_length(bytes), picture);
    nf_buffer_free(bytes);
    return decoded;
}
