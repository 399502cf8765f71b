/** The module's memory. Any call may grow it, which empties old views, so never keep one. */
import { NinefoldError } from "./errors.js";
import { perModule } from "./modules.js";
import { type Native, nf, NULL, type Pointer } from "./native.js";

const ARENA_BYTES = 1 << 16;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

let heap = new Uint8Array(0);
let words = new DataView(heap.buffer);
let heapOwner: Native | undefined;
const arena = perModule(() => allocated(nf.malloc(ARENA_BYTES)));
let used = 0;
const disposals: (() => void)[] = [];

export function bytes(): Uint8Array<ArrayBuffer> {
  if (heap.length === 0 || heapOwner !== nf) {
    heapOwner = nf;
    heap = new Uint8Array(nf.memory.buffer);
    words = new DataView(heap.buffer);
  }
  return heap;
}

function view(): DataView {
  bytes();
  return words;
}

export function allocated(pointer: Pointer): Pointer {
  if (pointer === NULL) throw new NinefoldError("memory", "out of memory");
  return pointer;
}

/** Keeps a handle until the end of the running scope. */
export function own(handle: Pointer, free: (handle: Pointer) => void): Pointer {
  allocated(handle);
  disposals.push(() => {
    free(handle);
  });
  return handle;
}

/** Memory that lasts until the end of the running scope. It is not cleared. */
export function scratch(size: number): Pointer {
  if (size > ARENA_BYTES - used) return own(size < 2 ** 31 ? nf.malloc(size) : NULL, nf.free);
  const block = arena() + used;
  used += (size + 7) & ~7;
  return block;
}

/** Runs `body`, then frees whatever it took from `own` and `scratch`. */
export function scope<T>(body: () => T): T {
  const [usedBefore, ownedBefore] = [used, disposals.length];
  try {
    return body();
  } finally {
    used = usedBefore;
    while (disposals.length > ownedBefore) disposals.pop()?.();
  }
}

/** The int, enumerator, size or pointer that a function stored at an address. */
export function word(at: Pointer): number {
  return view().getInt32(at, true);
}

/** An item of an array of `uint64_t`. */
export function getUint64(at: Pointer, index = 0): bigint {
  return view().getBigUint64(at + index * BigUint64Array.BYTES_PER_ELEMENT, true);
}

export function getDouble(at: Pointer): number {
  return view().getFloat64(at, true);
}

const ARRAYS = { 1: Uint8Array, 2: Uint16Array, 4: Int32Array };
export type Width = keyof typeof ARRAYS;

export function getArray(at: Pointer, count: number, width: Width = 1): number[] {
  return Array.from(new ARRAYS[width](bytes().buffer, at, count));
}

export function putArray(values: ArrayLike<number>, width: Width = 1): Pointer {
  const at = scratch(values.length * width);
  new ARRAYS[width](bytes().buffer, at, values.length).set(values);
  return at;
}

export function getText(at: Pointer, length = bytes().indexOf(0, at) - at): string {
  return decoder.decode(bytes().subarray(at, at + length));
}

/** Copies text in as UTF-8 with a closing NUL, and gives its address and length. */
export function putText(text: string): [Pointer, number] {
  const at = scratch(3 * text.length + 1);
  const { written } = encoder.encodeInto(text, bytes().subarray(at, at + 3 * text.length));
  bytes()[at + written] = 0;
  return [at, written];
}
