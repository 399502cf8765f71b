/** `ninefold/worker` in Node, whose workers differ a little from a browser's. */
import { Worker } from "node:worker_threads";

import type { Thread } from "./pool.js";
import { threads } from "./remote.js";

threads.spawn = (script) => {
  const prelude = 'const self = require("node:worker_threads").parentPort;';
  const worker: Worker & Partial<Thread> = new Worker(prelude + script, {
    eval: true,
    execArgv: [],
  });
  worker.on("message", (data) => worker.onmessage?.({ data } as never));
  worker.on("error", (error) => worker.onerror?.(error as never));
  return worker as Thread;
};

export * from "../worker.js";
