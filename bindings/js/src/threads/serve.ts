/** `ninefold/serve`: the worker's side of a pool. Its calls work inside jobs. */
import { NinefoldError } from "../errors.js";
import { instantiate } from "../modules.js";
import { type Native, select } from "../native.js";
import { type Job, type Reply, type Request, toFailure } from "./messages.js";

export * from "../calls.js";

function leftOut(): never {
  const message = "ninefold/small has no solveOrderMany or distinct: use ninefold/fast for those";
  throw new NinefoldError("unsupported", message);
}

/** Runs the jobs that the pool asks for. A job may return a promise. */
export function serve(jobs: Record<string, Job>): void {
  let module: Native | undefined;
  const reply = (message: Reply) => self.postMessage(message);
  self.onmessage = async ({ data: { name, input, engine } }: MessageEvent<Request>) => {
    try {
      select((module ??= instantiate(engine, leftOut)));
      const job = jobs[name];
      if (!job) throw new Error(`there is no job named ${name}`);
      reply({ result: await job(input as never, (sofar) => reply({ sofar })) });
    } catch (error) {
      reply({ failure: toFailure(error) });
    }
  };
}
