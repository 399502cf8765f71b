import type { Puzzle } from "ninefold";
import type { ComponentChildren } from "preact";

import { valuesOf } from "../game/game";
import type { Editor } from "../game/history";
import { symbol } from "../words";
import { Button } from "./controls";

const MOST_ACROSS = 9;

/** The value that a key stands for, or 0. With Shift, a digit's key gives another character. */
export function valueOfKey({ symbols }: Puzzle, event: KeyboardEvent): number {
  const find = (key = "") => (key.length === 1 ? symbols.toUpperCase().indexOf(key) + 1 : 0);
  const shifted = event.shiftKey ? /^Digit(\d)$/.exec(event.code)?.[1] : undefined;
  return find(event.key.toUpperCase()) || find(shifted);
}

type Undoable = Pick<Editor, "game" | "change" | "canUndo" | "canRedo">;

export function UndoAndRedo({ editor }: { editor: Undoable }) {
  return (
    <>
      <Button
        kind="tool"
        icon="undo"
        label="Undo"
        disabled={!editor.canUndo}
        onClick={() => editor.change("undo")}
      />
      <Button
        kind="tool"
        icon="redo"
        label="Redo"
        disabled={!editor.canRedo}
        onClick={() => editor.change("redo")}
      />
    </>
  );
}

interface KeypadProps {
  editor: Undoable;
  onValue: (value: number) => void;
  onErase: () => void;
  /** Adds a key for a blank, whose value is 0. */
  blank?: boolean;
  /** With these, each key tells how many of its digit are still to be placed. */
  digits?: number[];
  pencil?: boolean;
  /** More tools. */
  children?: ComponentChildren;
}

export function Keypad(props: KeypadProps) {
  const { editor, onValue, onErase, blank, digits, pencil, children } = props;
  const { puzzle } = editor.game;
  const left = (value: number) =>
    digits && Math.max(puzzle.size - digits.filter((digit) => digit === value).length, 0);
  const keepFocus = (event: Event) => event.preventDefault();
  return (
    <div class="pad" onMouseDown={keepFocus}>
      <div
        class={pencil ? "keys pencil" : "keys"}
        role="group"
        aria-label="Digits"
        style={{
          "--across": Math.ceil(
            (puzzle.size + (blank ? 1 : 0)) / Math.ceil(puzzle.size / MOST_ACROSS),
          ),
          "--box-columns": puzzle.box[1],
        }}
      >
        {valuesOf(puzzle).map((value) => (
          <button
            key={value}
            type="button"
            class={left(value) === 0 ? "key spent" : "key"}
            onClick={() => onValue(value)}
          >
            {symbol(puzzle, value)}
            {digits && <small aria-hidden="true">{left(value) || "✓"}</small>}
          </button>
        ))}
        {blank && (
          <button type="button" class="key" aria-label="Blank" onClick={() => onValue(0)}>
            ·<small aria-hidden="true">blank</small>
          </button>
        )}
      </div>
      <div class="tools">
        <UndoAndRedo editor={editor} />
        <Button kind="tool" icon="erase" label="Erase" onClick={onErase} />
        {children}
      </div>
    </div>
  );
}
