import assert from "node:assert/strict";

import * as nf from "ninefold";

import { EMPTY, INKALA, TWO_SOLUTIONS } from "../../bindings/js/test/puzzles.js";
import { PHONE } from "./browser.js";
import { scenario, site } from "./scenario.js";

const KILLER = nf.generate({ seed: 5, rules: "killer", level: "diabolical" }).puzzle;
const WITH_WING = nf.generate({ seed: 1, technique: "xy-wing" }).puzzle;

scenario("the explanation goes from the first step to the solution", async (page) => {
  const { steps, grid } = nf.explain(WITH_WING, { ladder: "human" });
  await page.paste(WITH_WING);
  await page.shows(WITH_WING);
  await page.press("Explain");
  await page.says(new RegExp(`Step 1 of ${steps.length} ·`));
  await page.press("Next step");
  await page.says(steps[1].text);
  await page.press("Hardest");
  await page.says(steps.reduce((a, b) => (b.rating > a.rating ? b : a)).text);
  await page.draws("elimination");
  await page.keyboard.press("Home");
  await page.cell(5, 5).click();
  await page.keyboard.press("ArrowRight");
  await page.tab.getByRole("group", { name: "Reasoning" }).click();
  await page.keyboard.press("ArrowRight");
  await page.press("Play", "Explain");
  await page.says("Step 3 of");
  await page.tab.reload();
  await page.says(`Step 3 of ${steps.length} ·`);
  await page.keyboard.press("End");
  await page.shows(grid);
  await page.says("Every cell is filled.");
  await page.tab.waitForFunction(() => {
    const { scrollTop, clientHeight, scrollHeight } = document.querySelector(".steps");
    return scrollHeight - scrollTop - clientHeight < 2;
  });

  await page.tab.goto(`${site.url}#p=${INKALA}`);
  await page.shows(INKALA);
  await page.press("Explain");
  await page.says(/Step 1 of \d\d/);
  const words = page.tab.getByRole("group", { name: "Reasoning" });
  assert.ok(await words.evaluate((box) => (box.scrollTo(0, 99), box.scrollTop > 0)));
  await page.press("Next step");
  await page.says("Step 2 of");
  assert.equal(await words.evaluate((box) => box.scrollTop), 0);
});

scenario(
  "the explanation ends with the truth",
  async (page) => {
    for (const puzzle of [TWO_SOLUTIONS, EMPTY, KILLER]) {
      await page.tab.goto(`${site.url}#${new URLSearchParams({ p: puzzle })}`);
      await page.shows(puzzle.split(" ")[0]);
      await page.press("Explain");
      await page.says(/^Step 1 of \d+( ·|$)/);
      await page.keyboard.press("End");
      await page.says(puzzle === KILLER ? "Every cell is filled." : "The steps stop here");
      const { grid } = nf.explain(puzzle, { ladder: "human", diagnose: false });
      await page.shows(grid);
      if (puzzle !== KILLER) await page.says(`${grid.match(/\./g).length} cells still blank`);
    }
  },
  PHONE,
);
