import type { Puzzle, Step } from "ninefold";
import { useLayoutEffect, useRef } from "preact/hooks";

import { cellName, symbol } from "../words";

/** What a step does, in short: "r1c2 = 3" or "r1c2 not 3, …". */
export function effectOf(puzzle: Puzzle, { placements, eliminations }: Step): string {
  const all = placements.length > 0 ? placements : eliminations;
  const [first] = all;
  if (!first) return "";
  const sign = all === placements ? "=" : "not";
  const more = all.length > 1 ? ", …" : "";
  return `${cellName(puzzle, first.cell)} ${sign} ${symbol(puzzle, first.value)}${more}`;
}

/** What the colours of a drawn step mean. */
export function Legend({ step }: { step: Step }) {
  const has = (kind: string) => step.parts?.some((part) => part.kind === kind) ?? false;
  const chained = step.links.length > 0 && !has("color");
  const patterned = step.marks.length > step.placements.length && !has("color") && !has("set");
  const entries = {
    placement: step.placements.length > 0 && "goes here",
    elimination: step.eliminations.length > 0 && "ruled out",
    on: chained ? "true in the chain" : patterned && "the pattern",
    fin: has("fin") && "the fin",
    off: chained && "false in the chain",
  };
  return (
    <ul class="legend" aria-hidden="true">
      {Object.entries(entries).map(
        ([role, text]) =>
          text && (
            <li key={role} class={role}>
              {text}
            </li>
          ),
      )}
    </ul>
  );
}

export function Reasoning({ step: { text } }: { step: Step }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, 0), [text]);
  return (
    <div ref={box} class="prose" tabIndex={0} role="group" aria-label="Reasoning">
      {text.split("\n").map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </div>
  );
}
