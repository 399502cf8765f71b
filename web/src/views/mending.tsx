/** Why a puzzle lacks exactly one solution, with buttons that mend it. */
import type { CageEdit, ClueSuspect, Diagnosis, Edit, Puzzle } from "ninefold";

import { type Game, setGivens, setSum } from "../game/game";
import { Button } from "../parts/controls";
import { capital, cellName, counted, symbol } from "../words";

/** How many repairs to offer when none of them leaves exactly one solution. */
const MOST_REPAIRS = 4;

interface Repair {
  label: string;
  apply: (game: Game) => Game;
}

function givenRepair(puzzle: Puzzle, edit: Edit): Repair {
  const [place, given] = [
    cellName(puzzle, edit.cell),
    symbol(puzzle, puzzle.givens[edit.cell] ?? 0),
  ];
  const label = edit.value
    ? `Change ${place} from ${given} to ${symbol(puzzle, edit.value)}`
    : `Remove the ${given} in ${place}`;
  return { label, apply: (game) => setGivens(game, [edit]) };
}

function cageRepair(puzzle: Puzzle, edit: CageEdit): Repair {
  const { sum = 0, cells = [] } = puzzle.cages?.[edit.cage] ?? {};
  const label = `Change the cage at ${cellName(puzzle, Math.min(...cells))} from ${sum} to ${edit.sum}`;
  return { label, apply: (game) => setSum(game, edit) };
}

const isUnique = ({ verdict }: Edit | CageEdit) => verdict === "unique";

/** The clues that a small change would mend, or else those that stand in the way of a solution. */
function likelyClues({ clueSuspects }: Diagnosis): ClueSuspect[] {
  const mendable = clueSuspects.filter(({ repairs }) => repairs.length > 0);
  return mendable.length > 0
    ? mendable
    : clueSuspects.filter(({ without }) => without !== "undecided");
}

/** The cells of the givens that could be the slip, or else those of such cages and clues. */
export function suspectCells({ cages }: Puzzle, diagnosis: Diagnosis): number[] {
  const { suspects, cageRepairs } = diagnosis;
  const inCages = cageRepairs.filter(isUnique).flatMap(({ cage }) => cages?.[cage]?.cells ?? []);
  const inClues = likelyClues(diagnosis).flatMap(({ cells }) => cells);
  return suspects.length > 0 ? suspects : [...inCages, ...inClues];
}

/** The repairs that leave exactly one solution, the likeliest first. */
function likelyRepairs(puzzle: Puzzle, { repairs, cageRepairs }: Diagnosis): Repair[] {
  return [
    ...repairs.filter(isUnique).map((edit) => givenRepair(puzzle, edit)),
    ...cageRepairs.filter(isUnique).map((edit) => cageRepair(puzzle, edit)),
  ];
}

function advice({ verdict, suspects, cageRepairs, cageTotal, gridTotal }: Diagnosis): string {
  const cages = new Set(cageRepairs.filter(isUnique).map(({ cage }) => cage));
  const count = suspects.length + cages.size;
  const total = cageTotal === gridTotal ? "" : `The cages total ${cageTotal}, not ${gridTotal}. `;
  const slip =
    count === 1
      ? "this is probably the slip; check it"
      : `one of these ${count} is probably the slip; check them`;
  const sentence = verdict === "multiple" ? `Unless a given is missing, ${slip}` : capital(slip);
  return `${total}${sentence} against your copy.`;
}

interface MendingProps {
  puzzle: Puzzle;
  diagnosis: Diagnosis;
  onChange: (apply: Repair["apply"]) => void;
}

export function Mending({ puzzle, diagnosis, onChange }: MendingProps) {
  const { verdict, text, repairs, additions, cells, unchecked } = diagnosis;
  const several = verdict === "multiple";
  const likely = likelyRepairs(puzzle, diagnosis);
  const clues = likelyClues(diagnosis).map(({ name }) => name);
  if (several && likely.length + clues.length + additions.length === 0) return null;
  const offered =
    likely.length > 0
      ? likely
      : repairs.slice(0, MOST_REPAIRS).map((edit) => givenRepair(puzzle, edit));
  return (
    <section class="card diagnosis" aria-label="Diagnosis">
      {puzzle.warning && <p>All of this holds only if no rule is missing.</p>}
      {likely.length > 0 && (
        <p>
          <b>{advice(diagnosis)}</b>
        </p>
      )}
      {offered.length > 0 && (
        <div class="row">
          {offered.map(({ label, apply }) => (
            <Button key={label} label={label} onClick={() => onChange(apply)} />
          ))}
        </div>
      )}
      {clues.length > 0 && (
        <p>
          <b>
            The slip may {likely.length > 0 ? "instead " : ""}be in {clues.join(" or ")}.
          </b>
        </p>
      )}
      {unchecked.length > 0 && (
        <p>
          The search could not rule out a slip in{" "}
          {unchecked.map((cell) => cellName(puzzle, cell)).join(", ")}.
        </p>
      )}
      {several && additions.length > 0 && (
        <>
          <p>
            Two of its solutions differ in {counted(cells.length, "cell")}. If you copied this
            puzzle, look for a given that you left out.
          </p>
          <Button
            label={`Add ${counted(additions.length, "given")} for one solution`}
            onClick={() => onChange((game) => setGivens(game, additions))}
          />
        </>
      )}
      {!several && (
        <details open={likely.length === 0}>
          <summary>The whole diagnosis</summary>
          <div class="prose" tabIndex={0} role="group" aria-label="Cause">
            {text.split("\n").map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
        </details>
      )}
    </section>
  );
}
