/** A puzzle that was read from a picture, for the player to check before it is used. */
import "./photo.css";

import type { Picture } from "ninefold/picture";
import { useMemo, useReducer, useState } from "preact/hooks";

import { useJob, usePicture } from "../engine/use-job";
import { digitsOf, enter, type Game, newGame, setGivens } from "../game/game";
import { changed, present } from "../game/history";
import { Board } from "../parts/board";
import { Button, type News, Status } from "../parts/controls";
import { useKeys, useUndoKeys } from "../parts/events";
import { Keypad, valueOfKey } from "../parts/keypad";
import { useSelection } from "../parts/selection";
import { verdictNews } from "../views/verdict";
import type { Mode } from "../views/view";
import { capital, cellName, counted } from "../words";
import { Compare } from "./compare";

/** The status line has room to name this many cells. */
const MOST_NAMED = 3;

interface PhotoProps {
  file: File;
  onDone: (game: Game, mode: Mode) => void;
  onCancel: () => void;
}

function written(game: Game, cell: number, value: number, isEntry: boolean): Game {
  const next = setGivens(game, [{ cell, value: isEntry ? 0 : value }]);
  return enter(next, { cell, value: isEntry ? value : 0 });
}

function question({ puzzle, entries }: Game, cell: number): string {
  const place = `row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}`;
  if (puzzle.givens[cell]) return `Is ${place} a printed ${puzzle.givens[cell]}?`;
  return entries[cell] ? `Is ${place} your own ${entries[cell]}?` : `Has ${place} no digit?`;
}

/** A doubt about the givens that was not answered goes with the game, so that it earns no tick. */
function withDoubts(game: Game, doubts: number[]): Game {
  const { puzzle, entries } = game;
  const cells = doubts.filter((cell) => !entries[cell]);
  if (cells.length === 0) return game;
  const claims =
    cells.length > MOST_NAMED
      ? [`the ${cells.length} marked cells were read rightly`]
      : cells.map((cell) => `${cellName(puzzle, cell)} is ${puzzle.givens[cell] || "blank"}`);
  return { ...game, guess: { claims, cells, before: puzzle } };
}

function Checking({ reading, onDone, onCancel }: Omit<PhotoProps, "file"> & { reading: Picture }) {
  const [history, change] = useReducer(changed, { games: [newGame(reading.puzzle)], at: 0 });
  const game = present(history);
  const { puzzle, entries } = game;
  const [doubts, setDoubts] = useState(() =>
    reading.cells.flatMap(({ doubtful }, cell) => (doubtful ? [cell] : [])),
  );
  const { cell, select, follow } = useSelection(puzzle, doubts[0]);
  const { value: picture } = usePicture({ puzzle, entries, marked: doubts });
  const assessment = useJob(
    "assess",
    useMemo(() => ({ puzzle }), [puzzle]),
  );

  const confirm = () => {
    if (!doubts.includes(cell.current)) return;
    const rest = doubts.filter((other) => other !== cell.current);
    setDoubts(rest);
    select(rest.find((other) => other > cell.current) ?? rest[0] ?? cell.current);
  };
  const isEntry = Boolean(entries[cell.current]);
  const write = (value: number) => {
    const at = cell.current;
    change((now) => written(now, at, value, Boolean(now.entries[at])));
    confirm();
  };
  const digit = digitsOf(puzzle, entries)[cell.current] ?? 0;
  const switchOwner = () => {
    const at = cell.current;
    change((now) => written(now, at, digit, !isEntry));
  };
  useKeys((event) => {
    const value = valueOfKey(puzzle, event);
    if (value || ["0", ".", "Backspace", "Delete"].includes(event.key)) write(value);
    else if (event.key === "Enter") confirm();
    else return follow(event);
    return true;
  });

  useUndoKeys(change);

  const inDoubt = doubts.includes(cell.current);
  const news: News =
    doubts.length > 0
      ? {
          tone: "warn",
          title: `${counted(doubts.length, "cell")} to check`,
          detail: inDoubt ? question(game, cell.current) : "They are marked in yellow.",
        }
      : { ...verdictNews(puzzle, assessment), detail: "Compare the digits with the picture." };
  const editor = {
    game,
    change,
    canUndo: history.at > 0,
    canRedo: history.at + 1 < history.games.length,
  };
  return (
    <div class="view photo">
      <Status {...news} />
      <Compare
        pixels={reading.straightened}
        doubts={doubts}
        selected={cell.current}
        onSelect={select}
      >
        {doubts.length > 0 && (
          <Button
            kind="primary"
            label={inDoubt ? "Yes" : "Next"}
            onClick={inDoubt ? confirm : () => select(doubts[0] ?? 0)}
          />
        )}
      </Compare>
      <Board picture={picture} selected={cell.current} onSelect={select} />
      <Keypad editor={editor} onValue={write} onErase={() => write(0)}>
        <Button
          kind="tool"
          icon="pencil"
          label="My digit"
          pressed={isEntry}
          disabled={!digit}
          onClick={switchOwner}
        />
      </Keypad>
      <div class="details">
        <div class="row fill">
          <Button
            kind={doubts.length > 0 ? "plain" : "primary"}
            icon="eye"
            label="Solve it"
            onClick={() => onDone(withDoubts(game, doubts), "solve")}
          />
          <Button
            icon="pencil"
            label={entries.some(Boolean) ? "Play on" : "Play it"}
            onClick={() => onDone(withDoubts(game, doubts), "play")}
          />
          <Button label="Discard" onClick={onCancel} />
        </div>
        {reading.warning && <p class="note">As first read: {reading.warning}</p>}
      </div>
    </div>
  );
}

export function PhotoView({ file, ...actions }: PhotoProps) {
  const { value, error, fresh } = useJob("readPhoto", file);
  if (fresh && value) return <Checking reading={value} {...actions} />;
  const news: News =
    fresh && error
      ? { tone: "bad", title: "No puzzle was read", detail: `${capital(error)}.` }
      : { tone: "busy", title: "Reading the picture…", detail: "It stays on this device." };
  return (
    <section class="card photo-news">
      <Status {...news} />
      <p class="note">It works best with the whole grid in view, flat and in focus.</p>
      <Button label="Back" onClick={actions.onCancel} />
    </section>
  );
}
