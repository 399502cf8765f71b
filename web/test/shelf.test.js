import { EASY } from "../../bindings/js/test/puzzles.js";
import { scenario } from "./scenario.js";

scenario("a game and its clock, as version 1.0.0 stored them, open whole", async (page) => {
  const givens = Array(16).fill(0);
  const cages = [{ sum: 3, cells: [0, 1] }];
  const puzzle = { size: 4, box: [2, 2], rules: ["killer"], symbols: "1234", givens, cages };
  const marks = givens.map((_, cell) => (cell === 2 ? [3, 4] : []));
  const stored = {
    games: [{ puzzle, entries: givens.with(0, 1), marks, allMarks: false }],
    clock: [JSON.stringify([givens, cages]), 3600],
    mode: "play",
  };
  await page.tab.addInitScript((values) => {
    for (const [key, value] of Object.entries(values)) {
      sessionStorage.setItem(`ninefold.1.${key}`, JSON.stringify(value));
    }
  }, stored);
  await page.tab.reload();
  await page.holds(1, 1, "1, cage of 2 cells adding to 3");
  await page.holds(1, 3, "blank, notes 3 4");
  await page.says(/^1:0\d:\d\d$/);
});

scenario("damaged storage starts the page afresh", async (page) => {
  await page.tab.addInitScript(() => {
    for (const key of Object.keys(sessionStorage)) sessionStorage.setItem(key, '[{"puzzle":7}]');
  });
  await page.tab.reload();
  await page.shows(EASY);
});
