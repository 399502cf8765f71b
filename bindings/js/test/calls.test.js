/** What the binding adds to the library: kinds of input, options, results and callbacks. */
import assert from "node:assert/strict";
import { test } from "node:test";

import * as nf from "ninefold";

import {
  cellsOf,
  CLASHING,
  EASY,
  EMPTY,
  INKALA,
  rowsOf,
  SOLUTION,
  TWO_SOLUTIONS,
  TYPO,
  SLIP,
  WRONG_SUM,
} from "./puzzles.js";

test("answers come in the kind of the input", () => {
  const kinds = [
    (line) => line,
    cellsOf,
    (line) => Uint8Array.from(cellsOf(line)),
    (line) => rowsOf(cellsOf(line)),
    (line) => rowsOf([...line]),
  ];
  for (const kind of kinds) {
    assert.deepEqual(nf.solve(kind(EASY)), { verdict: "unique", solution: kind(SOLUTION) });
    assert.deepEqual(nf.canonical(kind(EASY)), kind(nf.canonical(EASY)));
    assert.ok(nf.verify(kind(EASY), kind(SOLUTION)).correct);
  }
  const nulls = rowsOf(cellsOf(EASY).map((value) => value || null));
  assert.deepEqual(nf.solve(nulls).solution, rowsOf(cellsOf(SOLUTION)));
});

test("a verdict is a result", () => {
  assert.deepEqual(nf.solve(TYPO), { verdict: "unsolvable", solution: null });
  assert.deepEqual(nf.solve(CLASHING), { verdict: "invalid", solution: null });
  assert.equal(nf.solve(EMPTY, { any: true }).verdict, "solved");
  assert.deepEqual(nf.rate(TWO_SOLUTIONS), { verdict: "multiple", rating: null });
  assert.deepEqual(nf.hint(TYPO), { verdict: "unsolvable", step: null });
  assert.deepEqual(nf.explain(CLASHING).steps, []);
});

test("a fault names its place", () => {
  assert.deepEqual(nf.validate(CLASHING).fault, {
    kind: "repeat",
    house: { kind: "row", index: 0 },
    value: 5,
    cells: [0, 1],
    marked: [0, 1],
    message: "5 twice in row 1: r1c1 r1c2",
  });
  assert.equal(nf.verify(EASY, EASY).fault.kind, "blank");
});

test("counts say whether they are exact", () => {
  assert.deepEqual(nf.count(TWO_SOLUTIONS), { verdict: "multiple", count: 2, exact: true });
  assert.deepEqual(nf.count(EMPTY), { verdict: "multiple", count: 1000, exact: false });
  assert.equal(nf.count(".".repeat(16), { limit: 0 }).count, 288);
  assert.equal(nf.count(".".repeat(16), { limit: Infinity }).exact, true);
  assert.equal(new Set(nf.solveAll(".".repeat(16)).solutions).size, 288);
  assert.equal(nf.solveAll(EMPTY, { limit: 3 }).solutions.length, 3);
});

test("a budget or a timeout stops one call, and not the next", () => {
  assert.equal(nf.count(EMPTY, { limit: 0, timeout: 5 }).verdict, "undecided");
  assert.equal(nf.count(EMPTY, { limit: 0, budget: 100 }).verdict, "undecided");
  assert.throws(() => nf.generate({ clues: 17, timeout: 5 }), { code: "undecided" });
  assert.equal(nf.solve(INKALA).verdict, "unique");
});

test("every size and variant survives the trip through an object", () => {
  const recipes = [
    ...[4, 6, 8, 12].map((size) => ({ size })),
    { box: [3, 2] },
    { size: 7, rules: "jigsaw" },
    ...nf.about().rules.map((rules) => ({ rules })),
  ];
  for (const recipe of recipes) {
    const { puzzle, solution } = nf.generate({ seed: 7, ...recipe });
    const object = JSON.parse(JSON.stringify(nf.parse(puzzle)));
    assert.equal(nf.convert(object), puzzle);
    assert.deepEqual(nf.solve(puzzle), { verdict: "unique", solution });
    assert.ok(nf.verify(puzzle, nf.solve(object).solution).correct);
    assert.ok(nf.verify(puzzle, solution).correct);
    assert.deepEqual(nf.verifyMany([puzzle], [solution]), [true]);
  }
});

test("an answer is read in the symbols of its puzzle", () => {
  const symbols = "0123";
  const rows = ["0..3", ".3..", "...2", "3.1."].map((row) => [...row]);
  assert.ok(nf.verify(rows, nf.solve(rows, { symbols }).solution, { symbols }).correct);
  const line = rows.flat().join("");
  assert.deepEqual(nf.solveMany([line], { symbols }).solutions, ["0123230110323210"]);
  const options = { symbols, seed: 1 };
  assert.deepEqual(nf.shuffleMany([line], options), [nf.shuffle(line, options)]);
});

test("a random seed is reported, and makes the puzzle again", () => {
  const made = nf.generate({ level: "hard", symmetry: "rotate180" });
  assert.deepEqual(nf.generate({ level: "hard", symmetry: "rotate180", seed: made.seed }), made);
  assert.equal(nf.rate(made.puzzle).rating.level, "hard");
  assert.notEqual(nf.generate().seed, made.seed);
});

test("each setting reaches the generator", () => {
  const rating = (options) => nf.rate(nf.generate({ seed: 1, ...options }).puzzle).rating;
  assert.equal(rating({ clues: 30 }).givens, 30);
  assert.equal(rating({ clues: [40, null] }).givens, 40);
  assert.equal(rating({ min: 2.6, max: 2.6 }).er, 2.6);
  assert.equal(rating({ technique: "xy-wing" }).technique, "xy-wing");
  assert.equal(rating({ full: true }).givens, 81);
});

test("minimising leaves a minimal puzzle", () => {
  assert.equal(nf.isMinimal(EASY).minimal, false);
  const { puzzle } = nf.minimize(EASY);
  assert.equal(nf.isMinimal(puzzle).minimal, true);
  assert.equal(nf.solve(puzzle).solution, SOLUTION);
});

test("candidates are lists of values, and solving honours them", () => {
  const candidates = nf.candidates(EASY);
  assert.deepEqual(candidates.slice(0, 3), [[], [], [1, 2, 4]]);
  assert.equal(nf.solve({ givens: cellsOf(EASY), candidates }).verdict, "unique");
  const open = nf.parse(TWO_SOLUTIONS);
  const [, second] = nf.solveAll(open).solutions;
  const narrowed = { ...open, candidates: second.map((value) => [value]) };
  assert.deepEqual(nf.solve(narrowed), { verdict: "unique", solution: second });
});

test("a hint starts from the player's game", () => {
  const state = cellsOf("531" + EASY.slice(3));
  const game = { givens: cellsOf(EASY), state };
  assert.deepEqual(nf.hint(game).step.eliminations, [{ cell: 2, value: 1 }]);
  assert.equal(nf.explain(game, { fromGame: true }).steps[0].technique, "wrong-entry");
  assert.equal(nf.explain(game).steps[0].technique, "hidden-single");
});

test("an explanation can be followed, and stopped", () => {
  const seen = [];
  const { steps, grid } = nf.explain(EASY, { onStep: (step) => seen.push(step) });
  assert.deepEqual([seen, grid], [steps, SOLUTION]);
  assert.equal(nf.explain(EASY, { onStep: () => false }).steps.length, 1);
});

test("a diagnosis names the givens and the sums that could be the slip", () => {
  const { suspects, unchecked, repairs } = nf.diagnose(SLIP);
  assert.deepEqual([suspects, unchecked], [[47], []]);
  assert.deepEqual(repairs, [{ cell: 47, value: 6, verdict: "unique" }]);
  const { cageRepairs, cageTotal, gridTotal } = nf.diagnose(WRONG_SUM);
  assert.deepEqual([cageTotal, gridTotal], [41, 40]);
  assert.deepEqual(cageRepairs[0], { cage: 0, sum: 6, verdict: "unique" });
});

test("a diagnosis names no house by a number that the board does not show", () => {
  const houses = {
    "regions=1222112433143344": "the region at r1c1",
    "rules=diagonal": "the diagonal from r1c1",
    "extra-regions=r4c1,r4c2;r1c1,r3c3": "the extra region at r1c1",
  };
  for (const [field, house] of Object.entries(houses)) {
    const { text } = nf.diagnose(`1.........1..... ${field}`);
    assert.equal(text.split("\n")[0], `The givens clash in ${house}: r1c1=1 r3c3=1.`);
  }
});

test("a diagnosis finds the typo", () => {
  const { repairs, text } = nf.diagnose(TYPO);
  assert.ok(repairs.some((edit) => edit.cell === 79 && edit.value === 7));
  assert.match(text, /r9c8/);
  for (const puzzle of [TYPO, CLASHING, TWO_SOLUTIONS]) {
    assert.deepEqual(nf.explain(puzzle).diagnosis, nf.diagnose(puzzle));
  }
  assert.equal(nf.explain(EASY).diagnosis, null);
  assert.equal(nf.explain(TYPO, { diagnose: false }).diagnosis, null);
});

test("a trace's moves lead to its solution, and add up to its work", () => {
  for (const algorithm of ["backtrack", "candidates", "fewest", "propagate"]) {
    const { moves, work } = nf.trace(EASY, { algorithm });
    const cells = cellsOf(EASY);
    for (const { kind, cell, value } of moves) cells[cell] = kind === "place" ? value : 0;
    assert.equal(cells.join(""), SOLUTION);
    assert.equal(moves.length, work.placements + work.undos);
    assert.deepEqual(nf.solve(EASY, { algorithm, any: true }).work, work);
  }
  assert.equal(nf.trace(EASY, { limit: 5 }).moves.length, 5);
});

test("propagation tells guesses from forced digits, and names its dead ends", () => {
  const { moves, work } = nf.trace(INKALA, { algorithm: "Propagate" });
  assert.deepEqual(work, { placements: 1574, undos: 1514, checks: 220317, guesses: 172 });
  assert.equal(moves.filter(({ reason }) => reason === "guess").length, work.guesses);
  assert.deepEqual([moves[2].reason, moves[2].house], ["hidden-single", { kind: "row", index: 5 }]);
  assert.deepEqual(
    [moves[21].kind, moves[21].reason, moves[21].cell],
    ["dead-end", "no-candidate", 15],
  );
  assert.equal(nf.count(".".repeat(16), { algorithm: "fewest" }).count, 288);
  const plain = nf.trace(EASY, { limit: 1 });
  assert.deepEqual(Object.keys(plain.work), ["placements", "undos", "checks"]);
  assert.deepEqual(Object.keys(plain.moves[0]), ["kind", "cell", "value", "depth", "checks"]);
});

test("what a callback throws comes out of the call, and harms no later one", () => {
  const onMove = () => {
    throw new RangeError("mine");
  };
  assert.throws(() => nf.trace(EASY, { onMove }), RangeError);
  assert.throws(() => nf.trace(EASY, { onMove: () => nf.solve(EASY) }), /callbacks/);
  assert.equal(nf.solve(EASY).solution, SOLUTION);
});

test("records keep their fields, and a bad one its place", () => {
  const csv = `id,puzzle,solution\né,${EASY},${SOLUTION}\nb,123,\nc,${INKALA},\n`;
  for (const input of [csv, Buffer.from("\ufeff" + csv, "utf16le")]) {
    const [first, second, third] = nf.read(input);
    assert.deepEqual([first.fields.id, first.answer], ["é", cellsOf(SOLUTION)]);
    assert.deepEqual([second.line, second.puzzle, second.error.code], [3, null, "syntax"]);
    assert.deepEqual(third.puzzle.givens, cellsOf(INKALA));
  }
  assert.equal(nf.read(csv, { limit: 1 }).length, 1);
  assert.deepEqual(nf.read(csv, { filter: (index) => index === 2 }), [nf.read(csv)[2]]);
  const [guess] = nf.read(`puzzle,solution,mine\n${EASY},${SOLUTION},${TYPO}`, {
    answerColumn: "mine",
  });
  assert.deepEqual(guess.answer, cellsOf(TYPO));
});

test("clues travel as f-puzzles JSON and as a link", () => {
  const line = "1.....3..2.....4 renbans=r1c1,r1c2";
  const { renban } = JSON.parse(nf.convert(line, "fpuzzles"));
  assert.deepEqual(renban, [{ lines: [["R1C1", "R1C2"]] }]);
  assert.equal(nf.convert(nf.convert(line, "sudokupad")), line);
});

test("every format reads back", () => {
  for (const format of nf.about().formats) {
    assert.equal(nf.solve(nf.convert(EASY, format)).solution, SOLUTION, format);
  }
});

test("a step is drawn with its effects and links", () => {
  const { puzzle } = nf.generate({ seed: 1, technique: "forcing-chain" });
  const step = nf.explain(puzzle).steps.find(({ links }) => links.length > 0);
  const svg = nf.drawSvg(puzzle, { step });
  assert.equal(svg.match(/class="elimination"/g).length, step.eliminations.length);
  for (const part of [/class="link".*dasharray/, /class="on"/, /class="off"/])
    assert.match(svg, part);
  assert.match(nf.drawSvg(EASY, { step: nf.hint(EASY).step }), /class="house"/);
});

test("boards are drawn, and a title stays text", () => {
  assert.equal(nf.drawSvg(EASY, { cells: SOLUTION }).match(/class="entry"/g).length, 51);
  assert.equal(nf.drawSvg(EASY, { marked: [3, 4] }).match(/class="mark"/g).length, 2);
  assert.equal(nf.drawText(EASY).replace(/\D/g, ""), EASY.replace(/\D/g, ""));
  const pages = nf.booklet([{ puzzle: EASY, solution: SOLUTION }], { title: "<b> & co" });
  assert.equal(pages.length, 2);
  assert.match(pages[0], /&#60;b&#62; &#38; co/);
});

test("bad input is refused with its place and cause", () => {
  const refusals = [
    [() => nf.solve(EASY.slice(1)), "syntax", /80 cells/],
    [() => nf.solve(`${EASY}\n${EASY}`, { rules: "diagonal" }), "syntax", /more than one/],
    [() => nf.solve(undefined), "argument", /the puzzle is undefined/],
    [() => nf.solve([261, ...cellsOf(EASY).slice(1)]), "argument", /cells\[0\] is 261/],
    [() => nf.solve([[1, 2], [3]]), "argument", /row 2 has 1 cells/],
    [() => nf.solve(EASY, { rule: "diagonal" }), "argument", /unknown option "rule"/],
    [() => nf.solve({ givens: cellsOf(EASY), rule: "diagonal" }), "argument", /unknown field/],
    [() => nf.solve(nf.generate()), "argument", /pass its `puzzle`/],
    [() => nf.generate({ clues: -1 }), "argument", /clues is -1/],
    [() => nf.generate({ max: 0 }), "argument", /max is 0/],
    [() => nf.solve(EASY, { rules: "thermo" }), "unsupported", /thermo/],
    [() => nf.generate({ level: "fiendish" }), "argument", /one of easy, medium/],
    [() => nf.generate({ seed: 2 ** 60 }), "argument", /bigint/],
    [() => nf.generate({ clues: 16 }), "impossible", /17/],
    [() => nf.drawSvg(EASY, { candidates: [[1]] }), "argument", /the grid has 81/],
  ];
  for (const [call, code, message] of refusals) {
    assert.throws(call, { name: "NinefoldError", code, message });
  }
});

test("names may be spelt loosely", () => {
  assert.deepEqual(
    nf.generate({ seed: 1, size: 6, rules: "Anti King", symmetry: "Rotate 180", level: "EASY" }),
    nf.generate({ seed: 1, size: 6, rules: "anti-king", symmetry: "rotate180", level: "easy" }),
  );
  assert.equal(nf.canonical(EASY, { form: "Pattern" }), nf.canonical(EASY, { form: "pattern" }));
});

test("a ladder is chosen for one call", () => {
  const wing = (puzzle, options) =>
    nf.explain(puzzle, options).steps.find(({ technique }) => technique === "w-wing");
  const puzzles = nf.unpack(nf.generateMany(40, { seed: 1, level: "expert" }).boards);
  const puzzle = puzzles.find((one) => wing(one, { ladder: "human" }));
  const step = wing(puzzle, { ladder: "human" });
  assert.equal(wing(puzzle), undefined);
  assert.equal(nf.about().techniques["w-wing"], step.title);
  assert.equal(
    nf.drawSvg(puzzle, { step }).match(/class="elimination"/g).length,
    step.eliminations.length,
  );
  const game = { ...nf.parse(puzzle), state: step.grid, candidates: step.candidates };
  assert.equal(nf.hint(game, { ladder: "human" }).step.technique, "w-wing");
  assert.throws(() => nf.hint(puzzle, { ladder: "rope" }), /explainer, human/);
});

test("hints are listed, by technique or as far as a digit", () => {
  // It has both a W-wing and a bivalue universal grave, and nothing simpler.
  const wing = "483256179752...8366198374251486753929653127482379846513.4.6..875.6..89138.1..3.64";
  assert.deepEqual(nf.hints(wing).steps[0], nf.hint(wing).step);
  const { steps, verdict } = nf.hints(wing, { technique: ["bug", "w-wing"] });
  assert.equal(verdict, "unique");
  assert.deepEqual([...new Set(steps.map(({ technique }) => technique))], ["w-wing", "bug"]);
  assert.deepEqual(nf.hint(wing, { technique: "bug" }).step, steps.at(-1));
  assert.equal(nf.hint(wing, { technique: "singles" }).step, null);
  assert.equal(nf.hints(wing, { onStep: () => false }).steps.length, 1);
  const toDigit = nf.hints(wing, { untilDigit: true }).steps;
  assert.deepEqual(
    toDigit.map(({ placements }) => placements.length),
    [0, 1],
  );
  assert.throws(() => nf.hints(wing, { technique: "rope" }), /unknown technique/);
  assert.throws(() => nf.hints(wing, { technique: "bug", untilDigit: true }), /together/);
});

test("puzzles are made for practice", () => {
  const { puzzle } = nf.generate({ seed: 1, ladder: "human", technique: "w-wing" });
  const { steps } = nf.explain(puzzle, { ladder: "human" });
  assert.ok(steps.some(({ technique }) => technique === "w-wing"));
  assert.throws(() => nf.generate({ technique: "w-wing" }), /human ladder/);
});

test("bytes take an encoding, and no error names a flag", () => {
  const bytes = Buffer.from(`name,puzzle\n\xcf\xf0\xe8\xe2\xe5\xf2,${EASY}\n`, "latin1");
  const options = { encoding: "windows-1251" };
  for (const input of [bytes, `name,puzzle\nПривет,${EASY}\n`]) {
    assert.deepEqual(nf.read(input, options)[0].fields, { name: "Привет" });
  }
  assert.deepEqual(nf.pack(bytes, options), nf.pack(EASY));
  assert.throws(() => nf.read(bytes, { encoding: "martian" }), { code: "unsupported" });
  assert.throws(
    () => nf.pack(bytes, { column: "none" }),
    ({ message }) => /column/.test(message) && !message.includes("--"),
  );
});
