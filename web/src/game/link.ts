/** Games as links. All is after the "#", which a browser sends to no server. */
import type { Puzzle } from "ninefold";

import { ask } from "../engine/pool";
import { type Game, newGame, valuesOf } from "./game";

const RADIX = 36;

/** The line form always has these, so a link names any others. */
const LINE_SYMBOLS = "123456789ABCDEFGHIJKLMNOP";

/** `line` is the puzzle in the line form; `marks` are a mask for each cell. */
export function linkTo(line: string, { warning, symbols }: Puzzle, game?: Game): string {
  const fields = new URLSearchParams({ p: line });
  if (warning) fields.set("warning", warning);
  if (!LINE_SYMBOLS.startsWith(symbols)) fields.set("symbols", symbols);
  if (game?.marks.some((marks) => marks.length > 0)) {
    const masks = game.marks.map((marks) => marks.reduce((all, mark) => all + 2 ** (mark - 1), 0));
    const text = masks.map((mask) => (mask ? mask.toString(RADIX) : "")).join("-");
    fields.set(game.allMarks ? "candidates" : "notes", text);
  }
  // A link that ends in a full stop loses it in most chat and mail programs.
  fields.set("v", "1");
  const readable = fields.toString().replace(/%(2C|3A|3B|3D)/g, decodeURIComponent);
  return new URL(`#${readable}`, location.href).href;
}

/** A game with the pencil marks of a link. `allMarks` says that they were its `candidates`. */
export function withLinkedMarks(game: Game, text: string, allMarks: boolean): Game {
  const masks = text.split("-");
  const marks = game.marks.map((_, cell) => {
    const mask = parseInt(masks[cell] ?? "", RADIX);
    return valuesOf(game.puzzle).filter((value) => mask & (1 << (value - 1)));
  });
  return { ...game, marks, allMarks };
}

/** The game that the page's address holds, if any. The address is then put back to plain. */
export async function takeLinkedGame(): Promise<Game | null> {
  const fields = new URLSearchParams(location.hash.slice(1));
  const line = fields.get("p");
  if (line === null) return null;
  history.replaceState(null, "", location.pathname + location.search);
  const puzzle = await ask("parse", line);
  const warning = fields.get("warning") || puzzle.warning;
  const symbols = fields.get("symbols") || puzzle.symbols;
  const game = newGame(await ask("parse", { ...puzzle, warning, symbols }));
  const marks = fields.get("candidates") ?? fields.get("notes");
  return marks === null ? game : withLinkedMarks(game, marks, fields.has("candidates"));
}
