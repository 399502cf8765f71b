/** A puzzle with a player's work on it, and the edits to it. Each edit makes a new game. */
import type { Candidate, Puzzle, Step } from "ninefold";

import type { Draft, Leftover } from "../setter/draft";

export interface Game {
  puzzle: Puzzle;
  entries: number[];
  /** Pencil marks. Those that a digit rules out are kept but not shown, so erasing restores them. */
  marks: number[][];
  /** Whether the marks began as every candidate, so that a missing one has been ruled out. */
  allMarks: boolean;
  /** For each cell, the values that hints have ruled out. Later hints go on from them. */
  ruledOut?: number[][];
  /** Whether the player chose to go on by the rules that were read, despite the puzzle's warning. */
  keysOnly?: boolean;
  /** Such as "Daily puzzle, 31 December 2026". */
  title?: string;
  guess?: Guess;
  /** An edit in the setter that the engine has yet to check. */
  pending?: Draft;
  /** What was drawn in the setter, but cannot be a part of the puzzle as it stands. */
  unfinished?: Leftover[];
}

/** Repairs, or doubtful cells of a picture, that the player has not yet checked against their copy. */
export interface Guess {
  /** What they assume, such as "r2c6 is 5". */
  claims: string[];
  cells: number[];
  before: Puzzle;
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

export function restarted({ puzzle, keysOnly, title, guess, unfinished }: Game): Game {
  return { ...newGame(puzzle), keysOnly, title, guess, unfinished };
}

/** Equal for two copies of a puzzle. The shelf finds stored games by it, so it must not change. */
export function puzzleKey(puzzle: Puzzle): string {
  const { box, symbols, rules, givens, regions, cages, clues, candidates, warning } = puzzle;
  return JSON.stringify([box, symbols, rules, givens, regions, cages, clues, candidates, warning]);
}

/** Whether a game is just its puzzle, with no work on it. */
export function isBare(game: Game): boolean {
  return JSON.stringify({ ...game, title: undefined }) === JSON.stringify(newGame(game.puzzle));
}

/** Whether a player has written digits or notes. */
export function hasWork({ puzzle, entries, marks }: Game): boolean {
  return entries.some(Boolean) || JSON.stringify(marks) !== JSON.stringify(newGame(puzzle).marks);
}

export function isBlank(game: Game): boolean {
  const { givens, regions, cages, clues, candidates } = game.puzzle;
  return isBare(game) && !givens.some(Boolean) && !(regions ?? cages ?? clues ?? candidates);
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
  return puzzle === game.puzzle ? game : { ...game, puzzle, entries, marks, title: undefined };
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

/** What each cell may hold by the puzzle and the hints so far, whatever the player has noted. */
function unrefuted({ puzzle, ruledOut }: Game): number[][] {
  return puzzle.givens.map((_, cell) => {
    const values = puzzle.candidates?.[cell]?.length ? puzzle.candidates[cell] : valuesOf(puzzle);
    return values.filter((value) => !ruledOut?.[cell]?.includes(value));
  });
}

/** What hints reason from. A player's own notes are often partial, so only a full set counts. */
export function hintCandidates(game: Game): number[][] {
  const { marks, allMarks } = game;
  return unrefuted(game).map((values, cell) =>
    allMarks && marks[cell]?.length ? marks[cell] : values,
  );
}

/** A hint's removal may rest on any given or digit, so it is forgotten if one of them changes. */
export function withSoundRemovals(before: Game, after: Game): Game {
  if (!after.ruledOut) return after;
  const kept = before.entries.every((digit, cell) => !digit || digit === after.entries[cell]);
  return kept && before.puzzle === after.puzzle ? after : { ...after, ruledOut: undefined };
}

export function fillMarks(game: Game): Game {
  return { ...game, marks: unrefuted(game), allMarks: true };
}

export function clearMarks(game: Game): Game {
  return { ...game, marks: game.marks.map(() => []), allMarks: false };
}

function setRuledOut(game: Game, at: Candidate, out: boolean): Game {
  const all = game.ruledOut ?? game.marks.map((): number[] => []);
  const others = all[at.cell]?.filter((value) => value !== at.value) ?? [];
  const ruledOut = all.with(at.cell, out ? [...others, at.value] : others);
  return setMark({ ...game, ruledOut }, at, !out);
}

/** Whether a step puts a mistake of the player's right. */
export function isCorrection({ technique }: Step): boolean {
  return technique === "wrong-entry" || technique === "missing-candidate";
}

/** Does what a hint says, and touches no other note. */
export function applyStep(game: Game, step: Step): Game {
  if (step.technique === "wrong-entry") {
    return step.eliminations.reduce((next, { cell }) => enter(next, { cell, value: 0 }), game);
  }
  if (step.technique === "missing-candidate") {
    return step.marks.reduce((next, mark) => setRuledOut(next, mark, false), game);
  }
  const struck = step.eliminations.reduce((next, mark) => setRuledOut(next, mark, true), game);
  return step.placements.reduce(enter, struck);
}
