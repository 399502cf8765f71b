/** What every public function goes through: its options, the context and errors. */
import { callback, codeOf, NinefoldError, refuse, shown, string, uint64 } from "./errors.js";
import { setDeadline } from "./host.js";
import { allocated, getText, putText, scope, scratch, word } from "./memory.js";
import { perModule } from "./modules.js";
import { algorithms } from "./names.js";
import { END, nf, NULL, OK, type Pointer, type Status } from "./native.js";
import type { Algorithm, VerdictOptions, WarningOptions } from "./types.js";
import { clearWarnings, withWarnings } from "./warnings.js";

export const LIMITS = ["budget", "timeout", "timeoutSeconds"];

/** The options of every call that gives a puzzle a verdict. */
export const DECIDING = [...LIMITS, "keysOnly"];

const OPTION_BUDGET = 3;
const OPTION_ALGORITHM = 4;
const OPTION_ANY = 5;
const OPTION_TIMEOUT = 7;
const OPTION_KEYS_ONLY = 8;
const OPTION_LANGUAGE = 9;

/** The library's words when it refuses because of a warning. It knows no option's spelling. */
const UNREAD = "a rule may be unread";

const ownContext = perModule(() => allocated(nf.nf_context_new()));
const ownBuffer = perModule(() => allocated(nf.nf_buffer_new()));

/** That of the running call. */
export let context: Pointer = NULL;
let running = false;

interface ContextOptions extends VerdictOptions {
  algorithm?: Algorithm;
  any?: boolean;
  lang?: string;
}

export function check(status: Status): void {
  if (status === OK) return;
  const message = getText(nf.nf_error_message(context));
  const remedy = " (the option keysOnly: true goes on by the rules that were read)";
  throw new NinefoldError(codeOf(status), message.includes(UNREAD) ? message + remedy : message);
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

function duration(name: string, value: unknown, unit: string): number {
  if (typeof value === "number" && value >= 0) return value;
  return refuse(`${name} is ${shown(value)}, but must be a number of ${unit}`);
}

/** Seconds as the library's microseconds, in which 0 is no limit. So no time at all becomes 1. */
function microseconds(seconds: number): bigint {
  return seconds < 1e12 ? BigInt(Math.floor(1e6 * seconds)) + 1n : 0n;
}

function languageOf(lang: unknown): number {
  if (lang === undefined) return 0;
  return scope(() =>
    result((out) => nf.nf_parse_language(context, ...putText(string("lang", lang)), out)),
  );
}

function configure(options: ContextOptions): void {
  const { budget = 0, timeout = Infinity, timeoutSeconds = Infinity } = options;
  const { algorithm, any, keysOnly } = options;
  const forEach = microseconds(duration("timeoutSeconds", timeoutSeconds, "seconds"));
  check(nf.nf_set_option(context, OPTION_TIMEOUT, forEach));
  check(nf.nf_set_option(context, OPTION_KEYS_ONLY, keysOnly ? 1n : 0n));
  check(nf.nf_set_option(context, OPTION_BUDGET, uint64("budget", budget)));
  check(nf.nf_set_option(context, OPTION_ANY, any ? 1n : 0n));
  check(
    nf.nf_set_option(context, OPTION_ALGORITHM, BigInt(algorithms.value("algorithm", algorithm))),
  );
  check(nf.nf_set_option(context, OPTION_LANGUAGE, BigInt(languageOf(options.lang))));
  setDeadline(duration("timeout", timeout, "milliseconds"));
  nf.nf_set_poll(context, timeout === Infinity ? NULL : nf.host_poll_fn(), NULL);
  nf.nf_resume(context);
}

/** Runs the body of a public function, which takes the options named in `known`. */
export function call<T>(options: object, known: readonly string[], body: () => T): T {
  if (running) refuse("Ninefold cannot be called from one of its own callbacks");
  checkNames("option", options, known);
  context = ownContext();
  configure(options);
  callback("onWarning", (options as WarningOptions).onWarning);
  running = true;
  try {
    return withWarnings(scope(body), options);
  } finally {
    running = false;
    clearWarnings();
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
  const buffer = ownBuffer();
  nf.nf_buffer_clear(buffer);
  check(write(buffer));
  return getText(nf.nf_buffer_text(buffer), nf.nf_buffer_length(buffer));
}

/** The value of the JSON that a function appends to a buffer. */
export function json(write: (out: Pointer) => Status): unknown {
  return JSON.parse(written(write));
}
