/** Reading a puzzle from a picture. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

import { atBothSizes, scenario } from "./scenario.js";

const UNIQUE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const SMUDGED = new URL("../../tests/picture/smudged.pgm.gz", import.meta.url);

/** A PNG file of a printed puzzle, which has an 8 over the 6 in r2c1. */
async function smudged({ tab }) {
  const greys = [...gunzipSync(readFileSync(SMUDGED)).subarray(-374 * 374)];
  const address = await tab.evaluate((text) => {
    const pixels = JSON.parse(text).flatMap((grey) => [grey, grey, grey, 255]);
    const canvas = Object.assign(document.createElement("canvas"), { width: 374, height: 374 });
    canvas.getContext("2d").putImageData(new ImageData(new Uint8ClampedArray(pixels), 374), 0, 0);
    return canvas.toDataURL();
  }, JSON.stringify(greys));
  return Buffer.from(address.split(",")[1], "base64");
}

const pick = ({ tab }, buffer, name = "photo.png", mimeType = "image/png") =>
  tab.getByLabel("Pick a picture").last().setInputFiles({ name, mimeType, buffer });

/** Hands a PNG file to the page by a "paste" or a "drop". */
const give = ({ tab }, type, buffer) =>
  tab.evaluate(
    ([type, base64]) => {
      const data = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      data.items.add(new File([bytes], "image.png", { type: "image/png" }));
      const Event = type === "paste" ? ClipboardEvent : DragEvent;
      dispatchEvent(new Event(type, { clipboardData: data, dataTransfer: data }));
    },
    [type, buffer.toString("base64")],
  );

async function isInView({ tab }, ...parts) {
  for (const part of parts) {
    const { y, height } = await part.boundingBox();
    assert.ok(y >= 0 && y + height <= tab.viewportSize().height, `${part} is at ${y}`);
  }
}

atBothSizes("a doubtful cell of a picture is corrected or confirmed", async (page) => {
  const file = await smudged(page);
  await page.press("New");
  await pick(page, file);
  await page.says("Is row 2, column 1 a printed 6?");
  await page.holds(2, 1, "6, given, marked");
  await isInView(page, page.button("Yes"), page.button("2"), page.button("Solve it"));
  await page.press("2");
  await page.holds(2, 1, "2, given");
  await page.says("No solution");
  await page.keyboard.press("Control+z");
  await page.holds(2, 1, "6, given");
  await page.press("Discard");
  await give(page, "drop", file);
  await page.press("Yes");
  await page.holds(2, 1, "6, given");
  await page.press("Solve it");
  await page.says("Easy · 1.2");
  await page.shows(UNIQUE);

  await pick(page, file);
  await page.press("Solve it");
  await page.says("It has one solution if r2c1 is 6.");
  await isInView(page, page.tab.locator(".status"));
});

scenario("a pasted screenshot of a game is played on", async (page) => {
  await page.paste(HARD);
  await page.shows(HARD);
  await page.press("Play");
  await page.cell(1, 2).click();
  await page.keyboard.press("1");
  await page.holds(1, 2, "1");
  const screenshot = await page.tab.screenshot();
  await page.paste(UNIQUE);
  await page.shows(UNIQUE);
  await give(page, "paste", screenshot);
  await page.press("Play on");
  await page.says("Hint");
  await page.shows(`81${HARD.slice(2)}`);
  await page.holds(1, 1, "8, given");
  await page.holds(1, 2, "1");
});

scenario("a picture that cannot be read says why, and loses nothing", async (page) => {
  const before = await page.cell(1, 1).getAttribute("aria-label");
  await pick(page, await page.tab.locator("header").screenshot());
  await page.says("The picture shows no classic Sudoku");
  await page.press("Back");
  await pick(page, Buffer.from("\0\0\0\x18ftypheic"), "IMG_1.HEIC", "application/octet-stream");
  await page.says("save it as JPEG");
  await page.press("Back");
  assert.equal(await page.cell(1, 1).getAttribute("aria-label"), before);
});
