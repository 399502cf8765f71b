/** Why a puzzle lacks exactly one solution, with buttons that mend it. */
import type { Diagnosis, Puzzle } from "ninefold";

import { type Game, type Guess, puzzleKey } from "../game/game";
import { Button, type News } from "../parts/controls";
import { ignoreSecondTap } from "../parts/events";
import { cellName, counted } from "../words";
import { additionOf, type Repair, type Repairs } from "./repairs";

/** More suspects than this are not named in the status line, which has room for two lines. */
const MOST_NAMED = 4;

/** The verdict of a broken puzzle, with where to look. */
export function suspicionNews(news: News, verdict: string, { likely, complete }: Repairs): News {
  const places = [...new Set(likely.map(({ place }) => place))];
  const isShort = places.length <= MOST_NAMED && places.every((place) => !place.includes(" "));
  const named = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(places);
  const marked = places.length > 1 ? `one of the ${places.length} marked` : `the ${named}`;
  const hedge = verdict === "multiple" ? "Unless one is missing, the" : "The";
  const slip = complete ? `${hedge} slip may be` : "One slip may be";
  return { ...news, detail: `${slip} ${isShort ? named : marked}. Check your copy.` };
}

/** Other repairs would give other solutions, so one that was guessed earns no tick. */
export function guessNews({ claims }: Guess): News {
  return {
    tone: "warn",
    title: "A guess: check your copy",
    detail: `It has one solution if ${claims.join(" and ")}.`,
  };
}

/** A button for each likely repair, small enough to stand in a row beneath the board. */
export function Suspects({
  repairs,
  onPick,
}: {
  repairs: Repair[];
  onPick: (one: Repair) => void;
}) {
  return (
    <div class="suspects" role="group" aria-label="Possible repairs">
      {repairs.map((repair) => (
        <button
          key={repair.label}
          type="button"
          class="button"
          aria-label={repair.label}
          title={repair.label}
          onClick={(event) => {
            ignoreSecondTap(event);
            onPick(repair);
          }}
        >
          <small>{repair.place}</small>
          {repair.change}?
        </button>
      ))}
    </div>
  );
}

export function GuessButtons(props: {
  puzzle: Puzzle;
  guess: Guess;
  onChange: (edit: (game: Game) => Game) => void;
}) {
  const settle = (game: Game) => ({ ...game, guess: undefined });
  const takeBack = (game: Game) => ({ ...settle(game), puzzle: props.guess.before });
  // A picture's doubtful cells are guesses too, but changed nothing.
  const isRepair = puzzleKey(props.guess.before) !== puzzleKey(props.puzzle);
  return (
    <div class="row fill">
      <Button icon="check" label="It matches" onClick={() => props.onChange(settle)} />
      {isRepair && (
        <Button icon="undo" label="Take it back" onClick={() => props.onChange(takeBack)} />
      )}
    </div>
  );
}

interface MendingProps {
  puzzle: Puzzle;
  diagnosis: Diagnosis;
  repairs: Repairs;
  onPick: (repair: Repair) => void;
}

export function Mending({ puzzle, diagnosis, repairs, onPick }: MendingProps) {
  const { verdict, text, additions, cells, unchecked, cageTotal, gridTotal } = diagnosis;
  const { likely, others, complete } = repairs;
  const several = verdict === "multiple";
  if (several && likely.length + additions.length === 0) return null;
  const button = (repair: Repair) => (
    <Button key={repair.label} label={repair.label} onClick={() => onPick(repair)} />
  );
  return (
    <section class="card diagnosis" aria-label="Diagnosis">
      {puzzle.warning && <p>All of this holds only if no rule is missing.</p>}
      {cageTotal !== gridTotal && (
        <p>
          The cages total {cageTotal}, not {gridTotal}.
        </p>
      )}
      {likely.length > 0 && (
        <p>
          {complete
            ? "Each of the repairs leaves one solution, but only your copy can tell which is right."
            : "No single change was found that leaves one solution, so there may be a second slip or a missing given."}
        </p>
      )}
      {others.length > 0 && (
        <details>
          <summary>If your copy has a blank there</summary>
          <div class="row">{others.map(button)}</div>
        </details>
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
          {button(additionOf(puzzle, additions))}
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
