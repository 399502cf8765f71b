/** Many boards of one shape, laid end to end, and their passage through the library in chunks. */
import { check, context, more, written } from "./call.js";
import { integer, list, NinefoldError, refuse, shown } from "./errors.js";
import { bytes, getText, putArray, scope, scratch, word } from "./memory.js";
import { nf, NULL, type Pointer, type Status } from "./native.js";
import {
  cellCount,
  Loaded,
  newHandle,
  passOnWarning,
  PLAIN_LINE,
  sharedHandle,
  toLine,
  toObject,
} from "./puzzle.js";
import { boxShape, openReader, records } from "./reader.js";
import type * as types from "./types.js";

export const SHAPE = ["size", "box", "rules", "symbols", "shape", "onWarning"];

/** The module's memory never shrinks, so it holds only this many boards at a time. */
const CHUNK = 16384;

/** Plain classic boards can be read many at a time, which is much faster. */
const CLASSIC_CELLS = 81;
const CLASSIC_SIGNATURE = "123456789 3";

/** Thrown when puzzles cannot share a shape. Some bulk calls then take them as a `MixedList`. */
export class MixedShapes extends NinefoldError {}

/** Runs `body`, and rewords any error so that it says where in the caller's input it arose. */
function placed<T>(reword: (message: string) => string, body: () => T): T {
  try {
    return body();
  } catch (error) {
    if (!(error instanceof NinefoldError)) throw error;
    const Kind = error instanceof MixedShapes ? MixedShapes : NinefoldError;
    throw new Kind(error.code, reword(error.message));
  }
}

export function atBoard<T>(index: number, body: () => T): T {
  return placed((message) => `board ${index} (counting from 0): ${message}`, body);
}

/** Runs `body` on a chunk that starts at board `first`, and numbers an error's board from there. */
export function fromBoard<T>(first: number, body: () => T): T {
  const renumber = (_: string, index: string) => `board ${first + Number(index)}`;
  return placed((message) => message.replace(/^(?:board|puzzle) (\d+)/, renumber), body);
}

/** The size and rules that the options give to bare cells: classic 9x9 if they are silent. */
export function newShape({ size, box, rules, symbols, shape }: types.ShapeOptions): Pointer {
  const [rows, columns] = boxShape(box);
  const side = integer("size", size ?? (rows * columns || 9), 4, 25);
  const like = shape ?? new Uint8Array(side * side);
  return new Loaded(like, { box, rules, symbols }, newHandle()).handle;
}

/** Everything about a puzzle but its givens, as text. Boards in one batch must agree on it. */
function signature(handle: Pointer): string {
  const symbols = getText(nf.nf_puzzle_symbols(handle));
  const bare = !nf.nf_puzzle_rules(handle) && !nf.nf_puzzle_state(handle);
  const fields = bare ? "" : toLine(handle).slice(cellCount(handle));
  return `${symbols} ${nf.nf_puzzle_box_rows(handle)}${fields}`;
}

/** Bare boards have no warnings, so the library must find any on their shape. */
function lendWarning(puzzle: Pointer, shape: Pointer): void {
  const text = nf.nf_puzzle_warning(puzzle);
  if (text) check(nf.nf_puzzle_set_warning(context, shape, text, bytes().indexOf(0, text) - text));
}

/** Gathers puzzles as boards, and refuses one that its cells alone would misrepresent. */
export class Packer {
  readonly shape = newHandle();
  #signature: string | undefined;
  #cells = new Uint8Array(1024);
  #length = 0;

  add(handle: Pointer): void {
    if (this.#signature === undefined) check(nf.nf_puzzle_copy(this.shape, handle));
    const own = signature(handle);
    if (own !== (this.#signature ??= own) || nf.nf_puzzle_candidates(handle)) {
      const cause = "this call takes puzzles of one size and rules, without candidates";
      throw new MixedShapes("unsupported", `${cause}: take these one at a time`);
    }
    lendWarning(handle, this.shape);
    this.#append(nf.nf_puzzle_givens(handle), cellCount(handle));
  }

  /** Adds every puzzle of a text. */
  addText(text: string | Uint8Array, options: types.FileOptions): void {
    const reader = openReader(text, options);
    const [boards, count] = [scratch(CHUNK * CLASSIC_CELLS), scratch(4)];
    for (const { error, puzzle } of records(reader)) {
      if (error) throw error;
      passOnWarning(puzzle, this.#length / cellCount(puzzle));
      this.add(puzzle);
      while (this.#signature === CLASSIC_SIGNATURE) {
        more(nf.nf_read_many(context, reader, boards, NULL, CHUNK, count, NULL));
        if (word(count) === 0) break;
        this.#append(boards, word(count) * CLASSIC_CELLS);
      }
    }
  }

  /** Adds a list of puzzles, each of any kind. */
  addList(puzzles: unknown, options: types.ReadOptions): void {
    const all = Array.from(list("the boards", puzzles));
    const isLine = (puzzle: unknown) => typeof puzzle === "string" && PLAIN_LINE.test(puzzle);
    if (all.length > 0 && all.every(isLine)) {
      for (let first = 0; first < all.length; first += CHUNK) {
        scope(() => {
          this.addText(all.slice(first, first + CHUNK).join("\n"), options);
        });
      }
      return;
    }
    all.forEach((puzzle, index) => {
      scope(() => {
        const load = () => new Loaded(puzzle as types.PuzzleInput, options, sharedHandle(), index);
        atBoard(index, () => this.add(load().handle));
      });
    });
  }

  #append(cells: Pointer, count: number): void {
    if (this.#length + count > this.#cells.length) {
      const longer = new Uint8Array(2 * (this.#length + count));
      longer.set(this.#cells);
      this.#cells = longer;
    }
    this.#cells.set(bytes().subarray(cells, cells + count), this.#length);
    this.#length += count;
  }

  get cells(): Uint8Array {
    return this.#cells.slice(0, this.#length);
  }
}

/** One chunk of a bulk call: `count` boards, of which the first is number `first`. */
export interface Chunk {
  first: number;
  count: number;
  /** Copies this chunk's part of an array in. */
  input: (boards: Uint8Array) => Pointer;
  /** Makes room for this chunk's part of an array, which is copied out after the call. */
  output: (results: Uint8Array) => Pointer;
}

export function inChunks(total: number, work: (chunk: Chunk) => Status): void {
  for (let first = 0; first < total; first += CHUNK) {
    const count = Math.min(CHUNK, total - first);
    const part = (array: Uint8Array) => {
      const width = array.length / total;
      return array.subarray(first * width, (first + count) * width);
    };
    scope(() => {
      const outputs: [Uint8Array, Pointer][] = [];
      const output = (results: Uint8Array) => {
        const at = scratch(part(results).length);
        outputs.push([part(results), at]);
        return at;
      };
      const input = (boards: Uint8Array) => putArray(part(boards));
      fromBoard(first, () => check(work({ first, count, input, output })));
      for (const [into, at] of outputs) into.set(bytes().subarray(at, at + into.length));
    });
  }
}

/** A shape takes the place of the boards' own rules, so it must have them all. */
function checkNothingDropped(own: types.Puzzle, shape: types.Puzzle): void {
  const differs = (part: "regions" | "cages" | "clues") =>
    own[part] && JSON.stringify(own[part]) !== JSON.stringify(shape[part]);
  const rule = own.rules.find((name) => !shape.rules.includes(name));
  const lost = rule ? `a rule (${rule})` : (["regions", "cages", "clues"] as const).find(differs);
  if (lost) refuse(`the boards have ${lost} of their own, and the shape is not theirs`);
}

/** A caller's boards, as cells with a shape. */
export class Batch<B extends types.Boards> {
  readonly shape: Pointer;
  readonly cells: Uint8Array;
  readonly count: number;
  readonly #isList: boolean;

  constructor(boards: B, options: types.ShapeOptions & types.ReadOptions) {
    this.#isList = Array.isArray(boards);
    if (boards instanceof Uint8Array) {
      [this.shape, this.cells] = [newShape(options), boards];
    } else if (Array.isArray(boards) && boards.every((board) => typeof board === "string")) {
      const packer = new Packer();
      packer.addList(boards, options);
      [this.shape, this.cells] = [packer.shape, packer.cells];
      if (options.shape !== undefined) {
        this.shape = newShape(options);
        checkNothingDropped(toObject(packer.shape), toObject(this.shape));
        lendWarning(packer.shape, this.shape);
      }
      const found = nf.nf_puzzle_size(packer.shape);
      const wanted = options.size ?? nf.nf_puzzle_size(this.shape);
      if (boards.length > 0 && found !== wanted) {
        refuse(`the boards are of size ${found}, but the options say ${shown(wanted)}`);
      }
    } else {
      refuse(`the boards are ${shown(boards)}, but must be a Uint8Array or an array of strings`);
    }
    this.count = this.cells.length / cellCount(this.shape);
    if (!Number.isInteger(this.count)) {
      refuse(`${this.cells.length} cells are not whole boards of ${cellCount(this.shape)}`);
    }
  }

  /** Each board's bare cells as text. */
  lines(cells: Uint8Array): string[] {
    const lines: string[][] = [];
    inChunks(this.count, ({ count, input }) => {
      const text = written((out) =>
        nf.nf_write_many(context, this.shape, input(cells), count, out),
      );
      lines.push(text.split("\n", count));
      return 0;
    });
    return lines.flat();
  }

  /** Puzzles of this shape, in the caller's kind. A string is in the line form. */
  puzzles(cells: Uint8Array): types.BoardsLike<B> {
    if (!this.#isList) return cells as types.BoardsLike<B>;
    check(nf.nf_puzzle_set_symbols(context, this.shape, NULL, 0));
    const fields = toLine(this.shape)
      .slice(cellCount(this.shape))
      .replace(/ state=\S+/, "");
    return this.lines(cells).map((line) => line + fields) as types.BoardsLike<B>;
  }

  /** Solutions in the caller's kind. One that was not found is zeros, or null in a list. */
  solutions(cells: Uint8Array): types.SolutionsLike<B> {
    if (!this.#isList) return cells as types.SolutionsLike<B>;
    const width = cellCount(this.shape);
    const lines = this.lines(cells).map((line, index) => (cells[index * width] ? line : null));
    return lines as types.SolutionsLike<B>;
  }
}
