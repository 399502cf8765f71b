/** The library's reader, set up from a call's options. */
import { check, context, more, result } from "./call.js";
import { codeOf, integer, list, NinefoldError, string } from "./errors.js";
import { getText, own, putArray, putText, scratch, word } from "./memory.js";
import { nf, type Pointer } from "./native.js";
import type { FileOptions, ReadOptions } from "./types.js";

export const READING = ["rules", "box", "symbols", "format", "column", "onWarning"];

/** A record, good or bad. Its addresses last until the next one is read. */
export interface NativeRecord {
  /** The `nf_record` itself. */
  address: Pointer;
  line: number;
  column: number;
  error: NinefoldError | null;
  puzzle: Pointer;
}

/** Names from an array or between commas, as the library reads them. */
export function joinNames(option: string, names: unknown): string {
  return string(option, Array.isArray(names) ? names.join(",") : names);
}

export function ruleMask(rules: ReadOptions["rules"] = []): number {
  if (Array.isArray(rules) && rules.length === 0) return 0;
  return result((out) => nf.nf_parse_rules(context, ...putText(joinNames("rules", rules)), out));
}

export function boxShape(box: ReadOptions["box"]): [number, number] {
  if (box === undefined) return [0, 0];
  const sides = list("box", box);
  return [integer("box[0]", sides[0], 1, 25), integer("box[1]", sides[1], 1, 25)];
}

export function formatNumber(format: unknown): number {
  return result((out) => nf.nf_parse_format(context, ...putText(string("format", format)), out));
}

export function openReader(input: string | Uint8Array, options: FileOptions): Pointer {
  const { rules, box, symbols, format, column, encoding } = options;
  const reader = own(nf.nf_reader_new(), nf.nf_reader_free);
  check(nf.nf_reader_set_rules(context, reader, ruleMask(rules)));
  check(nf.nf_reader_set_box(context, reader, ...boxShape(box)));
  if (format !== undefined) check(nf.nf_reader_set_format(context, reader, formatNumber(format)));
  if (symbols !== undefined) {
    check(nf.nf_reader_set_symbols(context, reader, ...putText(string("symbols", symbols))));
  }
  if (column !== undefined) {
    check(nf.nf_reader_set_column(context, reader, ...putText(String(column))));
  }
  // A string has been decoded already.
  if (encoding !== undefined && input instanceof Uint8Array) {
    check(nf.nf_reader_set_encoding(context, reader, ...putText(string("encoding", encoding))));
  }
  const [at, length] =
    input instanceof Uint8Array
      ? [putArray(input), input.length]
      : putText(string("the text", input));
  check(nf.nf_reader_open_text(context, reader, at, length));
  return reader;
}

export function* records(reader: Pointer): Generator<NativeRecord, void> {
  const out = scratch(4);
  while (more(nf.nf_read(context, reader, out))) {
    const address = word(out);
    const [line, column] = [nf.record_line(address), nf.record_column(address)];
    const status = nf.record_status(address);
    const message = () => `line ${line}, column ${column}: ${getText(nf.record_error(address))}`;
    const error = status ? new NinefoldError(codeOf(status), message()) : null;
    yield { address, line, column, error, puzzle: nf.record_puzzle(address) };
  }
}
