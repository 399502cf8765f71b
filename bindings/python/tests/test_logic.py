import math

import pytest
from boards import CLASHING, EMPTY, PUZZLE, SOLUTION, UNSOLVABLE, numbers, rows

import ninefold as nf


def test_the_steps_solve_the_puzzle_as_it_is_rated():
    puzzle = nf.generate(seed=1, level="diabolical")
    grid, solution = puzzle.rows, nf.solve(puzzle).solution.rows
    steps, rating = nf.explain(puzzle), nf.rate(puzzle)
    for step in steps:
        for (row, column), value in step.placements:
            grid[row][column] = value
        assert all(solution[row][column] != value for (row, column), value in step.eliminations)
    assert grid == solution
    assert (len(steps), max(step.rating for step in steps)) == (
        sum(rating.techniques.values()),
        rating.er,
    )
    chain = next(step for step in steps if step.links)
    assert 'class="link"' in chain.svg()
    assert {link.house.kind for link in chain.links if link.house} & {"row", "column", "box"}
    assert (steps[0].houses[0].kind, steps[0].base_count) == ("box", 1)
    assert f"-{chain.eliminations[0].value}" in chain.grid()


def test_a_hint_puts_a_mistake_right_first():
    step = nf.hint(nf.Puzzle(PUZZLE, state=UNSOLVABLE)).step
    assert (step.technique, step.eliminations) == ("wrong-entry", (((0, 2), 1),))
    assert nf.hint(PUZZLE).step == nf.explain(PUZZLE)[0]
    assert "<svg" in nf.hint(PUZZLE)._repr_html_()


def test_without_a_step_there_is_a_verdict():
    assert nf.hint(SOLUTION) == (None, "unique")
    assert nf.hint(CLASHING) == (None, "invalid")
    assert math.isnan(nf.rate(EMPTY).er)
    assert (nf.rate(EMPTY).level, str(nf.rate(EMPTY))) == (None, "multiple")


def test_each_repair_mends_the_puzzle():
    diagnosis = nf.diagnose(UNSOLVABLE)
    assert (0, 2) in diagnosis.cells
    assert diagnosis.repairs
    for (row, column), value, verdict in diagnosis.repairs:
        grid = rows(numbers(UNSOLVABLE))
        grid[row][column] = value
        assert nf.solve(grid).verdict == verdict


def test_a_slip_that_leaves_several_solutions_is_named():
    found = nf.diagnose(
        "..3.2.6..9..3.5..1..18.64....81.29..7.......8..97.82....26.95..8..2.3..9..5.1.3.."
    )
    assert (found.verdict, found.suspects, found.unchecked) == ("multiple", ((5, 2),), ())
    assert found.repairs == (nf.Edit((5, 2), 6, "unique"),)


def test_results_that_version_1_0_0_pickled_get_the_newer_fields():
    # Both had eight fields then, and a pickle holds them as a list.
    for result in (nf.rate(PUZZLE), nf.diagnose(PUZZLE)):
        loaded = object.__new__(type(result))
        loaded.__setstate__(result.__getstate__()[:8])
        assert loaded == result


def test_a_mistyped_sum_is_named():
    found = nf.diagnose(
        "................ cages=7:r1c1,r2c1;5:r1c2,r1c3;8:r1c4,r2c4,r3c4;4:r2c2,r2c3;"
        "7:r3c1,r3c2,r3c3;10:r4c1,r4c2,r4c3,r4c4"
    )
    assert (found.cage_total, found.grid_total) == (41, 40)
    assert nf.CageEdit(cage=0, sum=6, verdict="unique") in found.cage_repairs


def test_explaining_a_broken_puzzle_diagnoses_it():
    for puzzle in (CLASHING, UNSOLVABLE, "." * 16):
        explanation = nf.explain(puzzle)
        assert explanation.diagnosis == nf.diagnose(puzzle)
        assert str(explanation).endswith(explanation.diagnosis.text)
    assert nf.explain(PUZZLE).diagnosis is None


def test_several_solutions_are_counted_and_two_are_shown():
    empty = rows([0] * 16)
    diagnosis = nf.diagnose(empty)
    assert (diagnosis.count, diagnosis.count.exact) == (288, True)
    assert repr(nf.diagnose(empty, limit=5).count) == "5+"
    first, second = diagnosis.solutions
    assert nf.verify(empty, first)
    assert nf.verify(empty, second)
    differing = [(r, c) for r in range(4) for c in range(4) if first[r][c] != second[r][c]]
    assert list(diagnosis.cells) == differing


def test_a_puzzle_may_be_given_its_own_candidates():
    marked = nf.Puzzle(PUZZLE, candidates=nf.Puzzle(PUZZLE).candidates)
    assert nf.solve(marked).solution.line == SOLUTION


def test_a_ladder_is_chosen_for_one_call():
    def techniques(puzzle, **options):
        return [step.technique for step in nf.explain(puzzle, **options)]

    puzzles = nf.generate_many(40, seed=1, level="expert")
    puzzle = next(one for one in puzzles if "w-wing" in techniques(one, ladder="Human"))
    assert techniques(puzzle) == techniques(puzzle, ladder="explainer")
    assert "w-wing" not in techniques(puzzle)
    step = next(step for step in nf.explain(puzzle, ladder="human") if step.technique == "w-wing")
    assert step.svg().count('class="elimination"') == len(step.eliminations)
    assert nf.hint(puzzle, ladder="human").step == nf.explain(puzzle, ladder="human")[0]
    with pytest.raises(nf.ArgumentError, match="explainer, human"):
        nf.hint(puzzle, ladder="rope")


# It has both a W-wing and a bivalue universal grave, and nothing simpler.
WING = "483256179752...8366198374251486753929653127482379846513.4.6..875.6..89138.1..3.64"


def test_hints_lists_steps_that_each_draw_themselves():
    steps = nf.hints(WING)
    assert steps[0] == nf.hint(WING).step
    named = nf.hints(WING, technique=["bug", "w-wing"])
    assert {step.technique for step in named} == {"bug", "w-wing"}
    assert all(step in steps for step in named)
    assert nf.hint(WING, technique="bug").step == named[-1]
    assert named[-1].svg() == nf.hint(WING, ladder="explainer").step.svg() != named[0].svg()
    assert not nf.hint(WING, technique="singles")
    with pytest.raises(nf.ArgumentError, match="unknown technique"):
        nf.hints(WING, technique="rope")


def test_hints_until_a_digit_and_an_explanation_from_a_game():
    *removals, last = nf.hints(WING, until_digit=True)
    assert [len(step.placements) for step in (*removals, last)] == [0, 1]
    assert last.svg() != removals[0].svg()
    with pytest.raises(nf.ArgumentError, match="cannot go together"):
        nf.hints(WING, until_digit=True, technique="bug")
    game = "1..4.41..1.34..1 state=13.4.41..1.34..1"
    assert nf.explain(game, from_game=True)[0].technique == "wrong-entry"
    assert nf.explain(game)[0].technique == "hidden-single"


def test_practice():
    puzzle = nf.generate(seed=1, ladder="human", technique="w-wing")
    assert "w-wing" in [step.technique for step in nf.explain(puzzle, ladder="human")]
    with pytest.raises(nf.ImpossibleError, match="human ladder"):
        nf.generate(technique="w-wing")


def test_a_language_lasts_for_one_call():
    step = nf.hint(PUZZLE, lang="zh_CN.UTF-8").step
    assert step.title == "排除法"
    assert "填入" in step.grid()
    assert nf.hint(PUZZLE).step.title == "Hidden single"
    assert "这道题无解" in str(nf.explain(UNSOLVABLE, lang="zh"))
    assert str(nf.hint(UNSOLVABLE, lang="zh")) == "无解"
    with pytest.raises(nf.ArgumentError, match="the languages are en"):
        nf.hint(PUZZLE, lang="fr")


def test_a_wrong_clue_is_blamed():
    thermometers = "r1c4,r1c3,r1c2,r1c1;r3c1,r2c1,r2c2;r4c4,r4c3,r3c3"
    (suspect,) = nf.diagnose(f"1............... thermometers={thermometers}").clue_suspects
    assert suspect.name == "the thermometer from r1c4 to r1c1"
    assert suspect.repairs[0] == nf.ClueEdit("reverse", "thermometer", 0, suspect.cells[::-1])
