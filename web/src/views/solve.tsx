/** Entering a puzzle, with its verdict on each key. */
import type { PuzzleFields, Rule } from "ninefold";
import { useMemo, useState } from "preact/hooks";

import { useAbout } from "../engine/about";
import { ask } from "../engine/pool";
import { usePicture } from "../engine/use-job";
import { newGame, setGivens } from "../game/game";
import type { Editor } from "../game/history";
import { Board } from "../parts/board";
import { Button, Choice, Problem, Status, toggled } from "../parts/controls";
import { useKeys } from "../parts/events";
import { Keypad, valueOfKey } from "../parts/keypad";
import { RulesCard } from "../parts/rules";
import { useSelection } from "../parts/selection";
import { capital, messageOf, SIZES } from "../words";
import { Mending, suspectCells } from "./mending";
import { type Source, SourceCard } from "./source";
import { verdictNews } from "./verdict";
import type { ViewProps } from "./view";

const BLANK_KEYS = [" ", ".", "0", "-", "_"];

/** The rules that need no regions or cages, and so can be switched on and off. */
function usePlainRules(): Rule[] {
  return useAbout()
    .ruleDetails.filter(({ hasData }) => !hasData)
    .map(({ name }) => name);
}

function GridCard({ editor: { game, change } }: { editor: Editor }) {
  const { puzzle } = game;
  const [problem, setProblem] = useState<string>();
  const plainRules = usePlainRules();
  const clueKinds = new Set(puzzle.clues?.map(({ kind }) => kind));
  const summary = [`${puzzle.size}×${puzzle.size}`, ...puzzle.rules, ...clueKinds].join(", ");
  const reshape = (fields: PuzzleFields) => {
    ask("parse", fields).then(
      (next) => {
        setProblem(undefined);
        change(() => (next.size === puzzle.size ? { ...game, puzzle: next } : newGame(next)));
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

export function SolveView({ editor, assessment, setMode, source }: ViewProps & { source: Source }) {
  const { game, change } = editor;
  const { puzzle } = game;
  const { cell, select, follow } = useSelection(puzzle);
  const [showing, setShowing] = useState<number | null>(null);

  const { verdict, solutions = [], diagnosis } = assessment.value ?? {};
  const solution = showing === null ? undefined : (solutions[showing] ?? solutions[0]);
  const pointed = useMemo(() => {
    const suspects = diagnosis && !solution ? suspectCells(puzzle, diagnosis) : [];
    if (suspects.length > 0) return suspects;
    return verdict !== "multiple" || solution ? diagnosis?.cells : undefined;
  }, [puzzle, verdict, diagnosis, solution]);
  const overlay = assessment.fresh ? { entries: solution, marked: pointed } : {};
  const { value: picture } = usePicture({ puzzle, ...overlay });

  const write = (value: number) => {
    const edit = { cell: cell.current, value };
    change((now) => setGivens(now, [edit]));
  };
  useKeys((event) => {
    const value = valueOfKey(puzzle, event);
    if (value || BLANK_KEYS.includes(event.key)) {
      write(value);
      select(cell.current + 1);
    } else if (event.key === "Backspace" || event.key === "Delete") {
      if (event.key === "Backspace" && !puzzle.givens[cell.current]) select(cell.current - 1);
      write(0);
    } else {
      return follow(event);
    }
    return true;
  });
  const plainRules = usePlainRules();
  const clear = () => {
    const { size, box, symbols } = puzzle;
    const rules = puzzle.rules.filter((rule) => plainRules.includes(rule));
    change(() => newGame({ size, box, symbols, rules, givens: puzzle.givens.map(() => 0) }));
    source.setText("");
    setShowing(null);
    select(0);
  };

  const news = verdictNews(puzzle, assessment);
  return (
    <div class="view">
      <Status {...news} detail={picture?.fault?.message ?? news.detail} />
      <Board picture={picture} selected={cell.current} onSelect={select} />
      <Keypad editor={editor} onValue={write} onErase={() => write(0)}>
        <Button kind="tool" icon="restart" label="Clear" onClick={clear} />
      </Keypad>
      <div class="details">
        <div class="row fill">
          <Button
            kind="primary"
            icon="eye"
            label={showing === null ? "Show solution" : "Hide solution"}
            disabled={showing === null && solutions.length === 0}
            onClick={() => setShowing(showing === null ? 0 : null)}
          />
          {solution && solutions.length > 1 ? (
            <Button label="Show another" onClick={() => setShowing(showing ? 0 : 1)} />
          ) : (
            <Button icon="pencil" label="Play it" onClick={() => setMode("play")} />
          )}
        </div>
        {diagnosis && news.tone !== "plain" && (
          <Mending
            puzzle={puzzle}
            diagnosis={diagnosis}
            onChange={assessment.fresh ? change : () => undefined}
          />
        )}
        <RulesCard rules={picture?.rules} />
        <SourceCard source={source} />
        <GridCard editor={editor} />
      </div>
    </div>
  );
}
