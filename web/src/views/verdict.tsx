/** What the engine makes of the givens, in words. */
import type { Diagnosis, Edit, Puzzle } from "ninefold";

import type { Assessment } from "../engine/jobs";
import type { Progress } from "../engine/use-job";
import { Button, type News } from "../parts/controls";
import { capital, cellName, counted, qualified, symbol } from "../words";

const MOST_REPAIRS = 4;

export const WITHHELD = "Any step could be wrong without the missing rule. See the warning above.";

export function difficulty({ rating }: Assessment): string | undefined {
  if (!rating) return undefined;
  return rating.technique === "search"
    ? capital(rating.level)
    : `${capital(rating.level)} · ${rating.er.toFixed(1)}`;
}

function ofUnique(assessment: Assessment, done: boolean): string {
  const { rating, hardest = "" } = assessment;
  if (!rating) return done ? "Too hard to rate in half a minute" : "Rating…";
  if (rating.technique === "none") return "Every cell is filled, and no rule is broken";
  const needs = rating.technique === "search" ? "needs trial and error" : hardest;
  return `${difficulty(assessment) ?? ""} · ${needs}`;
}

export function verdictNews(puzzle: Puzzle, { value, error, done }: Progress<Assessment>): News {
  const givens = puzzle.givens.filter(Boolean).length;
  if (error) return { tone: "bad", title: "This cannot be solved here", detail: capital(error) };
  if (givens === 0 && !puzzle.cages && !puzzle.clues && !puzzle.candidates) {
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
      return broken("warn", title, `${counted(givens, "given")}; it needs more`);
    }
    case "unsolvable":
      return broken("bad", "No solution", "No givens clash, but one is wrong");
    case "invalid":
      return broken("bad", "The givens clash");
    case "undecided":
      return { tone: "warn", title: "Undecided", detail: "Half a minute was not enough to tell" };
  }
}

function editName(puzzle: Puzzle, { cell, value }: Edit): string {
  const [place, given] = [cellName(puzzle, cell), symbol(puzzle, puzzle.givens[cell] ?? 0)];
  return value
    ? `Change ${place} from ${given} to ${symbol(puzzle, value)}`
    : `Remove the ${given} in ${place}`;
}

interface MendingProps {
  puzzle: Puzzle;
  diagnosis: Diagnosis;
  onEdit: (edits: Edit[]) => void;
}

/** Why a puzzle lacks exactly one solution, with buttons that mend it. */
export function Mending({ puzzle, diagnosis, onEdit }: MendingProps) {
  const { verdict, text, repairs, additions, cells } = diagnosis;
  if (verdict === "multiple") {
    if (additions.length === 0) return null;
    const givens = counted(additions.length, "given");
    return (
      <section class="card diagnosis" aria-label="Diagnosis">
        <p>
          Two of its solutions differ in {counted(cells.length, "cell")}. If you copied this puzzle,
          look for a given that you left out.
        </p>
        <Button label={`Add ${givens} for one solution`} onClick={() => onEdit(additions)} />
      </section>
    );
  }
  return (
    <section class="card diagnosis" aria-label="Diagnosis">
      <div class="prose" tabIndex={0} role="group" aria-label="Cause">
        {text.split("\n").map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <div class="row">
        {repairs.slice(0, MOST_REPAIRS).map((edit) => (
          <Button
            key={editName(puzzle, edit)}
            label={editName(puzzle, edit)}
            onClick={() => onEdit([edit])}
          />
        ))}
      </div>
    </section>
  );
}
