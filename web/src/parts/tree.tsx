/** The search tree so far. It shrinks to fit as it grows. */
import type { Puzzle } from "ninefold";

import type { Branch } from "../search/branches";
import { unpackMove } from "../search/recording";
import type { Frame } from "../search/replay";
import { symbol } from "../words";

const [WIDTH, HEIGHT, MARGIN] = [160, 240, 10];
/** The most room that a node gets, and the least in which its digit is shown. */
const [WIDEST, LABELLED] = [24, 11];

interface TreeProps {
  puzzle: Puzzle;
  moves: Int32Array;
  branches: Branch[];
  frame: Frame;
}

/** The branch that holds each node of the present path, from the first. */
function branchesOfPath(latest: Branch | undefined, depth: number): Branch[] {
  const path: Branch[] = [];
  for (let branch = latest; branch; branch = branch.parent) {
    while (depth - path.length > branch.top) path.unshift(branch);
  }
  return path;
}

export function Tree({ puzzle, moves, branches, frame: { position, path, last } }: TreeProps) {
  const next = branches.findIndex(({ start }) => start >= position);
  const shown = next < 0 ? branches : branches.slice(0, next);
  const bottom = ({ top, start, length }: Branch) => top + Math.min(length, position - start);
  const deepest = shown.reduce((most, branch) => Math.max(most, bottom(branch)), 1);
  const across = Math.min(WIDEST, (WIDTH - 2 * MARGIN) / Math.max(shown.length - 1, 1));
  const down = Math.min(WIDEST, (HEIGHT - 2 * MARGIN) / deepest);
  const x = (branch?: Branch) => MARGIN + Math.round(across * (branch?.column ?? 0));
  const y = (depth: number) => MARGIN + Math.round(10 * down * depth) / 10;

  // Branches that fall on one line of the picture are drawn as one, from the highest to the lowest.
  const lines: { highest: Branch; lowest: number }[] = [];
  for (const branch of shown) {
    const line = lines.at(-1);
    if (!line || x(line.highest) !== x(branch)) {
      lines.push({ highest: branch, lowest: bottom(branch) });
      continue;
    }
    if (branch.top < line.highest.top) line.highest = branch;
    line.lowest = Math.max(line.lowest, bottom(branch));
  }
  const tree = lines.map(
    ({ highest, lowest }) => `M${x(highest.parent)} ${y(highest.top)}H${x(highest)}V${y(lowest)}`,
  );
  const latest = shown.at(-1);
  const alive = last?.kind === "place";
  const deadEnds = (alive ? lines.slice(0, -1) : lines).map(
    ({ highest, lowest }) => `M${x(highest)} ${y(lowest)}h0`,
  );
  const holders = branchesOfPath(latest, path.length);
  const current = holders.map((branch, depth) => `H${x(branch)}V${y(depth + 1)}`);
  const guesses = holders.map((branch, depth) =>
    path[depth]?.reason === "guess" ? `M${x(branch)} ${y(depth + 1)}h0` : "",
  );

  const nodes = (branch: Branch) =>
    Array.from(
      moves.subarray(branch.start, branch.start + bottom(branch) - branch.top),
      (move, i) => (
        <g
          key={branch.start + i}
          class={holders[branch.top + i] === branch ? "kept" : undefined}
          transform={`translate(${x(branch)} ${y(branch.top + i + 1)})`}
        >
          <circle r={Math.min(across, down, 16) / 2 - 0.5} />
          <text>{symbol(puzzle, unpackMove(move).value)}</text>
        </g>
      ),
    );
  const size = `${shown.length.toLocaleString("en")} ${shown.length === 1 ? "branch" : "branches"}`;
  return (
    <svg
      class="tree"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`Search tree: ${size}, now at depth ${path.length}`}
    >
      <path d={tree.join("")} />
      <path class="dead-ends" d={deadEnds.join("")} />
      <path class="current" d={`M${x()} ${y(0)}h0${current.join("")}`} />
      <path class="guesses" d={guesses.join("")} />
      {Math.min(across, down) >= LABELLED && shown.flatMap(nodes)}
    </svg>
  );
}
