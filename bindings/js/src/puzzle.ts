/** Puzzles on their way into the library, and out again in the kind that they came in. */
import { check, checkNames, context, json, result, written } from "./call.js";
import { integer, list, NinefoldError, refuse, shown, string } from "./errors.js";
import { allocated, bytes, getArray, getText, own, putArray, putText } from "./memory.js";
import { perModule } from "./modules.js";
import { nf, type Pointer } from "./native.js";
import { boxShape, openReader, records, ruleMask } from "./reader.js";
import type * as types from "./types.js";
import { noteWarning } from "./warnings.js";

const MAX_SIZE = 25;
const NO_REGION = 255;
export const MAX_CELLS = MAX_SIZE * MAX_SIZE;

type Fields = types.PuzzleFields | types.TextFields;

const FIELDS = [
  ...["givens", "size", "box", "rules", "symbols"],
  ...["regions", "cages", "clues", "state", "candidates", "warning"],
];

/** The puzzle handle that calls share, so that a small one allocates nothing. */
export const sharedHandle = perModule(() => allocated(nf.nf_puzzle_new()));

/** A puzzle handle that lasts until the end of the running scope. */
export function newHandle(): Pointer {
  return own(nf.nf_puzzle_new(), nf.nf_puzzle_free);
}

export function cellCount(handle: Pointer): number {
  return nf.nf_puzzle_size(handle) ** 2;
}

/** Keeps any warning of a puzzle for the caller. `index` is its place among many boards. */
export function passOnWarning(handle: Pointer, index?: number): void {
  const text = nf.nf_puzzle_warning(handle);
  if (text) noteWarning(getText(text), index);
}

/** Copies cells in, checked, since a byte would silently wrap 261 to 5. */
export function putCells(name: string, cells: unknown, high = MAX_SIZE, width: 1 | 2 | 4 = 1) {
  const values = Array.from(list(name, cells), (value, index) =>
    Number.isInteger(value) && (value as number) >= 0 && (value as number) <= high
      ? (value as number)
      : integer(`${name}[${index}]`, value ?? 0, 0, high),
  );
  return [putArray(values, width), values.length] as const;
}

/** Copies a list of values for each cell in, as masks. */
export function putCandidates(candidates: unknown, size: number) {
  const masks = Array.from(list("candidates", candidates), (values, cell) =>
    Array.from(list(`candidates[${cell}]`, values)).reduce<number>(
      (mask, value) =>
        mask | (1 << (integer(`a value of candidates[${cell}]`, value, 1, size) - 1)),
      0,
    ),
  );
  return [putArray(masks, 4), masks.length] as const;
}

export function getCandidates(masks: Pointer, size: number): number[][] {
  const values = Array.from({ length: size }, (_, bit) => bit + 1);
  return getArray(masks, size * size, 4).map((mask) =>
    values.filter((value) => mask & (1 << (value - 1))),
  );
}

function loadText(handle: Pointer, text: string, options: types.ReadOptions): void {
  if (
    (options.rules ?? options.box ?? options.symbols ?? options.format ?? options.column) == null
  ) {
    check(nf.nf_parse(context, ...putText(text), handle));
    return;
  }
  let seen = false;
  for (const record of records(openReader(text, options))) {
    if (record.error) throw record.error;
    if (seen) throw new NinefoldError("syntax", `line ${record.line}: more than one puzzle`);
    check(nf.nf_puzzle_copy(handle, record.puzzle));
    seen = true;
  }
}

/** The library takes a list of values as one number, with two decimal digits for each. */
function packValues(values: unknown): number {
  const listed = Array.from(list("a clue's values", values));
  if (listed.length > 4) refuse("a clue lists at most four values");
  return listed.reduce<number>(
    (packed, value) => 100 * packed + integer("a clue's listed value", value, 1, MAX_SIZE),
    0,
  );
}

function addClue(handle: Pointer, clue: unknown): void {
  checkNames("clue field", clue, ["kind", "value", "values", "cells"]);
  const { kind, value = 0, values, cells } = clue as Partial<types.Clue>;
  const name = putText(string("a clue's kind", kind));
  check(
    nf.nf_puzzle_add_clue(
      context,
      handle,
      result((out) => nf.nf_parse_clue_kind(context, ...name, out)),
      values ? packValues(values) : integer("a clue's value", value, -(2 ** 31), 2 ** 31 - 1),
      ...putCells("a clue's cells", cells, cellCount(handle) - 1, 2),
    ),
  );
}

function loadGivens(handle: Pointer, puzzle: Fields, options: types.ReadOptions): void {
  const { givens } = puzzle;
  const box = options.box ?? puzzle.box;
  if (typeof givens === "string") {
    loadText(handle, givens, { box, symbols: options.symbols ?? puzzle.symbols });
  }
  const length = typeof givens === "string" ? cellCount(handle) : list("givens", givens).length;
  const size = puzzle.size ?? Math.sqrt(length);
  if (size * size !== length || !Number.isInteger(size)) {
    const grid = puzzle.size === undefined ? "square grid" : `grid of size ${shown(size)}`;
    refuse(`${length} cells do not make a ${grid}`);
  }
  if (typeof givens === "string") return;
  check(nf.nf_puzzle_reset(context, handle, size, ...boxShape(box)));
  check(nf.nf_puzzle_set_givens(context, handle, ...putCells("cells", givens, size)));
}

function loadFields(handle: Pointer, puzzle: Fields, options: types.ReadOptions): void {
  checkNames("field", puzzle, FIELDS);
  loadGivens(handle, puzzle, options);
  const [size, length] = [nf.nf_puzzle_size(handle), cellCount(handle)];
  const { regions, cages = [], clues = [], state, candidates, warning } = puzzle;
  const symbols = options.symbols ?? puzzle.symbols;
  if (regions) {
    check(nf.nf_puzzle_set_regions(context, handle, ...putCells("regions", regions, NO_REGION)));
  }
  for (const cage of Array.from(list("cages", cages)) as (types.Cage | undefined)[]) {
    const sum = integer("a cage's sum", cage?.sum, 0, 2 ** 15);
    const cells = putCells("a cage's cells", cage?.cells, length - 1, 2);
    check(nf.nf_puzzle_add_cage(context, handle, sum, ...cells));
  }
  for (const clue of Array.from(list("clues", clues))) addClue(handle, clue);
  const rules = nf.nf_puzzle_rules(handle) | ruleMask(puzzle.rules) | ruleMask(options.rules);
  if (rules) check(nf.nf_puzzle_set_rules(context, handle, rules));
  if (candidates) {
    check(nf.nf_puzzle_set_candidates(context, handle, ...putCandidates(candidates, size)));
  }
  if (symbols !== undefined) {
    check(nf.nf_puzzle_set_symbols(context, handle, ...putText(string("symbols", symbols))));
  }
  if (state) {
    const cells: readonly [Pointer, number] =
      typeof state === "string" ? loadAnswer(state, handle) : putCells("state", state, size);
    check(nf.nf_puzzle_set_state(context, handle, ...cells));
  }
  if (warning !== undefined) {
    check(nf.nf_puzzle_set_warning(context, handle, ...putText(string("warning", warning))));
  }
}

function flatten(rows: readonly unknown[]): unknown[] {
  return Array.from(rows).flatMap((row, index) => {
    const cells = list(`row ${index + 1}`, row);
    if (cells.length !== rows.length) {
      refuse(`row ${index + 1} has ${cells.length} cells, but there are ${rows.length} rows`);
    }
    return Array.from(cells);
  });
}

export const PLAIN_LINE = /^[.0-9]{81}$/;
const CLASSIC_ROWS = /^\[(\[("[.1-9]",?){9}\],?){9}\]$/;

/** The commonest rows become a line, which is quicker to read, and all that `core` reads. */
function rowsAsText(rows: unknown, { format, column }: types.ReadOptions): string {
  const text = JSON.stringify(rows);
  return (format ?? column) == null && CLASSIC_ROWS.test(text) ? text.replace(/[^.\d]/g, "") : text;
}

type Kind = "text" | "bytes" | "numbers" | "rows" | "symbol rows" | "object";

const isString = (value: unknown): boolean => typeof value === "string";

function kindOf(input: unknown): Kind {
  if (typeof input === "string") return "text";
  if (ArrayBuffer.isView(input)) return "bytes";
  if (Array.isArray(input)) {
    if (input.some(isString)) {
      refuse("an array of strings is not a puzzle: join its lines, or use a bulk call for a list");
    }
    if (typeof input[0] !== "object" || input[0] === null) return "numbers";
    return input.some((row) => Array.isArray(row) && row.some(isString)) ? "symbol rows" : "rows";
  }
  if (typeof input === "object" && input !== null && "givens" in input) return "object";
  if (typeof input === "object" && input !== null && "puzzle" in input) {
    refuse("this is a result and not a puzzle: pass its `puzzle`");
  }
  return refuse(
    `the puzzle is ${shown(input)}, but must be a string, rows, cells or an object with givens`,
  );
}

/** Whether a puzzle's cells are characters, and not numbers. */
export function hasSymbols(input: unknown): boolean {
  return ["text", "symbol rows"].includes(kindOf(input));
}

/** How to read an answer's characters: on the puzzle's grid, whatever they seem to be. */
export function answerOptions(puzzle: Pointer): types.ReadOptions {
  return {
    symbols: getText(nf.nf_puzzle_symbols(puzzle)),
    box: [nf.nf_puzzle_box_rows(puzzle), nf.nf_puzzle_box_columns(puzzle)],
  };
}

/** An answer's cells. */
export function loadAnswer(answer: types.PuzzleInput, puzzle: Pointer): [Pointer, number] {
  const isPlain =
    typeof answer === "string" &&
    PLAIN_LINE.test(answer) &&
    getText(nf.nf_puzzle_symbols(puzzle)) === "123456789";
  const options = hasSymbols(answer) && !isPlain ? answerOptions(puzzle) : {};
  const { handle, count } = new Loaded(answer, options, newHandle());
  return [nf.nf_puzzle_state(handle) || nf.nf_puzzle_givens(handle), count];
}

export function toObject(handle: Pointer): types.Puzzle {
  return json((out) => nf.nf_puzzle_json(context, handle, out)) as types.Puzzle;
}

export function toLine(handle: Pointer): string {
  return written((out) => nf.nf_write_line(context, handle, out));
}

/** A caller's puzzle, now in the library. */
export class Loaded<P extends types.PuzzleInput> {
  readonly #kind: Kind;
  readonly size: number;
  readonly count: number;

  constructor(
    input: P,
    options: types.ReadOptions,
    readonly handle = sharedHandle(),
    index?: number,
  ) {
    this.#kind = kindOf(input);
    if (this.#kind === "text") loadText(handle, input as string, options);
    else if (this.#kind === "object") loadFields(handle, input as Fields, options);
    else if (this.#kind === "symbol rows") loadText(handle, rowsAsText(input, options), options);
    else {
      const givens = this.#kind === "rows" ? flatten(input as unknown[]) : input;
      loadFields(handle, { givens: givens as number[] }, options);
    }
    passOnWarning(handle, index);
    this.size = nf.nf_puzzle_size(handle);
    this.count = this.size ** 2;
  }

  /** Cells of this grid, in the caller's kind. */
  cells(at: Pointer): types.CellsLike<P> {
    return this.#inKind(at) as types.CellsLike<P>;
  }

  /** The same for a solution, which is all zeros if there is none. */
  solution(at: Pointer): types.CellsLike<P> | null {
    return bytes()[at] ? this.cells(at) : null;
  }

  /** The puzzle as it now stands, in the caller's kind. */
  puzzle(): types.PuzzleLike<P> {
    if (this.#kind === "text") return toLine(this.handle) as types.PuzzleLike<P>;
    if (this.#kind === "object") return toObject(this.handle) as types.PuzzleLike<P>;
    return this.#inKind(nf.nf_puzzle_givens(this.handle)) as types.PuzzleLike<P>;
  }

  #inKind(at: Pointer): unknown {
    const { handle, size, count } = this;
    const rows = () => Array.from({ length: size }, (_, row) => getArray(at + row * size, size));
    switch (this.#kind) {
      case "text":
        return written((out) => nf.nf_write_cells(context, handle, at, count, out));
      case "bytes":
        return bytes().slice(at, at + count);
      case "rows":
        return rows();
      case "symbol rows": {
        const symbols = "." + getText(nf.nf_puzzle_symbols(handle));
        return rows().map((row) => row.map((value) => symbols.charAt(value)));
      }
      case "numbers":
      case "object":
        return getArray(at, count);
    }
  }
}
