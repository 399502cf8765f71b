"""Data sets: their columns, splits and sets of puzzles, and the arrays of how they are solved."""

import runpy
import sys

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from boards import PUZZLE, ROOT, SOLUTION

import ninefold as nf

LEVELS = ["easy", "medium", "hard", "expert", "diabolical"]


@pytest.fixture(scope="module")
def data():
    return nf.dataset(40, level=LEVELS, seed=1)


def test_the_columns_agree_with_the_calls_for_one_puzzle(data):
    assert data["level"].tolist() == LEVELS * 8
    for index, row in enumerate(pd.DataFrame(data).itertuples(index=False)):
        line = nf.generate(index=index, level=LEVELS[index % 5], seed=1).line
        rating = nf.rate(line)
        assert row == (line, nf.solve(line).solution, rating.givens, rating.er, rating.level)
    later = nf.dataset(5, start=33, level=",".join(LEVELS), seed=1)
    assert later["puzzle"].tolist() == data["puzzle"][33:38].tolist()


@pytest.mark.parametrize("recipe", [{}, {"size": 6, "rules": "killer"}])
@pytest.mark.parametrize("count", [0, 3])
def test_the_columns_are_saved_as_they_are(recipe, count, tmp_path):
    data = nf.dataset(count, seed=2, **recipe)
    np.savez(tmp_path / "set.npz", **data)
    pd.DataFrame(data).to_parquet(tmp_path / "set.parquet")
    expected = {name: column.tolist() for name, column in data.items()}
    assert {
        name: column.tolist() for name, column in np.load(tmp_path / "set.npz").items()
    } == expected
    assert pd.read_parquet(tmp_path / "set.parquet").to_dict("list") == expected
    assert pa.table(data).to_pydict() == expected
    assert all(nf.verify_many(data["puzzle"], data["solution"]))
    assert nf.to_array(data["puzzle"]).tolist() == [nf.Puzzle(one).rows for one in data["puzzle"]]


def test_weights_and_minimal_puzzles():
    data = nf.dataset(10, level={"easy": 0.8, "hard": 0.2}, minimal=True, seed=1)
    assert data["level"].tolist() == (["easy"] * 4 + ["hard"]) * 2
    assert all(map(nf.is_minimal, data["puzzle"]))
    with pytest.raises(nf.ArgumentError, match="above 0"):
        nf.dataset(1, level={"easy": -1})


def test_distinct_puzzles():
    recipe = {"size": 4, "full": True, "seed": 1}
    firsts = list(dict.fromkeys(nf.generate_many(600, **recipe)))[:200]
    assert nf.generate_many(200, distinct=True, **recipe) == firsts
    boards, solutions = nf.generate_array(200, distinct=True, **recipe)
    assert boards.tolist() == solutions.tolist() == [one.rows for one in firsts]
    with pytest.raises(nf.LimitError, match="only 288 distinct"):
        nf.dataset(400, distinct=True, **recipe)


def test_a_split_shares_no_solution():
    runs = [nf.dataset(60, level=level, seed=1)["puzzle"] for level in LEVELS[:3]]
    puzzles = nf.shuffle_many(np.concatenate(runs).tolist(), seed=1)
    train, test = nf.split(puzzles, 0.25)
    assert sorted(train + test) == sorted(puzzles)
    assert 45 <= len(test) < 48
    grids = [{nf.canonical(nf.solve(one).solution) for one in part} for part in (train, test)]
    assert len(grids[0] | grids[1]) < 150  # so there was something to leak
    assert not grids[0] & grids[1]
    assert nf.split(puzzles[::-1], 0.25)[1] == test[::-1] != nf.split(puzzles, 0.25, seed=1)[1]


def test_a_split_keeps_the_kind_of_table(data):
    train, test = nf.split(data, 7)
    expected = test["puzzle"].tolist()
    assert (len(train["level"]), len(expected)) == (33, 7)
    assert nf.split(pd.DataFrame(data, range(80, 40, -1)), 7)[1]["puzzle"].tolist() == expected
    assert nf.split(pa.table(data), 7)[1]["puzzle"].to_pylist() == expected
    np.testing.assert_array_equal(
        nf.split(nf.to_array(data["puzzle"]), 7)[1], nf.to_array(expected)
    )
    killers = nf.generate_many(3, size=6, rules="killer", seed=1)
    assert [len(part) for part in nf.split([*killers, PUZZLE] * 2, 1)] == [6, 2]
    with pytest.raises(nf.UnsupportedError, match=r"puzzles\[1\] is multiple"):
        nf.split([PUZZLE, "." * 81])
    with pytest.raises(nf.ArgumentError, match="test must be"):
        nf.split(data, 1.5)


def test_seen_puzzles():
    disguised, sibling, small = (
        nf.shuffle(PUZZLE, seed=1),
        nf.minimize(SOLUTION)[0],
        "1..4.4.....34.2.",
    )
    seen = nf.Seen([PUZZLE])
    assert (disguised in seen, sibling in seen) == (True, False)
    assert seen.add_many([small, disguised, sibling, small]) == [True, False, True, False]
    assert (seen.add(small), len(seen)) == (False, 3)
    by_solution = nf.Seen([small, disguised], by="solution")
    others = nf.to_array([sibling, nf.generate(seed=1)])
    assert by_solution.contains_many(others).tolist() == [True, False]
    assert by_solution.add_many(others).tolist() == [False, True]
    assert len(by_solution) == 3


def test_canonical_solutions():
    form = nf.canonical(SOLUTION)
    assert nf.canonical(PUZZLE, by="solution") == form
    assert nf.canonical_many([nf.shuffle(PUZZLE)], by="solution") == [form]
    with pytest.raises(nf.UnsupportedError, match=r"board 1 .* several solutions"):
        nf.canonical_many([PUZZLE, "." * 81], by="solution")


def test_solutions_are_shuffled_alike(data):
    tall = [puzzle.line for puzzle in nf.generate_many(4, box=(3, 2), seed=1)]
    for puzzles in (data["puzzle"], nf.to_array(data["puzzle"]), tall, [*tall, PUZZLE]):
        shuffled, solutions = nf.shuffle_many(puzzles, nf.solve_many(puzzles).solutions, seed=3)
        assert np.array_equal(shuffled, nf.shuffle_many(puzzles, seed=3))
        assert np.array_equal(solutions, nf.solve_many(shuffled).solutions)
        assert np.asarray(solutions).dtype != object
    with pytest.raises(nf.ArgumentError, match=r"solutions\[1\] does not solve"):
        nf.shuffle_many([PUZZLE, PUZZLE], [SOLUTION, SOLUTION[::-1]])


def explained_order(puzzle, ladder):
    """The slow twin of solve_order_many()."""
    size, since = nf.Puzzle(puzzle).size, []
    for step in nf.explain(puzzle, ladder=ladder):
        since.append(step)
        for (row, column), value in step.placements:
            hardest = max(since, key=lambda one: one.rating)
            yield row * size + column, value, step.technique, hardest.technique, hardest.rating
            since = []


@pytest.mark.parametrize("ladder", ["auto", "human"])
def test_solve_orders_are_those_of_explain(data, ladder):
    odd = ["55" + PUZZLE[2:], "." * 40 + PUZZLE[40:], SOLUTION]
    variants = nf.generate_many(3, size=6, rules="killer", seed=1)
    for puzzles in ([*data["puzzle"], *odd], variants):
        orders = nf.solve_order_many(puzzles, ladder=ladder)
        assert orders.verdict.tolist() == nf.solve_many(puzzles).verdicts
        for puzzle, *columns, length, _ in zip(puzzles, *orders, strict=True):
            found = [
                (
                    cell,
                    value,
                    nf.techniques[placing],
                    nf.techniques[hardest],
                    round(float(rating), 1),
                )
                for cell, value, placing, hardest, rating in zip(*columns, strict=True)
            ]
            assert found[:length] == list(explained_order(puzzle, ladder))
            assert set(found[length:]) == {(-1, 0, "none", "none", 0)} or length == len(found)
    with pytest.raises(nf.ArgumentError, match=r"puzzles\[1\] is 6x6"):
        nf.solve_order_many([PUZZLE, variants[0]])


@pytest.mark.parametrize("limit", [None, 60])
def test_traces_are_those_of_trace(data, limit):
    puzzles = ["55" + PUZZLE[2:], *data["puzzle"]]
    traces = nf.trace_many(puzzles, limit=limit)
    moves = [
        (
            nf.move_kinds[kind],
            cell,
            value,
            depth,
            nf.move_reasons[why],
            nf.house_kinds[house],
            index,
        )
        for kind, cell, value, depth, why, house, index in zip(*traces[:7], strict=True)
    ]
    for index, puzzle in enumerate(puzzles):
        trace = nf.trace(puzzle, algorithm="propagate", limit=limit)
        assert traces.verdict[index] == trace.verdict
        assert moves[traces.offsets[index] : traces.offsets[index + 1]] == [
            (
                move.kind,
                move.cell.row * 9 + move.cell.column if move.cell else -1,
                move.value or 0,
                move.depth,
                move.reason or "none",
                *((move.house.kind, move.house.index) if move.house else ("none", 0)),
            )
            for move in trace
        ]
    assert nf.trace_many([]).offsets.tolist() == [0]


def test_the_example(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["dataset.py", "300", str(tmp_path)])
    runpy.run_path(str(ROOT / "examples/dataset.py"), run_name="__main__")
    train, test = (pd.read_parquet(tmp_path / f"{part}.parquet") for part in ("train", "test"))
    assert (len(train), len(test), set(train["level"])) == (270, 30, set(LEVELS))
    assert not nf.Seen(train["puzzle"], by="solution").contains_many(test["puzzle"]).any()
    assert np.load(tmp_path / "orders.npz")["cell"].shape == (270, 81)
    table = [line.split() for line in capsys.readouterr().out.splitlines()[2:]]
    correct = {style: float(right) for style, right, _ in table}
    assert [style for style in correct if correct[style] == 1] == ["tags", "restated", "table"]
    assert set(correct.values()) == {0, 1}


def test_split_refuses_columns_of_other_lengths():
    puzzles = nf.dataset(4, seed=1)["puzzle"]
    with pytest.raises(nf.ArgumentError, match="4 puzzles, but 5 rows in 'label'"):
        nf.split({"puzzle": puzzles, "label": range(5)})


def test_split_keeps_generated_solutions_with_their_puzzles():
    train, test = nf.split(nf.generate_array(10, seed=1), 3)
    assert (len(train.puzzles), len(test.puzzles)) == (7, 3)
    assert nf.verify_many(*train).all()
    assert nf.verify_many(*test).all()


def test_a_rare_level_keeps_its_weight():
    data = nf.dataset(3, start=9998, level={"easy": 0.9999, "hard": 0.0001}, seed=1)
    assert list(data["level"]) == ["easy", "hard", "easy"]


def test_the_ratings_of_orders_equal_those_of_the_set():
    data = nf.dataset(6, level="easy,hard", seed=1)
    assert (nf.solve_order_many(data["puzzle"]).rating.max(1) == data["rating"]).all()


@pytest.mark.parametrize("recipe", [{}, {"size": 7, "rules": "jigsaw"}])
def test_answers_become_an_array_by_their_puzzles(recipe):
    data = nf.dataset(2, seed=1, **recipe)
    solution = data["solution"][0]
    found, missing = nf.to_array(data["puzzle"], [f"It is {solution}.", "I give up"])
    assert "".join(map(str, found.flat)) == solution
    assert not missing.any()
