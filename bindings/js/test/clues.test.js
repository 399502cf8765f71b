/** Clues are read, built, kept and honoured, whatever call they go through. */
import assert from "node:assert/strict";
import { test } from "node:test";

import * as nf from "ninefold";

import { cellsOf, EASY, SOLUTION, THERMO } from "./puzzles.js";

const small = (...clues) => ({ givens: new Uint8Array(16), clues });
const rising = (...cells) => ({ kind: "thermometer", cells });

test("the library lists the kinds of clue and the rules", () => {
  const { clueKinds, rules, ruleDetails } = nf.about();
  assert.deepEqual(
    clueKinds.find(({ name }) => name === "thermometer"),
    {
      name: "thermometer",
      field: "thermometers",
      rule: "values rise from the bulb to the tip",
      geometry: "line",
      hasValue: false,
      hasDefault: false,
      valueForm: "number",
    },
  );
  assert.ok(!rules.includes("clues"));
  assert.deepEqual(
    ruleDetails.filter(({ hasData }) => hasData).map(({ name }) => name),
    ["jigsaw", "killer"],
  );
});

test("a puzzle keeps its clues", () => {
  const puzzle = nf.parse(THERMO);
  assert.deepEqual(puzzle.clues[1], { kind: "thermometer", value: 0, cells: [34, 35, 26] });
  assert.deepEqual([puzzle.rules, "clues" in nf.parse(EASY)], [[], false]);
  assert.equal(nf.convert(JSON.parse(JSON.stringify(puzzle))), THERMO);
  assert.deepEqual(nf.parse(puzzle, { rules: "Anti King" }).clues, puzzle.clues);
  assert.deepEqual(nf.minimize(puzzle).puzzle.clues, puzzle.clues);
  assert.deepEqual(nf.rulesInWords(puzzle), ["Thermometer: values rise from the bulb to the tip."]);
  assert.deepEqual(nf.rulesInWords(EASY), []);
  assert.match(nf.drawSvg(puzzle), /class="clue"/);
  assert.match(nf.booklet([{ puzzle }])[0], /class="clue"/);
  assert.deepEqual(nf.parse(small({ kind: "cage", value: 3, cells: [0, 1] })).cages, [
    { sum: 3, cells: [0, 1] },
  ]);
});

test("clues decide the solution", () => {
  assert.deepEqual(nf.solve(THERMO), { verdict: "unique", solution: SOLUTION });
  assert.equal(nf.solve(THERMO.slice(0, 81)).verdict, "multiple");
  // One in six of the 288 grids has these three cells in rising order.
  assert.equal(nf.count(small(rising(0, 1, 2))).count, 48);
});

test("a fault names the clue", () => {
  const givens = cellsOf("32..............");
  const { fault } = nf.validate({ ...small(rising(12, 13), rising(0, 1)), givens });
  assert.deepEqual(
    [fault.kind, fault.house, fault.clue, fault.marked],
    ["clue", null, { kind: "thermometer", index: 1 }, [0, 1]],
  );
});

test("bulk calls take clues as a shape, or from each puzzle", () => {
  assert.deepEqual(
    nf.countMany(new Uint8Array(32), { shape: small(rising(0, 1, 2)) }).counts,
    [48, 48],
  );
  assert.deepEqual(nf.solveMany([THERMO, THERMO]).solutions, [SOLUTION, SOLUTION]);
  const lines = [
    [0, 1],
    [0, 1, 2],
    [0, 1, 2, 3],
  ].map((cells) => nf.convert(small(rising(...cells))));
  assert.deepEqual(nf.countMany([...lines, ".".repeat(16)]).counts, [144, 48, 12, 288]);
  assert.throws(() => nf.solveMany([THERMO], { shape: EASY }), /clues of their own/);
});

test("a shape may add to the boards' own rules, but drops none", () => {
  const caged = `${".".repeat(16)} cages=3:r1c1,r1c2`;
  const shape = nf.parse(caged, { rules: "diagonal" });
  assert.deepEqual(nf.countMany([caged], { shape }).counts, [nf.count(shape).count]);
  assert.throws(() => nf.solveMany([`${EASY} rules=diagonal`], { shape: EASY }), /diagonal/);
  const [one, other] = [1, 2].map((seed) => nf.generate({ seed, size: 6, rules: "jigsaw" }).puzzle);
  assert.throws(() => nf.solveMany([one], { shape: other }), /regions of their own/);
});

test("a bad clue is named, and none is dropped", () => {
  const refusals = [
    [() => nf.parse(small({ kind: "spiral", cells: [0] })), /unknown kind of clue 'spiral'/],
    [() => nf.parse(small({ ...rising(0, 1), sum: 3 })), /unknown clue field "sum"/],
    [() => nf.parse(small(rising(0, 16))), /cells\[1\] is 16/],
    [() => nf.parse(small(rising(0, 10))), /r3c3/],
    [() => nf.convert(THERMO, "sdm"), /thermometer/],
    [() => nf.shuffleMany([THERMO]), /thermometer/],
  ];
  for (const [call, message] of refusals) assert.throws(call, { name: "NinefoldError", message });
});

test("a clue may list values, and give only the cells that fix its place", () => {
  const puzzle = small(
    { kind: "quadruple", values: [1, 4], cells: [0] },
    { kind: "sandwich", value: 0, cells: [7, 6] },
  );
  const fields = "quadruples=14:r1c1,r1c2,r2c1,r2c2 sandwiches=0:r2c4,r2c3,r2c2,r2c1";
  assert.equal(nf.convert(nf.parse(puzzle)).trim(), `${".".repeat(16)} ${fields}`);
  assert.deepEqual(nf.parse(puzzle).clues[0].values, [1, 4]);
});

test("a legend has a sample of each kind of clue", () => {
  const [king, thermometer] = nf.legend(THERMO, { rules: "anti-king" });
  assert.equal(king.svg, null);
  assert.equal(thermometer.rule, nf.rulesInWords(THERMO)[0]);
  assert.match(thermometer.svg, /^<svg /);
});

test("a legend of no puzzle has every rule", () => {
  const samples = nf.legend().filter(({ svg }) => svg);
  const names = (list) => list.map(({ name }) => name);
  assert.deepEqual(names(samples), names(nf.about().clueKinds));
});

test("a puzzle with cells in no region is taken back as an object", () => {
  const line = "................ regions=11..11....22..22";
  assert.equal(nf.convert(nf.parse(line), "line"), nf.convert(line, "line"));
});

test("a wrong clue is blamed, in either language", () => {
  const puzzle = "1............... thermometers=r1c4,r1c3,r1c2,r1c1;r3c1,r2c1,r2c2;r4c4,r4c3,r3c3";
  assert.equal(nf.diagnose(puzzle, { lang: "zh-CN" }).clueSuspects[0].name, "从r1c4到r1c1的温度计");
  const [{ name, repairs }] = nf.diagnose(puzzle).clueSuspects;
  assert.equal(name, "the thermometer from r1c4 to r1c1");
  assert.deepEqual(repairs[0].cells, [0, 1, 2, 3]);
  assert.deepEqual(nf.diagnose(EASY).clueSuspects, []);
  assert.equal(nf.hint(EASY, { lang: "zh" }).step.title, "排除法");
  assert.throws(() => nf.hint(EASY, { lang: "fr" }), /the languages are en/);
});

test("a step's parts and clues reach its picture", () => {
  const parts = [{ kind: "fin", number: 0, cell: 15, value: 1 }];
  const puzzle = "................ thermometers=r1c1,r1c2,r1c3,r1c4";
  const { step } = nf.hint(puzzle);
  const svg = nf.drawSvg(puzzle, { step: { ...step, parts }, lang: "zh" });
  for (const wanted of ['class="fin"', 'path class="link"', "温度计"]) assert(svg.includes(wanted));
});
