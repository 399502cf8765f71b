"""Draws the cells, trains the network, and writes its weights and test vectors."""

import argparse
from pathlib import Path
from random import Random

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from .cells import CLASSES, MARGIN, SIDE, TURNED, make_cell
from .weights import Layer, layers_as_c, quantise, run, vectors_as_c

ROOT = Path(__file__).parents[2]
BATCH = 96

# The outputs, size and stride of each convolution. The last is followed by one that covers all.
CONVOLUTIONS = [(24, 4, 2), (48, 3, 2), (48, 3, 1), (64, 3, 2), (64, 3, 1)]


def make_cells(random: Random, count: int) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    cells, labels = zip(*(make_cell(random) for _ in range(count)), strict=True)
    return np.stack(cells), np.array(labels, np.float32)


def make_network() -> nn.Sequential:
    network, inputs, side = nn.Sequential(), 1, SIDE
    for outputs, size, stride in CONVOLUTIONS:
        network.append(nn.Conv2d(inputs, outputs, size, stride, padding=1, bias=False))
        network.extend([nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)])
        inputs, side = outputs, side // stride
    network.append(nn.Conv2d(inputs, CLASSES + 2, side))
    return network.to(memory_format=torch.channels_last)


def loss_of(outputs: Tensor, labels: Tensor) -> Tensor:
    kind, by_hand, height = labels.T
    is_digit = (height > 0) & (kind != TURNED)
    hand_loss = functional.binary_cross_entropy_with_logits(
        outputs[:, CLASSES], by_hand, reduction="none"
    )
    height_loss = (outputs[:, CLASSES + 1] - 2 * torch.log(2 * height.clamp(min=0.1))) ** 2
    class_loss = functional.cross_entropy(outputs[:, :CLASSES], kind.long())
    return class_loss + (is_digit * (0.5 * hand_loss + 0.3 * height_loss)).mean()


def train(random: Random, cells: Tensor, labels: Tensor, epochs: int) -> nn.Sequential:
    network = make_network()
    steps = len(cells) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, epochs * steps, pct_start=0.15)
    for epoch in range(epochs):
        total = 0.0
        for batch in torch.randperm(len(cells))[: steps * BATCH].view(steps, BATCH):
            x, y = (round(random.triangular(0, 2 * MARGIN)) for _ in "xy")
            inputs = cells[batch, None, y : y + SIDE, x : x + SIDE] / 64
            loss = loss_of(network(inputs).flatten(1), labels[batch])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"Epoch {epoch + 1}: the loss is {total / steps:.4f}.", flush=True)
    return network.eval()


def quantised(network: nn.Sequential) -> list[Layer]:
    pairs = zip(network[:-1:3], network[1::3], strict=True)
    return [
        quantise(
            layer.weight.detach().double().numpy(),
            layer.bias.detach().double().numpy(),
            layer.stride[0],
            layer.padding[0],
        )
        for layer in [*(nn.utils.fuse_conv_bn_eval(*pair) for pair in pairs), network[-1]]
    ]


def report(layers: list[Layer], cells: NDArray[np.int8], labels: NDArray[np.float32]) -> None:
    right = np.array([run(layers, cell)[:CLASSES].argmax() for cell in cells]) == labels[:, 0]
    is_digit = (labels[:, 2] > 0) & (labels[:, 0] != TURNED)
    for name, chosen in {
        "printed digits": is_digit & (labels[:, 1] == 0),
        "written digits": is_digit & (labels[:, 1] == 1),
        "blanks and pencil marks": labels[:, 2] == 0,
    }.items():
        print(f"Of {chosen.sum()} new {name}, {right[chosen].mean():.1%} are read right.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cells", type=int, default=160_000)
    parser.add_argument("--epochs", type=int, default=7)
    options = parser.parse_args()

    # With more threads, sums would be taken in an order that depends on their number.
    torch.set_num_threads(1)
    torch.manual_seed(options.seed)
    random = Random(options.seed)
    cells, labels = map(torch.from_numpy, make_cells(random, options.cells))
    layers = quantised(train(random, cells, labels, options.epochs))

    new_cells, new_labels = make_cells(random, 2000)
    new_cells = new_cells[:, MARGIN:-MARGIN, MARGIN:-MARGIN]
    report(layers, new_cells, new_labels)

    arguments = " ".join(f"--{name} {value}" for name, value in vars(options).items())
    heading = f"/* Made by: python -m tools.training {arguments} */\n"
    (ROOT / "src/picture/weights.inc").write_text(heading + layers_as_c(layers))
    (ROOT / "tests/picture/vectors.inc").write_text(heading + vectors_as_c(layers, new_cells[:3]))


if __name__ == "__main__":
    main()
