import assert from "node:assert/strict";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";

import axe from "axe-core";
import * as nf from "ninefold";

import {
  EASY,
  INKALA,
  SOLUTION,
  THERMO,
  TWO_SOLUTIONS,
  TYPO,
  withUnknownRule,
} from "../../bindings/js/test/puzzles.js";
import { DESKTOP, PHONE } from "./browser.js";
import { Page } from "./page.js";
import { scenario, site } from "./scenario.js";

const countsOf = (puzzle, algorithm) =>
  Object.values(nf.trace(puzzle, { algorithm }).work).map((count) => count.toLocaleString("en"));

const SLOW_FOR_BACKTRACKING =
  "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
// An empty 4x4 with a thermometer on its first three cells.
const THERMO_LINK =
  "https://f-puzzles.com/?load=N4IgzglgXgpiBcAWANCA5gJwgEwQbT2AF9ljSTiBdZQiu86285qms9uy6kAFwAsYGALYB7ITB6D8oADYQAdjDD48IAEoBGAMIaQqTVoBMe9doDMILkUpEgA=";
const WITH_WING = nf.generate({ seed: 1, technique: "xy-wing" }).puzzle;

scenario("the verdict and the clashes follow each key", async (page) => {
  await page.press("Clear");
  await page.says("An empty grid");
  await page.keyboard.type("55");
  await page.says("5 twice in row 1: r1c1 r1c2");
  await page.holds(1, 2, "5, given, clashes");
  await page.keyboard.press("Backspace");
  await page.says("At least 1,000 solutions");
  await page.keyboard.type(EASY.slice(1));
  await page.says("Easy · 1.2");
  await page.press("Show solution");
  await page.shows(SOLUTION);
});

scenario("puzzles come from any layout, and bad text is explained", async (page) => {
  await page.paste(nf.convert(WITH_WING, "grid"));
  await page.shows(WITH_WING);
  const field = page.tab.getByLabel("Paste or type a puzzle");
  await field.fill(EASY.slice(1));
  await page.says(/80 cells/);
  await page.shows(WITH_WING);
  await field.fill(nf.convert(EASY, "leetcode"));
  await page.shows(EASY);
  const buffer = Buffer.from(`id,puzzle\n1,${TYPO}\n2,${WITH_WING}\n`);
  await page.tab
    .getByLabel("Open a file")
    .setInputFiles({ name: "<i>.csv", mimeType: "text/csv", buffer });
  await page.press("Next puzzle");
  await page.says("Puzzle 2 of 2 in <i>.csv");
  await page.shows(WITH_WING);
});

scenario("a wrong clue is named and marked, and clues are read out as drawn", async (page) => {
  await page.paste(
    "1............... thermometers=r1c4,r1c3,r1c2,r1c1;r3c1,r2c1,r2c2;r4c4,r4c3,r3c3",
  );
  await page.says("The slip may be the thermometer at r1c4.");
  await page.holds(1, 2, "blank, marked, thermometer 1, cell 3 of 4");
  await page.paste("................ arrows=r2c2,r2c3,r3c3 sandwiches=0:r1c1,r1c2,r1c3,r1c4");
  await page.holds(2, 2, "blank, arrow 1, bulb, cell 1 of 3");
  await page.holds(1, 1, "blank, sandwich 1 with value 0, cell 1 of 4");
});

scenario("a verdict that an unread rule may spoil waits for the player", async (page) => {
  await page.paste(withUnknownRule(TWO_SOLUTIONS));
  for (const view of ["Play", "Explain", "Solve"]) {
    await page.says(/Warning: .*chaos_lines/);
    await page.press(view);
    await page.says("No verdict");
  }
  await page.press("Go on by the rules that were read");
  await page.says("2 solutions by the rules that were read");
  await page.tab.reload();
  await page.says(/Warning: .*chaos_lines/);
  await page.says("2 solutions by the rules that were read");
  await page.paste(withUnknownRule(TYPO));
  await page.says("No verdict");
});

scenario(
  "a doubtful solution blames no digit, and its warning is shared and printed",
  async (page) => {
    const warning = "<b>a rule</b> & 100% more";
    await page.tab.goto(`${site.url}#${new URLSearchParams({ p: EASY, warning })}`);
    await page.says(warning);
    await page.cell(2, 3).click();
    await page.press("4", "Hint");
    await page.says("The rules that were read lead elsewhere in r2c3");
    await page.press("Share");
    const link = await page.link();
    assert.equal(new URLSearchParams(new URL(link).hash).get("warning"), warning);
    assert.equal(nf.parse(link).warning, warning);
    await page.keyboard.press("Escape");
    await page.tab.evaluate(() => (window.print = () => undefined));
    await page.press("Print", "Print");
    await page.tab.locator("#paper").getByText(warning).waitFor({ state: "attached" });
  },
);

scenario("a pasted share link keeps its cages and thermometers", async (page) => {
  const line = THERMO.replace(" ", " cages=8:r1c1,r1c2 ");
  await page.paste(line);
  await page.says("Thermometer:");
  await page.press("Share");
  const link = await page.link();
  assert.deepEqual(nf.parse(link), nf.parse(line));
  await page.keyboard.press("Escape");
  await page.press("Clear");
  await page.says("An empty grid");
  await page.paste(link);
  await page.says("One solution");
  await page.press("Share");
  assert.equal(await page.link(), link);
});

scenario("a jigsaw of prime size shows two of its solutions", async (page) => {
  const { puzzle } = nf.generate({ seed: 1, size: 7, rules: "jigsaw" });
  const sparse = puzzle.replace(/\d/, ".");
  await page.paste(sparse);
  await page.says(`${nf.count(sparse).count} solutions`);
  await page.press("Show solution", "Show another");
  await page.shows(nf.diagnose(sparse).solutions[1]);
});

scenario("the solvers step, run, and end on the engine's counts", async (page) => {
  await page.press("Watch", "Step");
  await page.says("Tries 1 in r1c3");
  await page.press("Run");
  await page.says(/Move \d\d+ of/);
  await page.press("Pause", "To the end");
  const solvers = { backtrack: "Plain backtracking", candidates: "Candidate sets" };
  for (const [algorithm, name] of Object.entries(solvers)) {
    const solver = page.tab.getByRole("region", { name });
    await solver.getByText("Solved").waitFor();
    assert.deepEqual(
      await solver.getByRole("definition").allTextContents(),
      countsOf(EASY, algorithm),
    );
  }
});

scenario("any two solvers run, with their trees and the line of code", async (page) => {
  await page.paste(INKALA);
  await page.shows(INKALA);
  await page.press("Watch");
  await page.tab.getByLabel("First solver").selectOption("propagate");
  await page.tab.getByLabel("Second solver").selectOption("fewest");
  const solver = page.tab.getByRole("region", { name: "Propagation" });
  const shows = async (words, line) => {
    await solver.getByText(words).waitFor();
    assert.equal(await solver.locator(".code [aria-current]").textContent(), line);
  };
  await page.press("Step");
  await shows("Guesses 3 in r8c7", "board[cell] = digit");
  await page.press("Step", "Step");
  await shows("Forced: 5 has only r6c9 in row 6", "board[cell] = digit");
  assert.deepEqual(await solver.locator(".tree text").allTextContents(), ["3", "5", "5"]);
  const position = page.tab.getByLabel("Position");
  await position.fill("22");
  await shows("Dead end: r2c7 has no candidate", "if dead_end(): return False");
  await solver.getByRole("img", { name: "Search tree: 1 branch, now at depth 21" }).waitFor();
  await page.press("Step");
  await shows("Takes 8 out of r2c5", "board[cell] = BLANK");
  const counts = await solver.getByRole("definition").allTextContents();

  await page.press("To the end");
  await shows("Solved", "if is_full(): return True");
  const ends = nf
    .trace(INKALA, { algorithm: "propagate" })
    .moves.filter(({ kind }) => kind === "dead-end");
  await solver.getByRole("img", { name: `${ends.length + 1} branches, now at depth 60` }).waitFor();
  assert.deepEqual(
    await solver.getByRole("definition").allTextContents(),
    countsOf(INKALA, "propagate"),
  );
  await position.fill("23");
  await shows("Takes 8 out of r2c5", "board[cell] = BLANK");
  assert.deepEqual(await solver.getByRole("definition").allTextContents(), counts);
});

scenario("watching always ends with the verdict", async (page) => {
  const endings = [
    [TYPO, /^No solution$/],
    [
      ".35........1.7.........53.....3579..4...821.........8...6..8.3..9....61.1.76..2..",
      /^No solution/,
    ],
    [
      ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
      /^No solution/,
    ],
    ["55" + EASY.slice(2), /^The givens clash: 5 twice in row 1/],
    [SOLUTION, /^Solved$/],
  ];
  for (const [puzzle, verdict] of endings) {
    await page.press("Solve");
    await page.paste(puzzle);
    await page.shows(puzzle);
    await page.press("Watch");
    await page.tab.getByText("Searching…").first().waitFor({ state: "detached" });
    await page.keyboard.press("End");
    await page.tab.locator(".commentary").getByText(verdict).nth(1).waitFor();
  }
});

scenario("a generated variant is shared by link, with its notes", async (page) => {
  await page.press("New");
  await page.choose("Any", "6×6", "Killer");
  await page.press("Generate");
  await page.draws("cage");
  await page.press("All notes", "Share");
  await page.choose("With my digits and notes");
  const field = page.tab.getByLabel("Link", { exact: true });
  await page.tab.waitForFunction(
    (link) => /state=.*candidates=/.test(link.value),
    await field.elementHandle(),
  );
  const [link, board] = [
    await field.inputValue(),
    await page.tab.locator(".board .drawing").innerHTML(),
  ];
  await Page.visit(site, DESKTOP, async (friend) => {
    await friend.tab.goto(link);
    await friend.draws("candidate");
    const plain = (svg) => svg.replaceAll(" twin", "");
    assert.equal(plain(await friend.tab.locator(".board .drawing").innerHTML()), plain(board));
    await friend.tab.goto(`${site.url}#p=nonsense`);
    await friend.says("This link holds no puzzle");
  });
});

scenario("outside clues fit round the board, and the cells stay under the grid", async (page) => {
  await page.paste(`${".".repeat(16)} sandwiches=5:r2c1,r2c2 white-dots=r3c3,r3c4`);
  await page.says("the lowest and the highest");
  const boxOf = (selector) => page.tab.locator(selector).first().boundingBox();
  const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const cell = await page.cell(3, 4).boundingBox();
  const [x, y] = middle(await boxOf(".board .dot"));
  assert.ok(Math.hypot(x - cell.x, y - middle(cell)[1]) < 2);
  assert.ok((await boxOf(".board .sum")).x > (await boxOf(".stage")).x);
  assert.equal(await page.tab.locator(".rule-entry svg").count(), 2);
});

scenario("thermometers are drawn, stated, checked, saved, shared and printed", async (page) => {
  const rule = "values rise from the bulb to the tip";
  await page.paste(THERMO);
  await page.says(rule);
  await page.draws("clue");
  await page.press("Show solution");
  await page.shows(SOLUTION);
  await page.press("Play");
  await page.cell(1, 2).click();
  await page.keyboard.press("9");
  await page.holds(1, 2, "9, clashes, thermometer 1, cell 1 of 6");
  await page.tab.reload();
  await page.holds(1, 2, "9, clashes, thermometer 1, cell 1 of 6");

  await page.press("Share");
  const field = await page.tab.getByLabel("Link", { exact: true }).elementHandle();
  await page.tab.waitForFunction((link) => link.value !== "", field);
  const link = await field.inputValue();
  await Page.visit(site, DESKTOP, async (friend) => {
    await friend.tab.goto(link);
    await friend.holds(4, 4, "blank, thermometer 6, cell 5 of 5");
    await friend.says(rule);
  });

  await page.tab.evaluate(() => (window.print = () => (document.title = "printed")));
  await page.press("Close", "Print", "Print");
  await page.tab.waitForFunction(() => document.title === "printed");
  assert.ok((await page.tab.locator("#paper .clue").count()) > 0);
});

scenario("the same givens with other clues are another puzzle", async (page) => {
  await page.paste(THERMO.slice(0, 81));
  await page.says("At least 1,000 solutions");
  await page.paste(THERMO);
  await page.says("One solution");
  await page.paste(SOLUTION[0] + THERMO.slice(1));
  await page.says(/Medium.*clue/i);
  await page.paste(THERMO_LINK);
  await page.says("48 solutions");
  await page.press("Clear");
  await page.says("An empty grid");
});

scenario("a booklet prints on as many sheets as it has pages", async (page) => {
  await page.tab.evaluate(() => (window.print = () => (document.title = "printed")));
  await page.press("Print");
  await page.choose("6 new", "Solutions at the back");
  await page.press("Print");
  await page.tab.waitForFunction(() => document.title === "printed");
  const pages = await page.tab.locator("#paper svg").count();
  const pdf = (await page.tab.pdf({ format: "A4" })).toString("latin1");
  assert.ok(pages >= 3);
  assert.equal(pdf.match(/\/Type \/Page\b/g).length, pages);
});

scenario("long work can be stopped, or left behind", async (page) => {
  await page.press("Print");
  await page.choose("24 new", "Expert", "25×25");
  await page.press("Print", "Stop", "Close");
  await page.paste(SLOW_FOR_BACKTRACKING);
  await page.shows(SLOW_FOR_BACKTRACKING);
  await page.press("Watch", "To the end");
  await page.says("The replay holds only");
  await page.press("Solve", "Undo");
  await page.says("Easy · 1.2");
});

scenario("the package runs in a page as it is, with no bundler", async ({ tab }) => {
  const dist = new URL("../../bindings/js/dist/", import.meta.url);
  await tab.route("**/package/*", (route) =>
    route.fulfill({ path: fileURLToPath(new URL(basename(route.request().url()), dist)) }),
  );
  const solve = async (puzzle) => (await import("/package/index.js")).solve(puzzle).solution;
  assert.equal(await tab.evaluate(solve, EASY), SOLUTION);
});

/** Every view and dialog fits the screen's width, and passes axe's rules. */
async function audit(page) {
  await page.tab.evaluate(axe.source);
  const inspect = async (place) => {
    const found = await page.tab.evaluate(async () => {
      const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
      const { scrollWidth, clientWidth } = document.documentElement;
      const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      return scrollWidth > clientWidth ? [...faults, "too wide"] : faults;
    });
    assert.deepEqual(found, [], place);
  };
  const views = { Solve: "Show solution", Play: "Hint", Explain: "Next step", Watch: "Step" };
  for (const [view, action] of Object.entries(views)) {
    await page.press(view, action);
    await inspect(view);
  }
  for (const dialog of ["New", "Shelf", "Share", "Print", "Help"]) {
    await page.press(dialog);
    await inspect(dialog);
    await page.keyboard.press("Escape");
  }
}

scenario("it is accessible in the dark", audit, {
  ...DESKTOP,
  colorScheme: "dark",
  reducedMotion: "reduce",
});

scenario(
  "it works by touch on a phone, and is accessible there",
  async (page) => {
    await page.button("Play").tap();
    await page.cell(1, 3).tap();
    await page.button("4").tap();
    await page.holds(1, 3, "4");
    await audit(page);
  },
  { ...PHONE, reducedMotion: "reduce" },
);

scenario(
  "a long search's counts fit a phone",
  async (page) => {
    await page.paste(SLOW_FOR_BACKTRACKING);
    await page.shows(SLOW_FOR_BACKTRACKING);
    await page.press("Watch", "To the end");
    await page.says(/The whole search took|This solver was stopped/);
    const overflow = (lists) => lists.map((list) => list.scrollWidth - list.clientWidth);
    assert.deepEqual(await page.tab.locator(".counts").evaluateAll(overflow), [0, 0]);
  },
  PHONE,
);
