/** Playing, with pencil marks and hints. */
import { useState } from "preact/hooks";

import type { Picture } from "../engine/jobs";
import { usePicture } from "../engine/use-job";
import { clearMarks, digitsOf, enter, erase, fillMarks, type Game, setMark } from "../game/game";
import { Board } from "../parts/board";
import { Button, type News, Status } from "../parts/controls";
import { ignoreSecondTap, useKeys } from "../parts/events";
import { Keypad, valueOfKey } from "../parts/keypad";
import { RulesCard } from "../parts/rules";
import { useSelection } from "../parts/selection";
import { effectOf } from "../parts/step";
import { capital, cellName, counted, qualified, symbol } from "../words";
import { Clock } from "./clock";
import { HintCard, useHint } from "./hint";
import { difficulty, verdictNews } from "./verdict";
import type { ViewProps } from "./view";

function gameNews({ editor, assessment }: ViewProps, picture?: Picture): News {
  const level = assessment.value && difficulty(assessment.value);
  const { puzzle, title: name } = editor.game;
  if (picture?.complete) {
    const title = puzzle.warning ? qualified(puzzle, "Solved") : "Solved. Well done!";
    return { tone: "good", title, detail: [name, level].filter(Boolean).join(" · ") };
  }
  if (picture?.fault) {
    const tone = puzzle.warning ? "warn" : "bad";
    return { tone, title: qualified(puzzle, "A clash"), detail: capital(picture.fault.message) };
  }
  const verdict = assessment.value?.verdict;
  if (verdict && verdict !== "unique") return verdictNews(puzzle, assessment);
  const blanks = picture?.digits.filter((digit) => digit === 0).length;
  return {
    tone: "plain",
    title: name ?? level ?? "Playing",
    detail: [name && level, blanks && `${counted(blanks, "cell")} to go`]
      .filter(Boolean)
      .join(" · "),
  };
}

export function PlayView(props: ViewProps & { onNew: () => void }) {
  const { editor, onNew } = props;
  const { game, change } = editor;
  const { puzzle, entries, marks } = game;
  const { cell, select, follow } = useSelection(puzzle);
  const [pencil, setPencil] = useState(false);

  // A remark is about one game, and goes when that changes.
  const [remark, setRemark] = useState<{ game: Game; text: string } | null>(null);
  const hint = useHint(props, (after, step) => {
    setRemark({ game: after, text: `Later hints build on this: ${effectOf(puzzle, step)}` });
  });
  const { value: picture, fresh } = usePicture({ puzzle, entries, marks, step: hint.shown });
  const won = picture?.complete ?? false;

  /** A full grid takes no key until its picture has shown a clash, so none can undo a win. */
  const play = (edit: (now: Game) => Game) => {
    change((now) => {
      const mayBeWon = digitsOf(now.puzzle, now.entries).every(Boolean);
      return mayBeWon && (won || !fresh || now !== game) ? now : edit(now);
    });
  };
  const write = (value: number, asMark: boolean) => {
    const at = { cell: cell.current, value };
    const place = cellName(puzzle, at.cell);
    if (won && fresh) {
      setRemark({ game, text: "To change it, press Undo or Start again" });
    } else if (puzzle.givens[at.cell]) {
      setRemark({ game, text: `${place} is a given; the Solve tab can change it` });
    } else if (!asMark) {
      play((now) => enter(now, { ...at, value: now.entries[at.cell] === value ? 0 : value }));
    } else if (entries[at.cell]) {
      setRemark({ game, text: `Erase the digit in ${place} to write notes there` });
    } else if (fresh && !picture?.open[at.cell]?.includes(value)) {
      setRemark({ game, text: `${place} already sees a ${symbol(puzzle, value)}` });
    } else {
      play((now) => setMark(now, at, !now.marks[at.cell]?.includes(value)));
    }
  };
  const eraseCell = () => {
    const at = cell.current;
    play((now) => erase(now, at));
  };
  const togglePencil = () => setPencil(!pencil);
  useKeys((event) => {
    const value = valueOfKey(puzzle, event);
    // Some keyboards need Shift to type a digit at all.
    if (value) write(value, pencil !== (event.shiftKey && !/^\d$/.test(event.key)));
    else if (["Backspace", "Delete", "0", "."].includes(event.key)) eraseCell();
    else if (event.key === " ") togglePencil();
    else if (event.key === "?" && !event.repeat) hint.next();
    else if (event.key === "Escape") hint.close();
    else return follow(event);
    return true;
  });

  const news = gameNews(props, picture);
  return (
    <div class={won ? "view play won" : "view play"}>
      <Status {...news} detail={remark?.game === game ? remark.text : news.detail}>
        <Clock id={editor.id} running={picture !== undefined && !won} />
      </Status>
      <Board
        picture={picture}
        selected={cell.current}
        onSelect={select}
        calm={Boolean(hint.shown) || won}
      />
      <div class="live" aria-live="polite">
        {hint.isOpen && <HintCard {...hint} />}
      </div>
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
        <Button
          kind="tool"
          icon="bulb"
          label="Hint"
          onClick={(event) => {
            ignoreSecondTap(event);
            hint.next();
          }}
        />
      </Keypad>
      <div class="details">
        <RulesCard rules={picture?.rules} />
        <div class="row fill">
          <Button
            kind={won ? "primary" : "plain"}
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
