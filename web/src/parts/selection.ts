import type { Puzzle } from "ninefold";
import { useRef, useState } from "preact/hooks";

import { focusBoard } from "./board";

/** Where a key moves the selection, if it does. Arrows wrap round. */
function movedBy({ key }: KeyboardEvent, cell: number, size: number): number | undefined {
  const [row, column] = [Math.floor(cell / size), cell % size];
  const at = (r: number, c: number) => ((r + size) % size) * size + ((c + size) % size);
  return {
    ArrowUp: at(row - 1, column),
    ArrowDown: at(row + 1, column),
    ArrowLeft: at(row, column - 1),
    ArrowRight: at(row, column + 1),
    Home: at(row, 0),
    End: at(row, size - 1),
    PageUp: at(0, column),
    PageDown: at(size - 1, column),
  }[key];
}

/** The selected cell. Its reference is always current, though keys may come faster than renders. */
export function useSelection({ size, givens }: Puzzle, first = 0) {
  const [, setShown] = useState(first);
  const cell = useRef(first);
  if (cell.current >= givens.length) cell.current = 0;
  const select = (next: number) => {
    cell.current = (next + givens.length) % givens.length;
    setShown(cell.current);
  };
  /** Follows a key that moves the selection, and says whether it was one. */
  const follow = (event: KeyboardEvent) => {
    const next = movedBy(event, cell.current, size);
    if (next === undefined) return false;
    focusBoard();
    select(next);
    return true;
  };
  return { cell, select, follow };
}
