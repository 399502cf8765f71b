/** Calls on many boards at once, which run on the vector engine. */
import { Batch, inChunks, MixedShapes, newShape, SHAPE } from "./boards.js";
import { call, context, DECIDING } from "./call.js";
import { integer, NinefoldError, uint64 } from "./errors.js";
import { canonicalize, gaveUp, isBySolution, newRecipe, RECIPE, seedOf } from "./generate.js";
import { MixedList } from "./lists.js";
import { toRated } from "./logic.js";
import { own } from "./memory.js";
import { forms, symmetries, verdicts } from "./names.js";
import { nf, NULL, OK, type Pointer } from "./native.js";
import { cellCount } from "./puzzle.js";
import { limitOf } from "./search.js";
import type * as types from "./types.js";
import { boardWarnings } from "./warnings.js";

type Options<More = unknown> = types.ShapeOptions & More;

function verdictNames(codes: Uint8Array): types.Verdict[] {
  const names = new Array<types.Verdict>(codes.length);
  codes.forEach((code, index) => (names[index] = verdicts.name(code)));
  return names;
}

/**
 * Boards of one shape take the vector engine. Strings that differ in shape get a handle each, and
 * so do those with warnings, which bare cells would hide from the library.
 */
export function gather<B extends types.Boards>(boards: B, options: Options): Batch<B> | MixedList {
  try {
    const batch = new Batch(boards, options);
    if (boardWarnings().length === 0 || options.shape !== undefined) return batch;
  } catch (error) {
    if (!(error instanceof MixedShapes) || options.shape !== undefined) throw error;
  }
  return new MixedList(boards as readonly string[], options);
}

/** `solve` for many boards, and far faster. */
export function solveMany<B extends types.Boards>(
  boards: B,
  options: Options<types.VerdictOptions & { any?: boolean }> = {},
): types.ManySolved<B> {
  return call(options, [...SHAPE, ...DECIDING, "any"], () => {
    const batch = gather(boards, options);
    if (batch instanceof MixedList) {
      const [verdicts, solutions] = batch.solve();
      return { verdicts, solutions: solutions as types.SolutionsLike<B> };
    }
    const [solutions, codes] = [new Uint8Array(batch.cells.length), new Uint8Array(batch.count)];
    inChunks(batch.count, ({ count, input, output }) =>
      nf.nf_solve_many(
        context,
        batch.shape,
        input(batch.cells),
        count,
        output(solutions),
        output(codes),
      ),
    );
    return { verdicts: verdictNames(codes), solutions: batch.solutions(solutions) };
  });
}

/** For each board, whether its givens break no rule. */
export function validateMany(
  boards: types.Boards,
  options: Options<types.KeysOnlyOptions> = {},
): boolean[] {
  return call(options, [...SHAPE, "keysOnly"], () => {
    const batch = gather(boards, options);
    if (batch instanceof MixedList) return batch.validate();
    const { shape, cells, count: total } = batch;
    const valid = new Uint8Array(total);
    inChunks(total, ({ count, input, output }) =>
      nf.nf_validate_many(context, shape, input(cells), count, output(valid)),
    );
    return Array.from(valid, Boolean);
  });
}

/** `count` for many boards. A count equal to the limit means "at least". */
export function countMany(
  boards: types.Boards,
  options: Options<types.VerdictOptions & { limit?: number | bigint }> = {},
): types.ManyCounted {
  return call(options, [...SHAPE, ...DECIDING, "limit"], () => {
    const batch = gather(boards, options);
    const limit = limitOf(options);
    if (batch instanceof MixedList) {
      const [verdicts, counts] = batch.count(limit);
      return { verdicts, counts };
    }
    const { shape, cells, count: total } = batch;
    const [counts, codes] = [new BigUint64Array(total), new Uint8Array(total)];
    const countBytes = new Uint8Array(counts.buffer);
    inChunks(total, ({ count, input, output }) =>
      nf.nf_count_many(
        context,
        shape,
        input(cells),
        count,
        limit,
        output(countBytes),
        output(codes),
      ),
    );
    return { verdicts: verdictNames(codes), counts: Array.from(counts, Number) };
  });
}

/** `rate` for many boards. */
export function rateMany(
  boards: types.Boards,
  options: Options<types.VerdictOptions> = {},
): types.Rated[] {
  return call(options, [...SHAPE, ...DECIDING], () => {
    const batch = gather(boards, options);
    if (batch instanceof MixedList) return batch.rate();
    const { shape, cells, count: total } = batch;
    const rated: types.Rated[] = [];
    inChunks(total, ({ count, input }) => {
      const part = toRated(count, (out) =>
        nf.nf_rate_many(context, shape, input(cells), count, out),
      );
      rated.push(...part);
      return OK;
    });
    return rated;
  });
}

type Made = Omit<types.ManyGenerated, "seed">;

function generateRun(recipe: Pointer, width: number, start: bigint, total: number): Made {
  const [boards, solutions] = [new Uint8Array(total * width), new Uint8Array(total * width)];
  const codes = new Uint8Array(total);
  inChunks(total, ({ first, count, output }) => {
    const outputs = [output(boards), output(solutions), NULL, output(codes)] as const;
    return nf.nf_generate_many(context, recipe, start + BigInt(first), 1n, count, ...outputs);
  });
  if (codes.includes(verdicts.value("verdict", "undecided"))) gaveUp();
  return { boards, solutions };
}

/** Passes over repeats, and makes up for them with later indices. */
function generateDistinct(recipe: Pointer, shape: Pointer, start: bigint, total: number): Made {
  const [seen, width] = [own(nf.nf_seen_new(), nf.nf_seen_free), cellCount(shape)];
  const [boards, solutions] = [new Uint8Array(total * width), new Uint8Array(total * width)];
  for (let kept = 0, next = start; kept < total;) {
    if (nf.nf_seen_exhausted(seen))
      throw new NinefoldError("limit", `only ${kept} distinct puzzles were found`);
    const isNew = new Uint8Array(total - kept);
    const made = generateRun(recipe, width, next, isNew.length);
    next += BigInt(isNew.length);
    inChunks(isNew.length, ({ count, input, output }) =>
      nf.nf_seen_add_many(context, seen, shape, input(made.boards), count, output(isNew)),
    );
    isNew.forEach((keeps, index) => {
      if (!keeps) return;
      const [from, to] = [index * width, kept++ * width];
      boards.set(made.boards.subarray(from, from + width), to);
      solutions.set(made.solutions.subarray(from, from + width), to);
    });
  }
  return { boards, solutions };
}

/**
 * Puzzles `index` onward of `generate`. Boards cannot hold regions or clues. With `distinct`, repeats
 * are passed over; only small sizes have them.
 */
export function generateMany<T extends string, R extends string>(
  total: number,
  options: types.GenerateOptions<T, R> & { distinct?: boolean } = {},
): types.ManyGenerated {
  return call(options, [...RECIPE, "distinct"], () => {
    const seed = seedOf(options);
    const recipe = newRecipe(options, seed);
    const start = uint64("index", options.index ?? 0);
    const shape = newShape({ size: options.size, box: options.box });
    integer("the number of puzzles", total, 0, Math.floor(2 ** 31 / cellCount(shape)));
    const made = options.distinct
      ? generateDistinct(recipe, shape, start, total)
      : generateRun(recipe, cellCount(shape), start, total);
    return { ...made, seed };
  });
}

/** `minimize` for many boards. */
export function minimizeMany<B extends types.Boards>(
  boards: B,
  options: Options<Omit<types.MinimizeOptions, keyof types.ReadOptions>> = {},
): types.ManyMinimized<B> {
  return call(options, [...SHAPE, ...DECIDING, "symmetry", "seed"], () => {
    const batch = gather(boards, options);
    const symmetry = symmetries.value("symmetry", options.symmetry);
    const seed = uint64("seed", seedOf(options, 0));
    if (batch instanceof MixedList) {
      const [verdicts, minimized] = batch.minimize(symmetry, seed);
      return { verdicts, boards: minimized as types.BoardsLike<B> };
    }
    const [minimized, codes] = [new Uint8Array(batch.cells.length), new Uint8Array(batch.count)];
    inChunks(batch.count, ({ count, input, output }) => {
      const cells = input(batch.cells);
      const outputs = [output(minimized), output(codes)] as const;
      return nf.nf_minimize_many(context, batch.shape, cells, count, symmetry, seed, ...outputs);
    });
    return { verdicts: verdictNames(codes), boards: batch.puzzles(minimized) };
  });
}

/** `shuffle` for many boards, each with the next index. The same seed suits their solutions. */
export function shuffleMany<B extends types.Boards>(
  boards: B,
  options: Options<Omit<types.ShuffleOptions, keyof types.ReadOptions>> = {},
): types.BoardsLike<B> {
  return call(options, [...SHAPE, ...DECIDING, "seed", "index"], () => {
    const batch = gather(boards, options);
    const [seed, start] = [uint64("seed", seedOf(options)), uint64("index", options.index ?? 0)];
    if (batch instanceof MixedList) {
      return batch.change((handle, index) =>
        nf.nf_shuffle(context, handle, seed, start + BigInt(index), NULL, 0),
      ) as types.BoardsLike<B>;
    }
    const shuffled = new Uint8Array(batch.cells.length);
    inChunks(batch.count, ({ first, count, input, output }) => {
      const [cells, index] = [input(batch.cells), start + BigInt(first)];
      return nf.nf_shuffle_many(
        context,
        batch.shape,
        cells,
        count,
        seed,
        index,
        1n,
        output(shuffled),
      );
    });
    return batch.puzzles(shuffled);
  });
}

/** `canonical` for many boards. */
export function canonicalMany<B extends types.Boards>(
  boards: B,
  options: Pick<types.CanonicalOptions, "form" | "by"> &
    types.WarningOptions &
    types.VerdictOptions = {},
): types.BoardsLike<B> {
  return call(options, [...DECIDING, "form", "by", "onWarning"], () => {
    const batch = gather(boards, {});
    const [form, bySolution] = [forms.value("form", options.form), isBySolution(options)];
    if (batch instanceof MixedList) {
      return batch.change((handle) => canonicalize(handle, options)) as types.BoardsLike<B>;
    }
    const canonical = new Uint8Array(batch.cells.length);
    inChunks(batch.count, ({ count, input, output }) =>
      bySolution
        ? nf.nf_canon_solutions(
            context,
            batch.shape,
            input(batch.cells),
            count,
            output(canonical),
            NULL,
          )
        : nf.nf_canon_many(
            context,
            batch.shape,
            input(batch.cells),
            count,
            form,
            output(canonical),
          ),
    );
    return batch.puzzles(canonical);
  });
}
