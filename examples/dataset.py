"""Builds a graded data set, splits it, writes Parquet, and scores some messy answers.

python examples/dataset.py 100000 FOLDER
"""

import argparse
import textwrap
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path

import numpy
import pandas

import ninefold

LEVELS = "easy,medium,hard,expert,diabolical"

# These stand in for a language model. Each is given a puzzle and its solution.
REPLIES: dict[str, Callable[[str, str], object]] = {
    "tags": lambda _, solution: f"<think>r1c3 is 1, 2 or 4.</think><answer>{solution}</answer>",
    "restated": lambda puzzle, solution: f"The puzzle is {puzzle}, so the answer is {solution}.",
    "table": lambda _, solution: "".join(
        f"| {' | '.join(row)} |\n" for row in textwrap.wrap(solution, 9)
    ),
    "half-done": lambda puzzle, solution: f"I got as far as {solution[:40]}{puzzle[40:]}",
    "80-digits": lambda _, solution: solution[:80],
    "prose": lambda *_: "This puzzle has no solution.",
    "nothing": lambda *_: None,
    "labels": lambda *_: numpy.full(81, -100),
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Build a data set, and score answers to it.")
    parser.add_argument("count", type=int)
    parser.add_argument("folder", type=Path)
    options = parser.parse_args()
    folder = options.folder
    folder.mkdir(parents=True, exist_ok=True)

    data = pandas.DataFrame(ninefold.dataset(options.count, level=LEVELS, seed=1))
    train, test = ninefold.split(data, test=0.1)
    train.to_parquet(folder / "train.parquet", index=False)
    test.to_parquet(folder / "test.parquet", index=False)
    numpy.savez(folder / "orders.npz", **ninefold.solve_order_many(train["puzzle"])._asdict())

    styles = list(islice(cycle(REPLIES), len(test)))
    rows = zip(styles, test["puzzle"], test["solution"], strict=True)
    replies = [REPLIES[style](puzzle, solution) for style, puzzle, solution in rows]
    scores = ninefold.verify_many(test["puzzle"], replies, share=True)
    marks = pandas.DataFrame({"reply": styles, **scores._asdict()})
    print(marks.groupby("reply", sort=False).mean().round(2))


if __name__ == "__main__":
    main()
