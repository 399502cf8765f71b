/** Entering a puzzle, with its verdict on each key. */
import "../styles/solve.css";

import type { Puzzle, PuzzleFields } from "ninefold";
import { useMemo, useState } from "preact/hooks";

import { usePlainRules } from "../engine/about";
import { ask } from "../engine/pool";
import { usePicture } from "../engine/use-job";
import { type Game, newGame, setGivens } from "../game/game";
import type { Editor } from "../game/history";
import { Board, focusBoard } from "../parts/board";
import { Button, Choice, Problem, Status, toggled } from "../parts/controls";
import { useKeys } from "../parts/events";
import { Keypad, valueOfKey } from "../parts/keypad";
import { RulesCard } from "../parts/rules";
import { useSelection } from "../parts/selection";
import { capital, messageOf, SIZES } from "../words";
import { GuessButtons, guessNews, Mending, suspicionNews, Suspects } from "./mending";
import { guessAt, type Repair, repairsOf } from "./repairs";
import { type Source, SourceCard } from "./source";
import { verdictNews } from "./verdict";
import type { ViewProps } from "./view";

const BLANK_KEYS = [" ", ".", "0", "-", "_"];

interface GridProps {
  editor: Editor;
  /** Starts on an empty grid. */
  onBlank: (puzzle: Puzzle) => void;
}

function GridCard({ editor: { game, change }, onBlank }: GridProps) {
  const { puzzle } = game;
  const [problem, setProblem] = useState<string>();
  const plainRules = usePlainRules();
  const clueKinds = new Set(puzzle.clues?.map(({ kind }) => kind));
  const summary = [`${puzzle.size}×${puzzle.size}`, ...puzzle.rules, ...clueKinds].join(", ");
  const reshape = (fields: PuzzleFields) => {
    ask("parse", fields).then(
      (next) => {
        setProblem(undefined);
        if (next.size === puzzle.size) change((now) => ({ ...now, puzzle: next }));
        else onBlank(next);
      },
      (error: unknown) => {
        setProblem(capital(messageOf(error)));
      },
    );
  };
  return (
    <details class="card">
      <summary class="heading">
        Size and rules <span class="note">{summary}</span>
      </summary>
      <Choice
        legend="Size"
        options={SIZES}
        name={(size) => `${size}×${size}`}
        checked={(size) => size === puzzle.size}
        onPick={(size) => reshape({ givens: new Uint8Array(size * size) })}
      />
      <Choice
        several
        legend="Extra rules"
        options={plainRules}
        name={capital}
        checked={(rule) => puzzle.rules.includes(rule)}
        onPick={(rule) => reshape({ ...puzzle, rules: toggled(puzzle.rules, rule) })}
      />
      <Problem text={problem} />
    </details>
  );
}

/** A given that is typed over a guessed one comes from the player's copy, and ends the guess. */
function typed(game: Game, cell: number, value: number): Game {
  const next = setGivens(game, [{ cell, value }]);
  return next !== game && game.guess?.cells.includes(cell) ? { ...next, guess: undefined } : next;
}

export function SolveView({ editor, assessment, setMode, source }: ViewProps & { source: Source }) {
  const { game, change } = editor;
  const { puzzle, guess } = game;
  const { cell, select, follow } = useSelection(puzzle);

  // A solution was asked for on one puzzle, and must not give the next one away.
  const [asked, setAsked] = useState<{ puzzle: Puzzle; which: number } | null>(null);
  const showing = asked?.puzzle === puzzle ? asked.which : null;
  const { verdict, solutions = [], diagnosis } = assessment.value ?? {};
  const solution = showing === null ? undefined : (solutions[showing] ?? solutions[0]);
  const repairs = useMemo(() => diagnosis && repairsOf(puzzle, diagnosis), [diagnosis]);
  const pointed = useMemo(() => {
    const suspects = solution ? [] : (repairs?.likely.flatMap(({ cells }) => cells) ?? []);
    if (suspects.length > 0) return suspects;
    return verdict === "unique"
      ? guess?.cells
      : verdict !== "multiple" || solution
        ? diagnosis?.cells
        : undefined;
  }, [verdict, diagnosis, repairs, solution, guess]);
  const overlay = assessment.fresh ? { entries: solution, marked: pointed } : {};
  const { value: picture } = usePicture({ puzzle, ...overlay });

  const write = (value: number) => {
    const at = cell.current;
    change((now) => typed(now, at, value));
  };
  const writeAndMove = (value: number) => {
    write(value);
    select(cell.current + 1);
  };
  const backspace = () => {
    if (!puzzle.givens[cell.current]) select(cell.current - 1);
    write(0);
  };
  useKeys((event) => {
    const value = valueOfKey(puzzle, event);
    if (value || BLANK_KEYS.includes(event.key)) writeAndMove(value);
    else if (event.key === "Backspace") backspace();
    else if (event.key === "Delete") write(0);
    else return follow(event);
    return true;
  });
  const plainRules = usePlainRules();
  const startOn = (blank: Puzzle) => {
    editor.open(newGame(blank));
    source.setText("");
    select(0);
  };
  const clear = () => {
    const { size, box, symbols } = puzzle;
    const rules = puzzle.rules.filter((rule) => plainRules.includes(rule));
    startOn({ size, box, symbols, rules, givens: puzzle.givens.map(() => 0) });
  };
  // The button that was pressed goes away, so the focus needs another place.
  const mend = (edit: (game: Game) => Game) => {
    change(edit);
    focusBoard();
  };
  const pick = (repair: Repair) => {
    if (assessment.fresh) mend((now) => guessAt(now, repair));
  };

  const plain = verdictNews(puzzle, assessment);
  const broken = diagnosis && repairs && plain.tone !== "plain";
  const suspecting = broken && repairs.likely.length > 0;
  const guessed = guess && verdict === "unique";
  const news = guessed
    ? guessNews(guess)
    : suspecting && !puzzle.warning
      ? suspicionNews(plain, diagnosis.verdict, repairs)
      : plain;
  const actions = (
    <div class="row fill">
      <Button
        kind="primary"
        icon="eye"
        label={showing === null ? "Show solution" : "Hide solution"}
        disabled={showing === null && solutions.length === 0}
        onClick={() => setAsked(showing === null ? { puzzle, which: 0 } : null)}
      />
      {solution && solutions.length > 1 ? (
        <Button label="Show another" onClick={() => setAsked({ puzzle, which: showing ? 0 : 1 })} />
      ) : (
        <Button icon="pencil" label="Play it" onClick={() => setMode("play")} />
      )}
    </div>
  );
  return (
    <div class={picture?.fault ? "view solve" : "view solve suspecting"}>
      <Status {...news} detail={picture?.fault?.message ?? news.detail} />
      <Board picture={picture} selected={cell.current} onSelect={select} />
      <div class="prompt">
        {guessed && <GuessButtons puzzle={puzzle} guess={guess} onChange={mend} />}
        {suspecting && <Suspects repairs={repairs.likely} onPick={pick} />}
        {!guessed && !suspecting && actions}
      </div>
      <Keypad editor={editor} onValue={writeAndMove} onErase={backspace} blank>
        <Button kind="tool" icon="restart" label="Clear" onClick={clear} />
      </Keypad>
      <div class="details">
        {(guessed || suspecting) && actions}
        {broken && (
          <Mending puzzle={puzzle} diagnosis={diagnosis} repairs={repairs} onPick={pick} />
        )}
        <RulesCard rules={picture?.rules} />
        <SourceCard source={source} />
        <GridCard editor={editor} onBlank={startOn} />
      </div>
    </div>
  );
}
