/* The bytes of a file or of standard input, unpacked if they are compressed. */
#ifndef NINEFOLD_CLI_IO_STREAM_H
#define NINEFOLD_CLI_IO_STREAM_H

#include "picture/decode.h"

#define FILE_CHANGED "the file changed while it was read"

struct input_stream;

/* The stream closes the file. */
struct input_stream *stream_open(int file);
void stream_close(struct input_stream *stream);

/* Lets a large compressed file be unpacked by a thread of its own. Call it before any read. */
void stream_allow_thread(struct input_stream *stream);

/* An nf_read_fn. Rather than wait long for a slow writer, it returns NF_READ_LATER. */
ptrdiff_t stream_read(void *user, char *bytes, size_t capacity);

/* Reading a picture as text fails at once. These tell such a failure from others, and then take all
 * of the stream's bytes. */
bool stream_is_picture(const struct input_stream *stream);
bool stream_decode_picture(struct input_stream *stream, struct decoded_picture *picture);

/* Has the next read wait for bytes, however long they take. */
void stream_wait(struct input_stream *stream);

/* Why a read failed; NULL if none did. */
const char *stream_error(const struct input_stream *stream);

/* How many of the file's own bytes have been read. */
uint64_t stream_position(const struct input_stream *stream);

#endif
