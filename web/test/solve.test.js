import assert from "node:assert/strict";

import * as nf from "ninefold";

import {
  EASY,
  INKALA,
  SLIP,
  SOLUTION,
  TWO_SOLUTIONS,
  TYPO,
  WRONG_SUM,
} from "../../bindings/js/test/puzzles.js";
import { atBothSizes, scenario } from "./scenario.js";

/** EASY with an 8 for the 5 in r2c6. */
const MISTYPED = EASY.replace("195", "198");

const offers = (page) =>
  page.tab.getByRole("group", { name: "Possible repairs" }).locator("button");
const marked = (page) =>
  page.tab
    .locator("[role=gridcell]")
    .evaluateAll((cells) => cells.flatMap((cell, at) => (/marked/.test(cell.ariaLabel) ? at : [])));

atBothSizes(
  "every suspect is marked and offered in view, and a repair is a guess",
  async (page) => {
    const keys = page.tab.getByRole("group", { name: "Digits" });
    const before = await keys.boundingBox();
    await page.paste(MISTYPED);
    await page.says("The slip may be r1c2, r2c4, r2c5 or r2c6. Check your copy.");
    await page.holds(2, 6, "8, given, marked");
    assert.deepEqual(await marked(page), [1, 12, 13, 14]);
    assert.equal(await offers(page).count(), 4);
    const screen = page.tab.viewportSize();
    for (const offer of await offers(page).all()) {
      const { x, y, width, height } = await offer.boundingBox();
      assert.ok(x + width <= screen.width && y + height <= screen.height);
    }
    assert.deepEqual(await keys.boundingBox(), before);

    await page.press("Change r1c2 from 3 to 4");
    await page.says("It has one solution if r1c2 is 4.");
    await page.tab.reload();
    await page.says("A guess: check your copy");
    assert.equal(await page.tab.locator(".status.good").count(), 0);
    await page.press("Take it back", "Change r2c6 from 8 to 5", "It matches");
    await page.says("Easy · 1.2");
    await page.shows(EASY);
  },
);

scenario("givens, sums and clues can each be mended", async (page) => {
  await page.paste(TYPO);
  await page.tab.getByText("The whole diagnosis").click();
  await page.says("cannot stand together");
  await page.press("Change r9c8 from 4 to 1");
  await page.says("if r9c8 is 1.");
  await page.cell(9, 8).click();
  await page.keyboard.press("7");
  await page.says("Easy · 1.2");

  await page.paste(TWO_SOLUTIONS);
  await page.says("2 solutions");
  await page.press("Show solution", "Show another");
  await page.shows(nf.solveAll(TWO_SOLUTIONS).solutions[1]);
  await page.press("Add 1 given for one solution");
  await page.says("A guess");

  const mended = [
    [SLIP, "Change r6c3 from 9 to 6", "r6c3 is 6"],
    [WRONG_SUM, "Change the cage at r1c1 from 7 to 6", "the cage at r1c1 is 6"],
    [
      "1............... thermometers=r1c4,r1c3,r1c2,r1c1;r3c1,r2c1,r2c2;r4c4,r4c3,r3c3",
      "Reverse the thermometer from r1c4 to r1c1",
      "the thermometer from r1c4 to r1c1 runs the other way",
    ],
    [
      "................ quadruples=2133:r2c3,r2c4,r3c3,r3c4;3344:r3c2,r3c3,r4c2,r4c3",
      "Change the quadruple between r2c3 and r3c4 to 1 1 3 3",
      "the quadruple between r2c3 and r3c4 is 1 1 3 3",
    ],
  ];
  for (const [puzzle, repair, claim] of mended) {
    await page.paste(puzzle);
    await page.press(repair);
    await page.says(`It has one solution if ${claim}.`);
  }
});

scenario("with a given missing too, each suspect is still offered", async (page) => {
  const puzzle = [...TYPO].with(4, ".").with(20, ".").join("");
  const { suspects, repairs } = nf.diagnose(puzzle);
  const cells = [...new Set(repairs.map(({ cell }) => cell))];
  assert.deepEqual(suspects, []);
  await page.paste(puzzle);
  await page.says("One slip may be");
  await page.holds(9, 8, "4, given, marked");
  assert.deepEqual(new Set(await marked(page)), new Set(cells));
  assert.equal(await offers(page).count(), cells.length);
});

atBothSizes("keys go to the board after a click, and to a control after Tab", async (page) => {
  await page.press("Clear");
  await page.says("An empty grid");
  await page.keyboard.type(" 7");
  await page.holds(1, 2, "7, given");

  await page.tab.getByText("Size and rules").click();
  await page.tab.getByLabel("6×6").click();
  await page.shows(".".repeat(36));
  await page.keyboard.press("ArrowDown");
  await page.keyboard.type("12");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type("3");
  await page.shows("......12.3".padEnd(36, "."));

  await page.button("Redo").focus();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Space");
  await page.shows("......12".padEnd(36, "."));
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await page.shows("......12..66".padEnd(36, "."));
  await page.tab.getByText("Size and rules").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowLeft");
  await page.shows(".".repeat(16));
  await page.keyboard.type("4");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.type("1");
  await page.shows("4....1".padEnd(16, "."));

  await page.press("Watch");
  await page.tab.getByLabel("First solver").click();
  await page.keyboard.press("Enter");
  await page.says(/Move 0 of [1-9]/);
  await page.keyboard.press("ArrowRight");
  await page.says("Move 1 of");
  assert.equal(await page.tab.getByLabel("First solver").inputValue(), "backtrack");
});

atBothSizes("the keypad moves on, and a long file can be stepped through", async (page) => {
  await page.press("Clear");
  await page.says("An empty grid");
  await page.press("5", "Blank", "3", "9", "Erase", "4");
  await page.shows("5.34".padEnd(81, "."));

  const buffer = Buffer.from(`${EASY}\n`.repeat(1999) + `${INKALA}\n${TYPO}\n`);
  await page.tab
    .getByLabel("Open a file")
    .setInputFiles({ name: "many.txt", mimeType: "text/plain", buffer });
  await page.says("Puzzle 1 of 2,001 in many.txt");
  await page.press("Show solution");
  await page.shows(SOLUTION);
  await page.tab.getByLabel("Go to puzzle").fill("2001");
  await page.keyboard.press("Enter");
  await page.shows(TYPO);
  await page.press("Previous puzzle");
  await page.says("One solution");
  await page.button("Show solution").waitFor();
  await page.shows(INKALA);
});
