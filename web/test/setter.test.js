import assert from "node:assert/strict";

import axe from "axe-core";
import * as nf from "ninefold";

import { EASY } from "../../bindings/js/test/puzzles.js";
import { DESKTOP, PHONE } from "./browser.js";
import { Page } from "./page.js";
import { onOnePage, scenario, site } from "./scenario.js";
import { KINDS, Setter, settled, shared } from "./setter.js";

const BLANK = ".".repeat(16);
const line = (fields, givens = BLANK) => nf.convert(`${givens} ${fields}`.trim(), "line");

/** Cells of a 4x4 for each geometry. */
const CELLS = {
  region: [0, 1, 4],
  halves: [0, 1, 10, 11],
  line: [8, 5, 6],
  arrow: [12, 13, 10],
  edge: [2, 3],
  corner: [10, 11, 14, 15],
  cell: [7],
  outside: [7, 6, 5, 4],
  diagonal: [1, 6, 11],
};

/** A nabner of three cells does not fit a 4x4, and dots cannot share a side. */
const OWN_CELLS = { nabner: [8, 5], "black-dot": [3, 7], xv: [9, 13] };

/** A clue of a kind, with the keys that give its value. */
function sample({ name, geometry, hasValue, hasDefault, valueForm }) {
  const clue = { kind: name, cells: OWN_CELLS[name] ?? CELLS[geometry] };
  if (!hasValue || hasDefault) return { clue };
  const values = {
    number: { clue: { ...clue, value: 3 }, text: "3" },
    numeral: { clue: { ...clue, value: 5 }, text: "V" },
    list: { clue: { ...clue, values: [1, 4] }, text: "14" },
  };
  return values[valueForm];
}

const ONE_OF_EACH_GEOMETRY = Object.keys(CELLS).map((one) =>
  KINDS.find(({ geometry }) => geometry === one),
);

function puzzleOf(kinds) {
  const clues = kinds.map((kind) => sample(kind).clue);
  return nf.convert({ givens: Array(16).fill(0), clues }, "line");
}

async function drawAll(setter, kinds) {
  for (const { clue, text } of kinds.map(sample)) await setter.draw({ ...clue, text });
}

async function keys(page, text) {
  for (const key of text.split(" ")) {
    await page.keyboard.press(key.replace(/(Left|Right|Up|Down)$/, "Arrow$1"));
  }
}

async function audit(page) {
  await settled(page);
  await page.tab.evaluate(axe.source);
  const found = await page.tab.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
  assert.deepEqual(found, []);
  const width = await page.tab.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(width, page.tab.viewportSize().width);
}

scenario(
  "every geometry is drawn by touch on a small phone",
  async (page) => {
    const setter = await Setter.open(page, { touch: true });
    await drawAll(setter, ONE_OF_EACH_GEOMETRY);
    await page.button("Regions").tap();
    await setter.drag(1, 2);
    await page.says("Unfinished regions");
    await audit(page);
    await setter.drag(6, 5);
    await page.button("Givens").tap();
    await setter.tap(15);
    await setter.type("2");
    const wanted = { ...nf.parse(puzzleOf(ONE_OF_EACH_GEOMETRY)) };
    wanted.regions = [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3];
    wanted.givens[15] = 2;
    assert.equal(await shared(page), nf.convert(wanted, "line"));
    for (const tab of await page.tab.getByRole("navigation").getByRole("button").all()) {
      const { x, width } = await tab.boundingBox();
      assert.ok(width >= 40 && x + width <= PHONE.viewport.width);
    }
  },
  { ...PHONE, reducedMotion: "reduce" },
);

/** Lets a test make the setter's searches never end, or run out of time. */
function controlSearches() {
  const { postMessage } = Worker.prototype;
  const undecide = (key, value) => (value?.verdict ? { verdict: "undecided" } : value);
  Worker.prototype.postMessage = function (message) {
    const fate = ["judge", "trueCandidates"].includes(message.name) && window.searches;
    const { onmessage } = this;
    if (fate === "time out") {
      this.onmessage = ({ data }) =>
        onmessage({ data: JSON.parse(JSON.stringify(data), undecide) });
    }
    if (fate !== "never end") postMessage.call(this, message);
  };
}

onOnePage(
  "setting on a desktop",
  { ...DESKTOP, colorScheme: "dark" },
  {
    "a game that is being played is neither given away nor changed": async (page) => {
      await page.press("Play");
      await page.cell(1, 3).click();
      await page.keyboard.press("4");
      await page.press("Set");
      await page.says("They would give your game away");
      await page.shows(EASY);
      await page.cell(1, 3).click();
      await page.keyboard.press("1");
      await page.says("This is a copy");
      await page.press("Go back", "Play");
      await page.holds(1, 3, "4");
    },

    "a paste stays in Set unless it cannot be read, and a 16x16 is drawn on": async (page) => {
      const setter = await Setter.open(page, { size: 16 });
      await setter.draw({ kind: "quadruple", cells: [238, 239, 254, 255], text: "AG" });
      const wanted = line("quadruples=AG:r15c15,r15c16,r16c15,r16c16", ".".repeat(256));
      assert.equal(await shared(page), wanted);
      await page.paste(BLANK);
      await page.says("288 solutions");
      await page.button("Blank grid").waitFor();
      await page.paste("no puzzle");
      await page.says("No puzzle found");
    },

    "every kind of clue is drawn with the mouse, and both links read back": async (page) => {
      await drawAll(await Setter.open(page), KINDS);
      await audit(page);
      const wanted = puzzleOf(KINDS);
      await page.press("Share");
      const link = await page.link();
      await page.choose("SudokuPad");
      const field = await page.tab.getByLabel("Text", { exact: true }).elementHandle();
      await page.tab.waitForFunction(({ value }) => value.includes("sudokupad.app"), field);
      assert.equal(nf.convert(await field.inputValue(), "line"), wanted);
      assert.equal(nf.parse(await field.inputValue()).warning, undefined);

      await page.keyboard.press("Escape");
      assert.equal(nf.convert(link, "line"), wanted);
    },

    "every geometry is drawn with the keyboard alone": async (page) => {
      await Setter.open(page);
      await page.cell(1, 1).focus();
      const pick = async (name) => {
        const picked = () => document.querySelector(".kinds :checked").value;
        while ((await page.tab.evaluate(picked)) !== name) await page.keyboard.press("]");
      };
      await keys(page, "2 } Right Shift+Right Down Shift+Left Home Up");
      await keys(page, "} Shift+Right Down Enter 9");
      await pick("clone");
      await keys(page, "Enter Right Enter Escape Down Down Enter");
      await pick("thermometer");
      await keys(page, "Enter Up Right Enter Shift+Up");
      await pick("arrow");
      await keys(page, "Shift+Left Shift+Left Shift+Down 2");
      await pick("white-dot");
      await keys(page, "Right Down Enter 2");
      await pick("quadruple");
      await keys(page, "Down Down Right Right Enter 1 3 4 Backspace");
      await pick("odd-cell");
      await keys(page, "Enter");
      await pick("little-killer");
      await keys(page, "Up Up Up Up Up Up Up Up Left Left Left Left Left Left Left Left Enter 1 0");
      await pick("sandwich");
      await keys(page, "Down Down Enter 0");
      const fields = [
        "regions=1112122233443344 cages=9:r1c1,r1c2,r2c2 clones=r2c2,r2c3/r4c3,r4c4",
        "thermometers=r4c3,r3c4,r2c4 arrows=2:r2c3,r2c4,r2c2,r3c2 white-dots=2:r1c2,r2c2",
        "quadruples=13:r3c3,r3c4,r4c3,r4c4 odd-cells=r3c2 little-killers=10:r1c1,r2c2,r3c3,r4c4",
        "sandwiches=0:r2c1,r2c2,r2c3,r2c4",
      ];
      assert.equal(await shared(page), line(fields.join(" "), "2".padEnd(16, ".")));
    },

    "clues are selected, changed and erased, and each step is undone": async (page) => {
      const setter = await Setter.open(page);
      await setter.draw({ kind: "cage", cells: [0, 1, 2, 3], text: "10" });
      await keys(page, "Control+z");
      await page.holds(1, 1, "blank, notes 1 2 3 4, cage of 4 cells");
      await keys(page, "Control+Shift+z");
      await setter.tap(3, 3);
      await keys(page, "9 Control+z 6");
      await setter.draw({ kind: "black-dot", cells: [12, 13] });
      await setter.draw({ kind: "white-dot", cells: [12, 13] });
      await setter.draw({ kind: "white-dot", cells: [14, 15] });
      await setter.draw({ kind: "white-dot", cells: [14, 15] });
      await setter.draw({ kind: "thermometer", cells: [4, 5, 10, 11, 10] });
      await page.press("Reverse");
      await page.tab.getByLabel("Change it to").selectOption("slow-thermometer");
      const kept = "cages=6:r1c1,r1c2,r1c3 slow-thermometers=r3c3,r2c2,r2c1";
      assert.equal(await shared(page), line(`${kept} white-dots=r4c1,r4c2`));

      await page.press("Givens");
      await setter.tap(12);
      await page.press("White dot 1 between r4c1 and r4c2", "Erase");
      await page.tab.getByText("Size and rules").click();
      await page.tab.getByLabel("Anti-king", { exact: true }).check();
      assert.equal(await shared(page), line(`${kept} rules=anti-king`));
      await page.tab.getByLabel("5×5", { exact: true }).check();
      await page.shows(".".repeat(25));
      await page.says("Your last game is on the shelf");
    },

    "what is half drawn is explained, and is all there after a reload": async (page) => {
      const setter = await Setter.open(page);
      await setter.draw({ kind: "sandwich", cells: [0, 1, 2, 3] });
      await setter.draw({ kind: "thermometer", cells: [8, 9, 10, 11, 15] });
      await page.says("It has 5 cells, but only 4 values can rise in a 4x4 grid.");
      await page.says("288 solutions");
      await page.says("Without 2 unfinished parts");
      await page.press("Regions");
      await setter.drag(1, 2);
      await page.says("Each needs 4 cells: region 1 has 5, region 2 has 3.");

      await page.tab.reload();
      await page.says("Unfinished regions");
      await page.press("Play");
      await page.says("This leaves out 3 unfinished parts");
      for (const dialog of ["Share", "Print"]) {
        await page.press(dialog);
        await page.tab
          .getByRole("dialog")
          .getByText("This leaves out 3 unfinished parts")
          .waitFor();
        await page.keyboard.press("Escape");
      }
      await page.press("Set", "Undo", "Sandwich from r1c1 to r1c4", "5");
      await page.press("Thermometer from r3c1 to r4c4");
      await setter.tap(15);
      const fields = "sandwiches=5:r1c1,r1c2,r1c3,r1c4 thermometers=r3c1,r3c2,r3c3,r3c4";
      assert.equal(await shared(page), line(fields));
    },

    "the verdict, the rating and the true candidates follow each change": async (page) => {
      const setter = await Setter.open(page);
      await setter.draw({ kind: "cage", cells: [0, 1], text: "8" });
      await page.says("Look at the cage of 8 at r1c1");
      await page.press("Erase");
      const thermometers = [
        [0, 1, 2, 3],
        [8, 4, 5],
        [15, 14, 10],
      ];
      await setter.draw({ kind: "thermometer", cells: thermometers[0] });
      await page.says("12 solutions");
      await page.holds(2, 1, "blank, notes 3 4");
      for (const cells of thermometers.slice(1)) await setter.draw({ kind: "thermometer", cells });
      await page.shows("1234341221434321");
      await page.says(/^Easy · \d\.\d · /);

      // A second tab follows an edit, and does not make a version of its own by checking it.
      const other = new Page(await page.tab.context().newPage());
      await other.tab.goto(site.url);
      await other.says("One solution");
      await page.press("Erase");
      await other.says(/^\d+ solutions/);
      for (const { tab } of [page, other])
        assert.equal(await tab.getByText("Another tab").count(), 0);
      await other.tab.close();

      await page.press("Play it");
      await page.shows(BLANK);
      await page.draws("clue");
    },

    "no old answer is shown during a slow search, or after one that gave up": async (page) => {
      const searches = (fate) => page.tab.evaluate((one) => (window.searches = one), fate);
      await page.tab.evaluate(controlSearches);
      await page.paste(`53.6${EASY.slice(4)}`);
      await page.press("Set", "Givens");
      await page.holds(1, 3, "4");
      await searches("never end");
      await page.cell(1, 1).click();
      await page.keyboard.press("Delete");
      assert.equal(await page.tab.locator(".status h2").textContent(), "Checking…");
      await page.holds(1, 3, "blank");
      await searches("time out");
      await page.keyboard.press("5");
      await page.says("Half a minute was not enough to tell");
      await page.says("Undecided: they were not found");
      await page.holds(1, 3, "blank");
      await searches();
      await page.keyboard.press("3");
      await page.says("A rule is broken");
    },
  },
);
