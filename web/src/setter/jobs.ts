/** What the setter asks of the engine. It runs in workers. */
import * as nf from "ninefold";

import type { Game } from "../game/game";
import type { Draft, Leftover, Sketch } from "./draft";

/** The view decides whether a puzzle with a warning gets a verdict. */
const OPTIONS = { timeout: 30_000, keysOnly: true };
const COUNTING = { ...OPTIONS, timeout: 3000, limit: 1000 };

export interface Judgement {
  verdict: nf.Verdict;
  counted?: nf.Counted;
  rating?: nf.Rating | null;
  hardest?: string;
  spares?: nf.Spares;
  diagnosis?: nf.Diagnosis;
}

function refusal(fields: nf.PuzzleFields): string | undefined {
  try {
    nf.parse(fields);
    return undefined;
  } catch (error) {
    if (error instanceof nf.NinefoldError) return error.message;
    throw error;
  }
}

/** What a clue is still waiting for. A cage can do without its sum. */
function lack({ value, values, half }: Sketch, kind?: nf.ClueKind): string | undefined {
  if (half) return "needs a place for its copy";
  const needsValue = kind?.hasValue && !kind.hasDefault && kind.geometry !== "region";
  return needsValue && value === undefined && !values ? "needs its value" : undefined;
}

function asClue({ kind, cells, value = 0, values }: Sketch): nf.Clue {
  return { kind, cells, value, values };
}

export const setterJobs = {
  legend: (): nf.LegendEntry[] => nf.legend(),

  /** Makes a puzzle of all that the engine accepts of a draft, and keeps the rest beside it. */
  settle({
    puzzle,
    draft,
  }: {
    puzzle: nf.Puzzle;
    draft: Draft;
  }): Pick<Game, "puzzle" | "unfinished"> {
    const { clueKinds, ruleDetails } = nf.about();
    const unfinished: Leftover[] = [];
    const { box, regions } = draft;
    let grid: nf.Puzzle = { ...puzzle, box, rules: [], regions: undefined, cages: [], clues: [] };
    const extend = (fields: Partial<nf.Puzzle>, part: Partial<Leftover>) => {
      const problem = refusal({ ...grid, ...fields });
      if (problem) unfinished.push({ ...part, problem });
      else grid = { ...grid, ...fields };
    };
    if (regions) extend({ regions }, { regions });
    for (const { name: rule, hasData } of ruleDetails) {
      if (!hasData && draft.rules.includes(rule))
        extend({ rules: [...grid.rules, rule] }, { rule });
    }

    const sound = draft.clues.filter((clue) => {
      const kind = clueKinds.find(({ name }) => name === clue.kind);
      const problem = lack(clue, kind) ?? refusal({ ...grid, clues: [asClue(clue)] });
      if (problem) unfinished.push({ clue, problem });
      return !problem;
    });
    // Clues that are each sound may together be more than a puzzle holds.
    const whole = () => ({ ...grid, clues: sound.map(asClue) });
    for (let problem; (problem = refusal(whole())) && sound.length > 0;) {
      unfinished.push({ clue: sound.pop(), problem });
    }
    return { puzzle: nf.parse(whole()), unfinished: unfinished.length ? unfinished : undefined };
  },

  /** The verdict comes at once, and then what a setter wants to know next. */
  judge(puzzle: nf.Puzzle, report: (sofar: Judgement) => void): Judgement {
    const { verdict } = nf.solve(puzzle, OPTIONS);
    if (verdict === "undecided" || verdict === "invalid") return { verdict };
    report({ verdict });
    if (verdict === "multiple") return { verdict, counted: nf.count(puzzle, COUNTING) };
    if (verdict !== "unique") return { verdict, diagnosis: nf.diagnose(puzzle, OPTIONS) };
    const { rating } = nf.rate(puzzle, OPTIONS);
    const rated = {
      verdict,
      rating,
      hardest: rating ? nf.about().techniques[rating.technique] : "",
    };
    report(rated);
    return { ...rated, spares: nf.spares(puzzle, OPTIONS) };
  },

  trueCandidates: (puzzle: nf.Puzzle): nf.TrueCandidates => nf.trueCandidates(puzzle, OPTIONS),
};
