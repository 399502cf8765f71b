#include "io/codec.h"

#include <stdlib.h>
#include <string.h>

#include "io/console.h"

#ifdef NINEFOLD_HAS_ZLIB
#include <zlib.h>

enum { GZIP_WINDOW_BITS = 16 + MAX_WBITS };

static void *begin_gzip(void) {
    z_stream *stream = must(calloc(1, sizeof *stream));
    if (inflateInit2(stream, GZIP_WINDOW_BITS) != Z_OK)
        die("out of memory");
    return stream;
}

static const char *unpack_gzip(void *state, struct byte_range *in, struct byte_range *out,
                               bool *whole) {
    while (*whole && in->length && *in->start == '\0') /* gzip allows zeros as padding */
        advance(in, 1);
    if (*whole && !in->length)
        return NULL;
    z_stream *stream = state;
    stream->next_in = (Bytef *)in->start;
    stream->avail_in = (uInt)in->length;
    stream->next_out = (Bytef *)out->start;
    stream->avail_out = (uInt)out->length;
    int status = inflate(stream, Z_NO_FLUSH);
    advance(in, in->length - stream->avail_in);
    advance(out, out->length - stream->avail_out);
    *whole = status == Z_STREAM_END;
    if (*whole) /* another member may follow */
        status = inflateReset(stream);
    return status == Z_OK || status == Z_BUF_ERROR ? NULL
           : stream->msg                           ? stream->msg
                                                   : zError(status);
}

static void end_gzip(void *state) {
    inflateEnd(state);
    free(state);
}

#define GZIP .begin = begin_gzip, .unpack = unpack_gzip, .end = end_gzip
#define GZIP_FEATURE " zlib"
#else
#define GZIP .refusal = "reading gzip needs a build with zlib (Debian: zlib1g-dev)"
#define GZIP_FEATURE ""
#endif

#ifdef NINEFOLD_HAS_ZSTD
#include <zstd.h>
#include <zstd_errors.h>

static void *begin_zstd(void) {
    return must(ZSTD_createDStream());
}

static const char *unpack_zstd(void *state, struct byte_range *in, struct byte_range *out,
                               bool *whole) {
    if (*whole && !in->length)
        return NULL;
    ZSTD_inBuffer from = {in->start, in->length, 0};
    ZSTD_outBuffer to = {out->start, out->length, 0};
    size_t status = ZSTD_decompressStream(state, &to, &from);
    advance(in, from.pos);
    advance(out, to.pos);
    *whole = status == 0;
    if (ZSTD_getErrorCode(status) == ZSTD_error_frameParameter_windowTooLarge)
        return "its window needs over 128 MB of memory; pipe it in from zstd -dc --long=31";
    return ZSTD_isError(status) ? ZSTD_getErrorName(status) : NULL;
}

static void end_zstd(void *state) {
    ZSTD_freeDStream(state);
}

#define ZSTD .begin = begin_zstd, .unpack = unpack_zstd, .end = end_zstd
#define ZSTD_FEATURE " zstd"
#else
#define ZSTD .refusal = "reading zstd needs a build with libzstd (Debian: libzstd-dev)"
#define ZSTD_FEATURE ""
#endif

#ifdef NINEFOLD_HAS_JPEG
#define JPEG .decode_picture = decode_jpeg
#define JPEG_FEATURE " jpeg"
#else
#define JPEG .refusal = "reading JPEG needs a build with libjpeg-turbo (Debian: libjpeg-dev)"
#define JPEG_FEATURE ""
#endif

#ifdef NINEFOLD_HAS_PNG
#define PNG .decode_picture = decode_png
#define PNG_FEATURE " png"
#else
#define PNG .refusal = "reading PNG needs a build with libpng (Debian: libpng-dev)"
#define PNG_FEATURE ""
#endif

#ifdef NINEFOLD_HAS_WEBP
#define WEBP .decode_picture = decode_webp
#define WEBP_FEATURE " webp"
#else
#define WEBP .refusal = "reading WebP needs a build with libwebp (Debian: libwebp-dev)"
#define WEBP_FEATURE ""
#endif

#define HEIC                                                                                       \
    .refusal = "a HEIC picture; convert it to JPEG, as with heif-convert, or set the iPhone's "    \
               "Settings > Camera > Formats to Most Compatible"

const char codec_features[] = GZIP_FEATURE ZSTD_FEATURE JPEG_FEATURE PNG_FEATURE WEBP_FEATURE;

static const struct codec codecs[] = {
    {"\x1f\x8b", GZIP},
    {"\x28\xb5\x2f\xfd", ZSTD},
    {"\x50\x2a\x4d\x18", .free_bits = 0x0F, ZSTD}, /* the 16 kinds of skippable frame */
    {"\xfd\x37zXZ", .refusal = "an xz archive; unpack it first, with xz -dc"},
    {"BZh9", .refusal = "a bzip2 archive; unpack it first, with bzip2 -dc"},
    {"PK\x03\x04", .refusal = "a zip archive or a workbook; unpack it, or save it as CSV"},
    {"\xff\xd8\xff", JPEG},
    {"\x89PNG", PNG},
    {"RIFF????WEBP", WEBP},
    {"????ftyphe", HEIC},
    {"????ftypmif1", HEIC},
    {"????ftypavi", .refusal = "an AVIF picture; save it as JPEG, PNG or WebP"},
    {"GIF8?a", .refusal = "a GIF picture; save it as JPEG, PNG or WebP"},
};

static bool agrees_with_magic(const struct codec *codec, struct byte_range start) {
    for (size_t i = 0; i < start.length && codec->magic[i]; i++)
        if (codec->magic[i] != '?' &&
            (start.start[i] ^ codec->magic[i]) & ~(i ? 0 : codec->free_bits))
            return false;
    return true;
}

const struct codec *codec_of(struct byte_range start, bool *undecided) {
    *undecided = false;
    for (size_t i = 0; i < sizeof codecs / sizeof *codecs; i++) {
        if (!agrees_with_magic(&codecs[i], start))
            continue;
        if (start.length >= strlen(codecs[i].magic))
            return &codecs[i];
        *undecided = true;
    }
    return NULL;
}
