/** The page's jobs run in the package's pool of workers, on the engine that is least to download. */
import { Pool } from "ninefold/pool";
import engine from "ninefold/small";

import type { Input, JobName, jobs, Output } from "./jobs";

export const pool = new Pool<typeof jobs>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  engine,
);

/** The result of a short job. */
export function ask<Name extends JobName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  return pool.run(name, input);
}
