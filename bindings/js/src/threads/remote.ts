/** Makes a call of the package in a worker, and relays its callbacks. */
import { NinefoldError } from "../errors.js";
import embedded from "../ninefold.wasm.js";
import script from "../thread.text.js";
import { type Abortable, Pool, type Thread } from "./pool.js";
import type { Call, Heard, Jobs } from "./thread.js";

let address: string | undefined;

/** The worker's script is a string, so that a bundler has no file to find. `node.ts` replaces this. */
export const threads = {
  spawn: (text: string): Thread =>
    new Worker((address ??= URL.createObjectURL(new Blob([text], { type: "text/javascript" })))),
};

const pool = new Pool<Jobs>(() => threads.spawn(script), embedded);

const STOPPED = new Error("a callback returned false");

type Options = Abortable & Record<string, unknown>;

function isOptions(value: unknown): value is Options {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/** A deep copy. Vue and Svelte keep arrays and objects in proxies, which `structuredClone` refuses. */
function copied(value: unknown): unknown {
  if (Array.isArray(value)) return Array.from(value, copied);
  if (!isOptions(value)) return typeof value === "object" ? structuredClone(value) : value;
  return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, copied(one)]));
}

export async function callInWorker(name: string, args: unknown[]): Promise<unknown> {
  const last = args.at(-1);
  const { signal, ...options }: Options = isOptions(last) ? last : {};
  const callbacks = Object.keys(options).filter((key) => typeof options[key] === "function");
  if (callbacks.includes("filter")) {
    throw new NinefoldError("unsupported", "a worker cannot wait for filter: filter the records");
  }
  const plain = Object.entries(options).filter(([key]) => !callbacks.includes(key));
  const posted = isOptions(last) ? [...args.slice(0, -1), Object.fromEntries(plain)] : args;
  // The copy is made now, as the caller may change its arrays while the call waits its turn.
  const call: Call = { name, args: posted.map(copied), callbacks };

  let count = 0;
  const onReport = ([callback, values]: Heard) => {
    const goesOn = (options[callback] as (...values: unknown[]) => unknown)(...values) !== false;
    if (callback === "onWarning") return;
    count++;
    if (!goesOn) throw STOPPED;
  };
  try {
    return await pool.run("call", call, { signal, onReport });
  } catch (error) {
    if (error !== STOPPED) throw error;
    // The worker has run ahead of its callback. A second run takes the same steps, and stops there.
    return pool.run("call", { ...call, stopAt: count }, { signal, onReport });
  }
}
