"""For setters: what a draft leaves open, and what a puzzle could do without."""

import json
from dataclasses import dataclass
from typing import NamedTuple, Unpack

from . import _names, _native
from ._boards import Cell, cells_at
from ._clues import Clue
from ._names import VERDICTS, Symmetry, Verdict
from ._puzzle import Given, PuzzleLike, clue_of, value_sets
from ._source import Rules


class TrueCandidates(NamedTuple):
    candidates: list[list[set[int]]] | None
    """Rows of sets; None unless the verdict is "unique" or "multiple"."""
    verdict: Verdict


def true_candidates(
    puzzle: PuzzleLike,
    *,
    budget: int | None = None,
    timeout: float | None = None,
    keys_only: bool = False,
    **rules: Unpack[Rules],
) -> TrueCandidates:
    """The values that each cell has in some solution."""
    source = Given(puzzle, rules).source
    masks, verdict = _native.true_candidates(source, (budget, timeout, keys_only))
    return TrueCandidates(value_sets(masks) if any(masks) else None, VERDICTS[verdict])


@dataclass(frozen=True, slots=True)
class Spares:
    """Each is spare by itself. The lists are empty unless the verdict is "unique"."""

    givens: tuple[Cell, ...]
    clues: tuple[Clue, ...]
    clue_names: tuple[str, ...]
    """Each of `clues` as a person would find it on the board."""
    verdict: Verdict
    complete: bool
    """If not, the budget or the timeout ran out, and more may be spare."""


def spares(
    puzzle: PuzzleLike,
    *,
    symmetry: Symmetry = "none",
    budget: int | None = None,
    timeout: float | None = None,
    keys_only: bool = False,
    **rules: Unpack[Rules],
) -> Spares:
    """The givens and clues without which a puzzle would keep its one solution."""
    source, number = Given(puzzle, rules).source, _names.choose("symmetry", symmetry)
    text, size = _native.spares(source, number, (budget, timeout, keys_only))
    found = json.loads(text)
    clues = found["clues"]
    return Spares(
        cells_at((given["cell"] for given in found["givens"]), size),
        tuple(clue_of(clue, size) for clue in clues),
        tuple(clue["name"] for clue in clues),
        found["verdict"],
        found["complete"],
    )
