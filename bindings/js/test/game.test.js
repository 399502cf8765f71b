/** What a game needs: seeds that are text, generated strings as cells, and a player's clashes. */
import assert from "node:assert/strict";
import { test } from "node:test";

import * as nf from "ninefold";
import * as core from "ninefold/core";

import { cellsOf, EASY, SOLUTION } from "./puzzles.js";

test("text is a seed wherever a number is", () => {
  const made = nf.generate({ seed: "2027-01-01" });
  assert.equal(made.seed, 86665344631308);
  assert.deepEqual(nf.generate({ seed: made.seed }), made);
  assert.deepEqual(core.generate({ seed: "2027-01-01" }), made);
  assert.deepEqual(nf.generate({ seed: "007" }), nf.generate({ seed: 7 }));
  assert.equal(nf.generate({ seed: String(2n ** 64n - 1n) }).seed, 2n ** 64n - 1n);
  const calls = { shuffle: EASY, minimize: EASY, shuffleMany: [EASY], minimizeMany: [EASY] };
  for (const [name, input] of Object.entries({ ...calls, generateMany: 2 })) {
    assert.deepEqual(nf[name](input, { seed: "2027-01-01" }), nf[name](input, { seed: made.seed }));
  }
  for (const seed of ["", "-1", "1.5", String(2n ** 64n)]) {
    assert.throws(() => nf.generate({ seed }), { code: "argument", message: /seed must be/ });
  }
});

test("a generated puzzle's strings serve as cells, and keep its rules", () => {
  for (const recipe of [{}, { rules: "killer" }, { size: 6, rules: "jigsaw" }, { size: 12 }]) {
    const { puzzle, solution } = nf.generate({ ...recipe, seed: 1 });
    const parsed = nf.parse(puzzle);
    const state = nf.solve(parsed).solution;
    assert.deepEqual(nf.parse({ givens: puzzle, state: solution }), { ...parsed, state });
    assert.deepEqual(nf.parse({ ...parsed, state: solution }), { ...parsed, state });
    assert.deepEqual(nf.parse({ ...parsed, state: puzzle }).state, parsed.givens);
    assert.notEqual(nf.hint({ givens: puzzle, state: puzzle }).step, null);
    assert.equal(nf.drawSvg(parsed, { cells: solution }), nf.drawSvg(parsed, { cells: state }));
  }
  assert.throws(() => nf.parse({ givens: EASY, size: 6 }), /81 cells/);
  assert.throws(() => nf.parse({ givens: EASY, state: SOLUTION.slice(1) }), nf.NinefoldError);
});

test("a player's digits are checked for clashes only if that is asked", () => {
  for (const { validate } of [nf, core]) {
    for (const state of ["535" + EASY.slice(3), cellsOf("..5".padEnd(81, "."))]) {
      assert.equal(validate({ givens: EASY, state }).valid, true);
      assert.deepEqual(validate({ givens: EASY, state }, { fromGame: true }).fault.cells, [0, 2]);
    }
    assert.equal(validate({ givens: EASY, state: SOLUTION }, { fromGame: true }).valid, true);
    assert.equal(validate(EASY, { fromGame: true }).valid, true);
  }
});
