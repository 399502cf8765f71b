/** The repairs of a diagnosis, each in words and as an edit of the game. */
import type { CageEdit, Clue, ClueSuspect, Diagnosis, Edit, Puzzle } from "ninefold";

import { type Game, setGivens } from "../game/game";
import { cellName, counted, symbol } from "../words";

export interface Repair {
  /** In full, and in two short parts: "r2c6" and "8 → 5". */
  label: string;
  place: string;
  change: string;
  /** What it assumes of the player's copy: "r2c6 is 5". */
  claim: string;
  cells: number[];
  apply: (game: Game) => Game;
}

function givenRepair(puzzle: Puzzle, edit: Edit): Repair {
  const place = cellName(puzzle, edit.cell);
  const given = symbol(puzzle, puzzle.givens[edit.cell] ?? 0);
  const meant = edit.value ? symbol(puzzle, edit.value) : "blank";
  return {
    label: edit.value
      ? `Change ${place} from ${given} to ${meant}`
      : `Remove the ${given} in ${place}`,
    place,
    change: edit.value ? `${given} → ${meant}` : `no ${given}`,
    claim: `${place} is ${meant}`,
    cells: [edit.cell],
    apply: (game) => setGivens(game, [edit]),
  };
}

function cageRepair(puzzle: Puzzle, edit: CageEdit): Repair {
  const { sum = 0, cells = [] } = puzzle.cages?.[edit.cage] ?? {};
  const place = `cage at ${cellName(puzzle, Math.min(...cells))}`;
  const cages = puzzle.cages?.with(edit.cage, { sum: edit.sum, cells });
  return {
    label: `Change the ${place} from ${sum} to ${edit.sum}`,
    place,
    change: `${sum} → ${edit.sum}`,
    claim: `the ${place} is ${edit.sum}`,
    cells,
    apply: (game) => ({ ...game, puzzle: { ...game.puzzle, cages } }),
  };
}

/** Puts another clue in a suspect's place, or none. Cages have a list of their own. */
function replaceClue(puzzle: Puzzle, { kind, index }: ClueSuspect, clue?: Clue): Puzzle {
  const old = puzzle.clues?.filter((one) => one.kind === kind)[index];
  const cages = puzzle.cages?.filter((_, at) => kind !== "cage" || at !== index) ?? [];
  const clues = puzzle.clues?.filter((one) => one !== old) ?? [];
  if (clue?.kind === "cage") cages.splice(index, 0, { sum: clue.value, cells: clue.cells });
  else if (clue) clues.splice(old ? (puzzle.clues?.indexOf(old) ?? 0) : clues.length, 0, clue);
  return {
    ...puzzle,
    rules: puzzle.rules.filter((rule) => rule !== "killer" || cages.length > 0),
    cages: cages.length > 0 ? cages : undefined,
    clues: clues.length > 0 ? clues : undefined,
  };
}

type ClueEdit = ClueSuspect["repairs"][number];

/** A change to a clue: as an order, as a claim about the clue, and in short. */
function wordsOf(puzzle: Puzzle, { name, cells }: ClueSuspect, edit?: ClueEdit): string[] {
  const names = (list: number[]) => list.map((cell) => cellName(puzzle, cell)).join(" ");
  if (!edit) return [`Remove ${name}`, "is not there", "remove"];
  if (edit.change === "reverse") return [`Reverse ${name}`, "runs the other way", "reverse"];
  if (edit.change === "value" || edit.change === "kind") {
    const value = edit.values?.map((one) => symbol(puzzle, one)).join(" ") ?? String(edit.value);
    const meant = edit.change === "kind" ? edit.kind.replaceAll("-", " ") : value;
    return [
      `Change ${name} to ${meant}`,
      `is ${edit.change === "kind" ? "drawn as " : ""}${meant}`,
      `→ ${meant}`,
    ];
  }
  const gained = names(edit.cells.filter((cell) => !cells.includes(cell)));
  const lost = names(cells.filter((cell) => !edit.cells.includes(cell)));
  const short =
    edit.change === "move"
      ? `→ ${names(edit.cells.slice(0, 1))}`
      : [gained && `+${gained}`, lost && `−${lost}`].join(" ").trim();
  return [`Redraw ${name} on ${names(edit.cells)}`, `is on ${names(edit.cells)}`, short];
}

function clueRepair(puzzle: Puzzle, suspect: ClueSuspect, edit?: ClueEdit): Repair {
  const [label = "", claim = "", change = ""] = wordsOf(puzzle, suspect, edit);
  const { name, kind, cells } = suspect;
  const clue = edit && {
    kind: edit.kind,
    value: edit.value,
    values: edit.values,
    cells: edit.cells,
  };
  return {
    label,
    place: `${kind.replaceAll("-", " ")} at ${cellName(puzzle, cells[0] ?? 0)}`,
    change,
    claim: `${name} ${claim}`,
    cells,
    apply: (game) => ({ ...game, puzzle: replaceClue(game.puzzle, suspect, clue) }),
  };
}

export function additionOf(puzzle: Puzzle, additions: Edit[]): Repair {
  const claims = additions.map((edit) => givenRepair(puzzle, edit).claim);
  const label = `Add ${counted(additions.length, "given")} for one solution`;
  return {
    label,
    place: "",
    change: label,
    claim: claims.length > 3 ? `${claims.length} givens were left out` : claims.join(" and "),
    cells: additions.map(({ cell }) => cell),
    apply: (game) => setGivens(game, additions),
  };
}

export interface Repairs {
  /** At least one for every suspect, the likeliest first. */
  likely: Repair[];
  others: Repair[];
  /** Whether they leave exactly one solution. If not, there is a second slip or a missing given. */
  complete: boolean;
}

export function repairsOf(puzzle: Puzzle, diagnosis: Diagnosis): Repairs {
  const { repairs, cageRepairs, clueSuspects } = diagnosis;
  const isUnique = ({ verdict }: Edit | CageEdit) => verdict === "unique";
  const isFirstOfCell = (edit: Edit) => repairs.find(({ cell }) => cell === edit.cell) === edit;
  const ofGivens = (edits: Edit[]) => edits.map((edit) => givenRepair(puzzle, edit));
  const unique = repairs.filter(isUnique);
  const likely = [
    ...ofGivens(unique.filter((edit) => edit.value || isFirstOfCell(edit))),
    ...cageRepairs.filter(isUnique).map((edit) => cageRepair(puzzle, edit)),
    ...clueSuspects.flatMap((clue) => {
      const removal = clue.without === "unique" && clue.repairs.length === 0;
      return (removal ? [undefined] : clue.repairs).map((edit) => clueRepair(puzzle, clue, edit));
    }),
  ];
  if (likely.length > 0) {
    // To remove a given that could also be changed gives the same solution.
    const others = ofGivens(unique.filter((edit) => !edit.value && !isFirstOfCell(edit)));
    return { likely, others, complete: true };
  }
  const partial = [
    ...ofGivens(repairs.filter(isFirstOfCell)),
    ...clueSuspects
      .filter(({ without }) => without !== "undecided")
      .map((clue) => clueRepair(puzzle, clue)),
  ];
  return { likely: partial, others: [], complete: false };
}

/** Makes a repair, and notes it as a guess until the player has checked it. */
export function guessAt(game: Game, { claim, cells, apply }: Repair): Game {
  const { claims = [], cells: earlier = [], before = game.puzzle } = game.guess ?? {};
  return {
    ...apply(game),
    guess: { claims: [...claims, claim], cells: [...earlier, ...cells], before },
  };
}
