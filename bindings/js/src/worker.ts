/** `ninefold/worker`: every call as a promise. The options of each also take a `signal`. */
import type * as calls from "./calls.js";
import { type Failure, toError } from "./threads/messages.js";
import type { Abortable } from "./threads/pool.js";
import { callInWorker } from "./threads/remote.js";
import type * as types from "./types.js";

export { type ErrorCode, NinefoldError } from "./errors.js";
export type { Abortable } from "./threads/pool.js";
export type * from "./types.js";

type Calls = Omit<typeof calls, "NinefoldError">;
type Name = keyof Calls;

type Options<N extends Name> =
  Required<Parameters<Calls[N]>> extends [...unknown[], infer Last] ? Last & Abortable : Abortable;
type Leading<N extends Name> =
  Required<Parameters<Calls[N]>> extends [...infer First, unknown] ? First : [];
type Later<N extends Name> = (
  ...args: [...Leading<N>, options?: Options<N>]
) => Promise<ReturnType<Calls[N]>>;

/** The results that follow the kind of the input, which `ReturnType` would forget. */
interface InKind<P> {
  solve: types.Solved<P>;
  solveAll: types.AllSolved<P>;
  explain: types.Explained<P>;
  minimize: types.Minimized<P>;
  shuffle: types.PuzzleLike<P>;
  canonical: types.PuzzleLike<P>;
  trace: types.Trace<P, types.ReasonedMove>;
  solveMany: types.ManySolved<P>;
  minimizeMany: types.ManyMinimized<P>;
  shuffleMany: types.BoardsLike<P>;
  canonicalMany: types.BoardsLike<P>;
}

/** The calls that check the spelling of names, which `Parameters` would forget. */
interface Spelling {
  generate: <T extends string, R extends string>(
    options?: types.GenerateOptions<T, R> & Abortable,
  ) => Promise<types.Generated>;
  generateMany: <T extends string, R extends string>(
    total: number,
    options?: types.GenerateOptions<T, R> & { distinct?: boolean } & Abortable,
  ) => Promise<types.ManyGenerated>;
  hint: <T extends string>(
    puzzle: types.PuzzleInput,
    options?: types.HintOptions<T> & Abortable,
  ) => Promise<types.Hinted>;
  hints: <T extends string>(
    puzzle: types.PuzzleInput,
    options?: types.HintsOptions<T> & Abortable,
  ) => Promise<types.Hints>;
}

type Remote<N extends Name> = N extends keyof InKind<unknown>
  ? <P extends Parameters<Calls[N]>[0]>(input: P, options?: Options<N>) => Promise<InKind<P>[N]>
  : N extends keyof Spelling
    ? Spelling[N]
    : Later<N>;

function remote<N extends Name>(name: N): Remote<N> {
  return ((...args: unknown[]) => callInWorker(name, args)) as Remote<N>;
}

export const about = remote("about");
export const booklet = remote("booklet");
export const candidates = remote("candidates");
export const canonical = remote("canonical");
export const canonicalMany = remote("canonicalMany");
export const count = remote("count");
export const countMany = remote("countMany");
export const diagnose = remote("diagnose");
export const drawSvg = remote("drawSvg");
export const drawText = remote("drawText");
export const explain = remote("explain");
export const generate = remote("generate");
export const generateMany = remote("generateMany");
export const hint = remote("hint");
export const hints = remote("hints");
export const isMinimal = remote("isMinimal");
export const legend = remote("legend");
export const minimize = remote("minimize");
export const minimizeMany = remote("minimizeMany");
export const pack = remote("pack");
export const parse = remote("parse");
export const rate = remote("rate");
export const rateMany = remote("rateMany");
export const rulesInWords = remote("rulesInWords");
export const shuffle = remote("shuffle");
export const shuffleMany = remote("shuffleMany");
export const solve = remote("solve");
export const solveAll = remote("solveAll");
export const solveMany = remote("solveMany");
export const solveOrderMany = remote("solveOrderMany");
export const spares = remote("spares");
export const trace = remote("trace");
export const trueCandidates = remote("trueCandidates");
export const unpack = remote("unpack");
export const validate = remote("validate");
export const validateMany = remote("validateMany");
export const verify = remote("verify");
export const verifyMany = remote("verifyMany") as Later<"verifyMany"> &
  ((
    boards: types.Boards,
    answers: ArrayLike<unknown>,
    options: Omit<Options<"verifyMany">, "share"> & { share: true },
  ) => Promise<types.ManyScored>);

export const convert = remote("convert") as (
  puzzle: types.PuzzleInput,
  to?: types.WritableFormat,
  options?: Options<"convert">,
) => Promise<string>;

export const read: Later<"read"> = async (...args) => {
  const records = (await callInWorker("read", args)) as { error: Failure | null }[];
  return records.map(
    (record) => ({ ...record, error: record.error && toError(record.error) }) as types.PuzzleRecord,
  );
};
