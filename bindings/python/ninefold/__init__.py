"""Solve, explain, rate and generate Sudoku of every size, with variants.

Functions take a string, nested lists, a NumPy array or a Puzzle, and answer in kind:

    >>> solve("1..4.4.....34.2.")
    Solved(solution='1234341221434321', verdict='unique')

Those whose names end in `_many` take a list, a column or an array of puzzles, and are far faster.
"""

from . import _native, _signals, clues, leetcode
from ._batch import Column
from ._boards import Cell
from ._booklet import BookletOptions, booklet
from ._bulk import (
    Counts,
    Minimizations,
    Options,
    Ratings,
    Scores,
    Shuffled,
    Solutions,
    canonical_many,
    count_many,
    minimize_many,
    rate_many,
    shuffle_many,
    solve_many,
    validate_many,
    verify_many,
)
from ._clues import Cage, Clue, ClueKind, clue_kinds, legend
from ._dataset import dataset, to_array
from ._diagnosis import CageEdit, ClueEdit, ClueSuspect, Diagnosis, Edit, diagnose
from ._generate import (
    Generated,
    Minimized,
    Recipe,
    canonical,
    generate,
    generate_array,
    generate_many,
    is_minimal,
    minimize,
    recipe_rules,
    shuffle,
)
from ._leaks import Seen, split
from ._logic import Candidate, Explanation, Hint, Link, Rating, Step, explain, hint, hints, rate
from ._names import Algorithm, By, CheckAlgorithm, Form, Ladder, Level, Removal, Symmetry, Verdict
from ._picture import CellReading, Picture, read_picture
from ._puzzle import Puzzle, PuzzleLike
from ._search import (
    Check,
    Count,
    Fault,
    House,
    Solved,
    Work,
    count,
    solve,
    solve_all,
    validate,
    verify,
)
from ._sequences import (
    SolveOrders,
    Traces,
    house_kinds,
    move_kinds,
    move_reasons,
    solve_order_many,
    techniques,
    trace_many,
)
from ._setting import Spares, TrueCandidates, spares, true_candidates
from ._source import Rules
from ._text import Reading, Record, convert, read, read_array, records
from ._trace import Move, Trace, trace
from .errors import (
    ArgumentError,
    BookletWarning,
    Error,
    ImpossibleError,
    LimitError,
    ParseError,
    PictureWarning,
    UnreadRuleWarning,
    UnsupportedError,
)

_signals.track_main_thread()

__version__, _features, kernel = _native.about()
features = frozenset(_features.split())
"""The optional libraries that this build has."""

__all__ = [
    "Algorithm",
    "ArgumentError",
    "BookletOptions",
    "BookletWarning",
    "By",
    "Cage",
    "CageEdit",
    "Candidate",
    "Cell",
    "CellReading",
    "Check",
    "CheckAlgorithm",
    "Clue",
    "ClueEdit",
    "ClueKind",
    "ClueSuspect",
    "Column",
    "Count",
    "Counts",
    "Diagnosis",
    "Edit",
    "Error",
    "Explanation",
    "Fault",
    "Form",
    "Generated",
    "Hint",
    "House",
    "ImpossibleError",
    "Ladder",
    "Level",
    "LimitError",
    "Link",
    "Minimizations",
    "Minimized",
    "Move",
    "Options",
    "ParseError",
    "Picture",
    "PictureWarning",
    "Puzzle",
    "PuzzleLike",
    "Rating",
    "Ratings",
    "Reading",
    "Recipe",
    "Record",
    "Removal",
    "Rules",
    "Scores",
    "Seen",
    "Shuffled",
    "Solutions",
    "SolveOrders",
    "Solved",
    "Spares",
    "Step",
    "Symmetry",
    "Trace",
    "Traces",
    "TrueCandidates",
    "UnreadRuleWarning",
    "UnsupportedError",
    "Verdict",
    "Work",
    "booklet",
    "canonical",
    "canonical_many",
    "clue_kinds",
    "clues",
    "convert",
    "count",
    "count_many",
    "dataset",
    "diagnose",
    "explain",
    "features",
    "generate",
    "generate_array",
    "generate_many",
    "hint",
    "hints",
    "house_kinds",
    "is_minimal",
    "kernel",
    "leetcode",
    "legend",
    "minimize",
    "minimize_many",
    "move_kinds",
    "move_reasons",
    "rate",
    "rate_many",
    "read",
    "read_array",
    "read_picture",
    "recipe_rules",
    "records",
    "shuffle",
    "shuffle_many",
    "solve",
    "solve_all",
    "solve_many",
    "solve_order_many",
    "spares",
    "split",
    "techniques",
    "to_array",
    "trace",
    "trace_many",
    "true_candidates",
    "validate",
    "validate_many",
    "verify",
    "verify_many",
]
