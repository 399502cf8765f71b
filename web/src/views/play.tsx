/** Playing, with pencil marks and hints. */
import type { Hinted, Puzzle, Step } from "ninefold";
import { useEffect, useRef, useState } from "preact/hooks";

import type { Picture } from "../engine/jobs";
import { type Progress, useJob, usePicture } from "../engine/use-job";
import { applyStep, clearMarks, enter, erase, fillMarks, type Game, setMark } from "../game/game";
import { Board, focusBoard } from "../parts/board";
import { Button, type News, Status } from "../parts/controls";
import { useKeys } from "../parts/events";
import { Keypad, valueOfKey } from "../parts/keypad";
import { RulesCard } from "../parts/rules";
import { useSelection } from "../parts/selection";
import { StepText } from "../parts/step";
import { capital, cellName, counted, qualified, symbol } from "../words";
import { Clock } from "./clock";
import { difficulty, verdictNews, WITHHELD } from "./verdict";
import type { ViewProps } from "./view";

function gameNews({ editor, assessment }: ViewProps, picture?: Picture): News {
  const level = assessment.value && difficulty(assessment.value);
  const { puzzle } = editor.game;
  if (picture?.complete) {
    const title = puzzle.warning ? qualified(puzzle, "Solved") : "Solved. Well done!";
    return { tone: "good", title, detail: level };
  }
  if (picture?.fault) {
    const tone = puzzle.warning ? "warn" : "bad";
    return { tone, title: qualified(puzzle, "A clash"), detail: picture.fault.message };
  }
  const verdict = assessment.value?.verdict;
  if (verdict && verdict !== "unique") return verdictNews(puzzle, assessment);
  const blanks = picture?.digits.filter((digit) => digit === 0).length;
  return {
    tone: "plain",
    title: level ?? "Playing",
    detail: blanks ? `${counted(blanks, "cell")} to go` : "",
  };
}

interface HintProps {
  step?: Step | null;
  /** What to say if there is no step. */
  otherwise: string;
  shown?: Step;
  onNext: () => void;
  onClose: () => void;
}

/** A correction rests on the solution, which is in doubt if the puzzle has a warning. */
function isDoubtful({ warning }: Puzzle, { technique }: Step): boolean {
  return Boolean(warning) && ["wrong-entry", "missing-candidate"].includes(technique);
}

function noHint({ editor, assessment }: ViewProps, { value, error }: Progress<Hinted>): string {
  const { puzzle } = editor.game;
  if (assessment.value?.verdict === "withheld") return WITHHELD;
  if (error) return capital(error);
  if (!value) return "Thinking…";
  if (value.step && isDoubtful(puzzle, value.step)) {
    const [first] = [...value.step.eliminations, ...value.step.marks];
    const place = first ? ` in ${cellName(puzzle, first.cell)}` : "";
    return (
      `The rules that were read lead elsewhere${place}, so there is no hint from here. ` +
      "By the puzzle’s own rules you may be right."
    );
  }
  if (value.step) return "Thinking…";
  if (value.verdict === "undecided") return "Half a minute was not enough to find a step.";
  return value.verdict === "unique" || value.verdict === "multiple"
    ? "There is nothing left to do."
    : `${qualified(puzzle, "This puzzle has no solution")}. The Solve tab says why.`;
}

/** A hint comes in stages: where to look, then the reasoning on the grid, then the move. */
function HintCard({ step, otherwise, shown, onNext, onClose }: HintProps) {
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.scrollIntoView({ block: "nearest" }), [step, shown]);
  return (
    <section ref={card} class="card hint" aria-label="Hint">
      <h3>{step?.title ?? "Hint"}</h3>
      {shown ? <StepText step={shown} /> : <p>{step?.nudge ?? otherwise}</p>}
      <div class="row">
        {step && <Button kind="primary" label={shown ? "Do it" : "Show me"} onClick={onNext} />}
        <Button kind="quiet" label="Close" onClick={onClose} />
      </div>
    </section>
  );
}

export function PlayView(props: ViewProps & { onNew: () => void }) {
  const { editor, onNew } = props;
  const { game, change } = editor;
  const { puzzle, entries, marks } = game;
  const { cell, select, follow } = useSelection(puzzle);
  const [pencil, setPencil] = useState(false);

  // A hint or a remark is about one game, and goes when that changes.
  const [asked, setAsked] = useState<{ game: Game; shown: boolean } | null>(null);
  const [remark, setRemark] = useState<{ game: Game; text: string } | null>(null);
  const asking = asked?.game === game;
  const hint = useJob("hint", asking ? game : null);
  const found = hint.fresh ? hint.value?.step : null;
  const step = found && !isDoubtful(puzzle, found) ? found : null;
  const shown = asking && asked.shown && step ? step : undefined;
  const { value: picture, fresh } = usePicture({ puzzle, entries, marks, step: shown });

  const closeHint = () => {
    if (document.activeElement?.closest(".hint")) focusBoard();
    setAsked(null);
  };
  const nextHint = () => {
    if (shown) {
      change((now) => applyStep(now, shown));
      closeHint();
    } else {
      setAsked({ game, shown: Boolean(step) });
    }
  };
  const write = (value: number, asMark: boolean) => {
    const at = { cell: cell.current, value };
    const place = cellName(puzzle, at.cell);
    if (puzzle.givens[at.cell]) {
      setRemark({ game, text: `${place} is a given; the Solve tab can change it` });
    } else if (!asMark) {
      change((now) => enter(now, { ...at, value: now.entries[at.cell] === value ? 0 : value }));
    } else if (entries[at.cell]) {
      setRemark({ game, text: `Erase the digit in ${place} to write notes there` });
    } else if (fresh && !picture?.open[at.cell]?.includes(value)) {
      setRemark({ game, text: `${place} already sees a ${symbol(puzzle, value)}` });
    } else {
      change((now) => setMark(now, at, !now.marks[at.cell]?.includes(value)));
    }
  };
  const eraseCell = () => {
    const at = cell.current;
    change((now) => erase(now, at));
  };
  const togglePencil = () => setPencil(!pencil);
  useKeys((event) => {
    const value = valueOfKey(puzzle, event);
    // Some keyboards need Shift to type a digit at all.
    if (value) write(value, pencil !== (event.shiftKey && !/^\d$/.test(event.key)));
    else if (["Backspace", "Delete", "0", "."].includes(event.key)) eraseCell();
    else if (event.key === " ") togglePencil();
    else if (event.key === "?") nextHint();
    else if (event.key === "Escape") closeHint();
    else return follow(event);
    return true;
  });

  const news = gameNews(props, picture);
  return (
    <div class={picture?.complete ? "view play won" : "view play"}>
      <Status {...news} detail={remark?.game === game ? remark.text : news.detail}>
        <Clock id={editor.id} running={!picture?.complete} />
      </Status>
      <Board
        picture={picture}
        selected={cell.current}
        onSelect={select}
        calm={Boolean(shown) || picture?.complete}
      />
      <Keypad
        editor={editor}
        digits={picture?.digits ?? []}
        pencil={pencil}
        onValue={(value) => write(value, pencil)}
        onErase={eraseCell}
      >
        <Button kind="tool" icon="pencil" label="Notes" pressed={pencil} onClick={togglePencil} />
        <Button
          kind="tool"
          icon="marks"
          label="All notes"
          pressed={game.allMarks}
          onClick={() => change(game.allMarks ? clearMarks : fillMarks)}
        />
        <Button kind="tool" icon="bulb" label="Hint" onClick={nextHint} />
      </Keypad>
      <div class="details">
        <div class="live" aria-live="polite">
          {asking && (
            <HintCard
              step={step}
              otherwise={noHint(props, hint)}
              shown={shown}
              onNext={nextHint}
              onClose={closeHint}
            />
          )}
        </div>
        <RulesCard rules={picture?.rules} />
        <div class="row fill">
          <Button
            kind={picture?.complete ? "primary" : "plain"}
            icon="plus"
            label="Another puzzle"
            onClick={onNew}
          />
          <Button icon="restart" label="Start again" onClick={editor.restart} />
        </div>
        <p class="tip">
          <kbd>Shift</kbd> with a digit writes a note. <kbd>?</kbd> gives a hint, and finds any
          mistake first.
        </p>
      </div>
    </div>
  );
}
