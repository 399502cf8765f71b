/** Judging answers. An answer may be anything: the library finds the grid in it, if there is one. */
import { atBoard, type Batch, inChunks, SHAPE } from "./boards.js";
import { gather } from "./bulk.js";
import { call, check, context, DECIDING, result } from "./call.js";
import { list, NinefoldError, refuse } from "./errors.js";
import { MixedList } from "./lists.js";
import { bytes, getDouble, putArray, putText, scope, scratch } from "./memory.js";
import { nf, type Pointer } from "./native.js";
import { cellCount, loadAnswer, Loaded, newHandle } from "./puzzle.js";
import { READING } from "./reader.js";
import { toFault } from "./search.js";
import type * as types from "./types.js";

type Answers = ArrayLike<unknown>;
type ManyOptions = types.ShapeOptions & types.VerdictOptions;

/** A tab. Cells as bytes always have smaller ones. */
const FIRST_TEXT_BYTE = 9;

/** Anything as text. Unlike JSON, it leaves the strings inside as they are. */
function spelled(answer: unknown, nested = false): string {
  if (answer === null || answer === undefined) return nested ? "null" : "";
  if (typeof answer === "string") return nested ? `"${answer}"` : answer;
  if (typeof answer === "number") return Number.isInteger(answer) ? String(answer) : "null";
  if (typeof answer === "bigint") return String(answer);
  const inside = Object.values(answer).map((each) => spelled(each, true));
  const isList = Array.isArray(answer) || ArrayBuffer.isView(answer);
  return isList ? `[${inside.join(", ")}]` : inside.map((each) => `\nkey: ${each}`).join("");
}

/** An answer is a stranger's object, and nothing that it does may stop the scoring. */
function attempt<T>(body: () => T): T | undefined {
  try {
    return body();
  } catch {
    return undefined;
  }
}

/** The cells of an answer, or else why it has none. */
function findAnswer(puzzle: Pointer, answer: unknown): Uint8Array | string {
  return scope(() => {
    const count = cellCount(puzzle);
    const load = () => loadAnswer(answer as types.PuzzleInput, puzzle);
    const grid = typeof answer === "object" ? attempt(load) : undefined;
    if (grid?.[1] === count) return bytes().slice(grid[0], grid[0] + count);

    const isText = answer instanceof Uint8Array && answer.every((byte) => byte >= FIRST_TEXT_BYTE);
    const text = isText ? new TextDecoder().decode(answer) : (attempt(() => spelled(answer)) ?? "");
    const cells = scratch(count);
    try {
      check(nf.nf_parse_answer(context, puzzle, ...putText(text), cells, count));
    } catch (error) {
      if (error instanceof NinefoldError && error.code === "syntax") return error.message;
      throw error;
    }
    return bytes().slice(cells, cells + count);
  });
}

function judge(puzzle: Pointer, cells: Uint8Array, withShare: boolean): types.Verification {
  const [answer, share] = [putArray(cells), scratch(8)];
  const found = result((out) => nf.nf_verify(context, puzzle, answer, cells.length, out));
  const fault = toFault(found, cells.length);
  if (!fault || !withShare) return { correct: !fault, fault, share: fault ? 0 : 1 };
  check(nf.nf_score(context, puzzle, answer, cells.length, share));
  return { correct: false, fault, share: getDouble(share) };
}

/**
 * Whether an answer completes the puzzle by its rules. Any right answer passes. In a reply, the
 * answer is the last whole grid, and what holds no grid is wrong.
 */
export function verify(
  puzzle: types.PuzzleInput,
  answer: unknown,
  options: types.LogicOptions = {},
): types.Verification {
  return call(options, [...READING, ...DECIDING], () => {
    const { handle } = new Loaded(puzzle, options);
    const found = findAnswer(handle, answer);
    if (typeof found !== "string") return judge(handle, found, true);
    const fault = { kind: "unreadable" as const, message: found, value: 0, house: null };
    return { correct: false, fault: { ...fault, cells: [], marked: [] }, share: 0 };
  });
}

/** A cell that holds no value, such as the label -100, counts as blank. */
function valuesOf(numbers: Answers, start: number, count: number, size: number): Uint8Array {
  const cells = new Uint8Array(count);
  for (let cell = 0; cell < count; cell++) {
    const value = Number(numbers[start + cell]);
    if (value > 0 && value <= size && Number.isInteger(value)) cells[cell] = value;
  }
  return cells;
}

function cellsOrBlanks(puzzle: Pointer, answer: unknown): Uint8Array {
  const found = findAnswer(puzzle, answer);
  return typeof found === "string" ? new Uint8Array(cellCount(puzzle)) : found;
}

function judgeMixed(puzzles: MixedList, answers: Answers, withShare: boolean): types.ManyScored {
  let used = 0;
  const judged = puzzles.map(({ handle, count, size }, index) => {
    if (!ArrayBuffer.isView(answers))
      return judge(handle, cellsOrBlanks(handle, answers[index]), withShare);
    if (used + count > answers.length) refuse("the answers end before it");
    return judge(handle, valuesOf(answers, (used += count) - count, count, size), withShare);
  });
  if (used && used < answers.length) refuse("the answers have more cells than the boards");
  return { correct: judged.map((one) => one.correct), share: judged.map((one) => one.share) };
}

function packAnswers({ shape, cells, count }: Batch<types.Boards>, answers: Answers): Uint8Array {
  const width = cellCount(shape);
  if (ArrayBuffer.isView(answers)) {
    if (answers.length !== cells.length)
      refuse(`${count} boards, but ${answers.length / width} answers`);
    return valuesOf(answers, 0, cells.length, nf.nf_puzzle_size(shape));
  }
  const [packed, puzzle] = [new Uint8Array(cells.length), newHandle()];
  check(nf.nf_puzzle_copy(puzzle, shape));
  for (let index = 0; index < count; index++) {
    scope(() => {
      const givens = putArray(cells.subarray(index * width, (index + 1) * width));
      atBoard(index, () => check(nf.nf_puzzle_set_givens(context, puzzle, givens, width)));
      packed.set(cellsOrBlanks(puzzle, answers[index]), index * width);
    });
  }
  return packed;
}

function judgeBoards(
  batch: Batch<types.Boards>,
  answers: Answers,
  withShare: boolean,
): types.ManyScored {
  const packed = packAnswers(batch, answers);
  const [correct, shares] = [
    new Uint8Array(batch.count),
    new Float64Array(withShare ? batch.count : 0),
  ];
  inChunks(batch.count, ({ count, input, output }) => {
    const both = [batch.shape, input(batch.cells), input(packed), count] as const;
    if (withShare) check(nf.nf_score_many(context, ...both, output(new Uint8Array(shares.buffer))));
    return nf.nf_verify_many(context, ...both, output(correct));
  });
  return { correct: Array.from(correct, Boolean), share: Array.from(shares) };
}

/**
 * For each board, whether the answer in the same place completes it; with `share`, the shares too.
 * The answers are a list of anything, or a typed array of their cells end to end.
 */
export function verifyMany(
  boards: types.Boards,
  answers: Answers,
  options: ManyOptions & { share: true },
): types.ManyScored;
export function verifyMany(
  boards: types.Boards,
  answers: Answers,
  options?: ManyOptions & { share?: false },
): boolean[];
export function verifyMany(
  boards: types.Boards,
  answers: Answers,
  options: ManyOptions & { share?: boolean } = {},
): boolean[] | types.ManyScored {
  return call(options, [...SHAPE, ...DECIDING, "share"], () => {
    const [batch, withShare] = [gather(boards, options), Boolean(options.share)];
    const [total, { length }] = [
      batch instanceof MixedList ? boards.length : batch.count,
      list("the answers", answers),
    ];
    if (!ArrayBuffer.isView(answers) && length !== total)
      refuse(`${total} boards, but ${length} answers`);
    const scored =
      batch instanceof MixedList
        ? judgeMixed(batch, answers, withShare)
        : judgeBoards(batch, answers, withShare);
    return withShare ? scored : scored.correct;
  });
}
