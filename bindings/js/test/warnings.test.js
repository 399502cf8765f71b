/** Puzzles that may have a rule which was not read, and the timeout for each puzzle. */
import assert from "node:assert/strict";
import { test } from "node:test";

import * as nf from "ninefold";

import { EASY, EMPTY, SOLUTION, THERMO, TWO_SOLUTIONS, TYPO, withUnknownRule } from "./puzzles.js";

const [WARNED, SEVERAL, NONE] = [EASY, TWO_SOLUTIONS, TYPO].map(withUnknownRule);
const { warning } = nf.parse(WARNED);
const DECIDING = "solve solveAll count rate hint explain diagnose minimize isMinimal".split(" ");
const REFUSAL = { code: "unsupported", message: /chaos_lines.*keysOnly: true/ };

/** What a call writes to the console. */
function logged(body) {
  const [lines, { warn }] = [[], console];
  console.warn = (line) => lines.push(line);
  try {
    body();
  } finally {
    console.warn = warn;
  }
  return lines;
}

test("a warning survives the trip through an object, and results carry it", () => {
  assert.match(warning, /chaos_lines/);
  const copy = structuredClone(nf.read(WARNED)[0].puzzle);
  const lines = logged(() => {
    for (const name of [...DECIDING, "parse", "validate", "trace"]) {
      assert.equal(nf[name](WARNED).warning, warning, name);
      assert.equal(nf[name](copy).warning, warning, name);
      assert.ok(!("warning" in nf[name](EASY)), name);
    }
    assert.equal(nf.minimize(copy).puzzle.warning, warning);
  });
  assert.deepEqual(lines, []);
});

test("no solution, or several, is a verdict only on request", () => {
  for (const name of DECIDING) {
    assert.equal(nf[name](SEVERAL, { keysOnly: true }).verdict, "multiple", name);
    assert.equal(nf[name](NONE, { keysOnly: true }).verdict, "unsolvable", name);
    assert.throws(() => nf[name](SEVERAL), REFUSAL, name);
    assert.throws(() => nf[name](NONE), REFUSAL, name);
  }
});

test("the search that a warning brings can be limited", () => {
  const [open, limits] = [withUnknownRule(EMPTY), { budget: 1, timeoutSeconds: 3600 }];
  assert.throws(() => nf.verify(open, SOLUTION, limits), /cut short/);
  assert.throws(() => nf.verifyMany([open], [SOLUTION], limits), /cut short/);
  assert.throws(() => nf.shuffle(open, limits), /cut short/);
  assert.throws(() => nf.canonical(open, limits), /cut short/);
});

test("bulk calls name the boards that have warnings", () => {
  for (const many of [nf.solveMany, nf.countMany, nf.minimizeMany]) {
    const { verdicts, warnings } = many([EASY, SEVERAL], { keysOnly: true });
    assert.deepEqual(verdicts, ["unique", "multiple"]);
    assert.deepEqual(warnings, [{ index: 1, message: warning }]);
    assert.throws(() => many([...Array(300).fill(EASY), SEVERAL]), /board 300 .*keysOnly/);
    assert.throws(() => many([EASY, SEVERAL], { shape: EMPTY }), REFUSAL);
  }
  logged(() => assert.equal(nf.rateMany([EASY, WARNED])[1].warning, warning));
});

test("many puzzles are shuffled and made canonical as one is, whatever their warnings", () => {
  const plain = Array(300).fill(EASY);
  for (const [many, options] of [
    [nf.shuffleMany, { seed: 1, index: 7 }],
    [nf.canonicalMany, {}],
  ]) {
    const found = many([...plain, WARNED], { ...options, onWarning: () => undefined });
    assert.deepEqual(found, many([...plain, EASY], options));
    assert.throws(() => many([...plain, SEVERAL], options), /board 300 .*keysOnly/);
  }
});

test("a result with no place for the warning gives it to onWarning, or else the console", () => {
  const calls = [
    [1, (options) => nf.pack(`{"puzzle":"${EASY}"}\n${WARNED}\n`, options)],
    [1, (options) => nf.pack([EASY, nf.parse(WARNED)], options)],
    [1, (options) => nf.validateMany([EASY, WARNED], options)],
    [0, (options) => nf.verifyMany([WARNED], [SOLUTION], options)],
    [1, (options) => nf.canonicalMany([EASY, WARNED], { keysOnly: true, ...options })],
    [0, (options) => nf.booklet([{ puzzle: WARNED }], options)],
    [undefined, (options) => nf.shuffle(WARNED, { keysOnly: true, ...options })],
    [undefined, (options) => nf.convert(WARNED, "line", options)],
  ];
  for (const [index, run] of calls) {
    const heard = [];
    assert.deepEqual(
      logged(() => run({ onWarning: (...news) => heard.push(news) })),
      [],
    );
    assert.deepEqual(heard, [[warning, index]]);
    const place = index === undefined ? "" : `board ${index} (counting from 0): `;
    assert.deepEqual(
      logged(() => run({})),
      [`ninefold: ${place}${warning}`],
    );
  }
});

test("a link from the page is read whole", () => {
  for (const line of [THERMO, `${EASY} cages=10:r1c3,r1c4`]) {
    const link = `https://example.org/#p=${line.replace(" ", "+")}`;
    assert.deepEqual(nf.parse(`${link}&v=1`), nf.parse(line));
    assert.equal(nf.parse(`${link}&warning=a+rule&v=1`).warning, "a rule");
  }
});

test("timeoutSeconds bounds each puzzle", () => {
  // No machine can count all the grids, so the time runs out however fast this one is.
  const endless = { limit: 0, timeoutSeconds: 0.01 };
  assert.equal(nf.count(EMPTY, endless).verdict, "undecided");
  assert.deepEqual(nf.countMany([EMPTY, EMPTY], endless).verdicts, ["undecided", "undecided"]);
  assert.equal(nf.solve(EASY, { timeoutSeconds: 3600 }).solution, SOLUTION);
  assert.throws(() => nf.generate({ seed: 1, clues: 17, timeoutSeconds: 0 }), {
    code: "undecided",
  });
  assert.throws(() => nf.solve(EASY, { timeoutSeconds: -1 }), /timeoutSeconds is -1/);
});
