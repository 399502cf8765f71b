import assert from "node:assert/strict";

import * as nf from "ninefold";

import { EASY, SOLUTION } from "../../bindings/js/test/puzzles.js";
import { scenario } from "./scenario.js";

const WITH_WING = nf.generate({ seed: 1, technique: "xy-wing" }).puzzle;

scenario("a game is played by keyboard, and outlasts a reload", async (page) => {
  await page.press("Play");
  for (const key of ["ArrowRight", "ArrowRight", "Shift+Digit1", "Shift+Digit4"]) {
    await page.keyboard.press(key);
  }
  await page.holds(1, 3, "blank, notes 1 4");
  assert.match(await page.tab.locator(":focus").getAttribute("aria-label"), /^Row 1, column 3/);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("4");
  await page.holds(1, 3, "blank, notes 1");
  await page.tab.reload();
  await page.holds(2, 3, "4");
  await page.keyboard.press("?");
  await page.says("One of your digits in box 1 is wrong");
  await page.keyboard.press("Control+z");
  await page.holds(1, 3, "blank, notes 1 4");
  await page.keyboard.press("Control+Shift+z");
  await page.holds(2, 3, "4");
});

scenario("hints are drawn, and lead to a win", async (page) => {
  const { steps } = nf.explain(WITH_WING);
  const { grid } = steps.find(({ placements }) => placements.length === 0);
  await page.paste(nf.convert({ ...nf.parse(WITH_WING), state: grid }));
  await page.shows(WITH_WING);
  await page.press("Play", "Hint", "Show me");
  await page.draws("elimination");
  await page.press("Do it");
  await page.paste(`${EASY} state=${SOLUTION.slice(0, 2)}.${SOLUTION.slice(3)}`);
  await page.shows(EASY);
  await page.press("Play", "Hint", "Show me", "Do it");
  await page.says("Solved. Well done!");
});
