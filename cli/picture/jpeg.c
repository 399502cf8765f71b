#include <setjmp.h>
#include <stdio.h> /* jpeglib.h needs FILE */

#include <jerror.h>
#include <jpeglib.h>

#include "picture/decode.h"
#include "platform/loading.h"

// clang-format off
#define FUNCTIONS(X)                                                                               \
    X(jpeg_std_error) X(jpeg_CreateDecompress) X(jpeg_mem_src) X(jpeg_read_header)                 \
    X(jpeg_start_decompress) X(jpeg_read_scanlines) X(jpeg_destroy_decompress)
// clang-format on

/* Only the thread that is reading the inputs uses these. */
static struct { FUNCTIONS(AS_FIELD) } loaded;

/* Each scan of a progressive file passes over the whole picture, so a small file with thousands
 * could take minutes. Cameras and editors write about ten. */
enum { MOST_SCANS = 100 };

struct jpeg_job {
    struct jpeg_decompress_struct decoder;
    struct decoded_picture *picture;
    jmp_buf on_failure;
};

static _Noreturn void give_up(j_common_ptr decoder, const char *cause) {
    struct jpeg_job *job = decoder->client_data;
    cannot_decode(job->picture, "JPEG", cause);
    longjmp(job->on_failure, 1);
}

static void on_error(j_common_ptr decoder) {
    char cause[JMSG_LENGTH_MAX];
    decoder->err->format_message(decoder, cause);
    give_up(decoder, cause);
}

/* After these warnings libjpeg would go on with made-up pixels. The others are about quirks that
 * many cameras have. */
static void on_message(j_common_ptr decoder, int level) {
    int code = decoder->err->msg_code;
    if (level < 0 && (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER ||
                      code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC))
        on_error(decoder);
}

static void on_progress(j_common_ptr decoder) {
    if (((j_decompress_ptr)decoder)->input_scan_number > MOST_SCANS)
        give_up(decoder, "it has too many scans");
}

/* Files for print hold the share of light that each of four inks lets through. This makes RGBA. */
static void mix_inks(uint8_t *pixel, size_t length) {
    for (const uint8_t *end = pixel + length; pixel < end; pixel += 4) {
        for (int channel = 0; channel < 3; channel++)
            pixel[channel] = (uint8_t)(pixel[channel] * pixel[3] / 255);
        pixel[3] = 255;
    }
}

static bool decompress(struct jpeg_job *job, const uint8_t *bytes, size_t length) {
    j_decompress_ptr decoder = &job->decoder;
    struct jpeg_progress_mgr progress = {.progress_monitor = on_progress};
    if (setjmp(job->on_failure))
        return false;
    loaded.jpeg_CreateDecompress(decoder, JPEG_LIB_VERSION, sizeof *decoder);
    decoder->progress = &progress;
    loaded.jpeg_mem_src(decoder, bytes, (unsigned long)length);
    loaded.jpeg_read_header(decoder, TRUE);
    if (!allocate_pixels(job->picture, decoder->image_width, decoder->image_height,
                         decoder->num_components))
        return false;
    loaded.jpeg_start_decompress(decoder);
    while (decoder->output_scanline < decoder->output_height) {
        JSAMPROW row = job->picture->pixels + decoder->output_scanline * job->picture->image.stride;
        loaded.jpeg_read_scanlines(decoder, &row, 1);
    }
    if (decoder->out_color_space == JCS_CMYK)
        mix_inks(job->picture->pixels, job->picture->image.length);
    return true;
}

bool decode_jpeg(const uint8_t *bytes, size_t length, struct decoded_picture *picture) {
    void *library = os_load_library("jpeg", JPEG_LIB_VERSION < 70 ? 62 : JPEG_LIB_VERSION / 10);
    if (!(library FUNCTIONS(AND_FIND)))
        return cannot_decode(picture, "JPEG", "libjpeg is not installed (Debian: libjpeg62-turbo)");
    struct jpeg_error_mgr errors;
    struct jpeg_job job = {.decoder = {.err = loaded.jpeg_std_error(&errors), .client_data = &job},
                           .picture = picture};
    errors.error_exit = on_error;
    errors.emit_message = on_message;
    bool decoded = decompress(&job, bytes, length);
    loaded.jpeg_destroy_decompress(&job.decoder);
    return decoded;
}
