/** What the engine has to say beyond the verdict: what is unfinished, wrong or spare. */
import type { Puzzle } from "ninefold";

import { Button } from "../parts/controls";
import { capital, counted } from "../words";
import type { Leftover, Sketch } from "./draft";
import type { Judgement } from "./jobs";
import type { Tool } from "./tools";
import { nameOf, problemOf, remarksOn } from "./words";

interface UnfinishedProps {
  puzzle: Puzzle;
  unfinished: Leftover[];
  tools: Tool[];
  onSelect: (clue: Sketch) => void;
}

export function UnfinishedCard({ puzzle, unfinished, tools, onSelect }: UnfinishedProps) {
  const remarks = remarksOn(puzzle);
  if (unfinished.length + remarks.length === 0) return null;
  return (
    <section class="card" aria-label="Unfinished">
      {unfinished.map((part, index) => {
        const { clue, rule = "regions" } = part;
        return (
          <p key={index}>
            {clue ? (
              <button type="button" class="anchor" onClick={() => onSelect(clue)}>
                {nameOf(puzzle, clue, tools)}
              </button>
            ) : (
              <b>{capital(rule)}</b>
            )}
            : {problemOf(part)}
          </p>
        );
      })}
      {remarks.map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
    </section>
  );
}

export function Findings({ diagnosis, spares }: Judgement) {
  if (diagnosis) {
    return (
      <section class="card" aria-label="Diagnosis">
        <div class="prose" tabIndex={0} role="group" aria-label="Cause">
          {diagnosis.text.split("\n").map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      </section>
    );
  }
  if (!spares) return null;
  const names = [...spares.clues, ...spares.givens].map(({ name }) => name);
  if (names.length === 0) {
    return spares.complete ? <p class="note">It needs every given and clue that it has.</p> : null;
  }
  return (
    <details class="card">
      <summary class="heading">
        Spare{" "}
        <span class="note">
          {spares.complete || "at least "}
          {counted(spares.givens.length, "given")}, {counted(spares.clues.length, "clue")}
        </span>
      </summary>
      <p>Without any one of these, it still has one solution: {names.join("; ")}.</p>
    </details>
  );
}

/** The clues that a cell is in, each as a button that selects it. */
export function CluesHere(props: Omit<UnfinishedProps, "unfinished"> & { clues: Sketch[] }) {
  const { puzzle, tools, clues, onSelect } = props;
  return (
    <div class="row">
      {clues.map((clue, index) => (
        <Button key={index} label={nameOf(puzzle, clue, tools)} onClick={() => onSelect(clue)} />
      ))}
    </div>
  );
}
