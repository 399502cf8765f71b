/** What the page says of each textbook solver: its name, its method and an outline of its code. */
import type { Algorithm } from "./recording";
import type { Frame } from "./replay";

/** What a line of code does. */
export type Role =
  | "start"
  | "solved"
  | "select"
  | "dead-end"
  | "guess"
  | "loop"
  | "place"
  | "recurse"
  | "undo"
  | "fail";

type Line = [role: Role, indent: number, text: string];

const OPENING: Line[] = [
  ["start", 0, "def solve():"],
  ["solved", 1, "if is_full(): return True"],
];

const CLOSING: Line[] = [
  ["place", 2, "board[cell] = digit"],
  ["recurse", 2, "if solve(): return True"],
  ["undo", 2, "board[cell] = BLANK"],
  ["fail", 1, "return False"],
];

const outline = (...middle: Line[]): Line[] => [...OPENING, ...middle, ...CLOSING];

interface SolverText {
  title: string;
  method: string;
  countsGuesses?: boolean;
  code: Line[];
}

export const SOLVERS: Record<Algorithm, SolverText> = {
  backtrack: {
    title: "Plain backtracking",
    method: "Row by row, tries every digit, and scans to check it.",
    code: outline(
      ["select", 1, "cell = first_blank()"],
      ["loop", 1, "for digit in range(1, 10):"],
      ["loop", 2, "if clashes(cell, digit): continue"],
    ),
  },
  candidates: {
    title: "Candidate sets",
    method: "Box by box, tries what the row, column and box all lack.",
    code: outline(
      ["select", 1, "cell = next_blank()"],
      ["select", 1, "digits = candidates(cell)"],
      ["loop", 1, "for digit in digits:"],
    ),
  },
  fewest: {
    title: "Fewest candidates",
    method: "Always fills the blank that has the fewest candidates.",
    countsGuesses: true,
    code: outline(
      ["select", 1, "cell, digits = fewest()"],
      ["dead-end", 1, "if not digits: return False"],
      ["loop", 1, "for digit in digits:"],
    ),
  },
  propagate: {
    title: "Propagation",
    method: "Places every single, and only then guesses at the fewest.",
    countsGuesses: true,
    code: outline(
      ["dead-end", 1, "if dead_end(): return False"],
      ["select", 1, "cell, digits = find_single()"],
      ["guess", 1, "if not digits: cell, digits = fewest()"],
      ["loop", 1, "for digit in digits:"],
    ),
  },
};

/** The roles of the lines that ran since the move before. The last is the line that is running. */
export function rolesRun({ last, beforeLast }: Frame): Role[] {
  if (!last) return ["start"];
  const called = !beforeLast || beforeLast.kind === "place";
  const entry: Role[] = called ? ["start", "solved", "select", "dead-end"] : [];
  if (beforeLast?.kind === "place") entry.unshift("recurse");
  if (last.kind === "dead-end") return entry;
  if (last.kind === "undo")
    return beforeLast?.kind === "dead-end" ? ["undo"] : [...entry, "loop", "fail", "undo"];
  if (called && last.reason === "guess") entry.push("guess");
  return [...entry, "loop", "place"];
}
