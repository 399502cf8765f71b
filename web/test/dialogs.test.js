import assert from "node:assert/strict";

import * as nf from "ninefold";

import { TWO_SOLUTIONS, TYPO } from "../../bindings/js/test/puzzles.js";
import { DESKTOP, PHONE } from "./browser.js";
import { atBothSizes, scenario } from "./scenario.js";

const HEXADECIMAL = "0123456789ABCDEF";
const IN_HEX = nf
  .generate({ seed: 1, size: 16, level: "easy" })
  .puzzle.replace(/\w/g, (one) => HEXADECIMAL[parseInt(one, 17) - 1]);

/** As version 1.0.0 wrote it, with a digit in r1c1, and the notes 3 and 4 in r1c3. */
const OLD_LINK =
  "https://example.org/#p=................+cages=3:r1c1,r1c2+state=1..............." +
  "&notes=--c-------------&v=1";

const option = (page, name) => page.tab.getByRole("dialog").getByLabel(name, { exact: true });

async function sharedText(page) {
  await page.tab.waitForFunction(() => document.querySelector("[aria-label=Text]").value);
  return option(page, "Text").inputValue();
}

atBothSizes("links keep their symbols, cages and notes, and notes can be read", async (page) => {
  await page.paste(IN_HEX);
  await page.shows(IN_HEX);
  await page.press("Share");
  const link = await page.link();
  assert.deepEqual(nf.parse(link), nf.parse(IN_HEX));
  assert.equal(await sharedText(page), IN_HEX);
  await page.choose("Grid");
  assert.deepEqual(nf.parse(await sharedText(page)), nf.parse(IN_HEX));
  await page.press("Close");

  await page.paste(OLD_LINK);
  await page.holds(1, 1, "blank, cage of 2 cells adding to 3");
  await page.press("Share");
  await sharedText(page);
  const formats = page.tab.getByRole("group", { name: "Or as text" }).locator("label");
  assert.deepEqual(await formats.allTextContents(), ["One line", "SudokuPad"]);
  await page.press("Close", "Play");
  await page.holds(1, 1, "1, cage of 2 cells adding to 3");
  await page.holds(1, 3, "blank, notes 3 4");

  await page.tab.goto(link);
  await page.shows(IN_HEX);
  await page.press("All notes");
  await page.draws("candidate");
  const blank = IN_HEX.indexOf(".");
  await page.cell(1, blank + 1).click();
  const wanted = nf.candidates(IN_HEX)[blank].map((value) => HEXADECIMAL[value - 1]);
  const notes = page.tab.locator(".close-up .notes", { hasText: wanted.join("") });
  await notes.waitFor();
  const type = await notes.evaluate((one) => getComputedStyle(one).fontSize);
  assert.ok(parseFloat(type) >= 16);
});

atBothSizes(
  "a broken puzzle is printed with a warning and no answer, on the paper chosen",
  async (page) => {
    await page.tab.evaluate(() => (window.print = () => undefined));
    const cases = [
      [TYPO, "This puzzle has no solution.", "A4", [595, 842]],
      [TWO_SOLUTIONS, "This puzzle has several solutions.", "Letter", [612, 792]],
    ];
    for (const [puzzle, warning, paper, points] of cases) {
      await page.paste(puzzle);
      await page.shows(puzzle);
      await page.press("Print");
      await page.says(warning);
      assert.equal(await option(page, "Solutions at the back").count(), 0);
      await page.choose(paper);
      await page.press("Print");
      await page.tab.locator("#paper").getByText(warning).waitFor({ state: "attached" });
      const pdf = (await page.tab.pdf({ preferCSSPageSize: true })).toString("latin1");
      const sheets = [...pdf.matchAll(/MediaBox \[0 0 (\S+) (\S+)\]/g)];
      assert.deepEqual(
        sheets.map(([, ...sides]) => sides.map(Math.round)),
        [points],
      );
    }
  },
  { locale: "en-US" },
);

atBothSizes("New offers only what can be made, and puzzles to practise on", async (page) => {
  await page.press("New");
  await page.choose("Windoku", "6×6");
  await option(page, "Windoku").and(page.tab.locator(":disabled:not(:checked)")).waitFor();
  await page.choose("Medium", "4×4");
  await option(page, "Medium").and(page.tab.locator(":disabled")).waitFor();
  assert.ok(await option(page, "Easy").isChecked());
  assert.ok(await option(page, "Anti-king").isDisabled());
  await page.press("Generate");
  await page.cell(5, 1).waitFor({ state: "detached" });

  await page.press("New");
  await page.choose("Practice", "Start where it is needed");
  await page.tab.getByLabel("Technique").selectOption("Skyscraper");
  await page.press("Generate");
  await page.cell(9, 9).waitFor();
  await page.press("Hint");
  await page.tab.getByRole("heading", { name: /^Skyscraper/ }).waitFor();
});

/** A week of daily puzzles from Monday, 4 January 2027. These must never change. */
const WEEK = [
  "..9..342876..4.59..4........9.1....26.......74....5.1........7..56.7..832873..1..",
  "..5..4.9..3..7.6...9.8.3..29.2.....5...1.8...3.....8.62..4.6.8...4.3..6..6.7..1..",
  "..8......9..3.2.172...4..65...1..7...89...54...2..5...82..5...979.6.4..1......4..",
  "1.7..4..86.2.9......38.....2.5....6..7.5.2.4..3....5.2.....96......5.9.49..3..1.5",
  ".7....13...8..5..441.3.......5.4...3.31...46.2...7.5.......1.581..2..3...53....9.",
  "...43.21.8..7...9..2...57..3.....1...892.356...2.....9..76...3..1...7..2.38.29...",
  "1..2..6.82........8...1..39...1..86.6..5.2..1.41..7...96..4...7........67.2..3..5",
];

async function playDaily(page, time) {
  await page.tab.clock.setFixedTime(time);
  await page.press("New");
  await page.choose("Daily");
  await page.press("Play today’s puzzle");
}

scenario(
  "the daily puzzles are the same in every release",
  async (page) => {
    for (const [day, puzzle] of WEEK.entries()) {
      await playDaily(page, Date.UTC(2027, 0, 4 + day, 12));
      await page.shows(puzzle);
    }
  },
  { ...DESKTOP, timezoneId: "UTC" },
);

scenario(
  "the daily puzzle is that of the player's own date, on a phone in any language",
  async (page) => {
    await playDaily(page, Date.UTC(2027, 0, 4, 15, 30));
    await page.shows(WEEK[1]);
  },
  { ...PHONE, timezoneId: "Asia/Tokyo", locale: "th-TH" },
);
