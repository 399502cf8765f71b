/** Solve orders: the digits that `explain` places, for many boards and without words. */
import { inChunks, SHAPE } from "./boards.js";
import { gather } from "./bulk.js";
import { call, check, context, DECIDING } from "./call.js";
import { MixedList } from "./lists.js";
import { chooseLadder } from "./logic.js";
import { getArray, putArray, scope, scratch } from "./memory.js";
import { techniques, verdicts } from "./names.js";
import { nf, OK, type Pointer, type Status } from "./native.js";
import { cellCount } from "./puzzle.js";
import type * as types from "./types.js";

/** Fills in the placements and the verdicts. */
type Ordering = (placements: Pointer, codes: Pointer) => Status;

function toOrders(count: number, width: number, order: Ordering): types.SolveOrder[] {
  return scope(() => {
    const stride = nf.placement_bytes();
    const [placements, codes] = [scratch(count * width * stride), scratch(count)];
    check(order(placements, codes));
    return getArray(codes, count).map((code, board) => {
      const digits: types.OrderedDigit[] = [];
      let at = placements + board * width * stride;
      for (; digits.length < width && nf.placement_cell(at) >= 0; at += stride) {
        digits.push({
          cell: nf.placement_cell(at),
          value: nf.placement_value(at),
          technique: techniques.name(nf.placement_technique(at)),
          hardest: techniques.name(nf.placement_hardest(at)),
          rating: nf.placement_rating(at) / 10,
        });
      }
      return { verdict: verdicts.name(code), digits };
    });
  });
}

/** The digits that `explain` places, in its order and with their techniques, but far faster. */
export function solveOrderMany(
  boards: types.Boards,
  options: types.ShapeOptions & types.VerdictOptions & { ladder?: types.Ladder } = {},
): types.SolveOrder[] {
  return call(options, [...SHAPE, ...DECIDING, "ladder"], () => {
    const batch = gather(boards, options);
    chooseLadder(options.ladder);
    if (batch instanceof MixedList) {
      return batch
        .map(({ handle, count }) =>
          toOrders(1, count, (...outputs) =>
            nf.nf_solve_order_puzzles(context, putArray([handle], 4), 1, ...outputs),
          ),
        )
        .flat();
    }
    const orders: types.SolveOrder[] = [];
    inChunks(batch.count, ({ count, input }) => {
      const order: Ordering = (...outputs) =>
        nf.nf_solve_order_many(context, batch.shape, input(batch.cells), count, ...outputs);
      orders.push(...toOrders(count, cellCount(batch.shape), order));
      return OK;
    });
    return orders;
  });
}
