/** What the setter draws over the engine's board: the selection, the spots, and unfinished work. */
import type { Geometry } from "ninefold";

import { areasOf, NO_REGION, type Sketch } from "./draft";
import { isLine } from "./gestures";
import { centerOf, neighbour, type Spot, spotsOf, standsAt, standsOutside } from "./places";

/** Degrees of hue from one region to the next, such that no two of 25 are alike. */
const HUE_STEP = 137.5;

const SIDES = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

function lineThrough(size: number, cells: number[]): string {
  const points = cells.map((cell) => centerOf(size, cell));
  return `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}h0`;
}

function squares(size: number, cells: number[]): string {
  return cells.map((cell) => `M${cell % size} ${Math.floor(cell / size)}h1v1h-1z`).join("");
}

function outline(size: number, cells: number[]): string {
  const sides = cells.flatMap((cell) => {
    const center = centerOf(size, cell);
    return SIDES.filter((side) => !cells.includes(neighbour(size, cell, side) ?? -1)).map(
      ({ x, y }) => `M${center.x + (x - y) / 2} ${center.y + (y - x) / 2}l${y} ${x}`,
    );
  });
  return sides.join("");
}

interface ClueProps {
  size: number;
  clue: Sketch;
  geometry?: Geometry;
  look: "selected" | "unfinished";
  /** The value, for a clue that the engine does not draw. */
  text?: string;
}

export function ClueShape({ size, clue: { cells }, geometry, look, text }: ClueProps) {
  const spot = spotsOf(size, geometry).find((one) => standsAt(cells, one, geometry));
  const first = centerOf(size, cells[0] ?? 0);
  // An outside clue is written in the middle of its cell of the margin.
  const inMargin = spot && standsOutside(geometry);
  const place = inMargin ? { x: Math.floor(spot.x) + 0.5, y: Math.floor(spot.y) + 0.5 } : spot;
  const label = place ?? { x: first.x - 0.24, y: first.y - 0.27 };
  return (
    <g class={look}>
      {isLine(geometry) ? (
        <>
          <path class="stroke" d={lineThrough(size, cells)} />
          <circle class="ring" cx={first.x} cy={first.y} r={0.44} />
        </>
      ) : (
        <path class="wash" d={squares(size, spot && look === "unfinished" ? [] : cells)} />
      )}
      {place && <circle class="ring" cx={place.x} cy={place.y} r={inMargin ? 0.46 : 0.38} />}
      {!spot && !isLine(geometry) && <path class="ring" d={outline(size, cells)} />}
      <text x={label.x} y={label.y + 0.11}>
        {text}
      </text>
    </g>
  );
}

/** An arrow in each free place of the margin, which points along the cells that a clue would have. */
export function MarginArrows(props: { size: number; spots: Spot[]; taken: Sketch[] }) {
  const { size, spots, taken } = props;
  const marginCell = ({ x, y }: Spot) => `${Math.floor(x)} ${Math.floor(y)}`;
  const isTaken = (spot: Spot) => taken.some(({ cells }) => standsAt(cells, spot));
  const all = [...spotsOf(size, "outside"), ...spotsOf(size, "diagonal")];
  const used = all.filter(isTaken).map(marginCell);
  const arrow = (spot: Spot) => {
    const toward = centerOf(size, spot.cells[0] ?? 0);
    const turn = (Math.atan2(toward.y - spot.y, toward.x - spot.x) * 180) / Math.PI;
    const transform = `translate(${spot.x} ${spot.y})rotate(${turn})`;
    return <path d="M-.14 0h.28m-.1-.1l.1.1-.1.1" transform={transform} />;
  };
  return (
    <g class="arrows">{spots.filter((spot) => !used.includes(marginCell(spot))).map(arrow)}</g>
  );
}

/** Regions of any size. Each has its number, and its count of cells if that is wrong. */
export function Regions({ size, regions }: { size: number; regions: number[] }) {
  const cellsOf = (region: number) => regions.flatMap((one, cell) => (one === region ? cell : []));
  return (
    <g class="regions">
      <path class="border" d={`M0 0h${size}v${size}H0z`} />
      {areasOf(regions).map((area, region) => {
        const cells = cellsOf(region);
        const { x, y } = centerOf(size, cells[0] ?? 0);
        return (
          <g key={region} class={area === size ? undefined : "wrong"}>
            <path
              class="tint"
              d={squares(size, cells)}
              fill={`hsl(${region * HUE_STEP} 70% 55%)`}
            />
            <path class="border" d={outline(size, cells)} />
            {area > 0 && (
              <text x={x - 0.42} y={y + 0.4}>
                {area === size ? region + 1 : `${region + 1}: ${area}/${size}`}
              </text>
            )}
          </g>
        );
      })}
      <path class="loose" d={squares(size, cellsOf(NO_REGION))} />
    </g>
  );
}
