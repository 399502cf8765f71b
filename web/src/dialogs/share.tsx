import { useMemo, useRef, useState } from "preact/hooks";

import { useJob } from "../engine/use-job";
import { digitsOf, type Game } from "../game/game";
import { linkTo } from "../game/link";
import { Button, Check, Choice, Problem } from "../parts/controls";
import { UnfinishedNote } from "../setter/unfinished";
import { capital } from "../words";
import { Dialog } from "./dialog";

const FORMATS = {
  line: "One line",
  grid: "Grid",
  sheet: "Spreadsheet",
  leetcode: "Array",
  sdk: ".sdk",
  sudokupad: "SudokuPad",
};

type Format = keyof typeof FORMATS;

function Copyable({ label, text, rows }: { label: string; text: string; rows: number }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [note, setNote] = useState({ text: "", words: "" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setNote({ text, words: "Copied" });
    } catch {
      // The clipboard is closed to a page that is not on HTTPS.
      field.current?.select();
      setNote({ text, words: "Selected: copy it from here" });
    }
  };
  return (
    <>
      <textarea ref={field} readOnly rows={rows} aria-label={capital(label)} value={text} />
      <div class="row">
        <Button label={`Copy ${label}`} disabled={!text} onClick={() => void copy()} />
        <span class="note" role="status">
          {note.text === text && note.words}
        </span>
      </div>
    </>
  );
}

export function ShareDialog({ game, onClose }: { game: Game; onClose: () => void }) {
  const { puzzle, entries, marks } = game;
  const started = entries.some(Boolean) || marks.some((cell) => cell.length > 0);
  const [progress, setProgress] = useState(false);
  const [format, setFormat] = useState<Format>("line");
  const linked = useMemo(() => {
    const state = digitsOf(puzzle, entries);
    return { puzzle: progress ? { ...puzzle, state } : puzzle, format: "line" as const };
  }, [puzzle, entries, progress]);
  const line = useJob("write", linked).value;
  const texts = useJob(
    "texts",
    useMemo(() => ({ puzzle, formats: Object.keys(FORMATS) as Format[] }), [puzzle]),
  );
  const offered = texts.value ?? [];
  const written = offered.find((one) => one.format === format);
  return (
    <Dialog title="Share" onClose={onClose}>
      <p class="note">The link itself holds the puzzle. Nothing is uploaded.</p>
      <UnfinishedNote unfinished={game.unfinished} />
      {started && (
        <Check label="With my digits and notes" checked={progress} onChange={setProgress} />
      )}
      <Copyable
        label="link"
        rows={3}
        text={line ? linkTo(line, puzzle, progress ? game : undefined) : ""}
      />
      <Choice
        legend="Or as text"
        options={offered.map((one) => one.format as Format)}
        name={(one) => FORMATS[one]}
        checked={(one) => one === format}
        onPick={setFormat}
      />
      {puzzle.warning && <p class="note">Only the link keeps this puzzle’s warning.</p>}
      {written && written.symbols !== puzzle.symbols && (
        <p class="note">
          Only the link keeps this puzzle’s symbols; the text has 1 for {puzzle.symbols[0]}, and so
          on.
        </p>
      )}
      <Problem text={texts.error && capital(texts.error)} />
      <Copyable label="text" rows={format === "line" ? 3 : 7} text={written?.text ?? ""} />
    </Dialog>
  );
}
