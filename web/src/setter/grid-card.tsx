/** The grid's size and boxes, and the rules that need no drawing. */
import type { Puzzle } from "ninefold";

import { usePlainRules } from "../engine/about";
import { valuesOf } from "../game/game";
import { Choice, toggled } from "../parts/controls";
import { capital } from "../words";
import type { Draft } from "./draft";

const SIZES = Array.from({ length: 22 }, (_, index) => index + 4);

interface GridCardProps {
  puzzle: Puzzle;
  draft: Draft;
  onDraft: (draft: Draft) => void;
  onSize: (size: number) => void;
}

export function GridCard({ puzzle, draft, onDraft, onSize }: GridCardProps) {
  const { size } = puzzle;
  const rules = usePlainRules();
  const heights = valuesOf(puzzle).filter((rows) => size % rows === 0 && rows < size);
  return (
    <details class="card">
      <summary class="heading">
        Size and rules{" "}
        <span class="note">
          {[`${size}×${size}`, ...rules.filter((rule) => draft.rules.includes(rule))].join(", ")}
        </span>
      </summary>
      <Choice
        several
        legend="Rules of the whole grid"
        options={rules}
        name={capital}
        checked={(rule) => draft.rules.includes(rule)}
        onPick={(rule) => onDraft({ ...draft, rules: toggled(draft.rules, rule) })}
      />
      <Choice
        legend="Boxes"
        options={heights}
        name={(rows) => (rows === 1 ? "None" : `${rows} by ${size / rows}`)}
        checked={(rows) => rows === draft.box[0]}
        onPick={(rows) => onDraft({ ...draft, box: [rows, size / rows] })}
      />
      <Choice
        legend="Size. Another starts a blank grid, and keeps this one."
        options={SIZES}
        name={(one) => `${one}×${one}`}
        checked={(one) => one === size}
        onPick={onSize}
      />
    </details>
  );
}
