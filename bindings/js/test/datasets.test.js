/** Mixed levels, comparing by solution, and scoring that never throws. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import * as nf from "ninefold";

import { EASY, SOLUTION } from "./puzzles.js";

const REPLIES = readFileSync(
  new URL("../../../tests/vectors/replies.jsonl", import.meta.url),
  "utf8",
)
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test("each reply gets the verdict and the share of the other front ends", () => {
  for (const { puzzle, answer, expected, case: name } of REPLIES) {
    const { correct, fault, share } = nf.verify(puzzle, answer);
    const verdict = correct ? "correct" : fault.kind === "unreadable" ? fault.kind : "wrong";
    assert.equal(`${verdict} ${share}`, expected, name);
  }
});

test("in bulk, with one shape or several", () => {
  for (const replies of [REPLIES, REPLIES.filter(({ puzzle }) => puzzle === EASY)]) {
    const [puzzles, answers] = ["puzzle", "answer"].map((key) => replies.map((one) => one[key]));
    const correct = replies.map(({ expected }) => expected.startsWith("correct"));
    const share = replies.map(({ expected }) => Number(expected.split(" ")[1]));
    assert.deepEqual(nf.verifyMany(puzzles, answers, { share: true }), { correct, share });
    assert.deepEqual(nf.verifyMany(puzzles, answers), correct);
  }
  assert.throws(() => nf.verifyMany([EASY], []), /1 boards, but 0 answers/);
});

test("no answer throws", () => {
  const cycle = [];
  cycle.push(cycle);
  for (const answer of [
    undefined,
    NaN,
    Symbol(),
    () => 1,
    {},
    new Map(),
    cycle,
    new Uint8Array(80),
  ]) {
    assert.equal(nf.verify(EASY, answer).fault.kind, "unreadable");
  }
  for (const answer of [
    BigInt(SOLUTION),
    Buffer.from(`<answer>${SOLUTION}</answer>`),
    Buffer.from(SOLUTION),
    Float32Array.from(SOLUTION),
  ]) {
    assert.ok(nf.verify(EASY, answer).correct);
  }
  const labels = BigInt64Array.from(SOLUTION + SOLUTION, BigInt).fill(-100n, 2, 3);
  assert.deepEqual(nf.verifyMany([EASY, EASY], labels, { share: true }), {
    correct: [false, true],
    share: [50 / 51, 1],
  });
});

test("levels are taken in turn", () => {
  const levels = (level, options) =>
    nf
      .rateMany(nf.generateMany(4, { level, seed: 1, ...options }).boards)
      .map(({ rating }) => rating.level);
  assert.deepEqual(levels("easy:2,hard"), ["easy", "easy", "hard", "easy"]);
  assert.deepEqual(levels(["easy", "medium"], { index: 1 }), ["medium", "easy", "medium", "easy"]);
  assert.ok(nf.isMinimal(nf.generate({ level: "easy", minimal: true, seed: 1 }).puzzle).minimal);
});

test("a puzzle has the canonical form of its solution", () => {
  const [form, by] = [nf.canonical(SOLUTION), { by: "solution" }];
  assert.equal(nf.canonical(EASY, by), form);
  assert.deepEqual(nf.canonicalMany([nf.shuffle(EASY, { seed: 1 })], by), [form]);
  assert.throws(() => nf.canonicalMany([EASY, ".".repeat(81)], by), /board 1 .*several solutions/);
  assert.throws(() => nf.canonical(EASY, { by: "grid" }), /puzzle or solution/);
});

test("distinct puzzles are the first of each in the plain sequence", () => {
  const options = { size: 4, clues: 14, seed: 1, index: 3 };
  const lines = (cells) => nf.unpack(cells, { size: 4 });
  const plain = lines(nf.generateMany(700, options).boards);
  assert.ok(new Set(plain.slice(0, 600)).size < 600);
  const { boards, solutions } = nf.generateMany(600, { ...options, distinct: true });
  assert.deepEqual(lines(boards), [...new Set(plain)].slice(0, 600));
  assert.ok(nf.verifyMany(boards, solutions, { size: 4 }).every(Boolean));
  assert.throws(() => nf.generateMany(289, { size: 4, full: true, distinct: true }), /only 288/);
});

test("a solve order has the digits of explain", () => {
  const classics = nf.unpack(nf.generateMany(4, { level: "easy,expert", seed: 1 }).boards);
  const killer = nf.generate({ size: 6, rules: "killer", seed: 1 }).puzzle;
  for (const puzzles of [classics, [EASY, killer, SOLUTION]]) {
    for (const ladder of ["human", undefined]) {
      nf.solveOrderMany(puzzles, { ladder }).forEach(({ verdict, digits }, index) => {
        const { steps } = nf.explain(puzzles[index], { ladder });
        assert.equal(verdict, "unique");
        assert.deepEqual(
          digits.map(({ cell, value, technique }) => [cell, value, technique]),
          steps.flatMap(({ placements, technique }) =>
            placements.map(({ cell, value }) => [cell, value, technique]),
          ),
        );
      });
    }
  }
  const { digits } = nf.solveOrderMany(classics)[1];
  const hardest = digits.reduce((most, digit) => (digit.rating > most.rating ? digit : most));
  const { er, technique } = nf.rate(classics[1]).rating;
  assert.deepEqual([hardest.rating, hardest.hardest], [er, technique]);
});
