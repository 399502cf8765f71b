#include <png.h>

#include "picture/decode.h"

bool decode_png(const uint8_t *bytes, size_t length, struct decoded_picture *picture) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&png, bytes, length))
        return cannot_decode(picture, "PNG", png.message);
    png.format &= PNG_FORMAT_FLAG_COLOR | PNG_FORMAT_FLAG_ALPHA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; /* Scanners' 16-bit files are not linear. */
    bool decoded = allocate_pixels(picture, png.width, png.height,
                                   (int)PNG_IMAGE_PIXEL_CHANNELS(png.format)) &&
                   (png_image_finish_read(&png, NULL, picture->pixels, 0, NULL) ||
                    cannot_decode(picture, "PNG", png.message));
    png_image_free(&png);
    return decoded;
}
