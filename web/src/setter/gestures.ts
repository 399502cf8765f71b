/** What a tap or a drag does to a draft, for each geometry. Keys do the same through these. */
import type { ClueKind, Geometry } from "ninefold";

import { toggled } from "../parts/controls";
import {
  areasOf,
  type Draft,
  NO_REGION,
  regionsOf,
  replaced,
  type Sketch,
  withRegion,
} from "./draft";
import { centerOf, neighbour, touch } from "./places";
import { firstValue } from "./values";

export interface Work {
  draft: Draft;
  selected?: Sketch;
  /** Whether the selected clue is still being drawn, so that a tap adds a cell to it. */
  open?: boolean;
}

const sizeOf = ({ draft: { box } }: Work) => box[0] * box[1];
const inOrder = (cells: number[]) => [...new Set(cells)].sort((a, b) => a - b);

export function isLine(geometry?: Geometry): boolean {
  return geometry === "line" || geometry === "arrow";
}

function cluesOf({ draft }: Work, { name }: ClueKind): Sketch[] {
  return draft.clues.filter(({ kind }) => kind === name);
}

function sketch(kind: ClueKind, cells: number[]): Sketch {
  const half = kind.geometry === "halves" || undefined;
  return { kind: kind.name, cells, value: firstValue(kind), half };
}

export function erased({ draft, selected }: Work): Work {
  return { draft: replaced(draft, selected) };
}

export function changed({ draft, selected }: Work, next: Sketch): Work {
  return { draft: replaced(draft, selected, next), selected: next };
}

/** Gives the selected clue these cells, or else makes one. A line's first cell is no clue yet. */
function drawn(work: Work, kind: ClueKind, cells: number[]): Work {
  const selected = { ...(work.selected ?? sketch(kind, cells)), cells };
  if (cells.length === 0) return erased(work);
  const isStart = isLine(kind.geometry) && cells.length === 1;
  return { ...(isStart ? erased(work) : changed(work, selected)), selected, open: true };
}

/** A tap on a place makes a clue, selects it, and then takes it away. `present` are those there. */
export function tapSpot(work: Work, kind: ClueKind, cells: number[], present: Sketch[]): Work {
  const { draft, selected } = work;
  const own = present.findLast((clue) => clue.kind === kind.name);
  // One dot would hide another, so it takes the other's place.
  const hidden = kind.geometry === "edge" ? present[0] : undefined;
  if (!own) return changed({ draft, selected: hidden }, sketch(kind, cells));
  const goes = own === selected || !kind.hasValue;
  return goes ? erased({ draft, selected: own }) : { draft, selected: own };
}

/** Copies a shape so that its first cell falls on `cell`, if all of it then fits. */
function placeCopy(work: Work, shape: Sketch, cell: number): Work {
  const size = sizeOf(work);
  const [from, to] = [centerOf(size, shape.cells[0] ?? cell), centerOf(size, cell)];
  const step = { x: to.x - from.x, y: to.y - from.y };
  const copy = shape.cells.flatMap((one) => neighbour(size, one, step) ?? []);
  if (copy.length < shape.cells.length) return work;
  return changed(work, { ...shape, cells: [...shape.cells, ...copy], half: undefined });
}

export function tapCell(work: Work, kind: ClueKind, cell: number): Work {
  const { draft, selected, open } = work;
  const { geometry } = kind;
  const size = sizeOf(work);
  const others = cluesOf(work, kind).filter(({ cells }) => cells.includes(cell));
  if (geometry === "cell") return tapSpot(work, kind, [cell], others);
  const own = selected?.cells.includes(cell);
  if (selected?.half && !open && cell !== selected.cells[0]) return placeCopy(work, selected, cell);

  if (selected && open && isLine(geometry)) {
    const tip = selected.cells.at(-1) ?? cell;
    if (cell === tip) return drawn(work, kind, selected.cells.slice(0, -1));
    if (touch(size, tip, cell)) return dragCells(work, kind, [tip, cell]);
  } else if (selected && open && isShapeable(selected, kind) && (own || others.length === 0)) {
    return drawn(work, kind, inOrder(toggled(selected.cells, cell)));
  }
  // Taps on a cell that several lines share select each in turn, and then start another.
  const turn = selected && open ? others.indexOf(selected) + 1 : 0;
  const next = others[turn] ?? (isLine(geometry) ? undefined : others[0]);
  return next ? { draft, selected: next, open: true } : drawn({ draft }, kind, [cell]);
}

/** A shape keeps its cells once it has a copy. */
function isShapeable({ half }: Sketch, { geometry }: ClueKind): boolean {
  return geometry !== "halves" || Boolean(half);
}

/** A drag from the selected line's tip, or from inside a cage, goes on with that clue. */
export function dragCells(work: Work, kind: ClueKind, path: number[]): Work {
  const { draft, selected } = work;
  const [start = 0, ...rest] = path;
  if (kind.geometry === "cell") {
    const marked = new Set(cluesOf(work, kind).map(({ cells }) => cells[0]));
    const added = inOrder(path).flatMap((cell) => (marked.has(cell) ? [] : sketch(kind, [cell])));
    return { draft: added.reduce((next, mark) => replaced(next, undefined, mark), draft) };
  }
  if (isLine(kind.geometry)) {
    const line = selected?.cells.at(-1) === start ? selected : undefined;
    const cells = [...(line?.cells ?? [start])];
    for (const cell of rest) {
      if (cell === cells.at(-2)) cells.pop();
      else cells.push(cell);
    }
    return drawn({ draft, selected: line }, kind, cells);
  }
  const holdsStart = (clue: Sketch) => isShapeable(clue, kind) && clue.cells.includes(start);
  const shape = selected && holdsStart(selected) ? selected : cluesOf(work, kind).find(holdsStart);
  return drawn({ draft, selected: shape }, kind, inOrder([...(shape?.cells ?? []), ...path]));
}

/** A drag spreads the region that it starts in. From a cell in none, it starts an unused one. */
export function dragRegion({ draft }: Work, path: number[]): Work {
  const regions = regionsOf(draft);
  const from = regions[path[0] ?? 0] ?? NO_REGION;
  const region = from === NO_REGION ? areasOf(regions).indexOf(0) : from;
  return { draft: region < 0 ? draft : withRegion(draft, path, region) };
}
