/** A clue's value as it is typed and shown, for each form that the library has. */
import type { ClueKind, Puzzle } from "ninefold";

import { symbol } from "../words";
import type { Sketch } from "./draft";

const NUMERALS: Record<string, number> = { X: 10, V: 5 };

/** The most keys that a value takes. One more starts it again. */
const LONGEST = { number: 3, numeral: 1, list: 4 };

export function keysOf({ hasValue, valueForm }: ClueKind, { symbols }: Puzzle): string[] {
  const keys = { number: "1234567890", numeral: Object.keys(NUMERALS), list: symbols };
  return hasValue ? Array.from(keys[valueForm]) : [];
}

/** A numeral is all that shows of its clue, so a new one has a value at once. */
export function firstValue({ valueForm }: ClueKind): number | undefined {
  return valueForm === "numeral" ? NUMERALS.X : undefined;
}

export function textOf({ value, values }: Sketch, kind: ClueKind, puzzle: Puzzle): string {
  if (values) return values.map((one) => symbol(puzzle, one)).join("");
  if (value === undefined || !kind.hasValue) return "";
  const numeral = Object.keys(NUMERALS).find((letter) => NUMERALS[letter] === value);
  return (kind.valueForm === "numeral" ? numeral : undefined) ?? String(value);
}

export function appended(text: string, key: string, { valueForm }: ClueKind): string {
  return text.length < LONGEST[valueForm] ? text + key : key;
}

export function withText(clue: Sketch, text: string, kind: ClueKind, puzzle: Puzzle): Sketch {
  const blank = { ...clue, value: undefined, values: undefined };
  if (text === "") return blank;
  if (kind.valueForm === "list") {
    return { ...blank, values: Array.from(text, (key) => puzzle.symbols.indexOf(key) + 1) };
  }
  const value = NUMERALS[text] ?? Number(text);
  // An arrow's value counts the cells of its bulb, which are listed in reading order.
  const bulb = kind.geometry === "arrow" && value < clue.cells.length ? value : 0;
  const cells = [...clue.cells.slice(0, bulb).sort((a, b) => a - b), ...clue.cells.slice(bulb)];
  return { ...blank, value, cells };
}
