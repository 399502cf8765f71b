import * as nf from "ninefold";

import { scenario } from "./scenario.js";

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
  await page.keyboard.press("End");
  await page.shows(grid);
});
