/** What the workers of `ninefold/worker` run. `embed.js` bundles it into a string. */
import * as calls from "../calls.js";
import { toFailure } from "./messages.js";
import { serve } from "./serve.js";

export interface Call {
  name: string;
  /** If there are callbacks, the last of these is the options, without them. */
  args: unknown[];
  callbacks: string[];
  /** If set, nothing is reported, and `onStep` or `onMove` returns false at this many calls. */
  stopAt?: number;
}

/** A call of a callback: its name and arguments. */
export type Heard = [name: string, args: unknown[]];

const jobs = {
  call({ name, args, callbacks, stopAt }: Call, report: (heard: Heard) => void): unknown {
    let count = 0;
    for (const callback of callbacks) {
      (args.at(-1) as Record<string, unknown>)[callback] = (...values: unknown[]) => {
        if (stopAt === undefined || callback === "onWarning") report([callback, values]);
        else return ++count < stopAt;
      };
    }
    const result = (calls as unknown as Record<string, (...args: unknown[]) => unknown>)[name]?.(
      ...args,
    );
    if (name !== "read") return result;
    return (result as calls.PuzzleRecord[]).map((record) => ({
      ...record,
      error: record.error && toFailure(record.error),
    }));
  },
};

export type Jobs = typeof jobs;

serve(jobs);
