/**
 * `ninefold/picture` reads a puzzle from a photograph or a screenshot. It has a WebAssembly module
 * of its own, so a program can import it when the first picture comes.
 */
import { call, context, json, result } from "./call.js";
import { integer, refuse, shown } from "./errors.js";
import { bytes, own, putArray } from "./memory.js";
import { instantiate, within } from "./modules.js";
import { nf, type Pointer } from "./native.js";
import embedded from "./picture.wasm.js";
import type { Puzzle, Verdict } from "./types.js";

export { NinefoldError } from "./errors.js";

/** Rows of RGBA pixels from the top, as in an `ImageData`. */
export interface Pixels {
  data: Uint8ClampedArray | Uint8Array;
  width: number;
  height: number;
}

export interface CellReading {
  /** An entry is a digit of the player's. Pencil marks are not read. */
  content: "blank" | "marks" | "given" | "entry";
  value: number;
  /** The likeliest value besides, which may be 0. */
  other: number;
  /** From 0 to 1. */
  confidence: number;
  /** A person should check this cell against the picture. */
  doubtful: boolean;
  /** The solver chose `value`, though `other` looked likelier. */
  repaired: boolean;
}

export interface Picture {
  /** The givens, with the player's digits as its `state`. */
  puzzle: Puzzle;
  verdict: Verdict;
  /** Names the doubtful cells. Show it to the user: one solution does not prove a reading. */
  warning: string | null;
  /** The x and y in the image of the upright grid's corners, clockwise from its top left. */
  corners: [number, number][];
  cells: CellReading[];
  /** The grid alone, square and upright. */
  straightened: Pixels & { data: Uint8ClampedArray<ArrayBuffer> };
}

export interface PictureOptions {
  /** The language of the warning: "en" or "zh". */
  lang?: string;
}

const module = instantiate(embedded);

function putImage(image: Pixels): Pointer {
  const data: unknown = (image as Partial<Pixels> | null)?.data;
  if (!ArrayBuffer.isView(data)) refuse(`the image is ${shown(image)}, not an ImageData`);
  if ((data as Uint8Array).BYTES_PER_ELEMENT !== 1) refuse("the image's data must be bytes");
  const width = integer("width", image.width, 1, 2 ** 31 - 1);
  const height = integer("height", image.height, 1, 2 ** 31 - 1);
  const length = 4 * width * height;
  if (data.byteLength !== length) {
    refuse(`${width} by ${height} RGBA pixels are ${length} bytes, not ${data.byteLength}`);
  }
  return own(nf.image_new(putArray(image.data), length, width, height), nf.free);
}

function getSquare(image: Pointer): Picture["straightened"] {
  const [at, side] = [nf.image_pixels(image), nf.image_width(image)];
  const data = new Uint8ClampedArray(bytes().subarray(at, at + 4 * side * side));
  return { data, width: side, height: side };
}

/** Reads the largest classic 9x9 in an image. It throws if there is none. */
export function readPicture(image: Pixels, options: PictureOptions = {}): Picture {
  return within(module, () =>
    call(options, ["lang"], () => {
      const source = putImage(image);
      const handle = own(nf.nf_puzzle_new(), nf.nf_puzzle_free);
      const picture = result((out) => nf.nf_read_picture(context, source, handle, out));
      return {
        ...(json((out) => nf.nf_picture_json(context, picture, out)) as Picture),
        puzzle: json((out) => nf.nf_puzzle_json(context, handle, out)) as Puzzle,
        straightened: getSquare(nf.picture_straightened(picture)),
      };
    }),
  );
}
