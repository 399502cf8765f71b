/** The warnings of the puzzles in the running call, and how they reach the caller. */
import type { BoardWarning, WarningOptions } from "./types.js";

/** By the index of the board, which is undefined in a call on one puzzle. */
const noted = new Map<number | undefined, string>();

const MOST_PLACES = 5;

export function noteWarning(message: string, index?: number): void {
  noted.set(index, message);
}

export function clearWarnings(): void {
  if (noted.size > 0) noted.clear();
}

export function boardWarnings(): BoardWarning[] {
  return [...noted].flatMap(([index, message]) =>
    index === undefined ? [] : [{ index, message }],
  );
}

/** A data set may have the same warning on every line, so each is logged only once. */
function log(): void {
  const places = new Map<string, number[]>([...noted.values()].map((message) => [message, []]));
  for (const { index, message } of boardWarnings()) places.get(message)?.push(index);
  for (const [message, indices] of places) {
    const more = indices.length > MOST_PLACES ? ` and ${indices.length - MOST_PLACES} more` : "";
    const first = indices.slice(0, MOST_PLACES).join(", ");
    console.warn(`ninefold: ${first && `board ${first}${more} (counting from 0): `}${message}`);
  }
}

/**
 * Puts the warnings on the result, if it is an object. A string or an array has no place for them,
 * so they go to the console. `onWarning` hears them in either case, in place of the console.
 */
export function withWarnings<T>(result: T, { onWarning }: WarningOptions): T {
  if (noted.size === 0) return result;
  const [warning, warnings] = [noted.get(undefined), boardWarnings()];
  const hasPlace = Object.getPrototypeOf(result) === Object.prototype;
  if (onWarning) for (const [index, message] of [...noted]) onWarning(message, index);
  else if (!hasPlace) log();
  if (!hasPlace) return result;
  return { ...result, ...(warning && { warning }), ...(warnings.length > 0 && { warnings }) };
}
