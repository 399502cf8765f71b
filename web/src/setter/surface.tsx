/** The layer over the board that takes the pointer, and turns its moves into a stroke. */
import type { ComponentChildren, TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";

import { focusBoard } from "../parts/board";
import { cellAt, type Point, traced } from "./places";

export interface Stroke {
  from: Point;
  to: Point;
  /** The cells passed through; none if it began outside the grid. */
  path: number[];
}

interface SurfaceProps {
  size: number;
  /** The cells that it reaches beyond the grid. */
  margin: number;
  /** If not, the pointer goes through to the cells. */
  active: boolean;
  onHover: (point: Point) => void;
  /** Hears a stroke as it grows, and then undefined. */
  onTrace: (stroke?: Stroke) => void;
  onStroke: (stroke: Stroke) => void;
  children: ComponentChildren;
}

type SvgPointerEvent = TargetedPointerEvent<SVGSVGElement>;

export function Surface(props: SurfaceProps) {
  const { size, margin, active, onHover, onTrace, onStroke, children } = props;
  const side = size + 2 * margin;
  const stroke = useRef<Stroke>();
  const trace = (next?: Stroke) => onTrace((stroke.current = next));
  const pointOf = ({ currentTarget, clientX, clientY }: SvgPointerEvent): Point => {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const scale = side / width;
    return { x: (clientX - left) * scale - margin, y: (clientY - top) * scale - margin };
  };
  const begin = (event: SvgPointerEvent) => {
    if (!event.isPrimary || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const from = pointOf(event);
    const cell = cellAt(size, from);
    trace({ from, to: from, path: cell === undefined ? [] : [cell] });
  };
  const move = (event: SvgPointerEvent) => {
    if (!event.isPrimary) return;
    const [to, now] = [pointOf(event), stroke.current];
    if (now) trace({ ...now, to, path: traced(size, now.path, now.to, to) });
    else onHover(to);
  };
  const end = (event: SvgPointerEvent) => {
    if (!event.isPrimary || !stroke.current) return;
    focusBoard();
    onStroke(stroke.current);
    trace();
  };
  return (
    <svg
      class={active ? "surface active" : "surface"}
      style={{ "--reach": margin }}
      viewBox={`${-margin} ${-margin} ${side} ${side}`}
      aria-hidden="true"
      onPointerDown={begin}
      onPointerMove={move}
      onPointerUp={end}
      onPointerCancel={() => trace()}
      // Chromium takes a quick drag for a fling, and would spend the next tap on stopping it.
      onTouchMove={(event) => event.touches.length === 1 && event.preventDefault()}
      onMouseDown={(event) => event.preventDefault()}
    >
      {children}
    </svg>
  );
}
