/** The selected cell in large type, beneath a board whose notes are drawn too small to read. */
import "../styles/close-up.css";

import type { Picture } from "../engine/jobs";
import { cellName, symbol } from "../words";

/** Screen readers skip it, since the cell itself tells them as much. */
export function CloseUp({ picture, cell }: { picture: Picture; cell: number }) {
  const { puzzle, digits, marks } = picture;
  const { size, cages, clues } = puzzle;
  // Cages take room from the notes, and outside clues from the whole board.
  if (size < 8 || (size <= 9 && !cages && !clues)) return null;
  const sum = cages?.find(({ cells }) => cells.includes(cell))?.sum;
  const digit = digits[cell];
  const notes = marks[cell] ?? [];
  return (
    <div class={size > 9 ? "close-up" : "close-up if-narrow"} aria-hidden="true">
      <small>
        {cellName(puzzle, cell)}
        {sum ? `, cage of ${sum}` : ""}
      </small>
      {digit ? (
        <b>{symbol(puzzle, digit)}</b>
      ) : (
        <p class="notes">
          {notes.map((value) => (
            <span key={value}>{symbol(puzzle, value)}</span>
          ))}
          {notes.length === 0 && <small>No notes</small>}
        </p>
      )}
    </div>
  );
}
