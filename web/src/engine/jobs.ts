/** Everything that the page asks of the engine. It runs in workers. */
import * as nf from "ninefold";

import { digitsOf, type Game, hintCandidates, isCorrection, type Question } from "../game/game";
import { readPhoto } from "../photo/read";
import { type Algorithm, packMove, type Recording } from "../search/recording";
import { setterJobs } from "../setter/jobs";
import type { Summary } from "../shelf/database";
import {
  choices,
  daily,
  generate,
  generateMany,
  practicable,
  practice,
  type Recipe,
} from "./new-puzzles";
import { read, texts } from "./texts";

/** Long jobs report what they have so far. */
type Report<Value> = (sofar: Value) => void;

const PATIENCE = { timeout: 30_000 };
/** The page shows a puzzle's warning itself, so the console needs none. */
const QUIET = { onWarning: () => undefined };
const MOST_HINTS = 1000;
const MOST_MOVES = 1_000_000;
const REPORT_INTERVAL = 100;

export interface Scene {
  puzzle: nf.Puzzle;
  /** Digits beside the givens. */
  entries?: number[];
  marks?: number[][];
  /** Cells to point out, unless some clash. */
  marked?: number[];
  step?: nf.Step;
}

export interface Picture {
  puzzle: nf.Puzzle;
  svg: string;
  /** A sentence for each variant rule and each kind of clue. */
  rules: nf.LegendEntry[];
  digits: number[];
  /** The values that no digit rules out, and the pencil marks among them. */
  open: number[][];
  marks: number[][];
  marked: number[];
  fault: nf.Fault | null;
  complete: boolean;
}

export interface Assessment {
  /** "withheld": the rules that were read leave no solution or several, and may not be all. */
  verdict: nf.Verdict | "withheld";
  solutions: number[][];
  rating?: nf.Rating | null;
  hardest?: string;
  diagnosis?: nf.Diagnosis;
}

export interface HintOrder {
  game: Game;
  /** Every step on the board, in place of those that lead to the next digit. */
  all: boolean;
}

export interface Offered {
  steps: nf.Step[];
  /** Once the search has ended. */
  verdict?: nf.Verdict;
  cutShort?: boolean;
}

export interface Explanation {
  steps: nf.Step[];
  /** Once the steps are all there. */
  end?: { verdict: nf.Verdict; grid: number[] };
}

export interface Preview {
  svg: string;
  solved: boolean;
  level?: nf.Level;
}

interface Previewed {
  summary: Summary;
  /** Null if the game is damaged. */
  preview: Preview | null;
}

export interface PrintOrder extends nf.BookletOptions {
  /** The puzzle at hand, or else new ones. */
  source: Question | { recipe: Recipe; count: number };
  solutions: boolean;
}

/** What `decide` gives; or undefined, if the engine refuses because of the puzzle's warning. */
function unlessWithheld<T>({ warning }: nf.Puzzle, decide: () => T): T | undefined {
  try {
    return decide();
  } catch (error) {
    if (warning && error instanceof nf.NinefoldError && error.code === "unsupported") return;
    throw error;
  }
}

/** An unrated puzzle has no level, and nor has one that is slow to rate. */
function levelOf(puzzle: nf.Puzzle): nf.Level | undefined {
  const { rating } = nf.rate(puzzle, { timeout: 1000, keysOnly: true });
  return rating?.technique === "search" ? undefined : rating?.level;
}

/** Makes an `onStep` that reports the steps so far now and then, and stops after `most`. */
function reporting(report: Report<{ steps: nf.Step[] }>, most = Infinity) {
  const steps: nf.Step[] = [];
  let reported = performance.now();
  return (step: nf.Step) => {
    steps.push(step);
    if (performance.now() - reported >= REPORT_INTERVAL) {
      report({ steps });
      reported = performance.now();
    }
    return steps.length < most;
  };
}

/** The engine numbers cages, regions and clues, but the board does not. A fault lists its cells. */
function withoutNumbers(fault: nf.Fault, { cages }: nf.Puzzle): nf.Fault {
  const { kind = "row", index = 0 } = fault.clue ?? fault.house ?? {};
  if (["row", "column", "box"].includes(kind)) return fault;
  const sum = kind === "cage" && fault.kind === "repeat" && cages?.[index]?.sum;
  const name = sum ? `the cage of ${sum}` : `the ${kind}`;
  return { ...fault, message: fault.message.replace(`${kind} ${index + 1}`, name) };
}

function fitsGrid({ entries, marks, ruledOut = marks }: Game, puzzle: nf.Puzzle): boolean {
  const isValue = (value: number) => Number.isInteger(value) && value > 0 && value <= puzzle.size;
  return (
    [entries, marks, ruledOut].every(({ length }) => length === puzzle.givens.length) &&
    entries.every((digit) => digit === 0 || isValue(digit)) &&
    [marks, ruledOut].every((cells) => cells.every((values) => values.every(isValue)))
  );
}

export const jobs = {
  ...setterJobs,

  about: (): nf.About => nf.about(),

  read,

  parse: (puzzle: nf.PuzzleInput): nf.Puzzle => nf.parse(puzzle),

  write: ({ puzzle, format }: { puzzle: nf.Puzzle; format: nf.WritableFormat }): string =>
    nf.convert(puzzle, format, QUIET),

  texts,

  readPhoto,

  /** Stored games are trusted only as far as the engine accepts them. A damaged one gives null. */
  check(games: Game[]): (Game | null)[] {
    // The steps of a game share their puzzle, and must go on doing so to stay small.
    const parsed = new Map<nf.Puzzle, nf.Puzzle>();
    return games.map((game) => {
      try {
        const puzzle = parsed.get(game.puzzle) ?? nf.parse(game.puzzle);
        parsed.set(game.puzzle, puzzle);
        return fitsGrid(game, puzzle) ? { ...game, puzzle } : null;
      } catch {
        return null;
      }
    });
  },

  /** The drawings of some games on the shelf come at once, and then their levels. */
  preview(summaries: Summary[], report: Report<Previewed[]>): Previewed[] {
    const games = jobs.check(summaries.map(({ game }) => game));
    const previewed = summaries.map((summary, index): Previewed => {
      const game = games[index];
      const picture = game && jobs.draw({ puzzle: game.puzzle, entries: game.entries });
      return { summary, preview: picture ? { svg: picture.svg, solved: picture.complete } : null };
    });
    for (const { summary, preview } of previewed) {
      report(previewed);
      if (preview) preview.level = levelOf(summary.game.puzzle);
    }
    return previewed;
  },

  draw({ puzzle, entries, marks = puzzle.candidates, marked = [], step }: Scene): Picture {
    const digits = digitsOf(puzzle, step?.grid ?? entries);
    const board = { ...puzzle, givens: digits, candidates: undefined, warning: undefined };
    const { fault } = nf.validate(board);
    const open = nf.candidates(board);
    const shown = marks ? nf.candidates({ ...board, candidates: marks }) : open.map(() => []);
    const pointed = step ? [] : (fault?.marked ?? marked);
    const pencilled = marks && !step ? shown : undefined;
    return {
      puzzle,
      svg: nf.drawSvg(puzzle, {
        cells: digits,
        candidates: pencilled,
        marked: pointed,
        step,
        ...QUIET,
      }),
      rules: nf.legend(puzzle, QUIET),
      digits,
      open,
      marks: step?.candidates ?? shown,
      marked: pointed,
      fault: fault && withoutNumbers(fault, puzzle),
      complete: digits.every(Boolean) && nf.verify(board, digits).correct,
    };
  },

  /** The verdict comes at once; a rating or a diagnosis may take longer. */
  assess({ puzzle, keysOnly }: Question, report: Report<Assessment>): Assessment {
    const options = { ...PATIENCE, keysOnly };
    const solved = unlessWithheld(puzzle, () => nf.solve(puzzle, options));
    if (!solved) return { verdict: "withheld", solutions: [] };
    const { verdict, solution } = solved;
    const found = { verdict, solutions: solution ? [solution] : [] };
    if (verdict === "undecided") return found;
    report(found);
    if (verdict === "unique") {
      const { rating } = nf.rate(puzzle, options);
      return { ...found, rating, hardest: nf.about().techniques[rating?.technique ?? ""] };
    }
    const diagnosis = nf.diagnose(puzzle, options);
    const { symbols, box } = puzzle;
    const both = diagnosis.solutions.map((text) => nf.parse(text, { symbols, box }).givens);
    return { verdict, solutions: both.length > 0 ? both : found.solutions, diagnosis };
  },

  hints({ game, all }: HintOrder, report: Report<Offered>): Offered {
    const { puzzle, entries, keysOnly } = game;
    const board = { ...puzzle, state: digitsOf(puzzle, entries), candidates: hintCandidates(game) };
    // A mistake is a hint by itself, since the player may want to go on alone from there.
    const onStep = all ? reporting(report, MOST_HINTS) : (step: nf.Step) => !isCorrection(step);
    const { verdict, steps } = nf.hints(board, { ...PATIENCE, keysOnly, untilDigit: !all, onStep });
    return { verdict, steps, cutShort: verdict === "undecided" || steps.length === MOST_HINTS };
  },

  explain({ puzzle, keysOnly }: Question, report: Report<Explanation>): Explanation {
    const { steps, verdict, grid } = nf.explain(puzzle, {
      ladder: "human",
      onStep: reporting(report),
      diagnose: false,
      keysOnly,
    });
    return { steps, end: { verdict, grid } };
  },

  /** A search's first moves. If they are not all, the verdict follows, and then the totals. */
  record(
    { puzzle, algorithm }: { puzzle: nf.Puzzle; algorithm: Algorithm },
    report: Report<Recording>,
  ): Recording {
    const [moves, checks] = [new Int32Array(MOST_MOVES), new Float64Array(MOST_MOVES)];
    const reasons: nf.ReasonedMove["reason"][] = [];
    let length = 0;
    const onMove = (move: nf.ReasonedMove) => {
      if (move.kind === "undo") move.reason = reasons[move.depth];
      else reasons[move.depth] = move.reason;
      moves[length] = packMove(move);
      checks[length++] = move.checks;
    };
    // These solvers show how a search runs, and the view words its end with care.
    const search = { algorithm, keysOnly: true };
    const ending = ({ verdict, solution, work }: nf.Solved<nf.Puzzle>) =>
      work && { finished: verdict !== "undecided", solution, work };
    const traced = nf.trace(puzzle, { ...search, onMove, limit: MOST_MOVES });
    const whole = traced.verdict !== "undecided";
    const recording = { moves: moves.slice(0, length), checks: checks.slice(0, length), whole };
    if (whole) return { ...recording, verdict: traced.verdict, ending: ending(traced) };

    // The solver may never finish, so the verdict comes from the fast engine.
    report(recording);
    const { verdict } = nf.solve(puzzle, { any: true, keysOnly: true, ...PATIENCE });
    report({ ...recording, verdict });
    const rest = nf.solve(puzzle, { ...search, any: true, ...PATIENCE });
    return {
      ...recording,
      verdict: verdict === "undecided" ? rest.verdict : verdict,
      ending: ending(rest),
    };
  },

  choices,
  generate,
  daily,
  practicable,
  practice,

  print({ source, solutions, ...layout }: PrintOrder): string[] {
    const puzzles =
      "puzzle" in source ? [source.puzzle] : generateMany(source.recipe, source.count);
    const keysOnly = "puzzle" in source && source.keysOnly;
    const entries = puzzles.map((puzzle) => {
      const solved = solutions ? nf.solve(puzzle, { ...PATIENCE, keysOnly }) : undefined;
      const solution = solved?.verdict === "unique" ? solved.solution : null;
      return { puzzle, level: levelOf(puzzle), solution };
    });
    return nf.booklet(entries, { ...layout, ...QUIET });
  },
};

export type JobName = keyof typeof jobs;
export type Input<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type Output<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;
