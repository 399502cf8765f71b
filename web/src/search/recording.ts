/** A textbook search's moves, packed small enough to keep a million. */
import type { ReasonedMove, Verdict, Work } from "ninefold";

export type Algorithm = "backtrack" | "candidates" | "fewest" | "propagate";

export interface Recording {
  moves: Int32Array;
  /** The checks made as far as each move. */
  checks: Float64Array;
  /** Whether the moves go to the end of the search. */
  whole: boolean;
  /** The puzzle's, once it is known. */
  verdict?: Verdict;
  /** Once the solver has finished, or has been stopped. */
  ending?: { finished: boolean; solution: number[] | null; work: Work };
}

/** Here an undo has the reason of the placement that it takes back. */
export type RecordedMove = Omit<ReasonedMove, "depth" | "checks">;

const KINDS = ["place", "undo", "dead-end"] as const;
const REASONS = [
  undefined,
  "guess",
  "naked-single",
  "hidden-single",
  "no-candidate",
  "no-place",
] as const;
const HOUSES = [undefined, "row", "column", "box"] as const;

/** From the lowest bit: 2 for the kind, 3 the reason, 2 and 5 the house, 5 the value; then the cell. */
export function packMove({ kind, reason, house, value, cell }: RecordedMove): number {
  const where = house ? HOUSES.findIndex((name) => name === house.kind) | (house.index << 2) : 0;
  return (
    KINDS.indexOf(kind) |
    (REASONS.indexOf(reason) << 2) |
    (where << 5) |
    (value << 12) |
    (cell << 17)
  );
}

export function unpackMove(packed: number): RecordedMove {
  const house = HOUSES[(packed >> 5) & 3];
  return {
    kind: KINDS[packed & 3] ?? "place",
    reason: REASONS[(packed >> 2) & 7],
    house: house && { kind: house, index: (packed >> 7) & 31 },
    value: (packed >> 12) & 31,
    cell: packed >> 17,
  };
}
