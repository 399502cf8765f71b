/** `ninefold/core`: the commonest calls on a classic 9x9, in a small download. */
import embedded from "./core.wasm.js";
import { NinefoldError } from "./errors.js";
import { generate as generateAny } from "./generate.js";
import { compile, instantiate, within } from "./modules.js";
import type { Native } from "./native.js";
import * as search from "./search.js";

export { type ErrorCode, NinefoldError } from "./errors.js";
export type * from "./types.js";

/** The options, and the fields of a puzzle, that only the main module knows. */
const OPTIONS = ["rules", "box", "symbols", "format", "column", "algorithm", "ladder"];
const FIELDS = ["rules", "regions", "cages", "clues", "candidates"];

const compiled = compile(embedded);
let module: Native | undefined;

function leaveOut(what: string): never {
  const message = `ninefold/core does not take ${what}: import from "ninefold" for that`;
  throw new NinefoldError("unsupported", message);
}

/** The error cuts the C code short, so the module cannot be used again. */
function reachedLeftOutCode(): never {
  module = undefined;
  leaveOut("any size but 9x9, or any text but one line of 81 digits and dots");
}

function refuseAny(names: string[], kind: string, object: unknown): void {
  for (const name of names) {
    const value = (object as Record<string, { length?: number } | null> | undefined)?.[name];
    if (value && value.length !== 0) leaveOut(`the ${kind} ${name}`);
  }
}

function inCore<A extends unknown[], R>(call: (...args: A) => R): (...args: A) => R {
  return (...args) => {
    const [puzzle, options] = call === (generateAny as unknown) ? [{}, ...args] : args;
    refuseAny(FIELDS, "field", puzzle);
    refuseAny(OPTIONS, "option", options);
    return within((module ??= instantiate(compiled, reachedLeftOutCode)), () => call(...args));
  };
}

/** Whether the givens break a rule, and where. Solvability is not asked. */
export const validate = inCore(search.validate);

/** Solves a puzzle and proves the solution unique, or says why not. */
export const solve = inCore(search.solve);

/** Counts solutions, up to a limit. */
export const count = inCore(search.count);

/** Makes a puzzle with exactly one solution: the same as `ninefold` makes from these options. */
export const generate = inCore(generateAny);
