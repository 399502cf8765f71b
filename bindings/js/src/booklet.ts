/** Booklets and books, as pages of SVG. */
import { call, check, context, written } from "./call.js";
import { list, refuse, shown, string } from "./errors.js";
import { own, putText, scope } from "./memory.js";
import { nf, NULL, type Pointer } from "./native.js";
import { loadAnswer, Loaded, sharedHandle } from "./puzzle.js";
import type * as types from "./types.js";
import { noteWarning } from "./warnings.js";

/** The type of each option that is one of the library's settings, in the order of setting them. */
const SETTINGS = {
  book: "boolean",
  paper: "string",
  perPage: "number",
  solutionsPerPage: "number",
  largePrint: "boolean",
  title: "string",
  subtitle: "string",
  author: "string",
  copyright: "string",
  footer: "string",
  font: "string",
  firstNumber: "number",
  lang: "string",
  words: "object",
  levelNames: "object",
} satisfies Partial<Record<keyof types.BookletOptions, string>>;

function set(book: Pointer, name: string, text: string): void {
  check(nf.nf_booklet_set_text(context, book, putText(name)[0], ...putText(text)));
}

function setOption(book: Pointer, name: string, type: string, value: unknown): void {
  if (typeof value !== type) refuse(`${name} is ${shown(value)}, but its type must be ${type}`);
  const setting = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  if (type !== "object") {
    set(book, setting, String(value));
  } else if (name === "levelNames" && Array.isArray(value)) {
    set(book, setting, value.map((text) => levelName(text)).join());
  } else if (name === "levelNames") {
    const names = Object.entries(value as object);
    for (const [level, text] of names) set(book, setting, `${level}=${levelName(text)}`);
  } else {
    set(book, setting, ""); // Even an empty object asks which words are missing.
    const words = Object.entries(value as object);
    for (const [key, text] of words) set(book, `words.${key}`, string(`words.${key}`, text));
  }
}

function levelName(text: unknown): string {
  const name = string("a level's name", text);
  return name.includes(",") ? refuse("a level's name has a comma; give it in words instead") : name;
}

function addEntry(
  book: Pointer,
  { puzzle, level, solution }: Partial<types.BookletEntry>,
  index: number,
): void {
  const { handle } = new Loaded(puzzle as types.PuzzleInput, {}, sharedHandle(), index);
  const [label] = level === undefined ? [NULL] : putText(string("level", level));
  const [cells, count] = solution ? loadAnswer(solution, handle) : [NULL, 0];
  check(nf.nf_booklet_add(context, book, handle, label, cells, count));
}

/** Numbered puzzles on pages, with their solutions at the back: an `<svg>` for each page. */
export function booklet(
  entries: readonly types.BookletEntry[],
  options: types.BookletOptions = {},
): string[] {
  return call(options, [...Object.keys(SETTINGS), "onWarning"], () => {
    const book = own(nf.nf_booklet_new(), nf.nf_booklet_free);
    for (const [name, type] of Object.entries(SETTINGS)) {
      const value: unknown = options[name as keyof typeof SETTINGS];
      if (value !== undefined && value !== null) setOption(book, name, type, value);
    }
    for (const [index, entry] of Array.from(list("the entries", entries)).entries()) {
      scope(() => {
        addEntry(book, entry ?? {}, index);
      });
    }
    const warnings = written((out) => nf.nf_booklet_lay_out(context, book, out));
    if (warnings) noteWarning(warnings.trimEnd());
    return Array.from({ length: nf.nf_booklet_page_count(book) }, (_, page) =>
      written((out) => nf.nf_booklet_svg(context, book, page, out)),
    );
  });
}
