#include <webp/decode.h>

#include "picture/decode.h"

bool decode_webp(const uint8_t *bytes, size_t length, struct decoded_picture *picture) {
    WebPBitstreamFeatures webp;
    if (WebPGetFeatures(bytes, length, &webp) != VP8_STATUS_OK)
        return cannot_decode(picture, "WebP", "its header is damaged");
    if (webp.has_animation)
        return cannot_decode(picture, "WebP", "it is animated; save one frame of it");
    return allocate_pixels(picture, (uint32_t)webp.width, (uint32_t)webp.height, 4) &&
           (WebPDecodeRGBAInto(bytes, length, picture->pixels, picture->image.length,
                               (int)picture->image.stride) ||
            cannot_decode(picture, "WebP", "it is damaged or cut short"));
}
