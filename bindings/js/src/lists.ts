/** Bulk calls on lists whose puzzles differ in shape or have warnings, so that each needs a handle. */
import { atBoard, fromBoard } from "./boards.js";
import { check, context } from "./call.js";
import { refuse, shown } from "./errors.js";
import { toRated } from "./logic.js";
import { getArray, getUint64, putArray, scope, scratch } from "./memory.js";
import { verdicts } from "./names.js";
import { nf, type Pointer, type Status } from "./native.js";
import { Loaded, newHandle } from "./puzzle.js";
import type * as types from "./types.js";
import { boardWarnings } from "./warnings.js";

/** The module's memory never shrinks, and each handle takes tens of kilobytes of it. */
const CHUNK = 256;

/** Some of a list's puzzles, in the library. */
interface Chunk {
  /** The number of the first one in the whole list. */
  first: number;
  puzzles: Loaded<string>[];
  /** The array of their handles, and its length. */
  handles: Pointer;
  count: number;
  /** Room for a byte for each. */
  codes: Pointer;
}

function verdictsOf({ codes, count }: Chunk): types.Verdict[] {
  return getArray(codes, count).map((code) => verdicts.name(code));
}

export class MixedList {
  constructor(
    private readonly texts: readonly string[],
    private readonly options: types.ShapeOptions,
  ) {}

  #load(text: string, index: number): Loaded<string> {
    const loaded = new Loaded(text, this.options, newHandle(), index);
    const { size = loaded.size } = this.options;
    if (size !== loaded.size) refuse(`it is of size ${loaded.size}, not ${shown(size)}`);
    return loaded;
  }

  /** Runs `work` on each chunk, and joins the results. */
  #flatMap<T>(work: (chunk: Chunk) => T[]): T[] {
    const results: T[] = [];
    for (let first = 0; first < this.texts.length; first += CHUNK) {
      scope(() => {
        const texts = this.texts.slice(first, first + CHUNK);
        const puzzles = texts.map((text, index) =>
          atBoard(first + index, () => this.#load(text, first + index)),
        );
        const handles = putArray(
          puzzles.map(({ handle }) => handle),
          4,
        );
        const count = puzzles.length;
        const chunk = { first, puzzles, handles, count, codes: scratch(count) };
        results.push(...fromBoard(first, () => work(chunk)));
      });
    }
    return results;
  }

  /** The same for a call that gives a verdict and one other result for each puzzle. */
  #withVerdicts<T>(work: (chunk: Chunk) => T[]): [types.Verdict[], T[]] {
    const found: types.Verdict[] = [];
    const results = this.#flatMap((chunk) => {
      const part = work(chunk);
      found.push(...verdictsOf(chunk));
      return part;
    });
    return [found, results];
  }

  solve(): [types.Verdict[], (string | null)[]] {
    return this.#withVerdicts(({ puzzles, handles, count, codes }) => {
      let cells = scratch(puzzles.reduce((total, puzzle) => total + puzzle.count, 0));
      check(nf.nf_solve_puzzles(context, handles, count, cells, codes));
      return puzzles.map((puzzle) => {
        const solution = puzzle.solution(cells);
        cells += puzzle.count;
        return solution;
      });
    });
  }

  count(limit: bigint): [types.Verdict[], number[]] {
    return this.#withVerdicts(({ puzzles, handles, count, codes }) => {
      const counts = scratch(count * BigUint64Array.BYTES_PER_ELEMENT);
      check(nf.nf_count_puzzles(context, handles, count, limit, counts, codes));
      return puzzles.map((_, index) => Number(getUint64(counts, index)));
    });
  }

  minimize(symmetry: number, seed: bigint): [types.Verdict[], string[]] {
    return this.#withVerdicts(({ puzzles, handles, count, codes }) => {
      check(nf.nf_minimize_puzzles(context, handles, count, symmetry, seed, codes));
      return puzzles.map((puzzle) => puzzle.puzzle());
    });
  }

  /** What `work` makes of each puzzle. */
  map<T>(work: (puzzle: Loaded<string>, index: number) => T): T[] {
    return this.#flatMap(({ first, puzzles }) =>
      puzzles.map((puzzle, index) => atBoard(index, () => work(puzzle, first + index))),
    );
  }

  /** Each puzzle after a call that changes it in place. */
  change(work: (handle: Pointer, index: number) => Status): string[] {
    return this.map((puzzle, index) => {
      check(work(puzzle.handle, index));
      return puzzle.puzzle();
    });
  }

  validate(): boolean[] {
    return this.#flatMap(({ handles, count, codes }) => {
      check(nf.nf_validate_puzzles(context, handles, count, codes));
      return getArray(codes, count).map(Boolean);
    });
  }

  rate(): types.Rated[] {
    const rated = this.#flatMap(({ handles, count }) =>
      toRated(count, (ratings) => nf.nf_rate_puzzles(context, handles, count, ratings)),
    );
    for (const { index, message } of boardWarnings())
      (rated[index] as types.Rated).warning = message;
    return rated;
  }
}
