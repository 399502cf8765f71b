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
