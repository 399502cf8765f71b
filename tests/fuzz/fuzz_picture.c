/* Any pixels are read or refused, and a reading agrees with its puzzle. Chance would never draw a
 * grid, so the first bytes choose the image's shape and a ruling, and the rest are its ink. */
#include <math.h>

#include "fuzz.h"

enum { WIDTH, HEIGHT, LAYOUT, PITCH, CELLS, TURN, TILT, CURL, LINE, GRAIN, HEADER };

static void require(bool fact, const char *what) {
    if (!fact) {
        fprintf(stderr, "%s\n", what);
        abort();
    }
}

/* How much a ruling changes a pixel, of which the position is from the image's middle. */
static uint8_t ruling_at(const uint8_t *header, float x, float y) {
    float turn = (float)(header[TURN] - 97) / 128, pitch = (float)(8 + header[PITCH] % 24);
    float depth = pitch * (1 + x * (float)(header[TILT] - 97) / 40000);
    float cells = (float)(4 + header[CELLS] % 10);
    float u = (x + turn * y) / depth + cells / 2;
    float v = (y - turn * x + x * x * (float)(header[CURL] - 97) / 40000) / depth + cells / 2;
    if (!(u > 0 && v > 0 && u < cells + 0.2f && v < cells + 0.2f))
        return 0;
    int across = (int)(u * 12), down = (int)(v * 12);
    bool ruled = across % 12 == 0 || down % 12 == 0 || across % 36 == 1 || down % 36 == 1;
    return ruled ? header[LINE] : 0;
}

static void check_reading(nf_context *context, const nf_puzzle *puzzle, const nf_picture *picture) {
    for (int cell = 0; cell < 81; cell++) {
        const nf_cell_reading *read = &picture->cells[cell];
        require(nf_puzzle_givens(puzzle)[cell] ==
                    (read->content == NF_CONTENT_GIVEN ? read->value : 0),
                "a given differs from its reading");
        require(read->confidence >= 0 && read->confidence <= 1, "a confidence is out of range");
        require(picture->warning || !read->doubtful, "a doubt has no warning");
    }
    require(picture->warning || picture->verdict == NF_UNIQUE, "a broken puzzle has no warning");
    for (int i = 0; i < 4; i++)
        require(isfinite(picture->corners[i][0] + picture->corners[i][1]), "a corner is nowhere");
    nf_buffer json = {0};
    require(nf_picture_json(context, picture, &json) == NF_OK, "the JSON failed");
    nfi_buffer_release(&json);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size <= HEADER)
        return 0;
    nf_image image = {.width = 1 + data[WIDTH] * 3 / 2,
                      .height = 1 + data[HEIGHT] * 3 / 2,
                      .channels = 1 + data[LAYOUT] % 4};
    size_t channels = (size_t)image.channels, row = (size_t)image.width * channels;
    image.stride = row + data[LAYOUT] / 4 % 4;
    image.length = image.stride * (size_t)(image.height - 1) + row;
    uint8_t *pixels = calloc(image.length, 1);
    require(pixels, "no memory");
    size_t grain = 1 + data[GRAIN] % 4u;
    for (size_t y = 0; y < (size_t)image.height; y++)
        for (size_t x = 0; x < (size_t)image.width; x++) {
            uint8_t line = ruling_at(data, (float)x - (float)image.width / 2,
                                     (float)y - (float)image.height / 2);
            for (size_t i = 0; i < channels; i++) {
                uint8_t ink = data[HEADER + (y / grain * 61 + x / grain + i) % (size - HEADER)];
                pixels[y * image.stride + x * channels + i] =
                    (uint8_t) ~(line | ink >> data[GRAIN] / 4 % 8);
            }
        }
    image.pixels = pixels;

    nf_context *context = nf_context_new();
    nf_puzzle *puzzle = nf_puzzle_new();
    const nf_picture *picture;
    nf_status status = nf_read_picture(context, &image, puzzle, &picture);
    require(status == NF_OK || status == NF_ERROR_SYNTAX, nf_error_message(context));
    if (status == NF_OK)
        check_reading(context, puzzle, picture);
    nf_puzzle_free(puzzle);
    nf_context_free(context);
    free(pixels);
    return 0;
}
