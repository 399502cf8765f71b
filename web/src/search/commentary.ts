/** A search's moves and its end, in words. */
import type { Fault, Puzzle } from "ninefold";

import { cellName, counted, qualified, symbol } from "../words";
import type { RecordedMove, Recording } from "./recording";

export function describeMove(
  puzzle: Puzzle,
  { kind, reason, cell, value, house }: RecordedMove,
): string {
  const [digit, place] = [symbol(puzzle, value), cellName(puzzle, cell)];
  const where = house ? `${house.kind} ${house.index + 1}` : "";
  if (kind === "undo") return `${reason ? "Takes" : "Dead end: takes"} ${digit} out of ${place}`;
  switch (reason) {
    case undefined:
      return `Tries ${digit} in ${place}`;
    case "guess":
      return `Guesses ${digit} in ${place}`;
    case "naked-single":
      return `Forced: ${place} can only be ${digit}`;
    case "hidden-single":
      return `Forced: ${digit} has only ${place} in ${where}`;
    case "no-candidate":
      return `Dead end: ${place} has no candidate`;
    case "no-place":
      return `Dead end: ${digit} has no place in ${where}`;
  }
}

function describeVerdict(
  puzzle: Puzzle,
  { verdict, ending }: Recording,
  fault?: Fault | null,
): string {
  switch (verdict) {
    case undefined:
      return "Finding the verdict";
    case "undecided":
      return "Undecided: half a minute was not enough to tell";
    case "invalid":
      return qualified(puzzle, "The givens clash") + (fault ? `: ${fault.message}` : "");
    case "unsolvable":
      return qualified(puzzle, "No solution");
    default:
      return qualified(puzzle, ending?.finished ? "Solved" : "There is a solution");
  }
}

/** The verdict comes first, even if this solver could not reach it. */
export function describeEnd(puzzle: Puzzle, recording: Recording, fault?: Fault | null): string {
  const { whole, moves, ending } = recording;
  const verdict = describeVerdict(puzzle, recording, fault);
  if (whole) return verdict;
  const cut = `${verdict}. The replay holds only the first ${counted(moves.length, "move")}.`;
  if (!ending) return `${cut} Counting the rest…`;
  const placements = counted(ending.work.placements, "placement");
  return ending.finished
    ? `${cut} The whole search took ${placements}.`
    : `${cut} This solver was stopped, unfinished, after ${placements}.`;
}
