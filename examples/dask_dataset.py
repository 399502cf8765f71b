"""Generates and rates a data set on a Dask cluster, and writes it as CSV.

    python examples/dask_dataset.py 1000000 --seed 7 --level easy,medium,hard > puzzles.csv
    python examples/dask_dataset.py 1000000 --seed 7 --scheduler tcp://head:8786 > puzzles.csv

Puzzle k depends only on the seed, the levels and k. So a shard may be made anywhere, or made again
when its worker is lost, and the file is the same.
"""

import argparse
import sys
from collections import deque
from collections.abc import Iterator

from distributed import Client, Future

import ninefold

HEADER = "puzzle,solution,givens,rating,level\n"


def make_shard(indices: range, seed: int, level: str | None = None) -> str:
    """The rows of some puzzles. It takes one thread, since Dask runs a task on each core."""
    columns = ninefold.dataset(indices, seed=seed, level=level, threads=1)
    return "".join(",".join(map(str, row)) + "\n" for row in zip(*columns.values(), strict=True))


def make_dataset(
    client: Client, count: int, seed: int, shard_size: int, level: str | None = None
) -> Iterator[str]:
    """The shards in order. Each is let go once it has been fetched."""
    shards = (range(count)[start : start + shard_size] for start in range(0, count, shard_size))
    futures: deque[Future[str]] = deque(
        client.submit(make_shard, shard, seed, level, priority=-shard.start) for shard in shards
    )
    while futures:
        yield futures.popleft().result()


def main() -> None:
    parser = argparse.ArgumentParser(description="Generate and rate puzzles on Dask.")
    parser.add_argument("count", type=int)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--level", help="one, or several to take in turn, as in easy:3,hard:1")
    parser.add_argument("--shard-size", type=int, default=5000)
    parser.add_argument("--scheduler", help="a cluster's address; by default, this machine's cores")
    options = parser.parse_args()
    with Client(options.scheduler) as client:
        sys.stdout.write(HEADER)
        sys.stdout.writelines(
            make_dataset(client, options.count, options.seed, options.shard_size, options.level)
        )


if __name__ == "__main__":
    main()
