import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { EASY, INKALA, TYPO } from "../../bindings/js/test/puzzles.js";
import { PHONE } from "./browser.js";
import { Page } from "./page.js";
import { scenario, site } from "./scenario.js";

/** What the page of 1.0.0 stored after three games, the links that it gave, and what it showed. */
const RELEASED = JSON.parse(readFileSync(new URL("stored-1.0.0.json", import.meta.url)));

const STARTED = /^(?!0:00)\d+:\d\d$/;

const entries = (page) => page.tab.getByRole("list", { name: "Games" }).getByRole("listitem");
const entry = (page, text) => entries(page).filter({ hasText: text });

async function pick(page, text) {
  await page.press("Shelf");
  await entry(page, text).getByRole("button").first().click();
  await page.tab.getByRole("dialog").waitFor({ state: "detached" });
}

async function write(page, row, column, digit) {
  await page.cell(row, column).click();
  await page.keyboard.press(digit);
  await page.holds(row, column, digit);
}

async function secondTab(page) {
  const other = new Page(await page.tab.context().newPage());
  await other.tab.goto(site.url);
  return other;
}

/** Waits until a screen reader would say this of all the cells. */
function reads(page, cells) {
  return page.tab.waitForFunction((wanted) => {
    const all = [...document.querySelectorAll("[role=gridcell]")];
    return all.map((cell) => cell.ariaLabel.split(": ")[1]).join("; ") === wanted;
  }, cells);
}

/** Writes and erases a 1 in the selected cell, and reloads before any save can have ended. */
async function hurry(page, moves) {
  const loaded = page.tab.waitForEvent("load");
  await page.tab.evaluate((count) => {
    for (let move = 0; move < count; move++) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "1", bubbles: true }));
    }
    location.reload();
  }, moves);
  await loaded;
}

scenario("a game outlasts a link, a long game after it and a hasty reload", async (page) => {
  await page.press("Play");
  await write(page, 1, 3, "4");
  await write(page, 1, 4, "6");
  await write(page, 1, 6, "8");
  await page.press("Undo", "Undo");
  await page.says(STARTED);
  await page.tab.goto(`${site.url}#p=${INKALA}`);
  await page.says("Your last game is on the shelf");
  await page.shows(INKALA);
  await page.press("Undo");
  await page.holds(1, 3, "4");
  assert.match(await page.tab.getByText(/^\d+:\d\d$/).textContent(), STARTED);
  await page.press("Redo");
  await page.shows(INKALA);

  await page.cell(1, 2).click();
  await hurry(page, 111);
  await page.holds(1, 2, "1");
  await pick(page, /50 cells to go · \d+:/);
  await page.holds(1, 4, "blank");
  await page.press("Redo", "Redo");
  await page.holds(1, 6, "8");

  await page.press("Start again");
  await page.shows(EASY);
  await page.press("Go back");
  await page.holds(1, 6, "8");
  await page.tab.goto(`${site.url}#p=${INKALA}`);
  await page.says("You had begun this puzzle");
  await page.holds(1, 2, "1");
  await page.press("Solve", "Clear");
  await page.says("Your last game is on the shelf");
});

scenario("two tabs follow each other's moves, and never overwrite them", async (page) => {
  await page.press("Play");
  await write(page, 1, 3, "4");
  const other = await secondTab(page);
  await write(other, 1, 4, "6");
  await page.holds(1, 4, "6");

  // From here the tabs do not hear of each other, as when one is frozen.
  await other.tab.evaluate(() => (BroadcastChannel.prototype.postMessage = () => undefined));
  await write(other, 1, 6, "8");
  await page.tab.reload();
  await page.holds(1, 6, "8");
  await write(other, 1, 7, "9");
  await write(other, 1, 8, "1");
  await write(page, 2, 2, "7");
  await other.says("Another tab changed this game too");
  await other.tab.reload();
  await other.holds(1, 8, "1");
  await pick(other, "47 cells to go");
  await other.holds(2, 2, "7");

  await other.paste(INKALA);
  await other.shows(INKALA);
  await page.tab.reload();
  await page.holds(2, 2, "7");
});

scenario("the games, clock and links of version 1.0.0 open whole", async (page) => {
  const { storage, boards, links } = RELEASED;
  await page.tab.evaluate((values) => {
    for (const store of [localStorage, sessionStorage]) Object.assign(store, values);
  }, storage);
  await page.tab.reload();
  await reads(page, boards[2]);
  const seconds = JSON.parse(storage["ninefold.1.clock"])[1];
  const [minutes, rest] = (await page.tab.getByText(/^\d+:\d\d$/).textContent()).split(":");
  assert.ok(seconds > 2 && minutes * 60 + Number(rest) >= seconds);
  await page.press("Undo", "Undo", "Undo");
  await reads(page, boards[1]);
  await page.tab.reload();
  await pick(page, "50 cells to go");
  await reads(page, boards[0]);
  await page.press("Undo");
  await page.holds(1, 4, "blank, notes 2");
  for (const { hash, cells } of links.toReversed()) {
    await page.tab.goto(site.url + hash);
    // The last link is of the bare puzzle, so it resumes the game that is on the board.
    await reads(page, hash === links[0].hash ? boards[0] : cells);
  }
});

scenario(
  "a large shelf has pages, and a deleted game can be put back",
  async (page) => {
    await page.press("Play");
    await write(page, 1, 3, "4");
    for (let blanks = 1; blanks <= 12; blanks++) {
      const line = ".".repeat(blanks) + "1234341221434321".slice(blanks);
      await page.paste(line);
      await page.shows(line);
    }
    await page.press("Shelf");
    await page.says("13 games");
    await page.press("Older");
    await entry(page, "50 cells to go").getByRole("button", { name: "Delete" }).tap();
    await page.says("12 games");
    await page.press("Put back");
    await page.says("13 games");
    await entry(page, "50 cells to go").getByRole("button").first().tap();
    await page.holds(1, 3, "4");
    await page.press("Undo");
    await page.shows(EASY);
    await page.press("Shelf");
    await entry(page, "12 cells to go").getByRole("button", { name: "Delete" }).tap();
    await page.says("1 game deleted");
    await page.tab.reload();
    await page.press("Shelf");
    await page.says("12 games");
  },
  PHONE,
);

scenario("damage to one record costs no other", async (page) => {
  await page.press("Play");
  await write(page, 1, 3, "4");
  await page.paste(TYPO);
  await page.shows(TYPO);
  await page.tab.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
    const { target } = await done(indexedDB.open("ninefold"));
    const writing = target.result.transaction(["summaries", "histories"], "readwrite");
    writing.objectStore("summaries").put({ key: "damaged", game: { puzzle: 7 } });
    await done(writing.objectStore("histories").clear());
    for (const store of [localStorage, sessionStorage]) {
      for (const key of ["open", "games", "mode"]) store[`ninefold.1.${key}`] = '[{"puzzle":7}]';
    }
  });
  await page.tab.reload();
  await page.shows(TYPO);
  await page.press("Shelf");
  await entry(page, "damaged").getByRole("button", { name: "Delete" }).click();
  await page.says("2 games");
  await entry(page, "50 cells to go").getByRole("button").first().click();
  await page.holds(1, 3, "4");
});

scenario("full or forbidden storage is reported, and play goes on", async (page) => {
  await page.press("Play");
  await write(page, 1, 3, "4");
  await page.tab.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await write(page, 1, 4, "6");
  await page.says("storage is full");
  await page.tab.reload();
  await page.holds(1, 4, "6");
  await page.press("Undo", "Undo");
  await page.shows(EASY);

  await page.tab.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  });
  await page.tab.reload();
  await page.says("forbids storage");
  await page.press("Play");
  await write(page, 2, 2, "7");
  await page.paste(INKALA);
  await page.shows(INKALA);
  await pick(page, "50 cells to go");
  await page.holds(2, 2, "7");
});
