#include <png.h>

#include "picture/decode.h"
#include "platform/loading.h"

#define FUNCTIONS(X) X(png_image_begin_read_from_memory) X(png_image_finish_read) X(png_image_free)

/* Only the thread that is reading the inputs uses these. */
static struct { FUNCTIONS(AS_FIELD) } loaded;

bool decode_png(const uint8_t *bytes, size_t length, struct decoded_picture *picture) {
    void *library = os_load_library("png16", PNG_LIBPNG_VER_SONUM);
    if (!(library FUNCTIONS(AND_FIND)))
        return cannot_decode(picture, "PNG", "libpng is not installed (Debian: libpng16-16)");
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!loaded.png_image_begin_read_from_memory(&png, bytes, length))
        return cannot_decode(picture, "PNG", png.message);
    png.format &= PNG_FORMAT_FLAG_COLOR | PNG_FORMAT_FLAG_ALPHA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; /* Scanners' 16-bit files are not linear. */
    bool decoded = allocate_pixels(picture, png.width, png.height,
                                   (int)PNG_IMAGE_PIXEL_CHANNELS(png.format)) &&
                   (loaded.png_image_finish_read(&png, NULL, picture->pixels, 0, NULL) ||
                    cannot_decode(picture, "PNG", png.message));
    loaded.png_image_free(&png);
    return decoded;
}
