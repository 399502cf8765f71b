/** Small pieces of wording. */
import type { Puzzle } from "ninefold";

export const SIZES = [4, 6, 8, 9, 10, 12, 16, 25];

/** Whether a grid has nothing in it yet. */
export function isEmpty({ givens, cages, clues, candidates }: Puzzle): boolean {
  return !givens.some(Boolean) && !cages && !clues && !candidates;
}

/** A statement about a puzzle, which claims no more than is known if the puzzle has a warning. */
export function qualified({ warning }: Puzzle, statement: string): string {
  return warning ? `${statement} by the rules that were read` : statement;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function cellName({ size }: Puzzle, cell: number): string {
  return `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
}

export function symbol({ symbols }: Puzzle, value: number): string {
  return symbols.charAt(value - 1);
}

export function duration(seconds: number): string {
  const pad = (part: number) => String(Math.floor(part) % 60).padStart(2, "0");
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60)];
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds)}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
