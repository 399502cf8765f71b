"""Booklets and books. The library's own tests check their layout."""

import re
import warnings
from xml.etree import ElementTree

import numpy as np
import pytest

import ninefold as nf

PUZZLES = nf.generate_many(40, seed=5, level="easy,medium")


def texts(page):
    return [node.text for node in ElementTree.fromstring(page) if node.get("class") == "caption"]


def test_a_booklet_has_levels_and_solutions():
    pages = nf.booklet(PUZZLES[:5], title="<b> & co")
    assert len(pages) == 3
    assert {"<b> & co", "No. 4", "Easy", "Medium"} <= set(texts(pages[0]))
    digits = re.findall(r'class="(?:given|entry)"[^>]*>(\d)<', pages[2])
    assert "".join(digits[:81]) == nf.solve(PUZZLES[0].line).solution
    assert len(nf.booklet(PUZZLES[:5], solutions=False, per_page=2, paper=None)) == 3


def test_an_array_gives_the_same_pages():
    array = np.array([[int(c) for c in p.line.replace(".", "0")] for p in PUZZLES[:2]])
    assert nf.booklet(array) == nf.booklet(array.reshape(2, 9, 9)) == nf.booklet(PUZZLES[:2])


def test_a_book_takes_the_commands_options():
    with warnings.catch_warnings(action="error"):
        pages = nf.booklet(
            PUZZLES,
            book=True,
            paper="a5",
            first_number=101,
            level_names=["Leicht", "Mittel"],
            words={"contents": "Inhalt"},
            lang="en",
        )
    assert len(pages) % 2 == 0
    assert 'width="419.53pt"' in pages[0]
    assert {"Inhalt", "Leicht", "No. 101\N{EN DASH}120", "Mittel"} <= set(texts(pages[2]))
    assert "Tough" in texts(nf.booklet(PUZZLES[:1], level_names={"easy": "Tough"})[0])


def test_warnings_point_at_the_caller():
    with pytest.warns(nf.BookletWarning) as heard:
        nf.booklet([PUZZLES[0], "." * 81, nf.shuffle(PUZZLES[0], seed=1)])
    assert [str(warning.message) for warning in heard] == [
        "puzzles[1] (multiple) is printed without a level or a solution",
        "puzzles 1 and 3 share a solution",
    ]
    assert {warning.filename for warning in heard} == {__file__}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"paper": "6by9"}, "unknown paper"),
        ({"per_page": 3}, "1, 2, 4 or 6"),
        ({"book": True, "paper": "2x2"}, "too small"),
        ({"large_print": True}, "only a book"),
        ({"words": {"see": "Lösung"}}, "needs {page}"),
        ({"level_names": ["a, b"]}, "comma"),
    ],
)
def test_bad_options_are_refused(options, cause):
    with pytest.raises(nf.ArgumentError, match=cause):
        nf.booklet(PUZZLES[:1], **options)


def test_bad_calls_are_refused():
    with pytest.raises(TypeError, match="titel"):
        nf.booklet(PUZZLES, titel="x")
    for one in (PUZZLES[0], PUZZLES[0].line):
        with pytest.raises(nf.ArgumentError, match="list of puzzles"):
            nf.booklet(one)
