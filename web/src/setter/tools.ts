/** The setter's tools: givens, regions, and one for each kind of clue that the library lists. */
import type { About, ClueKind, Geometry, LegendEntry } from "ninefold";

import type { IconName } from "../parts/icon";
import { capital } from "../words";
import type { Sketch } from "./draft";

export interface Tool {
  name: string;
  title: string;
  group: Group;
  /** How to use it. */
  tip: string;
  kind?: ClueKind;
  rule?: string;
  sample?: string | null;
}

export const GROUPS = {
  Givens: "pencil",
  Regions: "regions",
  Cages: "cage",
  Lines: "line",
  Dots: "dot",
  Cells: "cell",
  Outside: "outside",
} satisfies Record<string, IconName>;
export type Group = keyof typeof GROUPS;

const BY_GEOMETRY: Record<Geometry, [Group, tip: string]> = {
  region: ["Cages", "Drag over its cells, or tap each."],
  halves: ["Cages", "Drag over a shape, then tap where its copy starts."],
  line: ["Lines", "Drag along its cells, or tap each in turn."],
  arrow: ["Lines", "Drag from the bulb to the tip. Type 2 or 3 for a longer bulb."],
  edge: ["Dots", "Tap the side between two cells."],
  corner: ["Dots", "Tap the corner between four cells."],
  cell: ["Cells", "Tap a cell, or drag over several."],
  outside: ["Outside", "Tap beside a row or a column."],
  diagonal: ["Outside", "Tap the arrow that points along the diagonal."],
};

export const GIVENS: Tool = {
  name: "givens",
  title: "Givens",
  group: "Givens",
  tip: "Choose a cell, then its digit.",
};

export const REGIONS: Tool = {
  name: "regions",
  title: "Regions",
  group: "Regions",
  tip: "Drag out of a region to spread it, or type a cell’s region.",
};

export function toolsOf({ clueKinds, rules }: About, legend: LegendEntry[]): Tool[] {
  const clues = clueKinds.map((kind): Tool => {
    const [group, tip] = BY_GEOMETRY[kind.geometry];
    const { rule = "", svg } = legend.find(({ name }) => name === kind.name) ?? {};
    // A sentence starts with its rule's title. That names the clue too, unless the rule has a name
    // of its own, as cages have in "killer".
    const [title = ""] = rule.split(":");
    const named = rules.some((name) => capital(name) === title) ? capital(kind.name) : title;
    return { name: kind.name, title: named, group, tip, kind, rule, sample: svg };
  });
  const all = [GIVENS, REGIONS, ...clues];
  return Object.keys(GROUPS).flatMap((name) => all.filter(({ group }) => group === name));
}

export function toolOf({ kind }: Sketch, tools: Tool[]): Tool {
  return tools.find(({ name }) => name === kind) ?? GIVENS;
}
