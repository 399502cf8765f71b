/** The setter's wording: of places, clues, what is unfinished, and the verdict. */
import type { Geometry, Puzzle } from "ninefold";

import type { Progress } from "../engine/use-job";
import type { News } from "../parts/controls";
import { ofUnique } from "../views/verdict";
import { capital, cellName, counted, qualified } from "../words";
import { areasOf, type Leftover, NO_REGION, type Sketch } from "./draft";
import type { Judgement } from "./jobs";
import { isLine } from "./gestures";
import { standsOutside } from "./places";
import { type Tool, toolOf } from "./tools";
import { textOf } from "./values";

export function placeOf(puzzle: Puzzle, cells: number[], geometry?: Geometry): string {
  const [first, last] = [cellName(puzzle, cells[0] ?? 0), cellName(puzzle, cells.at(-1) ?? 0)];
  if (cells.length === 1) return `at ${first}`;
  if (geometry === "edge" || geometry === "corner") return `between ${first} and ${last}`;
  return isLine(geometry) || standsOutside(geometry) ? `from ${first} to ${last}` : `at ${first}`;
}

/** "Cage 15 at r1c1". An arrow's value is the length of its bulb, which its name does not need. */
export function nameOf(puzzle: Puzzle, clue: Sketch, tools: Tool[]): string {
  const { title, kind } = toolOf(clue, tools);
  const value = kind && kind.geometry !== "arrow" && textOf(clue, kind, puzzle);
  return [title, value, placeOf(puzzle, clue.cells, kind?.geometry)].filter(Boolean).join(" ");
}

/** The engine names a clue by a number that the board does not show, so this leaves that out. */
export function problemOf({ clue, problem, regions }: Leftover): string {
  if (regions) return wrongAreas(regions);
  return clue
    ? `It ${problem.replace(new RegExp(`^${clue.kind} \\d+ `), "")}.`
    : `${capital(problem)}.`;
}

function wrongAreas(regions: number[]): string {
  const areas = areasOf(regions);
  const wrong = areas.flatMap((area, region) =>
    area === areas.length ? [] : `region ${region + 1} has ${area}`,
  );
  return `Each needs ${areas.length} cells: ${wrong.join(", ")}.`;
}

/** What the engine accepts as it is, though the setter may not be done with it. */
export function remarksOn({ cages = [], regions = [] }: Puzzle): string[] {
  const bare = cages.filter(({ sum }) => !sum).length;
  const loose = regions.filter((region) => region === NO_REGION).length;
  return [
    bare ? `${counted(bare, "cage")} with no sum: the values only differ.` : [],
    loose ? `${counted(loose, "cell")} in no region: a region’s values only differ.` : [],
  ].flat();
}

function verdictOf({ value, error, fresh, done }: Progress<Judgement>, fault?: string): News {
  if (fresh && error) return { tone: "bad", title: "No verdict", detail: capital(error) };
  if (!fresh || !value) return { tone: "busy", title: "Checking…", detail: "You can keep drawing" };
  const { verdict, rating, hardest, counted: total } = value;
  switch (verdict) {
    case "unique": {
      const detail = ofUnique({ verdict, solutions: [], rating, hardest }, rating !== undefined);
      return { tone: "good", title: "One solution", detail };
    }
    case "multiple":
    case "solved": {
      const least = total?.exact ? "" : "At least ";
      const known = total && total.count > 1;
      const title = known ? least + counted(total.count, "solution") : "Several solutions";
      return { tone: "plain", title, detail: done ? "It needs more clues" : "Counting…" };
    }
    case "unsolvable": {
      const [suspect, ...more] = value.diagnosis?.clueSuspects ?? [];
      const cause = suspect && !more.length ? `Look at ${suspect.name}` : "See why below";
      return { tone: "bad", title: "No solution", detail: done ? cause : "Finding out why…" };
    }
    case "invalid":
      return { tone: "bad", title: "A rule is broken", detail: fault && capital(fault) };
    case "undecided":
      return { tone: "warn", title: "Undecided", detail: "Half a minute was not enough to tell" };
  }
}

/** The verdict is on the puzzle alone, so it says when something drawn is not a part of that. */
export function newsOf(
  puzzle: Puzzle,
  unfinished: Leftover[],
  judgement: Progress<Judgement>,
  fault?: string,
): News {
  if (unfinished.some(({ regions }) => regions))
    return { tone: "warn", title: "Unfinished regions", detail: "Some have the wrong size" };
  const news = verdictOf(judgement, fault);
  if (news.tone === "busy") return news;
  const title = qualified(puzzle, news.title);
  if (unfinished.length === 0) return { ...news, title };
  const detail = `Without ${counted(unfinished.length, "unfinished part")}`;
  return { tone: news.tone === "bad" ? "bad" : "warn", title, detail };
}
