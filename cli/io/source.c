#include "io/source.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/codec.h"
#include "io/console.h"

enum { PIPE_BYTES = 1 << 20, RAW_BYTES = 1 << 17, SNIFFED_BYTES = 4096, BULK_BYTES = 16384 };

struct source {
    int descriptor;
    bool regular; /* a file, whose bytes never keep us waiting */
    bool ended;
    uint64_t position;
    size_t burst; /* bytes since the writer last paused */

    bool sniffed;
    const struct codec *codec; /* NULL for plain text */
    void *codec_state;
    bool whole;
    char error[200];

    struct byte_range unread; /* the part of `raw` that is still to be used */
    char raw[];
};

struct source *source_open(int descriptor) {
    struct stat file = {0};
    fstat(descriptor, &file);
#ifdef F_SETPIPE_SZ
    if (S_ISFIFO(file.st_mode)) /* so that the writer can gather a batch while we work */
        fcntl(descriptor, F_SETPIPE_SZ, PIPE_BYTES);
#endif
    struct source *source = must(malloc(sizeof *source + RAW_BYTES));
    *source = (struct source){descriptor, S_ISREG(file.st_mode), .unread = {source->raw, 0}};
    return source;
}

void source_close(struct source *source) {
    if (!source)
        return;
    if (source->codec_state)
        source->codec->end(source->codec_state);
    close(source->descriptor);
    free(source);
}

const char *source_error(const struct source *source) {
    return source->error[0] ? source->error : NULL;
}

uint64_t source_position(const struct source *source) {
    return source->position;
}

static void fail(struct source *source, const char *problem, const char *detail) {
    if (!source->error[0])
        snprintf(source->error, sizeof source->error, "%s%s", problem, detail);
}

static bool readable(const struct source *source, int milliseconds) {
    return poll(&(struct pollfd){source->descriptor, POLLIN, 0}, 1, milliseconds) != 0;
}

void source_wait(const struct source *source) {
    readable(source, -1);
}

/* A writer that sends a line at a time may be waiting for its answer. One that is sending in bulk
 * is worth a moment's wait, since large batches go faster. */
static bool await_bytes(struct source *source) {
    if (source->regular || readable(source, source->burst >= BULK_BYTES ? 1 : 0))
        return true;
    source->burst = 0;
    return false;
}

/* Reads once from the descriptor. False if nothing has come, or nothing more will. */
static bool read_raw(struct source *source, struct byte_range *room) {
    while (!source->ended && await_bytes(source)) {
        ssize_t length = read(source->descriptor, room->start, room->length);
        if (length > 0) {
            advance(room, (size_t)length);
            source->burst += (size_t)length;
            source->position += (uint64_t)length;
            return true;
        }
        source->ended = length == 0 || (errno != EINTR && errno != EAGAIN);
        if (source->ended && length < 0)
            fail(source, "", strerror(errno));
    }
    return false;
}

/* Reads just enough to tell whether the bytes are compressed. */
static void sniff(struct source *source) {
    bool undecided = true;
    while (undecided && !source->codec) {
        struct byte_range room = {source->raw + source->unread.length, SNIFFED_BYTES};
        if (!read_raw(source, &room))
            break;
        source->unread.length = (size_t)(room.start - source->raw);
        source->codec = codec_of(source->unread, &undecided);
    }
    source->sniffed = source->codec || !undecided || source->ended;
    if (source->codec && source->codec->refusal)
        fail(source, source->codec->refusal, "");
    else if (source->codec)
        source->codec_state = source->codec->begin();
}

/* These two put some bytes in `room`, or return false. */
static bool copy_plain(struct source *source, struct byte_range *room) {
    size_t length = source->unread.length < room->length ? source->unread.length : room->length;
    if (!length)
        return read_raw(source, room);
    memcpy(room->start, source->unread.start, length);
    advance(&source->unread, length);
    advance(room, length);
    return true;
}

static bool unpack(struct source *source, struct byte_range *room) {
    for (size_t before = room->length;;) {
        const char *problem =
            source->codec->unpack(source->codec_state, &source->unread, room, &source->whole);
        if (problem)
            fail(source, "cannot unpack the archive: ", problem);
        if (problem || room->length < before)
            return !problem;
        if (source->unread.length)
            continue;
        struct byte_range raw = {source->raw, RAW_BYTES};
        if (!read_raw(source, &raw))
            break;
        source->unread = (struct byte_range){source->raw, RAW_BYTES - raw.length};
    }
    if (source->ended && !source->whole)
        fail(source, "the archive is truncated", "");
    return false;
}

ptrdiff_t source_read(void *user, char *bytes, size_t capacity) {
    struct source *source = user;
    if (!source->sniffed)
        sniff(source);
    struct byte_range room = {bytes, capacity};
    while (source->sniffed && !source->error[0] && room.length &&
           (source->codec ? unpack : copy_plain)(source, &room)) {
    }
    if (room.length < capacity)
        return (ptrdiff_t)(capacity - room.length);
    return source->error[0] ? NF_READ_FAILED : source->ended ? 0 : NF_READ_LATER;
}
