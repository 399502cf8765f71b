/** A puzzle with a player's work on it, and the edits to it. Each edit makes a new game. */
import type { CageEdit, Candidate, Puzzle, Step } from "ninefold";

export interface Game {
  puzzle: Puzzle;
  entries: number[];
  /** Pencil marks. Those that a digit rules out are kept but not shown, so erasing restores them. */
  marks: number[][];
  /** Whether the marks began as every candidate, so that a missing one has been ruled out. */
  allMarks: boolean;
  /** Whether the player chose to go on by the rules that were read, despite the puzzle's warning. */
  keysOnly?: boolean;
}

/** What the engine needs to give a verdict. */
export type Question = Pick<Game, "puzzle" | "keysOnly">;

export function valuesOf({ size }: Puzzle): number[] {
  return Array.from({ length: size }, (_, index) => index + 1);
}

/** The givens, and other digits where there are none. */
export function digitsOf({ givens }: Puzzle, entries: number[] = []): number[] {
  return givens.map((given, cell) => given || (entries[cell] ?? 0));
}

/** A game from a puzzle as it was read, with any digits and candidates that came with it. */
export function newGame({ state, ...puzzle }: Puzzle): Game {
  return {
    puzzle,
    entries: puzzle.givens.map((given, cell) => (given ? 0 : (state?.[cell] ?? 0))),
    marks: puzzle.candidates ?? puzzle.givens.map(() => []),
    allMarks: puzzle.candidates !== undefined,
  };
}

export function samePuzzle(one: Puzzle, other: Puzzle): boolean {
  const facts = ({ box, rules, givens, regions, cages, clues, candidates, warning }: Puzzle) =>
    JSON.stringify([box, rules, givens, regions, cages, clues, candidates, warning]);
  return facts(one) === facts(other);
}

/** Changes givens and keeps the rest of the game, so that mending a typo costs no work. */
export function setGivens(game: Game, edits: Candidate[]): Game {
  let { puzzle, entries, marks } = game;
  for (const { cell, value } of edits) {
    if (puzzle.givens[cell] === value) continue;
    const candidates = puzzle.candidates?.with(cell, valuesOf(puzzle));
    puzzle = { ...puzzle, givens: puzzle.givens.with(cell, value), candidates };
    entries = entries.with(cell, 0);
    marks = marks.with(cell, game.allMarks ? valuesOf(puzzle) : []);
  }
  return puzzle === game.puzzle ? game : { ...game, puzzle, entries, marks };
}

export function setSum(game: Game, { cage, sum }: CageEdit): Game {
  const cages = game.puzzle.cages?.map((one, index) => (index === cage ? { ...one, sum } : one));
  return { ...game, puzzle: { ...game.puzzle, cages } };
}

export function enter(game: Game, { cell, value }: Candidate): Game {
  if (game.puzzle.givens[cell] || game.entries[cell] === value) return game;
  return { ...game, entries: game.entries.with(cell, value) };
}

export function setMark(game: Game, { cell, value }: Candidate, on: boolean): Game {
  const others = game.marks[cell]?.filter((mark) => mark !== value) ?? [];
  const marks = on ? [...others, value].sort((a, b) => a - b) : others;
  return { ...game, marks: game.marks.with(cell, marks) };
}

/** Takes a cell's digit away, or else the player's own notes. */
export function erase(game: Game, cell: number): Game {
  if (game.entries[cell] || !game.marks[cell]?.length) return enter(game, { cell, value: 0 });
  return game.puzzle.givens[cell] ? game : { ...game, marks: game.marks.with(cell, []) };
}

export function fillMarks(game: Game): Game {
  const { puzzle } = game;
  const marks = puzzle.candidates ?? puzzle.givens.map(() => valuesOf(puzzle));
  return { ...game, marks, allMarks: true };
}

export function clearMarks(game: Game): Game {
  return { ...game, marks: game.marks.map(() => []), allMarks: false };
}

/** Does what a hint says. One that only rules candidates out needs marks to take them from. */
export function applyStep(game: Game, step: Step): Game {
  if (step.technique === "wrong-entry") {
    return step.eliminations.reduce((next, { cell }) => enter(next, { cell, value: 0 }), game);
  }
  if (step.technique === "missing-candidate") {
    return step.marks.reduce((next, mark) => setMark(next, mark, true), game);
  }
  const marked = game.allMarks || step.placements.length > 0 ? game : fillMarks(game);
  const struck = step.eliminations.reduce((next, mark) => {
    // To the engine, a cell with no marks may be anything.
    const blank = next.allMarks && next.marks[mark.cell]?.length === 0;
    const marks = blank ? next.marks.with(mark.cell, valuesOf(next.puzzle)) : next.marks;
    return setMark({ ...next, marks }, mark, false);
  }, marked);
  return step.placements.reduce(enter, struck);
}
