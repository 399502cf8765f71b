/** Starting a WebAssembly module, and sending calls to it. A program may use several at once. */
import { decodingImports } from "./decoding.js";
import { fromText } from "./embedded.js";
import { callbacks } from "./host.js";
import { type Native, nf, select } from "./native.js";

/** libc's formatting code links file calls in, though the library never prints. */
const BAD_FILE = 8;
const noFiles = (): number => BAD_FILE;

export function compile(embedded: string): WebAssembly.Module {
  return new WebAssembly.Module(fromText(embedded));
}

/**
 * Starts a module, which can reach no files or network. If it was linked without some of the
 * library, it calls `leftOut` in place of those functions.
 */
export function instantiate(code: string | WebAssembly.Module, leftOut?: () => never): Native {
  const standIns = new Proxy({}, { get: () => leftOut });
  const { exports } = new WebAssembly.Instance(typeof code === "string" ? compile(code) : code, {
    host: callbacks,
    decoding: decodingImports(() => nf.memory.buffer),
    wasi_snapshot_preview1: { fd_close: noFiles, fd_seek: noFiles, fd_write: noFiles },
    env: standIns,
  });
  const module = Object.setPrototypeOf({ ...exports }, standIns) as Native;
  module._initialize();
  return module;
}

/** Runs `body` with its calls going to `module`, in place of the main one. */
export function within<T>(module: Native, body: () => T): T {
  const before = nf;
  select(module);
  try {
    return body();
  } finally {
    select(before);
  }
}

/** Gives a value that each module has its own of, such as an address. It is made on first use. */
export function perModule<T>(make: () => T): () => T {
  const made = new WeakMap<Native, T>();
  return () => {
    if (!made.has(nf)) made.set(nf, make());
    return made.get(nf) as T;
  };
}
