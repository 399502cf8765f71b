/** The setter's state, which is a tool, a cursor and a selected clue, and all that can be done in it. */
import { useMemo, useState } from "preact/hooks";

import { setGivens } from "../game/game";
import type { Editor } from "../game/history";
import { useSelection } from "../parts/selection";
import { draftOf, isSame, NO_REGION, type Sketch, withRegion } from "./draft";
import {
  changed,
  dragCells,
  dragRegion,
  erased,
  isLine,
  tapCell,
  tapSpot,
  type Work,
} from "./gestures";
import {
  between,
  distance,
  nearest,
  neighbour,
  nextSpot,
  type Point,
  type Spot,
  spotsOf,
  standsAt,
} from "./places";
import type { Stroke } from "./surface";
import { GIVENS, REGIONS, type Tool, toolOf } from "./tools";
import { withDraft } from "./unfinished";
import { appended, keysOf, textOf, withText } from "./values";

/** A tap further than this from every spot, in cells, was meant for none. */
const NEAR = 0.75;
/** One this near a clue was meant for that. Two diagonals' spots are as near as its number. */
const ON_CLUE = 0.4;

interface Selection extends Omit<Work, "draft"> {
  /** The value that was just typed. A key goes on with that, and replaces any other. */
  typed?: string;
}

export function useDrawing({ game, revise, amend }: Editor, tools: Tool[]) {
  const { puzzle } = game;
  const { size } = puzzle;
  const [toolName, setToolName] = useState(GIVENS.name);
  const [selection, setSelection] = useState<Selection>({});
  const [aim, setAim] = useState<Point>({ x: 0, y: 0 });
  const cursor = useSelection(puzzle);

  const tool = tools.find(({ name }) => name === toolName) ?? GIVENS;
  const { kind } = tool;
  const spots = useMemo(() => spotsOf(size, kind?.geometry), [size, kind]);
  const spot = nearest(spots, aim);
  const draft = useMemo(() => draftOf(game), [game]);
  const selected = find(selection.selected);
  const work: Work = { draft, selected, open: selection.open };
  const cluesAt = (place: Spot) =>
    draft.clues.filter(
      (clue) =>
        toolOf(clue, tools).kind?.geometry === kind?.geometry &&
        standsAt(clue.cells, place, kind?.geometry),
    );
  const here = spot
    ? cluesAt(spot)
    : draft.clues.filter(({ cells }) => cells.includes(cursor.cell.current));

  /** The selected clue as it now is, if Undo has not taken it. A line's start is in no draft. */
  function find(clue?: Sketch): Sketch | undefined {
    const isStart = isLine(kind?.geometry) && clue?.cells.length === 1;
    if (!clue || clue.cells.some((cell) => cell >= size * size)) return undefined;
    return isStart ? clue : draft.clues.findLast((one) => isSame(one, clue));
  }

  function commit({ draft: pending, ...next }: Work & Selection, record = revise) {
    if (pending !== draft) record((now) => withDraft(now, pending));
    setSelection(next);
  }

  function pick(next: Tool, clue?: Sketch) {
    setToolName(next.name);
    setSelection({ selected: clue, open: true });
  }

  function alongPath(path: number[]): Work {
    const [first] = path;
    if (first === undefined) return work;
    if (!kind) return path.length > 1 ? dragRegion(work, path) : work;
    return path.length > 1 ? dragCells(work, kind, path) : tapCell(work, kind, first);
  }

  /** A drag from one cell to the next aims at the side or the corner between them. */
  const aimOf = ({ from, to }: Stroke) => between(from, to);

  function finish(stroke: Stroke) {
    const { path } = stroke;
    const point = aimOf(stroke);
    const isAimedAt = (one: Spot) => distance(one, point) < ON_CLUE && cluesAt(one).length > 0;
    const target = spots.find(isAimedAt) ?? nearest(spots, point);
    if (kind && target) {
      setAim(target);
      commit(
        distance(target, point) < NEAR
          ? tapSpot(work, kind, target.cells, cluesAt(target))
          : { draft },
      );
      return;
    }
    cursor.select(path.at(-1) ?? cursor.cell.current);
    const next = alongPath(path);
    // A shape that was drawn in one drag is ready for its copy.
    commit(next.selected?.half && path.length > 1 ? { ...next, open: false } : next);
  }

  /** Does at the cursor what a tap would. */
  function press() {
    commit(kind && spot ? tapSpot(work, kind, spot.cells, here) : alongPath([cursor.cell.current]));
  }

  /** Moves the cursor as a drag would. */
  function stretch(step: Point) {
    const from = cursor.cell.current;
    const to = neighbour(size, from, step);
    if (to === undefined) return;
    commit(alongPath([from, to]));
    cursor.select(to);
  }

  function put(value: number) {
    const cell = cursor.cell.current;
    const region = value ? value - 1 : NO_REGION;
    if (tool === REGIONS) commit({ draft: withRegion(draft, [cell], region) });
    else revise((now) => setGivens(now, [{ cell, value }]));
  }

  /** A value is one step to undo, however many keys it took. */
  function retype(edit: (text: string, isTyping: boolean) => string) {
    if (!kind?.hasValue || !selected || !draft.clues.includes(selected)) return;
    const before = textOf(selected, kind, puzzle);
    const isTyping = before !== "" && before === selection.typed;
    const typed = edit(before, isTyping);
    if (typed === "" && before === "") return;
    const next = changed(work, withText(selected, typed, kind, puzzle));
    commit({ ...next, typed }, isTyping && typed !== "" ? amend : revise);
  }

  function type(key: string) {
    if (kind) retype((text, isTyping) => appended(isTyping ? text : "", key, kind));
    else put(puzzle.symbols.indexOf(key) + 1);
  }

  /** Erases the selected clue, or else what the tool has drawn at the cursor. */
  function erase() {
    const clue = selected ?? here.find((one) => one.kind === kind?.name);
    if (kind) commit(erased({ draft, selected: clue }));
    else put(0);
  }

  /** Ends the drawing of a clue. A shape stays selected, since its copy comes next. */
  function release() {
    setSelection(selected?.half && work.open ? { selected } : {});
  }

  return {
    ...{ tool, pick, work, commit, cursor, spots, spot, here },
    ...{ finish, press, stretch, type, erase, release },
    backspace: () => retype((text) => text.slice(0, -1)),
    keys: kind ? keysOf(kind, puzzle) : Array.from(puzzle.symbols),
    aimAt: setAim,
    /** What a stroke would leave, if it ended now. */
    preview: (stroke?: Stroke) =>
      stroke && stroke.path.length > 1 && !spot ? alongPath(stroke.path) : work,
    aimOf,
    stepAmongSpots: (step: Point) => spot && setAim(nextSpot(spots, spot, step)),
    select: (clue: Sketch) => pick(toolOf(clue, tools), clue),
  };
}

export type Drawing = ReturnType<typeof useDrawing>;
