/** The bulk calls, against the single ones. */
import assert from "node:assert/strict";
import { test } from "node:test";

import * as nf from "ninefold";

import { CLASHING, EASY, SOLUTION, THERMO, TWO_SOLUTIONS, TYPO } from "./puzzles.js";

const made = nf.unpack(nf.generateMany(20, { seed: 3, level: "hard" }).boards);
const lines = [...made, EASY, TWO_SOLUTIONS, TYPO, CLASHING];
const each = (call, key) => lines.map((line) => call(line)[key]);

test("a list gives what single calls do", () => {
  const verdicts = each(nf.solve, "verdict");
  assert.deepEqual(nf.solveMany(lines), { verdicts, solutions: each(nf.solve, "solution") });
  assert.deepEqual(nf.countMany(lines), { verdicts, counts: each(nf.count, "count") });
  assert.deepEqual(nf.minimizeMany(lines), { verdicts, boards: each(nf.minimize, "puzzle") });
  assert.deepEqual(nf.validateMany(lines), each(nf.validate, "valid"));
  assert.deepEqual(
    nf.rateMany(lines),
    lines.map((line) => nf.rate(line)),
  );
  assert.deepEqual(
    nf.canonicalMany(lines),
    lines.map((line) => nf.canonical(line)),
  );
  assert.deepEqual(nf.verifyMany([EASY, TYPO], [SOLUTION, SOLUTION]), [true, false]);
  const solved = each(nf.solve, "solution");
  assert.deepEqual(nf.verifyMany(lines, solved), solved.map(Boolean));
  assert.equal(made[7], nf.generate({ seed: 3, level: "hard", index: 7 }).puzzle);
  assert.deepEqual(nf.solveMany([]), { verdicts: [], solutions: [] });
});

test("a batch of several chunks keeps its order", () => {
  const count = 40_000;
  const shuffled = (line) => nf.shuffleMany(nf.pack(`${line}\n`.repeat(count)), { seed: 5 });
  const boards = shuffled(EASY);
  assert.deepEqual(nf.solveMany(boards).solutions, shuffled(SOLUTION));
  const list = nf.unpack(boards);
  assert.equal(list.at(-1), nf.shuffle(EASY, { seed: 5, index: count - 1 }));
  assert.deepEqual(nf.pack(list), boards);
  boards[81 * 30_000] = 10;
  assert.throws(() => nf.solveMany(boards), /board 30000\b/);
});

test("other sizes and rules take a shape", () => {
  const shape = { size: 6, rules: "diagonal" };
  const { boards, solutions } = nf.generateMany(5, { seed: 1, ...shape });
  assert.deepEqual(nf.solveMany(boards, shape).solutions, solutions);
  const jigsaw = nf.generate({ seed: 1, rules: "jigsaw" });
  assert.deepEqual(nf.solveMany([jigsaw.puzzle]).solutions, [jigsaw.solution]);
  const { solutions: bytes } = nf.solveMany(nf.pack(jigsaw.puzzle), { shape: jigsaw.puzzle });
  assert.deepEqual(nf.unpack(bytes), [jigsaw.solution]);
});

test("puzzles of different sizes and rules give what single calls do", () => {
  const killers = [0, 1, 2].map((seed) => nf.generate({ seed, size: 6, rules: "killer" }).puzzle);
  const pencilled = nf.convert({ ...nf.parse(EASY), candidates: nf.candidates(EASY) });
  const mixed = [EASY, ...killers, THERMO, CLASHING, pencilled, "1..4.4.....34.2."];
  const single = (call, key) => mixed.map((line) => call(line)[key]);
  const [verdicts, solutions] = [single(nf.solve, "verdict"), single(nf.solve, "solution")];
  assert.deepEqual(nf.solveMany(mixed), { verdicts, solutions });
  assert.deepEqual(nf.countMany(mixed), { verdicts, counts: single(nf.count, "count") });
  assert.deepEqual(nf.minimizeMany(mixed), { verdicts, boards: single(nf.minimize, "puzzle") });
  assert.deepEqual(nf.validateMany(mixed), single(nf.validate, "valid"));
  assert.deepEqual(
    nf.rateMany(mixed),
    mixed.map((line) => nf.rate(line)),
  );
  const many = (items) => Array(70).fill(items).flat();
  assert.deepEqual(nf.solveMany(many(mixed)).solutions, many(solutions));
  assert.deepEqual(nf.verifyMany(many(mixed), many(solutions)), many(solutions.map(Boolean)));
  const bytes = Uint8Array.from(SOLUTION + solutions[1], Number);
  assert.deepEqual(nf.verifyMany(mixed.slice(0, 2), bytes), [true, true]);
  assert.throws(() => nf.verifyMany(mixed.slice(0, 2), bytes.slice(1)), /board \d /);
  assert.throws(() => nf.solveMany([...many(mixed), "N/A"]), /board 560 /);
});

test("boards that do not belong together are refused by number", () => {
  assert.throws(() => nf.pack([EASY, `${EASY} rules=diagonal`]), /board 1 .*one size and rules/);
  assert.throws(() => nf.solveMany([EASY, "N/A"]), /board 1 /);
  assert.throws(() => nf.solveMany(new Uint8Array(80)), /not whole boards/);
  assert.throws(() => nf.solveMany([EASY], { size: 4 }), /size/);
});
