"""The Dask example, on a local cluster of two worker processes."""

import importlib
import os
import signal

import pytest
from boards import ROOT
from distributed import Client, LocalCluster

import ninefold as nf

COUNT, SEED, SHARD_SIZE = 600, 7, 35


@pytest.fixture
def example(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "examples")
    return importlib.import_module("dask_dataset")


@pytest.fixture
def client(example):
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster,
        Client(cluster) as one,
    ):
        yield one


def test_a_cluster_makes_what_one_process_does_even_if_a_worker_is_lost(example, client):
    expected = example.make_shard(range(COUNT), SEED, "easy,medium")
    last = nf.generate(seed=SEED, index=COUNT - 1, level="medium").line
    assert expected.splitlines()[-1].startswith(f"{last},{nf.solve(last).solution},")
    assert "".join(example.make_dataset(client, COUNT, SEED, SHARD_SIZE, "easy,medium")) == expected

    workers = client.run(os.getpid)
    shards = example.make_dataset(client, COUNT, SEED + 1, SHARD_SIZE)
    taken = [next(shards) for _ in range(5)]
    running, finished = client.processing(), client.has_what()
    victim = max(workers, key=lambda worker: len(running[worker]) + len(finished[worker]))
    assert running[victim] or finished[victim]  # so there is work to lose
    os.kill(workers[victim], signal.SIGKILL)
    assert "".join([*taken, *shards]) == example.make_shard(range(COUNT), SEED + 1)
    assert victim not in client.nthreads()
