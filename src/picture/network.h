/* The convolutional network that reads one cell. It computes in integers, so every platform gets
 * the same outputs. tools/training makes its weights. */
#ifndef NINEFOLD_PICTURE_NETWORK_H
#define NINEFOLD_PICTURE_NETWORK_H

#include "base/context.h"

enum { INK_SIDE = 32 };

/* A cell as the network takes it: 0 is the background, and a typical digit's stroke is about 90. */
struct ink {
    int8_t pixels[INK_SIDE][INK_SIDE];
};

/* The outputs up to CLASS_COUNT are the logits of what the cell holds. A digit is its own index. */
enum {
    OUTPUT_BLANK = 0,
    OUTPUT_MARKS = 10,
    OUTPUT_TURNED = 11, /* a digit that is sideways or upside down */
    CLASS_COUNT = 12,
    OUTPUT_HANDWRITTEN = 12, /* a logit too */
    OUTPUT_HEIGHT = 13,      /* 2 ln 2h, where h is the digit's share of the cell's height */
    OUTPUT_COUNT = 14,
};

/* Activations and outputs are in fixed point, and this stands for 1. */
enum { NETWORK_ONE = 256 };

struct network;

/* The context keeps the network. NULL if memory ran out. */
struct network *nfi_network(nf_context *context);

void nfi_run_network(struct network *network, const struct ink *ink, int32_t outputs[OUTPUT_COUNT]);

#endif
