/** The part of the setter that every view needs: it settles an edit, and tells what is left out. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { ask } from "../engine/pool";
import type { Game } from "../game/game";
import type { Editor } from "../game/history";
import { counted, messageOf } from "../words";
import type { Draft } from "./draft";

/** Milliseconds for another tab to settle its own edit. If both did, the game would be split in two. */
const TURN_OF_OTHER_TAB = 3000;

const madeHere = new WeakSet<Draft>();

/** The puzzle is now the setter's own, so what was said of its source no longer holds. */
export function withDraft(game: Game, pending: Draft): Game {
  madeHere.add(pending);
  return { ...game, pending, title: undefined, guess: undefined };
}

/** Has the engine check the pending edit, even if the setter is left meanwhile. Gives any error. */
export function useSettling({ game: { puzzle, pending }, amend }: Editor): string | undefined {
  const [failure, setFailure] = useState<string>();
  const atLoad = useRef(pending);
  useLayoutEffect(() => {
    setFailure(undefined);
    if (!pending) return;
    const isCurrent = (now: Game) => now.puzzle === puzzle && now.pending === pending;
    const settle = () => {
      ask("settle", { puzzle, draft: pending }).then(
        (made) => amend((now) => (isCurrent(now) ? { ...now, ...made, pending: undefined } : now)),
        (error: unknown) => setFailure(`The last edit could not be checked: ${messageOf(error)}`),
      );
    };
    const isOwn = madeHere.has(pending) || pending === atLoad.current;
    const timer = setTimeout(settle, isOwn ? 0 : TURN_OF_OTHER_TAB);
    return () => clearTimeout(timer);
  }, [puzzle, pending]);
  return failure;
}

export function UnfinishedNote({ unfinished }: Pick<Game, "unfinished">) {
  if (!unfinished) return null;
  return (
    <div class="warning" role="note">
      <p>This leaves out {counted(unfinished.length, "unfinished part")} of the puzzle. See Set.</p>
    </div>
  );
}
