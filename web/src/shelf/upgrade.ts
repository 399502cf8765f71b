/** Version 1.0.0 kept one list of positions, of any number of puzzles, in web storage. */
import { ask } from "../engine/pool";
import type { Game } from "../game/game";
import { forget, recall, recallAll } from "../game/storage";
import { add, flush, list, type Saved, secondsOf } from "./database";

/** Typing a puzzle changes a given at a time. Any larger change brought in another puzzle. */
function isSameGame({ puzzle: one }: Game, { puzzle: other }: Game): boolean {
  const shape = ({ box, regions, cages, clues }: typeof one) =>
    JSON.stringify([box, regions, cages?.map(({ cells }) => cells), clues]);
  const changes = one.givens.filter((given, cell) => given !== other.givens[cell]);
  return shape(one) === shape(other) && changes.length <= 1;
}

function splitIntoGames(positions: Game[]): Game[][] {
  const starts = positions.flatMap((position, index) => {
    const before = positions[index - 1];
    return before && isSameGame(before, position) ? [] : index;
  });
  return starts.map((start, index) => positions.slice(start, starts[index + 1]));
}

/** The one clock was stored with the givens, cages and clues of the puzzle that it timed. */
function secondsOn({ puzzle }: Game, clock: unknown): number {
  const key = JSON.stringify([puzzle.givens, puzzle.cages, ...(puzzle.clues ?? [])]);
  return Array.isArray(clock) && clock[0] === key ? Number(clock[1]) || 0 : 0;
}

/** Moves such games to the shelf. Returns those that are new to it, the one on the board last. */
export async function upgrade(): Promise<Saved[]> {
  const [moved, clocks]: [Saved[], unknown[]] = [[], recallAll("clock")];
  const stored = recallAll("games").filter(Array.isArray);
  for (const positions of stored) {
    const sound = (await ask("check", positions as Game[])).filter((game) => game !== null);
    for (const games of splitIntoGames(sound)) {
      // A game is named by its position, so that it is moved once, however many tabs hold it.
      const last = games.at(-1) as Game;
      const id = JSON.stringify(last);
      if ((await list("id", id)).length > 0) continue;
      const saved = { id, key: id, time: Date.now(), games, at: games.length - 1 };
      add(saved);
      await secondsOf(id, Math.max(0, ...clocks.map((clock) => secondsOn(last, clock))));
      moved.push(saved);
    }
  }
  if (stored.length === 0) return [];
  try {
    await flush();
    forget("games");
    forget("clock");
    return moved;
  } catch {
    // They stay where they are for the next visit, but must not hide any moves made since.
    return recall("open") ? [] : moved;
  }
}
