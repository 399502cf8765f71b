"""Quantises the trained layers, runs them in integers, and writes them as C."""

import textwrap
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

# src/picture/network.c has the same three numbers.
ONE = 256  # the activation that stands for 1
SCALE_BITS = 24
ZERO = ord("P")  # a weight is one printable character, and this one is 0
LARGEST = 45

Integers = NDArray[np.int64]


class Layer(NamedTuple):
    weights: Integers  # by output, row, column and input
    scales: Integers
    biases: Integers
    stride: int
    padding: int


def quantise(
    weights: NDArray[np.float64], biases: NDArray[np.float64], stride: int, padding: int
) -> Layer:
    steps = np.abs(weights).max((1, 2, 3)) / LARGEST
    levels = weights.transpose(0, 2, 3, 1) / steps[:, None, None, None]
    parts = levels, steps * 2**SCALE_BITS, biases * ONE
    rounded, scales, offsets = (part.round().astype(np.int64) for part in parts)
    return Layer(rounded, scales, offsets, stride, padding)


def run(layers: list[Layer], cell: NDArray[np.int8]) -> Integers:
    """The slow twin of src/picture/network.c."""
    values = cell[:, :, None].astype(np.int64) * (ONE // 64)
    for weights, scales, biases, stride, padding in layers:
        padded = np.pad(values, [(padding, padding), (padding, padding), (0, 0)])
        windows = np.lib.stride_tricks.sliding_window_view(padded, weights.shape[1:])
        sums = np.tensordot(windows[::stride, ::stride, 0], weights, ([2, 3, 4], [1, 2, 3]))
        outputs: Integers = (sums * scales >> SCALE_BITS) + biases
        values = outputs.clip(0, 2**15 - 1)
    return outputs.ravel()


def numbers(values: Integers) -> str:
    return "{" + "\n".join(textwrap.wrap(", ".join(map(str, values.ravel())), 96)) + "}"


def characters(weights: Integers) -> str:
    text = bytes((weights.ravel() + ZERO).tolist()).decode()
    lines = (text[start : start + 96] for start in range(0, len(text), 96))
    # Two question marks could begin a trigraph.
    return "\n".join('"' + line.replace("\\", "\\\\").replace("?", "\\?") + '"' for line in lines)


def layers_as_c(layers: list[Layer]) -> str:
    """Initialisers for struct layer."""
    text = ""
    for weights, scales, biases, stride, padding in layers:
        outputs, size, _, inputs = weights.shape
        text += (
            f"{{.inputs = {inputs}, .outputs = {outputs}, .size = {size}, .stride = {stride}, "
            f".padding = {padding},\n.scales = (const int32_t[])\n{numbers(scales)},\n"
            f".biases = (const int32_t[])\n{numbers(biases)},\n"
            f".weights =\n{characters(weights)}}},\n"
        )
    return text


def vectors_as_c(layers: list[Layer], cells: NDArray[np.int8]) -> str:
    """Initialisers for the cells, each with the outputs that the network must give."""
    pairs = ((numbers(cell.astype(np.int64)), numbers(run(layers, cell))) for cell in cells)
    return "".join(f"{{{cell},\n{outputs}}},\n" for cell, outputs in pairs)
