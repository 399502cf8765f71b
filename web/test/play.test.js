import assert from "node:assert/strict";

import * as nf from "ninefold";

import { SOLUTION } from "../../bindings/js/test/puzzles.js";
import { DESKTOP, PHONE } from "./browser.js";
import { onOnePage, scenario, site } from "./scenario.js";

/** No digit can be placed before a removal; in the second, that takes a chain. */
const STUCK = "..92..7......3.....4....1...6.37.9.5...951..2.954.63.......34.1..6..7.89.5.8...3.";
const CHAINED = "..7.8...4.4..7....18.943.75328..95.7..58....16145.789.8.1...3..4...5.7.6......4..";

const placeOf = (cell) => [Math.floor(cell / 9) + 1, (cell % 9) + 1];

scenario(
  "on a small phone a chain is in view with the board, and a double tap is one action",
  async (page) => {
    const doubleTap = async (name) => {
      await page.button(name).scrollIntoViewIfNeeded();
      const { x, y, width, height } = await page.button(name).boundingBox();
      await page.tab.mouse.dblclick(x + width / 2, y + height / 2);
    };
    const boxOf = (selector) => page.tab.locator(selector).boundingBox();
    await page.tab.goto(`${site.url}#p=${CHAINED}`);
    await page.shows(CHAINED);
    await doubleTap("Hint");
    await page.says("Step 1 of");
    const board = await boxOf(".stage .board");
    await doubleTap("Show me");
    await page.says("true in the chain");
    assert.deepEqual(await boxOf(".stage .board"), board);
    const card = await boxOf(".hint");
    assert.ok(board.y >= 0 && card.y >= board.y + board.height && card.y + card.height <= 600);
    await doubleTap("Do it");
    await page.says("Step 2 of");
    await page.button("Show me").waitFor();
    await page.shows(CHAINED);
  },
  { ...PHONE, viewport: { width: 360, height: 600 } },
);

onOnePage("playing", DESKTOP, {
  "a game is played by keyboard, and outlasts a reload": async (page) => {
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
  },

  "hints lead to the next digit, and take out only the notes they name": async (page) => {
    const { steps } = nf.hints(STUCK, { untilDigit: true });
    const [{ cell, value }] = steps[0].eliminations;
    const kept = steps[0].candidates[cell].find((other) => other !== value);
    const marks = steps[0].candidates.map((_, at) => (at === cell ? [kept, value] : []));
    const masks = marks.map((values) => values.reduce((all, one) => all + 2 ** (one - 1), 0));
    const notes = masks.map((mask) => mask.toString(36)).join("-");
    await page.tab.goto(`${site.url}#p=${STUCK}&notes=${notes}`);
    await page.shows(STUCK);
    await page.press("Hint");
    await page.says(`Step 1 of ${steps.length} to the next digit`);
    await page.press("Show me");
    await page.draws("elimination");
    await page.press("Do it");
    await page.holds(...placeOf(cell), `blank, notes ${kept}`);
    assert.equal(await page.tab.locator("[aria-label*=', notes ']").count(), 1);

    // The removal is remembered, though the notes could not show it.
    await page.tab.reload();
    await page.press("Hint");
    await page.says(steps[1].nudge);
    await page.press("All steps here");
    await page.says(/^\d+ steps, the simplest first/);
    await page.tab.locator(".hint summary").first().click();
    await page.tab.locator(".hint details button").first().click();
    await page.draws("placement");
    await page.press("Close", "Undo", "Hint", "To the digit", "Do it");
    const [placed] = steps.at(-1).placements;
    await page.holds(...placeOf(placed.cell), placed.value);
  },

  "a stray key does not undo a win, and a clash names no cage by number": async (page) => {
    await page.tab.goto(`${site.url}#p=${SOLUTION.slice(0, 2)}.${SOLUTION.slice(3)}`);
    await page.says("1 cell to go");
    await page.cell(1, 3).click();
    await page.keyboard.press("9");
    await page.says("A clash");
    await page.keyboard.type("441");
    await page.keyboard.press("Delete");
    await page.says("Solved. Well done!");
    await page.keyboard.press("2");
    await page.says("To change it, press Undo");
    await page.shows(SOLUTION);

    await page.paste("13.............. cages=5:r4c1,r4c2;3:r1c1,r1c2");
    await page.says("the cage adds up to 4, not 3: r1c1 r1c2");
    await page.paste("1..............1 cages=5:r1c1,r4c4");
    await page.says("1 twice in the cage of 5: r1c1 r4c4");
  },
});
