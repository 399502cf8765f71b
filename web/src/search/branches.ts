/** The search tree of a recording. */
import { unpackMove } from "./recording";

/**
 * A run of placements with no undo between them. It is drawn straight down, in a column of its own,
 * and the columns are in the order of the search.
 */
export interface Branch {
  column: number;
  /** The number of its first move, from 0. */
  start: number;
  length: number;
  /** The depth of the node that it hangs from, and that node's branch unless it is the root. */
  top: number;
  parent?: Branch;
}

export function findBranches(moves: Int32Array): Branch[] {
  const branches: Branch[] = [];
  const path: Branch[] = [];
  let growing: Branch | undefined;
  moves.forEach((packed, start) => {
    const { kind } = unpackMove(packed);
    if (kind === "undo") path.pop();
    if (kind !== "place") {
      growing = undefined;
      return;
    }
    if (!growing) {
      growing = {
        column: branches.length,
        start,
        length: 0,
        top: path.length,
        parent: path.at(-1),
      };
      branches.push(growing);
    }
    growing.length++;
    path.push(growing);
  });
  return branches;
}
