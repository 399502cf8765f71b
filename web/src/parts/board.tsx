/** The engine's drawing of a board, under a grid of cells for the pointer, keys and screen readers. */
import type { Puzzle } from "ninefold";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Picture } from "../engine/jobs";
import { valuesOf } from "../game/game";
import { counted, symbol } from "../words";
import { CloseUp } from "./close-up";

export function focusBoard(): void {
  document.querySelector<HTMLElement>(".cells [tabindex='0']")?.focus({ preventScroll: true });
}

/** For each clue that a cell is in: its kind, its number among that kind, and the cell's place. */
function describeClues({ clues = [] }: Puzzle, cell: number): string[] {
  return clues.flatMap((clue) => {
    const { kind, value, values, cells } = clue;
    if (!cells.includes(cell)) return [];
    const number = clues.filter((other) => other.kind === kind).indexOf(clue) + 1;
    const index = cells.indexOf(cell);
    const place = `cell ${index + 1} of ${cells.length}`;
    // An arrow's value counts the cells of its bulb, and only a sandwich can show a 0.
    if (kind === "arrow") return `arrow ${number}, ${index < value ? "bulb" : "shaft"}, ${place}`;
    const shown = value || kind === "sandwich" ? ` with value ${values?.join(" ") ?? value}` : "";
    return `${kind} ${number}${shown}, ${place}`;
  });
}

function describe({ puzzle, digits, marks, marked, fault }: Picture, cell: number): string {
  const { size, givens, regions, cages } = puzzle;
  const digit = digits[cell] ?? 0;
  const pencilled = marks[cell]?.map((value) => symbol(puzzle, value)).join(" ");
  const region = regions?.[cell];
  const cage = cages?.find(({ cells }) => cells.includes(cell));
  const facts = [
    digit ? symbol(puzzle, digit) : "blank",
    givens[cell] && "given",
    marked.includes(cell) && (fault ? "clashes" : "marked"),
    pencilled && `notes ${pencilled}`,
    region !== undefined && (region < size ? `region ${region + 1}` : "no region"),
    cage &&
      `cage of ${counted(cage.cells.length, "cell")}${cage.sum ? ` adding to ${cage.sum}` : ""}`,
    ...describeClues(puzzle, cell),
  ];
  const place = `Row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`;
  return `${place}: ${facts.filter(Boolean).join(", ")}`;
}

/** The cells that outside clues take on each side. The engine's own margin is a tenth of a cell. */
function marginOf(svg = ""): number {
  return Math.floor(Number(/viewBox="-(\d+)/.exec(svg)?.[1] ?? 0) / 40);
}

/** A drawing with something laid over its cells. */
export function Drawing(props: { puzzle?: Puzzle; svg?: string; children?: ComponentChildren }) {
  return (
    <div
      class="sheet"
      style={{ "--size": props.puzzle?.size ?? 9, "--margin": marginOf(props.svg) }}
    >
      <div class="board">
        <div
          class="drawing"
          aria-hidden="true"
          dangerouslySetInnerHTML={{ __html: props.svg ?? "" }}
        />
        {props.children}
      </div>
    </div>
  );
}

interface BoardProps {
  picture?: Picture;
  selected: number;
  onSelect: (cell: number) => void;
  /** Shows the selection only while the board has the focus. */
  calm?: boolean;
  /** Laid over the cells. */
  children?: ComponentChildren;
}

function Cells({ picture, selected, onSelect, calm }: BoardProps & { picture: Picture }) {
  // The focus follows the selection, so that screen readers do too, unless a control is in use.
  const before = useRef(selected);
  useLayoutEffect(() => {
    const inUse = document.activeElement?.matches("textarea, input, .pad :focus-visible");
    if (before.current !== selected && !inUse) focusBoard();
    before.current = selected;
  }, [selected]);

  const { puzzle, digits } = picture;
  const { size } = puzzle;
  const lines = valuesOf(puzzle).map((value) => value - 1);
  const shade = (row: number, column: number) => {
    if (digits[selected] && digits[row * size + column] === digits[selected]) return "twin";
    return row === Math.floor(selected / size) || column === selected % size ? "line" : undefined;
  };
  return (
    <div class={calm ? "cells calm" : "cells"} role="grid" aria-label="Board">
      {lines.map((row) => (
        <div key={row} role="row">
          {lines.map((column) => {
            const cell = row * size + column;
            return (
              <div
                key={column}
                role="gridcell"
                class={calm ? undefined : shade(row, column)}
                tabIndex={cell === selected ? 0 : -1}
                aria-selected={cell === selected}
                aria-label={describe(picture, cell)}
                onFocus={() => onSelect(cell)}
              />
            );
          })}
        </div>
      ))}
    </div>
  );
}

export function Board(props: BoardProps) {
  const { picture, selected, calm } = props;
  const stage = useRef<HTMLDivElement>(null);
  const twin = picture && !calm && symbol(picture.puzzle, picture.digits[selected] ?? 0);
  useLayoutEffect(() => {
    for (const mark of stage.current?.querySelectorAll(".candidate") ?? []) {
      mark.classList.toggle("twin", mark.textContent === twin);
    }
  }, [picture, twin]);

  const lines = picture ? valuesOf(picture.puzzle) : [];
  return (
    <div ref={stage} class="stage">
      <Drawing puzzle={picture?.puzzle} svg={picture?.svg}>
        {["across", "down"].map((way) => (
          <div key={way} class={`ruler ${way}`} aria-hidden="true">
            {lines.map((line) => (
              <span key={line}>{line}</span>
            ))}
          </div>
        ))}
        {picture && <Cells {...props} picture={picture} />}
        {props.children}
      </Drawing>
      {picture && <CloseUp picture={picture} cell={selected} />}
    </div>
  );
}
