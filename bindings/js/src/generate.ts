/** Making puzzles: from a seed, by removing givens, or as an equivalent of another. */
import { call, check, context, DECIDING, json, LIMITS, result, written } from "./call.js";
import { integer, list, NinefoldError, refuse, shown, string, uint64 } from "./errors.js";
import { bytes, own, putText, scratch } from "./memory.js";
import { forms, removals, symmetries, verdicts } from "./names.js";
import { nf, NULL, type Pointer, type Status } from "./native.js";
import { cellCount, Loaded, MAX_CELLS, sharedHandle, toLine } from "./puzzle.js";
import { boxShape, joinNames, READING } from "./reader.js";
import type * as types from "./types.js";

/** Each setting of a recipe, from an option's value to the text that the library reads. */
const SETTINGS: Record<string, (name: string, value: unknown) => string> = {
  seed: (name, seed) => String(uint64(name, seed)),
  size: (name, size) => String(integer(name, size, 4, 25)),
  box: (_, box) => boxShape(box as types.ReadOptions["box"]).join("x"),
  rules: joinNames,
  symmetry: string,
  clues: rangeText,
  level: joinNames,
  min: (name, rating) => ratingText(name, rating, 0),
  max: (name, rating) => ratingText(name, rating, 1),
  technique: joinNames,
  ladder: string,
  full: (_, full) => String(Boolean(full)),
  minimal: (_, minimal) => String(Boolean(minimal)),
};

export const RECIPE = [...Object.keys(SETTINGS), "index", ...LIMITS];

const SETTING_SEED = 1;

/** The number that the library takes text for. */
function seedFromText(text: string): number | bigint {
  const recipe = own(nf.nf_recipe_new(), nf.nf_recipe_free);
  check(nf.nf_recipe_set_text(context, recipe, putText("seed")[0], ...putText(text)));
  const seed = BigInt.asUintN(64, nf.nf_recipe_get(recipe, SETTING_SEED));
  return seed < 2 ** 53 ? Number(seed) : seed;
}

/** The caller's seed as a number. The default is a fresh one that JavaScript holds exactly. */
export function seedOf(
  { seed }: { seed?: types.Seed },
  otherwise = Math.floor(Math.random() * 2 ** 53),
): number | bigint {
  return typeof seed === "string" ? seedFromText(seed) : (seed ?? otherwise);
}

function ratingText(name: string, rating: unknown, lowest: number): string {
  if (typeof rating === "number" && rating >= lowest) return String(Math.round(10 * rating) / 10);
  return refuse(`${name} is ${shown(rating)}, but must be a rating such as 7.2`);
}

/** A number, or the two ends of a range, where null leaves an end open. */
function rangeText(name: string, range: unknown): string {
  const ends = typeof range === "number" ? [range, range] : Array.from(list(name, range));
  if (ends.length !== 2) refuse(`${name} must be a number, or the fewest and the most`);
  const [fewest, most = null] = ends;
  const start = integer(name, fewest ?? 0, 0, MAX_CELLS);
  return most === null ? `${start}-` : `${start}-${integer(name, most, 0, MAX_CELLS)}`;
}

export function newRecipe<T extends string, R extends string>(
  options: types.GenerateOptions<T, R>,
  seed: number | bigint,
): Pointer {
  const recipe = own(nf.nf_recipe_new(), nf.nf_recipe_free);
  for (const [name, toText] of Object.entries(SETTINGS)) {
    const value = name === "seed" ? seed : options[name as keyof types.GenerateOptions];
    if (value === undefined) continue;
    const [key] = putText(name);
    check(nf.nf_recipe_set_text(context, recipe, key, ...putText(toText(name, value))));
  }
  return recipe;
}

export function gaveUp(): never {
  throw new NinefoldError(
    "undecided",
    "the budget or the timeout ran out before a puzzle was made",
  );
}

/** Makes a puzzle with exactly one solution. It depends only on the options, seed and index. */
export function generate<T extends string, R extends string>(
  options: types.GenerateOptions<T, R> = {},
): types.Generated {
  return call(options, RECIPE, () => {
    const seed = seedOf(options);
    const recipe = newRecipe(options, seed);
    const index = uint64("index", options.index ?? 0);
    const [handle, cells] = [sharedHandle(), scratch(MAX_CELLS)];
    const verdict = result((out) =>
      nf.nf_generate(context, recipe, index, handle, cells, MAX_CELLS, NULL, out),
    );
    if (verdicts.name(verdict) === "undecided") gaveUp();
    const solution = written((out) =>
      nf.nf_write_cells(context, handle, cells, cellCount(handle), out),
    );
    return { puzzle: toLine(handle), solution, seed };
  });
}

/** Removes givens, clues or both until none can be spared, if the puzzle has one solution. */
export function minimize<P extends types.PuzzleInput>(
  puzzle: P,
  options: types.MinimizeOptions & { remove?: types.Removal } = {},
): types.Minimized<P> {
  return call(options, [...READING, ...DECIDING, "remove", "symmetry", "seed"], () => {
    const loaded = new Loaded(puzzle, options);
    const symmetry = symmetries.value("symmetry", options.symmetry);
    const seed = uint64("seed", seedOf(options, 0));
    const removal = removals.value("remove", options.remove);
    const verdict = result((out) =>
      nf.nf_minimize_by(context, loaded.handle, removal, symmetry, seed, out),
    );
    return { verdict: verdicts.name(verdict), puzzle: loaded.puzzle() };
  });
}

/** Whether a puzzle has one solution, and no given to spare. */
export function isMinimal(
  puzzle: types.PuzzleInput,
  options: Omit<types.MinimizeOptions, "seed"> = {},
): types.Minimality {
  return call(options, [...READING, ...DECIDING, "symmetry"], () => {
    const { handle } = new Loaded(puzzle, options);
    const symmetry = symmetries.value("symmetry", options.symmetry);
    const minimal = scratch(1);
    const verdict = result((out) => nf.nf_is_minimal(context, handle, symmetry, minimal, out));
    return { verdict: verdicts.name(verdict), minimal: bytes()[minimal] !== 0 };
  });
}

/** The givens and clues without which a puzzle would keep its one solution. */
export function spares(
  puzzle: types.PuzzleInput,
  options: Omit<types.MinimizeOptions, "seed"> = {},
): types.Spares {
  return call(options, [...READING, ...DECIDING, "symmetry"], () => {
    const { handle } = new Loaded(puzzle, options);
    const symmetry = symmetries.value("symmetry", options.symmetry);
    const all = removals.value("remove", "all");
    const found = result((out) => nf.nf_find_spares(context, handle, all, symmetry, out));
    return json((out) => nf.nf_spares_json(context, handle, found, out)) as types.Spares;
  });
}

/** A random equivalent. The same seed and index do the same to the puzzle's solution. */
export function shuffle<P extends types.PuzzleInput>(
  puzzle: P,
  options: types.ShuffleOptions = {},
): types.PuzzleLike<P> {
  return call(options, [...READING, ...DECIDING, "seed", "index"], () => {
    const loaded = new Loaded(puzzle, options);
    const [seed, index] = [uint64("seed", seedOf(options)), uint64("index", options.index ?? 0)];
    check(nf.nf_shuffle(context, loaded.handle, seed, index, NULL, 0));
    return loaded.puzzle();
  });
}

export function isBySolution({ by = "puzzle" }: { by?: unknown }): boolean {
  if (by !== "puzzle" && by !== "solution")
    refuse(`by is ${shown(by)}, but must be puzzle or solution`);
  return by === "solution";
}

export function canonicalize(handle: Pointer, options: types.CanonicalOptions): Status {
  const form = forms.value("form", options.form);
  return isBySolution(options)
    ? nf.nf_canon_solution(context, handle)
    : nf.nf_canon(context, handle, form);
}

/** The form that all equivalents of a classic 9x9 share; or that of its one solution. */
export function canonical<P extends types.PuzzleInput>(
  puzzle: P,
  options: types.CanonicalOptions = {},
): types.PuzzleLike<P> {
  return call(options, [...READING, ...DECIDING, "form", "by"], () => {
    const loaded = new Loaded(puzzle, options);
    check(canonicalize(loaded.handle, options));
    return loaded.puzzle();
  });
}
