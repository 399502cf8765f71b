/** Games as links. All is after the "#", which a browser sends to no server. */
import { ask } from "../engine/pool";
import { type Game, newGame, valuesOf } from "./game";

const RADIX = 36;

/** `line` is the puzzle in the line form; `marks` are a mask for each cell. */
export function linkTo(line: string, warning?: string, game?: Game): string {
  const fields = new URLSearchParams({ p: line });
  if (warning) fields.set("warning", warning);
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

/** The game that the page's address holds, if any. The address is then put back to plain. */
export async function takeLinkedGame(): Promise<Game | null> {
  const fields = new URLSearchParams(location.hash.slice(1));
  const line = fields.get("p");
  if (line === null) return null;
  history.replaceState(null, "", location.pathname + location.search);
  const [puzzle, warning] = [await ask("parse", line), fields.get("warning")];
  const game = newGame(warning ? await ask("parse", { ...puzzle, warning }) : puzzle);
  const masks = (fields.get("candidates") ?? fields.get("notes"))?.split("-");
  if (!masks) return game;
  const marks = game.marks.map((_, cell) => {
    const mask = parseInt(masks[cell] ?? "", RADIX);
    return valuesOf(game.puzzle).filter((value) => mask & (1 << (value - 1)));
  });
  return { ...game, marks, allMarks: fields.has("candidates") };
}
