/** Reading and writing puzzles. */
import { Batch, Packer, SHAPE } from "./boards.js";
import { call, check, context, written } from "./call.js";
import { callback, integer } from "./errors.js";
import { getArray, getText, own, putText, scope } from "./memory.js";
import { nf, NULL } from "./native.js";
import { cellCount, Loaded, passOnWarning, toObject } from "./puzzle.js";
import { formatNumber, type NativeRecord, openReader, READING, records } from "./reader.js";
import type * as types from "./types.js";

/** One puzzle, in any layout or kind, as a plain object. */
export function parse(puzzle: types.PuzzleInput, options: types.ReadOptions = {}): types.Puzzle {
  return call(options, READING, () => toObject(new Loaded(puzzle, options).handle));
}

/** A sentence for each variant rule and each kind of clue that a puzzle has. */
export function rulesInWords(puzzle: types.PuzzleInput, options: types.ReadOptions = {}): string[] {
  return call(options, READING, () => {
    const { handle } = new Loaded(puzzle, options);
    return written((out) => nf.nf_write_rules(context, handle, out))
      .split("\n")
      .slice(0, -1);
  });
}

function toRecord({ address, line, column, error, puzzle }: NativeRecord): types.PuzzleRecord {
  if (error) return { line, column, error, puzzle: null, answer: null, fields: {} };
  const answer = nf.record_answer(address);
  const length = nf.record_field_count(address);
  const fields = Array.from({ length }, (_, index): [string, string] => [
    getText(nf.record_field_name(address, index)),
    getText(nf.record_field_value(address, index)),
  ]);
  return {
    line,
    column,
    error,
    puzzle: toObject(puzzle),
    answer: answer ? getArray(answer, cellCount(puzzle)) : null,
    fields: Object.fromEntries(fields),
  };
}

/** Every record of a text or a file's bytes, in any layout. A bad one keeps its place. */
export function read(
  input: string | Uint8Array,
  options: types.RecordOptions = {},
): types.PuzzleRecord[] {
  return call(options, [...READING, "encoding", "limit", "filter", "answerColumn"], () => {
    const limit = integer("limit", options.limit ?? 0, 0, Number.MAX_SAFE_INTEGER);
    const reader = openReader(input, options);
    check(nf.nf_reader_keep_fields(context, reader, 1));
    if (options.answerColumn !== undefined) {
      const column = putText(String(options.answerColumn));
      check(nf.nf_reader_set_answer_column(context, reader, ...column));
    }
    const found: types.PuzzleRecord[] = [];
    const isWanted = callback("filter", options.filter);
    let index = 0;
    for (const record of records(reader)) {
      if (isWanted && !isWanted(index++)) continue;
      // Each record's puzzle carries its own warning, so the console needs none.
      if (options.onWarning && !record.error) passOnWarning(record.puzzle, found.length);
      if (found.push(scope(() => toRecord(record))) === limit) break;
    }
    return found;
  });
}

/** The puzzles of a text, a file's bytes or a list, as boards for the bulk calls. */
export function pack(
  puzzles: string | Uint8Array | readonly types.PuzzleInput[],
  options: types.FileOptions = {},
): Uint8Array {
  return call(options, [...READING, "encoding"], () => {
    const packer = new Packer();
    if (typeof puzzles === "string" || puzzles instanceof Uint8Array) {
      packer.addText(puzzles, options);
    } else {
      packer.addList(puzzles, options);
    }
    return packer.cells;
  });
}

/** Each board's cells as a string. */
export function unpack(boards: Uint8Array, options: types.ShapeOptions = {}): string[] {
  return call(options, SHAPE, () => {
    const batch = new Batch(boards, options);
    return batch.lines(batch.cells);
  });
}

/** A puzzle as text of another format. One that cannot hold the puzzle is refused. */
export function convert(
  puzzle: types.PuzzleInput,
  to: types.WritableFormat = "line",
  options: types.ReadOptions = {},
): string {
  return call(options, READING, () => {
    const { handle } = new Loaded(puzzle, options);
    const format = formatNumber(to);
    const writer = own(nf.nf_writer_new(), nf.nf_writer_free);
    const text = written(
      (out) =>
        nf.nf_writer_begin(context, writer, format, NULL, 0, out) ||
        nf.nf_writer_put(context, writer, handle, NULL, 0, out) ||
        nf.nf_writer_end(context, writer, out),
    );
    return text.replace(/\n+$/, "");
  });
}
