#include "picture/network.h"

#include <string.h>

#include "base/bits.h"

enum {
    SCALE_BITS = 24,
    ZERO_WEIGHT = 'P',
    MAX_WEIGHTS = 1 << 17,
    MAX_VALUES = 1 << 13, /* of one layer's outputs */
    MAX_WINDOW = 1 << 10, /* of the values that one output depends on */
};

/* A square convolution. All but the last are followed by a rectifier. */
struct layer {
    int inputs, outputs; /* how many channels */
    int size, stride, padding;
    const int32_t *scales, *biases; /* for each output */
    /* A printable character for each weight, by output, row, column and input. None is larger than
     * 45, so the sum over a window fits in 32 bits. */
    const char *weights;
};

static const struct layer LAYERS[] = {
#include "picture/weights.inc"
};

struct network {
    int16_t weights[MAX_WEIGHTS];
    int16_t values[2][MAX_VALUES]; /* a layer's inputs and outputs, by row, column and channel */
    bool ready;
};

static int window_length(const struct layer *layer) {
    return layer->size * layer->size * layer->inputs;
}

struct network *nfi_network(nf_context *context) {
    static const struct workspace_kind KIND = {.size = sizeof(struct network)};
    struct network *network = nfi_workspace(context, &KIND);
    if (!network || network->ready)
        return network;
    int count = 0;
    for (size_t i = 0; i < LENGTH(LAYERS); i++)
        for (const char *weight = LAYERS[i].weights; *weight; weight++) {
            assert(count < MAX_WEIGHTS);
            network->weights[count++] = (int16_t)(*weight - ZERO_WEIGHT);
        }
    network->ready = true;
    return network;
}

/* Copies the values under the kernel whose top left is at (left, top), with zeros past the edge. */
static void gather_window(const struct layer *layer, const int16_t *values, int side, int left,
                          int top, int16_t *window) {
    assert(window_length(layer) <= MAX_WINDOW);
    int first = left < 0 ? -left : 0, end = left + layer->size > side ? side - left : layer->size;
    memset(window, 0, (size_t)window_length(layer) * sizeof *window);
    for (int y = top < 0 ? -top : 0; y < layer->size && top + y < side; y++)
        memcpy(window + (y * layer->size + first) * layer->inputs,
               values + ((top + y) * side + left + first) * layer->inputs,
               (size_t)(end - first) * (size_t)layer->inputs * sizeof *window);
}

/* Nearly all the time goes here. Compilers vectorise the loop, and two outputs share its loads. */
static void weigh_twice(const int16_t *window, const int16_t *weights, int length, int32_t *sums) {
    int32_t first = 0, second = 0;
    for (int i = 0; i < length; i++) {
        first += window[i] * weights[i];
        second += window[i] * weights[length + i];
    }
    sums[0] = first;
    sums[1] = second;
}

static int16_t activation(const struct layer *layer, int output, int32_t sum) {
    int64_t value = ((int64_t)sum * layer->scales[output] >> SCALE_BITS) + layer->biases[output];
    int64_t least = layer == &LAYERS[LENGTH(LAYERS) - 1] ? INT16_MIN : 0;
    return (int16_t)(value < least ? least : value > INT16_MAX ? INT16_MAX : value);
}

/* Returns the side of what it writes to `to`. */
static int convolve(const struct layer *layer, const int16_t *weights, const int16_t *from,
                    int side, int16_t *to) {
    int length = window_length(layer);
    int new_side = (side + 2 * layer->padding - layer->size) / layer->stride + 1;
    assert(layer->outputs % 2 == 0 && new_side * new_side * layer->outputs <= MAX_VALUES);
    for (int place = 0; place < new_side * new_side; place++) {
        int16_t window[MAX_WINDOW];
        gather_window(layer, from, side, place % new_side * layer->stride - layer->padding,
                      place / new_side * layer->stride - layer->padding, window);
        for (int output = 0; output < layer->outputs; output += 2) {
            int32_t sums[2];
            weigh_twice(window, weights + output * length, length, sums);
            *to++ = activation(layer, output, sums[0]);
            *to++ = activation(layer, output + 1, sums[1]);
        }
    }
    return new_side;
}

void nfi_run_network(struct network *network, const struct ink *ink,
                     int32_t outputs[OUTPUT_COUNT]) {
    /* In training, an ink of 64 stood for 1. */
    int side = INK_SIDE;
    for (int i = 0; i < side * side; i++)
        network->values[0][i] = (int16_t)(ink->pixels[i / side][i % side] * (NETWORK_ONE / 64));
    const int16_t *weights = network->weights;
    for (size_t i = 0; i < LENGTH(LAYERS); i++) {
        const struct layer *layer = &LAYERS[i];
        side = convolve(layer, weights, network->values[i % 2], side, network->values[1 - i % 2]);
        weights += layer->outputs * window_length(layer);
    }
    for (int i = 0; i < OUTPUT_COUNT; i++)
        outputs[i] = network->values[LENGTH(LAYERS) % 2][i];
}
