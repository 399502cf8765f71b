/** Undo and redo within one game. */
import { type Game, withSoundRemovals } from "./game";

const MOST_GAMES = 1000;

export interface History {
  games: Game[];
  /** Which of them is the present. */
  at: number;
}

export type Edit = (game: Game) => Game;
export type Change = "undo" | "redo" | Edit;

export function present({ games, at }: History): Game {
  return games[at] as Game;
}

/** The history after a change, or the same object if nothing changes. */
export function changed(history: History, change: Change): History {
  const { games, at } = history;
  if (typeof change === "string") {
    const to = change === "undo" ? at - 1 : at + 1;
    return games[to] ? { games, at: to } : history;
  }
  const [before, after] = [present(history), change(present(history))];
  if (after === before) return history;
  const kept = [...games.slice(0, at + 1), withSoundRemovals(before, after)].slice(-MOST_GAMES);
  return { games: kept, at: kept.length - 1 };
}

/** The same for an edit that is no step of its own. */
export function amended(history: History, edit: Edit): History {
  const { games, at } = history;
  const [before, after] = [present(history), edit(present(history))];
  if (after === before) return history;
  return { games: games.with(at, withSoundRemovals(before, after)), at };
}

/** What a view gets: the game, and the means to change it. */
export interface Editor {
  game: Game;
  /** Names the game on the shelf, through all its changes. */
  id: string;
  /** Edits this game. */
  change: (change: Change) => void;
  /** Edits its puzzle. If the game is being played, the edit goes to a copy with no digits. */
  revise: (edit: Edit) => void;
  /** Edits it with no step to undo, and keeps what can be redone. */
  amend: (edit: Edit) => void;
  /**
   * Puts another game on the board, and keeps this one. Games of one `series`, such as the puzzles
   * of a file, take each other's place until one is worked on.
   */
  open: (game: Game, series?: unknown) => void;
  /** Opens the same puzzle as a new game. */
  restart: () => void;
  isPlayed: boolean;
  canUndo: boolean;
  canRedo: boolean;
}
