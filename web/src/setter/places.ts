/** Where things are on the board. Lengths are in cells, from the grid's top left corner. */
import type { Geometry } from "ninefold";

export interface Point {
  x: number;
  y: number;
}

/** A place between cells or beside the grid where a clue can stand, with the cells it would have. */
export interface Spot extends Point {
  cells: number[];
}

/** A drag enters a cell only this near its centre, so that it can pass diagonally between two. */
const REACH = 0.6;
const SAMPLES_PER_CELL = 10;

/** How far an outside clue's spot leans the way that it looks, which tells two diagonals apart. */
const LEAN = 0.24;

const range = (length: number) => Array.from({ length }, (_, index) => index);

export function centerOf(size: number, cell: number): Point {
  return { x: (cell % size) + 0.5, y: Math.floor(cell / size) + 0.5 };
}

export function cellAt(size: number, { x, y }: Point): number | undefined {
  const inside = x >= 0 && x < size && y >= 0 && y < size;
  return inside ? Math.floor(y) * size + Math.floor(x) : undefined;
}

export function between(from: Point, to: Point, share = 0.5): Point {
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

export function touch(size: number, one: number, other: number): boolean {
  return one !== other && distance(centerOf(size, one), centerOf(size, other)) < 2;
}

/** The cell that an arrow key leads to, unless that is off the board. */
export function neighbour(size: number, cell: number, step: Point): number | undefined {
  const { x, y } = centerOf(size, cell);
  return cellAt(size, { x: x + step.x, y: y + step.y });
}

/** A path of cells, continued by a move of the pointer. Each cell touches the one before. */
export function traced(size: number, path: number[], from: Point, to: Point): number[] {
  const cells = [...path];
  const samples = Math.ceil(SAMPLES_PER_CELL * distance(from, to));
  for (const sample of range(samples)) {
    const point = between(from, to, (sample + 1) / samples);
    const cell = cellAt(size, point);
    if (cell === undefined) continue;
    const { x, y } = centerOf(size, cell);
    if (Math.abs(point.x - x) + Math.abs(point.y - y) > REACH) continue;
    for (let last; (last = cells.at(-1) ?? cell) !== cell;) {
      const at = centerOf(size, last);
      cells.push(last + Math.sign(y - at.y) * size + Math.sign(x - at.x));
    }
  }
  return cells;
}

/** The spots from which a clue looks across the whole grid, in the direction of `step`. */
function viewpoints(size: number, step: Point): Spot[] {
  return range(size * size).flatMap((first) => {
    const center = centerOf(size, first);
    const margin = { x: center.x - step.x, y: center.y - step.y };
    if (cellAt(size, margin) !== undefined) return [];
    const cells = [];
    for (let cell: number | undefined = first; cell !== undefined;) {
      cells.push(cell);
      cell = neighbour(size, cell, step);
    }
    // A corner cell alone can be seen from two sides, and its clue is drawn above or below it.
    if (cells.length === 1 && margin.y > 0 && margin.y < size) return [];
    return { ...between(margin, center, step.x && step.y ? LEAN : 0), cells };
  });
}

/** The spots inside the grid whose cells form a block. */
function blocks(size: number, rows: number, columns: number): Spot[] {
  return range(size - rows + 1).flatMap((top) =>
    range(size - columns + 1).map((left) => ({
      x: left + columns / 2,
      y: top + rows / 2,
      cells: range(rows).flatMap((row) => range(columns).map((n) => (top + row) * size + left + n)),
    })),
  );
}

/** Every spot of a geometry; or none, if its clues are drawn on the cells themselves. */
export function spotsOf(size: number, geometry?: Geometry): Spot[] {
  const looking = (...steps: [number, number][]) =>
    steps.flatMap(([x, y]) => [
      ...viewpoints(size, { x, y }),
      ...viewpoints(size, { x: -x, y: -y }),
    ]);
  const spots: Partial<Record<Geometry, () => Spot[]>> = {
    edge: () => [...blocks(size, 1, 2), ...blocks(size, 2, 1)],
    corner: () => blocks(size, 2, 2),
    outside: () => looking([1, 0], [0, 1]),
    diagonal: () => looking([1, 1], [-1, 1]),
  };
  return (geometry && spots[geometry]?.().sort((a, b) => a.y - b.y || a.x - b.x)) ?? [];
}

export function standsOutside(geometry?: Geometry): boolean {
  return geometry === "outside" || geometry === "diagonal";
}

/** Whether a clue's cells are those of a spot. The two cells of an edge may come in either order. */
export function standsAt(cells: number[], spot: Spot, geometry?: Geometry): boolean {
  return (
    String(geometry === "edge" ? cells.toSorted((a, b) => a - b) : cells) === String(spot.cells)
  );
}

export function nearest(spots: Spot[], point: Point): Spot | undefined {
  return spots.toSorted((a, b) => distance(a, point) - distance(b, point))[0];
}

/** Where an arrow key leads among spots: along their row, or to the nearest of the next row. */
export function nextSpot(spots: Spot[], from: Spot, step: Point): Spot {
  const ahead = spots.filter(({ x, y }) =>
    step.x ? y === from.y && (x - from.x) * step.x > 0 : (y - from.y) * step.y > 0,
  );
  const gap = Math.min(...ahead.map(({ y }) => Math.abs(y - from.y)));
  const row = ahead.filter(({ y }) => Math.abs(y - from.y) === gap);
  // Rows of edges are staggered. Leaning right and left by turns keeps to one column.
  const lean = Number.isInteger(from.x) ? -0.01 : 0.01;
  return nearest(row, { x: from.x + lean, y: from.y }) ?? from;
}
