/** The imports through which `src/base/platform/wasm.c` has the host decode text. */

/** Decodes the next chunk of a stream, and keeps a character that the chunk splits. */
type Decode = (chunk: Uint8Array, last: boolean) => string;

const INVALID = "\ufffd";

/** TextDecoder has no UTF-32, but its units are simply code points. */
function utf32(littleEndian: boolean): Decode {
  let kept = new Uint8Array(0);
  return (chunk, last) => {
    const bytes = new Uint8Array(kept.length + chunk.length);
    bytes.set(kept);
    bytes.set(chunk, kept.length);
    const units = new DataView(bytes.buffer);
    const whole = bytes.length - (bytes.length % 4);
    let text = "";
    for (let at = 0; at < whole; at += 4) {
      const unit = units.getUint32(at, littleEndian);
      const valid = unit < 0xd800 || (unit >= 0xe000 && unit <= 0x10ffff);
      text += valid ? String.fromCodePoint(unit) : INVALID;
    }
    kept = bytes.slice(last ? bytes.length : whole);
    return last && whole < bytes.length ? text + INVALID : text;
  };
}

/** Throws a RangeError if the host does not know the name. */
function decoderFor(name: string): Decode {
  if (/^utf-?32([lb]e)?$/i.test(name)) return utf32(!/be$/i.test(name));
  const decoder = new TextDecoder(name, { ignoreBOM: true });
  // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1.
  return (chunk, last) => decoder.decode(chunk, { stream: true }) + (last ? decoder.decode() : "");
}

export interface DecodingImports extends WebAssembly.ModuleImports {
  open: (name: number, length: number) => number;
  close: (handle: number) => void;
  decode: (handle: number, at: number, n: number, last: number, to: number, room: number) => number;
}

/** `memory` gives the module's memory as it is at the time of a call. */
export function decodingImports(memory: () => ArrayBuffer): DecodingImports {
  const decoders = new Map<number, Decode>();
  const encoder = new TextEncoder();
  const bytes = (at: number, length: number): Uint8Array => new Uint8Array(memory(), at, length);
  return {
    open(name, length) {
      let handle = 1;
      while (decoders.has(handle)) handle++;
      try {
        decoders.set(handle, decoderFor(new TextDecoder().decode(bytes(name, length))));
        return handle;
      } catch {
        return 0;
      }
    },
    close(handle) {
      decoders.delete(handle);
    },
    decode(handle, at, length, last, to, room) {
      const text = decoders.get(handle)?.(bytes(at, length), last !== 0) ?? "";
      return encoder.encodeInto(text, bytes(to, room)).written;
    },
  };
}
