/** A recording, played forward or back. */
import type { Work } from "ninefold";

import { type RecordedMove, type Recording, unpackMove } from "./recording";

export interface Frame {
  position: number;
  /** The placements that stand, from the first. */
  path: RecordedMove[];
  last?: RecordedMove;
  beforeLast?: RecordedMove;
  work: Required<Work>;
  ended: boolean;
}

export class Replay {
  readonly #path: RecordedMove[] = [];
  #position = 0;
  #placements = 0;
  #guesses = 0;

  constructor(private readonly recording: Recording) {}

  /** The search after so many moves. */
  seek(wanted: number): Frame {
    const { moves, checks, ending } = this.recording;
    const position = Math.min(wanted, moves.length);
    while (this.#position < position) this.#apply(this.#position++, 1);
    while (this.#position > position) this.#apply(--this.#position, -1);
    const ended = position === moves.length;
    const work = {
      placements: this.#placements,
      undos: this.#placements - this.#path.length,
      checks: checks[position - 1] ?? 0,
      guesses: this.#guesses,
    };
    return {
      position,
      path: [...this.#path],
      last: this.#at(position - 1),
      beforeLast: this.#at(position - 2),
      work: ended && ending ? { ...work, ...ending.work } : work,
      ended,
    };
  }

  #at(index: number): RecordedMove | undefined {
    const packed = this.recording.moves[index];
    return packed === undefined ? undefined : unpackMove(packed);
  }

  #apply(index: number, direction: 1 | -1): void {
    const move = this.#at(index);
    if (!move || move.kind === "dead-end") return;
    if ((move.kind === "place") === (direction === 1)) this.#path.push(move);
    else this.#path.pop();
    if (move.kind !== "place") return;
    this.#placements += direction;
    if (move.reason === "guess") this.#guesses += direction;
  }
}
