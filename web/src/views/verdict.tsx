/** What the engine makes of the givens, in words. */
import type { Puzzle } from "ninefold";

import type { Assessment } from "../engine/jobs";
import type { Progress } from "../engine/use-job";
import type { News } from "../parts/controls";
import { capital, counted, isEmpty, qualified } from "../words";

export const WITHHELD = "Any step could be wrong without the missing rule. See the warning above.";

export function difficulty({ rating }: Assessment): string | undefined {
  if (!rating) return undefined;
  return rating.technique === "search"
    ? "Unrated"
    : `${capital(rating.level)} · ${rating.er.toFixed(1)}`;
}

export function ofUnique(assessment: Assessment, done: boolean): string {
  const { rating, hardest = "" } = assessment;
  if (!rating) return done ? "Too hard to rate in half a minute" : "Rating…";
  if (rating.technique === "none") return "Every cell is filled, and no rule is broken";
  const needs = rating.technique === "search" ? "needs trial and error" : hardest;
  return `${difficulty(assessment) ?? ""} · ${needs}`;
}

export function verdictNews(puzzle: Puzzle, { value, error, done }: Progress<Assessment>): News {
  const givens = puzzle.givens.filter(Boolean).length;
  if (error) return { tone: "bad", title: "This cannot be solved here", detail: capital(error) };
  if (isEmpty(puzzle)) {
    return { tone: "plain", title: "An empty grid", detail: "Type the givens, or paste a puzzle" };
  }
  const diagnosis = value?.diagnosis;
  // By the rules that were read, a sound puzzle may seem broken, so nothing in it is blamed.
  const broken = (tone: News["tone"], title: string, detail?: string): News =>
    puzzle.warning
      ? { tone: "warn", title: qualified(puzzle, title), detail: "Its own rules may differ" }
      : { tone, title, detail };
  switch (value?.verdict) {
    case undefined:
      return { tone: "busy", title: "Solving…", detail: "You can keep typing" };
    case "withheld":
      return { tone: "warn", title: "No verdict", detail: "A rule seems to be missing" };
    case "unique":
      return {
        tone: "good",
        title: qualified(puzzle, "One solution"),
        detail: ofUnique(value, done),
      };
    case "multiple":
    case "solved": {
      const count = diagnosis?.count && counted(diagnosis.count, "solution");
      const title = count ? `${diagnosis.more ? "At least " : ""}${count}` : "Several solutions";
      const other = diagnosis?.clueSuspects.length ? "a clue may be wrong" : "it needs more";
      const cause = diagnosis?.suspects.length ? "one may be wrong or missing" : other;
      return broken("warn", title, `${counted(givens, "given")}; ${cause}`);
    }
    case "unsolvable": {
      const unclued = puzzle.cages ? "a given or a cage is wrong" : "one is wrong";
      const cause = puzzle.clues ? "a given or a clue is amiss" : unclued;
      return broken("bad", "No solution", `No givens clash, but ${cause}`);
    }
    case "invalid":
      return broken("bad", "The givens clash");
    case "undecided":
      return { tone: "warn", title: "Undecided", detail: "Half a minute was not enough to tell" };
  }
}
