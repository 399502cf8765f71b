#include <webp/decode.h>

#include "picture/decode.h"
#include "platform/loading.h"

#define FUNCTIONS(X) X(WebPGetFeaturesInternal) X(WebPDecodeRGBAInto)

/* Only the thread that is reading the inputs uses these. */
static struct { FUNCTIONS(AS_FIELD) } loaded;

bool decode_webp(const uint8_t *bytes, size_t length, struct decoded_picture *picture) {
    void *library = os_load_library("webp", 7);
    if (!(library FUNCTIONS(AND_FIND)))
        return cannot_decode(picture, "WebP", "libwebp is not installed (Debian: libwebp7)");
    WebPBitstreamFeatures webp;
    if (loaded.WebPGetFeaturesInternal(bytes, length, &webp, WEBP_DECODER_ABI_VERSION) !=
        VP8_STATUS_OK)
        return cannot_decode(picture, "WebP", "its header is damaged");
    if (webp.has_animation)
        return cannot_decode(picture, "WebP", "it is animated; save one frame of it");
    return allocate_pixels(picture, (uint32_t)webp.width, (uint32_t)webp.height, 4) &&
           (loaded.WebPDecodeRGBAInto(bytes, length, picture->pixels, picture->image.length,
                                      (int)picture->image.stride) ||
            cannot_decode(picture, "WebP", "it is damaged or cut short"));
}
