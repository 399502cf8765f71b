/** What every public function goes through: its options, the context and errors. */
import { codeOf, NinefoldError, refuse, shown, uint64 } from "./errors.js";
import { setDeadline } from "./host.js";
import { allocated, getText, scope, scratch, word } from "./memory.js";
import { algorithms } from "./names.js";
import { END, nf, NULL, OK, type Pointer, type Status } from "./native.js";
import type { Algorithm, Limits } from "./types.js";

export const LIMITS = ["budget", "timeout"];

const OPTION_BUDGET = 3;
const OPTION_ALGORITHM = 4;
const OPTION_ANY = 5;

export let context: Pointer = NULL;
let buffer: Pointer = NULL;
let running = false;

interface ContextOptions extends Limits {
  algorithm?: Algorithm;
  any?: boolean;
}

export function check(status: Status): void {
  if (status === OK) return;
  throw new NinefoldError(codeOf(status), getText(nf.nf_error_message(context)));
}

/** Checks the status of a call that gives the next of a sequence: false at the end. */
export function more(status: Status): boolean {
  if (status !== END) check(status);
  return status !== END;
}

/** A misspelt option or field is refused, since ignoring a rule would give a wrong answer. */
export function checkNames(kind: string, object: unknown, known: readonly string[]): void {
  if (typeof object !== "object" || object === null || Array.isArray(object)) {
    refuse(`the ${kind}s are ${shown(object)}, not an object`);
  }
  for (const name in object) {
    if (!known.includes(name)) refuse(`unknown ${kind} ${shown(name)}: try ${known.join(", ")}`);
  }
}

function configure({ budget = 0, timeout = Infinity, algorithm, any }: ContextOptions): void {
  if (typeof timeout !== "number" || !(timeout >= 0)) {
    refuse(`timeout is ${shown(timeout)}, but must be a number of milliseconds`);
  }
  check(nf.nf_set_option(context, OPTION_BUDGET, uint64("budget", budget)));
  check(nf.nf_set_option(context, OPTION_ANY, any ? 1n : 0n));
  check(
    nf.nf_set_option(context, OPTION_ALGORITHM, BigInt(algorithms.value("algorithm", algorithm))),
  );
  setDeadline(timeout);
  nf.nf_set_poll(context, timeout === Infinity ? NULL : nf.host_poll_fn(), NULL);
  nf.nf_resume(context);
}

/** Runs the body of a public function, which takes the options named in `known`. */
export function call<T>(options: object, known: readonly string[], body: () => T): T {
  if (running) refuse("Ninefold cannot be called from one of its own callbacks");
  checkNames("option", options, known);
  context ||= allocated(nf.nf_context_new());
  configure(options);
  running = true;
  try {
    return scope(body);
  } finally {
    running = false;
  }
}

/** The int or pointer that a function stores through its last argument. */
export function result(fill: (out: Pointer) => Status): number {
  const out = scratch(4);
  check(fill(out));
  return word(out);
}

/** The text that a function appends to a buffer. */
export function written(write: (out: Pointer) => Status): string {
  buffer ||= allocated(nf.nf_buffer_new());
  nf.nf_buffer_clear(buffer);
  check(write(buffer));
  return getText(nf.nf_buffer_text(buffer), nf.nf_buffer_length(buffer));
}

/** The value of the JSON that a function appends to a buffer. */
export function json(write: (out: Pointer) => Status): unknown {
  return JSON.parse(written(write));
}
