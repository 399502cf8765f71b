/** Undo and redo, over every change: a new puzzle too, so that no game is lost to a slip. */
import type { Game } from "./game";

const MOST_GAMES = 500;

export interface History {
  games: Game[];
  /** Which of them is the present. */
  at: number;
}

export type Change = "undo" | "redo" | ((game: Game) => Game);

export function present({ games, at }: History): Game {
  return games[at] as Game;
}

export function changed(history: History, change: Change): History {
  const { games, at } = history;
  if (change === "undo") return { games, at: Math.max(at - 1, 0) };
  if (change === "redo") return { games, at: Math.min(at + 1, games.length - 1) };
  const game = change(present(history));
  if (game === present(history)) return history;
  const kept = [...games.slice(0, at + 1), game].slice(-MOST_GAMES);
  return { games: kept, at: kept.length - 1 };
}

/** What a view gets: the game, and the means to change it. */
export interface Editor {
  game: Game;
  /** Edits this game. */
  change: (change: Change) => void;
  /**
   * Puts another game on the board, and keeps this one. Games of one `series`, such as the puzzles
   * of a file, take each other's place until one is worked on.
   */
  open: (game: Game, series?: unknown) => void;
  canUndo: boolean;
  canRedo: boolean;
}
