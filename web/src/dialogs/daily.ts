import type { Level } from "ninefold";

/** From Sunday. To change one would change the puzzles of past days too. */
const LEVELS: Level[] = ["medium", "easy", "medium", "medium", "hard", "hard", "expert"];

/** The daily puzzle of the player's own calendar date. Its seed is that date, as in 20270131. */
export function dailyOf(date: Date): { seed: number; level: Level; title: string } {
  const day = date.toLocaleDateString("en-GB", { dateStyle: "long" });
  return {
    seed: 10_000 * date.getFullYear() + 100 * (date.getMonth() + 1) + date.getDate(),
    level: LEVELS[date.getDay()] as Level,
    title: `Daily puzzle, ${day}`,
  };
}
