/** `ninefold/core` answers as the whole package does, or says what it leaves out. */
import assert from "node:assert/strict";
import { test } from "node:test";

import * as whole from "ninefold";
import * as core from "ninefold/core";

import { EASY, SOLUTION } from "./puzzles.js";

/** More seeds make a longer check. */
const SEEDS = Number(process.env.CORE_SEEDS ?? 3);

function outcome(call, ...args) {
  try {
    return call(...args);
  } catch ({ code, message }) {
    return { code, message };
  }
}

function same(name, ...args) {
  assert.deepEqual(outcome(core[name], ...args), outcome(whole[name], ...args));
}

test("a seed gives the same puzzles", () => {
  const { levels, symmetries } = whole.about();
  const techniques = ["xy-wing", "unique-rectangle", "bug", "x-wing", "nishio", "w-wing"];
  const recipes = [
    ...levels.map((level) => ({ level })),
    ...symmetries.map((symmetry) => ({ symmetry })),
    ...techniques.map((technique) => ({ technique })),
    ...[{ clues: 22 }, { clues: [30, 40] }, { clues: 16 }, { full: true }, { index: 9, size: 9 }],
    ...[{ min: 8.3, max: 8.6 }, { level: "tricky" }],
  ];
  for (const recipe of recipes) {
    for (let seed = 0; seed < SEEDS; seed++) same("generate", { ...recipe, seed });
  }
});

test("sound and broken puzzles get the same answers", () => {
  for (let seed = 0; seed < 30 * SEEDS; seed++) {
    const cells = [...whole.generate({ seed }).puzzle];
    for (let edit = 0; edit < seed % 8; edit++) {
      cells[(seed * 31 + edit * 17) % 81] = "...0123456789"[(seed + edit) % (seed % 3 ? 4 : 13)];
    }
    for (const name of ["validate", "solve", "count"]) same(name, cells.join(""));
  }
  same("count", ".".repeat(81), { limit: 5000 });
  same("solve", ".".repeat(81));
});

test("it takes every kind of puzzle, and answers in it", () => {
  const symbols = EASY.match(/.{9}/g).map((row) => [...row]);
  const rows = symbols.map((row) => row.map((symbol) => Number(symbol) || 0));
  const kinds = [symbols, rows, rows.flat(), Uint8Array.from(rows.flat()), whole.parse(EASY)];
  for (const puzzle of [...kinds, `${EASY}\n`, null, [1, 2, 3]]) same("solve", puzzle);
});

test("it names what it leaves out, and works on afterwards", () => {
  const refusals = [
    [() => core.solve(EASY, { rules: "diagonal" }), /the option rules/],
    [() => core.generate({ rules: ["killer"] }), /the option rules/],
    [() => core.generate({ technique: "w-wing", ladder: "human" }), /the option ladder/],
    [() => core.validate(whole.parse(`${EASY} rules=windoku`)), /the field rules/],
    [() => core.count({ givens: [], cages: [{ sum: 3, cells: [0, 1] }] }), /the field cages/],
    [() => core.solve(`${EASY} rules=diagonal`), /one line of 81/],
    [() => core.solve(EASY.slice(1)), /one line of 81/],
    [() => core.solve(Array(16).fill(0)), /any size but 9x9/],
    [() => core.generate({ size: 6 }), /any size but 9x9/],
  ];
  assert.throws(() => core.solve({ givens: EASY, cages: null }), { code: "argument" });
  for (const [call, message] of refusals) {
    assert.throws(call, { name: "NinefoldError", code: "unsupported", message });
    assert.equal(core.solve(EASY).solution, SOLUTION);
    assert.equal(whole.solve(EASY).solution, SOLUTION);
  }
});

test("it stops at a limit", () => {
  assert.equal(core.count(".".repeat(81), { limit: 0, timeout: 5 }).verdict, "undecided");
  assert.equal(core.count(".".repeat(81), { limit: 0, budget: 500 }).verdict, "undecided");
});
