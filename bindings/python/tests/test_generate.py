import numpy as np
import pytest

import ninefold as nf


def test_a_puzzle_depends_on_its_index_alone():
    puzzles = nf.generate_many(4200, seed=3, size=4)
    assert nf.generate_many(range(1, 4200, 7), seed=3, size=4, threads=1) == puzzles[1::7]
    assert nf.generate(seed=3, size=4, index=4199) == puzzles[-1]
    boards, solutions = nf.generate_array(range(5, 50, 2), seed=3, size=4)
    np.testing.assert_array_equal(boards, np.array(puzzles[5:50:2]), strict=True)
    assert nf.verify_many(boards, solutions).all()
    assert nf.generate() != nf.generate()


def test_a_random_seed_is_reported_and_makes_the_puzzle_again():
    puzzle = nf.generate_many(range(3, 9, 2))[-1]
    assert puzzle.fields["index"] == "7"
    assert nf.generate(seed=int(puzzle.fields["seed"]), index=7) == puzzle


def test_a_recipe_is_met():
    assert nf.rate(nf.generate(seed=1, level="hard")).level == "hard"
    assert nf.rate(nf.generate(seed=1, min=4.2, max=4.2)).er == 4.2
    assert nf.rate(nf.generate(seed=1, min=7)).er >= 7
    assert nf.rate(nf.generate(seed=1, technique="x-wing")).technique == "x-wing"
    assert nf.rate(nf.generate(seed=1, clues=30)).givens == 30
    assert "." not in nf.generate(full=True).line
    assert nf.generate(seed=1, box=(3, 2)).box == (3, 2)
    assert nf.generate(seed=1, size=6, rules=["killer", "diagonal"]).rules == {"killer", "diagonal"}
    puzzle = nf.generate(seed=1, symmetry="rotate180")
    blanks = [symbol == "." for symbol in puzzle.line]
    assert blanks == blanks[::-1]
    assert nf.is_minimal(puzzle, symmetry="rotate180")


@pytest.mark.parametrize(
    ("recipe", "error", "message"),
    [
        ({"clues": 16}, nf.ImpossibleError, "17"),
        ({"clues": 18, "budget": 1000}, nf.LimitError, "budget"),
        ({"level": "fiendish"}, nf.Error, "fiendish"),
        ({"symmetry": "spiral"}, nf.ArgumentError, "rotate180"),
        ({"max": 0.01}, nf.ArgumentError, "max must be a rating"),
        ({"min": "7"}, nf.ArgumentError, "min must be a rating"),
        ({"seed": -1}, nf.ArgumentError, "seed"),
        ({"size": 10**6}, nf.Error, "size"),
        ({"levels": "easy"}, TypeError, "levels"),
    ],
)
@pytest.mark.parametrize("generate", [nf.generate_many, nf.generate_array])
def test_a_bad_recipe_is_refused(generate, recipe, error, message):
    with pytest.raises(error, match=message):
        generate(2, **recipe)


def test_refusals_keep_the_types_of_version_1_0_0():
    with pytest.raises(nf.UnsupportedError, match="from 4 to 25"):
        nf.generate(size=3)
    with pytest.raises(nf.ArgumentError, match="clues"):
        nf.generate(clues=range(28, 30))


def test_settings_may_be_spelt_loosely_and_left_open():
    exact = nf.generate(seed=1, size=6, rules="anti-king", symmetry="rotate180", clues=(12, None))
    loose = {"rules": ["Anti King"], "symmetry": "Rotate 180", "clues": [np.int64(12), None]}
    assert nf.generate(seed=np.uint8(1), box=[2, 3], level=None, technique=[], **loose) == exact
    assert nf.generate(seed=0, size=0, clues=(None, None), min=0, full=0) == nf.generate(seed=0)


def test_text_is_a_seed_wherever_a_number_is():
    text, number = "2027-01-01", 86665344631308
    puzzle = nf.generate(seed=text, clues=40)
    assert puzzle == nf.generate(seed=number, clues=40)
    assert nf.generate(seed="007") == nf.generate(seed=7)
    for call in nf.shuffle, nf.minimize:
        assert call(puzzle, seed=text) == call(puzzle, seed=number)
    for call in nf.shuffle_many, nf.minimize_many:
        assert call([puzzle], seed=text) == call([puzzle], seed=number)
    with pytest.raises(nf.ArgumentError, match="seed must be"):
        nf.generate(seed="-1")


def test_a_players_digits_are_checked_only_if_that_is_asked():
    game = "1" + "." * 15 + " state=11" + "." * 14
    assert nf.validate(game)
    assert not nf.validate(game, from_game=True)
