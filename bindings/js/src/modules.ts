/** Starting a WebAssembly module, and sending calls to it. A program may use several at once. */
import { decodingImports } from "./decoding.js";
import { callbacks } from "./host.js";
import { type Native, nf, select } from "./native.js";

/** libc's formatting code links file calls in, though the library never prints. */
const BAD_FILE = 8;
const noFiles = (): number => BAD_FILE;

/**
 * Starts the module that `embed.js` wrote into a script, so that no loader, bundler or server needs
 * setting up. It can reach no files or network.
 */
export function instantiate(embedded: string): Native {
  const text = atob(embedded);
  const code = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) code[i] = text.charCodeAt(i);
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code), {
    host: callbacks,
    decoding: decodingImports(() => nf.memory.buffer),
    wasi_snapshot_preview1: { fd_close: noFiles, fd_seek: noFiles, fd_write: noFiles },
  });
  const module = exports as unknown as Native;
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
  const made = new Map<Native, T>();
  return () => {
    if (!made.has(nf)) made.set(nf, make());
    return made.get(nf) as T;
  };
}
