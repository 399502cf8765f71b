/** Validating, solving and counting one puzzle. */
import { call, check, context, DECIDING, json, result } from "./call.js";
import { callback, uint64 } from "./errors.js";
import { listening } from "./host.js";
import { getArray, getUint64, putArray, scope, scratch } from "./memory.js";
import { algorithms, houseKinds, moveKinds, moveReasons, verdicts } from "./names.js";
import { nf, NULL, type Pointer } from "./native.js";
import { getCandidates, Loaded } from "./puzzle.js";
import { READING } from "./reader.js";
import type * as types from "./types.js";

const DEFAULT_LIMIT = 1000;
const DEFAULT_MOVES = 1_000_000;
const COUNTER = { placements: 1, undos: 2, checks: 3, guesses: 5 };

const VALIDATING = [...READING, "algorithm", "keysOnly", "fromGame"];
const SOLVING = [...READING, ...DECIDING, "algorithm", "any"];
const COUNTING = [...READING, ...DECIDING, "algorithm", "limit"];
const TRACING = [...COUNTING, "onMove"];

/** The numbers of the cells whose byte is not 0. */
function markedCells(marks: Pointer, count: number): number[] {
  return getArray(marks, count).flatMap((mark, cell) => (mark ? [cell] : []));
}

export function toFault(fault: Pointer, count: number): types.Fault | null {
  if (fault === NULL) return null;
  const { house = null, ...facts } = json((out) => nf.nf_fault_json(context, fault, out)) as Omit<
    types.Fault,
    "house" | "marked"
  > & { house?: types.House };
  return { ...facts, house, marked: markedCells(nf.fault_marks(fault), count) };
}

/** Whether the givens, or with `fromGame` a player's digits, break a rule. Solvability is not asked. */
export function validate(
  puzzle: types.PuzzleInput,
  options: types.ValidateOptions = {},
): types.Validation {
  return call(options, VALIDATING, () => {
    const { handle, count } = new Loaded(puzzle, options);
    const judge = options.fromGame ? nf.nf_validate_game : nf.nf_validate;
    const fault = toFault(
      result((out) => judge(context, handle, out)),
      count,
    );
    return { valid: fault === null, fault };
  });
}

/** For each blank, the values that no digit rules out directly. */
export function candidates(puzzle: types.PuzzleInput, options: types.ReadOptions = {}): number[][] {
  return call(options, READING, () => {
    const { handle, size, count } = new Loaded(puzzle, options);
    const masks = scratch(4 * count);
    check(nf.nf_candidates(context, handle, masks, count));
    return getCandidates(masks, size);
  });
}

/** For each cell, the values that it has in some solution. */
export function trueCandidates(
  puzzle: types.PuzzleInput,
  options: types.LogicOptions = {},
): types.TrueCandidates {
  return call(options, [...READING, ...DECIDING], () => {
    const { handle, size, count } = new Loaded(puzzle, options);
    const masks = scratch(4 * count);
    const verdict = verdicts.name(
      result((out) => nf.nf_true_candidates(context, handle, masks, count, out)),
    );
    const solved = verdict === "unique" || verdict === "multiple";
    return { verdict, candidates: solved ? getCandidates(masks, size) : null };
  });
}

/** The counts of a textbook algorithm's work from now on. */
function startCounters(): Record<keyof types.Work, () => number> {
  const counter = (which: number) => {
    const start = nf.nf_get_counter(context, which);
    return () => Number(nf.nf_get_counter(context, which) - start);
  };
  return {
    placements: counter(COUNTER.placements),
    undos: counter(COUNTER.undos),
    checks: counter(COUNTER.checks),
    guesses: counter(COUNTER.guesses),
  };
}

function readCounters(
  counters: ReturnType<typeof startCounters>,
  algorithm?: types.Algorithm,
): types.Work {
  const { placements, undos, checks, guesses } = counters;
  const work = { placements: placements(), undos: undos(), checks: checks() };
  const name = algorithms.name(algorithms.value("algorithm", algorithm));
  return name === "fewest" || name === "propagate" ? { ...work, guesses: guesses() } : work;
}

function toMove(at: Pointer, checks: number): types.ReasonedMove {
  const move: types.ReasonedMove = {
    kind: moveKinds.name(nf.move_kind(at)),
    cell: nf.move_cell(at),
    value: nf.move_value(at),
    depth: nf.move_depth(at),
    checks,
  };
  const [reason, house] = [nf.move_reason(at), nf.move_house_kind(at)];
  if (reason) move.reason = moveReasons.name(reason);
  if (house) move.house = { kind: houseKinds.name(house), index: nf.move_house_index(at) };
  return move;
}

/** Solves a puzzle and proves the solution unique, or says why not. */
export function solve<P extends types.PuzzleInput>(
  puzzle: P,
  options: types.SolveOptions = {},
): types.Solved<P> {
  return call(options, SOLVING, () => {
    const loaded = new Loaded(puzzle, options);
    const cells = scratch(loaded.count);
    const work = options.algorithm && startCounters();
    const verdict = result((out) => nf.nf_solve(context, loaded.handle, cells, loaded.count, out));
    const solved = { verdict: verdicts.name(verdict), solution: loaded.solution(cells) };
    return work ? { ...solved, work: readCounters(work, options.algorithm) } : solved;
  });
}

/** The caller's limit as the library takes it, with 0 for none. */
export function limitOf({ limit }: { limit?: number | bigint }, otherwise = DEFAULT_LIMIT): bigint {
  return limit === Infinity ? 0n : uint64("limit", limit ?? otherwise);
}

/** Counts solutions, up to a limit. */
export function count(puzzle: types.PuzzleInput, options: types.CountOptions = {}): types.Counted {
  return call(options, COUNTING, () => {
    const { handle } = new Loaded(puzzle, options);
    const limit = limitOf(options);
    const total = scratch(8);
    const verdict = verdicts.name(result((out) => nf.nf_count(context, handle, limit, total, out)));
    const found = getUint64(total);
    const exact = verdict !== "undecided" && (limit === 0n || found < limit);
    return { verdict, count: Number(found), exact };
  });
}

/** Lists solutions, up to a limit. A classic 9x9's come smallest first. */
export function solveAll<P extends types.PuzzleInput>(
  puzzle: P,
  options: types.CountOptions = {},
): types.AllSolved<P> {
  return call(options, COUNTING, () => {
    const loaded = new Loaded(puzzle, options);
    const limit = Number(limitOf(options)) || Infinity;
    const found: number[][] = [];
    const solution = (cells: Pointer) => found.push(getArray(cells, loaded.count)) < limit;
    const verdict = listening({ solution }, () =>
      result((out) => nf.nf_enumerate(context, loaded.handle, nf.host_solution_fn(), NULL, out)),
    );
    const solutions = found.map((cells) => scope(() => loaded.cells(putArray(cells))));
    return { verdict: verdicts.name(verdict), solutions };
  });
}

/** The moves of a textbook search, as far as its first solution. */
export function trace<P extends types.PuzzleInput>(
  puzzle: P,
  options?: types.TraceOptions,
): types.Trace<P>;
/** The same by any algorithm. `fewest` and `propagate` give reasons, and report dead ends. */
export function trace<P extends types.PuzzleInput>(
  puzzle: P,
  options?: types.ReasonedTraceOptions,
): types.Trace<P, types.ReasonedMove>;
export function trace<P extends types.PuzzleInput>(
  puzzle: P,
  given: types.TraceOptions | types.ReasonedTraceOptions = {},
): types.Trace<P, types.ReasonedMove> {
  // The algorithms that `TraceOptions` allows make only the moves that its `onMove` takes.
  const options = given as types.ReasonedTraceOptions;
  return call(options, TRACING, () => {
    const loaded = new Loaded(puzzle, options);
    const moves: types.ReasonedMove[] = [];
    const onMove = callback("onMove", options.onMove) ?? ((move) => moves.push(move));
    let room = Number(limitOf(options, options.onMove ? 0 : DEFAULT_MOVES)) || Infinity;
    const work = startCounters();
    const move = (at: Pointer) => onMove(toMove(at, work.checks())) !== false && --room > 0;
    const cells = scratch(loaded.count);
    const verdict = listening({ move }, () =>
      result((out) =>
        nf.nf_trace(context, loaded.handle, nf.host_move_fn(), NULL, cells, loaded.count, out),
      ),
    );
    return {
      verdict: verdicts.name(verdict),
      solution: loaded.solution(cells),
      moves,
      work: readCounters(work, options.algorithm),
    };
  });
}
