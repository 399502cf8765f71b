/** Every call of the package. They go to the module that `index.ts` or `serve()` has started. */
export { verify, verifyMany } from "./answers.js";
export {
  canonicalMany,
  countMany,
  generateMany,
  minimizeMany,
  rateMany,
  shuffleMany,
  solveMany,
  validateMany,
} from "./bulk.js";
export { booklet } from "./booklet.js";
export { drawSvg, drawText, legend } from "./draw.js";
export { type ErrorCode, NinefoldError } from "./errors.js";
export { canonical, generate, isMinimal, minimize, shuffle, spares } from "./generate.js";
export { diagnose, explain, hint, hints, rate } from "./logic.js";
export { about } from "./names.js";
export { solveOrderMany } from "./orders.js";
export { candidates, count, solve, solveAll, trace, trueCandidates, validate } from "./search.js";
export { convert, pack, parse, read, rulesInWords, unpack } from "./text.js";
export type * from "./types.js";
