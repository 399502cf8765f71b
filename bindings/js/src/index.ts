import { instantiate } from "./modules.js";
import { select } from "./native.js";
import embedded from "./ninefold.wasm.js";

select(instantiate(embedded));

export {
  canonicalMany,
  countMany,
  generateMany,
  minimizeMany,
  rateMany,
  shuffleMany,
  solveMany,
  validateMany,
  verifyMany,
} from "./bulk.js";
export { booklet } from "./booklet.js";
export { drawSvg, drawText, legend } from "./draw.js";
export { type ErrorCode, NinefoldError } from "./errors.js";
export { canonical, generate, isMinimal, minimize, shuffle, spares } from "./generate.js";
export { diagnose, explain, hint, hints, rate } from "./logic.js";
export { about } from "./names.js";
export {
  candidates,
  count,
  solve,
  solveAll,
  trace,
  trueCandidates,
  validate,
  verify,
} from "./search.js";
export { convert, pack, parse, read, rulesInWords, unpack } from "./text.js";
export type * from "./types.js";
