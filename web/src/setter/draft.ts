/**
 * What a setter has drawn, which may be more than a puzzle can hold. An edit waits in the game's
 * `pending` until the engine has sorted it into the `puzzle` and the `unfinished` parts.
 */
import type { ClueName, Puzzle, Rule } from "ninefold";

import type { Game } from "../game/game";

export const NO_REGION = 255;

/** A clue, or as much of one as has been drawn. A cage is one too. */
export interface Sketch {
  kind: ClueName;
  cells: number[];
  value?: number;
  values?: number[];
  /** Whether these are the cells of a shape whose copy has no place yet. */
  half?: boolean;
}

export interface Draft extends Pick<Puzzle, "box" | "rules" | "regions"> {
  clues: Sketch[];
}

/** One part that the puzzle does not hold, and why. */
export interface Leftover {
  problem: string;
  clue?: Sketch;
  rule?: Rule;
  regions?: number[];
}

export function draftOf({ puzzle, pending, unfinished = [] }: Game): Draft {
  if (pending) return pending;
  const { box, rules, regions, cages = [], clues = [] } = puzzle;
  return {
    box,
    rules: [...rules, ...unfinished.flatMap(({ rule }) => rule ?? [])],
    regions: unfinished.find((part) => part.regions)?.regions ?? regions,
    clues: [
      ...cages.map(({ sum, cells }): Sketch => ({ kind: "cage", value: sum || undefined, cells })),
      ...clues,
      ...unfinished.flatMap(({ clue }) => clue ?? []),
    ],
  };
}

/** Clues come back from the engine as copies, in another order, so they are known by their cells. */
export function isSame(one: Sketch, other: Sketch): boolean {
  return one.kind === other.kind && String(one.cells) === String(other.cells);
}

/** Puts one clue in the place of another. Either may be missing. */
export function replaced(draft: Draft, old?: Sketch, next?: Sketch): Draft {
  const at = old ? draft.clues.findLastIndex((clue) => isSame(clue, old)) : -1;
  const added = next ? [next] : [];
  if (at >= 0) return { ...draft, clues: draft.clues.toSpliced(at, 1, ...added) };
  return next ? { ...draft, clues: [...draft.clues, next] } : draft;
}

function boxesOf([rows, columns]: Draft["box"]): number[] {
  const size = rows * columns;
  return Array.from({ length: size * size }, (_, cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    return row - (row % rows) + Math.floor(column / columns);
  });
}

/** The drawing of regions starts from the boxes. */
export function regionsOf({ regions, box }: Draft): number[] {
  return regions ?? boxesOf(box);
}

export function withRegion(draft: Draft, cells: number[], region: number): Draft {
  const before = regionsOf(draft);
  if (cells.every((cell) => before[cell] === region)) return draft;
  const regions = before.map((old, cell) => (cells.includes(cell) ? region : old));
  return {
    ...draft,
    regions: String(regions) === String(boxesOf(draft.box)) ? undefined : regions,
  };
}

/** How many cells each region has. */
export function areasOf(regions: number[]): number[] {
  const length = Math.sqrt(regions.length);
  return Array.from({ length }, (_, region) => regions.filter((one) => one === region).length);
}
