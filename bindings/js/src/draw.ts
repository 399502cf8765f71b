/** Boards as SVG and as text. */
import { call, context, result, written } from "./call.js";
import { integer, list, refuse, string } from "./errors.js";
import { own, putArray, putText } from "./memory.js";
import { houseKinds, partKinds, techniques } from "./names.js";
import { nf, NULL, type Pointer } from "./native.js";
import { loadAnswer, Loaded, putCandidates, putCells } from "./puzzle.js";
import { READING } from "./reader.js";
import type * as types from "./types.js";

const VIEWING = [...READING, "cells", "candidates", "marked", "step", "lang"];
const TERMINAL_COLOR = 1;

/** The library reads a whole grid from each array of a view, so a short one must not reach it. */
function whole(name: string, [at, length]: readonly [Pointer, number], count: number): Pointer {
  return length === count ? at : refuse(`${name} has ${length} cells, but the grid has ${count}`);
}

/** Makes an `nf_step` again from the object that `hint` or `explain` gave. */
function putStep(step: types.Step, { size, count }: Loaded<types.PuzzleInput>): Pointer {
  const copy = <T>(items: readonly T[]) => Array.from(list("a part of the step", items)) as T[];
  const [placements, eliminations] = [copy(step.placements), copy(step.eliminations)];
  const [marks, houses, links] = [copy(step.marks), copy(step.houses), copy(step.links)];
  const [parts, clues] = [copy(step.parts ?? []), copy(step.clues ?? [])];
  const lists = [placements, eliminations, marks, houses, links, parts, clues];
  const made = nf.step_new(
    techniques.value("the step's technique", step.technique),
    size,
    whole("the step's grid", putCells("the step's grid", step.grid), count),
    whole("the step's grid", putCandidates(step.candidates, size), count),
    ...putCells("the step's cells", step.cells, count - 1, 2),
    Math.max(...lists.map(({ length }) => length)),
  );
  own(made, nf.free);
  const house = (of?: types.House) =>
    [houseKinds.value("a house", of?.kind), of?.index ?? 0] as const;
  const end = ({ cell, value, on }: types.Link["to"]) => [cell, value, Number(on)] as const;
  for (const { cell, value } of placements) nf.step_add_placement(made, cell, value);
  for (const { cell, value } of eliminations) nf.step_add_elimination(made, cell, value);
  for (const { cell, value } of marks) nf.step_add_mark(made, cell, value);
  for (const one of houses) nf.step_add_house(made, ...house(one), Number(one.base));
  for (const { kind, number, cell, value } of parts) {
    nf.step_add_part(made, partKinds.value("a part", kind), number, cell, value);
  }
  for (const { kind, index } of clues) {
    const name = putText(string("a clue's kind", kind));
    const lent = result((out) => nf.nf_parse_clue_kind(context, ...name, out));
    nf.step_add_clue(made, lent, index);
  }
  for (const link of links) {
    nf.step_add_link(made, link.chain, ...end(link.from), ...end(link.to), ...house(link.house));
  }
  return made;
}

function putMarks(marked: unknown, count: number): Pointer {
  const marks = new Uint8Array(count);
  for (const cell of Array.from(list("marked", marked))) {
    marks[integer("a marked cell", cell, 0, count - 1)] = 1;
  }
  return putArray(marks);
}

function putView(puzzle: types.PuzzleInput, options: types.DrawOptions): Pointer {
  const loaded = new Loaded(puzzle, options);
  const { handle, size, count } = loaded;
  const { cells, candidates, marked, step } = options;
  const view = nf.view_new(
    handle,
    cells ? whole("cells", loadAnswer(cells, handle), count) : NULL,
    candidates ? whole("candidates", putCandidates(candidates, size), count) : NULL,
    marked ? putMarks(marked, count) : NULL,
    step ? putStep(step, loaded) : NULL,
  );
  return own(view, nf.free);
}

/** A board as an `<svg>` element. Each part has a class, so that CSS can restyle it. */
export function drawSvg(puzzle: types.PuzzleInput, options: types.DrawOptions = {}): string {
  return call(options, VIEWING, () =>
    written((out) => nf.nf_draw_svg(context, putView(puzzle, options), out)),
  );
}

/** A board as lines of box-drawing characters; with `color`, with ANSI escapes too. */
export function drawText(
  puzzle: types.PuzzleInput,
  options: types.DrawOptions & { color?: boolean } = {},
): string {
  return call(options, [...VIEWING, "color"], () => {
    const flags = options.color ? TERMINAL_COLOR : 0;
    return written((out) => nf.nf_draw_terminal(context, putView(puzzle, options), flags, out));
  });
}

/** The rules in words, each with a sample of its clue, to show beside a board; or every rule. */
export function legend(
  puzzle?: types.PuzzleInput,
  options: types.ReadOptions = {},
): types.LegendEntry[] {
  return call(options, READING, () => {
    const handle = puzzle === undefined ? NULL : new Loaded(puzzle, options).handle;
    const json = written((out) => nf.nf_legend_json(context, handle, out));
    return JSON.parse(json) as types.LegendEntry[];
  });
}
