/** The jobs that read puzzles from text, and write them as text. */
import * as nf from "ninefold";

/** A puzzle of a text with any notes of its link, or why it cannot be read. */
export interface Reading {
  puzzle?: nf.Puzzle;
  notes?: string;
  error?: string;
}

export interface Excerpt {
  content: string | Uint8Array;
  first: number;
  length: number;
}

/** Some of a text's records, and the number of them all. A file may have a million. */
export function read({ content, first, length }: Excerpt): { readings: Reading[]; count: number } {
  let count = 0;
  const filter = (index: number) => {
    count = index + 1;
    return index >= first && index < first + length;
  };
  const readings = nf
    .read(content, { filter })
    .map(({ puzzle, fields, error }) =>
      error ? { error: error.message } : { puzzle, notes: fields.notes },
    );
  return { readings, count };
}

export interface Written {
  format: nf.WritableFormat;
  text: string;
  /** Those that a reader of the text gets, which may not be the puzzle's own. */
  symbols: string;
}

const QUIET = { onWarning: () => undefined };

function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof nf.NinefoldError) return;
    throw error;
  }
}

/**
 * The library writes 1-9 and A-P. The puzzle's own symbols take their place in the cells, which end
 * at the first field, provided that the text then reads back as the same puzzle.
 */
function write(puzzle: nf.Puzzle, format: nf.WritableFormat): Written {
  const text = nf.convert(puzzle, format, QUIET);
  const usual = nf.parse(text);
  const own = text.replace(/^[^a-z]*/, (cells) =>
    cells.replace(/\w/g, (one) => puzzle.symbols[usual.symbols.indexOf(one)] ?? one),
  );
  const { symbols } = puzzle;
  const isSame =
    JSON.stringify(unlessRefused(() => nf.parse(own))) === JSON.stringify({ ...usual, symbols });
  return isSame ? { format, text: own, symbols } : { format, text, symbols: usual.symbols };
}

/** A puzzle in each of these formats that can hold it. */
export function texts(order: { puzzle: nf.Puzzle; formats: nf.WritableFormat[] }): Written[] {
  return order.formats.flatMap((format) => unlessRefused(() => write(order.puzzle, format)) ?? []);
}
