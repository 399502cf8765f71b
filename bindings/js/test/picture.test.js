import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";

import { solve } from "../dist/index.js";
import { readPicture } from "../dist/picture.js";

const UNIQUE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SIDE = 374;
const read = (path) => readFileSync(new URL(path, import.meta.url));
const greys = gunzipSync(read("../../../tests/picture/smudged.pgm.gz")).subarray(-SIDE * SIDE);
const imageOf = (pixels) => ({
  data: Uint8ClampedArray.from([...pixels].flatMap((grey) => [grey, grey, grey, 255])),
  width: SIDE,
  height: SIDE,
});

test("a picture is read upside down too, with its doubt", () => {
  const { puzzle, warning, corners, cells, straightened } = readPicture(
    imageOf([...greys].reverse()),
  );
  assert.equal(puzzle.givens.join("").replaceAll("0", "."), UNIQUE);
  assert.equal(solve(puzzle).verdict, "unique");
  assert.equal(warning, "Check r2c1 against the picture.");
  assert.deepEqual(
    cells.flatMap(({ doubtful }, cell) => (doubtful ? [cell] : [])),
    [9],
  );
  assert.ok(corners[0].every((place) => Math.abs(place - 364.5) < 2));
  assert.equal(straightened.data.length, 4 * straightened.width * straightened.height);
  assert.match(readPicture(straightened, { lang: "zh" }).warning, /\p{Script=Han}/u);
});

test("what is no Sudoku, or no image, is refused", () => {
  assert.throws(() => readPicture(imageOf(greys.map(() => 200))), { code: "syntax" });
  assert.throws(() => readPicture("photo.jpg"), /"photo.jpg", not an ImageData/);
  assert.throws(() => readPicture({ ...imageOf(greys), height: 9 }), /374 by 9 RGBA pixels/);
  assert.throws(() => readPicture({ ...imageOf(greys), data: Float32Array.from(greys) }), /bytes$/);
});

test("the module is a small download", () => {
  assert.ok(gzipSync(read("../dist/picture.wasm.js")).length < 380_000);
});
