import type { Puzzle } from "ninefold";
import { useEffect, useState } from "preact/hooks";

import { recall, remember } from "../game/storage";
import { duration } from "../words";

function secondsSpent(key: string): number {
  const stored = recall("clock");
  return Array.isArray(stored) && stored[0] === key ? Number(stored[1]) || 0 : 0;
}

export function resetClock(): void {
  remember("clock", null);
}

/** The time spent on a puzzle. It runs only while the page is in view. */
export function Clock({ puzzle, running }: { puzzle: Puzzle; running: boolean }) {
  // The key is stored, so it must stay as it is for a puzzle with no other clues.
  const key = JSON.stringify([puzzle.givens, puzzle.cages, ...(puzzle.clues ?? [])]);
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    setSeconds(secondsSpent(key));
    const timer = setInterval(() => {
      if (!running || document.hidden) return;
      const next = secondsSpent(key) + 1;
      remember("clock", [key, next]);
      setSeconds(next);
    }, 1000);
    return () => {
      clearInterval(timer);
    };
  }, [key, running]);
  return (
    <span class="clock" role="timer">
      {duration(seconds)}
    </span>
  );
}
